import pytest

from tests.engine.rules.chart.waters import ALOFT, CHARTED, at, height
from tests.engine.rules.combat.brigs import objects

FAIR = f"{CHARTED}; wind from s"


def test_a_ram_at_the_very_end_of_her_move(table):
    table(FAIR, "place Widow 120 n heading=e; ram Widow; yes")
    assert at(table) == (0, 60, "n")


def test_a_failed_ram_stops_just_short(table):
    table(FAIR, "place Widow 110 n heading=e; ram Widow; no; next")
    assert (at(table), table.ship("Widow")["holes"], table.question) == ((0, 45, "n"), 0, None)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("place Widow 110 e", "would miss Widow, who is 110 ft off the starboard beam"),
        ("place Widow 110 n heading=e; mark Tooth rock 70 n radius=5", "Tooth is in the way"),
        ("place Widow 130 n heading=e; move 20", "50 ft from Petrel's bow, and Petrel has 40 ft"),
    ],
)
def test_a_ram_out_of_reach(table, script, reason):
    table(FAIR, script)
    objects(table, "ram Widow", reason)


def test_a_ram_that_the_dm_allows_goes_all_the_way(table):
    table(FAIR, "place Widow 300 n heading=e; ram Widow !; yes")
    assert at(table) == (0, 240, "n")


def test_a_ram_needs_her_height_within_20_feet(table):
    table(ALOFT, "place Widow 80 n heading=e; place Gannet altitude=21")
    objects(table, "ram Widow", "21 ft below")
    table("altitude 20; ram Widow; yes")
    assert at(table, "Gannet") == (0, 40, "n")


def test_with_no_check_she_strikes_at_once(table):
    table("rules broadsides", FAIR, "place Widow 110 n heading=e; ram Petrel Widow")
    assert (at(table), table.ship("Widow")["holes"]) == ((0, 50, "n"), 6)


def test_alongside_needs_the_gap_within_her_move(table):
    table(FAIR, "place Widow 81 e heading=n")
    objects(table, "alongside Widow", "61 ft between")
    table("place Widow 80 e; alongside Widow; yes")
    assert (at(table), table.ship("Petrel")["locked"]) == ((60, 0, "n"), ["Widow"])
    table("cast-off; next; next")
    assert (at(table, "Widow"), table.question) == ((80, 60, "n"), None)


def test_she_takes_the_far_side_when_the_near_one_is_taken(table):
    table(
        FAIR, "ship add Tern brig; place Widow 80 e heading=n; place Tern 60 e heading=n", "alongside Petrel Widow; yes"
    )
    assert at(table) == (100, 0, "n")


def test_a_ship_that_fails_to_come_alongside_holds_her_course(table):
    table(FAIR, "place Widow 80 e heading=n; move 5; place Widow 70 e; alongside Widow; no")
    assert (at(table), table.ship("Petrel")["locked"]) == ((0, 60, "n"), [])


def test_a_skyship_comes_down_to_lie_alongside(table):
    table(ALOFT, "place Widow 40 e heading=n")
    objects(table, "alongside Widow", "120 ft between Gannet and Widow, height included")
    table("place Gannet altitude=40; alongside Widow; yes")
    assert (at(table, "Gannet"), height(table)) == ((20, 0, "n"), 0)
