"""Lines given out of order, or about ships that are nowhere near each other."""

import pytest

from engine.errors import AgainstRules, NotUnderstood

SHIPS = "ship add P brig; crew add Kit; ship add W brig enemy"
FIGHT = f"{SHIPS}; fight start P=16 W=10 Kit=1; wind from s"


@pytest.mark.parametrize("preparing", ["wind from n; place A 900 n", "place A 900 n; wind from n"])
def test_a_prepared_chart_does_not_slow_the_party_until_it_is_sprung(table, preparing):
    table(SHIPS, "ship add A brig enemy hidden", preparing, "fight start P=16 W=10")
    assert table.ship("P")["speed"] == 60
    table("onstage A")
    assert table.ship("P")["speed"] == 30


@pytest.mark.parametrize("manoeuvre", ["ram", "rush", "alongside"])
@pytest.mark.parametrize("line", ["turn starboard", "move 10"])
def test_she_waits_for_her_manoeuvres_roll(table, manoeuvre, line):
    table(FIGHT, "place W 110 n heading=e", manoeuvre)
    with pytest.raises(AgainstRules, match="still to be rolled"):
        table(line)


@pytest.mark.parametrize("line", ["lock", "board 3 W", "board Kit W"])
def test_nothing_crosses_more_than_30_ft_of_water(table, line):
    table(FIGHT, "place W 51 e heading=n")
    with pytest.raises(AgainstRules, match="31 ft between"):
        table(line)
    assert "Overruled" not in table("place W 50 e", line)


def test_a_ship_put_elsewhere_casts_off(table):
    table(FIGHT, "place W 20 e heading=n; lock; place W 900 e")
    assert table.ship("P")["locked"] == []


def test_she_cannot_come_alongside_through_a_rock(table):
    table(FIGHT, "place W 70 e heading=n; mark R rock 35 e radius=10")
    with pytest.raises(AgainstRules, match="R lies between"):
        table("alongside")


@pytest.mark.parametrize("lines", ["mark Isle island 0 n", "mark Isle island 900 w; place W 900 w"])
def test_a_ship_is_not_put_on_an_island(table, lines):
    with pytest.raises(AgainstRules, match="would lie on Isle"):
        table(FIGHT, lines)


def test_a_chase_cannot_begin_with_the_hulls_overlapping(table):
    with pytest.raises(NotUnderstood, match="at 100 ft"):
        table(SHIPS, "chase W P 99")
