"""A character's turn, in as few keys as the table has patience for. A typed word or number counts as one."""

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


def test_attack_and_cast_come_first_among_their_actions(keys):
    press(keys, typed(FIGHT) + "a")
    assert list(choices(keys))[:2] == ["attack", "cast a spell"]
