"""What a gun and a claw have in common."""

from attrs import define

from engine.model.fields import dice, number, switch, text

ARMS_LENGTH = 5  # feet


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
    # Only a creature's attack has these, so a gun's editor does not offer them.
    reach: int = 0  # in melee. Unless it can also be thrown, both its ranges are its reach
    extra_damage: str = ""  # dice of a second type, dealt by the same hit
    extra_type: str = ""
    recharge: int = 0  # once used, it comes back on this or more on a d6

    @property
    def damages(self) -> list[tuple[str, str]]:
        """The dice of each type."""
        return [(self.damage, self.damage_type), *([(self.extra_damage, self.extra_type)] if self.extra_damage else [])]

    @property
    def melee(self) -> bool:
        return self.reach > 0

    @property
    def ranged(self) -> bool:
        return self.long_range > self.reach
