import pytest

from engine.errors import AgainstRules, NotUnderstood
from tests.engine.rules.voyage.sailing import BRIG, DAY, SKYSHIP, asking, at, post, quiet, voyage


def days_of_legs(table):
    return [minutes / DAY for minutes in table.state["voyage"]["leg_minutes"]]


@pytest.mark.parametrize(("days", "legs"), [(3, 1), (4, 2), (6, 2), (7, 3), (9, 3), (10, 3), (11, 4), (15, 5)])
def test_the_days_give_the_legs(table, days, legs):
    table(BRIG, f"voyage {days}")
    assert voyage(table, "days", "legs", "legs_done", "lost") == (days, legs, 0, False)


@pytest.mark.parametrize(
    ("lines", "lengths"),
    [
        ("voyage 10", [4, 3, 3]),
        ("voyage 9 hazardous=18", [1] * 9),
        ("voyage 9 legs=2", [5, 4]),
        ("voyage 7 hazard-days=4-5", [3, 1, 1, 2]),
        ("voyage 9; set voyage.days 15", [3] * 5),
        ("voyage 9; set voyage.days 2", [2]),
        ("voyage 2 hazardous=15; set voyage.days 4", [1] * 4),
        ("voyage 9; set voyage.legs 4", [3, 2, 2, 2]),
        ("voyage 9; set voyage.leg2.length 5d", [3, 5, 3]),
    ],
)
def test_the_lengths_of_the_legs(table, lines, lengths):
    table(BRIG, lines)
    assert days_of_legs(table) == lengths
    assert table.view(players=True).voyage.legs == table.view().voyage.legs


@pytest.mark.parametrize(
    ("options", "dcs"),
    [
        ("", [14, 14]),
        ("route=landmarks", [10, 10]),
        ("route=uncharted", [18, 18]),
        ("legs=2 hazardous=21", [21, 21]),
        ("legs=2 hazard-days=4", [14, 18]),
    ],
)
def test_the_route_sets_the_dc(table, options, dcs):
    table(BRIG, f"voyage 4 {options}")
    for dc in dcs:
        table("leg start")
        assert at(table, "navigation-day")["dc"] == dc
        table("leg end")


def test_planning_weighs_flight_time(table):
    assert "needs 54 h of flight time, and has 72 h: 18 h spare" in table(SKYSHIP, "voyage 9")
    assert "needs 96 h of flight time, and has 72 h: 24 h short" in table("voyage 4 powered")


def test_planning_warns_of_empty_posts_and_offers_the_hands(table):
    said = table("ship add Petrel brig; ship add Gannet skyship; voyage 3 ship=Gannet")
    assert "no captain" in said
    assert "no night lookout and pilot" in said
    table(*(line for _, line in table.view().offers))
    assert table.view().ship().hands_posts == ("night lookout", "night pilot")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("voyage 0", "from 1 to 365, not 0"),
        ("voyage -3", "from 1 to 365, not -3"),
        ("voyage 1000000", "from 1 to 365, not 1,000,000"),
        ("voyage 3 legs=4", "cannot be split"),
        ("voyage 3 hazard-days=2-5", "past the end"),
        ("repair Petrel.crystal1", "Petrel has no part “crystal1”"),
        ("mend Petrel.oars", "Petrel has no part “oars”"),
        ("set voyage.legs-done 4", "has 3 legs"),
        ("set voyage.legs-done 3", "one is under way"),
        ("set voyage.legs 1", "sailed 1 leg"),
        ("set voyage.legs 365", "cannot be split"),
        ("set voyage.days 3", "3 d already"),
        ("set voyage.leg2.length 0", "at least an hour"),
        ("set voyage.leg2.length 900d", "at most 365 days"),
        ("leg sail 4d", "Only 3 d"),
    ],
)
def test_a_bad_line_changes_nothing(table, line, cause):
    table(BRIG, *(["voyage 9", quiet(), "leg start"] if not line.startswith("voyage") else []))
    before = table.path.read_bytes()
    with pytest.raises(NotUnderstood, match=cause):
        table(line)
    assert table.path.read_bytes() == before


def test_a_voyage_begun_on_paper(table):
    table(SKYSHIP, "voyage 9; set voyage.legs-done 2; set Gannet.hull.hp 90; set Gannet.flight 20h; mishap torn-sail")
    assert table.view(players=True).voyage.legs_done == 2
    assert "Leg 3 of 3" in table("leg start")
    assert at(table, "navigation-day")["dc"] == 16
    assert "9 d out" in table("leg end")
    assert table.ship("Gannet")["flight_minutes"] == 120
    assert asking(table) == "arrive"


def test_a_voyage_under_way_is_replaced_only_by_overruling(table):
    table(BRIG, post("Ysolde", "captain"), "voyage 9; leg start")
    with pytest.raises(AgainstRules, match="under way"):
        table("voyage 2")
    table("voyage 2 !")
    assert (voyage(table, "days", "legs"), table.question) == ((2, 1), None)
