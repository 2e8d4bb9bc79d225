"""Picking an earlier entry from the log, to amend it, strike it, or put a forgotten one before it."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from engine.commands.registry import Command
from engine.errors import Refusal
from engine.game.editing import correctable_totals
from engine.log.entries import Entry
from engine.views.log import lines_of
from engine.words import folded, printable
from engine.work import Work
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.playing import do, drafted, in_sentences, lacking
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import STARTS_AN_ANSWER
from saltmarsh_tui.desk.core.mode import BACK, CLOSE, PAGES, ROWS, Mode
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import FormMode
from saltmarsh_tui.desk.modes.working import work_on
from saltmarsh_tui.desk.screens import amending, replay
from saltmarsh_tui.desk.shown.buttons import NATURALS
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import EntryList, EntryRow, Page
from saltmarsh_tui.desk.shown.taps import EntryTap, Hint, Tap

LISTED = 30  # entries on either side of the marked one
ENTRIES_TO_A_PAGE = 10
STEPS = {"k": -1, "j": 1, **ROWS}
ROLL_STEPS = {"K": -1, "left": -1, "J": 1, "right": 1}
HINTS = (
    Hint("k", "earlier"),
    Hint("j", "later"),
    Hint("K", "roll before"),
    Hint("/", "search"),
    Hint("enter", "amend"),
    Hint("x", "strike"),
    Hint("i", "insert before"),
    Hint("J", "next roll"),
    Hint("r", "replay"),
)


def _told(entry: Entry) -> str:
    return in_sentences([each.text for each in lines_of(entry, 0, players=False)])


def _rolls_told(entry: Entry) -> list[str]:
    return [report.text for report in entry.reports if report.kind == "roll"]


def _is_a_roll(entry: Entry) -> bool:
    return bool(correctable_totals(entry)) or (bool(entry.command.answers) and bool(entry.check))


def _stops(entry: Entry) -> int:
    """The mark stops at each of an entry's rolls."""
    return max(len(correctable_totals(entry)), 1)


