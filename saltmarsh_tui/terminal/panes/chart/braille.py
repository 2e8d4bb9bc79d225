"""A sheet of cells to draw on, in braille dots and in text. What is drawn later covers what was there."""

from collections.abc import Iterable
from itertools import groupby
from math import ceil, dist, floor

from rich.cells import cell_len
from textual.content import Content, Span

from saltmarsh_tui.terminal.panes.chart.framing import ACROSS, DOWN, DotPoint
from saltmarsh_tui.terminal.rows import tap_style

Place = tuple[int, int]  # of a cell: its column and row
Ink = tuple[str, object]  # a style, and what a tap there does

NO_DOTS = 0x2800
BITS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))


def cell_of(dot: DotPoint) -> Place:
    return floor(dot[0] / ACROSS), floor(dot[1] / DOWN)


class Dots:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.cells: dict[Place, tuple[int | str, Ink]] = {}  # its dots, or its text
        self.taken: set[Place] = set()  # where no label may go
        self.grounds = [["on $deep"] * width for _ in range(height)]

    def copy(self) -> "Dots":
        sheet = Dots(self.width, self.height)
        sheet.cells, sheet.taken = dict(self.cells), set(self.taken)
        return sheet

    def has(self, place: Place) -> bool:
        return 0 <= place[0] < self.width and 0 <= place[1] < self.height

    def plot(self, dots: Iterable[DotPoint], style: str, tap: object = None, *, beneath: bool = False) -> set[Place]:
        """`beneath` leaves alone the cells that have anything in them. Returns those that it drew in."""
        right, bottom, ink = self.width * ACROSS, self.height * DOWN, (style, tap)
        drawn: dict[Place, int] = {}
        for x, y in dots:
            if 0 <= x < right and 0 <= y < bottom:
                place = int(x) // ACROSS, int(y) // DOWN
                drawn[place] = drawn.get(place, 0) | BITS[int(x) % ACROSS][int(y) % DOWN]
        places = drawn.keys() - self.cells.keys() if beneath else set(drawn)
        self.cells.update((place, (drawn[place], ink)) for place in places)
        return places

    def shade(self, row: int, left: float, right: float, style: str) -> None:
        """The cells whose middles lie between those dots."""
        first, last = max(round(left / ACROSS), 0), min(round(right / ACROSS), self.width)
        if first < last:
            self.grounds[row][first:last] = [style] * (last - first)

    def stroke(self, start: DotPoint, end: DotPoint, every: float = 1) -> list[DotPoint]:
        """A dot so often along a line, as far as it could be on the sheet."""
        length, middle = dist(start, end) or 1, (self.width * ACROSS / 2, self.height * DOWN / 2)
        away, reach = dist(start, middle), dist((0, 0), middle)
        x, y = (end[0] - start[0]) / length * every, (end[1] - start[1]) / length * every
        steps = range(max(floor((away - reach) / every), 0), ceil(min(length, away + reach) / every))
        return [(start[0] + step * x, start[1] + step * y) for step in steps]

    def write(self, place: Place, text: str, style: str, tap: object = None) -> None:
        """Text with wide characters is kept in one piece."""
        column, row = place
        width = cell_len(text)
        for offset, piece in enumerate(text if width == len(text) else [text, *[""] * (width - 1)]):
            self.cells[column + offset, row] = piece, (style, tap)
            self.taken.add((column + offset, row))

    def label(self, places: Iterable[Place], text: str, style: str, tap: object = None) -> bool:
        """Writes it at the first of those places that is empty, or else that has only dots. Returns whether it did."""
        width, found = cell_len(text), None
        for column, row in places:
            if 0 <= column <= self.width - width and 0 <= row < self.height:
                cells = [(each, row) for each in range(column - 1, column + width + 1)]
                if self.taken.isdisjoint(cells):
                    found = found or cells
                    if self.cells.keys().isdisjoint(cells):
                        found = cells
                        break
        if found:
            self.cells.pop(found[0], None)
            self.cells.pop(found[-1], None)
            self.write(found[1], text, style, tap)
        return bool(found)

    def rows(self) -> list[Content]:
        texts = [[" "] * self.width for _ in range(self.height)]
        inks: list[list[tuple[int, Ink]]] = [[] for _ in range(self.height)]
        for (column, row), (mark, ink) in self.cells.items():
            texts[row][column] = mark if isinstance(mark, str) else chr(NO_DOTS + mark)
            inks[row].append((column, ink))
        return list(map(_row, texts, inks, self.grounds))


def _row(texts: list[str], inks: list[tuple[int, Ink]], grounds: list[str]) -> Content:
    """Each span costs time to paint, so one of a plain colour runs on over the blanks that follow it."""
    runs: list[tuple[int, int, Ink]] = []
    for column, ink in sorted(inks):
        if runs and runs[-1][2] == ink and (runs[-1][1] == column or not ink[1]):
            runs[-1] = runs[-1][0], column + 1, ink
        else:
            runs.append((column, column + 1, ink))
    shades: list[tuple[int, int, Ink]] = []
    for ground, same in groupby(grounds):
        first = shades[-1][1] if shades else 0
        shades.append((first, first + len(list(same)), (ground, None)))
    spans = []
    for first, last, (style, tap) in shades + runs:
        start, end = len("".join(texts[:first])), len("".join(texts[:last]))
        spans += [Span(start, end, style), *([Span(start, end, tap_style(tap))] if tap else [])]
    return Content("".join(texts), spans, len(texts), strip_control_codes=False)
