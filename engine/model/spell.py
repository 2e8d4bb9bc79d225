"""A spell: an ability that is not whole until it has a caster and a level."""

from itertools import zip_longest

from attrs import Factory, evolve, frozen

from engine.dice import Dice
from engine.folders import file_stem
from engine.model.ability import CONDITIONS, Ability, Outcome
from engine.model.fields import Setting, among, in_file, number, short_text, switch
from engine.model.modifier import DAMAGE_TYPES, Modifier

CANTRIP_LEVELS = (5, 11, 17)  # of its caster, at each of which a cantrip grows
HIGHEST_SLOT, HIGHEST_LEVEL = 9, 20
CHOICES = (*DAMAGE_TYPES, *CONDITIONS)


@frozen(kw_only=True)
class Spell:
    """Its ability's attack bonus and DCs stand for the caster's."""

    name: str = in_file(setting=short_text("name"), required=True)
    level: int = number(0, "level", high=HIGHEST_SLOT)
    ability: Ability = Factory(Ability)
    plus_modifier: bool = switch(False, "its first dice add the caster's spellcasting modifier")
    # What the caster may have in place of the first of these
    choose: list[str] = in_file(Factory(list), among("damage type or condition", CHOICES), distinct=True)
    # For each level that it is cast above its own
    more_dice: list[str] = in_file(Factory(list), Setting("dice", lambda text: str(Dice.read(text))))  # by outcome
    more_targets: int = number(0, "targets added", high=10)
    more_times: int = number(0, "attacks added", high=10)
    source: str = ""  # the file, if it is the table's own

    @property
    def id(self) -> str:
        return file_stem(self.name)

    @property
    def needs_a_dc(self) -> bool:
        """To be saved against, or to tell the caster's modifier from."""
        return bool(self.ability.save or self.plus_modifier or any(it.save or it.escape for it in self.ability.then))

    def steps_up(self, level: int) -> int:
        """`level` is the slot's, or for a cantrip the caster's own."""
        return max(level - self.level, 0) if self.level else sum(level >= each for each in CANTRIP_LEVELS)

    def as_cast(self, level: int, dc: int = 0, attack: int = 0, modifier: int = 0, chosen: str = "") -> Ability:
        ability, steps = self.ability, self.steps_up(level)
        then = [_with(each, self.choose[0], chosen) for each in ability.then] if chosen else ability.then
        then = [_greater(each, more, steps) for each, more in zip_longest(then, self.more_dice[: len(then)])]
        if self.plus_modifier and then:
            then[0] = _greater(then[0], "1", modifier)
        if ability.duration and ability.targets and not (then or ability.save) and ability.attack is None:
            then = [Outcome(named=True)]
        return evolve(
            ability,
            magic=True,
            spell=True,
            slot=max(level, self.level) if self.level else 0,
            attack=None if ability.attack is None else attack,
            dc=dc if ability.save else 0,
            targets=ability.targets and ability.targets + steps * self.more_targets,
            times=ability.times + steps * self.more_times,
            then=[self._filled_in(each, dc) for each in then],
        )

    def _filled_in(self, outcome: Outcome, dc: int) -> Outcome:
        """What has no ending of its own lasts as long as the spell."""
        outcome = evolve(outcome, dc=dc if outcome.save else 0, escape=dc if outcome.escape else 0)
        if not outcome.lasts or outcome.until or outcome.time or outcome.conditions == ["prone"]:
            return outcome
        return evolve(outcome, time=self.ability.duration, concentration=self.ability.concentration)


def spellcasting_modifier(dc: int | None, proficiency: int) -> int:
    return 0 if dc is None else dc - 8 - proficiency


def _with(outcome: Outcome, usual: str, chosen: str) -> Outcome:
    def swapped(word: str, among: tuple[str, ...] = CHOICES) -> str:
        return chosen if word == usual and chosen in among else word

    return evolve(
        outcome,
        damage_type=swapped(outcome.damage_type, DAMAGE_TYPES),
        conditions=[swapped(each, CONDITIONS) for each in outcome.conditions],
        cure=[swapped(each, CONDITIONS) for each in outcome.cure],
        modifiers=[evolve(each, to=tuple(map(swapped, each.to))) for each in outcome.modifiers],
    )


def _greater(outcome: Outcome, more: str | None, times: int) -> Outcome:
    """With `more` added so many times to its dice, and to whatever it adds."""
    if not (more and times):
        return outcome
    step = Dice.read(more)

    def grown(text: str) -> str:
        if not text:
            return ""
        dice = Dice.read(text)
        plus = max(dice.plus + step.plus * times, -dice.most)
        return str(Dice(dice.groups + step.groups * times, plus, dice.times).gathered())

    def added(modifier: Modifier) -> Modifier:
        return evolve(
            modifier, dice=grown(modifier.dice), amount=modifier.amount and modifier.amount + step.plus * times
        )

    return evolve(
        outcome,
        damage=grown(outcome.damage),
        heal=grown(outcome.heal),
        temp_hp=grown(outcome.temp_hp),
        modifiers=list(map(added, outcome.modifiers)),
    )
