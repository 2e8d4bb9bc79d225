"""A calendar from Simple Calendar, a module for Foundry. Its first version gave the sections other names."""

from functools import partial

from engine.data.calendar_toml import read_calendar
from engine.importers import summary
from engine.importers.candidates import Candidate, Contents
from engine.importers.json_formats import SIMPLE_CALENDAR
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, as_objects, tidy
from engine.importers.result import Imported
from engine.importers.stat_text import given
from engine.importers.unread import JsonDocument
from engine.model.calendar import Calendar

MONTHS = ("months", "monthSettings")


def calendars_in(document: JsonObject) -> list[JsonObject]:
    """An export holds several, and a ready-made calendar's file holds one."""
    found = as_objects(document.get("calendars") or document.get("calendar") or document)
    return [each for each in found if any(month.at("numberOfDays") for month in JsonNode(each).each(*MONTHS))]


def contents(documents: list[JsonObject], stem: str) -> Contents:
    found = Contents()
    for document in documents:
        for calendar in calendars_in(document):
            name = own if (own := tidy(calendar.get("name"))) not in ("", "Default") else tidy(stem)
            opened = partial(JsonDocument, calendar, SIMPLE_CALENDAR)
            found.append(Candidate(name, "calendar", opened, partial(read, name=name)))
        if any(JsonNode(document).at("notes").members()):
            found.problems.append("The notes on its days.")
    return found


def read(document: JsonNode, name: str) -> Imported:
    year, leap = document.at("year", "yearSettings"), document.at("leapYear", "leapYearSettings")
    rule = leap.word("rule") if leap.peek("rule") in ("none", "gregorian", "custom") else "none"
    every = {"gregorian": 4, "custom": leap.integer("customMod")}.get(rule) or None
    months = [_month(each, leaps=bool(every)) for each in document.each(*MONTHS)]
    kept = [each for each in months if each.get("days") != 0 or each.get("leap_days")]
    table = {
        "era": year.text("postfix") or year.text("prefix"),
        "leap_every": every,
        "leap_year": leap.integer("startingYear"),
        "gregorian": rule == "gregorian",
        "months": kept,
        "weekdays": [each.text("name") for each in document.each("weekdays", "weekdaySettings")],
    }
    calendar = read_calendar(given(table))
    start = calendar.weekdays_before(calendar.new_year(year.integer("yearZero") or 0))
    calendar.week_offset = ((year.integer("firstWeekday") or 0) - start) % (len(calendar.weekdays) or 1)
    result = Imported(calendars={name: calendar}, read=[summary.of_calendar(name, calendar)])
    result.unused += [f"{each.get('name')}: it has no days." for each in months if each not in kept]
    if today := _today(document, [each.get("name") for each in months], calendar):
        result.unused.append(f"Its date, {today}: name today to set the campaign's.")
    return result


def _month(month: JsonNode, *, leaps: bool) -> JsonObject:
    """A row of our own TOML."""
    days, in_leap_year = month.integer("numberOfDays"), month.integer("numberOfLeapYearDays")
    intercalary, counted = month.is_on("intercalary"), month.is_on("intercalaryInclude")
    added = in_leap_year - days if leaps and days is not None and in_leap_year is not None else None
    return given(
        {"name": month.text("name"), "days": days, "leap_days": added, "outside_week": intercalary and not counted}
    )


def _today(document: JsonNode, months: list[object], calendar: Calendar) -> str:
    year, month, day = (document.integer(f"currentDate.{part}") for part in ("year", "month", "day"))
    first = 1 if document.at("monthSettings") else 0  # the number of a first month or day
    if year is None or month is None or day is None or not 0 <= month - first < len(months):
        return ""
    return f"{day - first + 1} {months[month - first]} {year} {calendar.era}".rstrip()
