import pytest

from engine.errors import AgainstRules, NotUnderstood
from tests.engine.rules.voyage.sailing import DAY, HOUR, SKIFF, SKYSHIP, asking, hours_left, quiet

DRIFT = "leg start; goto navigation-day; =13; {}; leg end"
SHORT = "1 h short (15 min of flight time)"


@pytest.mark.parametrize(
    ("lines", "hours"),
    [
        (f"voyage 3; {quiet()}", 6),
        (f"voyage 3; {DRIFT.format(8)}", 4),
        (f"voyage 4; {quiet(2)}", 0),
        (f"voyage 1 powered; {quiet()}", 0),
        ("voyage 3; leg start; collide hard; 5; leg end", 1),
    ],
)
def test_each_part_of_a_voyage_is_charged_at_its_rate(table, lines, hours):
    table(SKIFF, lines)
    assert (hours_left(table, "Wisp"), asking(table)) == (hours, "arrive")
    table("yes")
    assert table.ship("Wisp")["status"] == "landed"


@pytest.mark.parametrize(("span", "hours"), [("3d glide", 6), ("3d 8h glide", 4), ("4d glide", 0), ("5h", 19)])
def test_waiting_aloft_and_then_landing(table, span, hours):
    table(SKIFF, f"wait {span}")
    assert (hours_left(table, "Wisp"), table.question) == (hours, None)
    table("land")
    assert (table.ship("Wisp")["status"], table.question) == ("landed", None)


@pytest.mark.parametrize("lines", ["wait 4d 1h glide", f"voyage 4; {quiet()} {DRIFT.format(1)}"])
def test_the_clock_stops_when_she_runs_dry(table, lines):
    assert SHORT in table(SKIFF, lines)
    assert (asking(table), table.state["minutes"], table.ship("Wisp")["status"]) == ("fall", 4 * DAY, "airborne")
    table("yes")
    assert (table.ship("Wisp")["status"], table.state["voyage"], table.question) == ("fallen", None, None)


def test_the_dm_may_spare_her_for_one_leg(table):
    table(SKIFF, "set Wisp.flight 6h; voyage 6", quiet(), "no; yes")
    assert table.state["minutes"] == 3 * DAY
    table(quiet())
    assert (asking(table), table.state["minutes"]) == ("fall", 3 * DAY)


@pytest.mark.parametrize(("line", "hours"), [("hold", 6), ("hold moored", 18)])
def test_holding_position(table, line, hours):
    table(SKIFF, "set Wisp.recharge 0; voyage 1; leg start; weather clear; yes; none; yes", line)
    assert asking(table) == "close"
    table("yes")
    assert (table.state["minutes"], hours_left(table, "Wisp")) == (36 * HOUR, hours)


def test_running_dry_while_holding_leaves_the_rest_of_the_night_owed(table):
    table(SKIFF, "set Wisp.flight 10h; voyage 1; leg start; hold; leg end")
    assert (asking(table), table.state["minutes"]) == ("fall", 28 * HOUR)
    table("land; hold moored; yes")
    assert (asking(table), table.state["minutes"], hours_left(table, "Wisp")) == ("arrive", 36 * HOUR, 24)


def test_a_night_at_a_mooring_recharges_her_in_time(table):
    table(SKYSHIP, "set Gannet.flight 10h; voyage 3; leg start; hold moored; leg end")
    assert (asking(table), hours_left(table, "Gannet")) == ("arrive", 10 + 36 - 18)


def test_landing_to_recharge_in_the_middle_of_a_leg(table):
    table(SKIFF, "set Wisp.flight 12h; voyage 3; leg start; leg sail 2d; land; wait full")
    assert (table.state["minutes"], hours_left(table, "Wisp"), asking(table)) == (2 * DAY + 8 * HOUR, 24, "weather")
    table("leg end")
    assert (table.state["minutes"], hours_left(table, "Wisp")) == (3 * DAY + 8 * HOUR, 18)


def test_landing_at_the_moment_she_runs_dry(table):
    table(SKIFF, "set Wisp.flight 12h; voyage 3", quiet(), "land")
    assert asking(table) == "close"
    with pytest.raises(AgainstRules, match="no flight time left"):
        table("yes")
    table("wait 2h; yes")
    assert (asking(table), table.state["minutes"], hours_left(table, "Wisp")) == ("arrive", 3 * DAY + 2 * HOUR, 0)


@pytest.mark.parametrize(("where", "status"), [("", "landed"), ("water", "afloat")])
def test_she_recharges_only_when_down_and_never_past_full(table, where, status):
    table(SKYSHIP, "set Gannet.flight 10h")
    with pytest.raises(NotUnderstood, match="No ship is down"):
        table("wait full")
    table(f"land {where}; wait 2h")
    assert (table.ship("Gannet")["status"], hours_left(table, "Gannet")) == (status, 16)
    table("wait 3d; launch")
    assert (table.ship("Gannet")["status"], hours_left(table, "Gannet")) == ("airborne", 72)
