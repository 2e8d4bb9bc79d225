"""What the desk asks, so that the program makes nothing up."""

import pytest

from tests.keyboard import Keyboard, typed

BOARDED = "crew add Kit pc hp=90; foe pirate aboard=Petrel; fight start Pirate=20 Kit=9 Petrel=5"
AFTER_A_FIGHT = "ship add Widow brig enemy; fight start; fight end"


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keys:
        keys(typed("ship add Petrel brig"))
        yield keys


@pytest.mark.parametrize("attack", ["z", typed("attack Kit") + "\n", typed("attack Kit") + "12\n"])
def test_an_ac_is_asked_for_once(keys, attack):
    assert "What is Kit's AC?" in keys(typed(BOARDED) + attack)
    assert "What is Kit's AC?" not in keys("17\nz")
    assert keys.state["people"]["Kit"]["ac"] == 17
    history = keys.desk.game.history
    assert {
        fact.dc
        for at in range(len(history))
        for fact in history.entry(at + 1).facts
        if "Kit" in getattr(fact, "title", "")
    } <= {17, None}


def test_rolling_a_leg_asks_once_for_each_modifier(keys):
    keys(typed("crew add Kit pc; role Kit quartermaster; role hands lookout night; voyage 6"))
    assert "Kit's Wisdom (navigator's tools)" in keys("R")
    keys("40\n")
    assert keys.lines[-2:] == ["set Kit.navigation 40", "leg roll"]
    keys("R")
    assert keys.lines[-1] == "leg roll" and keys.state["voyage"]["legs_done"] == 2


def test_the_menu_asks_for_hit_points_and_has_a_choice_for_hands_lost(keys):
    key = next(item.key for item in (keys("d") and keys.desk.display().prompt.overlay.items) if item.label == "hands")
    assert "how many hit points?" in keys(key)
    assert "2 of 11 hit points left" in keys("9\n")
    assert "How many of Petrel's hands are lost?" in keys("d#")
    keys("9\n")
    assert keys.ship("Petrel")["hands"] == 9


def test_stores_have_a_price_once_there_is_a_purse(keys):
    assert "What does it cost" in keys(typed("purse 100") + "$f10d\n")
    keys("90\n")
    assert (keys.state["purse_gp"], keys.ship("Petrel")["stores"]) == (10, {"food": 180})
    assert "180 food" in keys("$l")


@pytest.mark.parametrize(("answer", "order"), [("\n", ["Magpie", "Petrel"]), ("1\n", ["Magpie", "Petrel", "Widow"])])
@pytest.mark.parametrize(("menu", "rest"), [("g", ""), ("g ", "\n\n")])
def test_the_dm_says_whether_an_earlier_enemy_is_in_the_next_fight(keys, menu, rest, answer, order):
    assert "out of it" in keys(typed(AFTER_A_FIGHT) + menu + "bMagpie\n" + rest)
    keys(answer)
    assert sorted(keys.state["fight"]["order"]) == order
    assert not rest or keys.state["chart"]["at"]["Magpie"]["y"] == 0
