"""What a typed number means, and which rolls a ruling or a correction reaches."""

import pytest

from engine.errors import NotUnderstood
from tests.table import loaded_dice

BRIGS = "ship add Petrel brig; ship add Widow brig enemy; fight start Petrel=16 Widow=10"
SAVES = "ship add Petrel brig; crew add Kit; role Kit lookout both; voyage 3; leg start; leg end"


@pytest.mark.parametrize(("typed", "feet"), [("3", 15), ("15", 15), ("5", 25), ("=5", 5), ("30", 30), ("17", 17)])
def test_a_number_that_only_the_total_can_be_is_the_total(table, typed, feet):
    table(BRIGS, "full-speed")
    assert "1 to 6; in all 5 to 30" in table.view().question.about
    assert ("cannot show" in table(typed)) == (typed == "17")
    assert table.ship("Petrel")["speed"] == 60 + feet


@pytest.mark.parametrize(("typed", "days"), [("3", 13), ("10", 20), ("13", 13), ("20", 20)])
def test_a_lost_voyages_length_may_be_called_whole(table, typed, days):
    table("ship add Petrel brig; voyage 9; leg start; goto navigation-day; =9; leg end")
    assert table.question["dice"] == "1d10+10"
    table(typed)
    assert table.state["voyage"]["days"] == days


@pytest.mark.parametrize(
    ("ruling", "faces", "summary"),
    [
        ("disadvantage", (18, 2, 2, 18, 18, 3), "0 of 3 hit."),
        ("advantage", (2, 3, 2, 3, 2, 3), "0 of 3 hit."),
        ("dc 30", (19, 19, 19), "0 of 3 hit."),
        ("flat", (2, 15, *[5] * 8, 15, *[4] * 8), "2 of 3 hit, 72 damage, 2 holes."),
    ],
)
def test_a_ruling_reaches_every_roll_that_one_enter_makes(table, ruling, faces, summary):
    table(BRIGS, f"volley Widow range={900 if ruling == 'flat' else 100}", ruling)
    with loaded_dice(*faces):
        assert table("roll").splitlines()[-1] == summary


def test_a_ruling_stays_with_one_roll_when_each_is_typed(table):
    table(BRIGS, "volley; dc 30; 20")
    assert table.question["dc"] == 15
    assert table("16; 14; 16; 40").splitlines()[-1] == "2 of 3 hit, 40 damage, 1 hole."


def test_one_of_several_typed_totals_is_corrected_alone(table):
    table(SAVES, "18 13 6")
    with pytest.raises(NotUnderstood, match="has 3 rolls"):
        table("amend 7 16")
    assert table.person("Kit")["exhaustion"] == 1
    table("amend 7 roll=3 16")
    assert (table.game.last.line, table.person("Kit")["exhaustion"]) == ("18 13 16", 0)


def test_one_of_several_rolls_by_the_program_is_corrected_alone(table):
    table(SAVES)
    with loaded_dice(18, 2, 6):
        table("roll")
    table("amend 7 roll=2 16; insert 2 note again")
    assert [fact.total for fact in table.game.last.facts] == [18, 16, 6]
    assert table.person("Kit")["exhaustion"] == 1


@pytest.mark.parametrize(("since", "previewed"), [("load", False), ("note hm", False), ("next; fire", True)])
def test_a_bonus_is_previewed_once_a_turn_has_passed(table, since, previewed):
    table(BRIGS, "fire; 12", since)
    assert table.game.plan(table.game.read("+4")).previewed == previewed
