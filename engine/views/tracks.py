"""Where everyone went in each fight, for the log to draw."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.log.history import History
from engine.views.chart import ChartView, Vessel
from engine.views.charting import chart_view
from engine.views.known import as_known

Line = tuple[tuple[int, int], ...]


class Track(NamedTuple):
    vessel: Vessel  # as she was last seen
    lines: tuple[Line, ...]  # a new one begins where she was put elsewhere, or came out of fog


class FightTracks(NamedTuple):
    number: int  # of the fight in the log, from 1, counting those that had no chart
    began: int  # the position of the entry that began it
    chart: ChartView  # as it last stood, with its wind and marks
    tracks: tuple[Track, ...]


def _fights(history: History) -> Iterator[list[int]]:
    """Of each fight, the entry that began it and those that changed the chart or a ship's status."""
    positions: list[int] = []
    for position in range(1, len(history) + 1):
        changes = history.entry(position).changes
        paths = [change[0] for change in changes]
        if positions and [["fight"], None] in changes:
            yield positions
            positions = []
        elif any(change[0] == ["fight"] and change[1] for change in changes) or (
            positions and any(path[0] == "chart" or path[-1] == "status" for path in paths)
        ):
            positions.append(position)
    if positions:
        yield positions


def _follow(lines: list[list[tuple[int, int]]], vessel: Vessel, *, just_seen: bool) -> None:
    """Her wake says whether she sailed from where she was last seen, and by what way."""
    last = lines[-1][-1] if lines else None
    if just_seen and last in vessel.wake:
        lines[-1] += vessel.wake[len(vessel.wake) - vessel.wake[::-1].index(last) :]
    else:
        lines.append([vessel.wake[-1]])


def fight_tracks(history: History, *, players: bool) -> list[FightTracks]:
    """Of each fight that had a chart. The players have only what they saw at the time."""
    fights = []
    for number, positions in enumerate(_fights(history), 1):
        lines: dict[str, list[list[tuple[int, int]]]] = {}
        vessels: dict[str, Vessel] = {}
        latest, shown = None, set[str]()
        for campaign in map(history.campaign, positions):
            chart = chart_view(as_known(campaign) if players else campaign, players=players)
            present = [each for each in chart.vessels if not each.waiting] if chart and chart.in_use else []
            for vessel in present:
                _follow(lines.setdefault(vessel.id, []), vessel, just_seen=vessel.id in shown)
                vessels[vessel.id], latest = vessel, chart
            shown = {each.id for each in present}
        if latest:
            tracks = tuple(Track(vessels[id], tuple(map(tuple, each))) for id, each in lines.items())
            fights.append(FightTracks(number, positions[0], latest, tracks))
    return fights
