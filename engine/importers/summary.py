"""A ship, a person or a creature in sentences, for the DM to check against the page that it came from."""

from itertools import groupby

from engine.data.parts import stem
from engine.durations import in_days, in_hours
from engine.importers.result import ImportedPerson
from engine.model.ability import Ability
from engine.model.calendar import Calendar
from engine.model.creature import Creature
from engine.model.crew import DEFENCES, Sheet
from engine.model.ship import Drive, Part, StatBlock, Weapon
from engine.views import abilities
from engine.words import counted, listed, with_commas


def of_ship(name: str, block: StatBlock) -> list[str]:
    actions = counted(block.actions, "action")
    if block.crew_per_action:
        actions += f" (crew needed: {listed(map(str, block.crew_per_action))})"
    figures = [
        "a skyship" if block.sky else "a water ship",
        f"{block.length} ft long" if block.length else "",
        f"{block.beam} ft in the beam" if block.beam else "",
        f"crew {block.crew}",
        actions,
        f"Dexterity {block.dex:+}",
        counted(block.passengers, "passenger") if block.passengers else "",
        f"cargo {block.cargo}" if block.cargo else "",
        f"{in_hours(block.flight_max)} of flight" if block.flight_max else "",
        f"{in_days(block.glide)} gliding" if block.glide else "",
        f"immune to {listed(block.immune)}" if block.immune not in ([], StatBlock().immune) else "",
    ]
    sentences = [f"{name}: {with_commas(*figures)}."]
    for said, run in groupby(block.parts.values(), _of_part):
        sentences.append(f"{of_names([part.name for part in run])}: {said}.")
    return sentences


def of_names(names: list[str]) -> str:
    """Components, with `cannon1–4` for a run of them."""
    said = []
    for common, group in groupby(names, stem):
        first, *rest = group
        said += [f"{first}–{rest[-1].removeprefix(common)}"] if rest else [first]
    return listed(said)


def _proficiencies(sheet: Sheet) -> str:
    names = [name if times == 1 else f"{name} ×{times:g}" for name, times in sheet.proficient.items()]
    return f"proficiency {sheet.proficiency:+} in {listed(names)}" if names else ""


def of_person(person: ImportedPerson) -> str:
    sheet = person.sheet
    figures = [
        "player character" if sheet.pc else "",
        "enemy" if person.enemy else "",
        *(f"{role} ({shift})" for role, shift in person.posts),
        _hit_points(sheet.hp or 0, sheet.max) if sheet.max is not None else "",
        f"{sheet.temp_hp} temporary HP" if sheet.temp_hp else "",
        f"AC {sheet.ac}" if sheet.ac is not None else "",
        *(f"{ability.title()} {score}" for ability, score in sheet.scores.items()),
        *(f"{roll} {modifier:+}" for roll, modifier in sheet.modifiers.items()),
        f"passive Perception {sheet.passive}" if sheet.passive is not None else "",
        "darkvision" if sheet.darkvision else "",
        f"exhaustion {sheet.exhaustion}" if sheet.exhaustion else "",
        *_defences(sheet),
        _proficiencies(sheet),
    ]
    return f"{sheet.name}: {with_commas(*figures) or 'a name only'}."


def of_creature(creature: Creature) -> list[str]:
    figures = [
        f"{creature.size} {creature.type or 'creature'}",
        f"challenge {creature.challenge}",
        f"AC {creature.ac}",
        f"{creature.hp} HP",
        *(f"{movement} {feet} ft" for movement, feet in creature.speeds.items()),
        f"initiative {creature.initiative:+}",
        *(f"{ability.title()} {score}" for ability, score in creature.scores.items()),
        *(f"{ability.title()} save {bonus:+}" for ability, bonus in creature.saves.items()),
        counted(creature.legendary, "legendary action") if creature.legendary else "",
        counted(creature.resistances, "Legendary Resistance") if creature.resistances else "",
    ]
    unmoved = [f"condition immunities: {listed(creature.immune_conditions)}"] if creature.immune_conditions else []
    clauses = [with_commas(*figures), *_defences(creature), *unmoved]
    blows = creature.blows
    return [
        f"{creature.name}: {'; '.join(clauses)}.",
        *(f"{name}: {_of_ability(each)}." for name, each in creature.abilities.items() if each.targeted or each.played),
        *([f"Multiattack: {listed(f'{count} × {blow}' for blow, count in blows.items())}."] if blows else []),
    ]


def of_calendar(name: str, calendar: Calendar) -> str:
    year = f"{counted(sum(month.days for month in calendar.months), 'day')} in {counted(len(calendar.months), 'month')}"
    week = f", and a week of {counted(len(calendar.weekdays), 'day')}" if calendar.weekdays else ""
    feasts = listed(month.name for month in calendar.months if month.outside_week)
    return (
        f"{name}: a calendar with a year of {year}{week}.{f' Outside the week: {feasts}.' if week and feasts else ''}"
    )


def _defences(who: Sheet | Creature) -> list[str]:
    return [f"{field} to {listed(kinds)}" for field in DEFENCES if (kinds := getattr(who, field))]


def _of_ability(ability: Ability) -> str:
    usual = with_commas(abilities.figures(ability), abilities.limits(ability))
    return "; ".join(filter(None, [usual, abilities.riders(ability)]))


def _of_part(part: Part) -> str:
    figures = [
        f"AC {part.ac}",
        _hit_points(part.hp, part.max) if part.max else "hit points not known",
        f"threshold {part.threshold}" if part.threshold else "",
    ]
    if isinstance(part, Drive):
        figures += [
            f"{part.speed} ft",
            f"{part.with_wind} ft with the wind" if part.with_wind is not None else "",
            f"{part.into_wind} ft into it" if part.into_wind is not None else "",
            f"−{part.loss} ft per {part.loss_per} damage" if part.max else "",
            f"needs {counted(part.crew, 'hand')}" if part.crew else "",
        ]
    if isinstance(part, Weapon):
        figures += [
            f"{part.attack:+} to hit",
            " plus ".join(f"{dice} {kind}".strip() for dice, kind in part.ability.damages),
            f"range {part.range}/{part.long_range} ft",
            f"not within {part.min_range} ft" if part.min_range else "",
        ]
    return with_commas(*figures)


def _hit_points(left: int, most: int) -> str:
    return f"{most} HP" if left == most else f"{left} of {most} HP"
