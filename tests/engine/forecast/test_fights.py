from copy import deepcopy
from math import sqrt

import pytest

from engine.errors import NotUnderstood
from engine.forecast.fighting import MOST_ROUNDS
from engine.forecast.fights import FightTrial, fight_trials
from engine.forecast.odds import Mean
from tests.forecasting import forecast

BRIGS = "ship add Petrel brig; ship add Widow brig enemy"
# Rowing boats have no weapons, so that a test can say all that decides the fight.
BOATS = "ship add Petrel rowboat; ship add Widow rowboat enemy"


def state_of(table):
    return table.game.history.state(len(table.game.history))


def odds(table, runs=10, encounter=""):
    return forecast(FightTrial(state_of(table), encounter), runs).as_json()


def test_like_ships_have_like_odds(table):
    table(BRIGS, "engage 600 e wind=calm")
    table("fight end")
    found = odds(table, runs := 120)
    assert found["wins"] + found["loses"] + found["undecided"] == pytest.approx(1)
    assert found["wins"] - found["loses"] == pytest.approx(0, abs=3.3 / sqrt(runs))
    assert found["undecided"] < 0.1


def test_a_second_enemy_worsens_the_odds(table):
    table(BRIGS)
    alone = odds(table, 30)
    table("ship add Shrike brig enemy")
    outnumbered = odds(table, 30)
    assert outnumbered["wins"] < alone["wins"]
    assert outnumbered["hull_lost"] > alone["hull_lost"]


def test_an_unarmed_enemy_does_no_harm(table):
    table("ship add Petrel brig; ship add Widow rowboat enemy")
    found = odds(table)
    assert (found["wins"], found["hull_lost"], found["hands_lost"]) == (1, 0, 0)


def test_a_ship_that_is_lost_takes_her_hull_and_hands_with_her(table):
    table(BRIGS, "fight start; damage Petrel 100; set Petrel.hands 7; set Petrel.flooding 1000")
    found = odds(table)
    assert (found["loses"], found["rounds"], found["hull_lost"], found["hands_lost"]) == (1, 1, 200, 7)


def test_nobody_wins_if_both_go_down(table):
    table(BRIGS, "fight start; damage Petrel 400; damage Widow 400")
    assert odds(table)["ended"] == {"wins": {}, "loses": {}, "undecided": {1: 10}}


def test_a_fight_that_cannot_end_is_given_up(table):
    table(BOATS)
    assert odds(table, 2)["ended"]["undecided"] == {MOST_ROUNDS: 2}


@pytest.mark.parametrize("runner", ["Petrel", "Widow"])
def test_nobody_wins_if_a_runner_gets_away(table, runner):
    table(BRIGS, f"set {runner}.tactic runner; engage 5000 n wind=s")
    assert odds(table)["ended"] == {"wins": {}, "loses": {}, "undecided": {1: 10}}


def test_an_enemy_who_has_left_the_fight_need_not_be_beaten(table):
    table("ship add Petrel brig; ship add Widow rowboat enemy; ship add Shrike brig enemy; fight start; leave Shrike")
    assert odds(table)["wins"] == 1


def test_a_few_foes_are_slain_and_many_take_the_ship(table):
    table("ship add Petrel brig; foe bandit aboard=Petrel")
    assert odds(table)["wins"] == 1
    table("foe sahuagin-warrior 30 aboard=Petrel")
    found = odds(table)
    assert (found["loses"], found["hull_lost"], found["hands_lost"]) == (1, 0, 18)


def test_boarders_take_a_prize(table):
    table(BOATS, "set Petrel.hands 30; set Widow.hands 2; fight start; lock Petrel Widow; board 29 Widow from=Petrel !")
    found = odds(table)
    assert found["wins"] == 1
    assert found["hands_lost"] < 2


def test_a_dying_player_does_not_hold_it_up(table):
    table(BRIGS, "crew add Wren pc hp=5 ac=10; foe sahuagin-warrior 4 aboard=Petrel")
    found = odds(table)
    assert found["someone_down"] > 0.5
    assert found["rounds"] < MOST_ROUNDS / 2


def test_it_says_whom_foes_cannot_bring_down(table):
    table("ship add Petrel brig; crew add Wren; crew add Pip pc; foe bandit aboard=Petrel")
    assert odds(table, 1)["notes"][-1].endswith("not known: Wren.")


def test_an_encounter_is_fought_from_where_it_is_placed(table):
    table("ship add Petrel brig; ship add Widow brig enemy hidden")
    at_once = odds(table, 5, "Widow")
    table("place Petrel; place Widow 3000 n heading=s")
    far_off = odds(table, 5, "Widow")
    assert far_off["rounds"] > at_once["rounds"] + 5
    assert len(far_off["notes"]) == 1


def test_foes_do_not_cross_for_ever_between_empty_decks(table):
    table("ship add Petrel rowboat; ship add Tern rowboat; ship add Gull rowboat; foe bandit aboard=Petrel")
    table("set Petrel.hands 0; set Tern.hands 0; fight start; lock Petrel Tern")
    assert odds(table, 1)["runs"] == 1


def test_the_players_rolls_are_made_for_them(table):
    table(BRIGS, "crew add Wren pc; role Wren pilot; fight start")
    assert table.question["step"] == "initiative"
    assert odds(table)["undecided"] < 0.5


def test_a_prepared_encounter_is_fought_only_when_it_is_named(table):
    table("ship add Petrel rowboat; ship add Widow rowboat enemy; ship add Shrike warship enemy hidden")
    table('offstage Shrike as="The Reef"')
    names = [trial.name for trial in fight_trials(state_of(table), table.game.campaign)]
    assert names == ["the fight", "the fight with The Reef"]
    assert odds(table, 2)["loses"] == 0
    assert odds(table, 2, "The Reef")["loses"] == 1


def test_it_is_repeatable_and_touches_nothing(table):
    table(BRIGS, "engage 900 ne wind=s")
    saved, state = table.path.read_bytes(), deepcopy(state_of(table))
    first = odds(table)
    assert (table.path.read_bytes(), state_of(table)) == (saved, state)
    table("note A change that buys nothing.")
    assert odds(table) == first
    assert "spells" in first["notes"][0]


@pytest.mark.parametrize(
    ("script", "cause"), [("ship add Petrel brig", "no enemy"), ("ship add Widow brig enemy", "party has no ship")]
)
def test_it_takes_two_sides(table, script, cause):
    table(script)
    with pytest.raises(NotUnderstood, match=cause):
        odds(table)


def test_the_margin_of_a_mean():
    assert Mean.of([2, 4, 6]) == Mean(4, pytest.approx(1.96 * 2 / sqrt(3)))
    assert Mean.of([5]) == Mean(5, 0)
