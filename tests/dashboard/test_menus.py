"""The palette, the help and the menus."""

import os

import pytest

from engine.commands.registry import typed_verbs
from engine.model.crew import ROLES
from tests.dashboard.choosing import choices, key_for, message, press
from tests.keyboard import Keyboard, typed


def test_the_palette_finds_a_command_and_asks_for_its_words(demo):
    demo("/mishap\nt")
    assert demo.ship("Gannet")["mishaps"] == ["Torn Sail"]


@pytest.mark.parametrize("verb", sorted(typed_verbs()))
def test_every_command_opens_from_the_palette(shared_app, verb):
    with Keyboard(borrowed=shared_app) as keys:
        before = keys("d")
        assert keys(f"/{verb}\n") != before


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
    press(keys, "c‹Brannoc›‹quartermaster›")
    assert "DC 10, 12, 14" in choices(keys)["both"].detail


def test_backspace_goes_back_one_menu_and_a_slip_keeps_the_target(demo):
    press(demo, "c‹Ysolde›\b")
    assert "Who takes a role" in demo.screen
    press(demo, "\bd‹hull›2o\n20\n")
    assert demo.hp("Gannet") == 123


def test_the_plan_of_a_voyage_is_changed_before_it_is_accepted(keys):
    keys(typed("ship add Petrel brig") + "gv6\nz14\nz99\n\bgc\n\n:goto navigation-day\n")
    assert (keys.state["voyage"]["legs"], keys.state["question"]["dc"]) == (6, 14)


def test_a_monster_and_a_condition_are_added_from_menus(demo):
    press(demo, "g‹monster›Giant Octopus\n5x\n52\n\n\n" + "c‹Ysolde›‹condition›‹paralyzed›‹some rounds›3\n")
    assert demo.state["people"]["Giant Octopus"]["hp"] == 52
    assert {"on": "Ysolde", "text": "paralyzed"} in demo.state["effects"]


def test_lifting_a_condition_asks_which(demo):
    demo(typed("effect Kit blessed; effect Kit prone"))
    press(demo, "a‹lift condition›‹Kit›‹prone›")
    assert [each["text"] for each in demo.state["effects"] if each["on"] == "Kit"] == ["blessed"]


def test_a_person_has_one_letter_in_every_menu_and_it_is_no_fixed_key(demo):
    demo(typed("crew add Quill hp=9; crew add Una hp=9; crew add Quentin hp=9; effect Quill prone; effect Una prone"))
    for name in ("Quill", "Una"):
        letters = set()
        for menu in ("c", "d", "D", "S", "a‹add condition›", "a‹lift condition›", "g‹someone leaves›"):
            press(demo, menu)
            letters.add(key_for(demo, name))
            demo("\x1b")
        assert len(letters) == 1
        assert letters.pop().lower() not in "qu"


def test_a_role_has_the_same_letter_at_a_rally_as_in_the_crew_menu(keys, setting_up):
    keys(setting_up("voyage", "quartermaster\n"))
    at_the_rally = {role: key_for(keys, role) for role in ROLES}
    press(keys, "\x1b/crew\n‹Kit›")
    assert {role: key_for(keys, role) for role in ROLES} == at_the_rally
    assert not set(at_the_rally.values()) & set("qu?: s")


def test_damage_takes_a_type_and_a_mark_that_overrules(demo):
    press(demo, "d‹hull›20 poison\n" + "d‹hull›20 fire\n" + "d‹hull›9 !\n")
    assert demo.hp("Gannet") == 143 - 20 - 9


def test_messages_name_the_keys_as_they_are_remapped(home, tmp_path):
    home.mkdir()
    (home / "config.toml").write_text('[keys]\noverrule = "z"\nhide = "j"\ngo = "k"\n')
    with Keyboard(tmp_path / "game.jsonl") as keys:
        press(keys, "\nPetrel\n‹brig›\n\n")
        assert "Press k for a voyage" in message(keys)
        keys("jp")
        assert "j shows why. Press z to" in message(keys)


def test_a_paste_into_the_palette_marks_the_best_match(demo):
    demo("/" + "\t" * 10)
    demo.desk.paste("mishap")
    demo("\nt")
    assert demo.ship("Gannet")["mishaps"] == ["Torn Sail"]


@pytest.mark.skipif(os.name != "posix", reason="needs a list of users: Windows takes any name for one")
def test_a_save_in_a_home_folder_that_does_not_exist_is_refused(demo):
    assert "There is no file ~saves" in demo("Co\n~saves/game.jsonl\n")
