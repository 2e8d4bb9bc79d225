"""Rows of cells from CSV, TSV or an .xlsx workbook, and the rosters among them."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, Any

from engine.errors import NotUnderstood
from engine.importers import roster
from engine.importers.candidates import Candidate, Contents
from engine.importers.json_values import tidy
from engine.importers.unread import some
from engine.importers.worksheet import SheetRow, UncalculatedFormula, Worksheet, find_headings
from engine.model.campaign import MOST_PEOPLE

if TYPE_CHECKING:
    from _csv import Reader

DELIMITERS = ",;\t|"
MOST_ROWS = 1_048_576  # as in a spreadsheet. A style on the last one is enough to have them all saved
MOST_COLUMNS = 200
MOST_SHEETS = 30
LARGEST_ROSTER = 5_000_000  # bytes, once unpacked
NO_HEADINGS = (
    "It is not a stat block, which needs lines for Armor Class, Hit Points and a size or scores. Nor is it a roster: "
    "no row of headings has a “Name” column. For that, add a first row such as Name, Role, HP, Dex."
)


def in_text(text: str, name: str) -> Contents:
    text = text.rstrip(f"{DELIMITERS} \r\n")  # the empty rows that a spreadsheet writes out because they have a style
    if len(text) > LARGEST_ROSTER:
        raise NotUnderstood(f"It is not JSON, and is past the limit of {LARGEST_ROSTER // 1_000_000} MB for a roster.")

    def rows(delimiter: str, strict: bool) -> "Reader":
        padded = re.sub(r'" ++(?=[,;\t|\r\n]|$)', '"', text) if strict else text[:100_000]
        return csv.reader(io.StringIO(padded, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict)

    def headings_found(delimiter: str) -> int:
        with suppress(csv.Error):
            return len(find_headings(_lines(islice(filter(any, rows(delimiter, False)), 200)))[1])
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
        members = _members(raw)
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
    found = _rosters(rosters if len(rosters) > 1 else dict.fromkeys([name], *rosters.values()))
    if others := [f"“{tidy(title)}”" for title, lines in sheets.items() if lines and title not in rosters]:
        found.problems.append(f"Sheets with no “Name” heading: {some(others, MOST_SHEETS)}.")
    if any(re.search("(?i)comments?/?\\w*\\.xml$", each) for each in members):
        found.problems.append("The comments on the workbook's cells.")
    return found


def _members(raw: bytes) -> list[str]:
    """The files in a workbook's archive, if they are small enough to unpack."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(raw)) as archive:
        # A portrait is never parsed, and is no larger unpacked.
        sizes = [
            each.file_size - each.compress_size if "media/" in each.filename else each.file_size
            for each in archive.infolist()
        ]
    if sum(sizes) > LARGEST_ROSTER:
        raise NotUnderstood(f"It unpacks to more than {LARGEST_ROSTER // 1_000_000} MB, the limit for a roster.")
    if "content.xml" in archive.namelist():
        raise NotUnderstood("It is an OpenDocument file. Save it as .xlsx or CSV.")
    if "word/document.xml" in archive.namelist():
        raise NotUnderstood("It is a Word document. Paste its table into a spreadsheet, and save that.")
    return archive.namelist()


def _sheets(raw: bytes) -> Iterator[tuple[str, Iterable[Iterable[object]]]]:
    from openpyxl import load_workbook

    # One reading gives each formula's saved result, and the other the formula.
    books = [load_workbook(io.BytesIO(raw), read_only=True, data_only=each, keep_links=False) for each in (True, False)]
    if len(books[0].worksheets) > MOST_SHEETS:
        raise NotUnderstood(f"It has more than {MOST_SHEETS} sheets. Save the roster's sheet alone.")
    for results, formulas in zip(books[0].worksheets, books[1].worksheets, strict=True):
        results.reset_dimensions()  # some programs record the wrong size
        formulas.reset_dimensions()
        yield (
            results.title,
            (rows[0] and map(_value, *rows) for rows in zip(results.iter_rows(), formulas.iter_rows(), strict=True)),
        )


def _value(result: Any, formula: Any) -> object:
    if result.value is None and formula.data_type == "f" and result.data_type == "n":  # not one that gave ""
        return UncalculatedFormula(tidy(formula.value) or "=…")
    return result.value


def _lines(rows: Iterable[Iterable[object]]) -> list[SheetRow]:
    """The rows that hold anything, up to a few more than a roster can use."""
    lines: list[SheetRow] = []
    for number, row in enumerate(rows, 1):
        if number > MOST_ROWS:
            raise NotUnderstood(f"It has more than {MOST_ROWS:,} rows, which is the limit.")
        if not row:
            continue
        cells = [
            cell if isinstance(cell, UncalculatedFormula) else _text(cell) for cell in islice(row, MOST_COLUMNS + 1)
        ]
        if any(cells[MOST_COLUMNS:]):
            cells[MOST_COLUMNS] = f"all past column {MOST_COLUMNS}"  # to be reported with the other unread cells
        if any(cells):
            lines.append(SheetRow(f"Row {number}", cells))
        if len(lines) > 4 * MOST_PEOPLE:
            break
    return lines


def _text(cell: object) -> str:
    return "" if cell is None or cell == "" else tidy(str(cell), 1000)


def _rosters(sheets: dict[str, list[SheetRow]]) -> Contents:
    if any(len(lines) > 4 * MOST_PEOPLE for lines in sheets.values()):
        raise NotUnderstood(roster.TOO_MANY)
    return Contents(Candidate(name, "people", partial(Worksheet, lines), roster.read) for name, lines in sheets.items())
