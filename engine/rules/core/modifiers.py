"""The one way to ask what effects, conditions and mishaps do to a roll or a figure."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.model.campaign import Campaign, Target
from engine.model.crew import Person
from engine.model.effect import Does, Effect
from engine.model.modifier import CONDITIONS, MODIFIERS, Modifier
from engine.model.ship import Ship
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.questions import Check


class InForce(NamedTuple):
    label: str
    modifier: Modifier
    effect: Effect | None = None  # none for a mishap, or for being at 0 hit points

    @property
    def amount(self) -> int:
        own = self.effect.amount if self.effect else 0
        return own if self.modifier.amount is None else self.modifier.amount


def _sources(campaign: Campaign, on: Target) -> Iterator[tuple[str, Sequence[Modifier], Effect | None]]:
    if isinstance(on, Ship) and on.mishaps:
        yield from ((mishap.name, mishap.modifiers, None) for mishap in open_mishaps(campaign, on))
    for effect in campaign.effects:
        if effect.on == on.id:
            yield effect.kind if effect.kind in CONDITIONS else effect.title, MODIFIERS[effect.kind], effect
    if isinstance(on, Person) and on.down:
        yield "unconscious", CONDITIONS["unconscious"], None


def in_force(campaign: Campaign, on: Target, *selectors: str) -> list[InForce]:
    return [
        InForce(modifier.label or name, modifier, effect)
        for name, modifiers, effect in _sources(campaign, on)
        for modifier in modifiers
        if any(selector in modifier.to for selector in selectors)
    ]


def cause(campaign: Campaign, on: Target, does: Does, selector: str) -> str:
    """The name of the first thing that does that, if anything does."""
    if not campaign.effects:
        return ""
    return next((each.label for each in in_force(campaign, on, selector) if each.modifier.does == does), "")


def bring_to_bear(asked: Check, modifiers: list[InForce], prefix: str = "") -> None:
    """On a d20 roll. What adds, adds to the figure that it is rolled against."""
    reasons = {"advantage": asked.advantage, "disadvantage": asked.disadvantage, "fail": asked.fails}
    for each in modifiers:
        does, label = each.modifier.does, each.label
        if does == "add" and asked.dc:
            asked.dc = asked.dc.plus(label, each.amount)
        elif does == "critical" and label not in asked.critical:
            asked.critical.append(label)
        elif does in reasons and prefix + label not in reasons[does]:
            reasons[does].append(prefix + label)
        if each.effect and each.modifier.once:
            asked.uses_up.append(each.effect)


def use_up(campaign: Campaign, used: Sequence[Effect]) -> None:
    if used:
        campaign.effects = [effect for effect in campaign.effects if effect not in used]
