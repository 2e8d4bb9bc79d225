"""An action that is gone is objected to before anything is chosen, and `!` is asked for only once."""

import pytest

from tests.dashboard.choosing import choices, message, press
from tests.engine.rules.combat.test_players_turn import FIGHT
from tests.keyboard import typed

SPENT = f"{FIGHT}; role Wren surgeon; damage Kit 9; bail !"
PARTY = "ship add Petrel brig; crew add Kit pc hp=300 ac=14"


def title(keys):
    return keys.desk.display().prompt.overlay.title


def foes_turn(kind):
    return typed(f"{PARTY}; foe {kind} name=Foe aboard=Petrel; fight start Foe=20 Kit=10 Petrel=5")


@pytest.mark.parametrize("start", ["Zhold p\n", "F", "G", "a‹Field Dressing›"])
def test_the_objection_comes_before_the_targets(keys, start):
    press(keys, typed(SPENT) + start)
    assert (title(keys), list(choices(keys))) == ("Wren has no action left until their next turn.", ["do it anyway"])


def test_once_overruled_it_is_not_raised_again(keys):
    press(keys, typed(SPENT) + "Zhold p\n!‹Rusk›")
    assert (keys.state["question"]["who"], keys.lines[-1][-1]) == ("Rusk", "!")


def test_an_overruling_that_was_given_up_is_forgotten(keys):
    press(keys, typed(SPENT) + "Zhold p\n!\x1b" + typed("cast hold person Rusk"))
    assert ("no action left" in message(keys), keys.state["question"]) == (True, None)


def test_a_bonus_action_is_still_theirs(keys):
    press(keys, typed(SPENT) + "Zhealing w\n")
    assert title(keys) == "Healing Word: on whom?"


@pytest.mark.parametrize("hide", ["", "h"])
def test_a_foe_does_not_attack_twice_by_a_slip(keys, hide):
    press(keys, foes_turn("sahuagin-warrior") + f"{hide}f‹Kit›\n")
    before = keys.state
    press(keys, "fK")
    assert keys.state == before
    assert ("no action left" in title(keys)) is not bool(hide)
    press(keys, "!‹Kit›")
    assert keys.state["question"]["who"] == "Foe"


def test_a_command_line_still_may(keys):
    press(keys, foes_turn("sahuagin-warrior") + typed("attack Kit; roll; attack Kit"))
    assert keys.state["question"]["who"] == "Foe"


def test_the_rest_of_a_multiattack_comes_one_attack_at_a_time(keys):
    press(keys, foes_turn("sahuagin-warrior") + "f#‹Kit›1\nf‹Kit›1\n")
    assert keys.state["question"] is None
    press(keys, "f")
    assert "no action left" in title(keys)
    press(keys, "\x1b   f")
    assert title(keys) == "Foe (claw ×2) attacks"


def test_what_else_its_multiattack_holds_is_listed_beside_the_objection(keys):
    press(keys, foes_turn("kraken") + "f‹Kit›1 1\nf")
    assert "lightning-strike" in choices(keys)
    assert "tentacle" not in choices(keys)
    press(keys, "‹lightning-strike›‹Kit›10\n20\nf")
    assert list(choices(keys)) == ["do it anyway"]
