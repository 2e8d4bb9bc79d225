"""Resistance, immunity and vulnerability, from the System Reference Document 5.2.1."""

from typing import NamedTuple

from engine.model.ability import NONMAGICAL
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.rules.core.modifiers import cause
from engine.rules.core.scene import Scene
from engine.words import listed


class Resistance(NamedTuple):
    """How someone takes a type of damage."""

    immune: bool = False
    halved: bool = False
    doubled: bool = False

    def taken(self, amount: int) -> int:
        return 0 if self.immune else (amount // 2 if self.halved else amount) * (2 if self.doubled else 1)

    @property
    def words(self) -> str:
        if self.immune:
            return "is immune to"
        return listed(words for words, holds in (("resists", self.halved), ("is vulnerable to", self.doubled)) if holds)


def resistance(campaign: Campaign, person: Person, kind: str, mundane: bool = False) -> Resistance:
    """Of two types at once, as in `piercing and fire`, only what holds for both applies.

    It is `mundane` if it comes from an attack that is not magic.
    """
    kinds = set(kind.lower().split(" and "))

    def among(own: list[str]) -> set[str]:
        return {each for each in kinds if each in own or (mundane and NONMAGICAL.get(each) in own)}

    immune = among(person.immune) | {each for each in kinds if cause(campaign, person, "forbid", each)}
    resisted = among(person.resistant) | {each for each in kinds if cause(campaign, person, "halve", each)}
    halved = bool(cause(campaign, person, "halve", "damage")) or kinds <= resisted | immune
    halved |= kinds == {"fire"} and bool(campaign.effect("under-water", person.id))
    return Resistance(kinds <= immune, halved, kinds <= among(person.vulnerable))


def after_resistance(scene: Scene, person: Person, amount: int, kind: str, mundane: bool) -> int:
    """What they take, which is told if it is not the whole."""
    campaign = scene.campaign
    if (how := resistance(campaign, person, kind, mundane)).words:
        only = "" if how == resistance(campaign, person, kind) else "nonmagical "
        text = f"{person.name} {how.words} {only}{kind or 'damage'}: {amount} becomes {how.taken(amount)}."
        scene.tell_veiled(person, text, "aside")
    elif partly := listed(
        f"{each.words} {part}"
        for part in kind.split(" and ")
        if (each := resistance(campaign, person, part, mundane)).words
    ):
        scene.tell_dm(f"{person.name} {partly}: set that part of the damage right.", "warning")
    return how.taken(amount)
