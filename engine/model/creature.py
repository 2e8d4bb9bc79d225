"""A kind of creature: the figures of its stat block."""

from collections import Counter
from functools import cached_property

from attrs import Factory, define

from engine.model.ability import CONDITION, DEFENCE, SIZES, Ability, Outcome
from engine.model.crew import ABILITIES, LEAST_MODIFIER, MOST_MODIFIER, SCORES, proficiency_at
from engine.model.fields import bounded, choice, dice, in_file, number, short_text, switch, text
from engine.words import titled

MOVEMENTS = ("walk", "swim", "fly", "climb", "burrow")
CHALLENGES = ("0", "1/8", "1/4", "1/2", *map(str, range(1, 31)))
EXPERIENCE = (
    0, 25, 50, 100, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10_000, 11_500, 13_000, 15_000,
    18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000, 75_000, 90_000, 105_000, 120_000, 135_000, 155_000,
)  # fmt: skip


def proficiency_for(challenge: str) -> int:
    return proficiency_at(int(challenge) if challenge.isdecimal() else 0)


@define(kw_only=True)
class Creature:
    name: str = text("", "name")
    size: str = choice("size", *dict.fromkeys(("medium", *SIZES)))
    type: str = text("", "type")
    challenge: str = choice("challenge rating", *CHALLENGES)
    ac: int = number(10, "Armor Class", high=40, required=True)
    hp: int = number(1, "hit points", low=1, required=True)
    hit_dice: str = dice("", "hit dice")
    initiative: int = number(0, "initiative modifier", -20, 40)
    passive: int = number(10, "passive Perception", high=50)
    stealth: int | None = number(None, "Stealth modifier", -20, 40)  # if it is not its Dexterity's
    darkvision: bool = switch(False, "has darkvision")
    sailor: bool = switch(False, "often met aboard a ship")
    speeds: dict[str, int] = in_file(Factory(dict), bounded(0, 2000), keys=MOVEMENTS)  # feet
    scores: dict[str, int] = in_file(Factory(dict), bounded(SCORES[0], SCORES[-1]), keys=ABILITIES)  # all six
    # Only where it is not the ability's modifier.
    saves: dict[str, int] = in_file(Factory(dict), bounded(LEAST_MODIFIER, MOST_MODIFIER), keys=ABILITIES)
    resistant: list[str] = in_file(Factory(list), DEFENCE, distinct=True)
    immune: list[str] = in_file(Factory(list), DEFENCE, distinct=True)
    vulnerable: list[str] = in_file(Factory(list), DEFENCE, distinct=True)
    immune_conditions: list[str] = in_file(Factory(list), CONDITION, distinct=True)
    spell_dc: int | None = number(None, "spell save DC", 1, 40)
    spell_attack: int | None = number(None, "spell attack bonus", LEAST_MODIFIER, MOST_MODIFIER)
    legendary: int = number(0, "legendary actions in a round", high=10)
    resistances: int = number(0, "Legendary Resistances in a day", high=20)
    abilities: dict[str, Ability] = in_file(Factory(dict))  # by name, such as `lightning-strike`
    multiattack: list[list[str]] = Factory(list)  # for each blow, the abilities that it may be
    traits: list[str] = in_file(Factory(list), short_text("name"), distinct=True)  # all else that it has, by name

    @property
    def xp(self) -> int:
        return EXPERIENCE[CHALLENGES.index(self.challenge)]

    @property
    def actions(self) -> dict[str, Ability]:
        """What it can choose to do."""
        return {name: each for name, each in self.abilities.items() if not each.when}

    @property
    def attacks(self) -> dict[str, Ability]:
        """Those that its action can go on."""
        return {name: each for name, each in self.actions.items() if each.attack is not None and each.takes == "action"}

    @cached_property
    def standing(self) -> list[tuple[str, Outcome]]:
        """What is always so of it, with the trait's name. Every roll asks."""
        traits = ((titled(name), each) for name, each in self.abilities.items() if each.when == "always")
        return [(name, outcome) for name, trait in traits for outcome in trait.then]

    @property
    def blows(self) -> dict[str, int]:
        """Its Multiattack as it is written: `{"claw": 2, "bite or tail": 1}`."""
        return dict(Counter(" or ".join(blow) for blow in self.multiattack))
