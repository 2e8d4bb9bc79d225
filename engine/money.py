"""Sums of money, counted in copper."""

import re
from fractions import Fraction

from engine.errors import NotUnderstood

GP = 100
COINS = {"pp": 1000, "gp": GP, "ep": 50, "sp": 10, "cp": 1}
METALS = dict(zip(("platinum", "gold", "electrum", "silver", "copper"), COINS.values(), strict=True))
CHANGE = ("gp", "sp", "cp")  # the coins in which a sum is told
MOST_MONEY = 100_000_000 * GP
NUMBER = r"\d{1,3}(?:,\d{3}){1,4}|\d{0,15}\.\d{1,9}|\d{1,15}"
COIN = rf"{'|'.join(COINS)}|(?:{'|'.join(METALS)})s?(?: (?:piece|coin)s?)?"
HEAP = re.compile(rf"(?P<number>{NUMBER}) ?(?P<coin>{COIN})\b[.,:;]?(?: (?:and )?|$)")


def read_money(text: str, least: int = 0, *, before: str = "") -> int:
    """`12`, `2 gp 5 sp` or `5 silver pieces`. A bare metal is a coin only at the end, or `before` the word “for”."""
    words = text.lower().replace("−", "-")
    sign, words = -1 if words.startswith("-") else 1, words.removeprefix("-").removeprefix("+")
    before = before.lower().rstrip(".,:;")
    if re.fullmatch(NUMBER, words) and before not in COINS:
        words += " gp"
    of_that_metal = words.removesuffix("s").endswith(tuple(METALS)) and before not in ("", "for")
    if not words or HEAP.sub("", words) or of_that_metal:
        raise NotUnderstood(f"“{f'{text} {before}'.strip()}” is not a sum that can be paid. Write 12, 12 gp or 5 sp.")
    copper = sign * sum(_worth(heap["number"], heap["coin"]) for heap in HEAP.finditer(words))
    if copper % 1:
        raise NotUnderstood(f"“{text}” is not a whole number of copper pieces.")
    if not least <= copper <= MOST_MONEY:
        raise NotUnderstood(f"The sum must be from {money(least)} to {money(MOST_MONEY)}, not {text}.")
    return int(copper)


def _worth(number: str, coin: str) -> Fraction:
    return Fraction(number.replace(",", "")) * (COINS.get(coin) or METALS[coin.split()[0].removesuffix("s")])


def money(copper: int) -> str:
    """`1,200 gp`, or `99 gp 5 sp`."""
    left, heaps = abs(copper), []
    for coin in CHANGE:
        count, left = divmod(left, COINS[coin])
        heaps += [f"{count:,} {coin}"] if count else []
    return ("−" if copper < 0 else "") + (" ".join(heaps) or "0 gp")


def gold(gp: int) -> str:
    return money(gp * GP)


def figure(copper: int) -> str:
    """For a list of sums, in which whole gold goes without saying."""
    return money(copper) if copper % GP else money(copper).removesuffix(" gp")


def in_gp(copper: int) -> float:
    return copper / GP if copper % GP else copper // GP


def least_coin(copper: int) -> int:
    """The smallest that it takes to pay this."""
    return next(COINS[coin] for coin in CHANGE if not copper % COINS[coin])
