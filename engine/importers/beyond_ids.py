"""The numbers by which D&D Beyond knows things."""

from typing import NamedTuple

from engine.model.crew import ABILITIES

ABILITY_IDS = dict(enumerate(ABILITIES, 1))
SKILL_IDS = {
    "athletics": 2,
    "acrobatics": 3,
    "arcana": 6,
    "medicine": 13,
    "perception": 14,
    "survival": 15,
    "intimidation": 17,
    "performance": 18,
    "persuasion": 19,
}
SAVE_IDS = {f"{ability}-save": id for id, ability in ABILITY_IDS.items()}
TOOL_IDS = {"carpenter": (105, 409), "cook": (108, 419), "navigator": (124, 488)}  # in the rules of 2014 and of 2024
TOOL_GROUP = 1452973421  # a `valueTypeId` whose numbers are not those of single tools
LIGHT, MEDIUM, HEAVY, SHIELD = 1, 2, 3, 4
RANGED = 2  # a weapon's attackType
EXHAUSTION = 4
DARKVISION = 2
FIXED_HIT_POINTS = 1
PROFICIENCY_LEVELS = {1: 0, 2: 0.5, 3: 1, 4: 2}


class Typed(NamedTuple):
    """The kinds of `characterValues` that a player can type over one sort of figure."""

    total: int = 0
    bonuses: tuple[int, ...] = ()
    proficiency: int = 0
    ability: int = 0


TYPED_AC = Typed(total=1, bonuses=(2, 3))
TYPED_BASE_AC, TYPED_PASSIVE = 4, 5
TYPED_SKILL = Typed(total=23, bonuses=(24, 25), proficiency=26, ability=27)
TYPED_TOOL = Typed(proficiency=34)
TYPED_SAVE = Typed(total=38, bonuses=(39, 40), proficiency=41)

DAMAGE_DEFENCE = 2  # the `type` of a custom defence that is not against a condition
_IN_ORDER = (
    *("bludgeoning", "piercing", "slashing", "lightning", "thunder", "poison"),
    *("cold", "radiant", "fire", "necrotic", "acid", "psychic"),
)
# The damage types of each such defence that always holds.
DEFENCE_IDS = {
    field: {id: (kind,) for id, kind in enumerate(_IN_ORDER, first)}
    | {force: ("force",)}
    | dict.fromkeys(every, (*_IN_ORDER, "force"))
    for field, first, force, every in (("resistant", 1, 47, [53]), ("immune", 17, 48, [89]), ("vulnerable", 33, 49, []))
}


def typed_as(proficiency: str) -> tuple[Typed, tuple[int, ...]]:
    """How one of our proficiencies is typed over, and its numbers."""
    if proficiency in SAVE_IDS:
        return TYPED_SAVE, (SAVE_IDS[proficiency],)
    if proficiency in SKILL_IDS:
        return TYPED_SKILL, (SKILL_IDS[proficiency],)
    return TYPED_TOOL, TOOL_IDS.get(proficiency, ())
