"""A ship or a person in sentences, for the DM to check against the page that it came from."""

from collections.abc import Iterable
from itertools import groupby

from engine.data.parts import stem
from engine.durations import in_days, in_hours
from engine.importers.haul import Recruit
from engine.model.ship import Drive, Part, StatBlock, Weapon
from engine.words import counted, listed


def of_ship(name: str, block: StatBlock) -> list[str]:
    actions = counted(block.actions, "action")
    if block.crew_per_action:
        actions += f" (crew needed: {listed(map(str, block.crew_per_action))})"
    figures: list[object] = [
        "a skyship" if block.sky else "a water ship",
        f"crew {block.crew}",
        actions,
        f"Dexterity {block.dex:+}",
        block.passengers and counted(block.passengers, "passenger"),
        block.cargo and f"cargo {block.cargo}",
        block.flight_max and f"{in_hours(block.flight_max)} of flight",
        block.glide and f"{in_days(block.glide)} gliding",
    ]
    sentences = [f"{name}: {_joined(figures)}."]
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


def of_person(recruit: Recruit) -> str:
    sheet = recruit.sheet
    figures: list[object] = [
        sheet.pc and "player character",
        recruit.enemy and "enemy",
        *(f"{role} ({shift})" for role, shift in recruit.posts),
        sheet.max is not None and _hit_points(sheet.hp or 0, sheet.max),
        sheet.ac is not None and f"AC {sheet.ac}",
        *(f"{ability.title()} {score}" for ability, score in sheet.scores.items()),
        *(f"{roll} {modifier:+}" for roll, modifier in sheet.modifiers.items()),
        sheet.passive is not None and f"passive Perception {sheet.passive}",
        sheet.darkvision and "darkvision",
        sheet.exhaustion and f"exhaustion {sheet.exhaustion}",
        sheet.proficient
        and f"proficiency {sheet.proficiency:+} in "
        + listed(name + f" ×{times:g}" * (times != 1) for name, times in sheet.proficient.items()),
    ]
    return f"{sheet.name}: {_joined(figures) or 'a name only'}."


def _of_part(part: Part) -> str:
    figures: list[object] = [
        f"AC {part.ac}",
        _hit_points(part.hp, part.max) if part.max else "hit points not known",
        part.threshold and f"threshold {part.threshold}",
    ]
    if isinstance(part, Drive):
        figures += [
            f"{part.speed} ft",
            part.with_wind is not None and f"{part.with_wind} ft with the wind",
            part.into_wind is not None and f"{part.into_wind} ft into it",
            part.max and f"−{part.loss} ft per {part.loss_per} damage",
            part.crew and f"needs {counted(part.crew, 'hand')}",
        ]
    if isinstance(part, Weapon):
        figures += [
            f"{part.attack:+} to hit",
            f"{part.damage} {part.damage_type}".strip(),
            f"range {part.range}/{part.long_range} ft",
            part.min_range and f"not within {part.min_range} ft",
        ]
    return _joined(figures)


def _hit_points(left: int, most: int) -> str:
    return f"{most} HP" if left == most else f"{left} of {most} HP"


def _joined(figures: Iterable[object]) -> str:
    return ", ".join(str(each) for each in figures if each)
