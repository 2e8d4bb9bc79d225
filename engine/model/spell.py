"""A spell: an ability that is not whole until it has a caster and a level."""

from attrs import Factory, evolve, frozen

from engine.dice import Dice
from engine.folders import file_stem
from engine.model.ability import Ability, Outcome
from engine.model.fields import days, dice, in_file, number, short_text, switch

CANTRIP_LEVELS = (5, 11, 17)  # of its caster, at each of which a cantrip grows
HIGHEST_SLOT, HIGHEST_LEVEL = 9, 20


@frozen(kw_only=True)
class Spell:
    """Its ability's attack bonus and DCs stand for the caster's."""

    name: str = in_file(setting=short_text("name"), required=True)
    level: int = number(0, "level", high=HIGHEST_SLOT)
    ability: Ability = Factory(Ability)
    casting: int = days(0, "time to cast it, if that is more than a turn")
    plus_modifier: bool = switch(False, "its first dice add the caster's spellcasting modifier")
    # For each level that it is cast above its own
    more_dice: str = dice("", "dice added to its first")
    more_targets: int = number(0, "targets added", high=10)
    more_times: int = number(0, "attacks added", high=10)
    source: str = ""  # the file, if it is the table's own

    @property
    def id(self) -> str:
        return file_stem(self.name)

    @property
    def needs_a_dc(self) -> bool:
        return bool(self.ability.save) or any(each.save or each.escape for each in self.ability.then)

    def steps_up(self, level: int) -> int:
        """`level` is the slot's, or for a cantrip the caster's own."""
        return max(level - self.level, 0) if self.level else sum(level >= each for each in CANTRIP_LEVELS)

    def as_cast(self, level: int, dc: int, attack: int, modifier: int) -> Ability:
        ability, steps = self.ability, self.steps_up(level)
        more = sum([Dice.read(self.more_dice or "0")] * steps, Dice(plus=modifier if self.plus_modifier else 0))
        first = next((each for each in ability.then if each.damage or each.heal or each.temp_hp), None)
        return evolve(
            ability,
            magic=True,
            spell=True,
            attack=None if ability.attack is None else attack,
            dc=dc if ability.save else 0,
            targets=ability.targets and ability.targets + steps * self.more_targets,
            times=ability.times + steps * self.more_times,
            then=[self._filled_in(_greater(each, more) if each is first else each, dc) for each in ability.then],
        )

    def _filled_in(self, outcome: Outcome, dc: int) -> Outcome:
        """What has no ending of its own lasts as long as the spell."""
        outcome = evolve(outcome, dc=dc if outcome.save else 0, escape=dc if outcome.escape else 0)
        if not outcome.lasts or outcome.until or outcome.time or outcome.conditions == ["prone"]:
            return outcome
        return evolve(outcome, time=self.ability.duration, concentration=self.ability.concentration)


def spellcasting_modifier(dc: int | None, proficiency: int) -> int:
    return 0 if dc is None else dc - 8 - proficiency


def _greater(outcome: Outcome, more: Dice) -> Outcome:
    damage, heal, temp_hp = (
        str((Dice.read(each) + more).gathered()) if each else ""
        for each in (outcome.damage, outcome.heal, outcome.temp_hp)
    )
    return evolve(outcome, damage=damage, heal=heal, temp_hp=temp_hp)
