import pytest

from engine.errors import NotUnderstood
from engine.money import money
from engine.views.ledger import ledger


@pytest.mark.parametrize(
    ("line", "gp", "why"),
    [
        ("pay 5 sp ale", 99.5, "ale"),
        ("pay 5 sp. ale", 99.5, "ale"),
        ("earn 5 cp, tip", 100.05, "tip"),
        ("pay 5sp", 99.5, "paid"),
        ("pay 7 CP a loaf", 99.93, "a loaf"),
        ("pay 3 ep toll", 98.5, "toll"),
        ("earn 2 pp", 120, "earned"),
        ("pay 2 gp 5 sp rope", 97.5, "rope"),
        ("pay 1.5 rope", 98.5, "rope"),
        ("pay 5 silver pieces ale", 99.5, "ale"),
        ("pay 5 silver", 99.5, "paid"),
        ("pay 5 silver for ale", 99.5, "for ale"),
        ("earn 300 silver candlesticks", 400, "silver candlesticks"),
        ("pay 5 spices", 95, "spices"),
        ("pay 5 gp 3 barrels", 95, "3 barrels"),
        ("stock food 10 cost=15sp", 98.5, "10 food"),
        ("port cost=25cp", 99.75, "Petrel in port: shipwright 2 sp 5 cp"),
    ],
)
def test_money_is_kept_to_the_copper(table, line, gp, why):
    table("ship add Petrel brig; purse 100", line)
    assert (table.state["purse_gp"], next(ledger(table.game.history)).why) == (gp, why)


@pytest.mark.parametrize("line", ["pay 0.5 cp ale", "pay 1.234", "earn 99999999999 cp", "pay sp", "pay 0 sp"])
def test_what_is_no_sum_is_refused(table, line):
    table("ship add Petrel brig; purse 100")
    with pytest.raises(NotUnderstood):
        table(line)


def test_shares_are_paid_in_the_coin_that_is_shared(table):
    table("ship add Petrel brig; crew add A pc; crew add B pc; crew add C pc; purse 100")
    assert "26 gp each to A, B and C, 22 gp among the hands" in table("share 100")
    assert "6 sp each to A, B and C, 7 sp among the hands" in table("purse 3; share 25 sp")


@pytest.mark.parametrize(
    ("copper", "told"), [(0, "0 gp"), (120_000, "1,200 gp"), (-9_907, "−99 gp 7 cp"), (50, "5 sp")]
)
def test_a_sum_is_told_in_coins(copper, told):
    assert money(copper) == told
