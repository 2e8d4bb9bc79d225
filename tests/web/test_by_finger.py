"""What a DM with no keyboard and no files meets."""

import re
from pathlib import Path

import pytest

from engine.data import catalogue
from saltmarsh_tui.web.players_page import players_page
from tests.remake import played
from tests.web.test_tablet import Finger

SET_UP = """
ship add Petrel brig
crew add "Ana Bright" pc
role hands lookout night
purse 100
"""
ISLES = """
era = "AR"
weekdays = ["Sail", "Oar"]
months = [{ name = "First Ebb", days = 40 }, { name = "King's Feast", days = 0, leap_days = 1 }]
"""


@pytest.fixture
def finger(tmp_path, home):
    (save := tmp_path / "game.jsonl").write_bytes(played(SET_UP))
    finger = Finger(save)
    finger("back")  # from where we are
    yield finger
    finger.tablet.close()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text("utf-8")


def html(finger):
    return finger.tablet.page()["html"]


def upload(finger, name, text):
    finger.tablet.receive(finger.tablet.screen, name, text.encode())


def tap_row(finger, name):
    finger.tablet.hear("tap", [finger.tablet.screen, ["TargetTap", finger.named(name).id]])


def test_a_calendar_is_brought_in_and_the_date_named_with_no_keyboard(finger):
    finger("books", "name today", "import a calendar")
    upload(finger, "Isles.toml", ISLES)
    assert "a year of 40 days in 2 months, and a week of 2 days" in html(finger)
    finger("back", "books", "name today", "isles", "First Ebb", "40", 12, "done")
    assert finger.message.endswith(", 40 First Ebb 12 AR.")
    finger("books", "name today", "the same", "King's Feast", 13, "done")
    assert "only in a leap year" in finger.message
    finger(16, "done")
    assert finger.message.endswith(", King's Feast 16 AR.")


def test_a_changed_calendar_replaces_no_other(finger):
    for name, text in [("isles", ISLES), ("isles", ISLES), ("isles", ISLES.replace("40", "41")), ("plain", ISLES)]:
        finger("set up", "import a file")
        upload(finger, f"{name}.toml", text)
        finger("back")
    assert catalogue.calendar_names() == ["isles", "isles-2", "plain", "plain-2"]
    assert [catalogue.calendar(name).months[0].days for name in ("isles", "isles-2")] == [40, 41]


def test_the_players_see_the_date(table):
    table("ship add Petrel brig", "today 3 Thaw 1492")
    assert "3 Thaw 1492 · Day 1" in players_page(table.game).split("</header>")[0]


@pytest.mark.parametrize("line", ["rules example", "keep Petrel sloop"])
def test_no_path_is_named(finger, home, line):
    finger.type(line)
    assert str(home) not in html(finger) and "delete the file" not in html(finger)


def test_the_example_rules_can_be_downloaded_and_brought_back(finger):
    finger("set up", "your own rules", "download the example")
    text = Path(finger.desk.message.button.tap.path).read_text("utf-8")
    finger("set up", "import a file")
    upload(finger, "ours.toml", text)
    assert len(finger.desk.campaign.own_rules.shots) == 2


def test_a_group_is_prepared_with_no_key_or_command_named_and_told_of_once(finger):
    finger("fight/voyage", "the rest…", "build an encounter", "a new one")
    for key in (*"Reef", "enter"):
        finger.tablet.hear("key", key)
    finger("add a ship or foes", "creatures…", "Bandit")
    assert "how many (“done” for one)" in html(finger)
    finger(4, "done", "aboard Petrel")
    assert finger.message == "Bandit1 to Bandit4 go off stage, as part of Reef."
    assert "onstage" not in html(finger)


def test_a_refusal_goes_when_the_dm_goes_on(finger):
    finger("books", "pay off hands", 99, "done", 1)
    assert finger.desk.message.tone == "bad"
    finger("cancel")
    assert not finger.message


def test_a_player_whose_hit_points_are_not_kept_drops_and_is_healed(finger):
    tap_row(finger, "Ana Bright")
    finger("drops to 0")
    assert finger.named("Ana Bright").dying
    tap_row(finger, "Ana Bright")
    assert "drops to 0" not in finger.buttons
    finger("heal", 5, "done")
    assert finger.named("Ana Bright").hp == 5


def test_in_a_fight_no_friend_is_offered_as_a_target_and_correct_marks_the_last_roll(finger):
    for line in ("ship add Widow brig enemy", "fight start", "99"):
        finger.type(line)
    rolled = len(finger.desk.game.history)
    tap_row(finger, "Ana Bright")
    assert "fire at it" not in finger.buttons
    finger("back", "next turn", "correct", 3)
    assert f"Entry {rolled} becomes" in html(finger)


def test_a_water_ship_has_no_pane_for_flight(finger):
    assert "<h2>Wind / Flight time" in html(finger)


def test_what_is_lacking_is_told_last(table):
    table("ship add Petrel brig", "stock food 0", "stock water 36")
    assert "has water for 2 d and no food," in table("voyage 4")


def test_a_player_who_drops_is_said_to_be_dying(finger):
    tap_row(finger, "Ana Bright")
    finger("drops to 0")
    assert finger.message == "Ana Bright drops to 0 hit points, and is dying."
    finger("undo")
    finger.type('set "Ana Bright".hp 9')
    tap_row(finger, "Ana Bright")
    finger("drops to 0")
    assert finger.message.endswith("Ana Bright drops to 0 hit points, and is dying.")


def test_ships_locked_by_a_ruling_can_be_boarded_until_one_is_put_elsewhere(finger):
    for line in ("ship add Widow brig enemy", "place Petrel", "place Widow 600 s", "lock Widow !", "board 6 Widow"):
        finger.type(line)
    assert finger.named("Widow").boarders == 6
    finger.type("place Widow 900 s")
    assert not finger.named("Widow").locked


def test_the_encounter_builder_has_one_done(finger):
    finger("fight/voyage", "the rest…", "build an encounter", "a new one")
    for key in (*"Reef", "enter"):
        finger.tablet.hear("key", key)
    assert "add a ship or foes" in finger.buttons
    assert len(re.findall(r">\s*done\s*<", finger.tablet.page()["html"])) == 1


def test_two_taps_put_someone_overboard_and_two_bring_them_back(finger):
    tap_row(finger, "Ana Bright")
    finger("goes overboard")
    assert finger.named("Ana Bright").overboard
    finger("haul back", "Ana Bright")
    assert not finger.named("Ana Bright").overboard


def test_an_entry_is_corrected_in_its_own_form(finger):
    finger.type("damage Petrel 40 fire")
    finger.type("damage Petrel 20")
    finger.tablet.hear("tap", [finger.tablet.screen, ["EntryTap", 5]])
    finger("amend", "amount: 40", 25, "done", "preview", "back", "preview", "make the correction")
    assert finger.desk.game.history.entry(5).line == "damage Petrel 25 fire"
    assert finger.named("Petrel").hull.hp == 300 - 25 - 20


def test_a_forgotten_entry_is_put_in_by_its_form(finger):
    finger.type("earn 5")
    finger.tablet.hear("tap", [finger.tablet.screen, ["EntryTap", 5]])
    finger("insert before", "pay", 30, "done", "preview", "make the correction")
    assert finger.desk.game.history.entry(5).line == "pay 30"
