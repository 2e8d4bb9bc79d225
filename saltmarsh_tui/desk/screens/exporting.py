"""Writing the captain's log beside the save."""

from functools import partial

from engine.words import capital
from engine.work import finish
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.menu import Item, MenuMode

FORMS = {"a web page": ".html", "Markdown": ".md"}
READERS = {"the players": True, "the DM": False}  # whether the secrets are left out


def _write(desk: Desk, suffix: str, *, players: bool) -> None:
    from saltmarsh_tui.export import write_log

    save = desk.game.save.path
    out = save.with_name(f"{save.stem}-{'players' if players else 'dm'}-log{suffix}")
    finish(write_log(desk.game.history, out, title=capital(save.stem), players=players))
    desk.say(f"The captain's log is in {out}", "good")


def choose(desk: Desk) -> None:
    items = [
        Item(f"{form} for {whom}", partial(_write, desk, suffix, players=players))
        for whom, players in READERS.items()
        for form, suffix in FORMS.items()
    ]
    desk.modes.open(MenuMode("Export the captain's log", items, in_order=True))
