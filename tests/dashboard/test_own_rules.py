"""The table's own rules, by keys."""

from engine.words import quoted
from tests.dashboard.choosing import all_choices, press
from tests.engine.rules.combat.brigs import DUEL, led_by
from tests.keyboard import typed
from tests.simulator.sitting import OWN_RULES

IMPORT = typed(f"import {quoted(str(OWN_RULES))}") + "\b"


def test_a_campaign_without_them_shows_nothing_of_them(keys):
    assert "load with" not in keys(typed(DUEL))


def test_the_example_is_brought_in_and_loaded_with_two_keys(keys):
    press(keys, typed(DUEL) + "S‹your own rules›‹chain and grape›\b")
    assert len(press(keys, "‹load with…›‹Chain shot›")) == 2
    assert "● chain" in keys.screen
    press(keys, "S‹your own rules›‹take one out›‹chain›")
    assert "● chain" not in keys.screen


def test_a_role_action_is_in_the_menu_and_moves_no_key_of_ours(keys):
    press(keys, typed(led_by("cook") + "; role Ash captain") + "a")
    ours = {label: hint.key for label, hint in all_choices(keys).items()}
    press(keys, "\b" + IMPORT + "a")
    assert ours.items() < {label: hint.key for label, hint in all_choices(keys).items()}.items()
    assert "<b>[red]{dice} gods</b> listen" in keys.screen
    press(keys, "‹Hot Soup›12\n3\n")
    assert keys.state["people"]["Ash"]["temp_hp"] == 3


def test_help_has_each_sort(keys):
    keys(typed(DUEL) + IMPORT)
    for word, said in (("hot-soup", "1d4 temporary"), ("Grape", "3 hands"), ("Sprung", "−15 ft"), ("Banq", "2d8")):
        assert said in keys(f"?/{word}\n")
        keys("\x1b")
