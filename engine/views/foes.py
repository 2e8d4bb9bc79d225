"""A foe's stat block, in the few words that a turn needs. It is for the DM alone."""

from collections import Counter
from typing import NamedTuple

from engine.model.attack import Attack
from engine.model.campaign import Campaign
from engine.model.creature import Creature, SaveAction
from engine.model.crew import ABILITIES, Person
from engine.rules.combat.attacking import routine
from engine.rules.combat.recharge import used_up
from engine.words import with_commas


class ActionView(NamedTuple):
    name: str
    times: int  # in its usual turn, which may be none
    figures: str  # `+3, 1d6+1 slashing`, or `DC 23 Dex, 6d10 lightning, half`
    limits: str  # its reach, range or area, and how often it can be used
    ready: bool

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.times}" if self.times > 1 else self.name


class FoeView(NamedTuple):
    name: str
    kind: str
    ac: int | None
    hp: int | None
    max: int | None
    actions: tuple[ActionView, ...]
    lines: tuple[tuple[str, str], ...]  # the rest, each with its heading, the most needed first


def _damage(action: Attack | SaveAction) -> str:
    pairs = (action.damage, action.damage_type), (action.extra_damage, action.extra_type)
    return " + ".join(f"{dice} {kind}".strip() for dice, kind in pairs if dice)


def _figures(action: Attack | SaveAction) -> str:
    if isinstance(action, Attack):
        return f"{action.attack:+}, {_damage(action)}"
    save = f"DC {action.dc} {action.ability.title()}"
    return with_commas(save, _damage(action), "half" if action.half else "", *action.conditions)


def _limits(action: Attack | SaveAction) -> str:
    recharge = f"recharge {action.recharge}{'–6' if action.recharge < 6 else ''}" if action.recharge else ""
    if isinstance(action, Attack):
        reach = f"reach {action.reach} ft" if action.reach > 5 else ""
        return with_commas(reach, f"{action.range}/{action.long_range} ft" if action.ranged else "", recharge)
    area, daily = action.area or (f"{action.range} ft" if action.range else ""), action.per_day
    return with_commas(area, recharge, f"{daily} a day" if daily else "", action.takes.removeprefix("action"))


def _lines(foe: Person, creature: Creature) -> tuple[tuple[str, str], ...]:
    saves = ((ability, foe.modifier(f"{ability}-save")) for ability in ABILITIES)
    lines = {
        "resists": foe.resistant,
        "immune": foe.immune + creature.immune_conditions,
        "vulnerable": foe.vulnerable,
        "traits": creature.traits,
        "speed": [f"{way} {feet}".removeprefix("walk ") for way, feet in creature.speeds.items()],
        "saves": [f"{ability.title()} {bonus:+}" for ability, bonus in saves if bonus is not None],
        "scores": [f"{ability.title()} {score}" for ability, score in foe.scores.items()],
    }
    return tuple((heading, ", ".join(words)) for heading, words in lines.items() if words)


def foe_view(campaign: Campaign, foe: Person | None) -> FoeView | None:
    if not (foe and (creature := campaign.creature(foe))):
        return None
    usual = Counter(routine(campaign, foe, foe))
    actions = (
        ActionView(name, usual[name], _figures(action), _limits(action), not used_up(foe, name, action))
        for name, action in creature.actions.items()
    )
    return FoeView(foe.name, creature.name, foe.ac, foe.hp, foe.max, tuple(actions), _lines(foe, creature))


def foes_on_stage(campaign: Campaign) -> tuple[FoeView, ...]:
    """One of each group: the first who is standing."""
    standing = [each for each in campaign.people.values() if each.group and not each.down and campaign.on_stage(each)]
    firsts = {each.group: each for each in reversed(standing)}
    return tuple(view for each in reversed(firsts.values()) if (view := foe_view(campaign, each)))
