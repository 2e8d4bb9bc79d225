import multiprocessing
import os
import pickle
import subprocess
import sys
import time

import psutil
import pytest

from engine.forecast import cores
from engine.forecast.background import Forecaster
from engine.forecast.running import MOST_RUNS, estimates
from engine.forecast.voyages import VoyageTrial
from tests.forecasting import forecast

ABANDONING = """
import os, pickle, psutil, sys, time
from engine.forecast.background import Forecaster
forecaster = Forecaster(pickle.load(sys.stdin.buffer), 100_000)
while not forecaster.poll() and not forecaster.done:
    time.sleep(0.01)
print(*(child.pid for child in psutil.Process().children(recursive=True)), flush=True)
os._exit(0)
"""


@pytest.fixture
def trial(table):
    table("ship add Gannet skyship; voyage 4")
    return VoyageTrial(table.game.history.state(2))


def until(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.01)


def ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_agrees_with_this_process_whatever_is_in_the_working_folder(trial, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    forecaster = Forecaster(trial, 50)
    until(lambda: forecaster.done)
    assert (forecaster.poll(), forecaster.failure) == (forecast(trial, 50), "")


def test_it_gives_estimates_at_low_priority_until_cancelled(trial):
    forecaster = Forecaster(trial, MOST_RUNS)
    try:
        until(forecaster.poll)
        assert not forecaster.done
        players = psutil.Process(forecaster.process.pid).children(recursive=True)
        low = psutil.BELOW_NORMAL_PRIORITY_CLASS if psutil.WINDOWS else min(os.nice(0) + 10, 19)
        assert players[-1].nice() == low
    finally:
        forecaster.cancel()
    assert forecaster.done
    until(lambda: all(ended(each.pid) for each in (forecaster.process, *players)))
    assert forecaster.poll().runs < forecaster.runs
    assert not forecaster.failure


def test_it_says_when_its_process_is_killed(trial):
    forecaster = Forecaster(trial, MOST_RUNS)
    forecaster.process.kill()
    until(lambda: forecaster.done)
    assert "stopped" in forecaster.failure


def test_it_says_when_one_of_its_players_is_killed(trial):
    forecaster = Forecaster(trial, MOST_RUNS)
    until(forecaster.poll)
    psutil.Process(forecaster.process.pid).children(recursive=True)[-1].kill()
    until(lambda: forecaster.done)
    assert "stopped" in forecaster.failure


def test_it_ends_when_its_parent_dies(trial):
    pids = subprocess.check_output([sys.executable, "-c", ABANDONING], input=pickle.dumps(trial)).split()
    assert len(pids) > 1
    until(lambda: all(ended(int(pid)) for pid in pids))


def test_it_passes_on_a_refusal(table):
    table("ship add Gannet skyship; voyage 2; land; set Gannet.flight 0")
    forecaster = Forecaster(VoyageTrial(table.game.history.state(4)))
    until(lambda: forecaster.done)
    assert "no flight time" in forecaster.failure


@pytest.mark.parametrize("count", [1, 3])
def test_the_number_of_cores_moves_no_figure(trial, monkeypatch, count):
    monkeypatch.setattr(cores, "cores", lambda: count)
    *_, last = estimates(trial, 30, cores.on_every_core)
    assert last == forecast(trial, 30)


@pytest.fixture(params=multiprocessing.get_all_start_methods())
def each_way_to_start_a_process(request):
    """Windows and macOS spawn them."""
    usual = multiprocessing.get_start_method(allow_none=True)
    multiprocessing.set_start_method(request.param, force=True)
    yield
    multiprocessing.set_start_method(usual, force=True)


@pytest.mark.usefixtures("each_way_to_start_a_process")
def test_giving_up_abandons_a_batch_in_play_and_leaves_no_process(trial, monkeypatch):
    monkeypatch.setattr(cores, "cores", lambda: 2)
    batches = cores.on_every_core(trial, [range(1, 2), range(2, MOST_RUNS)])
    assert next(batches) == [trial.run(1)]
    batches.close()
    assert not multiprocessing.active_children()
