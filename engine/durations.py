"""Spans of time, counted in minutes."""

import re
from math import ceil

from engine.errors import NotUnderstood

HOUR = 60
DAY = 24 * HOUR
LONGEST = 1000 * DAY

UNITS = {"w": 7 * DAY, "d": DAY, "h": HOUR, "m": 1}
PIECE = re.compile(r"(\d{1,12}(?:\.\d{1,4})?)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)[\s,]*")


def read_duration(text: str) -> int:
    lowered = text.strip().lower()
    if lowered == "0":
        return 0
    if not lowered or PIECE.sub("", lowered):
        raise NotUnderstood(f"“{text}” is not a length of time. Write it as 90m, 3h or 2d 4h.")
    minutes = round(sum(float(number) * UNITS[unit[0]] for number, unit in PIECE.findall(lowered)))
    if minutes > LONGEST:
        raise NotUnderstood(f"“{text}” is too long: the limit is {LONGEST // DAY:,} days.")
    return minutes


def in_hours(minutes: float) -> str:
    """`50 h`, as flight time is spoken of."""
    hours, rest = divmod(int(minutes), HOUR)
    if not rest:
        return f"{hours} h"
    return f"{hours} h {rest} min" if hours else f"{rest} min"


def in_days(minutes: float) -> str:
    """`2 d 2 h`, as a voyage is spoken of."""
    days, rest = divmod(int(minutes), DAY)
    if not days:
        return in_hours(rest)
    return f"{days} d {in_hours(rest)}" if rest else f"{days} d"


def to_the_hour(minutes: int) -> int:
    """Rounded down, unless that would leave nothing."""
    return minutes - minutes % HOUR or minutes


def days_begun(minutes: int) -> int:
    """A part of a day counts as one."""
    return ceil(minutes / DAY)


def day_of(minutes: int) -> int:
    return minutes // DAY + 1


def clock(minutes: int) -> str:
    day, rest = divmod(minutes, DAY)
    return f"Day {day + 1}, {rest // HOUR:02}:{rest % HOUR:02}"
