from unittest.mock import patch

import pytest

from engine.errors import Refusal, SaveError
from engine.game import Game


@pytest.mark.parametrize("broken", ["engine.rules.dm.setup.opening.arrive", "engine.views.table.ship_view"])
def test_a_fault_refuses_the_command_and_is_logged(table, home, broken):
    with patch(broken, side_effect=KeyError("oops")), pytest.raises(Refusal, match=r"errors\.log"):
        table("ship add Petrel brig")
    assert table.game.save.lines == []
    assert all(
        each in (home / "errors.log").read_text("utf-8") for each in ("ship add Petrel brig", "KeyError: 'oops'")
    )
    table("ship add Petrel brig")
    assert list(table.state["ships"]) == ["Petrel"]


def test_opening_runs_no_rule(table):
    table("ship add Petrel brig; damage Petrel 8d10")
    with patch("engine.log.entries.decide", side_effect=AssertionError):
        assert Game.open(table.path, write=False).campaign == table.game.campaign


@pytest.mark.parametrize(
    "record",
    [{"parent": 7}, {"parent": 0}, {"parent": 0, "changes": [[["ships"], 3]]}, {"head": 9, "why": "undo"}, {}],
)
def test_a_sound_line_that_is_no_entry_is_refused(table, record):
    table.game.save.append([{"id": 1, **record}])
    with pytest.raises(SaveError, match="did not write"):
        table.reopen()


def test_what_a_refused_or_unplayed_command_changed_does_not_reach_the_next(table):
    table("ship add Petrel brig; ship add Widow brig enemy")
    table.game.plan(table.game.read("set Petrel.holes 2"))
    table("set Widow.holes 1")
    with patch("engine.rules.deciding.follow_up", side_effect=Refusal("No.")), pytest.raises(Refusal):
        table("set Petrel.holes 3")
    table("set Widow.holes 2; undo; say Onward")
    assert [ship.holes for ship in table.game.campaign.ships.values()] == [0, 1]


def test_a_run_of_commands_reads_back_only_what_each_changed(table):
    table("ship add Petrel brig; foe pirate 2")
    before = table.game.campaign
    with patch("engine.log.entries.from_plain", side_effect=AssertionError):
        table("damage Pirate1 3; damage Petrel 30")
    after, [ship], [group] = table.game.campaign, before.ships, before.groups
    assert after.groups[group].creature is before.groups[group].creature
    assert after.ships[ship].parts["helm"] is before.ships[ship].parts["helm"]
    assert after == Game.open(table.path, write=False).campaign != before


def test_a_command_that_was_tried_is_not_decided_again_until_the_game_moves_on(table):
    table("ship add Petrel brig")
    command = table.game.read("damage Petrel 30")
    tried = table.game.plan(command)
    assert table.game.submit(command) is tried
    assert table.game.submit(command) is not tried
