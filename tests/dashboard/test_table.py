"""Playing at the table: the demo, typing, bad input and secrets."""

import random

import pytest

from engine.commands.registry import VERBS, typed_verbs
from engine.game import Game
from saltmarsh_tui.keys.hotkeys import HOTKEYS
from saltmarsh_tui.keys.table import Table
from tests.keyboard import Keyboard, typed

PANES = ("Crew", "Components", "Flight time", "Flooding")


def test_a_newcomer_plays_the_demo_from_the_hint_line_and_comes_back_to_it(demo):
    demo.desk.size = (80, 24)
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
    demo.desk.size = size
    screen = demo("f")
    for text in (*PANES, "AC 15", "55%", "143/200", "281/300", "sinks in 5 rounds", "20 h short"):
        assert text in screen


def test_four_ships_all_stay_in_view_on_a_small_screen(demo):
    demo.desk.size = (80, 24)
    screen = demo(typed("ship add Shrike galley enemy; ship add Tern skiff"))
    for text in ("281/300", "500/500", "Tern", "sinks in 5 rounds"):
        assert text in screen


def test_a_new_campaign_needs_no_file_and_is_ready_to_sail(home):
    with Keyboard() as keys:
        keys("nSea Wolf\nsYsolde\ncBrannoc\nq\nOrla\nb\n" + "gv9\nrl\n")
        assert keys.desk.game.save.path == home / "campaigns" / "sea-wolf.jsonl"
        assert {name: each["roles"] for name, each in keys.state["people"].items()} == {
            "Ysolde": ["captain"],
            "Brannoc": ["quartermaster"],
            "Orla": ["bosun"],
        }
        keys("\n:goto navigation-night\n")
        assert keys.state["question"]["dc"] == 10


@pytest.mark.parametrize("name", ["[/]", "Kraken's Bane", "Ægir 海", "[captain]", "a=b", "St. Elmo"])
def test_a_name_shows_as_typed_and_works_in_the_menus(keys, name):
    screen = keys(f"\n{name}\nb\n\nda20\nwu")
    assert f" {name} · brig" in screen
    assert (keys.hp(name), keys.ship(name)["speed"]) == (280, 30)


def test_a_pasted_control_character_never_reaches_the_screen(demo):
    demo.desk.paste("note a\x1b[2Jb\nc")
    assert "a\ufffd[2Jb c" in demo("\n")
    assert "\x1b" not in demo.screen


def test_backspace_mends_a_number_and_closes_an_empty_line(demo):
    demo("f13\b2\n")
    assert demo.lines[-1] == "12"
    demo(":\bu")
    assert demo.lines[-1] == "fire"


def test_tab_completes_and_the_arrow_recalls(demo):
    demo(":dam\tWid\tcann\t\t 20\n")
    assert demo.lines[-1] == "damage Widow.cannon1 20"
    demo(":")
    demo.desk.press("up")
    demo("\n")
    assert demo.hp("Widow", "cannon1") == 20


def test_a_line_that_is_not_understood_names_the_nearest_word_and_changes_nothing(demo):
    before = demo.state
    assert "Did you mean bail?" in demo(":bial\n")
    assert demo.state == before


def test_the_palette_finds_a_command_and_asks_for_its_words(demo):
    demo("/mishap\nt")
    assert demo.ship("Gannet")["mishaps"] == ["Torn Sail"]


@pytest.mark.parametrize("verb", sorted(typed_verbs()))
def test_every_command_opens_from_the_palette(demo, verb):
    before = demo.screen
    assert demo(f"/{verb}\n") != before


def test_help_looks_up_a_table_of_the_rules(demo):
    screen = demo("?/distance ladder\n")
    assert "Off the Map" in screen
    assert "2d20+40" in screen


def test_explain_gives_the_parts_of_a_figure(demo):
    assert "speed 30 = full sail 60, wind unfavourable -30" in demo(".x")


def test_a_correction_is_previewed_and_can_be_backed_out_of(demo):
    before = demo.state
    assert "hull hp 143 → 174" in demo(f":strike {demo.lines.index('31') + 1}\n").replace("\n", "")
    demo("\b")
    assert demo.state == before


def test_a_double_shift_shows_its_cost_before_it_is_chosen(keys, setting_up):
    keys(setting_up("voyage", "leg start"))
    assert "DC 10, 12, 14" in keys("cbq")


