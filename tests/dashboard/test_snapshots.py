"""After a change that is meant, renew these with `pytest --snapshot-update tests/dashboard`, and look at them."""

from pathlib import Path

import pytest

from saltmarsh_tui.terminal.app import Dashboard
from tests.keyboard import Keyboard, typed

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=["80x24", "120x36"])


@SIZES
def test_start(snap_compare, size):
    with Keyboard() as keys:
        assert snap_compare(Dashboard(keys.desk), terminal_size=size)


@SIZES
def test_fight(snap_compare, demo, size):
    assert snap_compare(Dashboard(demo.desk), press=["f"], terminal_size=size)


@SIZES
def test_leg_in_the_light_theme(snap_compare, keys, setting_up, size):
    keys(setting_up("voyage", "+4 guidance") + typed("+4") + "Ct")
    assert snap_compare(Dashboard(keys.desk), terminal_size=size)


@SIZES
def test_a_fleet_action_with_the_chart_large(snap_compare, keys, size):
    keys(typed((Path(__file__).parents[2] / "screenshots/fleet.txt").read_text(encoding="utf-8")) + "M")
    assert snap_compare(Dashboard(keys.desk), terminal_size=size)


@SIZES
def test_a_krakens_turn(snap_compare, demo, size):
    demo(typed("foe kraken aboard=Gannet hidden; join Kraken 13; next; set Pip.ac 14; attack Pip times=1; 20; 15"))
    assert snap_compare(Dashboard(demo.desk), terminal_size=size)


@SIZES
def test_replay(snap_compare, demo, size):
    assert snap_compare(Dashboard(demo.desk), press=["r", "R"], terminal_size=size)
