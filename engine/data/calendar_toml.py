"""A calendar, from its TOML."""

from engine.data.tables import TomlTable, read, short_list, within, word, write
from engine.errors import NotUnderstood
from engine.model.calendar import Calendar, Month
from engine.words import folded, visible

LONGEST_NAME = 40


def _name(value: object) -> str:
    name = " ".join(word(value).split())
    if not visible(name) or name.isdigit() or len(name) > LONGEST_NAME or "," in name:
        raise NotUnderstood(f"“{name[:60]}” is no name: give up to {LONGEST_NAME} characters, a letter and no comma.")
    return name


def _month(table: object) -> Month:
    month = read(Month, table)
    month.name = _name(month.name)
    if not (month.days or month.leap_days):
        raise NotUnderstood("It has no days.")
    return month


def read_calendar(document: TomlTable) -> Calendar:
    calendar = read(Calendar, document, "name", months=_month, weekdays=_name)
    with within("months"):
        short_list(calendar.months)
    if not any(month.days for month in calendar.months):
        raise NotUnderstood('It needs months, as in: months = [{ name = "Thaw", days = 30 }]')
    names = [*calendar.weekdays, *(month.name for month in calendar.months)]
    if twice := [name for name in names if list(map(folded, names)).count(folded(name)) > 1]:
        raise NotUnderstood(f"The name “{twice[0]}” is given twice.")
    return calendar


def calendar_document(calendar: Calendar) -> TomlTable:
    document = write(calendar, Calendar(), row=lambda month: write(month, Month(), "name", "days", "leap_days"))
    months = document.pop("months", [])
    return document | {"weekdays": calendar.weekdays, "months": months}
