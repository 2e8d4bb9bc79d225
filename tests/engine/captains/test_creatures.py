"""Creatures, and fights on deck. The foes go first, and Petrel lies at anchor."""

import pytest

from engine.captains import intent
from engine.captains.sides import opponents
from engine.rules.chart.reach import feet_between
from tests.duels import Sea, captain, fleets

CREW = "ship add Petrel brig; crew add Kit pc hp=300 ac=15; crew add Bo pc hp=300 ac=13; anchor drop Petrel"


def met(foes, start="fight start", more=""):
    return Sea(1, f"{CREW}; foe {foes}; {start} Petrel=-20 Kit=-21 Bo=-22; {more}")


def their_turns(sea):
    """The lines of this round's, without the rolls and the `next`s."""
    start = len(sea.commands)
    while sea.turn.enemy:
        captain(sea)
        sea.settle()
    return [command.line for command in sea.commands[start:] if command.verb not in ("answer", "next")]


def test_a_group_closes_as_one_and_dashes_once():
    sea = met("sahuagin-warrior 3 name=Reaver", "engage 300 e")
    before = feet_between(sea.campaign, sea.named("Reaver3"), sea.named("Petrel"))
    assert intent(sea.campaign) == "Reaver1: lead 2 more toward Petrel"
    assert len(their_turns(sea)) == 2
    assert feet_between(sea.campaign, sea.named("Reaver3"), sea.named("Petrel")) == before - 2 * 40


def test_those_who_can_walk_climb_aboard_take_one_named_person_each_and_fall_on_the_hands():
    lines = their_turns(met("sahuagin-warrior 5 name=Reaver", "engage 50 e"))
    assert [line.split()[0] for line in lines[:2]] == ["move", "board"]
    assert lines[2:] == ["attack Kit", "attack Bo", "melee Petrel"]


@pytest.mark.parametrize("kind", ["reef-shark", "kraken"])
def test_a_fish_or_a_giant_goes_for_the_hull(kind):
    assert their_turns(met(kind))[0] == "attack Petrel.hull"


def test_a_monster_that_cannot_hurt_her_hull_goes_for_those_on_deck():
    sea = Sea(1, f"{CREW}; monster Grabber hp=30 attack=+4 damage=1d8; fight start Grabber=20 Petrel=3 Kit=2 Bo=1")
    assert their_turns(sea) == ["attack Kit"]


def test_it_swims_round_a_rock():
    sea = met("reef-shark", "engage 400 e", "mark Teeth rock 200 e radius=80")
    for _ in range(10):
        lines = their_turns(sea)
        sea("next; next; next")
    assert lines == ["attack Petrel.hull"]


def test_a_breath_is_used_while_it_has_it_and_the_players_roll_their_own_saves(table):
    table(CREW, "foe young-blue-dragon; fight start Petrel=-20 Kit=-21 Bo=-22")
    assert "uses Lightning Breath on Kit, Bo, Petrel's sails and Petrel's hands" in table("auto")
    assert (table.question["step"], table.person("Kit")["hp"]) == ("save", 300)


def test_a_deck_has_one_melee_a_round_whoever_calls_it():
    raid = "ship add Widow brig enemy; set Widow.tactic raider; fight start Widow=20 Petrel=10; lock Widow Petrel"
    sea = Sea(1, f"ship add Petrel brig; {raid}")
    sea.fight(rounds=2)
    deeds = [command.line for command in sea.commands if command.verb in ("board", "melee")]
    assert deeds == ["board 14 Petrel from=Widow", "melee Petrel", "melee Petrel"]


def test_it_stops_when_a_side_breaks(table):
    table(
        "ship add Petrel brig; foe bandit 3 aboard=Petrel; damage Bandit2,Bandit3 99; fight start Bandit1=20 Petrel=1"
    )
    table("set Bandit1.max 12; set Bandit1.temp-hp 900")
    assert "The boarders break." in table("auto")
    assert table.state["fight"]["turn"] == "Bandit1"
    assert "The boarders surrender" in dict(table.view().offers)
    table("auto")
    assert table.state["fight"]["turn"] == "Petrel"


@pytest.mark.parametrize("seed", range(8))
def test_foes_of_any_kind_break_no_rule(seed):
    sea = fleets(seed, rocks=4, foes=3)
    sea.fight(rounds=10)
    assert sea.decided or sea.campaign.fight.round == 11


@pytest.mark.parametrize("feet", [15, 300])
def test_one_who_is_restrained_neither_closes_nor_boards(feet):
    sea = met("sahuagin-warrior 2 name=Reaver", f"engage {feet + 100} e", f"place Reaver {feet} e")
    sea("effect Reaver1 restrained")
    before = sea.campaign.chart.at[sea.named("Reaver1").id]
    their_turns(sea)
    assert sea.campaign.chart.at[sea.named("Reaver1").id] == before
    assert sea.campaign.chart.at.get(sea.named("Reaver2").id) != before


def test_the_rest_of_a_multiattack_is_taken_once_on_whomever(table):
    table("ship add Petrel brig; crew add Kit hp=900 ac=40; crew add Pip hp=900 ac=40; foe marilith aboard=Petrel")
    table("fight start Marilith=20 Kit=3 Pip=2 Petrel=1; attack Pip")
    while table.question:
        table("roll")
    assert any("constrict" in offer.line for offer in table.game.campaign.offers)
    table("attack Kit with=constrict")
    assert not any("constrict" in offer.line for offer in table.game.campaign.offers)


def test_a_captain_does_not_fire_at_someone_who_is_swallowed():
    sea = Sea(1, "ship add Petrel brig; foe kraken; foe merrow; fight start Kraken=20 Petrel=10 Merrow=1")
    sea("attack Merrow with=tentacle; yes; 1; attack Merrow with=swallow !; 1; no")
    assert [who.name for who in opponents(sea.campaign, sea.named("Petrel"))] == ["Kraken"]


def test_a_ship_off_stage_is_not_locked_by_default_nor_boarded_if_she_is():
    sea = Sea(1, "ship add Petrel brig; ship add Widow brig enemy; set Widow.tactic raider; foe merrow")
    sea("set Merrow.enemy no; fight start Merrow=20 Widow=10 Petrel=1; offstage Petrel")
    assert not sea.allows("lock Widow")
    sea("lock Petrel Widow !; next")
    assert "board" not in intent(sea.campaign)
