"""The pages that settle a whole scene. Each shows its result first, and is one undo."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import typed

PARTY = "ship add Petrel brig; set Petrel.hands 10; crew add Wren pc hp=20; purse 100"
FIGHT = f"{PARTY}; ship add Widow brig enemy; stock silk 12 Widow; fight start Wren=20 Petrel=15 Widow=10"


def result(keys):
    return " ".join(keys.desk.display().prompt.overlay.result)


def test_they_surrender_in_four_keys_and_one_undo(keys):
    press(keys, typed(FIGHT))
    before = keys.state
    press(keys, "g\n1")
    assert "Widow is taken as a prize" in result(keys)
    assert keys.state == before
    press(keys, "\n")
    ships = keys.state["ships"]
    assert (keys.state["fight"], ships["Widow"]["enemy"], ships["Petrel"]["stores"]) == (None, False, {"silk": 12})
    press(keys, "u")
    assert keys.state == before


def test_the_dying_the_leaks_and_the_swimmers_are_seen_to(keys):
    troubles = "damage Wren 20; set Petrel.holes 2; set Petrel.flooding 3; ignite Petrel.sails; overboard 2 from=Petrel"
    press(keys, typed(f"{FIGHT}; {troubles}") + "g\n\n")
    petrel = keys.state["ships"]["Petrel"]
    assert (keys.state["fight"], petrel["holes"], petrel["flooding"], petrel["fires"]) == (None, 0, 0, 0)
    assert petrel["hands"] == 10
    assert not any(person.dying for person in keys.desk.campaign.people.values())


def test_a_leak_can_be_left_to_the_sinking_clock(keys):
    press(keys, typed(f"{FIGHT}; set Petrel.holes 2") + "g\n‹Petrel's holes›\n")
    assert keys.desk.view.fight.over


def test_two_weeks_of_food_and_water_in_five_keys(keys):
    press(keys, typed(PARTY) + "$b14\n")
    assert "In all, 78 gp 5 sp 4 cp goes out" in result(keys)  # 11 mouths, at 5 sp and 1 cp a day
    press(keys, "\n")
    assert keys.state["ships"]["Petrel"]["stores"] == {"food": 154, "water": 154}


def test_going_back_loses_nothing_and_an_objection_can_be_overruled(keys):
    press(keys, typed(PARTY) + "$b30\ns\b")
    assert choices(keys)["days of food and water"].detail == "30"
    assert "in debt" in result(keys)
    press(keys, "!")
    assert keys.state["purse_gp"] < 0


SWALLOWED = (
    f"{PARTY}; set Wren.max 300; set Wren.ac 10; foe kraken; fight start Kraken=20 Wren=15 Petrel=10; "
    "attack Wren times=1; yes; 10; attack Wren with=swallow; 10; 2"
)


@pytest.mark.parametrize(("keys_pressed", "offstage"), [("", False), ("‹Wren, swallowed›", True)])
def test_someone_swallowed_gets_out_or_is_carried_off(keys, keys_pressed, offstage):
    press(keys, typed(SWALLOWED) + "g\n")
    assert choices(keys)["Wren, swallowed"].detail == "gets out"
    press(keys, keys_pressed + "\n")
    assert keys.state["fight"] is None
    assert [each.offstage for each in keys.desk.campaign.people.values()] == [offstage, True]
    assert keys.state["effects"] == []


@pytest.mark.parametrize(("sailed", "minutes"), [("", 0), ("; place Wren 300 s", 60)])
def test_a_swimmer_within_a_line_is_hauled_in_at_no_cost(keys, sailed, minutes):
    press(keys, typed(f"{FIGHT}; engage 600 n; overboard Wren{sailed}") + "g\n\n")
    assert (keys.state["fight"], keys.state["people"]["Wren"]["aboard"]) == (None, "Petrel")
    assert (keys.state["minutes"], keys.state["question"]) == (minutes, None)
