"""What is hinted and what a key does agree, whichever ship is shown."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import typed


def until_the_turn_of(keys, name):
    while keys.state["fight"]["turn"] != name:
        keys(" ")


@pytest.fixture
def widows_turn(demo):
    demo(typed("set Widow.holes 2"))
    until_the_turn_of(demo, "Widow")
    return demo


def holes(keys):
    return keys.ship("Gannet")["holes"], keys.ship("Widow")["holes"]


def test_a_key_acts_on_the_ship_in_the_panes(widows_turn):
    widows_turn("\t")
    assert {"Gannet:", "patch"} <= set(choices(widows_turn))
    widows_turn("p")
    assert holes(widows_turn) == (1, 2)
    widows_turn("\tp")
    assert holes(widows_turn) == (1, 1)


def test_on_a_persons_turn_another_ship_is_worked_by_her_own_hands(demo):
    until_the_turn_of(demo, "Brannoc")
    press(demo, "\tw‹furl mast1›")
    assert demo.lines[-1] == "furl Widow.mast1 by=Widow"


def test_with_secrets_hidden_the_keys_play_an_enemys_turn(widows_turn):
    widows_turn("h")
    assert "Widow:" in choices(widows_turn)
    assert "launch/land" not in choices(widows_turn)  # which is for Gannet, in the panes
    widows_turn("p")
    assert holes(widows_turn) == (2, 1)


@pytest.mark.parametrize("key", ["", "G", "w", "a", "F"])
def test_the_hints_for_an_enemys_turn_tell_the_players_nothing_of_her(widows_turn, key):
    def offered():
        widows_turn(f"h{key}")
        prompt = widows_turn.desk.display().prompt
        widows_turn("\x1bh")
        return prompt

    before = offered()
    widows_turn(typed("set Widow.holes 0; set Widow.flooding 0; furl Widow.mast1 !; wind Widow calm; anchor drop !"))
    widows_turn(typed("; ".join(f"set Widow.cannon{number}.loaded no" for number in range(1, 5))))
    assert offered() == before


def test_outside_a_fight_a_command_from_the_palette_is_for_the_ship_in_the_panes(keys):
    keys(typed("ship add Petrel brig; ship add Tern brig; set Petrel.flooding 5; set Tern.flooding 5") + "\t/pump\n")
    assert (keys.ship("Petrel")["flooding"], keys.ship("Tern")["flooding"]) == (5, 0)
