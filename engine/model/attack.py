"""What a gun and a claw have in common."""

from attrs import define

from engine.model.fields import dice, number, switch, text


@define(kw_only=True, slots=False)
class Attack:
    attack: int = number(5, "attack bonus", -20, 40)
    damage: str = dice("3d10", "damage dice")
    damage_type: str = text("piercing", "damage type")
    range: int = number(120, "normal range in feet")
    long_range: int = number(480, "long range in feet")
    min_range: int = number(0, "range at or within which it cannot hit")
    holes: bool = switch(False, "holes a hull")
    blast: bool = switch(False, "hurts all within 5 ft")
    fells_masts: bool = switch(False, "can destroy a mast outright")
