"""What the runs came to, and how far that can be trusted."""

from bisect import bisect_left
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from attrs import frozen

Z = 1.96  # the true chance is within the margin 19 times in 20

Days = dict[int, int]  # runs by day of the voyage, earliest first


@frozen
class Chance:
    count: int
    runs: int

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
class Forecast:
    runs: int
    ship: str
    days: int  # the voyage's length as it stands
    already_lost: bool  # then `lost` is the chance of getting lost again, and `on_course` is without that
    lost: Chance
    runs_dry: Chance
    wrecked: Chance
    exhaustion: Chance
    on_course: Days  # arrivals
    astray: Days  # arrivals after getting lost
    stopped: Days  # runs that ended with her dry or wrecked
    notes: tuple[str, ...]  # what it takes for granted here

    @property
    def chances(self) -> dict[str, Chance]:
        """By the names that a DM reads. A wreck is rare, and listed only if it was seen."""
        return {
            "Lost again" if self.already_lost else "Gets lost": self.lost,
            "Runs dry": self.runs_dry,
            "Exhaustion": self.exhaustion,
            **({"Wrecked": self.wrecked} if self.wrecked.count else {}),
        }

    @property
    def endings(self) -> dict[str, Days]:
        """Every run is in one of these."""
        return {
            "Arrives, not lost again" if self.already_lost else "Arrives on course": self.on_course,
            "Arrives after getting lost": self.astray,
            "Runs dry or is wrecked" if self.wrecked.count else "Runs dry": self.stopped,
        }


class Spread(NamedTuple):
    first: int
    median: int
    nine_in_ten: int  # by this day
    last: int


def spread(days: Days) -> Spread | None:
    if not days:
        return None
    order, so_far = list(days), list(accumulate(days.values()))
    median, most = (order[bisect_left(so_far, so_far[-1] * tenths / 10)] for tenths in (5, 9))
    return Spread(order[0], median, most, order[-1])
