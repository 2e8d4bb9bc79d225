"""Buying and selling. A day's food is 5 sp, and silk 10 gp."""

import pytest

from tests.engine.rules.combat.brigs import objects

PORT = "ship add Petrel brig; set Petrel.hands 10; purse 100"


def purse(table):
    return table.state["purse_gp"]


@pytest.mark.parametrize(
    ("line", "stores", "left"),
    [
        ("buy food 14d", {"food": 140}, 30),
        ("buy rations 3", {"food": 3}, 98.5),
        ("buy food 14d cost=20", {"food": 140}, 80),
        ("set rules.food-price 10; buy food 10", {"food": 10}, 99),
        ("buy silk 4; sell silk 3", {"silk": 1}, 90),
        ("buy silk 4; sell silk 4 cost=75", None, 135),
        ("buy food 20; sell food 20", {"food": 0}, 95),
    ],
)
def test_the_usual_price_or_the_dms(table, line, stores, left):
    table(PORT, line)
    assert (table.ship("Petrel")["stores"], purse(table)) == (stores, left)


def test_with_no_purse_the_price_is_only_told(table):
    assert "costs 5 gp" in table("ship add Petrel brig; buy food 10")
    assert purse(table) is None


@pytest.mark.parametrize("line", ["buy food 0", "buy food -3", "sell silk 1", "buy silk 2d", "sell ship Widow"])
def test_bad_input_changes_nothing(table, line):
    table(PORT, "ship add Widow brig enemy")
    table.refuses(line)


def test_debt_and_a_fight_are_objected_to(table):
    table(PORT)
    objects(table, "buy silk 11", "in debt")
    table("fight start")
    objects(table, "buy food 1", "in a fight")


def test_a_prize_fetches_so_much_for_her_hull_once_she_is_unloaded(table):
    table(PORT, "ship add Widow brig enemy; stock silk 2 Widow; damage Widow 100; prize Widow")
    objects(table, "sell ship Widow", "silk would go with her")
    table("plunder Widow; sell ship Widow")
    assert (list(table.state["ships"]), purse(table)) == (["Petrel"], 100 + 200 * 15)
