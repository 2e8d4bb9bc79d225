import pytest

from engine.errors import AgainstRules
from tests.engine.rules.chart.waters import ALOFT, CHARTED, at, height, refused
from tests.engine.rules.combat.brigs import BRIGS, DUEL, offered, speed


def test_with_nobody_placed_there_is_no_chart(table):
    table(DUEL)
    assert (table.state["chart"], table.state["chase"]) == (None, None)
    assert table("turn") == "Petrel turns 90°."
    assert table("next").splitlines()[0] == "Petrel moves 60 ft."


def test_a_newcomer_heads_toward_the_partys_ship_who_is_in_the_middle(table):
    table(BRIGS, "place Widow 600 north-east")
    assert (at(table), at(table, "Widow")) == ((0, 0, "n"), (424, 424, "sw"))
    assert table.state["chart"]["range"] == {"Petrel": {"Widow": 600}, "Widow": {"Petrel": 600}}


def test_a_ship_that_is_put_elsewhere_keeps_her_heading(table):
    table(CHARTED, "place Widow 600 e heading=n; place Widow 0.5mi s")
    assert at(table, "Widow") == (0, -2640, "n")
    table("place Widow heading=w; place Petrel 200 w from=Widow; place Petrel 10 n")
    assert (at(table), at(table, "Widow")) == ((-200, -2630, "n"), (0, -2640, "w"))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("place Widow 600 nne", "no point “nne”"),
        ("place Widow 600 n heading=up", "no point “up”"),
        ("place Widow 21mi n", "reaches 20 miles"),
        ("place Widow -5 n", "not a distance"),
        ("place Widow 99 n", "on top of Petrel"),
        ("place Widow 19 e heading=n", "on top of Petrel"),
        ("place Widow 600", "both a distance and a point"),
        ("place Widow", "Say where"),
        ("place Widow 600 n altitude=50", "not in the air"),
        ("mark Tooth reef 100 n", "no kind of mark"),
        ("move Widow 30", "Widow is not on the chart"),
        ("move 0", "from 1 to"),
        ("turn port 30", "45° or 90°"),
        ("unplace Widow", "not on the chart"),
    ],
)
def test_bad_input(table, line, reason):
    table(CHARTED)
    refused(table, line, reason)


def test_the_limit_is_from_the_middle_of_the_chart(table):
    table(CHARTED, "place Widow 20mi ne")
    refused(table, "place Petrel 200 ne from=Widow", "reaches 20 miles")


def test_hulls_may_touch_and_a_skyship_may_be_overhead(table):
    table(CHARTED, "place Widow 20 e heading=n; ship add Gannet skyship; place Gannet 0 n")
    assert height(table) == 100
    refused(table, "place Gannet altitude=20", "on top of Petrel")


@pytest.mark.parametrize(("hp", "size"), [(60, (20, 10)), (200, (60, 20)), (300, (100, 20)), (500, (130, 20))])
def test_a_ship_with_no_size_has_one_from_her_hull(table, hp, size):
    table(CHARTED, f"set Petrel.length none; set Petrel.beam none; set Petrel.hull.max {hp}")
    vessel = table.view().chart.vessel()
    assert (vessel.length, vessel.beam) == size


def test_whoever_is_not_placed_is_exempt(table):
    table(CHARTED, "wind from n")
    assert (speed(table), speed(table, "Widow")) == (30, 60)
    assert table("volley").splitlines()[0].endswith("at Widow's hull.")
    table("1 1 1; next")
    assert table("next").splitlines()[0] == "Widow moves 60 ft."


def test_a_fight_is_given_a_chart_in_mid_round(table):
    table(DUEL, "move; engage 600 e wind=s; next")
    assert at(table) == (0, 0, "n")
    table("next")
    assert at(table, "Widow") == (570, 0, "w")


def test_engage_is_one_step_that_puts_each_side_in_line_abreast(table):
    table(BRIGS, "ship add Tern brig; ship add Shrike skyship enemy; monster Kraken hp=100")
    before = table.state
    table("engage 600 n wind=w Petrel=16")
    assert [at(table, name) for name in ("Petrel", "Tern", "Widow", "Shrike", "Kraken")] == [
        (0, 0, "n"), (150, 0, "n"), (0, 600, "s"), (-150, 600, "s"), (150, 600, "s")
    ]  # fmt: skip
    assert (table.state["chart"]["wind"], table.state["fight"]["counts"]["Petrel"]) == ("w", 16)
    table("undo")
    assert table.state == before


