"""Creatures cast from their own lists, and captains choose among them. The figures are the SRD 5.2.1's."""

import pytest

from engine.data.bestiary import creature, creature_keys
from tests.engine.rules.combat.brigs import objects, on_to
from tests.engine.rules.combat.test_players_turn import PARTY, hp


def facing(foes, order="Foe=15"):
    return f"{PARTY}; remove Rusk !; foe {foes}; fight start Wren=20 Kit=18 {order} Cut=2 Petrel=10 Widow=8"


def test_no_creature_has_its_spells_only_by_name():
    bestiary = list(map(creature, creature_keys()))
    assert not [each.name for each in bestiary if any("Spellcasting" in trait for trait in each.traits)]
    assert sum(any(it.spell for it in each.abilities.values()) for each in bestiary) == 65


def test_a_mage_has_two_fireballs_at_level_four(table):
    table(facing("mage name=Foe aboard=Widow"), "next; next")
    for _ in range(2):
        table("cast fireball Petrel.hull")
        assert table.question["dice"] == "9d6"
        table("9")
    objects(table, "cast fireball Petrel.hull", "used up for today")


def test_an_acolytes_three_spells_share_one_use(table):
    table(facing("priest-acolyte name=Foe aboard=Widow"), "next; next; cast healing word")
    objects(table, "cast bless", "used up for today")


def test_a_mage_may_shield_against_an_arrow(table):
    table(facing("mage name=Foe aboard=Widow"), "attack Foe ranged; 19; attack with=shield by=Foe")
    assert (hp(table, "Foe"), table.question) == (81, None)


def test_a_legendary_action_casts_a_spell(table):
    table(facing("lich name=Foe aboard=Petrel"), "next; attack Kit with=frightening-gaze by=Foe")
    assert table.question["dc"] == 20
    table("19")
    assert (table.person("Kit")["conditions"], table.person("Foe")["legendary"]["actions"]) == (["frightened"], 2)


@pytest.mark.parametrize(
    ("foe", "first", "plan"),
    [
        ("mage name=Foe aboard=Petrel", "note a", "cast Cone of Cold on Wren"),
        ("cultist-fanatic name=Foe aboard=Petrel", "note a", "cast Spiritual Weapon on Wren"),
        ("priest name=Foe aboard=Petrel", "note a", "cast Bless on Foe"),
        ("priest name=Foe aboard=Petrel", "damage Foe 19", "cast Healing Word on Foe"),
        ("imp name=Foe aboard=Petrel", "note a", "attack Wren"),
        ("lamia name=Foe aboard=Petrel", "note a", "attack Wren"),
    ],
)
def test_what_a_captain_casts(table, foe, first, plan):
    table(facing(foe), first)
    on_to(table, "Foe")
    assert plan in table.game.now.intent
