"""A foe's stat block, in the few words that a turn needs. It is for the DM alone."""

from collections import Counter
from typing import NamedTuple

from engine.model.ability import Ability
from engine.model.campaign import Campaign
from engine.model.creature import Creature
from engine.model.crew import ABILITIES, Person
from engine.rules.combat.attacking import routine
from engine.rules.combat.limits import cannot_pay, legendary_left, resistances_left, used_up
from engine.rules.core.needs import holds_of
from engine.views.abilities import figures, limits, riders
from engine.words import titled


class ActionView(NamedTuple):
    name: str
    times: int  # in its usual turn, which may be none
    figures: str  # `+3, 1d6+1 slashing`, or `DC 23 Dex, 6d10 lightning, half`
    limits: str  # its reach, range or area, and how often it can be used
    hindrance: str  # why it cannot be used now, if it cannot
    legendary: bool
    riders: str = ""  # all else that comes of it
    note: str = ""  # what the program does not play

    @property
    def does(self) -> str:
        return "; ".join(filter(None, (self.figures, self.riders)))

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
    unplayed: str  # all else that it has, by name
    lines: tuple[tuple[str, str], ...]  # the rest, each with its heading, the most needed first


def _lines(foe: Person, creature: Creature) -> tuple[tuple[str, str], ...]:
    saves = ((ability, foe.modifier(f"{ability}-save")) for ability in ABILITIES)
    others = {name: each for name, each in creature.abilities.items() if each.spell and not each.played}
    lines = {
        "resists": foe.resistant,
        "immune": foe.immune + creature.immune_conditions,
        "vulnerable": foe.vulnerable,
        "also casts": [titled(name) for name, each in others.items() if not used_up(foe, name, each)],
        "speed": [f"{way} {feet}".removeprefix("walk ") for way, feet in creature.speeds.items()],
        "CR": [f"{creature.challenge} ({creature.xp:,} XP)"] if creature.xp else [],
        "saves": [f"{ability.title()} {bonus:+}" for ability, bonus in saves if bonus is not None],
        "scores": [f"{ability.title()} {score}" for ability, score in foe.scores.items()],
    }
    return tuple((heading, ", ".join(words)) for heading, words in lines.items() if words)


def _hindrance(campaign: Campaign, foe: Person, name: str, ability: Ability) -> str:
    if used_up(foe, name, ability):
        return "not recharged" if ability.recharge else "used up"
    if ability.needs and ability.needs.held and not holds_of(campaign, foe):
        return "holds nobody"
    return "cannot now" if ability.takes != "nothing" and cannot_pay(campaign, foe, ability) else ""


def foe_view(campaign: Campaign, foe: Person | None) -> FoeView | None:
    if not (foe and (creature := campaign.creature(foe))):
        return None
    usual = Counter(routine(campaign, foe, foe))
    abilities = {
        name: ActionView(
            name=name,
            times=usual[name],
            figures=figures(each),
            limits=limits(each),
            hindrance=_hindrance(campaign, foe, name, each),
            legendary=each.takes == "legendary",
            riders=riders(each),
            note=each.note,
        )
        for name, each in creature.abilities.items()
        if each.played or not each.spell
    }
    actions = tuple(abilities.pop(name) for name in creature.actions if name in abilities)
    lines = _lines(foe, creature)
    legendary = (
        f"{legendary_left(campaign, foe)}/{creature.legendary}" if creature.legendary else "",
        f"{resistances_left(campaign, foe)}/{creature.resistances}" if creature.resistances else "",
    )
    traits, unplayed = tuple(abilities.values()), ", ".join(creature.traits)
    return FoeView(foe.name, creature.name, foe.ac, foe.hp, foe.max, legendary, actions, traits, unplayed, lines)


def foes_on_stage(campaign: Campaign) -> tuple[FoeView, ...]:
    """One of each group: the first who is standing."""
    standing = [each for each in campaign.people.values() if each.group and not each.down and campaign.on_stage(each)]
    firsts = {each.group: each for each in reversed(standing)}
    return tuple(view for each in reversed(firsts.values()) if (view := foe_view(campaign, each)))
