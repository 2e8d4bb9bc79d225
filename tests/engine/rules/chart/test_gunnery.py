import pytest

from engine.model.chart import POINTS
from tests.engine.rules.chart.waters import CHARTED, bearing_on
from tests.engine.rules.combat.brigs import objects


@pytest.mark.parametrize(
    ("arc", "points"),
    {
        "all": "n ne e se s sw w nw",
        "broadside": "ne e se sw w nw",
        "starboard": "ne e se",
        "port": "sw w nw",
        "bow": "n ne nw",
        "stern": "se s sw",
    }.items(),
)
def test_each_quarter_is_90_degrees_with_its_lines(table, arc, points):
    table(CHARTED, f"set Petrel.cannon1.arc {arc}")
    borne = [point for point in POINTS if table(f"place Widow 300 {point}") and "cannon1" in bearing_on(table)]
    assert borne == points.split()


def test_a_foot_off_the_line_is_out_of_arc(table):
    table(CHARTED, "place Widow 300 ne; place Widow 1 n from=Widow")
    assert bearing_on(table) == []


@pytest.mark.parametrize("preset", ["voyages", "broadsides"])
def test_neither_document_alone_has_arcs(table, preset):
    table(CHARTED, f"rules {preset}; place Widow 300 n")
    assert len(bearing_on(table)) == 4


def test_fire_and_volley_pick_what_bears_on_the_target_named(table):
    table(CHARTED, "ship add Shrike brig enemy; set Petrel.cannon3.arc bow; place Widow 200 e; place Shrike 300 n")
    assert "fires cannon3 at Shrike" in table("fire Shrike")
    assert "fires cannon3 at Shrike" in table("undo; volley Shrike")
    assert "fires cannon1, cannon2 and cannon4 at Widow" in table("undo; volley")


def test_the_first_target_is_the_nearest_enemy(table):
    table(CHARTED, "ship add Shrike brig enemy; place Widow 500 e; place Shrike 300 w")
    assert "at Shrike's hull, 300 ft off" in table("fire")


def test_a_mangonel_has_a_blind_spot(table):
    table(CHARTED, "part add mangonel; place Widow 60 e heading=n")
    assert "mangonel1" not in bearing_on(table)
    objects(table, "fire mangonel1", "too close")
    table("place Widow 65 e")
    assert "mangonel1" in bearing_on(table)


def test_a_given_range_wins_and_the_dm_can_overrule_an_arc(table):
    table(CHARTED, "place Widow 3000 n")
    objects(table, "fire range=100", "does not bear")
    table("fire range=100 !")
    assert table.question["mode"] == "flat"


@pytest.mark.parametrize(
    ("arc", "point", "remedy"),
    [
        ("port", "n", "turn to starboard"),
        ("bow", "se", "turn to starboard"),
        ("port", "e", "turn twice, or come about"),
    ],
)
def test_an_objection_says_what_would_bring_it_to_bear(table, arc, point, remedy):
    table(CHARTED, f"set Petrel.cannon1.arc {arc}; place Widow 300 {point}")
    objects(table, "fire cannon1", f"{remedy}\\.$")


@pytest.mark.parametrize(
    ("fog", "mode"),
    [
        ("200 e radius=50", "disadvantage"),
        ("0 n radius=10", "disadvantage"),
        ("100 n radius=100", "flat"),
        ("500 e radius=99", "flat"),
    ],
)
def test_a_shot_through_fog_has_disadvantage(table, fog, mode):
    table(CHARTED, f"place Widow 400 e; mark Murk fog {fog}; fire")
    assert table.question["mode"] == mode


def test_call_the_shot_needs_600_feet(table):
    table(CHARTED, "place Widow 605 e")
    objects(table, "call-shot Widow", "605 ft off")
    table("place Widow 600 e; call-shot Widow")
