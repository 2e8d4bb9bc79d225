"""What the panes say, and what they keep when room is short."""

import re

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main
from saltmarsh_tui.desk.screens.help import rule_sections
from saltmarsh_tui.desk.shown.taps import Hint
from saltmarsh_tui.terminal.panes.hints import menu_rows
from saltmarsh_tui.terminal.panes.manual import manual_rows
from saltmarsh_tui.terminal.theme import colours
from tests.keyboard import typed

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 36)])


@SIZES
def test_a_name_is_whole_where_there_is_room(keys, size):
    keys.size = size
    keys(typed('ship add "Mistress of the Dawn" brig; ship add "Widow of the Waves" brig enemy; onstage Widow'))
    keys(typed('crew add "Ysolde Marchbanks" pc hp=44; role Ysolde quartermaster; crew add Kit hp=9'))
    keys(typed("fight start Ysolde=20 Kit=9 Mistress=8 Widow=7"))
    assert re.search(r"Ysolde Marchbanks.* 44", keys.pane("Crew"))
    assert "Widow of the Waves" in keys.pane("Flooding")
    assert "Mistress of the Dawn" in keys.pane("Header")
    assert "Ysolde Marchbanks" in keys.pane("Order" if size[0] > 80 else "Strips")


@SIZES
def test_conditions_never_push_out_hit_points(demo, size):
    demo.size = size
    demo(typed("effect Ysolde frightened of the kraken; effect Ysolde poisoned; set Ysolde.exhaustion 2"))
    assert re.search(r"Ysolde .*44", demo.pane("Crew"))
    assert "poisoned" in demo.pane("Crew")


def test_a_note_and_a_saying_differ_without_colour(demo):
    demo(typed("note A spy; say Land ho"))
    assert "note: A spy" in demo.pane("LogPane")
    assert "“Land ho”" in demo.pane("LogPane")


@pytest.mark.parametrize("tone", ["plain", "warn"])
def test_a_long_message_keeps_its_last_line_in_view(demo, tone):
    demo.size = (80, 24)
    demo("f")
    demo.desk.say("The cause. " + "And then more happened. " * 40 + "It ended so.", tone)
    words = " ".join(demo.pane("Dock").split())
    assert "It ended so." in words
    assert ("The cause." in words) == (tone == "warn")


def test_a_boarder_shows_where_he_stands_and_the_dm_sees_who_is_unseen(demo):
    demo(typed("board Brannoc Widow !; ship add Ambush galley enemy hidden") + "\t")
    assert re.search(r"Brannoc.*\n?.*from Gannet", demo.pane("Crew"))
    assert re.search(r"Ambush .*(unseen|off stage)", demo.pane("Flooding"))
    assert "Ambush" not in demo("h")


def test_too_small_a_window_says_so_and_play_goes_on_in_a_larger(demo):
    demo.size = (40, 10)
    assert "needs at least 60×18" in demo("b")
    demo.size = (60, 18)
    assert "1 of 13 points" in demo.screen


def test_the_manual_loses_no_word_at_80_columns():
    for source in rule_sections().values():
        drawn = set(re.findall(r"\w+", " ".join(row.plain for row in manual_rows(source, 76, colours("dark", None)))))
        assert set(re.findall(r"\w+", re.sub(r"\]\(.*?\)|```\w+", "", source))) <= drawn


def test_show_prints_every_person_and_part_however_many(keys):
    names = [f"Sailor{number:02}" for number in range(40)]
    keys(typed(f"ship add [/] warship; {'; '.join(f'crew add {name}' for name in names)}"))
    printed = CliRunner().invoke(main, ["show", str(keys.path)]).stdout
    for text in (*names, "[/] · warship", "mangonel1", "Flight time", "sound and dry", "Log"):
        assert text in printed


def test_the_choices_under_a_heading_line_up_though_only_some_have_a_detail():
    hints = [Hint("a", "aft", heading="or"), Hint("b", "bow", detail="40 ft", heading="or")]
    assert [row.plain.rstrip() for row in menu_rows(hints, 76)] == ["or", "a aft", "b bow  40 ft"]
