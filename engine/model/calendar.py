"""A calendar of the DM's own. Its days are numbered from 0, which begins year 0."""

from bisect import bisect_right

from attrs import Factory, define

from engine.durations import DAY
from engine.model.fields import in_file, number, short_text, switch, text

LAST_YEAR = 99_999


@define(kw_only=True)
class Month:
    name: str = text("", "name", required=True)
    days: int = number(30, "number of days", high=1000, required=True)
    leap_days: int = number(0, "number of days added in a leap year", high=1000)
    outside_week: bool = switch(False, "its days are not days of the week")


@define(kw_only=True)
class Calendar:
    era: str = text("", "word after the year")
    leap_every: int = number(4, "number of years from one leap year to the next", 1, 100)
    leap_year: int = number(0, "year from which leap years are counted", -LAST_YEAR, LAST_YEAR)
    gregorian: bool = switch(False, "leaves out three leap years in a hundred, as we do")
    week_offset: int = number(0, "place in the week, counted from 0, at which year 0 begins", high=100)
    months: list[Month] = in_file(Factory(list), row="month")
    weekdays: list[str] = in_file(Factory(list), short_text("name"))
    first_day: int = 0  # the number of the campaign's Day 1
    first_weekday: int = 0  # and its place in the week; or that of the next day to have one

    def _leap_years(self, year: int) -> int:
        """A running count, which goes up by one after each leap year."""
        fours, hundreds, four_hundreds = (-((self.leap_year - year) // (self.leap_every * n)) for n in (1, 25, 100))
        return fours - (hundreds - four_hundreds) * self.gregorian

    def lengths(self, year: int) -> list[int]:
        leaps = self._leap_years(year + 1) - self._leap_years(year)
        return [month.days + month.leap_days * leaps for month in self.months]

    def _days_before(self, year: int, months: list[Month]) -> int:
        leap_years = self._leap_years(year) - self._leap_years(0)
        return sum(year * month.days + leap_years * month.leap_days for month in months)

    def new_year(self, year: int) -> int:
        return self._days_before(year, self.months)

    def _place(self, number: int) -> tuple[int, int, int]:
        """A day's year, and its month and its day of that, both counted from 0."""
        years = range(-abs(number), abs(number) + 1)
        year = years[bisect_right(years, number, key=self.new_year) - 1]
        day, month, lengths = number - self.new_year(year), 0, self.lengths(year)
        while day >= lengths[month]:
            day -= lengths[month]
            month += 1
        return year, month, day

    def weekdays_before(self, number: int) -> int:
        """How many days of the week there have been, from the start of year 0 until this day."""
        year, month, day = self._place(number)
        passed = zip(self.months, [*self.lengths(year)[:month], day], strict=False)
        in_week = [each for each in self.months if not each.outside_week]
        return self._days_before(year, in_week) + sum(days for each, days in passed if not each.outside_week)

    def date(self, minutes: int) -> str:
        """By the campaign's clock. A month of one day is a feast, and needs no number."""
        today = self.first_day + minutes // DAY
        year, place, day = self._place(today)
        month = self.months[place]
        name = month.name if self.lengths(year)[place] == 1 else f"{day + 1} {month.name}"
        date = f"{name} {year} {self.era}".rstrip()
        if month.outside_week or not self.weekdays:
            return date
        weekday = self.first_weekday + self.weekdays_before(today) - self.weekdays_before(self.first_day)
        return f"{self.weekdays[weekday % len(self.weekdays)]}, {date}"
