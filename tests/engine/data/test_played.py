"""How much of the bestiary the program plays. Expected figures are those printed in SRD 5.2.1."""

from collections import Counter

import pytest

from engine.data.bestiary import creature, creature_keys
from engine.model.ability import Ability, Needs, Outcome
from engine.model.creature import Creature
from engine.model.modifier import Modifier

COASTAL = ("Harpy", "Roc", "Griffon", "Hippogriff", "Pteranodon", "Wyvern", "Djinni", "Air Elemental")
# A stat block has these as part of its only attack, so they are not counted again.
PARTS_OF_AN_ATTACK = ("wounded-prey", "held-prey", "first-round")


@pytest.fixture
def bestiary() -> list[Creature]:
    return [creature(key) for key in creature_keys()]


def of_sea_and_coast(it: Creature) -> bool:
    return it.sailor or "swim" in it.speeds or it.name in COASTAL


def how_played(ability: Ability) -> str:
    return "whole" if not ability.note else "in part" if ability.played else "note only"


def tally(creatures: list[Creature]) -> Counter[str]:
    return Counter(
        how_played(ability)
        for it in creatures
        for name, ability in it.abilities.items()
        if name not in PARTS_OF_AN_ATTACK and not ability.spell  # spells have their own count
    )


@pytest.mark.parametrize(
    ("chosen", "whole", "at_least_in_part"),
    [(of_sea_and_coast, 0.90, 0.97), (lambda it: True, 0.85, 0.94)],
    ids=["sea", "all"],
)
def test_the_share_of_abilities_that_is_played(bestiary, chosen, whole, at_least_in_part):
    counts = tally(list(filter(chosen, bestiary)))
    assert counts["whole"] / counts.total() >= whole, counts
    assert 1 - counts["note only"] / counts.total() >= at_least_in_part, counts


def test_no_ability_is_silent_and_every_note_is_short(bestiary):
    for it in bestiary:
        for name, ability in it.abilities.items():
            assert ability.played or ability.note or ability.spell, (it.name, name)
            assert len(ability.note) < 105, (it.name, name)


def test_attacks_come_first(bestiary):
    for it in bestiary:
        weapons = [name for name, each in it.attacks.items() if not each.spell]
        assert list(it.abilities)[: len(weapons)] == weapons, it.name


def test_legendary_actions_come_with_a_number_of_uses(bestiary):
    for it in bestiary:
        assert bool(it.legendary) == any(each.takes == "legendary" for each in it.abilities.values()), it.name


def test_every_grapple_can_be_escaped(bestiary):
    outcomes = [outcome for it in bestiary for ability in it.abilities.values() for outcome in ability.then]
    assert all(outcome.escape for outcome in outcomes if "grappled" in outcome.conditions)


def blow(dice: str, kind: str, **more) -> Outcome:
    return Outcome(damage=dice, damage_type=kind, **more)


def advantage(to: str, needs: Needs | None = None) -> Outcome:
    return Outcome(modifiers=[Modifier("advantage", (to,))], needs=needs)


HELD = ["grappled", "restrained"]
KNOWN = {
    "kraken tentacle": {
        "attack": 17,
        "reach": 30,
        "holds": 10,
        "then": [blow("4d6+10", "bludgeoning"), Outcome(conditions=HELD, escape=20)],
    },
    "kraken swallow": {
        "dc": 25,
        "needs": Needs(held=True),
        "holds": 4,
        "then": [
            blow("3d8+10", "piercing"),
            blow(
                "7d6",
                "acid",
                needs=Needs(size="large"),
                conditions=["restrained"],
                each_turn="target-start",
                swallow=True,
                disgorge=50,
                disgorge_dc=25,
            ),
        ],
    },
    "kraken storm-bolt": {"takes": "legendary", "uses": ["lightning-strike"], "per_round": 0},
    "kraken toxic-ink": {"takes": "legendary", "dc": 23, "per_round": 1},
    "giant-octopus tentacles": {
        "holds": 1,
        "then": [blow("2d6+3", "bludgeoning"), Outcome(needs=Needs(size="medium"), conditions=HELD, escape=13)],
    },
    "merrow harpoon": {"then": [blow("2d6+4", "piercing"), Outcome(needs=Needs(size="large"), push=-15)]},
    "sea-hag death-glare": {
        "dc": 11,
        "recharge": 5,
        "needs": Needs(has=["frightened"]),
        "then": [blow("3d8", "psychic"), Outcome(needs=Needs(hp=20), instead=True, drop=True)],
    },
    "harpy luring-song": {
        "dc": 11,
        "range": 300,
        "magic": True,
        "immunity": True,
        "then": [Outcome(conditions=["charmed", "incapacitated"], repeat=True, concentration=True)],
    },
    "adult-bronze-dragon thunderclap": {
        "dc": 17,
        "then": [blow("3d6", "thunder"), Outcome(conditions=["deafened"], until="target-end")],
    },
    "pirate enthralling-panache": {"dc": 12, "then": [Outcome(conditions=["charmed"], until="source-start")]},
    "bandit-captain parry": {
        "takes": "reaction",
        "when": "hit",
        "then": [Outcome(on="self", modifiers=[Modifier("add", ("ac",), 2, once=True)])],
    },
    "sahuagin-warrior blood-frenzy": {"when": "always", "then": [advantage("attack", Needs(hurt=True))]},
    "reef-shark pack-tactics": {"when": "always", "then": [advantage("attack", Needs(ally=True))]},
    "djinni magic-resistance": {"when": "always", "then": [advantage("magic")]},
    "swarm-of-piranhas bites": {
        "then": [blow("2d4+3", "piercing"), blow("1d4+3", "piercing", needs=Needs(bloodied=True), instead=True)]
    },
    "troll regeneration": {
        "when": "turn-start",
        "stopped_by": ["acid", "fire"],
        "then": [Outcome(on="self", heal="15")],
    },
    "gorgon petrifying-breath": {
        "dc": 15,
        "then": [Outcome(conditions=["restrained"], repeat=True, worsens=["petrified"])],
    },
    "magmin death-burst": {"when": "death", "dc": 11, "range": 10, "half": True, "then": [blow("2d6", "fire")]},
}


@pytest.mark.parametrize("known", KNOWN)
def test_a_well_known_ability(known):
    key, name = known.split()
    ability = creature(key).abilities[name]
    assert {field: getattr(ability, field) for field in KNOWN[known]} == KNOWN[known]


@pytest.mark.parametrize(
    ("key", "figures"), [("kraken", (3, 4)), ("aboleth", (3, 3)), ("tarrasque", (3, 6)), ("balor", (0, 3))]
)
def test_legendary_figures_are_those_outside_a_lair(key, figures):
    assert (creature(key).legendary, creature(key).resistances) == figures
