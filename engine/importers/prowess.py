"""A character's best attack, roughly, for forecasts: that of a weapon that they carry, or of a cantrip."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from engine.model.ability import ARMS_LENGTH
from engine.model.crew import Sheet

MORE_ATTACKS = {"fighter": (5, 11, 20), **dict.fromkeys(("barbarian", "monk", "paladin", "ranger"), (5,))}  # at levels
CANTRIP_DIE, CANTRIP_RANGE, MORE_DICE = 5.5, 120, (5, 11, 17)
CANTRIP_CASTERS = {"artificer", "bard", "cleric", "druid", "sorcerer", "warlock", "wizard"}
SNEAK_DIE = 3.5
FAR, WORTH_AT_SEA = 60, 1.5  # ships fight at a distance, so what carries that far counts for more


class Weapon(NamedTuple):
    dice: float
    faces: float
    range: float | None
    ranged: bool
    finesse: bool
    magic: float


class Attack(NamedTuple):
    hit: float
    damage: float  # in a round
    range: float


def _attacks(sheet: Sheet, classes: dict[str, int], weapons: list[Weapon]) -> Iterator[Attack]:
    """They are taken to be proficient with what they carry."""
    extra = (sum(level >= at for at in MORE_ATTACKS.get(name, ())) for name, level in classes.items())
    blows, strength, dexterity = 1 + max(extra, default=0), sheet.ability("str") or 0, sheet.ability("dex") or 0
    for each in (each for each in weapons if each.dice and each.faces):
        ability = dexterity if each.ranged else max(strength, dexterity) if each.finesse else strength
        sneak = SNEAK_DIE * ceil(classes.get("rogue", 0) / 2) if each.ranged or each.finesse else 0
        damage = blows * (each.dice * (each.faces + 1) / 2 + ability + each.magic) + sneak
        yield Attack(sheet.proficiency + ability + each.magic, max(damage, 1), each.range or ARMS_LENGTH)
    if sheet.spell_attack is not None and CANTRIP_CASTERS & set(classes):
        dice = 1 + sum((sheet.level or 1) >= at for at in MORE_DICE)
        yield Attack(sheet.spell_attack, dice * CANTRIP_DIE, CANTRIP_RANGE)


def best_attack(sheet: Sheet, classes: dict[str, int], weapons: list[Weapon]) -> Attack | None:
    """`classes` has their levels, by name in lower case."""
    attacks = _attacks(sheet, classes, weapons)
    return max(attacks, key=lambda each: each.damage * (WORTH_AT_SEA if each.range >= FAR else 1), default=None)
