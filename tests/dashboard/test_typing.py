"""Typing a number or a command line."""

import os

import pytest

from saltmarsh_tui.desk.modes.dropped import dropped_path
from tests.dashboard.choosing import press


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


@pytest.mark.parametrize(
    ("presses", "left"),
    [
        ("ctrl+a", "|damage Widow.hull 20"),
        ("home delete ctrl+e", "amage Widow.hull 20|"),
        ("ctrl+left ctrl+left", "damage Widow.|hull 20"),
        ("alt+b alt+b ctrl+k", "damage Widow.|"),
        ("alt+left ctrl+u", "|20"),
        ("home alt+f ctrl+right", "damage Widow|.hull 20"),
        ("home alt+right end", "damage Widow.hull 20|"),
        ("ctrl+w ctrl+w", "damage |"),
        ("alt+backspace alt+backspace", "damage Widow.|"),
        ("home left backspace end right delete", "damage Widow.hull 20|"),
    ],
)
def test_a_line_has_the_usual_editing_keys(demo, presses, left):
    demo(":damage Widow.hull 20")
    for key in presses.split():
        demo.desk.press(key)
    line = demo.desk.display().prompt.input
    assert f"{line.text[: line.cursor]}|{line.text[line.cursor :]}" == left


@pytest.mark.parametrize(
    ("dropped", "path"),
    [
        (r"My\ Ships/crew\ \(2\).csv ", "My Ships/crew (2).csv"),
        (r"'/home/dm/Kraken'\''s Bane.json' ", "/home/dm/Kraken's Bane.json"),
        ('"/home/dm/My Ships/crew.csv"', "/home/dm/My Ships/crew.csv"),
        ("file:///home/dm/My%20Ships/crew.csv", "/home/dm/My Ships/crew.csv"),
        ("file:///C:/My%20Ships/crew.csv", "C:/My Ships/crew.csv"),
        (r'"C:\My Ships\(old)\crew.csv"', r"C:\My Ships\(old)\crew.csv"),
        (r"\\nas\ships\crew.csv", r"\\nas\ships\crew.csv"),
        (r"ships\crew.csv", r"ships\crew.csv"),
        ("Kraken's Bane's crew.csv", "Kraken's Bane's crew.csv"),
    ],
)
def test_a_dropped_path_is_read_as_its_terminal_wrote_it(dropped, path):
    assert dropped_path(dropped) == path


@pytest.mark.parametrize("where", ["", ":import ", "S‹import a file›", "S‹import a file›‹type a path›"])
def test_a_dropped_file_is_imported(demo, tmp_path, where):
    (tmp_path / "My Ships").mkdir()
    (tmp_path / "My Ships" / "crew.csv").write_text("name\nOda\n")
    press(demo, where)
    demo.desk.paste(rf'"{tmp_path}\My Ships\crew.csv"' if os.name == "nt" else rf"{tmp_path}/My\ Ships/crew.csv ")
    demo("\n")
    assert "Oda" in demo.state["people"]


def test_a_dropped_save_is_opened(demo, tmp_path):
    demo.desk.game.save.copy_to(copy := tmp_path / "last week.jsonl")
    press(demo, "C‹open another›")
    demo.desk.paste(copy.as_uri())
    demo("\n")
    assert demo.desk.game.save.path == copy


def test_an_enter_too_many_drops_no_set_up(keys):
    keys(":ship add Petrel brig\ngv\n\n9\n\n")
    assert keys.state["voyage"]["days"] == 9


def test_a_dropped_file_says_which_encoding_was_assumed(demo, tmp_path):
    (tmp_path / "crew.csv").write_bytes("name\nChloè\n".encode("cp1252"))
    demo.desk.paste(f"{tmp_path}/crew.csv")
    assert "Windows-1252" in demo("\n") and "Chloè" in demo.state["people"]
