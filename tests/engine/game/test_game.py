from unittest.mock import patch

import pytest

from engine.errors import Refusal, SaveError
from engine.game import Game


@pytest.mark.parametrize("broken", ["engine.rules.dm.setup.turns.arrive", "engine.views.table.ship_view"])
def test_a_fault_refuses_the_command_and_is_logged(table, home, broken):
    with patch(broken, side_effect=KeyError("oops")), pytest.raises(Refusal, match=r"errors\.log"):
        table("ship add Petrel brig")
    assert table.game.save.lines == []
    assert all(each in (home / "errors.log").read_text() for each in ("ship add Petrel brig", "KeyError: 'oops'"))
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
