"""A sheet of cells under headings, which remembers the cells that a reader has used."""

import re
from collections import defaultdict
from itertools import zip_longest
from typing import NamedTuple

from engine.importers.headings import DEEPEST_HEADINGS, columns_of
from engine.importers.unread import MOST_NAMED, shortened, some

BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null", "nan", "?")


class UncalculatedFormula(str):
    """A workbook's cell that was saved without its result."""


class SheetRow(NamedTuple):
    place: str  # "Row 3", or "Column C" in a sheet that lies on its side
    cells: list[str]


def find_headings(rows: list[SheetRow]) -> tuple[int, dict[str, int]]:
    """Which of the first rows holds the headings, and the column of each meaning; no columns if none does."""
    found = [(place, columns_of(row.cells)) for place, row in enumerate(rows[:DEEPEST_HEADINGS])]
    return max(found, key=lambda each: len(each[1]), default=(0, {}))


class Worksheet:
    def __init__(self, rows: list[SheetRow]) -> None:
        place, self.columns = find_headings(rows)
        first = next(number for number, row in enumerate(rows) if columns_of(row.cells))
        self.sideways = _is_sideways(rows[first:], len(self.columns))
        self.above: list[SheetRow] = []
        if self.sideways:
            self.above = rows[:first]
            columns = enumerate(zip_longest(*(row.cells for row in rows[first:]), fillvalue=""))
            rows = [SheetRow(f"Column {_letter(place)}", list(cells)) for place, cells in columns if any(cells)]
            place, self.columns = find_headings(rows)
        self.above, rows = self.above + rows[:place], rows[place:]
        self.headings = rows[0].cells
        self.rows = [row for row in rows[1:] if row.cells != self.headings]
        self.used: set[tuple[str, int]] = set()

    def heading(self, meaning: str) -> str:
        return self.headings[self.columns[meaning]]

    def peek(self, row: SheetRow, meaning: str) -> str:
        place = self.columns.get(meaning, len(row.cells))
        cell = row.cells[place] if place < len(row.cells) else ""
        return "" if cell.casefold() in BLANK or isinstance(cell, UncalculatedFormula) else cell

    def take(self, row: SheetRow, meaning: str) -> str:
        if cell := self.peek(row, meaning):
            self.used.add((row.place, self.columns[meaning]))
        return cell

    def take_row(self, row: SheetRow) -> None:
        self.used |= {(row.place, place) for place in range(len(row.cells))}

    def unread(self) -> list[str]:
        spare = [each for place, each in enumerate(self.headings) if each and place not in self.columns.values()]
        numberless = [re.sub(r"\d+", "N", each) for each in spare]  # a repeated group is named once
        names = [alike if numberless.count(alike) > 2 else each for each, alike in zip(spare, numberless, strict=True)]
        shown = some(dict.fromkeys(name[:40] for name in names), MOST_NAMED)
        lines = [f"{'Rows' if self.sideways else 'Columns'}: {shown}."] if spare else []
        left: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for row in self.rows:
            for place, (cell, heading) in enumerate(zip_longest(row.cells, self.headings, fillvalue="")):
                if heading and place not in self.columns.values():
                    continue
                heading = heading or f"Under no heading{'' if self.sideways else f', in column {_letter(place)}'}"
                if isinstance(cell, UncalculatedFormula):
                    advice = "Open the workbook in a spreadsheet and save it again."
                    lines.append(f"{row.place}, {heading}: the formula {cell[:40]} has no saved result. {advice}")
                elif (row.place, place) not in self.used and cell.casefold() not in BLANK:
                    left[heading].append((row.place, cell))
        for heading, cells in left.items():
            if heading in self.headings or not _counts_rows([cell for _, cell in cells], len(self.rows)):
                quoted = (f"“{shortened(cell, 60)}” ({place.lower()[0]}{place[1:]})" for place, cell in cells)
                lines.append(f"{heading}: {some(quoted, 10)}.")
        for row in self.above:
            if (said := shortened(", ".join(filter(None, row.cells)), 100)) and not said.startswith("sep="):
                lines.append(f"{row.place}, before the headings: “{said}”.")
        return lines


def _is_sideways(rows: list[SheetRow], upright_headings: int) -> bool:
    """Whether more of what lies below “Name”, than of what lies beside it, reads as headings."""
    columns = columns_of(rows[0].cells)
    place = columns["name"]
    below = [row.cells[place] if place < len(row.cells) else "" for row in rows]
    labels = columns_of(below)
    # Max and Cook may well be people.
    telling = [
        meaning
        for meaning, row in labels.items()
        if meaning[:5] not in ("name", "skill") and below[row].lower() != "max"
    ]
    beside = sum(map(bool, rows[0].cells))
    return (
        bool(telling)
        and len(labels) >= upright_headings
        and len(labels) / len(below) > (len(columns) - 1) / max(beside - 1, 1)
    )


def _counts_rows(cells: list[str], rows: int) -> bool:
    """Whether a column only numbers the rows, as pandas and many people do."""
    return any(cells == [str(first + number) for number in range(rows)] for first in (0, 1))


def _letter(place: int) -> str:
    return (_letter(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)
