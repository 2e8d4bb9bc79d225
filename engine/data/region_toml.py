"""A region as TOML: its own fields, then its d20 tables."""

from itertools import pairwise

from engine.data.encounter_toml import encounter_document, read_encounter
from engine.data.tables import TomlTable, read, values_of, within, write
from engine.errors import NotUnderstood
from engine.model.encounter import Encounter
from engine.model.fields import declared
from engine.model.region import Region, Row, WeatherRow

TABLES = ("weather", "obstacles", "encounters", "hazards", "off_course")


def read_region(document: TomlTable, name: str) -> Region:
    """The region, called `name` unless it names itself."""
    region = read(Region, document, encounters=_encounter_row)
    region.name = region.name or name
    region.weather = region.weather or Region().weather
    for table in TABLES:
        for number, (last, row) in enumerate(pairwise(getattr(region, table)), 2):
            if row.upto <= last.upto:
                with within(f"{table}, row {number}"):
                    raise NotUnderstood(f"Rows must rise, but upto = {row.upto} follows {last.upto}.")
    if region.weather[-1].upto != 20:
        raise NotUnderstood("weather: The last row must have upto = 20, since there is always weather.")
    return region


def _encounter_row(table: object) -> Row:
    """The fields of its encounter stand among its own."""
    values = values_of(declared(Row), table, *declared(Encounter))
    met = {key: values.pop(key) for key in declared(Encounter) if key in values}
    return Row(**values, encounter=read_encounter(met, values["what"]) if met else None)


def region_document(region: Region) -> TomlTable:
    return write(region, Region(weather=[]), row=_row_table)


def _row_table(row: Row | WeatherRow) -> TomlTable:
    met = encounter_document(row.encounter) if isinstance(row, Row) and row.encounter else {}
    return write(row, type(row)(), "upto") | met
