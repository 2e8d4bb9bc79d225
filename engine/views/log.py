"""The log, as lines to read."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.log.entries import Entry
from engine.log.history import History

WORKING = re.compile(r"(?<=\d) \([^()]*\)")


def without_working(text: str) -> str:
    return WORKING.sub("", text)


class LogLine(NamedTuple):
    position: int  # of its entry; 0 for the players, and for a struck line
    kind: str
    text: str
    struck: bool = False

    @property
    def brief(self) -> str:
        """A roll without the working of its total and its DC."""
        return without_working(self.text) if self.kind == "roll" or self.struck else self.text


def gist(entry: Entry) -> str:
    return entry.reports[0].text if entry.reports else entry.line


def lines_of(entry: Entry, position: int, *, players: bool) -> list[LogLine]:
    if players:
        return [LogLine(0, report.kind, report.public) for report in entry.reports if report.public]
    lines = [LogLine(position, report.kind, report.text) for report in entry.reports]
    return lines or [LogLine(position, "deed", entry.line)]


def backwards(history: History, position: int, *, players: bool) -> Iterator[LogLine]:
    """From the last line of that entry to the first of the log, narrating no more than is asked for."""
    struck = {} if players else history.struck()

    def struck_after(origin: int) -> Iterator[LogLine]:
        return (LogLine(0, "deed", gist(history.by_id(id)), struck=True) for id in reversed(struck.get(origin, [])))

    for at in range(position, 0, -1):
        entry = history.entry(at)
        yield from struck_after(entry.origin)
        yield from reversed(lines_of(entry, at, players=players))
    yield from struck_after(0)


def tail(history: History, position: int, count: int, *, players: bool) -> list[LogLine]:
    return list(islice(backwards(history, position, players=players), count))[::-1]


def last_time(history: History, *, players: bool, count: int = 4) -> list[str]:
    """A few lines that say where the table left off."""
    lines = islice(backwards(history, len(history), players=players), 200)
    told = (line.brief for line in lines if line.kind not in ("turn", "round") and not line.struck)
    return list(islice(told, count))[::-1]
