"""Where we are: a page that can be turned to the players."""

from engine.views.recap import recap
from engine.words import printable
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.shown.pages import Columns
from saltmarsh_tui.whereabouts import whereabouts

IN_A_MESSAGE = 3  # lines of the recap


class WhereMode(PageMode):
    public = True


def show(desk: Desk, *, resuming: bool = False) -> None:
    rows = whereabouts(desk.game.now.view(players=True), recap(desk.game.history, resuming=resuming))
    desk.modes.open(
        WhereMode(" · ".join(filter(None, ["Where we are", printable(desk.campaign.name)])), Columns(tuple(rows)))
    )


def welcome_back(desk: Desk) -> None:
    """In a fight, or with no books to show, the recap needs no page, and is not in the way of the first key."""
    if desk.view.keeps_books and not desk.view.fight:
        show(desk, resuming=True)
    elif (told := recap(desk.game.history, resuming=True, count=IN_A_MESSAGE)).lines:
        desk.say(f"{told.heading}: {' '.join(told.lines)}")
