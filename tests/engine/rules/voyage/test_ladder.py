import pytest

from tests.engine.rules.voyage.sailing import BRIG, DAY, SKIFF, asking, at, navigate, quiet, voyage


def next_dc(table):
    table("leg start")
    return at(table, "navigation-day")["dc"]


@pytest.mark.parametrize(
    ("options", "total", "outcome", "tier"),
    [
        ("", "14", "On course", "short"),
        ("", "13", "Drift", "short"),
        ("", "10", "Drift", "short"),
        ("", "9", "Lost", "medium"),
        ("", "5", "Lost", "medium"),
        ("", "4", "Lost", "long"),
        ("route=landmarks", "10 nat1", "On course", "short"),
        ("", "10 nat1", "Drift", "short"),
        ("", "9 nat1", "Lost", "far"),
        ("surroundings=rich", "9", "Lost", "medium"),
        ("surroundings=rich", "4", "Lost", "medium"),
        ("surroundings=featureless", "9", "Lost", "long"),
        ("surroundings=featureless", "9 nat1", "Lost", "remote"),
    ],
)
def test_how_far_she_climbs(table, options, total, outcome, tier):
    assert outcome in table(BRIG, f"voyage 3 {options}; leg start; goto navigation-day; {total}")
    assert voyage(table, "tier", "lost") == ("short", False)
    table("leg end")
    assert voyage(table, "tier", "lost") == (tier, outcome == "Lost")
    assert asking(table) == ("lost-length" if outcome == "Lost" else "arrive")


@pytest.mark.parametrize(("face", "direction"), [(1, "north"), (8, "north-west")])
def test_lost_on_the_last_leg(table, face, direction):
    assert "5 days in all, 2 of them lost" in table(BRIG, "voyage 3", navigate(9), "2")
    table(str(face))
    assert voyage(table, "tier", "days", "legs", "legs_done", "strayed") == ("medium", 5, 2, 1, direction)
    assert table.question is None
    assert next_dc(table) == 14


def test_two_failures_climb_once_and_lost_again_climbs_on(table):
    table(BRIG, "voyage 9; leg start; goto navigation-day; 9; goto navigation-night; 7; leg end")
    assert "another region" in table("2")
    table("1")
    assert voyage(table, "tier", "days", "legs", "legs_done") == ("far", 12, 5, 1)
    assert next_dc(table) == 18
    table("13; leg end; 1; 1")
    assert voyage(table, "tier", "days", "legs", "legs_done") == ("remote", 21, 8, 2)
    assert next_dc(table) == 20


def test_off_the_map(table):
    table(BRIG, "voyage 21", navigate(4), "1 1; 1")
    assert voyage(table, "tier", "days", "legs") == ("off-the-map", 42, 13)
    for dice in ("5 5", "2 2"):
        assert next_dc(table) == 22
        table("=17; leg end", dice, "1")
        assert voyage(table, "tier", "days", "legs") == ("off-the-map", 50, 13)


def test_lost_again_with_no_leg_left_the_days_pass_before_she_arrives(table):
    table(BRIG, "voyage 50; set voyage.legs-done 12", navigate(9), "10 10; 1")
    assert voyage(table, "days", "legs", "legs_done") == (60, 13, 13)
    assert "arrives after 60 d" in table("yes")


def test_she_may_run_dry_in_those_days_and_be_spared(table):
    table(SKIFF, "voyage 50; set voyage.legs-done 12", navigate(9), "10 10; 1; yes")
    assert asking(table) == "fall"
    table("no")
    assert "arrives after 60 d" in table("yes")


def test_in_a_hazardous_region_each_lost_day_is_a_leg(table):
    table(BRIG, "voyage 3 hazardous=18", quiet(), navigate(13), "3; 1")
    assert voyage(table, "days", "legs", "legs_done", "leg_minutes") == (6, 6, 2, [DAY] * 6)
    table(quiet(3))
    assert next_dc(table) == 18


def test_a_long_voyage_that_is_not_lost_has_no_penalty(table):
    table(BRIG, "voyage 30")
    assert next_dc(table) == 14


def test_the_dm_may_choose_the_tier_or_the_days(table):
    table(BRIG, "voyage 3", navigate(9), "set voyage.tier far; =15; 1")
    assert voyage(table, "days", "legs") == (15, 5)
    table("set voyage.days 19")
    assert voyage(table, "leg_minutes") == ([3 * DAY] + [4 * DAY] * 4,)


def test_skipping_the_new_length_leaves_her_on_course(table):
    table(BRIG, "voyage 3", navigate(9), "skip")
    assert (voyage(table, "tier", "lost"), asking(table)) == (("short", False), "arrive")


def test_bearings_end_the_penalty_and_may_replan(table):
    table(BRIG, "voyage 9", navigate(9), "2; 1; bearings 4")
    assert voyage(table, "lost", "days", "legs") == (False, 7, 3)
    assert next_dc(table) == 14
    table("=2; bearings; leg end")
    assert voyage(table, "lost") == (False,)


def test_a_correction_that_loses_her_asks_for_the_new_length(table):
    table(BRIG, "voyage 6; leg start; goto navigation-day; 14")
    entry = table.state["entry"]
    table("leg end", quiet(), "yes")
    assert "Now needed: the voyage's new length" in table(f"amend {entry} 9")
    table("2; 1")
    assert voyage(table, "tier", "days", "legs", "legs_done") == ("long", 8, 3, 2)
    assert "arrives after 8 d" in table(quiet(), "yes")


def test_a_correction_that_keeps_her_on_course_drops_the_added_legs(table):
    table(BRIG, "voyage 3; leg start; goto navigation-day; 9")
    entry = table.state["entry"]
    table("leg end; 2; 1; leg start; weather light")
    assert "no longer applies" in table(f"amend {entry} 14")
    assert (voyage(table, "lost", "days", "legs"), asking(table)) == ((False, 3, 1), "arrive")


def test_a_correction_that_makes_her_drift_asks_for_the_hours(table):
    table(BRIG, "voyage 6; leg start; goto navigation-day; 14")
    table("leg end", f"amend {table.state['entry']} 13")
    assert asking(table) == "drift"
    table("5")
    assert table.state["minutes"] == 3 * DAY + 300