def test_people_are_where_their_ship_is_and_a_monster_is_placed(table):
    table(CHARTED, "crew add Rusk ship=Widow; monster Kraken hp=100; place Widow 700 e; place Kraken 300 w")
    refused(table, "place Rusk 100 n", "aboard Widow")
    assert "Rusk, 700 ft off" in table("fire cannon1 Rusk")
    assert "Kraken, 300 ft off" in table("1; fire cannon2 Kraken")
    table("1; board Kraken Petrel !")
    assert "Kraken" not in table.state["chart"]["at"]


def test_a_mark_is_moved_by_its_name_and_taken_off(table):
    table(CHARTED, "mark Tooth rock 100 n radius=15; mark tooth rock 200 e")
    assert table.state["chart"]["marks"] == {"Tooth": {"kind": "rock", "x": 200, "y": 0, "radius": 15}}
    table("unmark Tooth")
    assert table.state["chart"]["marks"] == {}


@pytest.mark.parametrize("line", ["remove Widow", "offstage Widow", "unplace Widow"])
def test_a_ship_that_leaves_comes_off_the_chart(table, line):
    table(CHARTED, "place Widow 600 e", line)
    assert list(table.state["chart"]["at"]) == ["Petrel"]


def test_a_wreck_stays_on_the_chart_and_is_in_nobodys_way(table):
    table(CHARTED, "place Widow 110 n; set Widow.status sunk; move")
    assert (at(table), at(table, "Widow")) == ((0, 60, "n"), (0, 110, "s"))
    assert table.state["chart"]["range"] == {"Petrel": {}}


@pytest.mark.parametrize("line", ["fight end", "chart clear"])
def test_the_chart_ends_with_the_fight(table, line):
    table(CHARTED, "place Widow 600 e; wind from s; mark Tooth rock 100 w", line)
    assert table.state["chart"] is None
    table("place Petrel")
    assert (table.state["chart"]["wind"], table.state["chart"]["marks"]) == (None, {})


def test_an_ambush_waits_through_another_fight_and_a_leg(table):
    table(BRIGS, "ship add Lurker brig enemy hidden; place Lurker 400 w; fight start Petrel=16 Widow=10")
    table("next; next; fight end; remove Widow; voyage 3; leg start; spring Lurker")
    assert (at(table), at(table, "Lurker")) == ((0, 0, "n"), (-400, 0, "e"))


def test_a_ship_that_is_sprung_under_another_is_put_astern(table):
    table(CHARTED, "ship add Lurker brig enemy hidden; place Lurker 110 n; move; spring Lurker")
    assert (at(table), at(table, "Lurker")) == ((0, 60, "n"), (0, 160, "s"))


def test_landing_and_launching_change_her_height(table):
    table(ALOFT, "place Gannet altitude=250; land water")
    assert height(table) == 0
    table("launch")
    assert height(table) == 100


@pytest.mark.parametrize(("feet", "dice"), [(75, "7d6"), (300, "20d6")])
def test_a_fall_suggests_its_damage(table, feet, dice):
    table(ALOFT, f"place Gannet altitude={feet}; damage Gannet 999")
    assert dice in table.question["notes"][-1]
    table("yes")
    assert f"roll {dice}" in offered(table)


def test_undo_and_corrections_move_the_ships_back(table):
    table(CHARTED, "wind from s; next")
    said = table("insert 6 turn starboard")
    assert "ends up 60 ft further south and 30 ft further east, heading north → east" in said
    assert at(table) == (30, 0, "e")
    table("undo; undo")
    assert at(table) == (0, 0, "n")


def test_a_slide_keeps_her_heading_and_is_held_to_what_a_place_is(table):
    table(CHARTED, "place Widow 200 e heading=n; mark Teeth rock 500 s radius=50")
    assert table("slide Widow 100 -400").endswith(
        "at no cost in movement.\nWidow is 500 ft from Petrel, heading north."
    )
    assert at(table, "Widow") == (300, -400, "n")
    assert table("slide Petrel -30 40").endswith("Petrel is 50 ft from where she was, heading north.")
    refused(table, "slide Widow -330 440", "on top of Petrel")
    with pytest.raises(AgainstRules, match="would lie on Teeth"):
        table("slide Widow -300 -100")
    table("unplace Widow")
    refused(table, "slide Widow 5 5", "not on the chart")


def test_the_partys_ship_comes_onto_the_chart_clear_of_a_hull_that_waits_in_its_middle(table):
    table(BRIGS, "offstage Widow; place Widow; foe merrow; place Merrow 300 e")
    assert at(table)[:2] != at(table, "Widow")[:2] == (0, 0)
