"""The captains' key, its hint, and the summing-up."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import Keyboard, typed

DUEL = "ship add Petrel brig; ship add Widow brig enemy; fight start Widow=20 Petrel=10; place Widow 500 e heading=w"
INTENT = "Widow: turn to port to bring 4 cannons to bear, then fire"
SQUADRON = "; ".join(f"ship add Widow{number} {kind} enemy" for number, kind in enumerate(("brig", "warship") * 3))


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        yield keyboard


def test_her_intent_is_hinted_only_on_the_dms_turn_and_is_a_secret(keys):
    assert INTENT in keys(typed(f"{DUEL}; wind from n"))
    assert "Widow: turn" not in keys("h")
    assert "auto" in choices(keys)
    assert "Petrel:" not in keys("h ")
    assert "auto" not in choices(keys)


def test_a_long_summing_up_gets_a_page_that_costs_no_key(keys):
    keys(typed(f"ship add Petrel brig; set Petrel.hull.max 900; {SQUADRON}; engage 700 e wind=s Petrel=40; next"))
    press(keys, "‹auto›")
    assert "To read aloud" in keys.screen
    assert "To read aloud" not in keys(" ")
    assert keys.state["fight"]["turn"] != "Petrel"


def test_with_secrets_hidden_the_summing_up_is_the_players(keys):
    keys(typed(f"{DUEL}; " + "; ".join(f"set Widow.cannon{number}.loaded no" for number in range(1, 5))) + "h")
    press(keys, "‹auto›")
    assert "fires 1 cannon" in keys.screen
    assert "loads" not in keys.screen
    assert "loads" in keys("h")


def test_a_tactic_and_an_ally_are_set_from_the_actions(keys):
    keys(typed(DUEL))
    press(keys, "a‹captain's tactic›‹runner›")
    assert "Widow, runner: " in keys.screen
    press(keys, " a‹captain's tactic›‹the DM runs Petrel›")
    assert "auto" in choices(keys)


@pytest.mark.parametrize("secrets", ["", "h"])
def test_a_double_press_does_not_spend_the_players_turn(keys, secrets):
    keys(typed(DUEL) + secrets + "z")
    played = keys.lines
    assert "again to play the players' turn" in " ".join(keys("z").split())
    assert "Widow turns" in keys.screen
    assert keys.lines == played
    keys("z")
    assert keys.state["fight"]["round"] == 2
    keys("z")  # the DM has shown that the captains are to play both sides
    assert keys.state["fight"]["round"] == 3
