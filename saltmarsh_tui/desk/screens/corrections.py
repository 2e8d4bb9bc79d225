"""Picking an earlier entry from the log, to amend it, strike it, or put a forgotten one before it."""

from collections.abc import Callable
from functools import partial

from engine.errors import Refusal
from engine.views.log import lines_of
from engine.words import printable
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.hotkeys import STARTS_AN_ANSWER
from saltmarsh_tui.desk.lines import finish, play
from saltmarsh_tui.desk.mode import Mode
from saltmarsh_tui.desk.screens import replay
from saltmarsh_tui.desk.sheets import BACK, CLOSE, PAGES, ROWS
from saltmarsh_tui.terminal.panes.controls import Hint
from saltmarsh_tui.terminal.panes.screen import Prompt, Sheet
from saltmarsh_tui.terminal.panes.text import Line, Span, faint, fit, line, restyled, width_of, wrap

MOST_ROWS = 4  # for one entry
STEPS = {"k": -1, "j": 1, **ROWS, **{key: 10 * way for key, way in PAGES.items()}}


def _entry_rows(desk: Desk, position: int, *, chosen: bool) -> list[Line]:
    """What was typed and what came of it: on one row, unless it is the chosen one."""
    history, width = desk.game.history, desk.sheet_width
    entry = history.entry(position)
    number = faint(str(position).rjust(len(str(len(history)))) + " ")
    typed = fit([Span(printable(entry.line), "title" if chosen else "bold")], width // 5)
    lead = line(Span("▶" if chosen else " ", "title"), number, typed, " ")
    told = printable(" ".join(each.text for each in lines_of(entry, position, players=False)))
    if chosen:
        return wrap(line(lead, told), width, width_of(lead))[:MOST_ROWS]
    return [line(lead, faint(told))]


class Picker(Mode):
    def __init__(self, position: int) -> None:
        self.position = position

    def _rows(self, desk: Desk) -> list[Line]:
        length = len(desk.game.history)
        count = clamp(desk.size[1] // 2 - 3, 5, length)  # about half the screen, so that the panes still show
        first = clamp(self.position - count * 2 // 3, 1, length - count + 1)
        return [
            restyled(row, tap=f"entry {position}")
            for position in range(first, first + count)
            for row in _entry_rows(desk, position, chosen=position == self.position)
        ]

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("k", "earlier"), Hint("j", "later"), Hint("enter", "amend"), Hint("x", "strike")]
        hints += [Hint("i", "insert before"), Hint("r", "replay")]
        sheet = Sheet("Log: type a number to correct the marked roll", self._rows(desk))
        return Prompt(hints, [CLOSE], sheet=sheet, asks=False, numbers=True)

    def scroll(self, desk: Desk, rows: int) -> None:
        self.position = clamp(self.position + rows, 1, len(desk.game.history))

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "entry":
            self.position = int(detail)

    def press(self, desk: Desk, key: str) -> None:
        at = self.position
        old = desk.game.history.entry(at).line
        amend = partial(finish, desk, f"amend {at}", f"Entry {at} becomes:")
        deeds: dict[str, Callable[[], object]] = {
            "enter": partial(amend, start=old, text=True),
            "x": partial(play, desk, f"strike {at}"),
            "i": partial(finish, desk, f"insert {at}", f"Before entry {at}:", text=True),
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
