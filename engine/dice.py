"""Dice as people write them, and the cup that they are rolled from."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from math import comb
from random import Random
from typing import NamedTuple

from attrs import frozen

from engine.errors import NotUnderstood

MOST_DICE = 1000
MOST_FACES = 1000
MOST_TO_KEEP_FROM = 20
LARGEST = 1_000_000

TERM = r"(?:\d{0,99}d(?:\d{1,99}|%)(?:k[hl]\d{0,99})?|\d{1,99})"
EXPRESSION = re.compile(rf"(?P<sum>{TERM}(?:[+-]{TERM})*)(?:[x×*](?P<times>\d{{1,99}}))?")


class Handful(NamedTuple):
    """Dice of one size. `2d20kh1` rolls two and keeps the highest one, and `kl` keeps the lowest."""

    rolled: int
    sides: int
    kept: int
    lowest: bool = False

    @classmethod
    def read(cls, term: str) -> "Handful":
        dice, _, keep = term.replace("%", "100").partition("k")
        count, _, sides = dice.partition("d")
        rolled = int(count or 1)
        kept = int(keep[1:] or 1) if keep else rolled
        if keep and not 1 <= kept <= rolled <= MOST_TO_KEEP_FROM:
            raise NotUnderstood(f"“{term}” must keep from one to all of its dice, of {MOST_TO_KEEP_FROM} at most.")
        return cls(rolled, int(sides), kept, keep.startswith("l") and kept < rolled)

    @property
    def average(self) -> float:
        rolled, sides, kept, lowest = self
        if kept == rolled:
            return rolled * (sides + 1) / 2
        # For each face, the ways in which so many dice reach it; each of those that is kept gains a point by it.
        points = sum(
            min(reach, kept) * comb(rolled, reach) * (sides - below) ** reach * below ** (rolled - reach)
            for below in range(sides)
            for reach in range(rolled + 1)
        )
        highest: float = points / sides**rolled
        return kept * (sides + 1) - highest if lowest else highest

    def doubled(self) -> tuple["Handful", ...]:
        return (self, self) if self.kept < self.rolled else (Handful(2 * self.rolled, self.sides, 2 * self.kept),)

    def __str__(self) -> str:
        keep = f"k{'l' if self.lowest else 'h'}{self.kept}" if self.kept < self.rolled else ""
        return f"{self.rolled}d{self.sides}{keep}"


@frozen
class Dice:
    """`2d10+3` or `1d6 × 5`: handfuls of dice, a constant, and a multiplier for the whole."""

    groups: tuple[Handful, ...] = ()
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
            if "d" not in term:
                plus += int(sign + term)
            elif sign == "-":
                raise NotUnderstood(f"“{text}” takes dice away; only a number can be subtracted.")
            else:
                groups.append(Handful.read(term))
        dice = cls(tuple(groups), plus, int(found["times"] or 1))
        too_many = sum(each.rolled for each in groups) > MOST_DICE
        if too_many or any(not each.rolled or not 1 <= each.sides <= MOST_FACES for each in groups):
            raise NotUnderstood(f"“{text}” is past the limit: 1 to {MOST_DICE:,} dice, of 1 to {MOST_FACES:,} faces.")
        if max(abs(plus), dice.times, dice.total(dice.most)) > LARGEST:
            raise NotUnderstood(f"“{text}” is past the limit of {LARGEST:,}.")
        if dice.most + plus < 0:
            raise NotUnderstood(f"“{text}” comes to less than 0.")
        return dice

    @property
    def count(self) -> int:
        """How many are kept, which is the least that the faces can show."""
        return sum(each.kept for each in self.groups)

    @property
    def most(self) -> int:
        """The most that the faces can show."""
        return sum(each.kept * each.sides for each in self.groups)

    @property
    def average(self) -> int:
        """The total of average faces, whose sum is rounded down."""
        return self.total(int(sum(each.average for each in self.groups)))

    def gathered(self) -> "Dice":
        """`8d6+1d6` as `9d6`."""
        counts: Counter[int] = Counter()
        for each in self.groups:
            counts[each.sides] += each.rolled
        whole = all(each.kept == each.rolled for each in self.groups)
        groups = tuple(Handful(count, sides, count) for sides, count in counts.items()) if whole else self.groups
        return Dice(groups, self.plus, self.times)

    def shown(self, faces: list[int]) -> int:
        """The sum of the faces that are kept."""
        rest = iter(faces)
        handfuls = (sorted(islice(rest, each.rolled), reverse=not each.lowest)[: each.kept] for each in self.groups)
        return sum(map(sum, handfuls))

    def total(self, shown: int) -> int:
        return (shown + self.plus) * self.times

    def can_show(self, number: int) -> bool:
        return self.count <= number <= self.most

    def can_total(self, number: int) -> bool:
        return self.times > 0 and not number % self.times and self.can_show(number // self.times - self.plus)

    def doubled(self) -> "Dice":
        return Dice(tuple(twice for each in self.groups for twice in each.doubled()), self.plus, self.times)

    def __add__(self, other: "Dice") -> "Dice":
        return Dice(self.groups + other.groups, self.plus + other.plus, self.times)

    def __str__(self) -> str:
        text = "+".join(map(str, self.groups))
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
        return [self.die(each.sides) for each in dice.groups for _ in range(each.rolled)]

    def total(self, dice: Dice) -> int:
        return dice.total(dice.shown(self.faces(dice)))
