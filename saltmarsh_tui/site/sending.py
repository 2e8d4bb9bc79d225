"""Getting a copy of each evening off the device, whose browser may lose all that it holds."""

from pathlib import Path
from time import time

from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.screens import save_list
from saltmarsh_tui.desk.screens.transfers import hand_over_save
from saltmarsh_tui.desk.shown.taps import Hint, HotkeyTap

PAUSE = 20 * 60  # seconds with nothing played, after which the evening may be over
SEND = Hint("", "send a copy", tap=HotkeyTap("quit"), id="send")


def _unsent(desk: Desk) -> Path | None:
    """The open campaign first. A demo that was left is nobody's evening."""
    here = [desk.game.save.path] if desk.open_game else []
    others = [path for path in save_list.saves(desk.reach) if not save_list.is_demo(path)]
    return next(filter(shelf.is_unsent, here + others), None)


def _title(desk: Desk, path: Path) -> str:
    if desk.open_game:
        shelf.note(desk.game)
    return save_list.described([path])[0].title


def send_a_copy(desk: Desk) -> None:
    if path := _unsent(desk):
        hand_over_save(desk, path, _title(desk, path))
    else:
        desk.say("Everything is saved, and a copy has been sent out: just close the tab.")


def has_gone(desk: Desk, path: Path, size: int) -> None:
    if path not in save_list.saves(desk.reach):
        desk.say("The file has been sent out.", "good")
        return
    said = f"A copy of {_title(desk, path)} has been sent out."
    shelf.note_sent(path, size)
    if other := _unsent(desk):
        desk.say(f"{said} The latest of {_title(desk, other)} is still only on this device.", "warn", button=SEND)
    else:
        desk.say(f"{said} It is safe once another device has it.", "good")


class Reminder:
    def __init__(self) -> None:
        self._given: tuple[Path, str] | None = None  # of which save, as it then stood

    def give(self, desk: Desk, *, starting: bool = False) -> bool:
        """Returns whether one was due. At the start, it follows whatever the opening has to say."""
        if not (desk.at_the_table and (path := _unsent(desk))):
            return False
        if time() - path.stat().st_mtime < PAUSE or self._given == (path, shelf.stamp_of(path)):
            return False
        self._given = path, shelf.stamp_of(path)
        before = desk.message.text if starting else "Done for the evening?"
        desk.say(f"{before} The latest of {_title(desk, path)} is only on this device.".lstrip(), "warn", button=SEND)
        return True
