import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, asking, at, post, quiet

DOUBLE = f"{BRIG}; {post('Brannoc', 'quartermaster', 'both')}; voyage 9"


def test_saves_rise_by_the_day(table):
    table(DOUBLE, quiet())
    for dc, total in [(10, 10), (12, 11), (14, 14)]:
        assert (asking(table), table.question["dc"]) == ("shift-save", dc)
        table(str(total))
    assert (table.person("Brannoc")["exhaustion"], table.question) == (1, None)


@pytest.mark.parametrize(
    ("between", "dc"),
    [
        ("", 16),
        ("rest", 10),
        ("wait 8h", 10),
        ("wait 7h", 16),
        (f"role Brannoc quartermaster day; {quiet()} role Brannoc quartermaster both", 10),
    ],
)
def test_the_count_runs_on_until_a_long_rest(table, between, dc):
    table(DOUBLE, quiet(), "10 11 14", between, quiet())
    assert table.question["dc"] == dc


def test_the_cost_is_shown_before_a_second_double_shift(table):
    assert "DC 16, 18, 20" in table(DOUBLE, quiet(), "yes; leg start")


def test_two_roles_on_different_shifts_are_a_double_shift(table):
    table(BRIG, post("Orla", "bosun"), "role Orla cook; voyage 3; leg start")
    assert at(table, "maintenance")["adds"] == 0
    table("role Orla pilot night")
    assert table.question["adds"] == -2


def test_someone_exempt_pays_nothing(table):
    table(DOUBLE, "set Brannoc.exempt yes; leg start")
    assert at(table, "navigation-night")["adds"] == 0
    table("leg end")
    assert table.question is None


def test_a_double_shift_has_no_long_rest_in_the_leg(table):
    with pytest.raises(AgainstRules, match="Brannoc"):
        table(DOUBLE, "leg start; rest")


@pytest.mark.parametrize(("level", "after"), [(4, 1), (2, 0), (5, 2)])
def test_a_single_shift_lifts_a_level_a_day_short_of_death(table, level, after):
    table(BRIG, post("Kit", "lookout"), f"set Kit.exhaustion {level}; voyage 3", quiet())
    assert table.person("Kit")["exhaustion"] == after


@pytest.mark.parametrize(
    ("edition", "level", "check", "save"),
    [
        (2014, 1, (-2, "disadvantage"), (0, "flat")),
        (2014, 3, (-2, "disadvantage"), (0, "disadvantage")),
        (2024, 1, (-4, "flat"), (-2, "flat")),
        (2024, 3, (-8, "flat"), (-6, "flat")),
    ],
)
def test_exhaustion_in_both_editions(table, edition, level, check, save):
    table(DOUBLE, f"set rules.exhaustion {edition}; set Brannoc.exhaustion {level}; leg start; goto navigation-day")
    assert (table.question["adds"], table.question["mode"]) == check
    table("leg end; =1")  # the level just gained counts from the next leg
    assert (table.question["adds"], table.question["mode"]) == save


def test_the_hands_cover_for_someone_who_sits_out(table):
    table(DOUBLE, "sit-out Brannoc; leg start")
    assert at(table, "navigation-day")["who"] == "hands"
    assert table.view().question.own == 4
    table("sit-out Brannoc")
    assert table.question["who"] == "Brannoc"


def test_a_new_holder_replaces_the_old_on_that_shift(table):
    table(DOUBLE, post("Hale", "quartermaster", "night"), "leg start")
    assert [at(table, f"navigation-{hour}")["who"] for hour in ("day", "night")] == ["Brannoc", "Hale"]
    assert (table.question["adds"], table.question["mode"]) == (0, "flat")
