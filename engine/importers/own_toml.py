"""Our own TOML, which holds one class of ship, creature, region, encounter or calendar, or the table's own rules."""

from functools import partial

from engine.data.calendar_toml import read_calendar
from engine.data.class_toml import CLASS_FIELDS, read_class
from engine.data.creature_toml import read_creature
from engine.data.encounter_toml import read_encounter
from engine.data.encounters import check_encounters, stocked
from engine.data.parts import STOCK, stem
from engine.data.region_toml import TABLES, read_region
from engine.data.tables import TomlTable, as_list, field_name, keyed, parsed
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.importers import summary
from engine.importers.candidates import Candidate, Contents
from engine.importers.json_values import tidy
from engine.importers.result import Imported, ImportedCreature
from engine.importers.rules_toml import READERS, read_rules
from engine.model.ability import DAMAGE_TYPES
from engine.model.calendar import Calendar
from engine.model.creature import Creature
from engine.model.crew import checked_name
from engine.model.encounter import Encounter
from engine.model.fields import declared
from engine.model.region import Region
from engine.model.ship import Weapon
from engine.words import counted, listed, nearest


class TomlDocument(TomlTable):
    def unread(self) -> list[str]:
        """Nothing: our own format refuses a key that it does not know."""
        return []


def contents(text: str, name: str) -> Contents:
    document = parsed(text)
    keys = {stem(field_name(key)) for key in document} - {"name"}
    if any(
        isinstance(row, dict) and {"role", "effect"} <= row.keys()
        for each in document.values()
        for row in as_list(each)
    ):
        keys.add("role_action")  # under another heading, which is nearer to a ship's `actions`
    sorts = {
        "rules": (tuple(READERS), _rules),
        "ship": ((*CLASS_FIELDS, *STOCK), _ship),
        "region": (tuple(declared(Region)), _region),
        "creature": ((*declared(Creature), "multiattack"), _creature),
        "encounter": (tuple(declared(Encounter)), _encounter),
        "calendar": (tuple(declared(Calendar)), _calendar),
    }
    sort = max(sorts, key=lambda sort: len(keys & set(sorts[sort][0])))
    fields, reader = sorts[sort]
    if not keys & set(fields):
        keyed(document, [each for known, _ in sorts.values() for each in known])  # names a misspelt field
        raise NotUnderstood(
            "It is TOML, but it describes neither a ship, a creature, a region, an encounter, a calendar nor rules."
        )
    name = next((tidy(value) for key, value in document.items() if field_name(key) == "name"), "") or tidy(name)
    return Contents([Candidate(name, sort, partial(TomlDocument, document), partial(reader, name=name))])


def _rules(document: TomlTable, name: str) -> Imported:
    return Imported(rules=read_rules(document, file_stem(name) or "rules"))


def _ship(document: TomlTable, name: str) -> Imported:
    block, assumed = read_class(document, name)
    result = Imported(derived=assumed)
    block.kind = result.name(block.kind)
    result.ships.append((block.kind, block))
    result.read += summary.of_ship(block.kind, block)
    kinds = [(each.name, kind) for each in block.every(Weapon) for kind in each.damage_type.split(" and ")]
    for whose, kind in [*kinds, *(("immune", kind) for kind in block.immune)]:
        if kind and kind.lower() not in DAMAGE_TYPES:  # it may be the table's own, so it is kept
            result.derived.append(f"{whose}: “{kind}” is not one of the damage types.{nearest(kind, DAMAGE_TYPES)}")
    return result


def _creature(document: TomlTable, name: str) -> Imported:
    creature, result = read_creature(document, name), Imported()
    creature.name = result.name(creature.name)
    result.creatures.append(ImportedCreature(creature))
    result.read += summary.of_creature(creature)
    return result


def _encounter(document: TomlTable, name: str) -> Imported:
    return Imported(encounter=stocked(read_encounter(document, checked_name(name))))


def _calendar(document: TomlTable, name: str) -> Imported:
    calendar = read_calendar(document)
    return Imported(calendars={name: calendar}, read=[summary.of_calendar(name, calendar)])


def _region(document: TomlTable, name: str) -> Imported:
    region = read_region(document, name)
    check_encounters(region)
    result = Imported(regions=[region])
    rows = {table.replace("_", " "): len(getattr(region, table)) for table in TABLES}
    tables = listed(f"{table} ({counted(count, 'row')})" for table, count in rows.items() if count)
    result.read.append(f"{region.name}: a region with {region.surroundings} surroundings, and tables for {tables}.")
    if "weather" not in map(field_name, document):
        result.derived.append("No weather table is given, so the usual one is used.")
    return result
