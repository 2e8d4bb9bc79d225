from copy import deepcopy
from math import sqrt

import pytest

from engine.errors import NotUnderstood
from engine.forecast.odds import Chance, Spread, spread
from engine.forecast.running import estimates
from engine.forecast.voyages import VoyageTrial
from tests.forecasting import forecast

RUNS = 600

# Two days in one leg. The hands navigate at +4 against DC 14: on course on 10 or more, lost on 5 or less.
WATCHES = "role hands lookout night; role hands pilot night; role hands quartermaster both"
LEG = f"{WATCHES}; voyage 2; leg start; goto maintenance; skip"
BRIG, SKYSHIP = f"ship add Petrel brig; {LEG}", f"ship add Gannet skyship; {LEG}"
NO_NIGHT = "goto navigation-night; skip"
NO_NAVIGATION = f"goto navigation-day; skip; {NO_NIGHT}"


def state_of(table):
    return table.game.history.state(len(table.game.history))


def odds(table, runs=20, **plan):
    return forecast(VoyageTrial(state_of(table), **plan), runs)


def about(chance):
    return pytest.approx(chance, abs=3.3 * sqrt(chance * (1 - chance) / RUNS))


def test_two_checks_in_weather_already_set(table):
    table(BRIG, "weather clear")
    found = odds(table, RUNS)
    assert found.lost.share == about(1 - (15 / 20) ** 2)
    assert found.on_course[2] / RUNS == about((11 / 20) ** 2)
    assert found.on_course[3] / RUNS == about((15 / 20) ** 2 - (11 / 20) ** 2)  # up to 16 hours of drift
    assert set(found.on_course) == {2, 3}
    assert sum(found.astray.values()) == found.lost.count
    assert min(found.astray) >= 4  # Medium, at the least
    assert (found.runs_dry.count, found.exhaustion.count, found.stopped) == (0, 0, {})


def test_weather_not_yet_set_comes_from_the_table(table):
    table(BRIG, NO_NIGHT)
    in_a_storm = 1 - (5 / 20) ** 4  # DC 24 at disadvantage, and a second check for the storm
    assert odds(table, RUNS).lost.share == about((11 * 5 / 20 + 5 * 7 / 20 + 3 * 10 / 20 + in_a_storm) / 20)


def test_running_dry_by_drift_or_by_getting_lost(table):
    table(SKYSHIP, "weather clear", NO_NIGHT, "set Gannet.flight 13h")  # an hour to spare is 4 hours of gliding
    found = odds(table, RUNS)
    assert found.runs_dry.share == about(4 / 20 * 4 / 8 + 5 / 20)
    assert sum(found.stopped.values()) == found.runs_dry.count
    assert not found.astray


def test_exhaustion_from_a_double_shift(table):
    table(BRIG, "crew add Kit con-save=+2; role Kit lookout both; weather clear", NO_NAVIGATION)
    assert odds(table, RUNS).exhaustion.share == about(1 - 13 / 20 * 11 / 20)  # DC 10, then 12


def test_exhaustion_already_suffered_is_not_counted(table):
    table(BRIG, "crew add Kit; set Kit.exhaustion 2; role Kit lookout")
    assert odds(table).exhaustion.count == 0


def test_a_waiting_question_is_rolled_with_the_dms_changes(table):
    table(BRIG, "weather clear", NO_NIGHT, "goto navigation-day; dc 30")
    assert odds(table).lost.share == 1


def test_skipped_steps_stay_skipped(table):
    table(BRIG, "weather clear", NO_NAVIGATION, "goto close; no")
    assert odds(table).on_course == {2: 20}


def test_a_check_already_failed_in_this_leg_counts(table):
    table(BRIG, "weather clear; goto navigation-day; =9")
    found = odds(table)
    assert (found.lost.share, found.already_lost) == (1, False)


def test_for_a_lost_ship_it_is_the_chance_of_getting_lost_again(table):
    table(BRIG, "weather clear; goto navigation-day; =9; leg end; =5; roll; leg start; weather clear", NO_NAVIGATION)
    found = odds(table)
    assert found.already_lost
    assert found.chances["Lost again"].count == 0
    assert found.on_course == {5: 20}


def test_a_fight_ends_and_leaves_its_navigation_check(table):
    table(BRIG, "weather clear", NO_NAVIGATION, "ship add Widow brig enemy; fight start; set Petrel.holes 1")
    table("fire Petrel.cannon1 Widow !")
    found = odds(table, RUNS)
    assert found.lost.share == about(5 / 20)
    assert "fight" in found.notes[0]


