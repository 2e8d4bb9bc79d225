"""Saves that release 2.0.0 wrote, and then could not show to the players. Each is beside the script that made it."""

from pathlib import Path
from unittest.mock import patch

import pytest

from engine.errors import Unsound
from engine.work import finish
from saltmarsh_tui.export.log import write_log
from tests.keyboard import Keyboard, typed
from tests.table import Table

FOLDER = Path(__file__).with_name("broken")


def copied(name, tmp_path):
    (path := tmp_path / "game.jsonl").write_bytes((FOLDER / f"{name}.jsonl").read_bytes())
    return path


@pytest.mark.parametrize("name", ["off-stage-in-the-order", "enemy-on-the-voyage"])
def test_it_opens_in_either_view_and_is_played_on(name, tmp_path):
    with Keyboard(path := copied(name, tmp_path)) as keys:
        assert "players' view" in keys("h")
        keys.restart()
        assert "players' view" in keys.screen
        keys("h" + typed("say On we go"))
        assert keys.lines[-1] == "say On we go"
    with Table(path) as table:
        for position in range(len(table.game.history) + 1):
            assert table.game.moment(position).view(players=True).players
        finish(write_log(table.game.history, tmp_path / "log.md", title="Log", players=True))
        assert "On we go" in (tmp_path / "log.md").read_text(encoding="utf-8")


def test_what_is_put_right_is_told_once(tmp_path):
    with Table(copied("off-stage-in-the-order", tmp_path)) as table:
        assert sorted(table.state["fight"]["order"]) == ["Petrel", "Pirate1"]
        assert "Put right, since the save had it so: Pirate2 has a turn, and is not on stage." in table("next")
        assert "Put right" not in table("next")


def test_a_command_that_would_break_the_game_is_refused_and_nothing_is_written(table):
    table("ship add Petrel brig")
    before = table.path.read_bytes()

    def too_many(scene, ship, count):
        ship.hands -= count

    with patch("engine.rules.ship.harming.lose_hands", too_many), pytest.raises(Unsound, match="hands -2"):
        table("damage hands 20")
    assert (table.path.read_bytes(), table.ship("Petrel")["hands"]) == (before, 18)


def test_a_game_that_cannot_be_drawn_still_opens(tmp_path, home):
    with Keyboard(path := tmp_path / "game.jsonl") as keys:
        keys(typed("ship add Petrel brig; ship add Widow brig enemy; onstage Widow") + "h")
    with patch("engine.views.table.sighting", side_effect=KeyError), Keyboard(path) as keys:
        assert "Petrel" in keys("h")
    assert "KeyError" in (home / "errors.log").read_text("utf-8")
