import gc
import os
import sys
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import pytest
from hypothesis import settings

from tests.remake import HOLED
from tests.table import Table

settings.register_profile("quick", derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_configure(config):
    gc.set_threshold(50_000)  # at the usual 700, a fifth of a dashboard test goes on looking for garbage
    if sys.dont_write_bytecode and hasattr(config, "cache"):
        keep_bytecode_in(config.cache.mkdir("bytecode"))


def keep_bytecode_in(folder):
    """With none beside the source, each program that a test starts would compile all of Saltmarsh again."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix = str(folder)
    sys.dont_write_bytecode = False


def pytest_make_parametrize_id(val, argname):
    """A test's name goes into the environment, which on Windows has no room for a whole file."""
    return argname if isinstance(val, str | bytes) and len(val) > 1000 else None


def pytest_collection_finish():
    gc.freeze()  # all that has been imported is here to stay


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """Only a power cut could tell. A test of syncing puts its own `fsync` here."""
    monkeypatch.setattr(os, "fsync", os.fstat)  # which also refuses a closed descriptor
    if sys.platform == "darwin":
        import fcntl

        monkeypatch.setattr(fcntl, "F_FULLFSYNC", fcntl.F_GETFD)


@pytest.fixture
def tmp_path(tmp_path_factory):
    """Pytest's own lists the folders of all the earlier tests, to number the next."""
    return Path(mkdtemp(dir=tmp_path_factory.getbasetemp()))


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


@pytest.fixture(autouse=True)
def a_demo_with_no_tips(monkeypatch):
    """It has more going on than the real one, which is free to change."""
    monkeypatch.setattr("saltmarsh_tui.desk.screens.save_list.DEMO", HOLED)


@pytest.fixture
def table(tmp_path):
    with Table(tmp_path / "game.jsonl") as table:
        yield table
