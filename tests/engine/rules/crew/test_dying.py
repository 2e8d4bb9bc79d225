"""The expected values are those of "Dropping to 0 Hit Points" in the System Reference Document 5.2.1."""

import pytest

from engine.errors import AgainstRules
from tests.table import loaded_dice

CREW = """
ship add Petrel brig; crew add Kit pc hp=20 ac=12 con-save=+9; crew add Doc pc hp=20; crew add Tom hp=5
role Doc surgeon; role Kit pilot; role Kit captain
ship add Widow brig enemy; monster Shark hp=40 attack=+4 damage=1d4
"""
FIGHT = "fight start Doc=20 Kit=16 Petrel=15 Shark=10 Widow=5 Tom=1"
ROUND = "; ".join(["next"] * 6)


@pytest.fixture
def dying(table):
    """Kit is at 0, and it is Doc's turn, just before hers."""
    table(CREW, "set rules.pilot_with_ship no", FIGHT, "damage Kit 20")
    return table


def tally(table):
    return tuple(table.person("Kit")["death_saves"].values())


@pytest.mark.parametrize(
    ("called", "expected"), [("10", (1, 0)), ("9", (0, 1)), ("1", (0, 2)), ("nat1", (0, 2)), ("19; +1", (1, 0))]
)
def test_a_death_save_is_asked_on_their_turn(dying, called, expected):
    assert dying.question is None
    dying("next")
    assert (dying.question["step"], dying.question["dc"], dying.question["chance"]) == ("death-save", 10, 0.55)
    dying(called)
    dying.reopen()
    assert (tally(dying), dying.person("Kit")["hp"], dying.question) == (expected, 0, None)


def test_a_natural_20_brings_them_round_in_time_to_act(dying):
    dying("next; 5", ROUND, "20")
    assert (tally(dying), dying.person("Kit")["hp"]) == ((0, 0), 1)
    assert "Kit aims" in dying("helm leave; aim")


def test_three_passes_make_them_stable_until_they_come_round(dying):
    dying("next; 10", ROUND, "2", ROUND, "12", ROUND)
    with loaded_dice(3):
        assert "Kit is stable" in dying("15")
    dying(ROUND)
    assert (tally(dying), dying.question) == ((0, 0), None)
    dying("fight end; wait 179m")
    assert dying.person("Kit")["hp"] == 0
    dying("wait 1m")
    assert dying.person("Kit")["hp"] == 1


def test_a_death_is_asked_and_asked_again_but_never_applied(dying):
    dying("next; 1", ROUND, "9")
    assert (dying.question["step"], dying.person("Kit")["dead"]) == ("death", False)
    dying(ROUND)
    assert (dying.question["step"], dying.person("Kit")["dead"]) == ("death", False)
    dying("fight end !")
    assert dying("yes") == "Kit dies."
    assert (dying.person("Kit")["dead"], dying.person("Kit")["stage"]) == (True, None)


def test_the_dead_are_passed_over_kept_and_raised_only_by_a_ruling(dying):
    dying("damage Kit 20; yes; next")
    assert dying.state["fight"]["turn"] == "Petrel"
    dying("damage Shark 40; bury")
    with pytest.raises(AgainstRules, match="Kit is dead"):
        dying("heal Kit 5")
    dying("heal Kit 5 !")
    assert (dying.person("Kit")["dead"], tally(dying)) == (False, (0, 0))


def test_the_dm_may_spare_them(dying):
    assert "Kit is stable" in dying("damage Kit 20; no")


@pytest.mark.parametrize(
    ("blow", "failed"),
    [
        ("damage Kit 19", 1),
        ("damage Kit 0", 0),
        ("damage Kit 1 critical", 2),
        ("attack Kit by=Shark; 12; 2", 2),
        ("fire Widow.cannon1 Kit by=Widow; 12; 10", 1),
        ("fire Widow.cannon1 Kit by=Widow; 25 nat20; 19", 2),
        ("stabilise; yes; damage Kit 1", 1),
    ],
)
def test_damage_at_0_is_a_failure_and_a_critical_hit_is_two(dying, blow, failed):
    dying(blow)
    assert tally(dying) == (0, failed)


@pytest.mark.parametrize(("damage", "asked"), [(44, False), (45, True)])
def test_massive_damage_is_the_maximum_again_past_0(table, damage, asked):
    table(CREW, "set Kit.temp_hp 5", f"damage Kit {damage}")
    assert (bool(table.question), table.person("Kit")["dead"]) == (asked, False)


@pytest.mark.parametrize("help", ["heal Kit 1", "triage; 12", "set Kit.hp 1"])
def test_any_hit_points_wipe_the_tally(dying, help):
    dying("damage Kit 1", help, "next")
    assert (dying.person("Kit")["hp"], tally(dying), dying.question) == (1, (0, 0), None)


@pytest.mark.parametrize(("called", "saves"), [("10", False), ("9", True)])
def test_first_aid_is_dc_10(dying, called, saves):
    dying("stabilise", called, "next")
    assert bool(dying.question) == saves


def test_next_passes_a_death_save_by_and_others_make_none(dying):
    dying("damage Tom 5; next; next; next; next; next")
    assert (dying.state["fight"]["turn"], dying.question, tally(dying)) == ("Tom", None, (0, 0))


def test_outside_a_fight_the_saves_are_offered_and_run_to_their_end(dying):
    dying("fight end !")
    assert ("Kit is dying: death saves", "death-save Kit") in dying.view().offers
    assert "Kit is stable" in dying("death-save; 10; 4; 11; 12")
    assert dying.question is None


@pytest.mark.parametrize("deed", ["fire", "load", "aim", "board Kit Widow", "helm take", "take-aim", "rush", "furl"])
def test_someone_at_0_does_nothing(dying, deed):
    with pytest.raises(AgainstRules, match="Kit is down"):
        dying("next; 10", deed)


def test_their_post_falls_to_the_hands(table):
    table(CREW, "damage Kit 20; escape")
    assert table.question["who"] == "hands"


@pytest.mark.parametrize("going_on", ["15", "leg roll"])
def test_the_question_of_a_death_does_not_hold_up_a_leg(table, going_on):
    table(CREW, "role Doc captain; voyage 5; leg start; damage Kit 99")
    assert "Doc, Rally" in table(going_on)
    assert not table.person("Kit")["dead"]


def test_a_death_save_does_not_hold_up_the_sinking_clock(dying):
    dying("set Petrel.holes 1; set Petrel.flooding 9; stand-down; bail; again; again")
    assert (dying.state["fight"]["round"], dying.question["step"]) == (3, "death-save")


def test_a_correction_that_spares_them_drops_their_saves(dying):
    blow = len(dying.game.history)
    dying("next; 4", f"amend {blow} damage Kit 19")
    assert (dying.person("Kit")["hp"], tally(dying), dying.state["fight"]["turn"]) == (1, (0, 0), "Kit")


@pytest.mark.parametrize(
    "waking", ["heal Kit 3", "triage Kit; 20", "heal Kit 3; lift Kit; effect Kit unconscious; lift Kit"]
)
def test_whoever_comes_round_is_prone_until_their_turn(dying, waking):
    dying(waking)
    assert [(effect["on"], effect["text"]) for effect in dying.state["effects"]] == [("Kit", "prone")]
    dying("next")
    assert dying.state["effects"] == []


def test_after_a_natural_20_it_is_their_turn_and_they_get_up(dying):
    dying("next; 20")
    assert (dying.person("Kit")["hp"], dying.state["effects"]) == (1, [])
