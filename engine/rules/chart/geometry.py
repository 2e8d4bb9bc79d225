"""Points, bearings and hulls.

Everything moves in whole steps along one of the eight points, and only the number of steps is ever rounded. So a chart
that is turned or mirrored plays the same.
"""

from collections.abc import Iterator
from math import floor, hypot, inf, sqrt
from typing import NamedTuple

from attrs import evolve

from engine.model.chart import POINTS, Mark, Position

Vector = tuple[float, float]

STEP = dict(zip(POINTS, ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)), strict=True))
FINE = 5  # what is this many times further ahead than to one side is simply ahead
HAIR = 1e-6  # hulls that are no further into each other than this only touch


def turned(point: str, eighths: int) -> str:
    """Clockwise, which is to starboard."""
    return POINTS[(POINTS.index(point) + eighths) % 8]


def eighths_between(one: str, other: str) -> int:
    apart = (POINTS.index(one) - POINTS.index(other)) % 8
    return min(apart, 8 - apart)


def unit(point: str) -> Vector:
    x, y = STEP[point]
    return x / hypot(x, y), y / hypot(x, y)


def shifted(start: Position, point: str, feet: float, *, at_most: bool = False) -> Position:
    """To the nearest whole foot, or with `at_most`, to the last one that is no further."""
    x, y = STEP[point]
    steps = floor(feet / hypot(x, y) + (HAIR if at_most else 0.5))
    return evolve(start, x=start.x + steps * x, y=start.y + steps * y)


def range_between(one: Position, other: Position) -> int:
    """Centre to centre, height included, to the nearest 5 ft."""
    return 5 * round(hypot(one.x - other.x, one.y - other.y, one.altitude - other.altitude) / 5)


def _ahead_and_to_starboard(own: Position, other: Position) -> tuple[int, int]:
    """In proportion, and in whole numbers, so that a target on a line is exactly on it."""
    (x, y), east, north = STEP[own.heading], other.x - own.x, other.y - own.y
    return east * x + north * y, east * y - north * x


def in_arc(arc: str, own: Position, other: Position) -> bool:
    ahead, starboard = _ahead_and_to_starboard(own, other)
    match arc:
        case "bow" | "stern":
            return (ahead if arc == "bow" else -ahead) >= abs(starboard)
        case "starboard" | "port":
            return (starboard if arc == "starboard" else -starboard) >= abs(ahead)
        case "broadside":
            return abs(starboard) >= abs(ahead)
    return True


def relative_bearing(own: Position, other: Position) -> str:
    """As a lookout would call it: `port beam`. The beam is all that is inside a broadside's arc."""
    ahead, starboard = _ahead_and_to_starboard(own, other)
    if not (ahead or starboard):
        return "overhead" if other.altitude > own.altitude else "below"
    if FINE * abs(starboard) <= abs(ahead):
        return f"{'' if starboard else 'dead '}{'ahead' if ahead > 0 else 'astern'}"
    end = "bow" if ahead > 0 else "quarter"
    return f"{'starboard' if starboard > 0 else 'port'} {'beam' if abs(starboard) > abs(ahead) else end}"


def _dot(one: Vector, other: Vector) -> float:
    return one[0] * other[0] + one[1] * other[1]


class Outline(NamedTuple):
    """A hull from above: a rectangle about her centre."""

    at: Position
    length: int
    beam: int

    @property
    def axes(self) -> tuple[Vector, Vector]:
        """Ahead, and to starboard."""
        x, y = unit(self.at.heading)
        return (x, y), (y, -x)

    @property
    def corners(self) -> list[Vector]:
        (x, y), along, across = unit(self.at.heading), self.length / 2, self.beam / 2
        signs = ((1, -1), (1, 1), (-1, 1), (-1, -1))
        return [
            (self.at.x + a * along * x + b * across * y, self.at.y + a * along * y - b * across * x) for a, b in signs
        ]

    def extent(self, axis: Vector) -> float:
        """How far she reaches from her centre in that direction."""
        ahead, starboard = self.axes
        return (abs(_dot(ahead, axis)) * self.length + abs(_dot(starboard, axis)) * self.beam) / 2

    def offset(self, x: float, y: float) -> Vector:
        """How far ahead of her centre a spot is, and how far to starboard."""
        ahead, starboard = self.axes
        apart = (x - self.at.x, y - self.at.y)
        return _dot(apart, ahead), _dot(apart, starboard)

    def distance_to(self, x: float, y: float) -> float:
        ahead, starboard = self.offset(x, y)
        return hypot(max(abs(ahead) - self.length / 2, 0), max(abs(starboard) - self.beam / 2, 0))


def _along_each_axis(one: Outline, other: Outline) -> Iterator[tuple[Vector, float, float]]:
    """Two rectangles are apart only if they are apart along a side of one: each side, their distance, their reach."""
    apart = (other.at.x - one.at.x, other.at.y - one.at.y)
    for axis in (*one.axes, *other.axes):
        yield axis, _dot(apart, axis), one.extent(axis) + other.extent(axis)


def overlaps(hull: Outline, other: Outline | Mark) -> bool:
    if isinstance(other, Mark):
        return hull.distance_to(other.x, other.y) < other.radius - HAIR
    return all(abs(apart) < reach - HAIR for _, apart, reach in _along_each_axis(hull, other))


def gap_between(one: Outline, other: Outline) -> float:
    if overlaps(one, other):
        return 0
    return min(hull.distance_to(*corner) for hull, far in ((one, other), (other, one)) for corner in far.corners)


def run_to(hull: Outline, other: Outline | Mark) -> float:
    """How far she goes straight ahead to touch it. What she only slides along, or is already on, is no bar."""
    if overlaps(hull, other):
        return inf
    if isinstance(other, Mark):
        ahead, starboard = hull.offset(other.x, other.y)
        wide = max(abs(starboard) - hull.beam / 2, 0)
        if ahead <= 0 or wide >= other.radius - HAIR:
            return inf
        return max(ahead - hull.length / 2 - sqrt(other.radius**2 - wide**2), 0)
    enters, leaves = -inf, inf
    for axis, apart, reach in _along_each_axis(hull, other):
        if abs(rate := _dot(hull.axes[0], axis)) > HAIR:
            first, last = sorted(((apart - reach) / rate, (apart + reach) / rate))
            enters, leaves = max(enters, first), min(leaves, last)
        elif abs(apart) >= reach - HAIR:
            return inf
    return max(enters, 0) if leaves > max(enters, 0) + HAIR else inf


def passes_through(mark: Mark, start: Vector, end: Vector) -> bool:
    """Whether any of the line is inside it."""
    line, to_mark = (end[0] - start[0], end[1] - start[1]), (mark.x - start[0], mark.y - start[1])
    share = min(max(_dot(to_mark, line) / (_dot(line, line) or 1), 0), 1)
    return hypot(to_mark[0] - share * line[0], to_mark[1] - share * line[1]) < mark.radius - HAIR
