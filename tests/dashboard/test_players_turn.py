"""A character's turn, in as few keys as the table has patience for. A typed word or number counts as one."""

import pytest

from tests.dashboard.choosing import choices, message, press
from tests.engine.rules.combat.test_players_turn import FIGHT
from tests.keyboard import typed


def hp(keys, name):
    return keys.state["people"][name]["hp"]


def test_eighteen_to_hit_their_captain_and_nine_damage(keys):
    press(keys, typed(FIGHT) + "j")
    assert choices(keys)["Rusk"].detail == "AC 17"
    press(keys, "‹Rusk›18\n")
    assert "A hit" in message(keys)
    press(keys, "9\n")
    assert hp(keys, "Rusk") == 75


def test_the_players_are_not_shown_his_ac(keys):
    press(keys, typed(FIGHT) + "hj")
    assert choices(keys)["Rusk"].detail == ""


def test_fireball_on_their_deck(keys):
    press(keys, typed(FIGHT))
    hands = keys.state["ships"]["Widow"]["hands"]
    press(keys, "Zfireb\n‹all on Widow›‹sails›\n28\n\n")
    widow = keys.state["ships"]["Widow"]
    assert (widow["parts"]["sails"]["hp"], keys.state["question"]) == (72, None)
    assert hp(keys, "Rusk") in (56, 70)
    assert widow["hands"] < hands


def test_a_spell_save_dc_is_asked_for_once(keys):
    press(keys, typed(FIGHT) + " Zhold p\n13\n‹Rusk›")
    assert keys.state["question"]["dc"] == 13


def test_hold_person(keys):
    press(keys, typed(FIGHT) + "Zhold p\n‹Rusk›3\n")
    assert [keys.state["people"][name]["conditions"] for name in ("Wren", "Rusk")] == [["concentrating"], ["paralyzed"]]


def test_an_attack_bonus_is_asked_for_once_and_then_a_type_of_damage(keys):
    press(keys, typed(FIGHT) + "Zchrom\n7\n‹cold›‹Rusk›20\n9\n")
    assert hp(keys, "Rusk") == 75
    press(keys, "Z\n!")
    assert "cold" in choices(keys)


def test_an_unknown_spell_changes_nothing(keys):
    press(keys, typed(FIGHT))
    before = keys.state
    press(keys, "Zqqq\n")
    assert ("Nothing there matches" in message(keys), keys.state) == (True, before)


def test_a_spell_with_nobody_to_take_it_says_so(keys):
    press(keys, typed(FIGHT) + "Zreviv\n")
    assert "Nobody of theirs is dead" in message(keys)


def test_a_spell_that_lasts_is_offered_on_her_next_turn(keys):
    press(
        keys,
        typed(f"{FIGHT}; set Wren.spell-attack 7; cast spiritual weapon Rusk; 1" + "; next" * 7) + "o\n‹Rusk›20\n6\n",
    )
    assert hp(keys, "Rusk") == 78


def test_a_reaction_asks_whose_it_is(keys):
    press(keys, typed(f"{FIGHT}; next; next; attack Kit with=pistol times=1; 18") + "Zshield\n‹Kit›")
    assert (hp(keys, "Kit"), keys.state["question"]) == (30, None)


def test_a_whirlpool_under_their_ship(keys):
    press(keys, typed(FIGHT) + "Zcontrol wa\n‹Widow›")
    press(keys, typed("whirlpool"))
    assert keys.state["ships"]["Widow"]["speed"] == 0


def test_attack_and_cast_come_first_among_their_actions(keys):
    press(keys, typed(FIGHT) + "a")
    assert list(choices(keys))[:2] == ["attack", "cast a spell"]


def test_each_distance_says_what_it_measures(keys):
    press(keys, typed(f"{FIGHT}; place Widow 60 e heading=n") + "j")
    assert choices(keys)["Rusk"].detail == "AC 17, 40 ft rail to rail"  # each brig is 20 ft across
    assert choices(keys)["on Widow…"].detail == "40 ft rail to rail, 60 centre to centre"


@pytest.mark.parametrize(("kind", "left"), [("‹slashing›", 80), ("‹magic slashing›", 75), ("\n", 75)])
@pytest.mark.parametrize("hide", ["", "h"])
def test_a_resistance_is_asked_about_even_with_secrets_hidden(keys, hide, kind, left):
    press(keys, typed(f"{FIGHT}; set Rusk.resistant nonmagical-slashing") + f"{hide}j‹Rusk›{kind}20\n9\n")
    assert hp(keys, "Rusk") == left


def test_so_is_one_that_a_spell_gives(keys):
    press(keys, typed(f"{FIGHT}; cast stoneskin Rusk !") + "j‹Rusk›‹piercing›20\n9\n")
    assert hp(keys, "Rusk") == 80
