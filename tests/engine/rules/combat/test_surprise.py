"""Ambushes, and foes who lurk. Surprise is disadvantage on initiative."""

import pytest

from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import asked, offered

WAITING = "ship add Petrel brig; crew add Wren pc hp=30 ac=14; foe giant-octopus name=Lurker hidden"  # Stealth +5
WATCHED = f"{WAITING}; role Wren lookout"


@pytest.mark.parametrize(("side", "mode"), [("party", "disadvantage"), ("enemy", "flat")])
def test_the_dm_says_which_side_is_surprised(table, side, mode):
    told = table(WAITING, f"onstage Lurker; fight start surprised={side}")
    assert (table.question["mode"], told.count("with disadvantage (surprised)")) == (mode, 1)
    table("10")
    assert not table.view().effects


@pytest.mark.parametrize("lines", ["spring Lurker ambush", "spring Lurker; ambush"])
@pytest.mark.parametrize(("answer", "mode"), [("15", "flat"), ("14", "disadvantage"), ("skip", "flat")])
def test_the_lookout_rolls_against_their_stealth(table, lines, answer, mode):
    table(WATCHED, lines)
    assert asked(table) == ("ambush", "Wren", 15, "flat")
    table(answer)
    assert asked(table) == ("initiative", "Wren", None, mode)
    table("10")
    assert len(table.view().fight.order) == 3


def test_it_is_only_offered_and_the_questions_keep_their_order(table):
    table(WATCHED, "spring Lurker")
    assert (table.question["step"], offered(table)) == ("initiative", ["ambush 15"])
    table("10")
    assert "ambush 15" not in offered(table)
    with pytest.raises(NotUnderstood, match="too late"):
        table("ambush")


def test_a_ship_that_had_rolled_rolls_again(table):
    assert "Petrel's crew, initiative" in table(WATCHED, "spring Lurker; ambush; 1")


@pytest.mark.parametrize(("dc", "mode"), [(13, "flat"), (14, "disadvantage")])
def test_a_lookout_who_is_no_player_uses_passive_perception(table, dc, mode):
    table(WAITING, f"crew add Pip; set Pip.passive 13; role Pip lookout; spring Lurker ambush dc={dc}")
    assert asked(table) == ("initiative", "Wren", None, mode)


def test_with_no_lookout_the_party_is_surprised(table):
    table(WAITING, "spring Lurker ambush")
    assert table.question["mode"] == "disadvantage"


def test_the_lookout_has_one_chance(table):
    with pytest.raises(NotUnderstood, match="has had its ambush"):
        table(WATCHED, "spring Lurker ambush; 1; ambush")


def order(table, *, players):
    return [place.name for place in table.view(players=players).fight.order]


LURKING = f"{WAITING}; fight start Wren=15 Petrel=5; lurk Lurker"


@pytest.mark.parametrize("script", [LURKING, f"{WAITING}; lurk Lurker; encounter place Lurker 90 n; spring Lurker; 15"])
def test_a_foe_lurks_out_of_the_players_order_until_it_acts(table, script):
    table(script)
    for _ in range(4):
        assert "Lurker" in order(table, players=False)
        assert "Lurker" not in repr(table.view(players=True))
        assert table.view(players=True).fight.turn
        table("next")
    table("attack Wren by=Lurker !")
    assert "Lurker" in order(table, players=True)


def test_a_captain_brings_it_out_on_its_turn(table):
    table(LURKING)
    while table.view().fight.turn != "Lurker":
        table("next")
    table("auto")
    assert "Lurker" in order(table, players=True)


def test_one_that_never_acted_waits_off_stage_again(table):
    table(LURKING, "fight end !; spring Lurker")
    assert table.question["step"] == "initiative"


def test_a_foe_in_sight_cannot_lurk(table):
    with pytest.raises(NotUnderstood, match="not a hidden foe"):
        table(WAITING, "onstage Lurker; lurk Lurker")
