"""What the players may see of a voyage."""

import re
from importlib.resources import files

import pytest

from engine.views.as_json import as_json
from tests.engine.rules.voyage.sailing import BRIG, DAY, SKYSHIP, navigate, post, quiet
from tests.table import Table, tail

CREW = f"{post('Brannoc', 'quartermaster', 'both', 'navigation=+7')}; {post('Pip', 'bard')}"


def heard(table):
    return tail(table.game.history, len(table.game.history), 10_000, players=True)


def seen(table):
    view = table.view(players=True)
    return view, as_json(view), heard(table)


@pytest.fixture
def twin(tmp_path):
    with Table(tmp_path / "twin.jsonl") as twin:
        yield twin


@pytest.mark.parametrize(
    ("plan", "failure", "secret_rolls"),
    [
        ("voyage 9", "=9", "10; 3"),
        ("voyage 9", "=2 nat1", "20 20; 3"),
        ("voyage 3", "=9", "1; 3"),
        ("voyage 3 hazardous=14", "=9", "3; 3"),
        ("voyage 6 region=high-sky", "=9", "4; roll; 20"),
    ],
)
def test_a_lost_voyage_looks_like_any_other_until_it_is_overdue(table, twin, plan, failure, secret_rolls):
    def both(script):
        for line in script.split(";"):
            table(line), twin(line)
            assert seen(table) == seen(twin)

    both(f"{SKYSHIP}; {CREW}; {plan}; leg start; goto navigation-day")
    table(failure), twin("=20")
    both("leg end")
    for line in secret_rolls.split(";"):
        table(line)
        assert seen(table) == seen(twin)
    both("yes")
    while twin.question is None:
        both("leg start; 15; goto navigation-day; yes; goto navigation-night; yes; leg end; yes")
    table.reopen()
    assert seen(table) == seen(twin)
    assert table.state["voyage"]["lost"]
    assert not table.view(players=True).voyage.overdue
    table("leg start")
    assert table.view(players=True).voyage.overdue


def test_with_no_leg_added_the_lost_days_wait_for_the_last(table):
    table(BRIG, "voyage 6 legs=3", navigate(9), "4; 1", quiet())
    assert (table.state["minutes"], table.view(players=True).voyage.overdue) == (4 * DAY, False)
    table(quiet())
    assert (table.state["minutes"], table.view(players=True).voyage.overdue) == (10 * DAY, True)


@pytest.mark.parametrize("answer", ["=13", "no", "=3"])
def test_a_navigation_check_is_seen_rolled_and_no_more(table, twin, answer):
    start = f"{BRIG}; {CREW}; voyage 3; leg start; goto navigation-day"
    table(start, answer), twin(start, "yes")
    assert seen(table) == seen(twin)
    assert heard(table)[-1].text == "Brannoc, day navigation: Rolled."


def test_once_overdue_the_players_still_have_only_the_plan(table):
    table(BRIG, "voyage 3", navigate(4), "4; 1", quiet(), "leg start")
    voyage = as_json(table.view(players=True))["voyage"]
    assert (voyage["overdue"], voyage["days"], voyage["leg_minutes"], voyage["tier"]) == (True, 3, [3 * DAY], "short")
    assert (voyage["lost"], voyage["strayed"]) == (None, None)


def test_the_sample_voyage_gives_nothing_away(table):
    telling = re.compile(
        r"DC \d|\bLost\b|is lost|[Dd]rift|n course|has strayed|\beast|bearings|\bFar\b|Remote|[Nn]eeds|[Ee]ntry"
    )
    for line in (files("saves") / "voyage.txt").read_text("utf-8").splitlines():
        if line and line[0] != "#":
            table(line)
            view = table.view(players=True)
            assert not telling.search(repr(view).replace("entry=None", ""))
            assert view.ships[0].flight.needed is None
            assert not view.voyage or (view.voyage.days, len(view.voyage.legs)) == (9, 3)
            assert not view.question or (view.question.dc, view.question.chance, view.question.notes) == (
                None,
                None,
                (),
            )
    assert not [line for line in heard(table) if line.position or telling.search(line.text)]


def test_notes_encounters_and_an_enemys_figures_are_the_dms(table):
    table(BRIG, "voyage 3 region=coast; leg start; goto encounter; 4; note the cook is a spy")
    table("ship add Widow brig enemy; damage Widow.hull 47; set Widow.hands 11")
    view, state, log = seen(table)
    assert list(state["ships"]) == ["Petrel"]
    assert not re.search("smugglers|spy|253|47|11", f"{view.sightings} {view.voyage.checklist} {log}")


@pytest.mark.parametrize("check", ["2 nat1", "=20"])
def test_the_players_keep_the_plan_until_another_is_announced(table, check):
    table(BRIG, f"voyage 9; leg start; goto navigation-day; {check}; set voyage.days 30")
    assert (table.state["voyage"]["days"], table.state["voyage"]["leg_minutes"][:3]) == (30, [3 * DAY] * 3)
    assert as_json(table.view(players=True))["voyage"]["days"] == 9
    assert table.submit("announce").public[0].startswith("The voyage will take 30 days.")
    assert as_json(table.view(players=True))["voyage"]["days"] == 30
