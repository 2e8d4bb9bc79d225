"""What a file would change about someone who is in the campaign already, as after a level-up."""

from typing import NamedTuple

from attrs import evolve

from engine.importers.json_values import JsonObject
from engine.importers.result import Imported, ImportedPerson
from engine.model.campaign import Campaign
from engine.model.crew import DEFENCES, Person, Sheet
from engine.rules.dm.importing import revise
from engine.words import folded, listed

# What a sheet says of who someone is. Their damage, exhaustion, roles and the rest are the campaign's.
FIGURES = ("proficiency", "passive", "darkvision", "scores", "proficient", "modifiers", *DEFENCES)
IF_GIVEN = ("max", "ac", "level", "spell_dc", "spell_attack", "rough_hit", "rough_damage", "rough_range")


class Update(NamedTuple):
    person: Person
    figures: JsonObject  # by field
    differences: str  # such as "AC 14 → 15 and Dex 16 → 18"


def updates_for(campaign: Campaign, result: Imported) -> list[Update]:
    """One for each of the party's people of whom the file says something new."""
    party = {folded(person.name): person for person in campaign.people.values() if not person.enemy}
    found = []
    for recruit in result.people:
        if (person := party.get(folded(recruit.sheet.name))) and not recruit.enemy:
            figures = _figures(person, recruit)
            if differences := revise(evolve(person), figures):
                found.append(Update(person, figures, differences))
    return found


def _figures(person: Person, recruit: ImportedPerson) -> JsonObject:
    """A full character sheet replaces them all. A roster's row changes only those that it gives."""
    blank, figures = Sheet(name=""), {}
    for field in (*FIGURES, *IF_GIVEN):
        value = getattr(recruit.sheet, field)
        if value != getattr(blank, field) or field in recruit.stated or (recruit.whole and field not in IF_GIVEN):
            figures[field] = getattr(person, field) | value if isinstance(value, dict) and not recruit.whole else value
    return figures


def not_taken(campaign: Campaign, person: Person, recruit: ImportedPerson) -> str:
    """What stays as it is in the campaign, though the file says otherwise."""
    sheet, ship = recruit.sheet, campaign.ships.get(person.ship)
    held = _by_shift([(role, shift) for shift, role, who in ship.posts if who == person.id] if ship else person.posts)
    roles = listed(f"{role} by {shift}" for role, shift in held) or "none"
    hurt = sheet.hp != sheet.max and sheet.hp != person.hp
    kept = {
        f"their roles ({roles})": recruit.posts and _by_shift(recruit.posts) != held,
        "the damage taken": hurt,
        f"their temporary hit points ({person.temp_hp})": sheet.temp_hp not in (0, person.temp_hp),
        f"their exhaustion ({person.exhaustion})": sheet.exhaustion not in (0, person.exhaustion),
        f"their place as {'a player character' if person.pc else 'an NPC'}": (sheet.pc or "pc" in recruit.stated)
        and sheet.pc != person.pc,
    }
    return listed(what for what, differs in kept.items() if differs)


def _by_shift(posts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return sorted((role, each) for role, shift in posts for each in ("day", "night") if shift in (each, "both"))
