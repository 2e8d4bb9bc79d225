"""Resistance, immunity and vulnerability, from the System Reference Document 5.2.1."""

from typing import NamedTuple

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


def resistance(campaign: Campaign, person: Person, kind: str) -> Resistance:
    """Of two types at once, as in `piercing and fire`, only what holds for both applies."""
    kinds = set(kind.lower().split(" and "))
    immune = {each for each in kinds if each in person.immune or cause(campaign, person, "forbid", each)}
    resisted = {each for each in kinds if each in person.resistant or cause(campaign, person, "halve", each)}
    halved = bool(cause(campaign, person, "halve", "damage")) or kinds <= resisted | immune
    halved |= kinds == {"fire"} and bool(campaign.effect("under-water", person.id))
    return Resistance(kinds <= immune, halved, kinds <= set(person.vulnerable))


def after_resistance(scene: Scene, person: Person, amount: int, kind: str) -> int:
    """What they take, which is told if it is not the whole."""
    campaign = scene.campaign
    if (how := resistance(campaign, person, kind)).words:
        text = f"{person.name} {how.words} {kind or 'damage'}: {amount} becomes {how.taken(amount)}."
        scene.tell_veiled(person, text, "aside")
    elif partly := listed(
        f"{each.words} {part}" for part in kind.split(" and ") if (each := resistance(campaign, person, part)).words
    ):
        scene.tell_dm(f"{person.name} {partly}: set that part of the damage right.", "warning")
    return how.taken(amount)
