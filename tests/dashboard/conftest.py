from contextlib import closing
from importlib.resources import files

import pytest

from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.preferences import Preferences
from tests.headless import Headless
from tests.keyboard import Keyboard, typed


@pytest.fixture(autouse=True)
def no_fault_is_logged(home, request):
    yield
    log = home / "errors.log"
    assert "faulty" in request.node.name or not log.exists(), log.read_text("utf-8")


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl") as keyboard:
        yield keyboard


@pytest.fixture(scope="module")
def shared_app():
    """For the many cases of one test to borrow, if none of them scrolls."""
    with Controller(Preferences()) as desk, closing(Headless(desk, (120, 36))) as headless:
        yield headless
        headless.app.desk = desk  # the last borrower's is closed


@pytest.fixture
def demo():
    with Keyboard() as keyboard:
        keyboard("d")
        yield keyboard


@pytest.fixture
def setting_up():
    """The keys that type a sample's script, as far as the line that begins so."""

    def until(sample, line):
        return typed(files("saves").joinpath(f"{sample}.txt").read_text("utf-8").partition(f"\n{line}")[0])

    return until
