"""What happened last time, in a few lines. It is made from the facts that the players have, so all may read it."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from typing import NamedTuple

from engine.durations import in_days
from engine.events import facts
from engine.events.facts import Fact
from engine.log.history import History
from engine.money import money
from engine.views.log import latest
from engine.words import between, counted, listed

LINES = 5
BREAK = timedelta(hours=6)  # with nothing to tell for this long, the table has gone home
MOST_ENTRIES = 1000  # with news, that are read
# The weightiest first.
NEWS = (
    *(facts.Died, facts.ShipLost, facts.Captured, facts.Arrived, facts.VoyageBegan, facts.FightBegan, facts.RanOut),
    *(facts.ChaseBegan, facts.HandsLost, facts.Booked, facts.Collided, facts.LegEnded, facts.Sighted),
)


class Recap(NamedTuple):
    heading: str
    lines: tuple[str, ...]


class Sitting(NamedTuple):
    ended: datetime
    news: list[Fact]  # the latest first


def _sittings(history: History) -> Iterator[Sitting]:
    """The latest first. An evening of the DM's secret preparations is none."""
    sitting, began = None, None
    for entry in islice(history.telling_of(*NEWS), MOST_ENTRIES):
        heard = filter(None, (report.for_players() for report in reversed(entry.reports)))
        if not (news := [each.fact for each in heard if isinstance(each.fact, NEWS) and _told(each.fact, [each.fact])]):
            continue
        time = datetime.fromisoformat(entry.time)
        if sitting and began and began - time > BREAK:
            yield sitting
            sitting = None
        sitting, began = sitting or Sitting(time, []), time
        sitting.news.extend(news)
    if sitting:
        yield sitting


def _money(news: list[Fact]) -> str:
    sums = [each.copper for each in news if isinstance(each, facts.Booked) and not each.counted]
    earned, spent = sum(each for each in sums if each > 0), -sum(each for each in sums if each < 0)
    ways = listed(f"{way} {money(each)}" for way, each in (("took in", earned), ("paid out", spent)) if each)
    return f"The party {ways}." if ways else ""


def _told(fact: Fact, news: list[Fact]) -> str:
    """Facts that add up give the same line, which is then said once."""
    match fact:
        case facts.Died(name):
            return f"{name} died."
        case facts.ShipLost(ship, status):
            return f"{ship} {'sank' if status == 'sunk' else 'fell from the sky'}."
        case facts.Captured(ship):
            return f"{ship} was taken as a prize."
        case facts.Arrived(ship, out, place):
            return f"{ship} arrived{f' at {place}' if place else ''} after {in_days(out)}."
        case facts.VoyageBegan(ship, days, origin, destination):
            return f"{ship} set out on a voyage of {counted(days, 'day')}{between(origin, destination)}."
        case facts.FightBegan(party, enemies) if enemies:
            return f"{listed(party) or 'The party'} fought {listed(enemies)}."
        case facts.RanOut(ship):
            items = [each.item for each in news[::-1] if isinstance(each, facts.RanOut) and each.ship == ship]
            return f"{ship} ran out of {listed(dict.fromkeys(items))}."
        case facts.ChaseBegan(pursuer, quarry):
            return f"{pursuer} gave chase to {quarry}."
        case facts.HandsLost(ship, int(), False):
            hands = sum(each.hands or 0 for each in news if isinstance(each, facts.HandsLost) and each.ship == ship)
            return f"{ship} lost {counted(hands, 'hand')}."
        case facts.Booked():
            return _money(news)
        case facts.Collided(ship, hard):
            return f"{ship} {'struck hard' if hard else 'took a glancing blow'}."
        case facts.LegEnded(ship, out):
            stages = (each for each in news if isinstance(each, facts.LegEnded | facts.Arrived))
            return f"{ship} sailed on, until she was {in_days(out)} out." if next(stages) is fact else ""
        case facts.Sighted(name):
            return f"They sighted {name}."
    return ""


def _lines(news: list[Fact], count: int) -> tuple[str, ...]:
    """The weightiest, in the order in which they happened."""
    places: dict[str, int] = {}
    for place in sorted(range(len(news)), key=lambda place: NEWS.index(type(news[place]))):
        if len(places) < count and (line := _told(news[place], news)):
            places.setdefault(line, place)
    return tuple(sorted(places, key=places.__getitem__, reverse=True))


def recap(history: History, *, resuming: bool = False, count: int = LINES) -> Recap:
    """In the middle of an evening, last time is the evening before. A log with no facts gives its last lines."""
    sittings = _sittings(history)
    if not (sitting := next(sittings, None)):
        return Recap("Last time" if resuming else "So far", tuple(latest(history, count)))
    tonight = not resuming and datetime.now().astimezone() - sitting.ended < BREAK
    last = next(sittings, None) if tonight else sitting
    return Recap("Last time" if last else "So far", _lines((last or sitting).news, count))
