"""The save is changed under the dashboard, and demos come and go."""

import pytest

from engine.errors import SaveError
from engine.game import Game
from engine.log.savefile import SaveFile
from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.preferences import Preferences
from tests.keyboard import typed
from tests.table import Table


def test_a_copy_is_of_the_game_on_screen(keys, home):
    keys(typed("say One."))
    old = keys.path.read_bytes()
    keys(typed("say Two."))
    keys.path.write_bytes(old)
    keys("Cckept\n")
    history = Game.open(home / "campaigns/kept.jsonl", write=False).history
    assert [history.entry(position).line for position in (1, 2)] == ["say One.", "say Two."]


def test_a_version_played_elsewhere_opens_when_asked_for(keys, tmp_path):
    keys(typed("say One."))
    (elsewhere := tmp_path / "elsewhere.jsonl").write_bytes(keys.path.read_bytes())
    with Table(elsewhere) as table:
        table("say Theirs.")
    keys(typed("say Ours."))
    assert not keys.desk.game.save.has_diverged()
    keys.path.write_bytes(elsewhere.read_bytes())
    start.play(keys.desk, keys.path)
    assert "The backup has 1 entry" in keys.screen
    keys(typed("say Three."))
    assert keys.lines == ["say One.", "say Theirs.", "say Three."]


def test_the_game_stays_open_if_what_replaced_its_save_cannot_be_opened(keys):
    keys(typed("say One."))
    keys.path.write_text("Dear diary")
    with pytest.raises(SaveError, match="holds no Saltmarsh save"):
        start.play(keys.desk, keys.path)
    keys.path.unlink()
    keys(typed("say Two."))
    assert len(SaveFile.open(keys.path, write=False).lines) == 2


def test_only_demos_that_were_played_pile_up(home):
    for pressed in ("?", "b", "?", "?", "?"):  # only the second demo is played
        with Controller(Preferences()) as desk:
            start.demo(desk)
            desk.press(pressed)
    assert sorted(save.name for save in home.glob("campaigns/*")) == ["demo-2.jsonl", "demo.jsonl"]
    assert len(list(home.glob("backups/*"))) == 2