def test_hidden_secrets_stay_off_every_screen_and_stay_hidden_after_a_restart(keys, setting_up):
    keys(
        setting_up("voyage", "# Leg 4")
        + typed("ship add Widow brig enemy; note a traitor; leg start; goto navigation-day")
    )
    secrets = ("lost", "Lost", "Far", "of 5", "DC", "traitor", "300", "needs", "short")
    assert all(secret in keys.screen for secret in ("lost", "of 5", "DC", "traitor", "300", "needs"))
    keys("h")
    keys.restart()
    for presses in ("", "x", "\be", "O", "S", "o", "rg", "G", "q", ":goto ", "\x1b:arrive\n", "!", "u", "15\n", "+1\n"):
        screen = keys(presses)
        assert not [secret for secret in secrets if secret in screen], screen


def test_a_faulty_rule_refuses_its_command_and_the_dashboard_goes_on(demo, home, monkeypatch):
    from attrs import evolve

    monkeypatch.setitem(VERBS, "bail", evolve(VERBS["bail"], run=lambda *_: 1 / 0))
    demo.desk.press("b")
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
    demo("p")
    assert [demo.ship("Gannet")[name] for name in ("flooding", "holes")] == [4, 1]


def test_when_the_save_cannot_be_written_the_screen_stays_true_and_a_retry_works(demo, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        screen = demo("b")
    assert "Not saved" in screen
    assert "4 of 13" in screen
    assert "1 of 13" in demo("b")


def test_a_save_in_use_can_be_watched_instead(tmp_path):
    with Game.open(tmp_path / "game.jsonl") as game, Keyboard(tmp_path / "game.jsonl") as keys:
        assert "watch it instead" in keys.screen
        keys("w")
        for line in ("ship add Petrel brig", "damage hull 50", "note a traitor"):
            game.submit(line)
        assert keys.desk.tick()
        screen = keys("hu:")
        assert "250/300" in screen
        assert "traitor" not in screen


@pytest.mark.parametrize(("seed", "size", "touch"), [(1, (80, 24), False), (2, (120, 36), False), (3, (90, 60), True)])
def test_no_run_of_keys_and_taps_breaks_the_dashboard(seed, size, touch, home, monkeypatch):
    home.mkdir()
    monkeypatch.chdir(home)
    dice = random.Random(seed)
    presses = [each.key for each in HOTKEYS.values() if each.id not in ("quit", "forecast")] + ["enter"] * 8
    presses += [*"abcdefghijklmnop0123456789", "backspace", "escape", "tab", "up", "]"]
    with Keyboard(size=size, touch=touch, reach=[home]) as keys:
        keys("d")
        for _ in range(500):
            taps = [span.tap for row in keys.desk.picture() for span in row if span.tap and "O" not in span.tap]
            keys.desk.tap(dice.choice(taps)) if taps and dice.random() < 0.3 else keys.desk.press(dice.choice(presses))
            assert keys.screen
            if dice.random() < 0.02 and keys.desk.past is None:
                keys.desk.set_mode(Table())


def test_with_secrets_hidden_an_answer_lands_on_the_question_in_view(keys, setting_up):
    keys(setting_up("voyage", "yes\n2\n3") + "h\n")  # closing this leg leaves her lost, and Brannoc owing three saves
    assert "double shift, day 4" in keys.screen
    keys("16 11 21\n")
    assert keys.state["people"]["Brannoc"]["exhaustion"] == 1
    assert (keys.state["voyage"]["tier"], keys.state["question"]) == ("far", None)
    assert 11 <= keys.state["voyage"]["days"] <= 20
    keys("\n")
    assert keys.state["question"]["step"] == "rally"


def test_with_secrets_hidden_no_ship_is_sunk_unseen(demo):
    demo(typed("damage Widow 300") + "h")
    assert "h to see it" in demo("y")
    assert demo("\n") and demo.ship("Widow")["status"] == "afloat"


def test_backspace_goes_back_one_menu_and_a_slip_keeps_the_target(demo):
    assert "Who takes a role" in demo("ca\b")
    demo("\bda2o\n20\n")
    assert demo.hp("Gannet") == 123


def test_the_plan_of_a_voyage_is_changed_before_it_is_accepted(keys):
    keys(typed("ship add Petrel brig") + "gv6\nz14\nz99\ngc\n\n:goto navigation-day\n")
    assert (keys.state["voyage"]["legs"], keys.state["question"]["dc"]) == (6, 14)


def test_a_monster_and_a_condition_are_added_from_menus(demo):
    demo("gMGiant Octopus\n52\n\n" + "canpr3\n")
    assert demo.state["people"]["Giant Octopus"]["hp"] == 52
    assert {"on": "Ysolde", "text": "paralyzed"} in demo.state["effects"]


def test_a_long_account_shows_how_it_ended(keys, setting_up):
    keys(setting_up("voyage", "8 7 9 18"))
    keys.desk.size = (80, 24)
    assert "1 of 4 pass" in " ".join(keys("8 7 9 18\n").split())
