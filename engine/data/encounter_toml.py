"""An encounter as TOML: a file of its own, or part of a row of a region's table."""

import re

from engine.data.tables import TomlTable, as_list, differences, keyed, values_of, within, word
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.model.bearings import HIGHEST, read_distance, read_point
from engine.model.campaign import MOST_PEOPLE, MOST_SHIPS
from engine.model.crew import checked_name
from engine.model.encounter import LONGEST_NOTE, PARTY, Encounter, EncounterFoes, EncounterShip, RelativePlace
from engine.model.fields import settings
from engine.words import folded, pick, whole

ENCOUNTER_FIELDS = ("note", "ships", "foes")
PLACE_FIELDS = ("place", "heading", "altitude")
PLACE = r"([\d.,]+ ?(?:ft|feet|miles?|mi|')?)[ ,.]*([a-z][a-z -]*)"
COUNT_AND_KIND = re.compile(r"(\d[\dd+-]*)\s+(.+)")


def read_encounter(table: TomlTable, name: str) -> Encounter:
    """From a table whose keys have been checked. The names of classes and creatures are not looked up here."""
    encounter = Encounter(name=name)
    with within("note"):
        note = table.get("note", "")
        encounter.note = word(" ".join(note.split()) if isinstance(note, str) else note)
        if len(encounter.note) > LONGEST_NOTE:
            raise NotUnderstood(f"It is longer than {LONGEST_NOTE:,} characters.")
    for number, written in enumerate(_entries(table, "ships", MOST_SHIPS), 1):
        with within(f"ships, entry {number}"):
            encounter.ships.append(_ship(written, encounter))
    for number, written in enumerate(_entries(table, "foes", MOST_PEOPLE), 1):
        with within(f"foes, entry {number}"):
            encounter.foes.append(_foes(written, encounter))
    if not (encounter.ships or encounter.foes):
        raise NotUnderstood('An encounter needs ships or foes, as in: foes = ["6 sahuagin-warrior"]')
    return encounter


def _entries(table: TomlTable, key: str, most: int) -> list[object]:
    if len(entries := as_list(table.get(key, []))) > most:
        raise NotUnderstood(f"{key}: There are more than the {most} that a campaign holds.")
    return entries


def _required(table: TomlTable, key: str) -> str:
    with within(key):
        if found := word(table.get(key, "")):
            return found
    raise NotUnderstood(f'It needs a {key} = "…".')


def _ship(written: object, encounter: Encounter) -> EncounterShip:
    fields = settings(EncounterShip)
    table = keyed({"class": written} if isinstance(written, str) else written, ("class", *fields, *PLACE_FIELDS))
    ship = EncounterShip(kind=_required(table, "class"), place=_place(table), **values_of(table, fields))
    ship.name = ship.name and checked_name(ship.name)
    if ship.name and folded(ship.name) in (PARTY, *(folded(other.name) for other in encounter.ships)):
        raise NotUnderstood(f"The name {ship.name} is already in use.")
    return ship


def _foes(written: object, encounter: Encounter) -> EncounterFoes:
    if isinstance(written, str):
        found = COUNT_AND_KIND.fullmatch(written.strip())
        written = {"count": found[1], "kind": found[2]} if found else {"kind": written}
    fields = settings(EncounterFoes)
    table = keyed(written, ("kind", *fields, "place", "altitude"))
    foes = EncounterFoes(kind=_required(table, "kind"), place=_place(table), **values_of(table, fields))
    foes.name = foes.name and checked_name(foes.name)
    count = Dice.read(foes.count)
    if count.total(count.count) < 1 or count.total(count.most) > MOST_PEOPLE:
        raise NotUnderstood(f"count: It must come to from 1 to {MOST_PEOPLE}, and {count} need not.")
    if foes.aboard and foes.place:
        raise NotUnderstood("Those aboard a ship are wherever she is. Give aboard or place, not both.")
    if foes.aboard:
        decks = [PARTY, *(ship.name or ship.kind for ship in encounter.ships)]
        with within("aboard"):
            foes.aboard = pick(foes.aboard, {deck: deck for deck in decks}, "ship")
    return foes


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
    ships = [{"class": each.kind} | _written(each, EncounterShip(kind="")) for each in encounter.ships]
    foes = [{"kind": each.kind} | _written(each, EncounterFoes(kind="")) for each in encounter.foes]
    return {key: value for key, value in zip(ENCOUNTER_FIELDS, (encounter.note, ships, foes), strict=True) if value}


def _written(entry: EncounterShip | EncounterFoes, usual: object) -> TomlTable:
    table = differences(entry, usual, settings(entry))
    if at := entry.place:
        given = (f"{at.feet} {at.point}", at.heading, at.altitude)
        table |= {key: value for key, value in zip(PLACE_FIELDS, given, strict=True) if value is not None}
    return table
