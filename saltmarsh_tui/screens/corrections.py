"""Picking an earlier entry from the log, to amend it, strike it, or put a forgotten one before it."""

from collections.abc import Callable
from functools import partial

from engine.errors import Refusal
from engine.views.log import lines_of
from engine.words import printable
from saltmarsh_tui.keys.desk import Desk, Mode
from saltmarsh_tui.keys.hotkeys import STARTS_AN_ANSWER
from saltmarsh_tui.keys.lines import finish, play
from saltmarsh_tui.keys.modes import BACK, CLOSE, PAGES, ROWS
from saltmarsh_tui.panes.controls import Hint
from saltmarsh_tui.panes.screen import Prompt, Sheet
from saltmarsh_tui.panes.text import Line, Span, faint, fit, line, restyled, width_of, wrap
from saltmarsh_tui.screens import replay

STEPS = {"k": -1, "j": 1, **ROWS, **{key: 10 * way for key, way in PAGES.items()}}


class Picker(Mode):
    def __init__(self, position: int) -> None:
        self.position = position

    def _rows(self, desk: Desk) -> list[Line]:
        history, width = desk.game.history, desk.size[0] - 4
        count = min(max(desk.size[1] // 2 - 3, 5), len(history))
        first = min(max(self.position - count * 2 // 3, 1), len(history) - count + 1)
        rows = []
        for position in range(first, first + count):
            entry, chosen = history.entry(position), position == self.position
            typed = fit([Span(printable(entry.line), "title" if chosen else "bold")], width // 5)
            told = printable(" ".join(each.text for each in lines_of(entry, position, players=False)))
            row = line(
                Span("▶" if chosen else " ", "title"), faint(f"{position:>{len(str(len(history)))}} "), typed, " "
            )
            full = line(row, told if chosen else faint(told))
            rows += [
                restyled(each, tap=f"entry {position}")
                for each in (wrap(full, width, width_of(row))[:4] if chosen else [full])
            ]
        return rows

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("k", "earlier"), Hint("j", "later"), Hint("enter", "amend"), Hint("x", "strike")]
        hints += [Hint("i", "insert before"), Hint("r", "replay"), Hint("b", "play on from it")]
        sheet = Sheet("Log: type a number to correct the marked roll", self._rows(desk))
        return Prompt(hints, [CLOSE], sheet=sheet, asks=False, numbers=True)

    def scroll(self, desk: Desk, rows: int) -> None:
        self.position = min(max(self.position + rows, 1), len(desk.game.history))

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "entry":
            self.position = int(detail)

    def press(self, desk: Desk, key: str) -> None:
        at, old = self.position, desk.game.history.entry(self.position).line
        amend = partial(finish, desk, f"amend {at}", f"Entry {at} becomes:")
        deeds: dict[str, Callable[[], object]] = {
            "enter": partial(amend, start=old, text=True),
            "x": partial(play, desk, f"strike {at}"),
            "i": partial(finish, desk, f"insert {at}", f"Before entry {at}:", text=True),
            "b": partial(play, desk, f"branch {at}"),
            "r": partial(replay.look_back, desk, at),
            **dict.fromkeys(STARTS_AN_ANSWER, partial(amend, start=key)),
        }
        if key in STEPS:
            self.scroll(desk, STEPS[key])
        elif key in BACK:
            desk.pop()
        elif key in deeds:
            desk.pop()
            deeds[key]()


def pick(desk: Desk, position: int = 0) -> None:
    if not desk.game.history.line:
        raise Refusal("The log is empty.")
    desk.push(Picker(position or len(desk.game.history)))
