"""Correcting the log from the picker, and waiting for work that takes a while."""

import pytest

from engine.game.editing import rolls_of
from engine.rules.deciding import resolve
from saltmarsh_tui.desk.screens.amending import form_of
from tests.dashboard.choosing import message, press
from tests.keyboard import typed


@pytest.fixture
def three_saves(keys, setting_up):
    keys(setting_up("voyage", "11 12 17") + "18 13 6\n")
    return keys


@pytest.mark.parametrize(
    ("steps", "totals"), [("", "18 13 16"), ("k", "18 16 6"), ("KK", "16 13 6"), ("kkkj", "16 13 6")]
)
def test_one_of_several_totals_is_corrected_and_the_others_stay(three_saves, steps, totals):
    three_saves(f"e{steps}16\n\n")
    assert three_saves.lines[-1] == totals


def test_one_roll_of_a_volley_that_the_program_rolled_is_corrected(demo):
    def totals():
        return [roll.total for roll in rolls_of(demo.desk.game.last) if roll.step == "attack"]

    demo(typed("fight end !; volley Gannet by=Widow; roll"))
    before = totals()
    steps_to_the_first = "k" * (len(rolls_of(demo.desk.game.last)) - 1)
    demo(f"e{steps_to_the_first}=40\n\n")
    assert len(before) > 1
    assert totals() == [40, *before[1:]]


def test_the_picker_says_which_total_is_marked(three_saves):
    three_saves("ek")
    page = three_saves.desk.display().prompt.overlay
    assert "roll 2 of 3" in page.title
    assert page.content.entries[-1].line == "18 [13] 6"


def test_a_search_goes_back_from_match_to_match(demo):
    def marked():
        return demo.lines[demo.desk.display().prompt.overlay.content.selected - 1]

    demo("e/FIRES\n")
    assert marked() == "fire cannon4 Gannet.helm"
    demo("n")
    assert marked() == "volley Gannet"
    demo("/kraken\n")
    assert "never says" in message(demo)
    assert marked() == "volley Gannet"


@pytest.fixture
def slow(monkeypatch):
    """Work gets one step at a time."""
    for name in ("FIRST_GO", "EACH_TICK"):
        monkeypatch.setattr(f"saltmarsh_tui.desk.modes.working.{name}", 0)


def wait(keys):
    shown = []
    while progress := keys.desk.display().prompt.progress:
        assert keys.desk.busy
        shown.append(progress.done)
        keys.desk.tick()
    return shown


def test_keys_typed_during_long_work_are_played_after_it(demo, slow):
    press(demo, f":amend {demo.lines.index('31') + 1} 21\n" + "\nb:say done\n")
    assert demo.hp("Gannet") == 143
    shown = wait(demo)
    assert len(shown) > 2
    assert shown == sorted(shown)
    assert (demo.hp("Gannet"), demo.lines[-2:]) == (153, ["bail", "say done"])


@pytest.mark.parametrize("work", [":strike 48\n", "r", "C‹export›‹Markdown for the players›"])
@pytest.mark.parametrize("cancel", ["\b", "\nb\x1b"])
def test_long_work_can_be_cancelled_and_changes_nothing(demo, slow, home, work, cancel):
    before, files = demo.state, set(home.rglob("*"))
    press(demo, work)
    assert demo.desk.display().prompt.progress
    press(demo, cancel)
    assert "cancelled" in message(demo)
    assert ("2 keys" in message(demo)) == (cancel != "\b")
    assert (demo.state, set(home.rglob("*")), demo.desk.busy) == (before, files, False)


def test_an_export_is_titled_by_the_ship(keys):
    keys(typed('ship add "Kraken\'s Bane" brig'))
    press(keys, "C‹export›‹Markdown for the players›")
    assert "Kraken's Bane" in keys.path.with_name("game-players-log.md").read_text("utf-8").splitlines()[0]


def test_a_long_preview_is_summed_up(keys):
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
    crew = "; ".join(f"crew add {name} pc hp=20" for name in names)
    keys(typed(f"ship add Petrel brig; {crew}; save {','.join(names)} dex 30 damage=5; {' '.join('1' * 8)}"))
    assert "And 4 more." in keys(":strike 10\n")
    assert "Hal" in keys("*").split("Before this is changed")[1]


def test_a_form_that_is_left_as_it_opens_gives_its_entry_again(demo):
    history = demo.desk.game.history
    forms = {at: form for at in range(1, len(history) + 1) if (form := form_of(demo.desk, at))}
    assert len(forms) > 20
    for at, form in forms.items():
        was, again = history.entry(at).command, resolve(form.draft.command().line, form.past)
        assert (again.verb, again.args, again.by) == (was.verb, was.args, was.by), was.line
