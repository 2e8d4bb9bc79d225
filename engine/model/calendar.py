"""A calendar of the DM's own. Its days are numbered from 0, which begins year 0."""

from attrs import Factory, define

from engine.durations import DAY
from engine.model.fields import number, text

LAST_YEAR = 99_999


@define(kw_only=True)
class Month:
    name: str = text("", "name")
    days: int = number(30, "number of days", high=1000)
    leap_days: int = number(0, "number of days added in a leap year", high=1000)


@define(kw_only=True)
class Calendar:
    era: str = text("", "word after the year")
    leap_every: int = number(4, "number of years from one leap year to the next", 1, 100)
    months: list[Month] = Factory(list)
    weekdays: list[str] = Factory(list)
    first_day: int = 0  # the number of the campaign's Day 1
    first_weekday: int = 0  # and its place in the week

    def lengths(self, year: int) -> list[int]:
        leaps = year % self.leap_every == 0
        return [month.days + month.leap_days * leaps for month in self.months]

    def new_year(self, year: int) -> int:
        leap_years = -(-year // self.leap_every)
        return sum(year * month.days + leap_years * month.leap_days for month in self.months)

    def date(self, minutes: int) -> str:
        """By the campaign's clock. A month of one day is a feast, and needs no number."""
        today = self.first_day + minutes // DAY
        year = today // self.new_year(self.leap_every) * self.leap_every
        while self.new_year(year + 1) <= today:
            year += 1
        day, month, lengths = today - self.new_year(year), 0, self.lengths(year)
        while day >= lengths[month]:
            day -= lengths[month]
            month += 1
        name = self.months[month].name
        date = f"{name if lengths[month] == 1 else f'{day + 1} {name}'} {year} {self.era}".rstrip()
        if not self.weekdays:
            return date
        return f"{self.weekdays[(self.first_weekday + minutes // DAY) % len(self.weekdays)]}, {date}"
