import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, asking, at
from tests.table import loaded_dice

SQUALL = "voyage 3; leg start; weather clear squall; yes"


@pytest.mark.parametrize(
    ("face", "weather"),
    [
        (11, "clear"),
        (12, "lightly obscured"),
        (16, "lightly obscured"),
        (17, "heavily obscured"),
        (19, "heavily obscured"),
        (20, "heavily obscured, storm"),
    ],
)
def test_rolled_weather(table, face, weather):
    table(BRIG, "voyage 3; leg start")
    with loaded_dice(face):
        table("roll")
    assert table.state["weather"] == weather


def test_half_the_group_reefs_the_sails(table):
    table(BRIG, SQUALL)
    assert (asking(table), table.question["dc"]) == ("reef", 13)
    table("13 13 12 5")
    assert asking(table) == "obstacle"


@pytest.mark.parametrize(("damage", "hp", "speed"), [(8, 76, 60), (9, 75, 55)])
def test_failing_to_reef_tears_the_sails(table, damage, hp, speed):
    table(BRIG, "set Petrel.sails.hp 84", SQUALL, "13 12 12 5")
    assert asking(table) == "damage"
    table(str(damage))
    assert (table.hp("Petrel", "sails"), table.ship("Petrel")["speed"]) == (hp, speed)


@pytest.mark.parametrize(("answer", "step"), [("no", "damage"), ("skip", "obstacle")])
def test_refusing_to_reef_fails_but_a_skip_does_not(table, answer, step):
    table(BRIG, SQUALL, answer)
    assert asking(table) == step


def test_a_squall_is_not_a_storm(table):
    table(BRIG, SQUALL, "yes; none")
    assert [table.question[key] for key in ("step", "dc", "mode")] == ["navigation-day", 14, "flat"]


def test_a_storm_calls_for_one_more_navigation_check(table):
    table(BRIG, "voyage 3; leg start; weather clear storm; weather light storm; yes; yes; none")
    assert (asking(table), table.question["dc"]) == ("navigation-extra", 21)
    table("yes")
    assert asking(table) == "navigation-day"
    assert at(table, "navigation-night")["dc"] == 21


def test_climbing_needs_a_check_only_in_a_storm_or_on_ice(table):
    with pytest.raises(AgainstRules, match="no check"):
        table(BRIG, "climb 2")
    table("mishap ice; climb 2")
    assert table.question["dc"] == 12
    assert table("12 11").count("the DM decides on a fall") == 1
