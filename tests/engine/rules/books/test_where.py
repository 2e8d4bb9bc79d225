from datetime import date, datetime, timedelta

import pytest

from engine.data.calendar_toml import read_calendar
from engine.data.tables import parsed
from engine.errors import NotUnderstood
from engine.views.recap import recap
from saltmarsh_tui.whereabouts import whereabouts

BRIG = "ship add Petrel brig; role hands lookout night"
OWN = """
era = "AR"
weekdays = ["Sail", "Oar", "Anchor"]
months = [
    { name = "First Ebb", days = 40 },
    { name = "King's Feast", days = 0, leap_days = 1 },
    { name = "Flood", days = 20 },
]
"""


def keep(home, text, encoding="utf-8"):
    (home / "calendars").mkdir(parents=True, exist_ok=True)
    (path := home / "calendars/isles.toml").write_text(text, encoding=encoding)
    return path


@pytest.mark.parametrize("typed", ["14 Thaw 1492", "14th of thaw, 1492", "Thaw 14, 1492", "14 Tha 1492"])
def test_today_is_named_as_people_write_it(table, typed):
    table(BRIG, f"wait 30h; today {typed}")
    assert table.state["date"].endswith(", 14 Thaw 1492")
    table("wait 17d")
    assert table.state["date"].endswith(", 1 Winds 1492")


@pytest.mark.parametrize(
    "typed",
    [
        "3rd of Thaw 1492 DR",
        "the 3rd day of Thaw, 1492DR",
        "Thaw the 3rd, in the year 1492 DR",
        "Friday 3 Thaw 1492 DR",
    ],
)
def test_an_era_is_kept_as_it_is_typed(table, typed):
    assert table(f"today {typed}").endswith(", 3 Thaw 1492 DR.")
    assert table("today 4 Thaw 1492, Monday") == "Today is Monday, 4 Thaw 1492 DR."


@pytest.mark.parametrize("typed", ["31 Thaw 1492", "0 Thaw 1492", "Thaw 1492", "14 Thaw", "1 Brine 1", "1 Thaw 100000"])
def test_a_day_that_is_not_in_the_calendar_is_refused(table, typed):
    with pytest.raises(NotUnderstood):
        table(f"today {typed}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_calendar_of_ones_own_is_copied_into_the_campaign(table, home, encoding):
    path = keep(home, OWN, encoding)
    table(BRIG, "today Oar, 40 First Ebb 12 AR calendar=isles")
    path.unlink()
    table.reopen()
    assert table("wait 1d") and table.state["date"] == "Anchor, King's Feast 12 AR"
    assert table("wait 61d") and table.state["date"] == "Sail, 1 Flood 13 AR"
    assert table("today Sail King’s Feast 16") == "Today is Sail, King's Feast 16 AR."
    with pytest.raises(NotUnderstood, match="leap year"):
        table("today King's Feast 17")


def test_a_months_name_may_end_in_a_number(table, home):
    keep(home, "months = [{name='Moon 1', days=9}, {name='Moon 2', days=9}]")
    assert table("today 5 Moon 2 30 calendar=isles") == table("today Moon 2 5, 30") == "Today is 5 Moon 2 30."


def test_dates_run_on_as_those_of_our_own_world_do(table, home):
    lengths = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    months = (
        f"{{name='{date(1999, n, 1):%B}', days={days}, leap_days={int(n == 2)}}}" for n, days in enumerate(lengths, 1)
    )
    keep(home, f"months = [{','.join(months)}]")
    table("today 30 December 1999 calendar=isles")
    for days in range(3000):
        day = date(1999, 12, 30) + timedelta(days)
        assert table.game.campaign.date(days * 1440) == f"{day.day} {day:%B %Y}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "needs months"),
        ("month = []", "Did you mean months"),
        ("months = [{name='A', days=3}, {name='B'}]", "month 2: It needs “days”"),
        ("months = [{name='A', days=0}]", "month 1: It has no days"),
        ("months = [{name='A', days=1001}]", "month 1: days: .* from 0 to 1,000"),
        ("months = [{name='7', days=3}]", "is no name"),
        ("months = [{name='A', days=3}, {name='a', days=3}]", "given twice"),
        ("months = ['A']", "month 1: It must be a table"),
    ],
)
def test_a_mistake_in_a_calendar_is_refused_with_its_place(text, said):
    with pytest.raises(NotUnderstood, match=said):
        read_calendar(parsed(text))


