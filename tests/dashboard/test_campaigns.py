"""Looking after campaigns: names, copies, the list and the bin."""

import shutil

import pytest

from engine.game import Game
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.screens import save_list
from tests.dashboard.choosing import choices, message, press
from tests.keyboard import Keyboard


@pytest.fixture
def two():
    """Tern, and then Petrel, which is open."""
    with Keyboard(size=(80, 24)) as keys:
        press(keys, "nTern\n‹brig›\x1b:wait 3d\nCnPetrel\n‹brig›\x1b")
        yield keys


def listed(keys):
    press(keys, "Co" if keys.desk.open_game else "o")
    found = {label: item.detail for label, item in choices(keys).items() if not item.heading}
    press(keys, "\x1b")
    return found


def files(home):
    return sorted(path.name for path in (home / "campaigns").iterdir())


def test_the_list_has_the_latest_first_and_marks_the_open_one(two):
    found = listed(two)
    assert list(found) == ["Petrel · open now", "Tern"]
    assert found["Tern"].startswith("Day 4 · played") and found["Tern"].endswith("tern.jsonl")


@pytest.mark.parametrize("name", ["The Drowned Crown", "[/] <b>", 'say "ahoy" !', "1492", "Ægir 海", "x" * 80])
def test_a_name_is_kept_in_the_save_as_typed_and_can_be_undone(two, name):
    press(two, f"Cr{name}\n")
    assert Game.open(two.desk.game.save.path, write=False).campaign.name == name
    assert f"{name} · open now" in listed(two)
    assert f"Where we are · {name[:30]}" in two("W")
    press(two, "\x1bu")
    assert "Petrel · open now" in listed(two)


@pytest.mark.parametrize("way", ["r", "c"])
@pytest.mark.parametrize("name", ["x" * 81, "\u200b"])
def test_a_name_that_will_not_do_changes_nothing_and_is_asked_for_again(two, home, way, name):
    lines = two.lines
    press(two, f"C{way}{name}\n")
    assert "1 to 80 characters" in message(two) and two.desk.display().prompt.input
    assert (two.lines, files(home)) == (lines, ["petrel.jsonl", "tern.jsonl"])


def test_copies_are_told_apart(two, home):
    press(two, "CcBefore the kraken\nCc\nCc\n")
    shutil.copy(home / "campaigns/tern.jsonl", home / "campaigns/by hand.jsonl")
    assert set(listed(two)) == {
        *("Petrel · open now", "Before the kraken", "Tern (tern)", "Tern (by hand)"),
        *("Copy of Petrel (petrel-copy)", "Copy of Petrel (petrel-copy-2)"),
    }
    assert two.desk.campaign.name == ""


def test_the_open_one_goes_into_the_bin_and_comes_back_whole(two, home):
    before = (home / "campaigns/petrel.jsonl").read_bytes()
    press(two, "C‹delete›")
    assert not two.desk.open_game and "Petrel is in the bin" in two.screen
    two.restart()
    assert two.desk.shown.name == "Tern" and list(listed(two)) == ["Tern · open now"]
    press(two, "Co‹the bin›‹Petrel›")
    assert message(two) == "Petrel is back from the bin." and two.desk.shown.name == "Tern"
    press(two, "‹Petrel›")
    assert two.desk.game.save.path.read_bytes() == before
    assert files(home) == ["petrel.jsonl", "tern.jsonl"]
    assert len(list(home.glob("backups/*"))) == 2


def test_a_finger_is_asked_before_it_deletes(two, home):
    press(two, "C")
    two.desk.tap(choices(two)["delete"].action)
    assert "Delete Petrel?" in two.screen and files(home) == ["petrel.jsonl", "tern.jsonl"]
    press(two, "\n")
    assert files(home) == ["petrel.deleted.jsonl", "tern.jsonl"]


def test_what_comes_back_never_replaces_a_namesake(two, home):
    press(two, "Co‹delete one›‹Tern›\x1bCnTern\n‹galley›\x1bCo‹the bin›‹Tern›")
    assert {"Tern (tern) · open now", "Tern (tern.restored)"} < set(choices(two))
    assert files(home) == ["petrel.jsonl", "tern.jsonl", "tern.restored.jsonl"]


def test_an_older_copy_is_not_said_to_lack_what_is_in_the_bin(two, home):
    older = shutil.copy(home / "campaigns/petrel.jsonl", home / "campaigns/older.jsonl")
    press(two, ":say Land ho\nC‹delete›")
    with Game.open(older) as game:
        assert game.warnings() == []


def test_emptying_the_bin_asks_first_and_takes_only_what_is_in_it(two, home):
    press(two, "Co‹delete one›‹Tern›‹the bin›‹empty›\n")
    assert "cannot be undone" in two.screen and files(home) == ["petrel.jsonl", "tern.deleted.jsonl"]
    press(two, "Y")
    assert files(home) == ["petrel.jsonl"]
    assert [two.desk.game.save.campaign in path.name for path in home.glob("backups/*")] == [True]


def test_a_save_that_another_program_has_open_is_not_deleted(two, home):
    with Game.open(home / "campaigns/tern.jsonl"):
        press(two, "Co‹delete one›‹Tern›")
    assert "is in use" in message(two) and files(home) == ["petrel.jsonl", "tern.jsonl"]


def test_a_save_in_another_folder_stays_there_in_the_bin(tmp_path):
    with Keyboard(path := tmp_path / "ours.jsonl") as keys:
        press(keys, ":ship add Tern brig\nC‹delete›")
        assert not path.exists() and (tmp_path / "ours.deleted.jsonl").exists()
        press(keys, "‹the bin›‹Tern›‹Tern›")
        assert keys.desk.game.save.path == path.resolve()


def test_a_damaged_save_says_so_and_can_be_deleted(two, home):
    (home / "campaigns/notes.jsonl").write_bytes(b"{}")
    assert "not a Saltmarsh save" in listed(two)["notes"]
    press(two, "Co‹delete one›‹notes›")
    assert "notes" not in choices(two)


def test_the_list_reads_no_save_that_has_a_card_nor_more_than_is_quick(two, home, monkeypatch):
    shutil.copy(home / "campaigns/tern.jsonl", home / "campaigns/long.jsonl")
    with Game.open(home / "campaigns/tern.jsonl") as game:
        game.submit(game.read("wait 1d"))
    monkeypatch.setattr(save_list, "MOST_READ", 0)
    found = listed(two)
    assert found["long"].startswith("played") and found["Tern"].startswith("played")  # and no day that may be wrong
    monkeypatch.setattr(save_list, "MOST_READ", 10**6)
    assert listed(two)["Tern (tern)"].startswith("Day 5")
    monkeypatch.setattr(Game, "open", None)
    assert listed(two)["Tern (long)"].startswith("Day 4")


@pytest.mark.parametrize("junk", [b"", b"[1]", b'{"x": 1}', b'{"x": [1, "a", 2, 3]}', b"\xff"])
def test_spoilt_cards_are_written_again(two, home, junk):
    (home / "shelf.json").write_bytes(junk)
    assert list(listed(two)) == ["Petrel · open now", "Tern"]
    assert len(shelf.cards()) == 2


def test_every_campaign_is_listed_however_many(two, home):
    for number in range(60):
        shutil.copy(home / "campaigns/tern.jsonl", home / f"campaigns/{number}.jsonl")
    assert len(listed(two)) == 62
    press(two, "Co/(59)\n")
    assert two.desk.game.save.path.name == "59.jsonl"
