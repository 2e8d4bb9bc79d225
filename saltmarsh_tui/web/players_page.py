"""What the players' page shows. It is given the players' view and their log, and so has no secret to keep."""

from engine.views.log import LogLine
from engine.views.roles import actions_of
from engine.views.table import View
from saltmarsh_tui.web.rendering import render


def players_page(view: View | None = None, log: list[LogLine] | None = None) -> str:
    if not view or not (ship := view.where_the_players_are):
        return render("players/waiting")
    company = [(person, actions_of(each, person)) for each in view.ships for person in each.crew]
    told = [line for line in reversed(log or []) if line.kind != "turn"]
    return render("players/page", view=view, ship=ship, log=told, company=company)
