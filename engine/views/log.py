"""The log, as lines to read."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.events import Report
from engine.events.facts import Damaged, Died, Rolled, ShipLost
from engine.log.entries import Entry
from engine.log.history import History
from engine.rules.core.settling import sentence


class LogLine(NamedTuple):
    position: int  # of its entry; 0 for the players, and for a struck line
    kind: str
    text: str
    brief: str  # a roll without the working of its total and its DC
    secret: bool = False  # the players did not hear it
    struck: bool = False


def weighty(report: Report) -> bool:
    """Whether a message that is cut short must keep it."""
    fact = report.fact
    return report.kind == "warning" or isinstance(fact, Died | ShipLost) or (isinstance(fact, Damaged) and fact.down)


def brief(report: Report) -> str:
    if not isinstance(roll := report.fact, Rolled) or roll.total is None or roll.resisted:
        return report.text
    natural = f", a natural {roll.natural}" if roll.natural in (1, 20) else ""
    against = f"{',' if natural else ''} against {roll.against} {roll.dc}" if roll.dc is not None else ""
    return sentence(roll, f"{roll.total}{f' on {roll.dice}' if roll.dice else ''}{natural}{against}", roll.outcome)


def gist(entry: Entry) -> str:
    return brief(entry.reports[0]) if entry.reports else entry.line


def lines_of(entry: Entry, position: int, *, players: bool) -> list[LogLine]:
    if players:
        return [LogLine(0, each.kind, each.public, each.public) for each in entry.reports if each.public]
    lines = [LogLine(position, each.kind, each.text, brief(each), not each.public) for each in entry.reports]
    return lines or [LogLine(position, "deed", entry.line, entry.line)]


def by_entry(history: History, position: int, *, players: bool) -> Iterator[list[LogLine]]:
    """The lines of each entry, from that one back to the first, narrating no more than is asked for."""
    struck = {} if players else history.struck()

    def struck_after(origin: int) -> Iterator[list[LogLine]]:
        for id in reversed(struck.get(origin, [])):
            text = gist(history.by_id(id))
            yield [LogLine(0, "deed", text, text, struck=True)]

    for at in range(position, 0, -1):
        entry = history.entry(at)
        yield from struck_after(entry.origin)
        yield lines_of(entry, at, players=players)
    yield from struck_after(0)


def backwards(history: History, position: int, *, players: bool) -> Iterator[LogLine]:
    return (line for lines in by_entry(history, position, players=players) for line in reversed(lines))


def doings(history: History, position: int, count: int, *, players: bool) -> list[list[LogLine]]:
    """So many entries, the latest first, for a page that says elsewhere whose turn it is."""
    told = ([line for line in lines if line.kind != "turn"] for lines in by_entry(history, position, players=players))
    return list(islice(filter(None, told), count))


def latest(history: History, count: int) -> list[str]:
    """The last few lines that the players heard."""
    lines = islice(backwards(history, len(history), players=True), 200)
    return list(islice((line.brief for line in lines if line.kind not in ("turn", "round", "aside")), count))[::-1]
