"""Naming today."""

import re
from collections.abc import Iterator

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
DAY_NUMBER = r"(?:the )?(?P<day>\d+)(?:st|nd|rd|th|\.)?"
YEAR = r"(?:(?:of|in) )?(?:(?:the )?year )?(?P<year>\d+) ?(?P<era>[^\W\d][^\d]{0,30})?"
DAY_FIRST = re.compile(rf"{DAY_NUMBER} (?:(?:day )?of )?(?P<month>.+?) {YEAR}", re.I)
MONTH_FIRST = re.compile(rf"(?P<month>.+?)(?: {DAY_NUMBER})? {YEAR}", re.I)  # a feast needs no day


def _read_calendar(word: str, _: Context) -> Plain:
    return to_plain(catalogue.calendar(one_of(word, catalogue.calendar_names(), "calendar")))


def _readings(text: str, calendar: Calendar) -> Iterator[tuple[re.Match[str], int | None]]:
    """Each way to read a date, with its weekday. There may be several, since a weekday can be called `3rd`."""
    words = " ".join(text.replace(",", " ").split())
    if era := re.escape(calendar.era):  # it may come before the year, or hold a digit
        words = re.sub(rf"(?i)(?<=\d) ?{era}$| {era}(?= ?\d+$)", "", words)
    rests: list[tuple[str, int | None]] = [(words, None)]
    for weekday, name in enumerate(calendar.weekdays):
        *first, rest = words.split(" ", name.count(" ") + 1)
        if folded(" ".join(first)) == folded(name):
            rests.append((rest, weekday))
    for rest, named in rests:
        yield from ((found, named) for form in (DAY_FIRST, MONTH_FIRST) if (found := form.fullmatch(rest)))


def _read_date(text: str, calendar: Calendar) -> tuple[int, int | None, str]:
    """The day's number, and any weekday and era that are named."""
    example = f"Write the day, the month and the year, as in 1 {calendar.months[0].name} 1492."
    if not (readings := list(_readings(text, calendar))):
        raise NotUnderstood(f"“{text}” is not a date. {example}")
    months = {each.name: n for n, each in enumerate(calendar.months)}
    # Failing one with a month of this calendar, the shortest words are the likeliest to have been meant for one.
    found, weekday = min(readings, key=lambda each: 0 if matches(each[0]["month"], months) else len(each[0]["month"]))
    if not matches(found["month"], months):
        others = "Other months need a calendar file of your own."
        raise NotUnderstood(
            f"There is no month “{folded(found['month'])}”. Choose from {listed(months, 'or')}. {others}"
        )
    month = pick(found["month"], months, "month")
    name, year = calendar.months[month].name, whole(found["year"], 0, LAST_YEAR, "The year")
    lengths = calendar.lengths(year)
    if not lengths[month]:
        raise NotUnderstood(f"{name} comes only in a leap year, and {year} is none.")
    if not found["day"] and lengths[month] > 1:
        raise NotUnderstood(f"“{text}” is not a whole date. {example}")
    day = whole(found["day"] or "1", 1, lengths[month], f"A day of {name}")
    era = found["era"] or ""
    if weekday is None and (last := [n for n, each in enumerate(calendar.weekdays) if folded(each) == folded(era)]):
        weekday, era = last[0], ""
    if weekday is not None and calendar.months[month].outside_week:
        raise NotUnderstood(f"{name} stands outside the week, so it has no weekday.")
    return calendar.new_year(year) + sum(lengths[:month]) + day - 1, weekday, era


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
    day, weekday, era = _read_date(text, calendar)
    calendar.era = era or calendar.era
    calendar.first_day = day - campaign.minutes // DAY
    offset = calendar.week_offset if weekday is None else weekday - calendar.weekdays_before(day)
    calendar.first_weekday = (offset + calendar.weekdays_before(calendar.first_day)) % (len(calendar.weekdays) or 1)
    scene.tell_all(f"Today is {campaign.date(campaign.minutes)}.")
