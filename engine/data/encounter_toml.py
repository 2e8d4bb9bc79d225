"""An encounter as TOML: a file of its own, or part of a row of a region's table."""

import re

from engine.data.tables import TomlTable, read, values_of, within, word, write
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.bearings import HIGHEST, read_distance, read_point
from engine.model.campaign import MOST_PEOPLE, MOST_SHIPS
from engine.model.crew import checked_name
from engine.model.encounter import PARTY, Encounter, EncounterFoes, EncounterShip, RelativePlace
from engine.model.fields import declared
from engine.words import folded, one_of, whole

PLACE_FIELDS = ("place", "heading", "altitude")
PLACE = r"([\d.,]+ ?(?:ft|feet|miles?|mi|')?)[ ,.]*([a-z][a-z -]*)"
COUNT_AND_KIND = re.compile(r"(\d[\dd+-]*)\s+(.+)")


def read_encounter(table: TomlTable, name: str) -> Encounter:
    """The names of classes and creatures are not looked up here."""
    encounter = read(Encounter, table, "name", ships=_ship, foes=_foes)
    encounter.name = name
    for key, most in (("ships", MOST_SHIPS), ("foes", MOST_PEOPLE)):
        if len(getattr(encounter, key)) > most:
            raise NotUnderstood(f"{key}: There are more than the {most} that a campaign holds.")
    if not (encounter.ships or encounter.foes):
        raise NotUnderstood('An encounter needs ships or foes, as in: foes = ["6 sahuagin-warrior"]')
    taken = {PARTY}
    for number, ship in enumerate(encounter.ships, 1):
        if ship.name and folded(ship.name) in taken:
            raise NotUnderstood(f"ships, entry {number}: The name {ship.name} is already in use.")
        taken.add(folded(ship.name))
    decks = [PARTY, *(ship.name or ship.kind for ship in encounter.ships)]
    for number, foes in enumerate(encounter.foes, 1):
        with within(f"foes, entry {number}: aboard"):
            foes.aboard = foes.aboard and one_of(foes.aboard, decks, "ship")
    return encounter


def _ship(written: object) -> EncounterShip:
    table = {"class": written} if isinstance(written, str) else written
    return EncounterShip(**_entry(EncounterShip, table, *PLACE_FIELDS))


def _foes(written: object) -> EncounterFoes:
    if isinstance(written, str):
        found = COUNT_AND_KIND.fullmatch(written.strip())
        written = {"count": found[1], "kind": found[2]} if found else {"kind": written}
    foes = EncounterFoes(**_entry(EncounterFoes, written, "place", "altitude"))
    count = Dice.read(foes.count)
    if count.total(count.count) < 1 or count.total(count.most) > MOST_PEOPLE:
        raise NotUnderstood(f"count: It must come to from 1 to {MOST_PEOPLE}, and {count} need not.")
    if foes.aboard and foes.place:
        raise NotUnderstood("Those aboard a ship are wherever she is. Give aboard or place, not both.")
    return foes


def _entry(sort: type, table: object, *place_fields: str) -> TomlTable:
    values = values_of(declared(sort), table, *place_fields)
    values["place"] = _place({key: values.pop(key) for key in place_fields if key in values})
    if values.get("name"):
        values["name"] = checked_name(values["name"])
    return values


def _place(table: TomlTable) -> RelativePlace | None:
    if "place" not in table:
        if stray := next((key for key in PLACE_FIELDS if key in table), None):
            raise NotUnderstood(f'{stray}: It needs a place too, as in: place = "600 ne"')
        return None
    with within("place"):
        if not (found := re.fullmatch(PLACE, word(table["place"]).lower())):
            raise NotUnderstood('Give a distance and a point, as in: place = "600 ne"')
        place = RelativePlace(read_distance(found[1].rstrip(" ,")), read_point(found[2].replace(" ", "")))
    with within("heading"):
        place.heading = read_point(word(table["heading"])) if "heading" in table else None
    with within("altitude"):
        place.altitude = whole(word(table["altitude"]), 0, HIGHEST, "It") if "altitude" in table else None
    return place


def encounter_document(encounter: Encounter) -> TomlTable:
    return write(encounter, Encounter(), row=_entry_table)


def _entry_table(entry: EncounterShip | EncounterFoes) -> TomlTable:
    table = write(entry, type(entry)(kind=""))
    if at := entry.place:
        given = (f"{at.feet} {at.point}", at.heading, at.altitude)
        table |= {key: value for key, value in zip(PLACE_FIELDS, given, strict=True) if value is not None}
    return table
