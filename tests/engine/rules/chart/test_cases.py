"""The worked cases of the chart's rules."""

from tests.engine.rules.chart.waters import CHARTED, at, bearing_on
from tests.engine.rules.combat.brigs import BRIGS, objects, speed


def test_the_move_is_made_as_her_turn_ends(table):
    table(CHARTED, "wind from s; next")
    assert at(table) == (0, 60, "n")


def test_each_part_of_a_move_is_at_the_speed_of_its_heading(table):
    table(CHARTED, "wind from s; move 30; turn starboard; next")
    assert at(table) == (15, 30, "e")


def test_she_turns_where_she_is_and_runs_before_the_wind(table):
    table(CHARTED, "wind from w; turn starboard; next")
    assert at(table) == (60, 0, "e")


def test_wind_dead_ahead(table):
    table(CHARTED, "wind from n")
    assert speed(table) == 30
    objects(table, "readjust", "dead ahead")


def test_the_chart_gives_the_range(table):
    table(CHARTED, "place Widow 600 e; fire")
    assert table.question["mode"] == "flat"
    table("1; place Widow 605 e; fire")
    assert table.question["mode"] == "disadvantage"
    table("1; place Widow 2400 e; fire; 1; undo; undo; place Widow 2405 e")
    objects(table, "fire", "2,405 ft is out of range")


def test_a_broadside_bears_from_the_line_between_bow_and_beam(table):
    table(CHARTED, "place Widow 300 n")
    assert bearing_on(table) == []
    objects(table, "volley", "Widow is dead ahead. To bring it to bear, turn to port or starboard")
    table("place Widow 300 ne")
    assert bearing_on(table) == ["cannon1", "cannon2", "cannon3", "cannon4"]


def test_a_ram_needs_real_reach(table):
    table(CHARTED, "wind from s; place Widow 130 n heading=e")
    objects(table, "ram Widow", "70 ft from Petrel's bow, and Petrel has 60 ft")
    table("place Widow 110 n; ram Widow; yes")
    assert at(table) == (0, 50, "n")
    assert (table.ship("Widow")["holes"], table.ship("Petrel")["holes"]) == (6, 3)


def test_height_counts_in_the_range(table):
    table(CHARTED, "ship add Shrike skyship enemy; place Shrike 400 e altitude=300")
    assert table.state["chart"]["range"]["Shrike"]["Petrel"] == 500
    assert bearing_on(table, "Petrel", "Shrike") == []
    objects(table, "fire Shrike.ballista1 Petrel by=Shrike", "500 ft is out of range: ballista1 reaches 480")


def test_a_stage_of_a_chase(table):
    table(BRIGS, "wind Petrel unfavourable; chase Widow Petrel 1mi; 12; 15")
    assert table.state["chase"] == {"gap": 2580, "stage": 2}
