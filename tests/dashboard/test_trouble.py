"""The dashboard goes on, whatever goes wrong."""

import random

import pytest
from attrs import evolve

from engine.commands.registry import VERBS
from engine.game import Game
from saltmarsh_tui.desk.shown.taps import KeyTap
from saltmarsh_tui.desk.table.hotkeys import HOTKEYS
from tests.keyboard import Keyboard


def test_a_faulty_rule_refuses_its_command_and_the_dashboard_goes_on(demo, home, monkeypatch):

    monkeypatch.setitem(VERBS, "bail", evolve(VERBS["bail"], run=lambda *_: 1 / 0))
    demo.desk.press("b")
    assert "ZeroDivisionError" in (home / "errors.log").read_text("utf-8")
    demo("p")
    assert [demo.ship("Gannet")[name] for name in ("flooding", "holes")] == [4, 1]


def test_when_the_save_cannot_be_written_the_screen_stays_true_and_a_retry_works(demo, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        screen = demo("b")
    assert "Not saved" in screen
    assert "4 of 13" in screen
    assert "1 of 13" in demo("b")


def test_a_save_in_use_can_be_watched_instead(tmp_path):
    with Game.open(tmp_path / "game.jsonl") as game, Keyboard(tmp_path / "game.jsonl") as keys:
        assert "watch it instead" in keys.screen
        keys("w")
        for line in ("ship add Petrel brig", "damage hull 50", "note a traitor"):
            game.submit(game.read(line))
        assert keys.desk.tick()
        screen = keys("hu:")
        assert "250/300" in screen
        assert "traitor" not in screen


@pytest.mark.parametrize(("seed", "size", "touch"), [(1, (80, 24), False), (2, (120, 36), False), (3, (90, 60), True)])
def test_no_run_of_keys_and_taps_breaks_the_dashboard(seed, size, touch, home, monkeypatch):
    home.mkdir()
    monkeypatch.chdir(home)
    dice = random.Random(seed)
    presses = [each.key for each in HOTKEYS if each.id not in ("quit", "forecast")] + ["enter"] * 8
    presses += [*"abcdefghijklmnop0123456789", "backspace", "escape", "tab", "up", "]"]
    with Keyboard(size=size, touch=touch, reach=[home]) as keys:
        keys("d")
        for _ in range(500):
            if dice.random() < 0.3 and (taps := [tap for tap in keys.taps if tap != KeyTap("O")]):
                keys.desk.tap(dice.choice(taps))
            else:
                keys.desk.press(dice.choice(presses))
            assert keys.screen
            if dice.random() < 0.02 and keys.desk.viewport.past is None:
                keys.desk.modes.reset(keys.desk.table)
