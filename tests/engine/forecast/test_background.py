import json
import os
import subprocess
import sys
import time

import psutil
import pytest

from engine.errors import NotUnderstood
from engine.forecast import MOST_RUNS, Forecaster, forecast

ABANDONING = """
import json, os, sys, time
from engine.forecast import MOST_RUNS, Forecaster
forecaster = Forecaster(json.load(sys.stdin), MOST_RUNS)
while not forecaster.poll() and not forecaster.done:
    time.sleep(0.01)
print(forecaster.process.pid, flush=True)
os._exit(0)
"""


@pytest.fixture
def state(table):
    table("ship add Gannet skyship; voyage 4")
    return table.game.history.state(2)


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


def test_it_agrees_with_this_process_whatever_is_in_the_working_folder(state, tmp_path, monkeypatch):
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    forecaster = Forecaster(state, 50)
    until(lambda: forecaster.done)
    assert (forecaster.poll(), forecaster.failure) == (forecast(state, 50), "")


def test_it_gives_estimates_at_low_priority_until_cancelled(state):
    forecaster = Forecaster(state, MOST_RUNS)
    try:
        until(forecaster.poll)
        assert not forecaster.done
        assert psutil.Process(forecaster.process.pid).nice() == min(os.nice(0) + 10, 19)
    finally:
        forecaster.cancel()
    assert forecaster.done
    until(lambda: ended(forecaster.process.pid))
    assert forecaster.poll().runs < forecaster.runs
    assert not forecaster.failure


def test_it_says_when_its_process_is_killed(state):
    forecaster = Forecaster(state, MOST_RUNS)
    forecaster.process.kill()
    until(lambda: forecaster.done)
    assert "stopped" in forecaster.failure


def test_it_ends_when_its_parent_dies(state):
    pid = int(subprocess.check_output([sys.executable, "-c", ABANDONING], input=json.dumps(state).encode()))
    until(lambda: ended(pid))


def test_it_refuses_at_once(table):
    with pytest.raises(NotUnderstood, match="no voyage"):
        Forecaster(table.game.history.state(0))
