"""The chart, and the chase. Places are in whole feet, with x east and y north."""

from math import hypot
from typing import Literal

from attrs import Factory, define, frozen

from engine.model.region import DIRECTIONS

POINTS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")  # clockwise
POINT_NAMES = dict(zip(POINTS, DIRECTIONS, strict=True))
MILE = 5280
FURTHEST = 20 * MILE  # from the middle of the chart
MOST_MARKS = 100
MarkKind = Literal["rock", "island", "shoal", "fog"]


@frozen
class Position:
    x: int = 0
    y: int = 0
    altitude: int = 0
    heading: str = "n"


@frozen
class Mark:
    name: str
    kind: MarkKind
    x: int
    y: int
    radius: int
    by: str = ""  # whose spell it is


@define(kw_only=True)
class Chart:
    """Ships and monsters are kept by id."""

    at: dict[str, Position] = Factory(dict)
    in_use: bool = False  # until then it is the DM's preparation, which binds nobody and which the players do not see
    wind: str = ""  # the point that it blows from, or calm; until it is given, each ship keeps her own
    marks: dict[str, Mark] = Factory(dict)  # by name
    wakes: dict[str, list[tuple[int, int]]] = Factory(dict)  # where each of her latest runs began, the oldest first
    waiting: list[str] = Factory(list)  # placed, but not yet in sight
    aloft: list[str] = Factory(list)  # the ships whose altitude is that of a ship in the air

    def in_fog(self, spot: Position | Mark) -> bool:
        banks = (mark for mark in self.marks.values() if mark.kind == "fog")
        return any(hypot(bank.x - spot.x, bank.y - spot.y) < bank.radius for bank in banks)


@define(kw_only=True)
class Chase:
    pursuer: str
    quarry: str
    gap: int
    stage: int = 1  # the one being run
    totals: dict[str, int] = Factory(dict)  # by ship, her pilot's in this stage
    boosts: dict[str, list[str]] = Factory(dict)  # by ship, the kinds of effect that have had their one stage
    caught: bool = False
