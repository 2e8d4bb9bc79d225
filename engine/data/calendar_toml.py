"""A calendar, from its TOML."""

from engine.data.tables import TomlTable, differences, keyed, short_list, values_of, within, word
from engine.errors import NotUnderstood
from engine.model.calendar import Calendar, Month
from engine.model.fields import settings
from engine.words import folded, visible

LONGEST_NAME = 40
CALENDAR_FIELDS = (*settings(Calendar), "months", "weekdays")


def _name(value: object) -> str:
    name = " ".join(word(value).split())
    if not visible(name) or name.isdigit() or len(name) > LONGEST_NAME or "," in name:
        raise NotUnderstood(f"“{name[:60]}” is no name: give up to {LONGEST_NAME} characters, a letter and no comma.")
    return name


def _month(row: object) -> Month:
    table = keyed(row, settings(Month))
    if missing := [name for name in ("name", "days") if name not in table]:
        raise NotUnderstood(f"It needs “{missing[0]}”.")
    month = Month(**values_of(table, settings(Month)))
    month.name = _name(month.name)
    if not (month.days or month.leap_days):
        raise NotUnderstood("It has no days.")
    return month


def read_calendar(document: TomlTable) -> Calendar:
    table = keyed(document, ("name", *CALENDAR_FIELDS))
    calendar = Calendar(**values_of(table, settings(Calendar)))
    with within("weekdays"):
        calendar.weekdays = list(map(_name, short_list(table.get("weekdays", []))))
    with within("months"):
        rows = short_list(table.get("months", []))
    for number, row in enumerate(rows, 1):
        with within(f"month {number}"):
            calendar.months.append(_month(row))
    if not any(month.days for month in calendar.months):
        raise NotUnderstood('It needs months, as in: months = [{ name = "Thaw", days = 30 }]')
    names = [*calendar.weekdays, *(month.name for month in calendar.months)]
    if twice := [name for name in names if list(map(folded, names)).count(folded(name)) > 1]:
        raise NotUnderstood(f"The name “{twice[0]}” is given twice.")
    return calendar


def calendar_document(calendar: Calendar) -> TomlTable:
    months = [
        {name: getattr(month, name) for name in settings(Month) if name != "outside_week" or month.outside_week}
        for month in calendar.months
    ]
    return differences(calendar, Calendar(), settings(Calendar)) | {"weekdays": calendar.weekdays, "months": months}
