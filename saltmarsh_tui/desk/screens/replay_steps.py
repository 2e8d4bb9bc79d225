"""What a replay steps through: every entry, or for the players only those that told them something."""

from bisect import bisect_right

from attrs import evolve, frozen

from engine.log.history import History
from engine.views.timeline import Point, Timeline, tracing
from engine.work import Work


@frozen
class ReplaySteps:
    """Steps are counted from 1."""

    entries: list[int]  # the position of the entry that each step tells
    last: int  # the position at the end of the log
    timeline: Timeline  # in steps

    def __len__(self) -> int:
        return len(self.entries)

    def step_at(self, position: int) -> int:
        return bisect_right(self.entries, position)

    def position_of(self, step: int) -> int:
        """The moment that a step shows: the last before the next step, so that the final one is now."""
        return self.entries[step] - 1 if step < len(self) else self.last


def _in_steps(series: list[Point], entries: list[int]) -> list[Point]:
    at_each_step = {bisect_right(entries, point.position): point for point in series}
    points: list[Point] = []
    for step, point in at_each_step.items():
        if not points or points[-1][1:] != point[1:]:
            points.append(point._replace(position=step))
    return points


def tracing_steps(history: History, *, players: bool) -> Work[ReplaySteps]:
    timeline = yield from tracing(history, players=players)
    entries = list(range(1, len(history) + 1))
    if players:
        entries = [at for at in entries if any(report.public for report in history.entry(at).reports)]
        marks = [mark._replace(position=bisect_right(entries, mark.position)) for mark in timeline.marks]
        tracks = {
            id: evolve(
                track,
                hull=_in_steps(track.hull, entries),
                flooding=_in_steps(track.flooding, entries),
                flight=_in_steps(track.flight, entries),
            )
            for id, track in timeline.ships.items()
        }
        timeline = Timeline(marks, tracks)
    return ReplaySteps(entries, len(history), timeline)
