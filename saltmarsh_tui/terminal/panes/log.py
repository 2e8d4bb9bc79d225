"""The log. Only the lines in view are narrated; a roll's working is left to the dock and the corrections list."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from engine.views.log import LogLine
from engine.words import printable
from saltmarsh_tui.desk.display import EntryTap
from saltmarsh_tui.terminal.panes.text import Line, Span, faint, line, restyled, wrap

TONES = {
    "harm": "bad",
    "boon": "good",
    "warning": "warn",
    "ruling": "crystal",
    "note": "italic",
    "turn": "faint",
    **dict.fromkeys(("round", "fight", "leg", "voyage"), "title"),
}


@lru_cache(maxsize=256)
def _rows(told: LogLine, numbered: bool, gutter: int, width: int) -> list[Line]:
    label = told.position if numbered and told.position else ""
    number = faint(f"{label:>{gutter}} " if gutter else "")
    text = Span(printable(told.brief), "struck" if told.struck else TONES.get(told.kind, ""))
    rows = wrap(line(number, faint("✕ " if told.struck else ""), text), width, len(number.text))
    return [restyled(row, tap=EntryTap(told.position) if told.position else None) for row in rows]


def log_rows(newest_first: Iterable[LogLine], width: int, height: int) -> list[Line]:
    lines = list(islice(newest_first, height + 1))  # one more shows whether the top line begins its entry
    last = max((told.position for told in lines), default=0)
    gutter = len(str(last)) if last else 0
    rows: list[Line] = []
    for index, told in enumerate(lines):
        if len(rows) >= height:
            break
        first = index + 1 == len(lines) or lines[index + 1].position != told.position
        rows[:0] = _rows(told, first, gutter, width)
    return rows[-height:] if rows else [[faint("Nothing has happened yet.")]]
