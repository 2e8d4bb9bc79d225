import pytest

from tests.engine.rules.chart.waters import at, refused
from tests.engine.rules.combat.brigs import BRIGS, DUEL, asked, objects, offered

GAINING = f"{BRIGS}; wind Petrel unfavourable; chase Widow Petrel 1mi"
EVEN = f"{BRIGS}; chase Widow Petrel 3000ft"


def gap(table):
    return table.state["chase"] and table.state["chase"]["gap"]


def test_the_pursuers_pilot_rolls_and_then_the_quarrys_and_the_clock_runs(table):
    table(BRIGS, "crew add Wren; role Wren pilot; crew add Rusk ship=Widow; role Rusk pilot; chase Widow Petrel 3000")
    assert asked(table) == ("chase", "Rusk", None, "flat")
    table("10")
    assert asked(table) == ("chase", "Wren", None, "flat")
    table("14")
    assert (gap(table), table.state["minutes"]) == (3400, 10)


@pytest.mark.parametrize(
    ("script", "outlook"),
    [
        (GAINING, "in cannon range in 20 minutes"),
        (EVEN, "Petrel gets away in 60 minutes"),
        (f"{BRIGS}; wind Widow ahead; chase Widow Petrel 1mi", "out of sight in 20 minutes"),
    ],
)
def test_what_speed_alone_will_do(table, script, outlook):
    table(script)
    assert table.view().chase.outlook == outlook
    assert outlook in table.question["notes"][0]


def test_the_gap_stops_at_600_and_a_fight_is_offered_with_the_pursuer_dead_astern(table):
    table(GAINING, "next; next")
    assert (gap(table), table.question, offered(table)[0]) == (600, None, "fight start")
    table("fight start")
    assert (gap(table), at(table), at(table, "Widow")) == (None, (0, 0, "n"), (0, -600, "n"))


def test_the_party_may_be_the_pursuer(table):
    table(BRIGS, "chase Petrel Widow 700; 11 10")
    assert (at(table), at(table, "Widow")) == ((0, 0, "n"), (0, 600, "n"))
    table("next")
    assert (gap(table), table.state["chart"]) == (None, None)


def test_a_fight_that_starts_sooner_starts_at_the_gap(table):
    table(GAINING, "next; fight start")
    assert (gap(table), table.question, at(table, "Widow")) == (None, None, (0, -2280, "n"))


def test_she_escapes_after_six_stages(table):
    table(EVEN, *["10 10"] * 5)
    assert table.state["chase"] == {"gap": 3000, "stage": 6}
    assert "Petrel gets away" in table("10 10")
    assert (gap(table), table.state["minutes"], table.question) == (None, 60, None)


@pytest.mark.parametrize(("weather", "sight"), [("clear", 10_560), ("light", 5280), ("heavy", 1000)])
def test_she_escapes_out_of_sight(table, weather, sight):
    table(BRIGS, f"set weather.visibility {weather}")
    objects(table, f"chase Widow Petrel {sight + 1}", "out of sight")
    table(f"chase Widow Petrel {sight - 100}; 10 11")
    assert gap(table) == sight
    assert "out of sight" in table("10 11")


def test_the_gap_is_the_range_of_a_shot(table):
    table(GAINING)
    objects(table, "fire", "5,280 ft is out of range")
    table("next; fire")
    assert table.question["mode"] == "disadvantage"


def test_a_pursuer_is_not_left_behind_and_a_legs_step_can_be_brought_forward(table):
    table(BRIGS, "voyage 9; leg start; chase Widow Petrel 1mi; wait 8h !; goto navigation-day")
    assert (gap(table), table.question["step"]) == (5280, "navigation-day")


def test_its_figures_are_settings(table):
    table("set rules.chase-speed 10; set rules.chase-piloting 1; set rules.chase-stage 1h", GAINING, "12 15")
    assert (gap(table), table.state["minutes"]) == (5280 - 300 + 3, 60)


@pytest.mark.parametrize("help", ["sails", "plot-escape"])
def test_advantage_for_one_check(table, help):
    table(EVEN, f"{help}; yes; 10")
    assert table.question["mode"] == "advantage"
    table("10; 10")
    assert table.question["mode"] == "flat"


@pytest.mark.parametrize(
    ("ship", "line", "rolls", "gained"),
    [("brig", "read-wind", "yes;", 3000), ("brig", "full-speed", "2;", 1000), ("skyship", "kryst-boost", "", 3000)],
)
def test_a_boost_counts_for_one_stage_of_a_chase(table, ship, line, rolls, gained):
    table(f"ship add Petrel {ship}; ship add Widow {ship} enemy; wind Petrel ahead; wind Widow ahead")
    table("chase Widow Petrel 3000", f"{line}; {rolls} 10 10")
    assert gap(table) == 3000 + gained
    objects(table, line, "its one stage")
    table("10 10")
    assert gap(table) == 3000 + gained


@pytest.mark.parametrize("ending", ["chase end", "10 90", "remove Widow", "fight start; fight end"])
def test_a_leg_waits_for_the_chase_and_then_owes_one_navigation_check(table, ending):
    table(BRIGS, "voyage 9; leg start")
    waiting = table.question
    table("chase Widow Petrel 1mi")
    assert table.game.campaign.procedures == ["table", "leg", "chase"]
    table(ending)
    assert table.question["step"] == waiting["step"]
    assert [step.kind for step in table.game.campaign.steps.values()].count("navigation-extra") == 1


@pytest.mark.parametrize(
    ("script", "line", "reason"),
    [
        (BRIGS, "chase Widow Widow 1mi", "two ships"),
        (BRIGS, "chase Widow Petrel far", "not a distance"),
        (BRIGS, "chase end", "no chase"),
        (DUEL, "chase Widow Petrel 1mi", "fight is under way"),
        (EVEN, "chase Petrel Widow 1mi", "already under way"),
    ],
)
def test_bad_input(table, script, line, reason):
    table(script)
    refused(table, line, reason)


def test_equal_speeds_are_told_as_no_change(table):
    table(BRIGS, "chase Widow Petrel 3000; =10")
    assert "no change for speed (60 ft against 60) and 400 further for piloting" in table("=14")
