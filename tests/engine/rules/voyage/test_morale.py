import pytest

from tests.engine.rules.voyage.sailing import BRIG, asking, at, post, quiet, voyage

BARD, COOK, SURGEON = post("Pip", "bard"), post("Tuck", "cook"), post("Voss", "surgeon")


def test_a_rally_of_11_does_nothing(table):
    table(BRIG, post("Ysolde", "captain"), "voyage 3; leg start; 11")
    assert asking(table) == "weather"
    assert at(table, "navigation-day")["mode"] == "flat"


def test_a_rally_of_12_helps_one_role_for_one_leg(table):
    table(BRIG, post("Ysolde", "captain"), "voyage 6; leg start; 12")
    assert asking(table) == "rally-role"
    table("bosun")
    assert at(table, "navigation-day")["mode"] == "flat"
    assert at(table, "maintenance")["mode"] == "advantage"
    table("leg end; leg start")
    assert at(table, "maintenance")["mode"] == "flat"
    table("goto rally; 12")
    assert table.view().question.suggested == "bosun"


def test_one_person_gets_one_rally(table):
    table(BRIG, post("Ysolde", "captain"), "role Ysolde first-mate; voyage 3; leg start; 5")
    assert asking(table) == "weather"


@pytest.mark.parametrize(("total", "bonus"), [(11, 0), (12, 1), (16, 1), (17, 3)])
def test_shanty(table, total, bonus):
    table(BRIG, BARD, f"voyage 6; leg start; {total}")
    assert voyage(table, "crew_bonus") == (bonus,)
    table("leg end")
    assert voyage(table, "crew_bonus") == (0,)


@pytest.mark.parametrize(
    ("total", "meal", "bonus"),
    [
        (7, "Bad Batch", 0),
        (8, "Edible", 0),
        (11, "Edible", 0),
        (12, "Good Meal", 1),
        (16, "Good Meal", 1),
        (17, "Hearty", 2),
        (21, "Hearty", 2),
        (22, "Feast", 2),
    ],
)
def test_meals(table, total, meal, bonus):
    assert meal in table(BRIG, COOK, f"voyage 3; leg start; weather clear; {total}")
    assert voyage(table, "crew_bonus") == (bonus,)
    assert table.ship("Petrel")["sick"] == (meal == "Bad Batch")
    assert asking(table) == ("feast" if meal == "Feast" else "maintenance")


def test_a_feast_feeds_everyone_until_the_leg_ends(table):
    table(BRIG, COOK, SURGEON, "voyage 6; leg start; weather clear; 22; 5")
    assert [table.person(name)["temp_hp"] for name in ("Tuck", "Voss")] == [5, 5]
    table("leg end")
    assert table.person("Voss")["temp_hp"] == 0


def test_bonuses_help_later_checks_but_never_a_save(table):
    table(BRIG, BARD, COOK, post("Brannoc", "quartermaster", "both"), "voyage 3; leg start; 17; weather clear")
    assert "17 (called 14, shanty +3) against DC 12. Hearty" in table("14")
    assert at(table, "navigation-day")["adds"] == 3 + 2 - 2
    assert "On course" in table("11")
    table("leg end")
    assert (table.question["dc"], table.question["adds"]) == (10, 0)
    table("9")
    assert table.person("Brannoc")["exhaustion"] == 1


def test_a_rally_gets_no_bonus(table):
    table(BRIG, BARD, post("Ysolde", "captain"), "voyage 3; leg start; goto shanty; 17")
    assert (asking(table), table.question["adds"]) == ("rally", 0)


def test_bonuses_for_the_hands_alone(table):
    table(BRIG, BARD, COOK, "set rules.crew-checks hands; voyage 3; leg start; 17")
    assert at(table, "meal")["adds"] == 0
    assert at(table, "maintenance")["adds"] == 3


@pytest.mark.parametrize(("quality", "after"), [(4, 3), (-10, -10)])
@pytest.mark.parametrize(("surgeon", "dc"), [(11, 16), (12, 14)])
def test_a_bad_batch(table, quality, after, surgeon, dc):
    table(BRIG, COOK, SURGEON, f"set Petrel.quality {quality}; voyage 3; leg start; weather clear; 7; {surgeon}")
    assert at(table, "navigation-day")["dc"] == dc
    assert table.ship("Petrel")["quality"] == after


def test_sickness_lasts_until_it_is_cured(table):
    table(BRIG, SURGEON, "set Petrel.sick yes; voyage 9", quiet(), "leg start; weather clear")
    assert asking(table) == "surgeon"
    table("12")
    assert not table.ship("Petrel")["sick"]


@pytest.mark.parametrize(
    ("days", "quality", "shanties", "after"),
    [
        (9, 4, (12, 12, 12), 5),
        (9, 4, (17, 11, 17), 4),
        (9, 4, (12, "skip", 12), 4),
        (9, 10, (12, 12, 12), 10),
        (6, 4, (12, 12), 4),
    ],
)
def test_a_shanty_on_every_leg_of_a_long_voyage(table, days, quality, shanties, after):
    table(BRIG, BARD, f"set Petrel.quality {quality}; voyage {days}")
    table(*(f"leg start; {shanty}; leg end" for shanty in shanties), "yes")
    assert (table.state["voyage"], table.ship("Petrel")["quality"]) == (None, after)
