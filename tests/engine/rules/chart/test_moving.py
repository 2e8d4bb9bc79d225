import pytest

from tests.engine.rules.chart.waters import ALOFT, CHARTED, at, height, refused
from tests.engine.rules.combat.brigs import DUEL, asked, objects, offered, speed
from tests.table import loaded_dice

FAIR = f"{CHARTED}; wind from s"


@pytest.mark.parametrize(
    ("wind", "felt"),
    {
        "n": "ahead",
        "ne": "unfavourable",
        "nw": "unfavourable",
        "e": "unfavourable",
        "w": "unfavourable",
        "se": "favourable",
        "sw": "favourable",
        "s": "favourable",
    }.items(),
)
def test_her_wind_goes_by_her_heading(table, wind, felt):
    table(CHARTED, f"wind from {wind}")
    assert table.view().ships[0].wind.split()[-1] == felt


def test_her_own_wind_holds_until_she_turns(table):
    table(FAIR, "wind Petrel calm; next; next")
    assert (at(table), speed(table)) == ((0, 0, "n"), 0)
    table("turn port 45")
    assert (speed(table), offered(table)) == (60, [])


def test_until_the_chart_has_a_wind_she_keeps_her_own(table):
    table(CHARTED, "wind Petrel unfavourable; turn port; next")
    assert at(table) == (-30, 0, "w")


@pytest.mark.parametrize(("faces", "wind"), [((1,), "calm"), ((2, 1), "n"), ((6, 6), "sw")])
def test_a_rolled_wind(table, faces, wind):
    table(CHARTED)
    with loaded_dice(*faces):
        table("wind roll")
    assert table.state["chart"]["wind"] == wind


def test_a_readjusted_sail_holds_until_the_wind_shifts(table):
    table(CHARTED, "wind from e; readjust; wind from e")
    assert speed(table) == 40
    table("wind from w")
    assert speed(table) == 30


@pytest.mark.parametrize(
    ("name", "line", "said"),
    [
        ("Frost", "wind f calm", "Frost, calm"),
        ("Fromage", "wind from calm", "Fromage, calm"),
        ("Fromage", "wind from s", "The wind is from the south"),
        ("Calm", "wind calm ahead", "Calm, wind dead ahead"),
        ("Calm", "wind calm", "The wind drops"),
        ("Roller", "wind roll u", "Roller, wind unfavourable"),
        ("Port", "turn port", "Port turns 90°."),
        ("Starling", "turn star", "Starling turns 90°."),
        ("Hovercraft", "move hov", "Hovercraft moves 60 ft."),
        ("Portia", "place Petrel; turn port", "Petrel turns 90° to port"),
        ("Port", "place Port 500 e; turn Port port", "Port turns 90° to port"),
    ],
)
def test_a_ships_name_may_look_like_a_word_of_the_command(table, name, line, said):
    table(DUEL, f"ship add {name} brig")
    assert table(line).startswith(said)


def test_she_moves_no_further_than_what_is_left(table):
    table(FAIR, "move 45")
    objects(table, "move 16", "she has 15 ft left")
    table("move 15")
    objects(table, "move 1", "already made her move")
    table("move 40 !; next; next; next")
    assert at(table) == (0, 160, "n")


def test_either_turn_is_her_one_turn(table):
    table(FAIR, "turn port 45")
    objects(table, "turn port 45", "made her 1 turn")
    table("next")
    assert at(table) == (-42, 42, "nw")


def test_a_bare_turn_asks_which_way_and_next_passes_it_by(table):
    table(FAIR, "turn; starboard")
    assert at(table) == (0, 0, "e")
    table("undo; turn port")
    assert (at(table), table.question) == ((0, 0, "w"), None)
    table("undo; next")
    assert (at(table), table.question) == ((0, 60, "n"), None)


def test_where_moving_is_not_free_one_action_pays_for_every_part(table):
    table("rules voyages", FAIR, "move 10; turn port 45; move 10")
    assert table.ship("Petrel")["actions_left"] == 2
    table("next")
    assert at(table) == (-7, 17, "nw")


