"""Whatever is played, undone or corrected, the books balance."""

from random import Random

import pytest

from engine.durations import DAY
from engine.views.ledger import ledger
from tests.simulator.any_line import any_line
from tests.simulator.checks import accepts
from tests.simulator.endings import check_the_log

SET_OUT = """
ship add Petrel brig; crew add Ana pc; crew add Bo pc; role hands lookout night; ship add Widow brig enemy
purse 900; stock food 300; stock water 200; stock shot 5; stock food 80 Widow
"""
MONEY = ("pay {n} rope", "earn {n} fish", "purse {n}", "share {n}", "port", "port cost={n}", "port unpaid")
HANDS = ("hire {few}", "pay off {few}", "set rules.wage {few}")
STORES = ("stock food {n} cost={few}", "stock water -{few}", "stock rum {n} daily={few}", "mishap lost-supplies")
TIME = ("wait {n}m", "wait {few}d", "voyage {few}", "leg roll", "leg end", "next", "roll", "hunger")
HARM = ("damage Petrel {few}0", "collide hard", "repair hull", "prize Widow", "plunder Widow")


def a_line(random, lines):
    return random.choice(lines).format(n=random.randint(1, 700), few=random.randint(1, 9)) + random.choice(("", " !"))


def play(random, table, lines, keep, *, anything):
    """Sixty lines, of which a quarter change the past since entry `keep`."""
    game = table.game
    for _ in range(60):
        line, luck, entry = (
            a_line(random, lines),
            random.random(),
            random.randint(keep + 1, max(len(game.history), keep + 1)),
        )
        if luck < 0.25 and len(game.history) > keep:
            line = random.choice((f"amend {entry} {line}", f"insert {entry} {line}", f"strike {entry}", "undo", "redo"))
        elif luck < 0.4 and anything:
            line = any_line(random, game)
        accepts(game, line)
        yield game


@pytest.mark.parametrize("seed", range(5))
def test_the_ledger_adds_up_to_the_purse_line_by_line(table, seed):
    table(SET_OUT)
    for game in play(Random(seed), table, MONEY * 2 + HANDS + STORES + TIME + HARM, 6, anything=True):
        balance = 0
        for line in reversed(list(ledger(game.history))):
            balance += line.copper
            assert line.purse == balance
        assert balance == (game.campaign.purse or 0)
        for ship in game.campaign.ships.values():
            assert min([ship.wages, *(store.held for store in ship.stores.values())]) >= 0
    check_the_log(table.game)


@pytest.mark.parametrize("seed", range(5))
def test_wages_and_food_follow_from_the_clock_alone(table, seed):
    table(SET_OUT, "stock food 99700; set rules.spoilage 0")
    for game in play(Random(seed), table, (*TIME, "collide glancing", "port cost=0"), 12, anything=False):
        petrel, minutes, lines = table.ship("Petrel"), game.campaign.minutes, ledger(game.history)
        paid = sum(int(each.why.rpartition("wages ")[2]) for each in lines if "wages" in each.why)
        assert paid + petrel["wages_gp"] == 18 * 2 * minutes // DAY
        assert petrel["stores"]["food"] == 100_000 - 20 * minutes // DAY
