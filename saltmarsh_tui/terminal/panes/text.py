"""Styled lines, and the few ways of arranging them. Text is never parsed, so a name can hold anything."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import frozen
from rich.cells import cell_len, chop_cells, set_cell_size

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.display import Tap


@frozen
class MoreButtons:
    """A tap that turns to the next page of buttons."""


class Span(NamedTuple):
    text: str
    style: str = ""  # names from the theme
    tap: Tap | MoreButtons | None = None  # what a finger or a mouse does here


Line = list[Span]
Piece = Span | str | Line

_cells = lru_cache(maxsize=4096)(cell_len)

EIGHTHS = " ▁▂▃▄▅▆▇█"
DOT = Span(" · ", "rope")
SPACE = Span(" ")
FRAME_COLUMNS = 4  # what a frame and its padding take from a pane
FRAME_ROWS = 2
UNLIMITED = 10_000  # rows or columns


def line(*pieces: Piece) -> Line:
    spans: Line = []
    for piece in pieces:
        if isinstance(piece, Span):
            spans.append(piece)
        elif isinstance(piece, str):
            spans.append(Span(piece))
        else:
            spans += piece
    return [span for span in spans if span.text]


def faint(text: str) -> Span:
    return Span(text, "faint")


def aside(text: str, form: str) -> Span:
    """Faint words set in a form such as ` ({})`; or nothing, if there are none."""
    return faint(form.format(text) if text else "")


def blank(count: int) -> list[Line]:
    return [[]] * count


def joined(pieces: Iterable[Piece], between: Span = DOT) -> Line:
    lines = [each for each in map(line, pieces) if each]
    return [span for each in lines for span in (between, *each)][1:]


def width_of(spans: Line) -> int:
    return _cells(plain(spans))


def plain(spans: Line) -> str:
    return "".join([span.text for span in spans])


def restyled(spans: Line, style: str = "", tap: Tap | MoreButtons | None = None) -> Line:
    return [Span(span.text, f"{style} {span.style}".strip(), span.tap or tap) for span in spans]


def cut(spans: Line, width: int) -> Line:
    """No wider than that, with an ellipsis for what is lost."""
    if width_of(spans) <= width:
        return spans
    kept: Line = []
    room = width - 1
    for span in spans:
        if (size := cell_len(span.text)) > room:
            return [*kept, span._replace(text=set_cell_size(span.text, room) + "…")] if width > 0 else []
        kept.append(span)
        room -= size
    return kept


def fit(spans: Line, width: int) -> Line:
    gap = width - width_of(spans)
    return cut(spans, width) if gap <= 0 else [*spans, Span(" " * gap)]


def spread(left: Line, right: Line, width: int) -> Line:
    return fit(left, width - width_of(right)) + right if width_of(right) < width else fit(left, width)


def centred(spans: Line, width: int) -> Line:
    return line(" " * ((width - width_of(spans)) // 2), spans)


def wrap(spans: Line, width: int, indent: int = 0) -> list[Line]:
    if width_of(spans) <= width or width <= indent + 1:
        return [spans] if spans else []
    rows: list[Line] = [[]]
    used = 0
    for span in spans:
        for word in re.findall(r"\S+\s*|\s+", span.text):
            for piece in chop_cells(word, width - indent) if cell_len(word) > width - indent else [word]:
                if used + cell_len(piece.rstrip()) > width:
                    rows.append(line(" " * indent))
                    used = indent
                piece = piece if used + cell_len(piece) <= width else piece.rstrip()
                rows[-1].append(span._replace(text=piece))
                used += cell_len(piece)
    return rows


def flow(chips: Iterable[Line], width: int, between: Span = DOT) -> list[Line]:
    """Chips in rows, each kept whole if it can be."""
    rows: list[Line] = []
    for chip in filter(None, chips):
        if rows and width_of(rows[-1]) + cell_len(between.text) + width_of(chip) <= width:
            rows[-1] += [between, *chip]
        else:
            rows += [list(row) for row in wrap(chip, width)]
    return rows


def columns(cells: Sequence[Line], width: int, gap: int = 2) -> list[Line]:
    """Cells in as many even columns as fit, reading across."""
    widest = min(max(map(width_of, cells), default=1), width)
    count = max(1, (width + gap) // (widest + gap))
    rows = (cells[start : start + count] for start in range(0, len(cells), count))
    return [joined((fit(cell, widest) for cell in row), Span(" " * gap)) for row in rows]


def at_most(rows: list[Line], height: int) -> list[Line]:
    if len(rows) <= height or height < 1:
        return rows[: max(height, 0)]
    return [*rows[: height - 1], [faint(f"… and {len(rows) - height + 1} more (x shows all)")]]


def around(count: int, now: int, height: int) -> slice:
    """The rows to show, of more than fit."""
    start = clamp(now - height // 3, 0, max(count - height, 0))
    return slice(start, start + height)


def block(eighths: int) -> str:
    """One cell of an upright bar, filled so far."""
    return EIGHTHS[clamp(eighths, 0, 8)]


def health_tone(share: float) -> str:
    if share > 0.5:
        return "good"
    return "warn" if share > 0.25 else "bad"


def gauge(value: float, most: float, width: int, style: str = "") -> Line:
    """A bar that is never empty, nor full, unless the figure is."""
    share = value / most if most else 0
    shortest = 1 if share > 0 else 0
    longest = width - 1 if share < 1 else width
    filled = clamp(round(share * width), shortest, longest)
    return line(Span("━" * filled, style or health_tone(share)), Span("╌" * (width - filled), "rope"))


def framed(
    title: Piece, rows: Sequence[Line], width: int, height: int, footer: Piece = "", edge: str = "rope"
) -> list[Line]:
    def rule(corners: str, label: Line, *, at_end: bool) -> Line:
        label = line(" ", cut(label, width - 6), " ") if label else []
        dashes = Span("─" * (width - 3 - width_of(label)), edge)
        if at_end:
            return line(Span(corners[0], edge), dashes, label, Span("─" + corners[1], edge))
        return line(Span(corners[0] + "─", edge), label, dashes, Span(corners[1], edge))

    body = [*rows[: height - FRAME_ROWS], *blank(height - FRAME_ROWS - len(rows))]
    heading = [Span(title, "title")] if isinstance(title, str) else line(title)
    left, right = Span("│ ", edge), Span(" │", edge)
    return [
        rule("╭╮", heading, at_end=False),
        *([left, *fit(row, width - FRAME_COLUMNS), right] for row in body),
        rule("╰╯", line(footer), at_end=True),
    ]


def beside(*blocks: Sequence[Line]) -> list[Line]:
    return [[span for row in rows for span in row] for rows in zip(*blocks, strict=True)]


def marked(text: str, changed: bool, style: str = "") -> Span:
    """A figure, set off if the last entry changed it."""
    return Span(text, f"{style} changed" if changed else style)
