"""Which part of the sea the picture shows, and at what scale."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from engine.views.chart import ChartView, Vessel

DotPoint = tuple[float, float]

ACROSS, DOWN = 2, 4  # the dots in a cell. It is twice as tall as wide, so a dot is square
SCALES = [step * 10**power for power in range(5) for step in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5)]  # feet to a dot
MARGIN = 4  # dots
SLACK = 1.15  # a new frame leaves this much room to move in
ZOOM = 1.5  # and is kept until the action could be drawn this much larger
NEAR = 1200  # feet: whoever has an enemy this close is in the action
ALONE = 150  # feet of sea round a ship with nobody else


class Frame(NamedTuple):
    x: float  # of its middle, in feet
    y: float
    scale: float
    width: int  # in cells
    height: int

    def dot(self, x: float, y: float) -> DotPoint:
        """From the top left corner."""
        return (x - self.x) / self.scale + self.width * ACROSS / 2, (self.y - y) / self.scale + self.height * DOWN / 2

    def holds(self, spot: DotPoint) -> bool:
        x, y = self.dot(*spot)
        return (
            MARGIN / 2 <= x <= self.width * ACROSS - MARGIN / 2 and MARGIN / 2 <= y <= self.height * DOWN - MARGIN / 2
        )


def framed(spots: Sequence[DotPoint], width: int, height: int, last: Frame | None = None) -> Frame:
    """The `last` frame is kept while it serves, so that the ships move and the sea holds still."""
    xs, ys = zip(*spots, strict=True)
    across, down = max(width * ACROSS - 2 * MARGIN, 1), max(height * DOWN - 2 * MARGIN, 1)
    tightest = max((max(xs) - min(xs)) / across, (max(ys) - min(ys)) / down)
    scale = next((each for each in SCALES if each >= tightest * SLACK), SCALES[-1])
    if last and tightest <= last.scale < scale * ZOOM:
        if all(map((last := last._replace(width=width, height=height)).holds, spots)):
            return last
        scale = max(scale, last.scale)
    return Frame((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, scale, width, height)


def _in_the_action(chart: ChartView, own: Vessel | None) -> list[Vessel]:
    """A straggler is left out, unless it is her turn, so that she does not shrink a close fight to a speck."""
    afloat = [each for each in chart.vessels if not (each.lost or each.waiting)]
    sides = [[(each.at.x, each.at.y) for each in afloat if each.enemy == enemy] for enemy in (True, False)]
    if not all(sides):
        return [each for each in chart.vessels if not (each.waiting and chart.in_use)] or list(chart.vessels)
    gaps = [min(dist((each.at.x, each.at.y), foe) for foe in sides[each.enemy]) for each in afloat]
    reach = max(NEAR, 3 * min(gaps))
    return [each for each, gap in zip(afloat, gaps, strict=True) if gap <= reach] + ([own] if own else [])


def action(chart: ChartView, own: Vessel | None) -> list[DotPoint]:
    """What must be in the picture."""
    vessels = _in_the_action(chart, own)
    squares = [(each.at.x, each.at.y, each.length / 2 if vessels[1:] else ALONE) for each in vessels]
    if own and own.id == chart.focus:
        squares += [(course.end.x, course.end.y, own.length / 2) for course in chart.courses]
    if not (chart.in_use and vessels[1:]):
        squares += [(mark.x, mark.y, mark.radius) for mark in chart.marks]
    return [(x + sign * half, y + sign * half) for x, y, half in squares for sign in (-1, 1)]
