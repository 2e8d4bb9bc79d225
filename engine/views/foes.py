"""A foe's stat block, in the few words that a turn needs. It is for the DM alone."""

from collections import Counter
from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import ABILITIES, Person
from engine.rules.combat.attacking import routine
from engine.rules.combat.limits import legendary_left, resistances_left, used_up
from engine.views.abilities import figures, limits, riders


class ActionView(NamedTuple):
    name: str
    times: int  # in its usual turn, which may be none
    figures: str  # `+3, 1d6+1 slashing`, or `DC 23 Dex, 6d10 lightning, half`
    limits: str  # its reach, range or area, and how often it can be used
    ready: bool
    riders: str = ""  # all else that comes of it
    note: str = ""  # what the program does not play

    @property
    def label(self) -> str:
        return f"{self.name} ×{self.times}" if self.times > 1 else self.name


class FoeView(NamedTuple):
    name: str
    kind: str
    ac: int | None
    hp: int | None
    max: int | None
    legendary: tuple[str, str]  # its actions and its resistances, each as `2/3`, if it has any
    actions: tuple[ActionView, ...]
    traits: tuple[ActionView, ...]  # what is always so, or waits for a trigger
    lines: tuple[tuple[str, str], ...]  # the rest, each with its heading, the most needed first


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
    abilities = {
        name: ActionView(
            name, usual[name], figures(each), limits(each), not used_up(foe, name, each), riders(each), each.note
        )
        for name, each in creature.abilities.items()
    }
    actions = tuple(abilities.pop(name) for name in creature.actions)
    lines = _lines(foe, creature)
    legendary = (
        f"{legendary_left(campaign, foe)}/{creature.legendary}" if creature.legendary else "",
        f"{resistances_left(campaign, foe)}/{creature.resistances}" if creature.resistances else "",
    )
    traits = tuple(abilities.values())
    return FoeView(foe.name, creature.name, foe.ac, foe.hp, foe.max, legendary, actions, traits, lines)


def foes_on_stage(campaign: Campaign) -> tuple[FoeView, ...]:
    """One of each group: the first who is standing."""
    standing = [each for each in campaign.people.values() if each.group and not each.down and campaign.on_stage(each)]
    firsts = {each.group: each for each in reversed(standing)}
    return tuple(view for each in reversed(firsts.values()) if (view := foe_view(campaign, each)))
