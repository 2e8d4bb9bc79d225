import pytest

from tests.engine.rules.combat.brigs import BRIGS, DUEL, offered, water

SINKING = f"""{BRIGS}; crew add Ash pc; crew add Kit; set Petrel.holes 6
fight start Ash=20 Kit=18 Petrel=16 Widow=10; stand-down"""


def test_standing_down_keeps_only_those_on_the_clock_but_anyone_may_help(table):
    table(SINKING, "patch by=Kit")
    assert table.state["fight"]["order"] == ["Ash", "Petrel"]
    table("next; next; patch by=Kit")
    assert water(table, "Petrel") == (4, 5)


def test_again_repeats_last_rounds_work_until_the_clock_stops(table):
    table(SINKING, "patch; next; patch; bail; next")
    assert (water(table, "Petrel"), offered(table)) == ((4, 2), ["again"])
    table("again")
    assert (water(table, "Petrel"), table.state["fight"]["round"]) == ((2, 2), 3)
    assert "The sinking clock stops." in table("again")
    assert (water(table, "Petrel"), offered(table)) == ((0, 0), ["fight end"])


def test_again_does_not_repeat_what_was_just_done(table):
    table(SINKING, "patch; next; next; patch; again")
    assert water(table, "Petrel") == (4, 9)


def test_again_stops_when_she_fills(table):
    table(SINKING, "set Petrel.flooding 10; next; bail; next; again")
    assert (water(table, "Petrel"), table.question) == ((6, 16), None)
    table("again")
    assert (water(table, "Petrel"), table.question["step"]) == ((6, 20), "sink")


def test_all_hands_have_an_action_each(table):
    table(SINKING, "all-hands; next", *["patch"] * 6)
    assert (water(table, "Petrel"), table.ship("Petrel")["actions_left"]) == ((0, 6), 12)


def test_she_is_saved(table):
    table(SINKING, "next; saved")
    assert (water(table, "Petrel"), offered(table)) == ((0, 6), ["fight end"])


def test_a_prize_is_crewed_by_her_boarders_and_is_no_longer_a_target(table):
    table(BRIGS, "ship add Shrike brig enemy; set Widow.quality -2; crew add Rusk ship=Widow; role Rusk captain")
    table("fire cannon1 Widow; no; board 6 Widow; prize Widow")
    widow = table.ship("Widow")
    assert (widow["enemy"], widow["hands"], widow["actions"], widow["quality"]) == (False, 6, 1, 4)
    assert table.person("Rusk")["roles"] == []
    assert "at Shrike's hull" in table("fire")


@pytest.mark.parametrize(("others", "stops"), [("", True), ("ship add Shrike brig enemy", False)])
def test_a_prize_ends_the_shooting_only_if_no_enemy_is_left(table, others, stops):
    table(BRIGS, others, "fight start; set Petrel.holes 1; prize Widow")
    assert ("stand-down" in offered(table)) == stops


def test_a_prize_takes_a_new_pilot(table):
    table(BRIGS, "prize Widow; crew add Ash ship=Widow; role Ash pilot; rush Widow")
    assert table.question["who"] == "Ash"


def test_what_is_offered_afterwards(table):
    table(
        DUEL,
        "damage Petrel.hands 2; damage Petrel.mast2 40; set Petrel.flooding 4; board 3 Widow; lock Widow; fight end",
    )
    assert offered(table) == [
        "pump Petrel",
        "splint Petrel.mast2",
        "set Petrel.quality 3",
        "cast-off Petrel",
        "prize Widow",
        "remove Widow",
    ]


@pytest.mark.parametrize(("hands", "told"), [("", "no hands to sail her"), ("board 6 Widow", "a crew of 6")])
def test_a_prize_says_who_sails_her(table, hands, told):
    assert told in table(BRIGS, hands, "prize Widow")
