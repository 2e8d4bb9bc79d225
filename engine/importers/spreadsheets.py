"""Rows of cells from CSV, TSV or an .xlsx workbook, and the rosters among them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING

from engine.errors import NotUnderstood
from engine.importers import roster
from engine.importers.candidates import Candidate, Contents
from engine.importers.headings import SheetRow, find_headings
from engine.importers.json_values import tidy
from engine.model.campaign import MOST_PEOPLE

if TYPE_CHECKING:
    from _csv import Reader

DELIMITERS = ",;\t|"
MOST_ROWS = 20_000
MOST_COLUMNS = 200
MOST_SHEETS = 30
LARGEST_ROSTER = 5_000_000  # bytes, once unpacked
NO_HEADINGS = (
    "No row of headings has a “Name” column, so the columns are ambiguous. If this is a roster, add a first row such "
    "as Name, Role, HP, Dex. Other files must be our TOML, 5etools JSON or a Foundry JSON export."
)


def in_text(text: str, name: str) -> Contents:
    if len(text) > LARGEST_ROSTER:
        raise NotUnderstood(f"It is not JSON, and is past the limit of {LARGEST_ROSTER // 1_000_000} MB for a roster.")

    def rows(delimiter: str, strict: bool) -> "Reader":
        padded = re.sub(r'" ++(?=[,;\t|\r\n]|$)', '"', text) if strict else text[:100_000]
        return csv.reader(io.StringIO(padded, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)

    def headings_found(delimiter: str) -> int:
        with suppress(csv.Error):
            return len(find_headings(_lines(islice(rows(delimiter, False), 200)))[1])
        return 0

    delimiter = max(DELIMITERS, key=headings_found)
    if not headings_found(delimiter):
        raise NotUnderstood(NO_HEADINGS)
    reader = rows(delimiter, True)
    try:
        return _rosters({name: _lines(reader)})
    except csv.Error as error:
        raise NotUnderstood(
            f"By line {reader.line_num}, a quotation mark is out of place or unclosed ({error})."
        ) from None


def in_workbook(raw: bytes, name: str) -> Contents:
    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl remarks on every style that it does not keep
            sheets = {title: _lines(rows) for title, rows in _sheets(raw)}
    except NotUnderstood:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise
        raise NotUnderstood(
            "It is damaged, cut off, or not an .xlsx workbook. Save it again as .xlsx or CSV."
        ) from error
    rosters = {title: lines for title, lines in sheets.items() if find_headings(lines)[1]}
    if not rosters:
        raise NotUnderstood(NO_HEADINGS)
    return _rosters(rosters if len(rosters) > 1 else dict.fromkeys([name], *rosters.values()))


def _sheets(raw: bytes) -> Iterator[tuple[str, Iterable[Iterable[object]]]]:
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(raw)) as archive:
        # A portrait is never parsed, and is no larger unpacked.
        sizes = [
            each.file_size - each.compress_size if "media/" in each.filename else each.file_size
            for each in archive.infolist()
        ]
    if sum(sizes) > LARGEST_ROSTER:
        raise NotUnderstood(f"It unpacks to more than {LARGEST_ROSTER // 1_000_000} MB, the limit for a roster.")

    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(raw), read_only=True, data_only=True, keep_links=False)
    if len(book.worksheets) > MOST_SHEETS:
        raise NotUnderstood(f"It has more than {MOST_SHEETS} sheets. Save the roster's sheet alone.")
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # some programs record the wrong size
        yield sheet.title, sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)


def _lines(rows: Iterable[Iterable[object]]) -> list[SheetRow]:
    """The rows that hold anything, up to a few more than a roster can use."""
    lines: list[SheetRow] = []
    for number, row in enumerate(rows, 1):
        if number > MOST_ROWS:
            raise NotUnderstood(f"It has more than {MOST_ROWS:,} rows, which is the limit.")
        cells = ["" if cell is None else tidy(str(cell), 1000) for cell in islice(row, MOST_COLUMNS)]
        if any(cells):
            lines.append(SheetRow(number, cells))
        if len(lines) > 4 * MOST_PEOPLE:
            break
    return lines


def _rosters(sheets: dict[str, list[SheetRow]]) -> Contents:
    if any(len(lines) > 4 * MOST_PEOPLE for lines in sheets.values()):
        raise NotUnderstood(roster.TOO_MANY)
    return Contents(Candidate(name, "people", partial(roster.read, lines)) for name, lines in sheets.items())
