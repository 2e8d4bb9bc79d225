import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, DAY, HOUR, SKYSHIP, asking, at, post
from tests.table import loaded_dice

NAVIGATOR = post("Brannoc", "quartermaster", sheet="navigation=+7")


def test_penalties_add_but_only_the_worst_visibility_counts(table):
    table(BRIG, "set Petrel.sick yes; mishap leak; voyage 3 route=uncharted; leg start")
    table("weather light starless; collide hard; 1")
    assert [at(table, f"navigation-{hour}")["dc"] for hour in ("day", "night")] == [26, 29]


@pytest.mark.parametrize("hour", ["day", "night"])
def test_a_storm(table, hour):
    table(BRIG, "role hands quartermaster both; voyage 3; leg start; weather heavy storm")
    question = at(table, f"navigation-{hour}")
    assert (question["dc"], question["mode"]) == (24, "disadvantage")


@pytest.mark.parametrize("help", ["charts", "familiar"])
def test_good_charts_or_a_known_route_give_advantage(table, help):
    table(BRIG, f"voyage 3 {help}; leg start")
    assert at(table, "navigation-day")["mode"] == "advantage"


def test_being_woken_costs_only_disadvantage(table):
    table(BRIG, NAVIGATOR, "voyage 3; leg start; goto navigation-night")
    with loaded_dice(17, 6):
        assert "navigation: 13 " in table("roll")
    assert asking(table) == "drift"
    table("4; leg end")
    assert (asking(table), table.state["minutes"]) == ("arrive", 3 * DAY + 4 * HOUR)


def test_a_rally_cancels_being_woken(table):
    table(BRIG, NAVIGATOR, post("Ysolde", "captain"), "voyage 3; leg start; 12; quartermaster; goto navigation-night")
    with loaded_dice(17):
        said = table("roll")
    assert "navigation: 24 " in said
    assert "On course" in said


def test_each_drift_adds_its_hours(table):
    table(BRIG, "voyage 3; leg start; weather clear; yes; none; 13; 3; 10; 8; yes")
    assert table.state["minutes"] == 3 * DAY + 11 * HOUR


def test_holding_replaces_the_night_check(table):
    table(BRIG, "voyage 3; leg start; weather clear; yes; none; yes; hold")
    assert asking(table) == "close"
    table("yes")
    assert table.state["minutes"] == 3 * DAY + 12 * HOUR


def test_it_is_too_late_to_hold_after_the_night_check(table):
    with pytest.raises(AgainstRules, match="has been made"):
        table(BRIG, "voyage 3; leg start; goto navigation-night; yes; hold")


@pytest.mark.parametrize("ship", ["ship add Petrel brig", "ship add Gannet skyship; role hands lookout night"])
def test_without_the_required_night_roles_she_holds(table, ship):
    table(ship, "voyage 3; leg start; weather clear; yes; none; yes")
    assert asking(table) == "close"
    table("yes")
    assert table.state["minutes"] == 3 * DAY + 12 * HOUR


def test_the_cost_of_holding_is_shown_first(table):
    table(SKYSHIP, "set Gannet.flight 14h; voyage 3 legs=2; leg start")
    notes = at(table, "navigation-night")["notes"]
    assert notes == ["Or hold position: 12 h hovering; 10 h short for this leg, 16 h short for the voyage"]


@pytest.mark.parametrize("cause", ["detour", "fight start; fight end"])
def test_leaving_her_course_between_legs_adds_a_check_to_the_next(table, cause):
    table(BRIG, "voyage 3", cause, "leg start; weather clear; yes; none")
    assert (asking(table), table.question["dc"]) == ("navigation-extra", 14)
