"""Dice as people write them, and the cup that they are rolled from."""

import re
from collections.abc import Iterable
from functools import lru_cache
from random import Random

from attrs import frozen

from engine.errors import NotUnderstood

MOST_DICE = 1000
MOST_FACES = 1000
LARGEST = 1_000_000

TERM = r"(?:\d{0,99}d(?:\d{1,99}|%)|\d{1,99})"
EXPRESSION = re.compile(rf"(?P<sum>{TERM}(?:[+-]{TERM})*)(?:[x×*](?P<times>\d{{1,99}}))?")


@frozen
class Dice:
    """`2d10+3` or `1d6 × 5`: groups of (how many, sides), a constant, and a multiplier for the whole."""

    groups: tuple[tuple[int, int], ...] = ()
    plus: int = 0
    times: int = 1

    @classmethod
    @lru_cache(maxsize=256)
    def read(cls, text: str) -> "Dice":
        found = EXPRESSION.fullmatch(re.sub(r"\s*([-+x×*])\s*", r"\1", text.strip().lower().replace("−", "-")))
        if not found:
            raise NotUnderstood(f"“{text}” is not a number or dice. Write it as 12, 2d10+3 or 1d6 × 5.")
        groups, plus = [], 0
        for sign, term in re.findall(rf"([+-]?)({TERM})", found["sum"]):
            count, is_dice, sides = term.replace("%", "100").partition("d")
            if not is_dice:
                plus += int(sign + term)
            elif sign == "-":
                raise NotUnderstood(f"“{text}” takes dice away; only a number can be subtracted.")
            else:
                groups.append((int(count or 1), int(sides)))
        dice = cls(tuple(groups), plus, int(found["times"] or 1))
        if dice.count > MOST_DICE or any(not count or not 1 <= sides <= MOST_FACES for count, sides in groups):
            raise NotUnderstood(f"“{text}” is past the limit: 1 to {MOST_DICE:,} dice, of 1 to {MOST_FACES:,} faces.")
        if max(abs(plus), dice.times, dice.total(dice.most)) > LARGEST:
            raise NotUnderstood(f"“{text}” is past the limit of {LARGEST:,}.")
        if dice.most + plus < 0:
            raise NotUnderstood(f"“{text}” comes to less than 0.")
        return dice

    @property
    def count(self) -> int:
        return sum(count for count, _ in self.groups)

    @property
    def most(self) -> int:
        """The most that the faces can show."""
        return sum(count * sides for count, sides in self.groups)

    @property
    def average(self) -> int:
        return (self.count + self.most) // 2

    def total(self, shown: int) -> int:
        return (shown + self.plus) * self.times

    def can_show(self, number: int) -> bool:
        return self.count <= number <= self.most

    def can_total(self, number: int) -> bool:
        return self.times > 0 and not number % self.times and self.can_show(number // self.times - self.plus)

    def doubled(self) -> "Dice":
        return Dice(tuple((2 * count, sides) for count, sides in self.groups), self.plus, self.times)

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.groups + other.groups, self.plus + other.plus, self.times)

    def __str__(self) -> str:
        text = "+".join(f"{count}d{sides}" for count, sides in self.groups)
        if not text:
            text = str(self.plus)
        elif self.plus:
            text += f"{self.plus:+}"
        return text if self.times == 1 else f"{text} × {self.times}"


class Cup:
    """Rolls dice and remembers each face. Faces from an earlier telling are used first, so a correction keeps them."""

    def __init__(self, seed: str, recorded: Iterable[tuple[int, int]] = ()) -> None:
        self.rolled: list[tuple[int, int]] = []
        self._recorded = list(recorded)
        self._random = Random(seed)

    def die(self, sides: int) -> int:
        # random() is the one method whose sequence Python promises to keep between versions.
        face = 1 + int(self._random.random() * sides)
        if self._recorded and (kept := next((each for each in self._recorded if each[0] == sides), None)):
            self._recorded.remove(kept)
            _, face = kept
        self.rolled.append((sides, face))
        return face

    def faces(self, dice: Dice) -> list[int]:
        return [self.die(sides) for count, sides in dice.groups for _ in range(count)]

    def total(self, dice: Dice) -> int:
        return dice.total(sum(self.faces(dice)))