@pytest.mark.parametrize(
    ("script", "end"),
    [
        ("rush; yes", (0, 120, "n")),
        ("move 30; rush; yes", (0, 90, "n")),
        ("move 20; about; yes", (0, 20, "s")),
        ("hard-about; turn port; turn port", (0, -30, "s")),
        ("wind from n; read-wind; yes; next; next", (0, 120, "n")),
        ("full-speed; 3", (0, 75, "n")),
        ("move 10; anchor drop", (0, 10, "n")),
        ("lock Widow", (0, 0, "n")),
        ("wind calm", (0, 0, "n")),
    ],
)
def test_all_that_changes_her_speed_shows_in_where_she_goes(table, script, end):
    table(FAIR, script, "next")
    assert at(table) == end


def test_with_her_helm_destroyed_she_goes_straight_on(table):
    table(FAIR, "damage Petrel.helm 99")
    objects(table, "turn port", "helm is destroyed")
    table("next")
    assert at(table) == (0, 60, "n")


def test_a_boost_takes_her_into_the_wind_on_her_crystals(table):
    table(ALOFT, "wind from n; kryst-boost; next")
    assert at(table, "Gannet") == (0, 60, "n")


def test_each_foot_of_height_takes_a_foot_of_her_move(table):
    table(ALOFT, "wind from s")
    objects(table, "altitude 161", "61 ft of Gannet's move")
    refused(table, "altitude 100", "already")
    table("altitude 80; next")
    assert (at(table, "Gannet"), height(table)) == ((0, 40, "n"), 80)


def test_she_cannot_dive_onto_another_hull(table):
    table(ALOFT, "place Gannet altitude=50; place Widow 0 n; altitude 21")
    objects(table, "altitude 20", "Widow is in the way")


def test_she_hovers_for_the_rest_of_her_move(table):
    table(ALOFT, "move 10; move hover; next")
    assert at(table, "Gannet") == (0, 10, "n")


@pytest.mark.parametrize(
    ("ahead", "stops_at"),
    [
        ("place Widow 150 n", 45),
        ("place Widow 160 n", 55),
        ("place Widow 161 n", None),
        ("mark Tooth rock 100 n radius=20", 25),
        ("mark Holm island 400 n radius=300", 45),
        ("mark Bar shoal 100 n radius=48", 0),
        ("mark Murk fog 100 n radius=20", None),
        ("place Widow 20 e heading=n", None),
        ("place Widow 100 s heading=n", None),
        ("mark Tooth rock 30 e radius=20", None),
    ],
)
def test_she_stops_short_of_what_she_would_touch(table, ahead, stops_at):
    table(FAIR, ahead, "next")
    assert at(table)[1] == (60 if stops_at is None else stops_at)
    assert asked(table) == (None if stops_at is None else ("piloting", "hands", 12, "flat"))


def test_failing_to_keep_off_is_a_collision(table):
    table(FAIR, "place Widow 150 n; move 55; 7; 20")
    assert (table.hp("Petrel"), at(table)) == (280, (0, 45, "n"))
    assert "collide hard Widow" in offered(table)
    objects(table, "move", "already made her move")


@pytest.mark.parametrize("line", ["next", "fight end"])
def test_the_check_to_keep_off_holds_nothing_up(table, line):
    table(FAIR, "mark Tooth rock 100 n; next", line)
    assert (table.question, table.hp("Petrel")) == (None, 300)


def test_a_correction_passes_by_the_checks_that_were_passed_by_and_asks_new_ones(table):
    table(FAIR, "mark Tooth rock 100 n; next; next")
    assert table("insert 2 note nothing").endswith("No number changes.")
    table("undo; undo; undo; undo; next; next")
    assert "Now needed: Petrel's crew, avoiding Tooth." in table("insert 6 mark Tooth rock 100 n")


def test_a_skyship_passes_over_a_shoal_and_a_hull_but_not_an_island(table):
    table(ALOFT, "mark Bar shoal 60 n radius=20; place Widow 50 n; next")
    assert (at(table, "Gannet")[1], table.question) == (60, None)
    table("undo; unplace Widow; mark Holm island 100 n radius=30; next")
    assert at(table, "Gannet")[1] == 35


def test_she_cannot_swing_into_a_hull(table):
    table(FAIR, "place Widow 55 e heading=n")
    objects(table, "turn port", "would swing into Widow")
    table("turn port 45")
