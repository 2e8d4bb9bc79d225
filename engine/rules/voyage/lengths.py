"""How days divide into legs: as planned, and on the Distance Ladder."""

from itertools import groupby
from typing import NamedTuple

from engine.durations import DAY, HOUR, days_begun, in_days
from engine.model.voyage import PlannedLeg
from engine.rules.core.bands import Bands
from engine.words import counted, listed


class Tier(NamedTuple):
    name: str
    length: str
    legs: int
    dc: int  # added to navigation while lost


LADDER = {
    "short": Tier("Short", "1d3", 1, 0),
    "medium": Tier("Medium", "1d3+3", 2, 0),
    "long": Tier("Long", "1d4+6", 3, 2),
    "far": Tier("Far", "1d10+10", 5, 4),
    "remote": Tier("Remote", "1d20+20", 8, 6),
    "off-the-map": Tier("Off the Map", "2d20+40", 13, 8),
}
TIER_BY_DAYS = Bands((41, "off-the-map"), (21, "remote"), (11, "far"), (7, "long"), (4, "medium"), otherwise="short")


def legs_for(days: int, hazardous: bool = False) -> int:
    """One leg up to 3 days, two up to 6, three at 7, and one more for every 4 days after that."""
    if hazardous:
        return days
    if days >= 7:
        return 3 + (days - 7) // 4
    return 2 if days >= 4 else 1


def length_of(legs: list[PlannedLeg]) -> int:
    return sum(leg.length for leg in legs)


def split(minutes: int, legs: int) -> list[int]:
    """Evenly, in whole days or hours where there are enough, with what is over on the earlier legs."""
    unit = next((unit for unit in (DAY, HOUR) if minutes >= legs * unit and not minutes % unit), 1)
    each, over = divmod(minutes // unit, legs)
    return [(each + 1 if index < over else each) * unit for index in range(legs)]


def passages(minutes: int, hazardous: bool) -> list[PlannedLeg]:
    """A stretch of the route, in as many legs as the rules give it."""
    legs = legs_for(days_begun(minutes), hazardous)
    return [PlannedLeg(length=each, hazardous=hazardous) for each in split(minutes, legs)]


def describe_legs(legs: list[PlannedLeg]) -> str:
    runs = [(length, len(list(run))) for length, run in groupby(leg.length for leg in legs)]
    return listed(f"{counted(count, 'leg')} of {in_days(length)}" for length, count in runs) or "no legs"
