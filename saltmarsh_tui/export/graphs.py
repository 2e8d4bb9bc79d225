"""Hull, flooding and flight time as SVG: by the day for a whole log, and by the round for a fight."""

from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, count, groupby, pairwise
from math import ceil
from typing import NamedTuple

from markupsafe import Markup

from engine.durations import DAY, HOUR
from engine.views.snapshot import Level, ShipFigures, Snapshot
from saltmarsh_tui.export.markup import tag

WIDTH, HEIGHT = 1000, 100
MOST_LINES = 6
MOST_COLUMNS, MOST_ROWS = 8, 4  # of the grid


class Measure(NamedTuple):
    title: str
    unit: str
    of: Callable[[ShipFigures], Level | None]
    per_unit: int = 1
    gradual: bool = False  # it changes as time passes, and not at a stroke


MEASURES = (
    Measure("Hull", "hit points", lambda ship: ship.hull),
    Measure("Flooding", "points", lambda ship: ship.flooding),
    Measure("Flight time", "hours", lambda ship: ship.flight, per_unit=HOUR, gradual=True),
)


class TimeAxis(NamedTuple):
    unit: str
    moments: list[tuple[float, Snapshot]]  # in order; 1.5 is the middle of the first day, or round

    @property
    def span(self) -> range:
        first = int(self.moments[0][0])
        return range(first, max(ceil(self.moments[-1][0]), first + 1))

    def x(self, time: float) -> int:
        return round(WIDTH * (time - self.span.start) / len(self.span))


def by_day(snapshots: list[Snapshot]) -> TimeAxis:
    """Where the DM set the clock back, time stands still."""
    times = accumulate((1 + each.minutes / DAY for each in snapshots), max)
    return TimeAxis("Day", list(zip(times, snapshots, strict=True)))


def by_round(snapshots: list[Snapshot]) -> TimeAxis:
    """What happened in a round is spread evenly over it."""
    rounds = accumulate((max(each.round, 1) for each in snapshots), max)
    moments = []
    for number, group in groupby(zip(rounds, snapshots, strict=True), key=lambda pair: pair[0]):
        within = [each for _, each in group]
        moments += [(number + index / len(within), each) for index, each in enumerate(within)]
    return TimeAxis("Round", [*moments, (number + 1, snapshots[-1])])


def _round_step(span: float, most: int) -> int:
    """The least of 1, 2, 5, 10, 20… that covers the span in that many steps."""
    steps: Iterator[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def _path(points: Iterable[tuple[int, int]], *, gradual: bool) -> str:
    """Points that share a column keep only their first, their extremes and their last."""
    kept: list[tuple[int, int]] = []
    for x, column in groupby(points, key=lambda point: point[0]):
        ys = [y for _, y in column]
        if kept and not gradual:
            ys.insert(0, kept[-1][1])
        inner = [y for y in (min(ys), max(ys)) if y not in (ys[0], ys[-1])]
        kept += [(x, y) for y, _ in groupby([ys[0], *inner, ys[-1]])]
    return "M" + " ".join(f"{x},{y}" for x, y in kept)


def _fights(axis: TimeAxis) -> Iterator[Markup]:
    if axis.unit == "Day":
        for x in dict.fromkeys(axis.x(time) for time, each in axis.moments if each.round):
            yield tag("path.battle", d=f"M{x} 0V{HEIGHT}")


def _graph(measure: Measure, axis: TimeAxis, names: dict[str, str]) -> Markup | None:
    """None if there would be nothing to see."""
    series = {
        id: [(time, level) for time, each in axis.moments if id in each.ships and (level := measure.of(each.ships[id]))]
        for id in names
    }
    if not any(was.value != now.value for levels in series.values() for (_, was), (_, now) in pairwise(levels)):
        return None
    highest = max(max(level) for levels in series.values() for _, level in levels) / measure.per_unit
    rise = _round_step(highest, MOST_ROWS)
    top = rise * ceil(highest / rise)

    def y(units: float) -> int:
        return round(HEIGHT * (1 - units / top))

    lines, keys = [], []
    for number, (id, levels) in enumerate(series.items()):
        if levels:
            points = ((axis.x(time), y(level.value / measure.per_unit)) for time, level in levels)
            lines.append(tag(f"path.line.ship{number}", d=_path(points, gradual=measure.gradual)))
            value, maximum = (f"{round(each / measure.per_unit, 1):g}" for each in levels[-1][1])
            keys.append(tag(f"span.key.ship{number}", tag("b", names[id]), f" ends at {value} of {maximum}"))
    rows, run = range(0, top + 1, rise), _round_step(len(axis.span), MOST_COLUMNS)
    first = axis.span.start
    columns = [first, *(time for time in axis.span if time % run == 0 and time > first + run // 2)]
    grid = "".join([*(f"M0 {y(row)}H{WIDTH}" for row in rows), *(f"M{axis.x(each)} 0V{HEIGHT}" for each in columns)])
    label = f"{measure.title} in {measure.unit}, by {axis.unit.lower()}"
    box = {"viewBox": f"0 0 {WIDTH} {HEIGHT}", "preserveAspectRatio": "none"}
    ticks = (tag("span", f"{axis.unit} {each}", style=f"left:{axis.x(each) / WIDTH:.1%}") for each in columns)
    return tag(
        "figure",
        tag("figcaption", tag("h3", measure.title, tag("small", f" in {measure.unit}")), *keys),
        tag(
            "div.plot",
            tag("div.scale", *(tag("span", f"{row:,}") for row in reversed(rows))),
            tag("svg", tag("path.grid", d=grid), *_fights(axis), *lines, role="img", aria_label=label, **box),
        ),
        tag("div.axis", *ticks),
    )


def ships_in(snapshots: Iterable[Snapshot], *, enemies: bool) -> dict[str, str]:
    """Their names by id, the party's first. This order gives each her colour."""
    ships = {id: ship for each in snapshots for id, ship in each.ships.items() if enemies or not ship.enemy}
    return {id: ships[id].name for id in sorted(ships, key=lambda id: ships[id].enemy)[:MOST_LINES]}


def graphs(axis: TimeAxis, *, enemies: bool) -> list[Markup]:
    names = ships_in((each for _, each in axis.moments), enemies=enemies)
    return list(filter(None, (_graph(measure, axis, names) for measure in MEASURES)))
