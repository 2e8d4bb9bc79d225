"""What a DM meets in the first five minutes: the demo's tips, the hint line, short menus and the search."""

import pytest

from tests.dashboard.choosing import choices, message, press
from tests.keyboard import Keyboard, typed
from tests.remake import SAMPLES
from tests.simulator.menus import check_the_menu, menus_of


@pytest.fixture
def newcomer(monkeypatch):
    monkeypatch.setattr("saltmarsh_tui.desk.screens.save_list.DEMO", SAMPLES / "demo.jsonl")
    with Keyboard(size=(80, 24)) as keyboard:
        press(keyboard, "d")
        yield keyboard


def tip(keys):
    return next((each for each in keys.desk.display().prompt.suggestions if each.labels[0].startswith("Tip")), None)


def test_the_tips_alone_lead_through_a_shot_a_leak_the_enemy_a_spell_and_an_undo(newcomer):
    followed = []
    while (key := tip(newcomer).key) != "a":
        followed.append(key)
        newcomer.desk.press(key)
        if key == "Z":
            press(newcomer, "fireball\n‹all on Widow›\n")
        assert newcomer.desk.message.tone == "plain", message(newcomer)
        assert len(followed) < 30
    assert [key for key in followed if key not in ("enter", " ")] == ["f", "p", "z", "Z", "u"]
    assert "last tip" in newcomer.screen
    press(newcomer, "U")
    assert not tip(newcomer)


def test_tips_outlast_a_restart_until_they_are_dismissed(newcomer):
    newcomer.restart()
    press(newcomer, "\x1b")
    assert ", no tips" in newcomer.screen
    press(newcomer, ",")
    assert not tip(newcomer) and "no tips" not in newcomer.screen


def test_no_other_save_has_tips(demo):
    assert not tip(demo)


def test_the_hint_line_is_short_and_always_has_the_search(demo):
    for keys in ("", "f", "s", " "):
        press(demo, keys)
        prompt = demo.desk.display().prompt
        assert len(prompt.hints) <= 9
        assert "/ search" in demo.screen


def test_menus_open_with_a_dozen_that_can_be_done(demo):
    hotkeys, _, editors = menus_of(demo.desk.campaign)
    for name in (*hotkeys, "p1", "s1.ballista1", editors[0], editors[-1]):
        check_the_menu(demo.desk, name)


def test_an_item_has_the_same_letter_among_the_rest(demo):
    press(demo, "S‹Wren›")
    first = {label: item.key for label, item in choices(demo).items() if item.key != "*"}
    press(demo, "*")
    whole = {label: item.key for label, item in choices(demo).items()}
    assert len(first) < 12 < len(whole) and first.items() <= whole.items()


@pytest.mark.parametrize(
    ("word", "found"),
    [
        ("fireball", "cast a spell"),
        ("cargo", "stock"),
        ("loot", "plunder"),
        ("buy", "buy"),
        ("surprise", "start a fight"),
        ("overboard", "go overboard"),
        ("starboard", "Starboard?"),
        ("dt", "Threshold, DT?"),
    ],
)
def test_the_search_knows_a_dms_words(demo, word, found):
    press(demo, f"/{word}")
    assert found in list(choices(demo))[:3]


def test_the_search_spells_no_command(demo):
    press(demo, "/")
    assert [item.detail for item in choices(demo).values() if "`" in item.detail or "SHIP" in item.detail] == []


def test_undo_says_what_happened_and_not_what_was_typed(demo):
    press(demo, typed("set Wren.spell-dc 15") + "u")
    assert message(demo) == "Undone: DM's ruling: Wren's spell DC none → 15."


def test_advice_spells_a_command_only_to_one_who_typed_it(keys):
    press(keys, typed("ship add Petrel brig") + "/bearings\n")
    assert message(keys) == "There is no voyage. Plan one: press / and search for “voyage”."
    press(keys, typed("bearings"))
    assert message(keys) == "There is no voyage. Plan one with: voyage DAYS"
