"""Regions: the DM's own tables for a stretch of sea or sky."""

from attrs import Factory, define

from engine.model.encounter import Encounter
from engine.model.fields import choice, in_file, number, switch, text
from engine.words import with_commas

DIRECTIONS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
SURROUNDINGS = ("plain", "rich", "featureless")


@define(kw_only=True)
class Weather:
    visibility: str = choice("visibility", "clear", "light", "heavy")
    blow: str = choice("blow", "none", "squall", "storm")
    starless: bool = switch(False, "no stars or moon at night")

    @property
    def storm(self) -> bool:
        return self.blow == "storm"

    def __str__(self) -> str:
        seen = {"clear": "clear", "light": "lightly obscured", "heavy": "heavily obscured"}[self.visibility]
        return with_commas(seen, "" if self.blow == "none" else self.blow, "starless" if self.starless else "")


@define(kw_only=True)
class WeatherRow(Weather):
    upto: int = number(20, "highest d20 roll for this row", 1, 20)


@define(kw_only=True)
class Row:
    """A row of a d20 table. Rows rise by `upto`, and a roll above the last finds nothing."""

    upto: int = number(20, "highest d20 roll for this row", 1, 20)
    what: str = text("", "description", required=True)
    night: bool = switch(False, "an obstacle met at night")
    shallows: bool = switch(False, "an obstacle that a sounding line finds")
    dc: int | None = number(None, "piloting DC of a hazard", 1, 40)
    encounter: Encounter | None = None  # whom she meets, if it comes to a fight


def find_row(table: list[Row], face: int) -> Row | None:
    row = next((row for row in table if face <= row.upto), None)
    return row if row and row.what else None


def _sample_weather() -> list[WeatherRow]:
    return [
        WeatherRow(upto=11),
        WeatherRow(upto=16, visibility="light"),
        WeatherRow(upto=19, visibility="heavy"),
        WeatherRow(upto=20, visibility="heavy", blow="storm"),
    ]


@define(kw_only=True)
class Region:
    name: str = text("", "name")
    navigation_dc: int | None = number(None, "navigation DC, in place of the route's", 1, 40)
    hazardous: bool = switch(False, "takes one leg a day")
    surroundings: str = choice("surroundings", *SURROUNDINGS)
    current: str = choice("direction in which lost ships are carried", "none", *DIRECTIONS)
    weather: list[WeatherRow] = in_file(Factory(_sample_weather))
    obstacles: list[Row] = in_file(Factory(list))
    encounters: list[Row] = in_file(Factory(list))
    hazards: list[Row] = in_file(Factory(list))
    off_course: list[Row] = in_file(Factory(list))


SKIES = {
    "clear": Weather(),
    "light": Weather(visibility="light"),
    "heavy": Weather(visibility="heavy"),
    "squall": Weather(visibility="light", blow="squall"),
    "storm": Weather(visibility="heavy", blow="storm"),
}
