"""Foes, by keys, on the smallest screen."""

import pytest

from tests.dashboard.choosing import choices, message, press
from tests.keyboard import Keyboard, typed

CREW = "".join(f"; crew add {name} pc hp=30 ac=14" for name in ("Ysolde", "Wren", "Brannoc", "Pip", "Kit", "Voss"))
FIGHT = f"ship add Petrel brig{CREW}; fight start Ysolde=19 Wren=9 Brannoc=8 Pip=7 Kit=6 Voss=5 Petrel=4"
REAVERS = "foe sahuagin-warrior 6 name=Reaver aboard=Petrel hidden; join Reaver 18"


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        keyboard(typed(FIGHT))
        yield keyboard


def test_with_no_foe_none_of_it_shows(keys):
    assert not {"melee", "move…"} & set(choices(keys))
    assert choices(keys)["attack…"].key == "j"  # a character's own, and not a foe's


def test_a_group_is_one_row_and_one_place_in_the_order(keys):
    keys(typed(f"{REAVERS}; damage Reaver2 13; damage Reaver3 22; effect Reaver4 prone"))
    assert "Reaver ¹22 ²9 ³✕ ⁴22 ⁵22 ⁶22" in keys.pane("Crew")
    assert "⁴ prone" in keys.pane("Crew")
    assert "Ysolde ● › Reaver ×5 › Wren" in keys.screen
    assert "▶ Reaver1 ● +4 more › Wren" in keys(" ")


def test_its_turn_shows_its_figures_but_not_to_the_players(keys):
    keys(typed(f"{REAVERS}; next"))
    assert "Reaver1 · AC 12 · 22/22 hp · Sahuagin Warrior" in keys.screen
    assert "claw ×2 +3, 1d6+1 slashing" in keys.screen
    assert "Str 13" in keys("x")
    for pressed in ("\bh", "x", "\bf", "\bd", "R"):
        screen = keys(pressed)
        assert not any(secret in screen for secret in ("claw", "22", "acid"))


@pytest.mark.parametrize(("count", "presses"), [(6, "4"), (30, "44\n4\n")])
def test_a_member_is_picked_by_its_number(keys, count, presses):
    keys(typed(f"foe sahuagin-warrior {count} name=Reaver aboard=Petrel"))
    press(keys, f"d‹Reaver›{presses}9 cold\n")
    assert keys.state["people"]["Reaver4"]["hp"] == 18


def test_another_attack_or_a_single_one_is_chosen_from_the_menu(keys):
    keys(typed("foe pirate-captain aboard=Petrel hidden; join Pirate 18; next"))
    press(keys, "f‹pistol›‹one attack›‹Wren›")
    assert keys.lines[-1] == "attack Wren with=pistol times=1"


def test_a_breath_catches_those_who_are_ticked(keys):
    keys(typed("foe red-dragon-wyrmling name=Red hidden; join Red 18; next"))
    press(keys, "f‹fire-breath›‹Wren›‹Kit›‹Petrel›\n3\n")
    assert keys.lines[-1] == "attack Wren,Kit,Petrel.hands with=fire-breath hands=3"


def test_parts_are_ticked_in_the_same_list_and_a_fire_is_taken_up_and_doused(keys):
    keys(typed("foe red-dragon-wyrmling name=Red hidden; join Red 18; next"))
    press(keys, "f‹fire-breath›‹sails›‹hull›‹mast1›‹mast1›\n")
    assert keys.lines[-1] == "attack Petrel.sails,Petrel.hull with=fire-breath"
    press(keys, "12\no\n")
    while keys.state["fight"]["turn"] != "Petrel":
        press(keys, " ")
    assert "on fire" in keys.screen
    assert "E douse" in keys.screen
    fires = keys.state["ships"]["Petrel"]["fires"]
    press(keys, "E")
    assert keys.state["ships"]["Petrel"]["fires"] == fires - 1


def test_a_shoal_is_placed_swims_up_and_boards(keys):
    keys(typed("place Petrel"))
    press(keys, "g‹creatures›sahu\n3\n‹in the water›60‹east›\n")
    while keys.state["fight"]["turn"] != "Sahuagin1":
        press(keys, " ")
    press(keys, "k‹toward Petrel›k‹board Petrel›")
    assert message(keys) == "Sahuagin1 to Sahuagin3 board Petrel."


def test_a_slip_in_the_count_is_asked_for_again_and_backing_out_adds_nobody(keys):
    before = keys.lines
    press(keys, "g‹creatures›sahu\n6x\n")
    assert "how many" in keys.screen
    press(keys, "6\n\x1b")
    assert keys.lines == before


def test_a_boarding_party_is_counted_on_its_own_ship(keys):
    keys(typed("ship add Widow brig enemy; board 7 Widow"))
    assert "7 on Widow" in keys.pane("Crew")