@pytest.mark.parametrize(
    ("before", "line", "days"),
    [
        (BRIG, "voyage 288mi", 2),  # 60 ft is 6 mph
        (BRIG, "voyage 289 miles", 3),
        (f"{BRIG}; damage sails 50", "voyage 1,200mi", 10),
        (f"{BRIG}; set Petrel.pace 50; wind Petrel calm", "voyage 500mi", 10),
        ("ship add Gannet skyship", "voyage 216mi", 2),
        ("ship add Gannet skyship", "voyage 216mi powered", 3),
    ],
)
def test_a_voyage_in_miles_goes_by_her_pace(table, before, line, days):
    table(before, line)
    assert table.state["voyage"]["days"] == days


@pytest.mark.parametrize(
    "line", ["voyage 0mi", "voyage 99999mi", f"voyage 3 to={'x' * 61}", "damage sails 100; voyage 9mi"]
)
def test_a_voyage_past_a_limit_is_refused(table, line):
    with pytest.raises(NotUnderstood):
        table(BRIG, line)


def where(table):
    return dict(whereabouts(table.view(players=True), recap(table.game.history)))


def test_the_next_voyage_starts_where_the_last_one_ended(table):
    assert "arrives at Gull Rock" in table(BRIG, 'voyage 2 from=Hythe to="Gull Rock"; leg start; leg end; yes')
    assert where(table)["Where"] == "Gull Rock"
    table("voyage 3 to=Hythe")
    assert (table.state["voyage"]["from"], table.state["voyage"]["to"]) == ("Gull Rock", "Hythe")


def test_a_lost_ships_crew_expects_to_arrive_as_planned(table):
    table(BRIG, "today Sunday 1 Thaw 9; stock food 8d; voyage 6; leg start; goto navigation-day; =5; leg end; =10; 1")
    assert where(table)["Arrival"] == "Expected on Saturday, 7 Thaw 9, in 3 d"
    assert [table.view(players).ship().stores[0].short for players in (False, True)] == [2 * 1440, 0]
    table("leg start; leg end; leg start")
    assert where(table)["Arrival"] == "Expected by now"


@pytest.fixture
def on(monkeypatch):
    """Play as if it were so many days ago."""

    def go_back(days):
        monkeypatch.setattr("engine.log.entries.now", (datetime.now().astimezone() - timedelta(days)).isoformat)

    return go_back


def test_the_recap_is_the_five_weightiest_things_of_the_last_evening_in_order(table, on):
    on(14)
    table(BRIG, "purse 500; pay 7 rope; collide hard; 1")
    on(7)
    table("stock food 3d; voyage 4 from=Hythe to=Skerry; leg start; collide glancing; 1; leg end; earn 90 salvage")
    table("ship add Widow brig enemy; fight start Petrel=9 Widow=8; prize Widow; fight end; leg start; leg end; yes")
    on(2)
    table("ship add Ambush galley enemy hidden; stock silk 9 Ambush; note Next week")
    last_time = (
        "Petrel set out on a voyage of 4 days from Hythe to Skerry.",
        "Petrel fought Widow.",
        "Widow was taken as a prize.",
        "Petrel ran out of food.",
        "Petrel arrived at Skerry after 4 d 1 h.",
    )
    assert recap(table.game.history) == ("Last time", last_time)
    on(0)
    table("pay 20 ale; earn 5 dice; pay 1 a song")
    assert recap(table.game.history) == ("Last time", last_time)
    assert recap(table.game.history, resuming=True).lines == ("The party took in 5 gp and paid out 21 gp.",)


def test_a_month_of_another_calendar_is_answered_with_ours(table):
    with pytest.raises(NotUnderstood, match=r"no month “mirtul”\. Choose from Frost, .* a calendar file of your own"):
        table("today 3 Mirtul 1492")
