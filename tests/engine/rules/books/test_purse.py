import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.money import in_gp
from engine.views.ledger import ledger

BRIG = "ship add Petrel brig; role hands lookout night; purse 1000"  # 18 hands


def purse(table):
    return table.state["purse_gp"]


def test_the_ledger_says_what_came_and_went_and_why(table):
    table(BRIG, "earn 1,200 gp the baron's reward; wait 1d; pay 50gp rope; purse 2000")
    assert [(in_gp(each.copper), each.why, in_gp(each.purse), each.minutes) for each in ledger(table.game.history)] == [
        (-150, "DM's ruling", 2000, 1440),
        (-50, "rope", 2150, 1440),
        (1200, "the baron's reward", 2200, 0),
        (1000, "the purse is opened", 1000, 0),
    ]


def test_a_port_bill_has_its_thousands_marked(table):
    assert "She pays 1,200 gp: shipwright 1,200." in table(BRIG, "purse 2000; port cost=1200")


def test_with_no_purse_nothing_is_counted(table):
    table("ship add Petrel brig; wait 9d; damage hull 118; collide hard; 1; mishap lost-supplies")
    assert table("port cost=10") == "Petrel is made whole in port. She pays 410 gp: repair bill 400 and shipwright 10."
    assert [purse(table), table.ship("Petrel")["wages_gp"], table.ship("Petrel")["stores"]] == [None] * 3
    assert not table.view().keeps_books
    for line in ("pay 5 rope", "earn 5 fish", "share 5", "stock food 5 cost=1"):
        with pytest.raises(NotUnderstood, match="no purse"):
            table(line)


def test_debt_is_an_objection_and_the_last_coin_is_not(table):
    table(BRIG)
    with pytest.raises(AgainstRules, match="1 gp in debt"):
        table("pay 1001 a bribe")
    table("pay 1000 a bribe; pay 30 another !; earn 10 fish")
    assert purse(table) == -20


@pytest.mark.parametrize(
    "line",
    [
        *("pay 0 x", "pay -5 x", "pay 1.555 x", "earn 100000001 x", "earn 100000000 x", "purse 100000001"),
        *(f"pay 5 {'x' * 201}", "hire 0", "hire 9983", "pay off 19", "share 10 hands=101"),
    ],
)
def test_an_amount_past_a_limit_is_refused(table, line):
    table(BRIG)
    with pytest.raises(NotUnderstood):
        table(line)


def test_port_charges_collisions_repairs_mishaps_damage_and_wages(table):
    table(BRIG, "collide glancing; 1; damage sails 60; repair sails; 1; mishap cracked-seam; set Petrel.holes 2")
    table("port")
    # The seam's 50 gp pays for its 10 hit points. Two hours have passed.
    assert purse(table) == 1000 - 100 - 10 - 50 - 60 * 5 - 2 * 10 - 18 * 2 * 2 // 24
    assert (table.ship("Petrel")["bill_gp"], table.ship("Petrel")["wages_gp"], table.hp("Petrel")) == (0, 0, 300)


def test_the_dm_changes_the_price_or_leaves_the_wages_owing(table):
    table(BRIG, "wait 3d; damage hull 250")
    with pytest.raises(AgainstRules):
        table("port")
    assert table.hp("Petrel") == 50
    table("port cost=0 unpaid")
    assert (purse(table), table.ship("Petrel")["wages_gp"], table.hp("Petrel")) == (1000, 108, 300)
    table("damage hull 100; set rules.hit-point-price 1; set Petrel.wages 8; port")
    assert purse(table) == 1000 - 100 - 8


def test_only_the_partys_ships_on_stage_are_paid_for(table):
    table(BRIG, "ship add Tern brig; offstage Tern; ship add Ally brig; set Ally.dm-runs yes")
    table("ship add Widow brig enemy; onstage Widow; wait 2h; damage Widow 50; port Widow; damage Ally 50; port Ally")
    assert {name: ship["wages_gp"] for name, ship in table.state["ships"].items()} == {
        "Petrel": 3,
        "Tern": 0,
        "Ally": None,
        "Widow": None,
    }
    assert purse(table) == 1000


def test_hands_earn_from_when_they_are_hired_until_they_are_paid_off(table):
    table("ship add Petrel brig; wait 5d; purse 1000; wait 1d; hire 2; wait 1d")
    assert table.ship("Petrel")["wages_gp"] == 36 + 40
    table("pay off 5")
    assert (purse(table), table.ship("Petrel")["wages_gp"], table.ship("Petrel")["hands"]) == (1000 - 19, 57, 15)
    table("pay off")
    assert (purse(table), table.ship("Petrel")["wages_gp"], table.ship("Petrel")["hands"]) == (1000 - 76, 0, 0)


@pytest.mark.parametrize("line", ["hire 1", "pay off 1"])
def test_hands_come_and_go_in_port(table, line):
    table(BRIG, "voyage 4", line, "leg start")
    with pytest.raises(AgainstRules, match="in port"):
        table(line)


@pytest.mark.parametrize(
    ("line", "said", "left"),
    [
        ("share 1000", "266 gp each to Ana, Bo and Cy, 202 gp among the hands", 0),
        ("share 100 hands=0", "33 gp each to Ana, Bo and Cy, 1 gp left over", 901),
    ],
)
def test_plunder_is_shared_among_the_players_and_the_hands(table, line, said, left):
    table(BRIG, "crew add Ana pc; crew add Bo pc; crew add Cy pc; crew add Mate")
    assert said in table(line)
    assert purse(table) == left


def test_a_correction_runs_through_the_books_and_strikes_no_later_payment(table):
    table(BRIG, "stock food 100; wait 1d; pay 900 a cannon")
    assert "purse 100 gp → −400 gp" in table("amend 3 purse 500")
    said = table("amend 5 wait 2d")
    assert "wages owed 36 gp → 72 gp, food 82 → 64" in said
    assert [in_gp(each.purse) for each in ledger(table.game.history)] == [-400, 500]
