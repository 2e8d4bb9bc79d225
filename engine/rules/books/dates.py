"""Naming today."""

import re

from engine.commands.arguments import PLAIN_TYPES, ArgType, Context
from engine.commands.registry import area
from engine.data import catalogue
from engine.durations import DAY
from engine.errors import NotUnderstood
from engine.model.calendar import LAST_YEAR, Calendar
from engine.model.plain import Plain, from_plain, to_plain
from engine.rules.core.scene import Scene
from engine.words import folded, listed, matches, one_of, pick, whole

USUAL_CALENDAR = "plain"
DAY_NUMBER = r"(?P<day>\d+)(?:st|nd|rd|th|\.)?"
DAY_FIRST = re.compile(rf"{DAY_NUMBER} (?:of )?(?P<month>.+) (?P<year>\d+)")
MONTH_FIRST = re.compile(rf"(?P<month>.+?)(?: {DAY_NUMBER})? (?P<year>\d+)")  # a feast needs no day


def _read_calendar(word: str, _: Context) -> Plain:
    return to_plain(catalogue.calendar(one_of(word, catalogue.calendar_names(), "calendar")))


def _read_date(text: str, calendar: Calendar) -> tuple[int, int]:
    """The day's number, and its place in the week."""
    words = " ".join(folded(text).replace(",", " ").split()).removesuffix(f" {folded(calendar.era)}")
    weekday = next((n for n, name in enumerate(calendar.weekdays) if words.startswith(f"{folded(name)} ")), None)
    if weekday is not None:
        words = words.removeprefix(f"{folded(calendar.weekdays[weekday])} ")
    example = f"Write the day, the month and the year, as in 1 {calendar.months[0].name} 1492."
    if not (found := DAY_FIRST.fullmatch(words) or MONTH_FIRST.fullmatch(words)):
        raise NotUnderstood(f"“{text}” is not a date. {example}")
    months = {each.name: n for n, each in enumerate(calendar.months)}
    if not matches(found["month"], months):
        others = "Other months need a calendar file of your own."
        raise NotUnderstood(f"There is no month “{found['month']}”. Choose from {listed(months, 'or')}. {others}")
    month = pick(found["month"], months, "month")
    name, year = calendar.months[month].name, whole(found["year"], 0, LAST_YEAR, "The year")
    lengths = calendar.lengths(year)
    if not lengths[month]:
        raise NotUnderstood(f"{name} comes only in a leap year, and {year} is none.")
    if not found["day"] and lengths[month] > 1:
        raise NotUnderstood(f"“{text}” is not a whole date. {example}")
    day = whole(found["day"] or "1", 1, lengths[month], f"A day of {name}")
    number = calendar.new_year(year) + sum(lengths[:month]) + day - 1
    return number, number if weekday is None else weekday


@area("The books")(
    "today DATE [calendar=CALENDAR]",
    "Name today, as in `today 14 Thaw 1492`. A weekday may come first",
    DATE=PLAIN_TYPES["WORDS"],
    CALENDAR=ArgType(
        _read_calendar, lambda _: catalogue.calendar_names(), lambda plain, _: from_plain(plain, Calendar)
    ),
)
def name_today(scene: Scene, text: str, chosen: Calendar | None) -> None:
    campaign = scene.campaign
    calendar = campaign.calendar = chosen or campaign.calendar or catalogue.calendar(USUAL_CALENDAR)
    day, weekday = _read_date(text, calendar)
    passed = campaign.minutes // DAY
    calendar.first_day, calendar.first_weekday = day - passed, (weekday - passed) % (len(calendar.weekdays) or 1)
    scene.announce(f"Today is {campaign.date(campaign.minutes)}.")
