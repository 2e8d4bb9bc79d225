"""A kind of creature: the figures of its stat block."""

from collections import Counter

from attrs import Factory, define

from engine.model import effect
from engine.model.attack import Attack
from engine.model.crew import ABILITIES, LEAST_MODIFIER, MOST_MODIFIER, SCORES
from engine.model.fields import among, bounded, choice, dice, in_file, number, short_text, switch, text
from engine.model.ship import DAMAGE_TYPES

SIZES = ("medium", "tiny", "small", "large", "huge", "gargantuan")
MOVEMENTS = ("walk", "swim", "fly", "climb", "burrow")
CHALLENGES = ("0", "1/8", "1/4", "1/2", *map(str, range(1, 31)))
MOST_ATTACKS = 20  # in one Multiattack
CONDITIONS = tuple(name for name in effect.CONDITIONS if name != "concentrating")
CONDITION = among("condition", CONDITIONS)
DAMAGE_TYPE = among("damage type", DAMAGE_TYPES)


@define(kw_only=True)
class SaveAction:
    """Something that a creature does which calls for a saving throw, such as a dragon's breath."""

    ability: str = choice("ability that saves", "dex", "str", "con", "int", "wis", "cha", required=True)
    dc: int = number(10, "DC", 1, 40, required=True)
    damage: str = dice("", "damage dice")
    damage_type: str = text("", "damage type")
    extra_damage: str = dice("", "dice of a second type of damage")
    extra_type: str = text("", "second damage type")
    half: bool = switch(False, "a success takes half damage")
    range: int = number(0, "range in feet, or the length of its cone or line")  # 0 where none is given
    area: str = text("", "area")  # such as "60-ft cone"; empty for one target
    recharge: int = number(0, "lowest d6 that recharges it", high=6)  # 0 if it needs no roll
    per_day: int = number(0, "uses a day", high=100)  # 0 if there is no limit
    takes: str = choice("kind of action", "action", "bonus", "reaction", "legendary")
    conditions: list[str] = in_file(Factory(list), CONDITION, distinct=True)  # that a failure can bring


@define(kw_only=True)
class Creature:
    name: str = text("", "name")
    size: str = choice("size", *SIZES)
    type: str = text("", "type")
    challenge: str = choice("challenge rating", *CHALLENGES)
    ac: int = number(10, "Armor Class", high=40, required=True)
    hp: int = number(1, "hit points", low=1, required=True)
    hit_dice: str = dice("", "hit dice")
    initiative: int = number(0, "initiative modifier", -20, 40)
    passive: int = number(10, "passive Perception", high=50)
    darkvision: bool = switch(False, "has darkvision")
    sailor: bool = switch(False, "often met aboard a ship")
    speeds: dict[str, int] = in_file(Factory(dict), bounded(0, 2000), keys=MOVEMENTS)  # feet
    scores: dict[str, int] = in_file(Factory(dict), bounded(SCORES[0], SCORES[-1]), keys=ABILITIES)  # all six
    # Only where it is not the ability's modifier.
    saves: dict[str, int] = in_file(Factory(dict), bounded(LEAST_MODIFIER, MOST_MODIFIER), keys=ABILITIES)
    resistant: list[str] = in_file(Factory(list), DAMAGE_TYPE, distinct=True)
    immune: list[str] = in_file(Factory(list), DAMAGE_TYPE, distinct=True)
    vulnerable: list[str] = in_file(Factory(list), DAMAGE_TYPE, distinct=True)
    immune_conditions: list[str] = in_file(Factory(list), CONDITION, distinct=True)
    attacks: dict[str, Attack] = in_file(Factory(dict))  # these two by name, such as `lightning-strike`
    save_actions: dict[str, SaveAction] = in_file(Factory(dict))
    multiattack: list[list[str]] = Factory(list)  # for each blow, the attacks or save actions that it may be
    traits: list[str] = in_file(Factory(list), short_text("name"), distinct=True)  # all else that it has or can do

    @property
    def actions(self) -> dict[str, Attack | SaveAction]:
        return {**self.attacks, **self.save_actions}

    @property
    def blows(self) -> dict[str, int]:
        """Its Multiattack as it is written: `{"claw": 2, "bite or tail": 1}`."""
        return dict(Counter(" or ".join(blow) for blow in self.multiattack))
