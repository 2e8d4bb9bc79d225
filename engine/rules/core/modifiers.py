"""The one way to ask what effects, conditions, traits and mishaps do to a roll or a figure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.dice import Dice
from engine.model.ability import Needs
from engine.model.campaign import Campaign, Target
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.modifier import CONDITIONS, MODIFIERS, Modifier
from engine.model.ship import Ship
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.questions import AddedDice, Check
from engine.words import titled


class InForce(NamedTuple):
    label: str
    modifier: Modifier
    effect: Effect | None = None  # none for a trait, a mishap, or being at 0 hit points
    needs: Needs | None = None  # a trait's, which only a roll can judge

    @property
    def amount(self) -> int:
        own = self.effect.amount if self.effect else 0
        return self.sign * (own if self.modifier.amount is None else self.modifier.amount)

    @property
    def sign(self) -> int:
        return -1 if self.modifier.does == "subtract" else 1


def _on(campaign: Campaign, on: Target) -> Iterator[InForce]:
    if isinstance(on, Ship) and on.mishaps:
        for mishap in open_mishaps(campaign, on):
            yield from (InForce(mishap.name, each) for each in mishap.modifiers)
    id = on.id
    for effect in campaign.effects:
        if effect.on == id:
            for kind in effect.kinds:
                name = kind if kind in CONDITIONS else effect.title
                yield from (InForce(each.label or name, each, effect) for each in MODIFIERS[kind])
            if effect.outcome:
                yield from (InForce(titled(effect.cause), each, effect) for each in effect.outcome.modifiers)
    if isinstance(on, Person) and on.down:
        yield from (InForce(each.label or "unconscious", each) for each in CONDITIONS["unconscious"])
    if creature := campaign.creature(on):
        for name, outcome in creature.standing:
            yield from (InForce(name, each, needs=outcome.needs) for each in outcome.modifiers)


def in_force(campaign: Campaign, on: Target, *selectors: str) -> list[InForce]:
    of_their_own = (on.down or on.group) if isinstance(on, Person) else isinstance(on, Ship) and on.mishaps
    if not (campaign.effects or of_their_own):
        return []
    return [each for each in _on(campaign, on) if any(selector in each.modifier.to for selector in selectors)]


def cause(campaign: Campaign, on: Target, does: str, selector: str) -> str:
    """The name of the first thing that does that, if anything does."""
    if not (campaign.effects or campaign.creature(on)):
        return ""
    for each in _on(campaign, on):
        if each.modifier.does == does and selector in each.modifier.to and not each.needs:
            return each.label
    return ""


def bring_to_bear(asked: Check, modifiers: list[InForce], prefix: str = "") -> None:
    """On a d20 roll."""
    reasons = {"advantage": asked.advantage, "disadvantage": asked.disadvantage, "fail": asked.fails}
    for each in modifiers:
        does, label = each.modifier.does, each.label
        adds = does in ("add", "subtract")
        if adds and each.modifier.dice:
            asked.dice.append(AddedDice(label, each.sign, Dice.read(each.modifier.dice)))
        elif adds and "ac" not in each.modifier.to:
            asked.adds = asked.adds.plus(label, each.amount)
        elif adds and asked.dc:
            asked.dc = asked.dc.plus(label, each.amount)
        elif does == "critical" and label not in asked.critical:
            asked.critical.append(label)
        elif does in reasons and prefix + label not in reasons[does]:
            reasons[does].append(prefix + label)
        if each.needs and each.needs.ally and label not in asked.assumed:
            asked.assumed.append(label)
        if each.effect and each.modifier.once:
            asked.uses_up.append(each.effect)


def use_up(campaign: Campaign, used: Sequence[Effect]) -> None:
    if used:
        campaign.effects = [effect for effect in campaign.effects if effect not in used]
