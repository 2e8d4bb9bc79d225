from importlib.resources import files

import pytest

from saltmarsh_tui.desk.screens import start
from tests.keyboard import Keyboard


@pytest.fixture
def battle(tmp_path):
    path = tmp_path / "battle.jsonl"
    path.write_bytes(files("saves").joinpath("battle.jsonl").read_bytes())
    with Keyboard() as keys:
        start.replay(keys.desk, path)
        yield keys


def test_it_starts_at_the_first_entry_and_is_marked_as_the_past(battle):
    assert "THE PAST · entry 1 of" in battle.screen
    assert "Ysolde" not in battle.screen
    assert "Ysolde" in battle("j")
    assert "Ysolde" not in battle("kk")


def test_it_leaps_by_round_and_turn_and_to_either_end(battle):
    battle("rr")
    assert (battle.desk.view.fight.round, battle.desk.view.fight.turn) == (2, "Kit")
    assert "212/300" in battle.screen
    battle("ttT")
    assert battle.desk.view.fight.turn == "Ysolde"
    assert "Round 8" in battle("G")
    assert "entry 1 of" in battle("g")
    assert "entry 40 of" in battle("40\n")


def test_it_searches_and_plays(battle):
    assert "Rusk surrenders." in battle("/SURREND\n")
    at = battle.desk.viewport.position
    battle("p")
    while not battle.desk.tick():
        pass
    assert battle.desk.viewport.position == at + 1
    battle("p")
    assert not battle.desk.busy
    assert "never says" in battle("/kraken\n")


def test_looking_never_writes(battle, home):
    path = battle.desk.game.save.path
    before = path.read_bytes()
    battle("jjrrtlGgpu:f 5\nbjkb\bq")
    assert path.read_bytes() == before
    assert not home.exists()


def test_playing_on_from_the_past_keeps_the_line_that_was_left(battle):
    battle("rrb\n" + "da50\n")
    assert (battle.state["fight"]["round"], battle.hp("Petrel")) == (2, 162)
    assert "parts after entry" in battle("rB")
    battle("a")
    assert (battle.state["fight"]["round"], battle.hp("Petrel")) == (8, 212)


def test_one_key_goes_from_a_live_game_to_its_past_and_back(demo):
    assert "THE PAST" in demo("rg")
    assert "THE PAST" not in demo("q")
    demo("b")
    assert demo.ship("Gannet")["flooding"] == 1
