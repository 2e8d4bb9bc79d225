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


@pytest.fixture
def table(tmp_path):
    with Table(tmp_path / "game.jsonl") as table:
        yield table
