"""Play by taps alone, at the sizes of three tablets."""

import pytest

from engine.commands.registry import typed_verbs
from saltmarsh_tui.desk.display import CompletionTap, Hint
from saltmarsh_tui.desk.hotkeys import HOTKEYS
from saltmarsh_tui.terminal.panes.buttons import HOMES, pad
from tests.keyboard import Keyboard
from tests.table import Table
from tests.web.finger import Finger
from tests.web.tablet import buttons_in

SIZES = [(125, 45), (91, 62), (115, 41)]


@pytest.fixture(params=SIZES, ids=str)
def finger(request, tmp_path):
    with Table(save := tmp_path / "game.jsonl") as table:
        table("ship add Petrel brig; crew add Ysolde pc; role Ysolde captain; crew add Bran pc")
        table("role Bran quartermaster; role hands quartermaster night; role hands pilot both; role hands lookout both")
    with Finger(save, request.param) as finger:
        yield finger


def test_a_whole_fight(finger):
    finger("fight/voyage", "brig", "done", 30, "done", 29, "done")
    assert finger.view.fight.turn == "Ysolde"
    finger("fire at…", "hull", "yes", 19, "done")  # braced, and a hit
    finger(40, "done", "next turn", "actions", "Read the Wind", "roll")
    assert finger.ship_called("Stranger").hull.hp == 260
    while finger.view.fight.round == 1:
        finger(next(label for label in ("roll them all", "roll", "next turn", "Enter") if label in finger.buttons))
    finger("damage", "Stranger", "hull", 260, "done")
    finger("yes")
    assert finger.ship_called("Stranger").status == "sunk"
    finger("fight/voyage", "end the fight")
    assert not finger.view.fight


def test_a_whole_leg(finger):
    finger("fight/voyage", "plan a voyage", 6, "done", "set sail", "next leg", 17, "done", "quartermaster")
    asked = []
    while question := finger.view.question:
        asked.append(question.step)
        finger(*{"weather": ["clear"], "obstacle": ["none"], "close": ["yes"]}.get(question.step, [18, "done"]))
    assert {"weather", "obstacle", "navigation-day", "navigation-night", "close"} <= set(asked)
    assert (finger.view.voyage.legs_done, finger.view.minutes) == (1, 3 * 24 * 60)


def test_a_tap_on_a_part_or_a_person_targets_it(save):
    with Finger(save, SIZES[0]) as finger:
        for name, amount in (("sails", 30), ("Wren", 4)):
            y, row = next((y, row) for y, row in enumerate(finger.screen.splitlines()) if f"│ {name}" in row)
            finger.headless.click(row.index(f"│ {name}") + 2, y)
            finger("damage", amount, "done")
        gannet = finger.ship_called("Gannet")
        hit_points = {each.name: each.hp for each in (*gannet.parts, *gannet.crew)}
        assert (hit_points["sails"], hit_points["Wren"]) == (100 - 30, 14 - 4)


def test_buttons_keep_their_places_and_every_command_has_one(save):
    with Finger(save, SIZES[0]) as finger:
        places = {}
        for _ in range(12):
            for label, place in finger.buttons.items():
                assert places.setdefault(label, place) == place
            finger("next turn")
        finger("more…")
        offered = set()
        for _ in range(30):
            offered |= set(finger.buttons)
            finger.swipe(9)
    assert offered >= set(typed_verbs()) | {hotkey.label for hotkey in HOTKEYS} - {"", "more…"}
    assert set(HOMES) <= {hotkey.id for hotkey in HOTKEYS}


def test_buttons_that_do_not_fit_are_on_further_pages():
    words = [Hint("", f"word{n}", tap=CompletionTap(f"word{n}")) for n in range(50)]
    pads = (pad((Hint("enter", "done"), *words), 125, 45, page=n) for n in range(3))
    pages = [buttons_in([row.plain for row in each.rows]) for each in pads]
    assert all("done" in page and f"page {n}/3 ▸" in page for n, page in enumerate(pages, 1))
    assert {hint.label for hint in words} <= {label for page in pages for label in page}


def test_in_a_terminal_the_buttons_are_hidden_until_asked_for_and_take_a_mouse(save):
    with Keyboard(save, (120, 40)) as keys:
        assert "patch" not in buttons_in(keys.screen.splitlines())
        keys.headless.click(*buttons_in(keys("Cb").splitlines())["patch"])
        assert keys.ship("Gannet")["holes"] == 1
