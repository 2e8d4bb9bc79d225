"""Spans of time, counted in minutes."""

import re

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
    return " ".join([f"{hours} h"] * bool(hours or not rest) + [f"{rest} min"] * bool(rest))


def in_days(minutes: float) -> str:
    """`2 d 2 h`, as a voyage is spoken of."""
    days, rest = divmod(int(minutes), DAY)
    return " ".join([f"{days} d"] * bool(days) + [in_hours(rest)] * bool(rest or not days))


def clock(minutes: int) -> str:
    day, rest = divmod(minutes, DAY)
    return f"Day {day + 1}, {rest // HOUR:02}:{rest % HOUR:02}"
