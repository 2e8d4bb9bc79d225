"""Petrel at 0, 0, heading north, on her turn; and ways of reading the chart."""

import pytest

from engine.errors import AgainstRules, NotUnderstood
from tests.engine.rules.combat.brigs import DUEL

CHARTED = f"{DUEL}; place Petrel"
ALOFT = "ship add Gannet skyship; ship add Widow brig enemy; fight start Gannet=16 Widow=10; place Gannet"


def at(table, name="Petrel"):
    place = table.state["chart"]["at"][name]
    return place["x"], place["y"], place["heading"]


def height(table, name="Gannet"):
    return table.state["chart"]["at"][name]["altitude"]


def bearing_on(table, target="Widow", ship="Petrel"):
    return table.state["chart"]["bears"][ship][target]


def refused(table, line, reason):
    """Even with `!`, and nothing changes."""
    before = table.game.campaign
    with pytest.raises(NotUnderstood, match=reason) as refusal:
        table(f"{line} !")
    assert not isinstance(refusal.value, AgainstRules)
    assert table.game.campaign == before
