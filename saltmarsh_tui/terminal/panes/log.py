"""The log. A roll's working is left to the dock and the corrections list."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice, pairwise

from textual.content import Content

from engine.views.log import LogLine
from engine.words import printable
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.display import Display, Panes
from saltmarsh_tui.desk.shown.taps import EntryTap
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import faint, labelled, line, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE

TONES = {
    "harm": "$bad",
    "boon": "$good",
    "warning": "$warn",
    "ruling": "$crystal",
    "turn": "$faint",
    **dict.fromkeys(("round", "fight", "leg", "voyage"), TITLE),
}


def _text(told: LogLine) -> Content:
    text = printable(told.brief)
    if told.struck:
        return line(faint("✕ "), (text, "strike $faint"))
    if told.kind == "note":
        return line(faint("note: "), (text, "italic")) if told.secret else styled(f"“{text}”", "italic")
    return styled(text, TONES.get(told.kind, ""))


@lru_cache(maxsize=256)
def _rows(told: LogLine, numbered: bool, digits: int, width: int) -> list[Content]:
    label = told.position if numbered and told.position else ""
    rows = labelled(faint(f"{label:>{digits}} " if digits else ""), _text(told), width)
    return [tappable(row, EntryTap(told.position) if told.position else None) for row in rows]


def rows_upward(panes: Panes, width: int) -> Iterator[Content]:
    """From the last row of the log to the first, narrating no more than is asked for."""
    digits = 0 if panes.log.players else len(str(panes.log.position))
    for told, above in pairwise(chain(panes.log.newest_first(), [None])):
        if told:
            yield from reversed(_rows(told, not above or above.position != told.position, digits, width))


def log_drawing(upward: list[Content]) -> Drawing:
    return Drawing(upward[::-1] or [faint("Nothing has happened yet.")], line("Log"))


class LogPane(Pane):
    """It counts rows from the bottom: to scroll from the top, as Textual does, it would have to wrap every entry."""

    KEYS = "[]"

    _source: tuple[object, int] = (None, 0)
    _back = 0
    _older = False

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (panes := display.panes):
            return Drawing()
        if panes.view is not self._source[0] or width != self._source[1]:
            self._source, self._back = (panes.view, width), 0
            self._unread, self._read = rows_upward(panes, width), list[Content]()
        self._read += islice(self._unread, max(self._back + height + 1 - len(self._read), 0))
        self._back = clamp(self._back, 0, max(len(self._read) - height, 0))
        self._older = len(self._read) > self._back + height
        return log_drawing(self._read[self._back : self._back + height])

    @property
    def more(self) -> tuple[bool, bool]:
        return self._older, self._back > 0

    def scroll_by(self, rows: int = 0, pages: int = 0) -> None:
        self._back = max(self._back - rows - pages * max(self.room.height - 1, 1), 0)
        self.redraw()
