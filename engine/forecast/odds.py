"""What the runs came to, and how far that can be trusted."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import sqrt
from typing import Any, ClassVar, Literal, NamedTuple, Protocol

from attrs import frozen

Z = 1.96  # the true chance is within the margin 19 times in 20

Counts = dict[int, int]  # runs by day of the voyage or round of the fight, earliest first


@frozen
class Chance:
    count: int
    runs: int

    @classmethod
    def of(cls, happened: Iterable[bool]) -> "Chance":
        """From whether it happened in each run."""
        tally = Counter(happened)
        return cls(tally[True], tally.total())

    @property
    def share(self) -> float:
        return self.count / self.runs

    @property
    def margin(self) -> float:
        """The longer side of Wilson's interval, which does not claim certainty for what was never seen."""
        runs, share = self.runs, self.share
        middle = (self.count + Z**2 / 2) / (runs + Z**2)
        return abs(middle - share) + Z * sqrt(runs * share * (1 - share) + Z**2 / 4) / (runs + Z**2)

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {100 * self.margin:.1f}"


@frozen
class Mean:
    value: float
    margin: float

    @classmethod
    def of(cls, values: Sequence[int]) -> "Mean":
        runs, total = len(values), sum(values)
        variance = (sum(each**2 for each in values) - total**2 / runs) / max(runs - 1, 1)
        return cls(total / runs, Z * sqrt(max(variance, 0) / runs))

    def __str__(self) -> str:
        digits = 0 if self.value >= 100 else 1
        return f"{self.value:,.{digits}f} ± {self.margin:.{digits}f}"


class Ending(NamedTuple):
    """One way for a run to end. Every run has exactly one."""

    name: str
    brief: str
    tone: Literal["good", "warn", "bad"]
    when: Counts


class Forecast(Protocol):
    """What is shown of any forecast, by the names that a DM reads."""

    unit: ClassVar[str]  # in which its endings are timed

    @property
    def runs(self) -> int: ...

    @property
    def title(self) -> str: ...

    @property
    def chances(self) -> dict[str, Chance]: ...

    @property
    def figures(self) -> dict[str, str]: ...

    @property
    def endings(self) -> tuple[Ending, ...]: ...

    @property
    def notes(self) -> tuple[str, ...]:
        """What it takes for granted here."""

    @property
    def without(self) -> "Forecast | None":
        """The same with the characters' own attacks left out, if it has any."""

    def as_json(self) -> dict[str, Any]: ...


def counts(values: Iterable[int]) -> Counts:
    return dict(sorted(Counter(values).items()))


def times(runs: int) -> str:
    return f"{runs:,} times" if runs > 1 else "once"


def figures_as_json(**figures: Chance | Mean) -> dict[str, Any]:
    values = {name: each.share if isinstance(each, Chance) else round(each.value, 2) for name, each in figures.items()}
    return {**values, "margins": {name: round(each.margin, 4) for name, each in figures.items()}}


class Spread(NamedTuple):
    first: int
    median: int
    nine_in_ten: int  # have ended by then
    last: int


def spread(when: Counts) -> Spread | None:
    if not when:
        return None
    order, so_far = list(when), list(accumulate(when.values()))
    median, most = (order[bisect_left(so_far, so_far[-1] * tenths / 10)] for tenths in (5, 9))
    return Spread(order[0], median, most, order[-1])
