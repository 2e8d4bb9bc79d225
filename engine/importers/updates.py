"""What a file would change about someone who is in the campaign already, as after a level-up."""

from typing import NamedTuple

from attrs import evolve

from engine.importers.json_values import JsonObject
from engine.importers.proficiencies import best_modifier
from engine.importers.result import Imported, ImportedPerson
from engine.model.campaign import Campaign
from engine.model.crew import ABILITIES, DEFENCES, ROLLS, Person, Sheet
from engine.words import folded, listed

# What a sheet says of who someone is. Their damage, exhaustion, roles and the rest are the campaign's.
FIGURES = ("max", "ac", "proficiency", "passive", "darkvision", "scores", "proficient", "modifiers", *DEFENCES)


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
            old, new = _shown(person), _shown(evolve(person, **figures))
            if changed := [f"{name} {old[name]} → {new[name]}" for name in new if new[name] != old[name]]:
                found.append(Update(person, figures, listed(changed)))
    return found


def _figures(person: Person, recruit: ImportedPerson) -> JsonObject:
    """A full character sheet replaces them all. A roster's row changes only those that it gives."""
    blank, figures = Sheet(name=""), {}
    for field in FIGURES:
        value = getattr(recruit.sheet, field)
        if value != getattr(blank, field) or (recruit.whole and field not in ("max", "ac")):
            figures[field] = getattr(person, field) | value if isinstance(value, dict) and not recruit.whole else value
    return figures


def _shown(sheet: Sheet) -> dict[str, str]:
    rolls = {name: best_modifier(sheet, name) for name in ROLLS}
    figures = {
        "hit point maximum": sheet.max,
        "AC": sheet.ac,
        "proficiency": f"{sheet.proficiency:+}",
        **{ability.title(): sheet.scores.get(ability) for ability in ABILITIES},
        "passive Perception": sheet.passive or 10 + rolls["perception"],
        "darkvision": "yes" if sheet.darkvision else "no",
        **{f"{field} to": "/".join(sorted(getattr(sheet, field))) or None for field in DEFENCES},
        **{name: f"{modifier:+}" for name, modifier in rolls.items()},
    }
    return {name: "none" if value is None else str(value) for name, value in figures.items()}
