"""Playing at the table: the demo, a new campaign, and what the panes show."""

import pytest

from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.preferences import Preferences
from tests.dashboard.choosing import press
from tests.keyboard import Keyboard, typed

PANES = ("Crew", "Components", "Flight time", "Flooding")


def test_a_newcomer_plays_the_demo_from_the_hint_line_and_comes_back_to_it(demo):
    demo.size = (80, 24)
    for hint in ("f fire", "d damage", "b bail", "p patch", "Space next turn", "L launch", "u undo", "q quit"):
        assert hint in demo.screen
    demo("f17\n20\nda30\nb ")
    demo("pL")
    assert (demo.hp("Widow"), demo.hp("Gannet")) == (281 - 20, 143 - 30)
    assert [demo.ship("Gannet")[name] for name in ("flooding", "holes", "status")] == [1, 1, "airborne"]
    demo("uq")
    assert demo.desk.done
    left = demo.state
    demo.restart()
    assert demo.state == left
    assert demo.ship("Gannet")["status"] == "afloat"
    assert "Last time:" in demo.screen


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (90, 60), (120, 36), (200, 60)])
def test_the_four_panes_the_question_and_both_sides_show_at_once(demo, size):
    demo.size = size
    screen = demo("f")
    for text in (*PANES, "AC 15", "30.25%", "143/200", "281/300", "sinks in 5 rounds", "20 h short"):
        assert text in screen


def test_four_ships_all_stay_in_view_on_a_small_screen(demo):
    demo.size = (80, 24)
    screen = demo(typed("ship add Shrike galley enemy; ship add Tern skiff"))
    for text in ("281/300", "500/500", "Tern", "sinks in 5 rounds"):
        assert text in screen


def test_a_new_campaign_needs_no_file_and_is_ready_to_sail(home):
    with Keyboard() as keys:
        press(keys, "nSea Wolf\n‹skyship›Ysolde\n‹captain›Brannoc\n‹quartermaster›\nOrla\n‹bosun›\n")
        press(keys, "g‹plan a voyage›9\n‹route›‹landmarks›\n")
        assert keys.desk.game.save.path == home / "campaigns" / "sea-wolf.jsonl"
        assert {name: each["roles"] for name, each in keys.state["people"].items()} == {
            "Ysolde": ["captain"],
            "Brannoc": ["quartermaster"],
            "Orla": ["bosun"],
        }
        keys("\n:goto navigation-night\n")
        assert keys.state["question"]["dc"] == 10


@pytest.mark.parametrize("ending", ["\n\n", "\x1b", "\b", "Ada\n\x1b", "Ada\n\b", "Ada\n‹pilot›\n\x1b"])
def test_the_night_watch_is_the_same_however_the_questions_end(ending):
    with Keyboard() as keys:
        press(keys, f"nTern\n‹skyship›{ending}")
        assert keys.ship("Tern")["status"] == "landed"
        assert keys.desk.shown.night == {"lookout": "hands", "pilot": "hands"}


def test_a_new_campaign_that_is_cancelled_leaves_no_save(home):
    with Keyboard() as keys:
        assert "Welcome aboard" in keys("nTern\n\x1b")
    assert not list(home.rglob("*.jsonl"))


def test_enter_on_the_start_screen_continues_the_last_game_and_never_starts_a_demo(home):
    with Keyboard() as keys:
        keys("\n")
        assert not keys.desk.open_game
        press(keys, "nKraken's Bane\n‹brig›\x1b")
    with Controller(Preferences()) as desk:
        desk.modes.reset(start.Start(desk))
        assert desk.display().prompt.overlay.items[0].label == "continue Kraken's Bane"
        desk.press("enter")
        assert desk.shown.name == "Kraken's Bane"


@pytest.mark.parametrize("name", ["[/]", "Kraken's Bane", "Ægir 海", "[captain]", "a=b", "St. Elmo"])
def test_a_name_shows_as_typed_and_works_in_the_menus(keys, name):
    screen = keys(f"\n{name}\nb\n\nda20\nwu")
    assert f" {name} · brig" in screen
    assert (keys.hp(name), keys.ship(name)["speed"]) == (280, 30)


def test_a_long_account_shows_how_it_ended(keys, setting_up):
    keys(setting_up("voyage", "8 7 9 18"))
    keys.size = (80, 24)
    assert "1 of 4 pass" in " ".join(keys("8 7 9 18\n").split())


def test_work_is_not_hinted_to_whoever_has_no_action_left(keys):
    keys(":ship add Petrel brig\n:ship add Widow brig enemy\n:set Petrel.holes 9\n:fight start Petrel=9 Widow=1\n")
    assert "f fire" in keys("pp")
    keys("p")
    assert [hint for hint in ("f fire", "v volley", "b bail", "p patch") if hint in keys.screen] == []


def test_a_boarder_with_only_friends_to_aim_at_is_not_hinted_to_fire(keys):
    assert "f fire" in keys(":ship add Petrel brig\n:crew add Kit\n:ship add Widow brig enemy\n:fight start Kit=99\n")
    assert "f fire" not in keys(":board Widow\n")
