import pytest

from engine.durations import clock, in_days, in_hours, read_duration
from engine.errors import NotUnderstood


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("90m", 90), ("2d 4h", 3120), ("2D4H", 3120), ("1.5 hours", 90), ("1 week, 2 days", 12_960), ("0", 0)],
)
def test_durations_are_read_as_people_write_them(text, minutes):
    assert read_duration(text) == minutes


@pytest.mark.parametrize("text", ["", "90", "-1h", "1h30", "1,5h", "3 months", "soon", "1001d", "9" * 50 + "m"])
def test_what_is_unclear_or_too_long_is_refused(text):
    with pytest.raises(NotUnderstood):
        read_duration(text)


def test_durations_are_written_so_that_they_read_back():
    assert (in_hours(3000), in_days(3000), clock(4740)) == ("50 h", "2 d 2 h", "Day 4, 07:00")
    for minutes in range(0, 5000, 37):
        assert read_duration(in_hours(minutes)) == read_duration(in_days(minutes)) == minutes
