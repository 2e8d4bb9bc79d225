"""Foes with places of their own. A brig's beam is 20 ft, and a foe takes up 10."""

import pytest

from engine.errors import AgainstRules, NotUnderstood


def out_east(kind, feet, count=1):
    return f"ship add Petrel brig; foe {kind} {count} name=Foe; fight start Foe=20 Petrel=10; place Foe {feet} e"


def at(table, name):
    return table.state["chart"]["at"][name]


@pytest.mark.parametrize(("kind", "speed"), [("kraken", 120), ("sahuagin-warrior", 40), ("harpy", 40), ("bandit", 15)])
def test_it_closes_at_its_speed(table, kind, speed):
    table(out_east(kind, 300), "move")
    assert (at(table, "Foe")["x"], at(table, "Foe")["y"], at(table, "Petrel")["y"]) == (300 - speed, 0, 0)


def test_it_stops_at_the_hull_and_keeps_the_rest_of_its_move(table):
    table(out_east("kraken", 100), "move")
    assert at(table, "Foe")["x"] == 15
    with pytest.raises(NotUnderstood, match="no closer"):
        table("move")
    table("move heading=e")
    assert at(table, "Foe")["x"] == 15 + 35


def test_past_its_speed_it_dashes_once_and_a_new_round_renews_it(table):
    table(out_east("sahuagin-warrior", 300))
    assert "with a Dash" in table("move 70")
    with pytest.raises(AgainstRules, match="has 10 ft left"):
        table("move 11")
    table("next; next; move 40 heading=e")
    assert at(table, "Foe")["x"] == 270


def test_reach_is_an_objection(table):
    table(out_east("kraken", 46))
    with pytest.raises(AgainstRules, match="31 ft from Foe, whose tentacle reaches 30 ft"):
        table("attack Petrel")
    table("attack Petrel !; no; no; move 1; attack Petrel; yes; =20; no")
    assert table.hp("Petrel") == 260


def test_it_takes_the_attack_that_reaches(table):
    table(out_east("merrow", 55), "attack Petrel.hands")
    assert (table.question["title"], table.question["mode"]) == ("harpoon at Petrel's hands", "disadvantage")


def test_a_flier_climbs_to_a_skyship_and_a_swimmer_cannot(table):
    table("ship add Gannet skyship; foe harpy; foe merrow; onstage Harpy Merrow; place Harpy 15 e; place Merrow 90 e")
    table("move Harpy; move Merrow")
    assert (at(table, "Harpy")["altitude"], at(table, "Merrow")["altitude"]) == (40, 0)


def test_land_is_in_a_swimmers_way(table):
    table(out_east("kraken", 300), "mark Tooth rock 220 e radius=20")
    with pytest.raises(AgainstRules, match="Tooth is in Foe's way"):
        table("move")


def test_those_who_lie_together_move_together_and_are_drawn_as_one(table):
    table(out_east("sahuagin-warrior", 100, 4), "place Foe4 100 w; damage Foe3 22; move")
    assert [at(table, f"Foe{number}")["x"] for number in (1, 2, 3, 4)] == [60, 60, 100, -100]
    assert [each.name for each in table.view().chart.vessels] == ["Petrel", "Foe ×2", "Foe3", "Foe4"]
    assert table.state["chart"]["range"]["Foe2"] == {"Foe1": 0, "Petrel": 60, "Foe4": 160}


def test_a_group_comes_over_the_rail_from_near_enough_and_goes_back(table):
    table(out_east("sahuagin-warrior", 80, 3))
    with pytest.raises(AgainstRules, match="Move closer"):
        table("board Foe Petrel")
    assert "Foe1 to Foe3 board Petrel." in table("move; board Foe Petrel")
    assert list(table.state["chart"]["at"]) == ["Petrel"]
    with pytest.raises(NotUnderstood, match="aboard Petrel"):
        table("move")
    table("place Foe2 30 w")
    assert (table.person("Foe2")["aboard"], at(table, "Foe2")["x"]) == (None, -30)


def test_engaging_gives_a_group_one_place(table):
    table("ship add Petrel brig; foe reef-shark 3; engage 100 n")
    assert {at(table, f"Shark{number}")["y"] for number in (1, 2, 3)} == {100}


@pytest.mark.parametrize("condition", ["grappled", "restrained", "paralyzed", "stunned"])
def test_one_who_is_held_stays_behind_and_cannot_move(table, condition):
    table(out_east("sahuagin-warrior", 300, 2), f"effect Foe2 {condition}", "move; next")
    assert (at(table, "Foe1")["x"], at(table, "Foe2")["x"]) == (260, 300)
    with pytest.raises(AgainstRules, match=f"Foe2 is {condition}"):
        table("move")
    table("move !")
    assert at(table, "Foe2")["x"] == 260


@pytest.mark.parametrize(("feet", "mode", "dice"), [(20, "advantage", "4d6+3"), (25, "flat", "2d6+3")])
def test_a_long_reach_is_within_5_ft_only_if_it_is_that_near(table, feet, mode, dice):
    table(out_east("giant-octopus", feet), "crew add Kit hp=50 ac=10; effect Kit unconscious; attack Kit by=Foe")
    assert table.question["mode"] == mode
    table("15")
    assert table.question["dice"] == dice
