"""What one rule leaves over for another: attacks, spells on the dead, wounds, prepared foes and a prize's stores."""

import pytest

from engine.events.facts import Rolled

DECK = "ship add Petrel brig; crew add Kit pc hp=1 ac=1; crew add Wren pc hp=900 ac=1"


def attack_rolls(table):
    history = table.game.history
    facts = (fact for position in range(1, len(history) + 1) for fact in history.entry(position).facts)
    return [fact.title for fact in facts if isinstance(fact, Rolled) and fact.step == "attack"]


def test_a_captain_takes_the_attacks_that_are_left_to_another_target(table):
    table(DECK, "set Kit.max 900; set Kit.hp 1; foe hydra; fight start Hydra=20 Kit=9 Wren=8 Petrel=1")
    told = table("auto")
    bites = attack_rolls(table)
    assert len(bites) == 5
    assert (bites[0], bites[-1]) == ("bite at Kit", "bite at Wren")
    assert told.startswith("Hydra attacks Kit and attacks Wren")
    assert "left" not in told


def test_attacks_of_two_kinds_are_both_left_over(table):
    table(DECK, "set Kit.max 900; set Kit.hp 1; foe xorn aboard=Petrel; fight start Xorn=20 Kit=9 Wren=8 Petrel=1")
    table("set Xorn.multiattack 5; attack Kit; 15; 3; auto")
    assert sorted(attack_rolls(table)[1:]) == ["bite at Wren", *["claw at Wren"] * 3]


def test_the_dm_sets_the_number_of_a_multiattack_and_is_told_the_damage_of_a_turn(table):
    table(DECK, "foe hydra; fight start Wren=20 Hydra=15 Kit=9 Petrel=1; damage Hydra 14")
    assert "Hydra has taken 26 this turn" in table("damage Hydra 12")
    table("set Hydra.multiattack 6; next")
    assert "Hydra has taken 3 this turn" in table("damage Hydra 3")
    assert table.view().foe.actions[0].label == "bite ×6"
    table("attack Wren; roll")
    assert len(attack_rolls(table)) == 6
    table.refuses("set Kit.multiattack 2")


@pytest.mark.parametrize(("spell", "lasts"), [("hold-person Bandit; 1", False), ("hex Bandit", True)])
def test_a_spell_ends_with_its_only_victim_unless_it_can_be_moved(table, spell, lasts):
    table(DECK, "set Wren.spell-dc 15; foe bandit aboard=Petrel; fight start Wren=20 Bandit=15 Kit=9 Petrel=1")
    table(f"cast {spell}")
    assert len(table.view().effects) == 2
    table("damage Bandit 50")
    assert len(table.view().effects) == 2 * lasts


@pytest.mark.parametrize(("hp", "most", "after"), [(32, 45, 39), (38, 45, 45), (0, 45, 0), (32, 35, 32), (32, 30, 30)])
def test_a_higher_maximum_leaves_a_wound_as_deep_as_it_was(table, hp, most, after):
    table(f"ship add Petrel brig; crew add Mara pc hp=38; set Mara.hp {hp}; set Mara.max {most}")
    assert table.person("Mara")["hp"] == after


def test_a_chase_says_why_the_gap_closes_no_further(table):
    table("ship add Petrel brig; ship add Widow brig enemy; chase Widow Petrel 800; =15")
    assert "400 nearer for piloting (15 against 11), but a chase ends at cannon range, 600 ft." in table("=11")


def test_a_ship_brings_on_those_who_were_prepared_with_her_and_no_others(table):
    table(DECK, "ship add Widow brig enemy hidden; foe bandit 2 aboard=Widow hidden; offstage Bandit1 Bandit2 as=Widow")
    table("foe ogre aboard=Widow hidden; chase Widow Petrel 600; fight start")
    assert [who.name for who in table.game.campaign.actors if who.offstage] == ["Ogre"]


def test_a_wreck_that_is_spared_is_not_asked_after_until_the_water_fills_her(table):
    table(DECK, "ship add Widow brig enemy; fight start Kit=20 Petrel=15 Widow=9 Wren=1; set Petrel.holes 1")
    table("damage Petrel 900; no; next")
    assert (table.ship("Petrel")["flooding"], table.question) == (1, None)
    table("set Petrel.flooding 19; next; next; next; next")
    assert table.question["step"] == "sink"


def test_a_prizes_stores_are_still_on_offer_after_the_fight(table):
    table(
        DECK,
        "stock silk 2; ship add Widow brig enemy; stock silk 30 Widow; fight start Kit=20 Petrel=15 Widow=9 Wren=1",
    )
    table("prize Widow; fight end")
    assert [line for _, line in table.view().offers if "plunder" in line] == ["plunder Widow"]


def test_with_no_chart_the_reach_of_a_line_is_left_to_the_dm(table):
    table(DECK, "fight start Kit=20 Petrel=15 Wren=1; overboard Wren; rescue Wren")
    assert "With no chart, you judge whether a line of 50 ft reaches" in table.view().question.notes
