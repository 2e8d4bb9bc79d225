"""The DM's page with no browser: the taps that its HTML offers are sent back as a page would send them."""

import json
import re
from contextlib import closing
from html import unescape

import pytest

from engine.commands.registry import typed_verbs
from saltmarsh_tui.desk.commands.command_line import CommandLineMode
from saltmarsh_tui.desk.modes.reading_aloud import ROW
from saltmarsh_tui.desk.shown.buttons import HOMES
from saltmarsh_tui.desk.table.hotkeys import HOTKEYS
from saltmarsh_tui.web.tablet import Tablet
from tests.remake import played


class Finger:
    def __init__(self, save):
        self.tablet = Tablet(save, [save.parent])
        self.desk = self.tablet.desk

    @property
    def buttons(self):
        """The dock's come before the panes'."""
        html = self.tablet.page()["html"]
        found = re.findall(
            r'<button[^>]* data-tap="(.*?)"[^>]*>\s*(?:<kbd.*?</kbd>)?(.*?)</(?:span|button)>', html, re.S
        )
        return {unescape(re.sub("<.*?>", "", label)).strip(): json.loads(unescape(tap)) for tap, label in found}

    @property
    def message(self):
        return self.desk.display().message.text

    def __call__(self, *labels):
        for label in labels:
            for each in str(label) if isinstance(label, int) else [label]:
                if each not in self.buttons and "the rest…" in self.buttons:
                    self("the rest…")
                self.tablet.hear("tap", [self.tablet.screen, self.buttons[each]])

    def type(self, line):
        for key in (":", *line, "enter"):
            self.tablet.hear("key", key)

    def named(self, name):
        return next(each for each in self.desk.campaign.actors if each.name == name)


@pytest.fixture
def finger(save, home):
    finger = Finger(save)
    yield finger
    finger.tablet.close()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text("utf-8")


def test_every_command_and_hotkey_has_a_button_and_none_leads_to_a_command_line(finger):
    finger("more…", "the rest…")
    verbs = [verb.label.replace("-", " ") for verb in typed_verbs().values()]
    assert set(finger.buttons) >= set(verbs) | {hotkey.label for hotkey in HOTKEYS} - {"", "search", *typed_verbs()}
    assert set(HOMES) <= {hotkey.id for hotkey in HOTKEYS}
    for verb in verbs:
        finger.desk.modes.reset(finger.desk.table)
        finger("more…", verb)
        assert not isinstance(finger.desk.modes.top, CommandLineMode), verb
        assert not re.search(r"Press \w\b|`|with: ", finger.message), verb


def test_a_tap_on_a_part_or_a_person_offers_what_can_be_done_to_it(finger):
    finger("Ysolde", "sails AC 12", "damage", 30, "done", "Wren", "damage", 4, "done")
    assert (finger.named("Gannet").parts["sails"].hp, finger.named("Wren").hp) == (100 - 30, 14 - 4)


def test_a_duration_is_entered_by_touch(finger):
    finger("set up", "Gannet", "flight: 16 h", 2, "days", 3, "hours", "done")
    assert finger.named("Gannet").flight == 51 * 60


def test_a_correction_can_be_a_natural_1(finger):
    finger("fire", 19, "done", "correct", "amend", 6, "nat 1", "done", "make the correction")
    assert "natural 1" in finger.message


def test_a_blast_catches_two(finger):
    finger.type("fire cannon1 Gannet.hull by=Widow !")
    finger(25, "done", 12, "done", "more…", "blast", "Ysolde", "Pip", "Wren", "Wren", "that is all")
    assert [finger.named(name).hp for name in ("Ysolde", "Pip", "Wren")] == [44 + 6 - 12, 27 + 6 - 12, 14]


def test_on_the_ships_turn_the_helm_asks_who_takes_it(finger):
    finger("actions", "take/leave helm", "take", "Pip")
    assert finger.named("Gannet").helm == finger.named("Pip").id


def test_a_form_takes_options_flags_and_pairs_and_a_slip_loses_none(finger):
    finger("more…", "crew add")
    finger.tablet.hear("tap", [finger.tablet.screen, ["LineTap", "Tam", 3]])
    finger("done", "pc: no", "hp…", 12, "done", "ac…", 99, "done", "roll…", "perception", "+", 4, "done", "crew add")
    tam = finger.named("Tam")
    assert (tam.pc, tam.hp, tam.ac, tam.modifiers) == (True, 12, None, {"perception": 4})


def test_a_refusal_has_a_button_for_its_remedy(finger):
    finger("more…", "start a fight", "start a fight")
    assert finger.message == "A fight is already under way."
    finger("bring someone in", "Kit", "count…", 3, "done", "join")
    assert finger.desk.game.last.line == "join Kit 3"


def test_the_buttons_cannot_be_turned_off(finger):
    finger("campaigns")
    assert "light or dark" in finger.buttons
    assert "buttons on or off" not in finger.buttons


def test_a_button_in_the_bar_is_not_taken_for_a_menus_key(finger):
    finger("damage", "hide/show")  # h is also a key in that menu
    assert finger.desk.hidden
    assert finger.desk.modes == [finger.desk.table]


def test_a_tap_in_the_panes_turns_the_editor_and_elsewhere_says_why_it_does_nothing(finger):
    finger("set up", "Wren", "Ysolde")
    assert finger.desk.display().prompt.overlay.title == "Ysolde"
    finger("back", "back", "wind/sails", "Wren")
    assert finger.message.startswith("First finish")


def test_it_says_when_the_buttons_act_out_of_turn_and_offers_courses_only_on_her_turn(finger):
    assert "data-course" in finger.tablet.page()["html"]
    finger("next ship")
    assert "The buttons act for Widow, out of turn" in finger.tablet.page()["html"]
    finger("next turn")
    assert not re.search("data-course|CourseTap|out of turn", finger.tablet.page()["html"])


def test_with_secrets_hidden_a_slip_in_dice_that_all_can_see_is_explained(finger):
    finger("hide/show", "fire", 19, "done", 99, "done")
    assert "hide/show" not in finger.message
    assert "99" in finger.message


def test_a_long_summing_up_of_the_captains_turns_leaves_the_panes_in_place(tmp_path):
    enemies = {"Widow": "brig", "Harpy": "galley", "Magpie": "longship", "Shrike": "warship", "Vulture": "airship"}
    script = ["ship add Petrel galley", *(f"ship add {name} {kind} enemy" for name, kind in enemies.items())]
    script.append(f"fight start Petrel=1 {' '.join(f'{name}=20' for name in enemies)}")
    (save := tmp_path / "fleet.jsonl").write_bytes(played("\n".join(script)))
    with closing((finger := Finger(save)).tablet):
        finger("auto")
        assert all(name in finger.message for name in enemies)
        assert len(finger.message) > 3 * ROW
        assert finger.desk.display().prompt.overlay is None


def test_nonsense_from_a_page_changes_nothing(finger, save):
    before, screen = save.read_bytes(), finger.tablet.screen
    for said in ([], ["Tablet"], ["ItemTap", "x"], ["KeyTap"], ["UploadTap", 1, str(save)], ["DownloadTap", "/"], [[]]):
        finger.tablet.hear("tap", [screen, said])
    for kind, detail in (("tap", None), ("key", 5), ("frame", [0, 0, 0]), ("frame", [10**400, 0, "x"]), ("", "")):
        finger.tablet.hear(kind, detail)
    assert "next turn" in finger.buttons
    assert (save.read_bytes(), finger.tablet.screen, finger.tablet.download) == (before, screen, None)
