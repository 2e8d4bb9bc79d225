import re
import time
from functools import partial

import pytest

from engine.forecast.background import Forecaster
from saltmarsh_tui.desk.screens import forecast
from tests.keyboard import typed


@pytest.fixture(autouse=True)
def few_runs(monkeypatch):
    monkeypatch.setattr(forecast, "Forecaster", partial(Forecaster, runs=forecast.WORTH_COMPARING))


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
