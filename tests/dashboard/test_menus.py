"""The palette, the help and the menus."""

import pytest

from engine.commands.registry import typed_verbs
from tests.keyboard import typed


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


def test_a_paste_into_the_palette_marks_the_best_match(demo):
    demo("/" + "\t" * 10)
    demo.desk.paste("mishap")
    demo("\nt")
    assert demo.ship("Gannet")["mishaps"] == ["Torn Sail"]


def test_a_save_in_a_home_folder_that_does_not_exist_is_refused(demo):
    assert "There is no file ~saves" in demo("Co\n~saves/game.jsonl\n")
