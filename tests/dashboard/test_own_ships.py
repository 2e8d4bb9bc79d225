"""Making and changing things from the keyboard: ships, people, campaigns, keys."""

import json
import re

from tests.dashboard.choosing import press
from tests.engine.importers.made_up_folk import WREN
from tests.keyboard import Keyboard, typed


def choose(keys, *labels):
    press(keys, "".join(f"‹{label}›" for label in labels))
    return keys.screen


def test_a_ship_is_refitted_renamed_and_kept_for_another_campaign(keys, tmp_path):
    keys(typed("ship add Petrel brig") + "S")
    choose(keys, "Petrel", "spyglass: no", "fit a part", "mangonel", "hull", "max")
    keys("400\n\b")
    choose(keys, "keep as a class")
    keys("corvette\nS")
    choose(keys, "Petrel", "rename")
    keys("Storm Petrel\n")
    assert keys.hp("Storm Petrel") == 400
    with Keyboard(tmp_path / "other.jsonl") as other:
        other("\nTern\n")
        choose(other, "corvette")
        assert (other.hp("Tern"), "mangonel1" in other.ship("Tern")["parts"]) == (400, True)
        assert other.desk.shown.spyglass


def test_a_modifier_is_worked_out_from_a_score_and_a_proficiency(keys):
    keys(typed("ship add Petrel brig; crew add Kit; role Kit lookout") + "S")
    choose(keys, "Kit", "wis:")
    keys("16\n")
    choose(keys, "proficiencies", "perception", "expert")
    assert "perception: +7" in keys("\b")  # +3, and twice a proficiency bonus of 2


def test_a_setting_is_changed_from_the_dashboard(keys):
    keys(typed("ship add Petrel brig") + "S")
    choose(keys, "rules: both", "start from", "Ship Combat")
    assert keys.ship("Petrel")["actions"] == 18


def test_a_file_of_many_ships_gives_a_picker_and_asks_what_the_file_does_not_say(keys, tmp_path, monkeypatch):
    ships = [{"name": name, "source": "HB", "hull": {"ac": 14, "hp": hp}} for name, hp in (("Cog", 150), ("Hulk", 450))]
    (tmp_path / "my ships.json").write_text(json.dumps({"vehicle": ships}))
    monkeypatch.chdir(tmp_path)
    keys("S")
    choose(keys, "import a file", "my ships.json")
    keys("hulk\n")
    assert "Derived" in choose(keys, "by sky", "as an enemy")
    assert [keys.ship("Hulk")[name] for name in ("status", "enemy", "flooding_max")] == ["airborne", True, 30]
    keys("u")
    assert not keys.state["ships"]


def test_a_served_desk_reads_no_file_outside_its_folders(tmp_path):
    (tmp_path / "secret.csv").write_text("name\nKit\n")
    (folder := tmp_path / "campaign").mkdir()
    with Keyboard(folder / "game.jsonl", reach=[folder]) as keys:
        assert "only files in" in keys(":import ../secret.csv\n")
        press(keys, "S‹import a file›‹a file on the laptop›")
        assert "only files in" not in keys.screen
        assert "only files in" in keys(".")
        assert not keys.state["people"]


def test_campaigns_are_copied_listed_and_switched_without_quitting(demo):
    demo("Ccbefore the ram\n" + "b" + "Co")
    listed = [item for item in demo.desk.display().prompt.overlay.items if "before-the-ram" in item.detail]
    assert [item.label for item in listed] == ["before the ram"]
    assert re.match(r"Day 4 · played 20\d\d-", listed[0].detail)
    demo(listed[0].key)
    assert demo.ship("Gannet")["flooding"] == 4
    demo.restart()
    assert demo.desk.game.save.path.stem == "before-the-ram"


def test_the_log_is_exported_from_the_dashboard(demo):
    demo("Cx")
    choose(demo, "Markdown for the players")
    text = demo.desk.game.save.path.with_name("demo-players-log.md").read_text("utf-8")
    assert "Gannet" in text
    assert "281" not in text


def test_a_remapped_key_and_the_theme_are_kept_in_the_config_file(demo, home):
    (home / "config.toml").write_text("# mine\n")
    demo("Ct" + "Ckbail\np\n")
    demo.restart()
    assert "p bail" in demo.screen
    assert "b patch" in demo.screen
    demo("p")
    assert (demo.ship("Gannet")["flooding"], demo.desk.preferences.theme) == (1, "light")
    assert (home / "config.toml").read_text("utf-8").startswith("# mine\n")


def test_a_mistake_in_the_config_file_is_named_and_the_game_opens(demo, home):
    (home / "config.toml").write_text('[keys]\nfier = "x"\nundo = "z"\n')
    demo.restart()
    assert "Did you mean fire?" in demo.screen
    assert "undo is fixed" in demo.screen


def test_the_demo_names_a_mistake_in_the_config_file_too(home):
    home.mkdir()
    (home / "config.toml").write_text('theme = "ligth"')
    with Keyboard() as keys:
        assert "Did you mean light?" in keys("d")


def test_importing_a_character_again_offers_to_update_them(keys, tmp_path):
    keys(typed("ship add Petrel brig"))
    for level in (4, 5):
        (tmp_path / "wren.json").write_text(json.dumps(WREN | {"classes": [{"level": level}]}))
        keys.desk.paste(f"{tmp_path}/wren.json")
        screen = keys("\n" if level == 5 else "\n\b")
    assert "hit point maximum 27 → 28" in screen
    choose(keys, "update")
    [wren] = keys.desk.game.campaign.people.values()
    assert (wren.max, wren.hp) == (28, 23)
