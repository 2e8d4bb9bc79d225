"""A region as TOML: its own fields, then its d20 tables."""

from typing import TypeVar

from engine.data.encounter_toml import ENCOUNTER_FIELDS, encounter_document, read_encounter
from engine.data.tables import TomlTable, as_list, differences, keyed, values_of, within
from engine.errors import NotUnderstood
from engine.model.fields import settings
from engine.model.region import Region, Row, WeatherRow

TABLES = ("obstacles", "encounters", "hazards", "off_course")
REGION_FIELDS = (*settings(Region), "weather", *TABLES)

R = TypeVar("R", Row, WeatherRow)


def read_region(document: TomlTable, name: str) -> Region:
    """The region, called `name` unless it names itself."""
    top = keyed(document, REGION_FIELDS)
    tables: TomlTable = {table: _rows(top, table, Row) for table in TABLES}
    region = Region(**values_of(top, settings(Region)), **tables)
    region.name = region.name or name
    region.weather = _rows(top, "weather", WeatherRow) or region.weather
    if region.weather[-1].upto != 20:
        raise NotUnderstood("weather: The last row must have upto = 20, since there is always weather.")
    return region


def region_document(region: Region) -> TomlTable:
    document = differences(region, Region(), settings(Region))
    for table in ("weather", *TABLES):
        if rows := getattr(region, table):
            document[table] = list(map(_row_document, rows))
    return document


def _row_document(row: Row | WeatherRow) -> TomlTable:
    met = encounter_document(row.encounter) if isinstance(row, Row) and row.encounter else {}
    return {"upto": row.upto} | differences(row, type(row)(), settings(row)) | met


def _rows(top: TomlTable, table: str, sort: type[R]) -> list[R]:
    rows: list[R] = []
    for number, written in enumerate(as_list(top.get(table, [])), 1):
        with within(f"{table}, row {number}"):
            fields = keyed(written, (*settings(sort), *(ENCOUNTER_FIELDS if table == "encounters" else ())))
            row = sort(**values_of(fields, settings(sort)))
            if rows and row.upto <= rows[-1].upto:
                raise NotUnderstood(f"Rows must rise, but upto = {row.upto} follows {rows[-1].upto}.")
            if isinstance(row, Row) and not row.what:
                raise NotUnderstood('It needs a what = "…".')
            if isinstance(row, Row) and fields.keys() & ENCOUNTER_FIELDS:
                row.encounter = read_encounter(fields, row.what)
            rows.append(row)
    return rows
