import re
import time
from functools import partial

import pytest

from engine.forecast.background import Forecaster
from engine.forecast.fights import FightForecast
from engine.forecast.odds import Chance, Mean
from saltmarsh_tui.desk.core.forecasting import WORTH_COMPARING
from saltmarsh_tui.desk.shown.odds import Named, shown
from saltmarsh_tui.desk.shown.pages import Progress
from tests.keyboard import typed


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr("engine.forecast.background.Forecaster", partial(Forecaster, runs=WORTH_COMPARING))


def finished(keys, presses="O"):
    keys(presses)
    while keys.desk.busy:
        keys.desk.tick()
        time.sleep(0.05)
    return keys.screen


def test_a_forecast_shows_beside_the_last_and_touches_no_save(keys):
    keys(typed("ship add Petrel brig; role hands lookout night; voyage 1"))
    before = keys.desk.game.save.path.read_bytes()
    lost = re.search(r"Gets lost +(\S+% ± \S+)", finished(keys))[1]
    assert keys.desk.game.save.path.read_bytes() == before
    assert "recharg" not in keys.screen
    assert "Runs dry" not in keys.screen
    keys(typed("crew add Ada navigation=+30; role Ada quartermaster"))
    assert re.search(rf"Gets lost +0.0% ± \S+ +{lost}", finished(keys))
    keys("\bwhOx")
    assert not keys.desk.busy


def test_stopping_to_recharge_is_compared_with_pressing_on_and_stays_chosen(keys):
    keys(typed("ship add Gannet skyship; voyage 1; set Gannet.flight 1h"))
    assert "forecast the voyage, recharging" in finished(keys)
    assert re.search(r"Runs dry +0.0% ± \S+ +100.0% ± \S+ +\(-100 points\)", finished(keys, "c"))
    keys(typed("set Gannet.flight 2h"))
    assert "Forecast: the voyage, recharging" in keys("O")


def test_a_prepared_encounter_is_compared_after_a_change_and_is_secret(keys):
    keys(typed("ship add Petrel brig; ship add Widow rowboat enemy hidden"))
    assert re.search(r"Party wins +100.0%", finished(keys))
    assert "spells" in keys.screen
    keys(typed("ship add Shrike warship enemy hidden; offstage Shrike as=Widow"))
    assert re.search(r"Party wins +\d\d?\.\d% ± \S+ +100.0% ± \S+ +\(-", finished(keys))
    assert "Party wins" not in keys("hO")


def test_a_fight_comes_before_the_voyage_that_it_interrupts(keys):
    keys(typed("ship add Petrel brig; voyage 1"))
    finished(keys)
    keys(typed("ship add Widow rowboat enemy; fight start"))
    assert "Forecast: the fight" in finished(keys, "gO")
    assert "before" not in keys.screen
    assert "the forecast before" in finished(keys, "c")


def test_a_characters_figures_are_typed_in_one_row_and_a_fair_fight_is_found(keys, monkeypatch):
    monkeypatch.setattr("engine.forecast.background.Forecaster", partial(Forecaster, runs=2))
    keys(typed("ship add Petrel rowboat; crew add Kit pc hp=20 ac=12"))
    assert "Fair fight" in finished(keys, "Ofmerrow\n")
    keys(typed("foe bandit aboard=Petrel"))
    assert "without characters" in finished(keys)
    assert "too many numbers" in keys("pk1 2 3 4\n")
    assert "Kit: +8, 21 a round, 30 ft." in finished(keys, "+8 21 30\n")
    keys("p\n9\n")
    assert [each.level for each in keys.desk.campaign.people.values() if each.pc] == [9]
    keys("x")


def test_the_rows_of_the_plot_have_one_scale():
    odds = FightForecast(100, "", {3: 96}, {4: 4}, {}, Chance(0, 100), *[Mean(0, 0)] * 2, 0, Mean(0, 0), 0, ())
    plot = shown(Progress("", 1), Named("", odds), None).histograms
    assert [each.heights for each in plot] == [(1, 0), (0, 4 / 96)]