def test_damage_that_only_a_player_can_call_is_passed_by(table):
    table(BRIG, "weather clear", NO_NAVIGATION, "crew add Kit pc; attack Petrel.sails by=Kit !; 25")
    assert "damage" in table.question["title"]
    assert odds(table, RUNS).lost.share == 0


def test_a_run_ends_where_she_would_go_down(table):
    table(BRIG, "damage Petrel 400")
    found = odds(table)
    assert (found.wrecked.share, found.runs_dry.share, found.stopped) == (1, 0, {1: 20})


def test_a_fall_already_waiting_is_certain_until_she_is_spared(table):
    table(SKYSHIP, "weather clear", NO_NAVIGATION, "set Gannet.flight 6h; goto close; yes")
    assert table.question["step"] == "fall"
    assert odds(table).runs_dry.share == 1
    table("no")
    assert odds(table).on_course == {2: 20}


def test_another_ship_going_down_does_not_end_the_run(table):
    table(BRIG, "weather clear", NO_NAVIGATION, "ship add Gannet skyship; set Gannet.flight 1h")
    assert odds(table).on_course == {2: 20}


@pytest.mark.parametrize("region", ["coast", "open-ocean", "high-sky"])
def test_every_run_through_a_region_has_one_ending(table, region):
    table("ship add Gannet skyship", WATCHES, f"voyage 5 region={region}")
    assert sum(sum(ending.when.values()) for ending in odds(table, 30).endings) == 30


def test_it_is_repeatable_and_touches_nothing(table):
    table(BRIG)
    saved, state = table.path.read_bytes(), deepcopy(state_of(table))
    first = odds(table, 40)
    assert (table.path.read_bytes(), state_of(table)) == (saved, state)
    table("note A change that buys nothing.")
    assert odds(table, 40) == first


def test_estimates_grow_to_the_runs_asked_for(table):
    table(BRIG, "weather clear")
    runs = [estimate.runs for estimate in estimates(VoyageTrial(state_of(table)), 45)]
    assert runs == sorted(set(runs))
    assert runs[0] < runs[-1] == 45


def test_refusals(table):
    with pytest.raises(NotUnderstood, match="no voyage"):
        odds(table)
    table(BRIG)
    for runs in (0, -1, 100_001):
        with pytest.raises(NotUnderstood, match="1 to 100,000"):
            odds(table, runs)


def test_a_ship_that_cannot_take_off_has_no_forecast(table):
    table("ship add Gannet skyship; voyage 2; land; set Gannet.flight 0")
    with pytest.raises(NotUnderstood, match=r"cannot sail on.*no flight time"):
        odds(table)


def test_a_stop_to_recharge_takes_as_long_as_a_full_charge(table):
    table(SKYSHIP, "weather clear", NO_NAVIGATION, "set Gannet.flight 6h")  # a day of gliding, for a leg of two
    assert odds(table).stopped == {1: 20}
    found = odds(table, recharging=True)
    assert (found.runs_dry.count, found.recharges.share) == (0, 1)
    assert found.on_course == {3: 20}  # 72 h of flight time, at 3 h an hour, is a day


def test_recharging_saves_exactly_those_that_ran_dry(table):
    table(SKYSHIP, "weather clear", NO_NIGHT, "set Gannet.flight 13h")
    pressing_on, recharging = odds(table, 60), odds(table, 60, recharging=True)
    assert recharging.recharges == pressing_on.runs_dry
    assert recharging.astray
    assert not recharging.stopped


def test_ships_in_company_stop_together(table):
    table(BRIG, "weather clear", NO_NAVIGATION, "ship add Gannet skyship; set Gannet.flight 1h")
    assert odds(table, recharging=True).on_course == {3: 20}


def test_a_ship_that_is_down_and_dry_recharges_first(table):
    table("ship add Gannet skyship; voyage 2; land; set Gannet.flight 0")
    assert min(odds(table, recharging=True).on_course) >= 3


def test_no_stop_helps_a_ship_that_cannot_recharge(table):
    table(SKYSHIP, "weather clear", NO_NAVIGATION, "set Gannet.flight 6h; set Gannet.recharge 0")
    assert odds(table, recharging=True).runs_dry.share == 1


def test_margins():
    assert Chance(500, 1000).margin == pytest.approx(0.0309, abs=1e-4)
    for count in (0, 1000):
        assert Chance(count, 1000).margin == pytest.approx(1.96**2 / (1000 + 1.96**2))


def test_spread():
    assert spread({9: 5, 10: 3, 12: 1, 30: 1}) == Spread(first=9, median=9, nine_in_ten=12, last=30)
    assert spread({}) is None
