"""Picking an earlier entry from the log, to amend it, strike it, or put a forgotten one before it."""

from collections.abc import Callable
from functools import partial

from engine.errors import Refusal
from engine.views.log import lines_of
from engine.words import printable
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import EntryList, EntryRow, EntryTap, Hint, Page, Prompt, Tap
from saltmarsh_tui.desk.keymap import STARTS_AN_ANSWER
from saltmarsh_tui.desk.modes.base import BACK, CLOSE, PAGES, ROWS, Mode
from saltmarsh_tui.desk.playing import finish, play
from saltmarsh_tui.desk.screens import replay

LISTED = 30  # entries on either side of the selected one
STEPS = {"k": -1, "j": 1, **ROWS, **{key: 10 * way for key, way in PAGES.items()}}


def _row(desk: Desk, position: int) -> EntryRow:
    entry = desk.game.history.entry(position)
    told = " ".join(each.text for each in lines_of(entry, position, players=False))
    return EntryRow(position, printable(entry.line), printable(told))


class Picker(Mode):
    def __init__(self, position: int) -> None:
        self.position = position

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("k", "earlier"), Hint("j", "later"), Hint("enter", "amend"), Hint("x", "strike")]
        hints += [Hint("i", "insert before"), Hint("r", "replay")]
        near = range(max(self.position - LISTED, 1), min(self.position + LISTED, len(desk.game.history)) + 1)
        entries = EntryList(tuple(_row(desk, position) for position in near), self.position)
        page = Page("Log: type a number to correct the marked roll", entries)
        return Prompt(hints, [CLOSE], overlay=page, asks=False, numbers=True)

    def scroll(self, desk: Desk, rows: int) -> None:
        self.position = clamp(self.position + rows, 1, len(desk.game.history))

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, EntryTap):
            self.position = tap.position

    def press(self, desk: Desk, key: str) -> None:
        at = self.position
        old = desk.game.history.entry(at).line
        amend = partial(finish, desk, f"amend {at}", f"Entry {at} becomes:")
        actions: dict[str, Callable[[], object]] = {
            "enter": partial(amend, start=old, text=True),
            "x": partial(play, desk, f"strike {at}"),
            "i": partial(finish, desk, f"insert {at}", f"Before entry {at}:", text=True),
            "r": partial(replay.look_back, desk, at),
            **dict.fromkeys(STARTS_AN_ANSWER, partial(amend, start=key)),
        }
        if key in STEPS:
            self.scroll(desk, STEPS[key])
        elif key in BACK:
            desk.modes.close()
        elif key in actions:
            desk.modes.close()
            actions[key]()


def pick(desk: Desk, position: int = 0) -> None:
    if not desk.game.history.line:
        raise Refusal("The log is empty.")
    desk.modes.open(Picker(position or len(desk.game.history)))
