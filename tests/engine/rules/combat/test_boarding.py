import pytest

from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import (
    BRIGS,
    DUEL,
    asked,
    led_by,
    objects,
    offered,
    speed,
)


def holes(table):
    return table.ship("Widow")["holes"], table.ship("Petrel")["holes"]


@pytest.mark.parametrize(
    ("way", "made"),
    [
        ("note full sail", (6, 3)),
        ("trim mast1 -5; yes", (5, 2)),
        ("wind Petrel unfavourable; furl; furl", (1, 0)),
        ("furl; furl; furl", (0, 0)),
        ("rush; 15", (12, 6)),
    ],
)
def test_in_broadsides_a_ram_is_holes_and_no_roll(table, way, made):
    table("rules broadsides", BRIGS, way, "ram Petrel Widow")
    assert (holes(table), table.question, table.hp("Widow")) == (made, None, 300)


def test_a_ram_is_previewed_and_a_miss_does_nothing(table):
    table(led_by("pilot"), "ram Petrel Widow")
    assert asked(table) == ("ram", "Ash", 15, "flat")
    assert table.question["notes"] == ["At 60 ft: 6 holes to Widow, 3 to Petrel"]
    table("14")
    assert (holes(table), table.question) == ((0, 0), None)
    objects(table, "ram Widow", "already made her move")


@pytest.mark.parametrize(("preset", "made", "actions"), [("combined", (6, 3), 3), ("voyages", (0, 0), 2)])
def test_a_ram_that_strikes(table, preset, made, actions):
    table(f"rules {preset}", led_by("pilot"), "ram Petrel Widow; 15; 22; 11")
    assert offered(table) == ["lock Petrel Widow"]
    table("next")
    assert (holes(table), table.hp("Widow"), table.hp("Petrel")) == (made, 278, 300)
    assert table.ship("Petrel")["actions_left"] == actions


def test_ships_alongside_lie_still_until_cast_off(table):
    table(DUEL, "alongside Widow; 15")
    assert (speed(table), speed(table, "Widow")) == (0, 0)
    table("cast-off")
    assert (speed(table), speed(table, "Widow")) == (60, 60)


def test_a_ship_that_sinks_lets_go(table):
    table(DUEL, "lock Widow; damage Widow 300; yes")
    assert speed(table) == 60


def test_a_boarder_works_on_the_ship_they_stand_on(table):
    table(led_by("cook"), "set Widow.holes 2; board Widow; patch")
    assert holes(table) == (1, 0)


def parties(table):
    return [(ship.hands, ship.boarders) for ship in table.view().ships]


def test_hands_board_both_ways_and_come_home(table):
    table(DUEL, "board 6 Widow")
    assert (parties(table), table.ship("Petrel")["actions"]) == ([(12, 0), (18, 6)], 2)
    table("next; board 4 Petrel")
    assert parties(table) == [(12, 4), (14, 6)]
    table("next; board 5 Petrel")
    assert parties(table) == [(17, 4), (14, 1)]
    with pytest.raises(NotUnderstood, match="only 1 boarder"):
        table("board 2 Petrel")