class PickerMode(Mode):
    def __init__(self, desk: Desk, position: int) -> None:
        self.history = desk.game.history
        self.touch = desk.touch
        self.sought = ""
        self._mark(position, -1)

    @property
    def entry(self) -> Entry:
        return self.history.entry(self.position)

    def _mark(self, position: int, way: int) -> None:
        """On the first of its totals that is met, going that way."""
        self.position: int = clamp(position, 1, len(self.history))
        self.roll = 1 if way > 0 else _stops(self.entry)

    def _step(self, way: int, *, rolls_only: bool = False) -> None:
        if 1 <= self.roll + way <= _stops(self.entry):
            self.roll += way
            return
        for position in range(self.position + way, len(self.history) + 1 if way > 0 else 0, way):
            if not rolls_only or _is_a_roll(self.history.entry(position)):
                self._mark(position, way)
                return

    def _row(self, position: int) -> EntryRow:
        entry = self.history.entry(position)
        line, told = entry.line if entry.command.answers or not self.touch else "", _told(entry)
        if position == self.position and len(totals := correctable_totals(entry)) > 1:
            line = " ".join(f"[{each}]" if n == self.roll else each for n, each in enumerate(totals, 1))
            if len(rolls := _rolls_told(entry)) == len(totals):
                told = rolls[self.roll - 1]
        return EntryRow(position, printable(line), printable(told))

    def prompt(self, desk: Desk) -> Prompt:
        near = range(max(self.position - LISTED, 1), min(self.position + LISTED, len(self.history)) + 1)
        which = f"roll {self.roll} of {stops}" if (stops := _stops(self.entry)) > 1 else "the marked roll"
        page = Page(
            f"Log: {'enter' if desk.touch else 'type'} a number to correct {which}",
            EntryList(tuple(map(self._row, near)), self.position),
        )
        hints = [Hint("n", "find next"), *HINTS] if self.sought else [*HINTS]
        if desk.touch:  # a finger marks an entry by tapping it
            hints = [hint for hint in hints if hint.key not in STEPS | ROLL_STEPS]
        return Prompt(hints, [CLOSE], overlay=page, asks=False, numbers=True)

    def scroll(self, desk: Desk, rows: int) -> None:
        self._mark(self.position + rows, rows)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, EntryTap):
            marked = tap.position == self.position
            self.roll = self.roll % _stops(self.entry) + 1 if marked else 1
            self.position = clamp(tap.position, 1, len(self.history))

    def _mark_found(self, position: int, words: str) -> None:
        """On the roll that has the words, since an entry of several shows only the marked one."""
        self._mark(position, -1)
        if len(rolls := _rolls_told(self.entry)) == _stops(self.entry):
            self.roll = next((n for n, told in enumerate(rolls, 1) if words in folded(told)), self.roll)

    def _searching(self, start: int) -> Work[None]:
        """Backwards from that entry, and round again from the last. Words apart will do if they are never together."""
        count, words, apart = len(self.history), folded(self.sought).split(), 0
        for done, position in enumerate(chain(range(start, 0, -1), range(count, start, -1))):
            entry = self.history.entry(position)
            text = folded(f"{entry.line} {_told(entry)}")
            if " ".join(words) in text:
                self._mark_found(position, " ".join(words))
                return
            if not apart and all(word in text for word in words):
                apart = position
            yield done / count
        if not apart:
            raise Refusal(f"The log never says “{self.sought}”.")
        self._mark(apart, -1)

    def _search(self, desk: Desk, text: str = "") -> None:
        """For new words, or else for the next match."""
        self.sought = text or self.sought
        work_on(desk, "Searching the log", self._searching(self.position if text else self.position - 1))

    def _amend_roll(self, desk: Desk, start: str) -> None:
        at, count = self.position, len(correctable_totals(self.entry))
        whole_entry = count == 0 or (count == 1 and self.entry.command.answers)

        def make(text: str) -> Command | None:
            if whole_entry:
                return drafted(desk, "amend", entry=at, line=text)
            if text[0] in "+-":
                raise Refusal(
                    "That entry has more in it than this roll. Give the roll's new total, not a change to it."
                )
            return drafted(desk, "amend", entry=at, line=f"roll={self.roll} {text}")

        ask_for(
            desk,
            f"Entry {at} becomes:" if whole_entry else f"Roll {self.roll} of entry {at} becomes:",
            make,
            start=start,
            buttons=NATURALS,
        )

    def _ask_for_line(self, desk: Desk, verb: str, label: str, start: str = "") -> None:
        ask_for(desk, label, lacking(desk, "line", verb, entry=self.position), start=start, words=True)

    def press(self, desk: Desk, key: str) -> None:
        at = self.position
        leaving: dict[str, Callable[[], object]] = {
            "enter": partial(self._ask_for_line, desk, "amend", f"Entry {at} becomes:", self.entry.line),
            "i": partial(self._ask_for_line, desk, "insert", f"Before entry {at}:"),
            "x": partial(do, desk, "strike", entry=at),
            "r": partial(replay.open_replay, desk, at),
            **dict.fromkeys(STARTS_AN_ANSWER, partial(self._amend_roll, desk, key)),
        }
        if desk.pointing:
            leaving["i"] = partial(amending.insert, desk, at)
        if desk.pointing and key == "enter" and (form := amending.form_of(desk, at)):
            leaving["enter"] = partial(desk.modes.open, form)
        elif desk.pointing and _is_a_roll(self.entry):  # with the number pad, and not as a line
            leaving["enter"] = partial(self._amend_roll, desk, "")
        elif self.entry.command.answers and " " not in self.entry.line:  # or a 14 typed after a 7 would make 714
            leaving["enter"] = partial(
                self._ask_for_line, desk, "amend", f"Entry {at} was {self.entry.line}. It becomes:"
            )
        if key in STEPS:
            self._step(STEPS[key])
        elif key in ROLL_STEPS:
            self._step(ROLL_STEPS[key], rolls_only=True)
        elif key in PAGES:
            self.scroll(desk, ENTRIES_TO_A_PAGE * PAGES[key])
        elif key == "n" and self.sought:
            self._search(desk)
        elif key in ("/", "n"):
            desk.modes.open(InputMode("Search the log: ", partial(self._search, desk)))
        elif key in BACK:
            desk.modes.close()
        elif key in leaving:
            desk.modes.close()
            leaving[key]()
            if isinstance(desk.modes.top, InputMode | FormMode):
                desk.modes.top.came_from = self


def pick(desk: Desk, position: int = 0) -> None:
    if not desk.game.history.line:
        raise Refusal("The log is empty.")
    history = desk.game.history
    if not position:
        position = len(history)
        while desk.pointing and position > 1 and history.entry(position).command.verb == "next":
            position -= 1  # a number pad cannot correct the end of a turn
    desk.modes.open(PickerMode(desk, position))
