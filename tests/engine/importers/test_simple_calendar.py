"""Calendars from Simple Calendar, and the dates that they then give."""

from calendar import day_name, month_name, monthrange
from datetime import date, timedelta

import pytest

from engine.errors import NotUnderstood


def month(name, days, in_leap_year=None, **more):
    return {"name": name, "numberOfDays": days, "numberOfLeapYearDays": in_leap_year or days} | more


def week(*names):
    return [{"name": name} for name in names]


FEAST = {"intercalary": True, "intercalaryInclude": False}
ISLES = {
    "months": [month("Ebb", 30), month("Lanterns", 1, **FEAST), month("Moot", 0, 1, **FEAST), month("Flood", 10)],
    "weekdays": week("Sail", "Oar", "Anchor"),
    "leapYear": {"rule": "custom", "customMod": 4},
    "year": {"postfix": " AR"},
}
FIRST_VERSION = {f"{key.removesuffix('s')}Settings": value for key, value in ISLES.items()}


@pytest.fixture
def dates(table, file):
    """The dates of some days in a row."""

    def play(document, today, days=1):
        table("ship add Petrel brig", f"import {file(document)}", f"today {today} calendar=brought")
        table.reopen()
        return [table.game.campaign.date(day * 1440) for day in range(days)]

    return play


@pytest.mark.parametrize(
    "document", [{"calendar": ISLES}, {"exportVersion": 2, "calendars": [ISLES | {"name": "Default"}]}, FIRST_VERSION]
)
def test_a_feast_stands_outside_the_week(dates, document):
    assert dates(document, "Oar 30 Ebb 12", 4) == [
        "Oar, 30 Ebb 12 AR",
        "Lanterns 12 AR",
        "Moot 12 AR",
        "Anchor, 1 Flood 12 AR",
    ]


def test_a_feast_may_be_counted_in_the_week(dates):
    months = [month("Ebb", 30), month("Lanterns", 1, intercalary=True, intercalaryInclude=True)]
    assert dates(ISLES | {"months": months}, "Oar 30 Ebb 1", 3)[1:] == ["Anchor, Lanterns 1 AR", "Sail, 1 Ebb 2 AR"]


def test_today_may_be_a_feast(dates, table):
    assert dates(ISLES, "Lanterns 0", 3) == ["Lanterns 0 AR", "Moot 0 AR", "Sail, 1 Flood 0 AR"]
    with pytest.raises(NotUnderstood, match="outside the week"):
        table("today Oar Lanterns 1")


@pytest.mark.parametrize(
    ("leap", "third"),
    [({"rule": "none", "customMod": 4}, "1 Flood"), ({"rule": "custom", "customMod": 5, "startingYear": 2}, "Moot")],
)
def test_the_rule_for_leap_years(dates, leap, third):
    assert dates(ISLES | {"leapYear": leap}, "30 Ebb 12", 3)[2].endswith(f"{third} 12 AR")


@pytest.mark.parametrize("year", [1899, 1999, 2099])
def test_our_own_calendar_keeps_its_weekdays_and_its_centuries(dates, year):
    ours = {
        "months": [month(month_name[n], monthrange(2001, n)[1], monthrange(2004, n)[1]) for n in range(1, 13)],
        "weekdays": week(*day_name),
        "leapYear": {"rule": "gregorian"},
        "year": {"yearZero": 1970, "firstWeekday": date(1970, 1, 1).weekday()},
    }
    days = [date(year, 12, 30) + timedelta(n) for n in range(500)]
    assert dates(ours, f"30 December {year}", 500) == [f"{day:%A}, {day.day} {day:%B %Y}" for day in days]


@pytest.mark.parametrize(
    ("typed", "today"), [("3rd of Ebb 0 AR", "3rd, 3 Ebb 0 AR"), ("2nd, 3 Ebb AR 0", "2nd, 3 Ebb 0 AR")]
)
def test_a_weekday_may_be_called_by_its_number(dates, typed, today):
    assert dates(ISLES | {"weekdays": week("1st", "2nd", "3rd")}, typed) == [today]


def test_what_has_no_place_in_our_calendars_is_reported(load):
    more = {
        "months": [month("Ebb", 30, startingWeekday=2)],
        "moons": [{"name": "Pearl", "cycleLength": 28}],
        "time": {"hoursInDay": 25},
        "currentDate": {"year": 12, "month": 0, "day": 4},
    }
    unused = " ".join(load({"calendar": ISLES | more}).unused)
    assert all(said in unused for said in ("day 2 of the week", "Pearl", "25 hours", "5 Ebb 12 AR"))


def test_one_of_several_calendars_is_named(load):
    export = {"calendars": [ISLES | {"name": "Isles"}, ISLES | {"name": "Elvish"}]}
    assert list(load(export, "elv").calendars) == ["Elvish"]
