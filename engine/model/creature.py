"""A kind of creature: the figures of its stat block."""

from collections import Counter

from attrs import Factory, define

from engine.model.attack import Attack
from engine.model.fields import choice, dice, number, switch, text

SIZES = ("medium", "tiny", "small", "large", "huge", "gargantuan")
MOVEMENTS = ("walk", "swim", "fly", "climb", "burrow")
CHALLENGES = ("0", "1/8", "1/4", "1/2", *map(str, range(1, 31)))
MOST_ATTACKS = 20  # in one Multiattack


@define(kw_only=True)
class SaveAction:
    """Something that a creature does which calls for a saving throw, such as a dragon's breath."""

    ability: str = choice("ability that saves", "dex", "str", "con", "int", "wis", "cha")
    dc: int = number(10, "DC", 1, 40)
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
    conditions: list[str] = Factory(list)  # that a failure can bring


@define(kw_only=True)
class Creature:
    name: str = text("", "name")
    size: str = choice("size", *SIZES)
    type: str = text("", "type")
    challenge: str = choice("challenge rating", *CHALLENGES)
    ac: int = number(10, "Armor Class", high=40)
    hp: int = number(1, "hit points", low=1)
    hit_dice: str = dice("", "hit dice")
    initiative: int = number(0, "initiative modifier", -20, 40)
    passive: int = number(10, "passive Perception", high=50)
    darkvision: bool = switch(False, "has darkvision")
    sailor: bool = switch(False, "often met aboard a ship")
    speeds: dict[str, int] = Factory(dict)  # feet, by one of MOVEMENTS
    scores: dict[str, int] = Factory(dict)  # all six, by ability
    saves: dict[str, int] = Factory(dict)  # by ability, only where it is not the ability's modifier
    resistant: list[str] = Factory(list)  # these three are damage types
    immune: list[str] = Factory(list)
    vulnerable: list[str] = Factory(list)
    immune_conditions: list[str] = Factory(list)
    attacks: dict[str, Attack] = Factory(dict)  # these two by name, such as `lightning-strike`
    save_actions: dict[str, SaveAction] = Factory(dict)
    multiattack: list[list[str]] = Factory(list)  # for each blow, the attacks or save actions that it may be
    traits: list[str] = Factory(list)  # names only, of all else that it has or can do

    @property
    def actions(self) -> dict[str, Attack | SaveAction]:
        return {**self.attacks, **self.save_actions}

    @property
    def blows(self) -> dict[str, int]:
        """Its Multiattack as it is written: `{"claw": 2, "bite or tail": 1}`."""
        return dict(Counter(" or ".join(blow) for blow in self.multiattack))
