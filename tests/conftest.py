from itertools import count

import pytest
from hypothesis import settings

from tests.table import Table

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own folders, or depends on their terminal."""
    monkeypatch.setenv("SALTMARSH_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def the_same_dice_every_run(monkeypatch):
    monkeypatch.setattr("engine.log.lines.new_seed", count(1000).__next__)


@pytest.fixture(autouse=True)
def long_work_is_finished_at_once(monkeypatch):
    """However slow the machine."""
    monkeypatch.setattr("saltmarsh_tui.desk.modes.working.FIRST_GO", float("inf"))


@pytest.fixture
def table(tmp_path):
    with Table(tmp_path / "game.jsonl") as table:
        yield table
