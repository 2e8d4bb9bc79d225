"""Writing the captain's log: beside the save, or to the device in the DM's hand."""

from functools import partial

from engine.work import Work
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.modes.working import work_on
from saltmarsh_tui.desk.screens.save_list import stem_to_send
from saltmarsh_tui.desk.screens.transfers import hand_over, transfer_path
from saltmarsh_tui.desk.shown.taps import Item
from saltmarsh_tui.shelf import title_of

FORMS = {"a web page": ".html", "Markdown": ".md"}
READERS = {"the players": True, "the DM": False}  # whether the secrets are left out


def _writing(desk: Desk, suffix: str, *, players: bool) -> Work[None]:
    from saltmarsh_tui.export.log import write_log

    save = desk.game.save.path
    title, ending = title_of(desk.campaign, save), f"-{'players' if players else 'dm'}-log{suffix}"
    out = transfer_path(f"log{suffix}") if desk.served else save.with_name(save.stem + ending)
    yield from write_log(desk.game.history, out, title=title, players=players)
    if desk.served:
        hand_over(desk, out, "The captain's log", stem_to_send(save, title) + ending)
    else:
        desk.say(f"The captain's log is in {out}", "good")


def _write(desk: Desk, suffix: str, *, players: bool) -> None:
    work_on(desk, "Writing the captain's log", _writing(desk, suffix, players=players))


def choose(desk: Desk) -> None:
    items = [
        Item(f"{form} for {whom}", partial(_write, desk, suffix, players=players))
        for whom, players in READERS.items()
        for form, suffix in FORMS.items()
    ]
    desk.modes.open(MenuMode("Export the captain's log", items, in_order=True))
