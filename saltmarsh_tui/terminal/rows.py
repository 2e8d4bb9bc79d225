"""Rows of styled text. Each is a `Content`, and so is never read as markup: a name can hold anything."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from textual.content import Content
from textual.style import Style

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.figures import health_tone
from saltmarsh_tui.phrases import Phrase

line = Content.assemble
styled = Content.styled
BLANK = Content()
DOT = line((" · ", "$rope"))
EIGHTHS = " ▁▂▃▄▅▆▇█"
UNLIMITED = 10_000  # rows or columns


def faint(text: str) -> Content:
    return styled(text, "$faint")


def aside(text: str, form: str) -> Content:
    """Faint words set in a form such as ` ({})`; or nothing, if there are none."""
    return faint(form.format(text) if text else "")


def marked(text: str, changed: bool, style: str = "") -> Content:
    """A figure, set off if the last entry changed it."""
    return styled(text, f"{style} bold reverse" if changed else style)


@lru_cache(maxsize=1024)
def drawn(phrase: Phrase) -> Content:
    text, tone, label, after, strong, changed = phrase
    style = f"{'bold ' * strong}{tone and f'${tone}'}".strip()
    return line(aside(label, "{} "), marked(text, changed, style), aside(after, " {}")) if text else BLANK


def in_a_row(phrases: Iterable[Phrase], between: Content | str = " ") -> Content:
    return joined(map(drawn, phrases), between)


@lru_cache(maxsize=1024)
def tap_style(tap: object) -> Style:
    return Style.from_meta({"tap": tap})


def tappable(row: Content, tap: object) -> Content:
    return row.stylize_before(tap_style(tap)) if tap else row


def taps_in(row: Content) -> list[object]:
    return [span.style.meta.get("tap") for span in row.spans if isinstance(span.style, Style)]


def joined(pieces: Iterable[Content | str], between: Content | str = DOT) -> Content:
    return line(*[each for piece in pieces if piece for each in (between, piece)][1:])


def cut(row: Content, width: int) -> Content:
    return row.truncate(max(width, 0), ellipsis=True)


def fit(row: Content, width: int) -> Content:
    return row.truncate(max(width, 0), ellipsis=True, pad=True)


def padded(row: Content, width: int) -> Content:
    return row.pad_right(max(width - row.cell_length, 0))


def spread(left: Content, right: Content, width: int) -> Content:
    return line(fit(left, width - right.cell_length), right) if right.cell_length < width else fit(left, width)


def centred(row: Content, width: int) -> Content:
    return row.pad_left(max(width - row.cell_length, 0) // 2)


def labelled(label: Content, text: Content, width: int) -> list[Content]:
    """The text, wrapped beside its label."""
    room = max(width - label.cell_length, 2)
    first, *rest = text.wrap(room) if text.cell_length > room else [text]
    return [line(label, first), *(row.pad_left(label.cell_length) for row in rest)]


def hanging(text: Content, width: int) -> list[Content]:
    """Wrapped, with each row after the first indented."""
    first, *rest = text.wrap(width - 2) if text.cell_length > width else [text]
    return [first, *(row.pad_left(2) for row in rest)]


def flow(chips: Iterable[Content], width: int, between: Content | str = DOT) -> list[Content]:
    """Chips in rows. Wrapping would break a chip at its spaces; here each is kept whole if it can be."""
    rows: list[list[Content]] = []
    room = 0
    for chip in filter(None, chips):
        if rows and (room := room - len(between) - chip.cell_length) >= 0:
            rows[-1].append(chip)
        else:
            rows += [[row] for row in labelled(BLANK, chip, width)]
            room = width - rows[-1][0].cell_length
    return [joined(row, between) for row in rows]


def beside(*blocks: Sequence[Content]) -> list[Content]:
    return [line(*rows) for rows in zip(*blocks, strict=True)]


def block(eighths: int) -> str:
    """One cell of an upright bar, filled so far."""
    return EIGHTHS[clamp(eighths, 0, 8)]


def gauge(value: float, most: float, width: int, style: str = "") -> Content:
    """A bar that is never empty, nor full, unless the figure is."""
    share = value / most if most else 0
    shortest = 1 if share > 0 else 0
    longest = width - 1 if share < 1 else width
    filled = clamp(round(share * width), shortest, longest)
    return line(("━" * filled, style or f"${health_tone(share)}"), ("╌" * (width - filled), "$rope"))
