"""The chart, to draw and in words. Feet, with x east and y north; degrees, clockwise from north."""

import re
from functools import lru_cache
from itertools import groupby
from math import hypot
from typing import NamedTuple

from attrs import frozen

from engine.model.chart import POINT_NAMES, POINTS, Mark, Position
from engine.rules.chart.geometry import Outline, range_between, relative_bearing, turned, unit
from engine.rules.chart.gunnery import FieldOfFire
from engine.rules.chart.places import through_fog
from engine.words import listed

__all__ = ["Battery", "ChartView", "Contact", "Course", "Mark", "Vessel", "degrees", "weapons_in_words"]

# Each arc as sectors: degrees clockwise from her bow.
SECTORS = {
    "all": ((0, 360),),
    "bow": ((-45, 45),),
    "starboard": ((45, 135),),
    "stern": ((135, 225),),
    "port": ((225, 315),),
    "broadside": ((45, 135), (225, 315)),
}
STEADY = 2.5  # feet a round, which a range to the nearest 5 ft would not show


def degrees(point: str) -> int:
    return 45 * POINTS.index(point)


class Battery(NamedTuple):
    """A ship's working weapons that have one arc and one range: her range rings, and her arcs."""

    weapons: tuple[str, ...]
    field: FieldOfFire  # its arc, range, long_range and min_range

    @property
    def label(self) -> str:
        return weapons_in_words(self.weapons)

    @property
    def sectors(self) -> tuple[tuple[int, int], ...]:
        """From and to, clockwise from her bow."""
        return SECTORS[self.field.arc]


class Vessel(NamedTuple):
    """A ship or a foe on the chart, or those of a group who lie together."""

    id: str
    name: str
    at: Position  # x, y, altitude and heading
    length: int
    beam: int
    ship: bool
    enemy: bool
    status: str  # a ship's, or for a monster "dead" or nothing
    lost: bool  # sunk, fallen or dead
    waiting: bool  # off stage or unseen: the DM's preparation
    hidden: bool  # the players do not see it: it is waiting, or in fog
    speed: int  # of an enemy, the players have only the last run that they saw
    locked: tuple[str, ...]  # the ids of the ships held alongside
    wake: tuple[tuple[int, int], ...]  # the oldest first, ending where she is
    batteries: tuple[Battery, ...]  # the players have only their own
    members: tuple[tuple[str, str], ...] = ()  # the id and the name of each, if they are several
    loaded: tuple[str, ...] = ()  # of the weapons in her batteries

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for _, name in self.members) or (self.name,)

    @property
    def degrees(self) -> int:
        return degrees(self.at.heading)

    @property
    def corners(self) -> list[tuple[float, float]]:
        """Of her hull: port bow, starboard bow, starboard quarter, port quarter."""
        return Outline(self.at, self.length, self.beam).corners


class Contact(NamedTuple):
    """Another vessel, as it lies from one ship."""

    id: str
    name: str
    foe: bool  # of the other side from that ship
    feet: int
    bearing: str  # port beam, dead ahead, starboard quarter
    above: int  # feet, or below if negative
    trend: str  # closing, opening, steady or locked together; nothing at the end of a course
    bears: tuple[str, ...]  # the weapons in arc and in range, loaded or not
    guns: str  # `cannons 1–4 bear, long range`, or why none does; nothing for a friend
    long: bool  # whether all that bear are at long range
    fog: bool
    empty: bool = False  # some weapons bear, and none of them is loaded

    @property
    def lying(self) -> str:
        """`port beam, closing`"""
        height = f"{abs(self.above):,} ft {'above' if self.above > 0 else 'below'}" if self.above else ""
        return ", ".join(filter(None, (self.bearing, height, self.trend)))

    @property
    def place(self) -> str:
        """`Widow 640 ft, port beam, closing`"""
        return f"{self.name} {self.feet:,} ft, {self.lying}"

    @property
    def sentence(self) -> str:
        return f"{self.place} · {self.guns}" if self.guns else self.place


class Course(NamedTuple):
    """Where the rest of her move would end, if the others lay still."""

    side: str  # ahead, port or starboard
    end: Position
    feet: int
    wind: str
    stopped_by: str  # the name of what is in the way
    objection: str  # why she cannot turn so now
    contacts: tuple[Contact, ...]  # the nearest enemies, from there

    @property
    def degrees(self) -> int:
        return degrees(self.end.heading)

    @property
    def nearest(self) -> Contact | None:
        """The nearest enemy on whom anything would bear, or else the nearest."""
        return min(self.contacts, key=lambda each: not each.bears, default=None)


@frozen(cache_hash=True)
class ChartView:
    wind: str  # the point that it blows from, calm, or nothing until it is given
    vessels: tuple[Vessel, ...]
    marks: tuple[Mark, ...]  # name, kind, x, y and radius
    in_use: bool  # or else it is only the DM's preparation
    focus: str  # the id of whoever's turn it is, or of their ship, or else of the party's ship
    move_left: int | None  # to the focus, in feet on her heading, when she is a ship in a fight
    courses: tuple[Course, ...]  # hers: ahead, port and starboard, while she can still move or turn

    @property
    def wind_words(self) -> str:
        return f"wind from the {POINT_NAMES[self.wind]}" if self.wind in POINTS else self.wind

    @property
    def downwind(self) -> int | None:
        """In degrees, if it blows."""
        return degrees(turned(self.wind, 4)) if self.wind in POINTS else None

    def vessel(self, id: str = "") -> Vessel | None:
        """That one, or else the focus."""
        id = id or self.focus
        return next((each for each in self.vessels if each.id == id or id in dict(each.members)), None)

    def contacts(self, id: str = "") -> tuple[Contact, ...]:
        """The chart in words, from that vessel or else the focus: the nearest enemy first, and friends last."""
        own = self.vessel(id)
        return _contacts(own, self.vessels, self.marks) if own else ()


@lru_cache(maxsize=256)
def weapons_in_words(names: tuple[str, ...]) -> str:
    """`cannons 1–4 and ballista1`"""
    groups = []
    for stem, same in groupby(names, lambda name: re.sub(r"\d+$", "", name)):
        group = list(same)
        numbers = [name.removeprefix(stem) for name in group]
        if len(group) == 1 or not all(numbers):
            groups += group
            continue
        in_a_row = len(group) > 2 and list(map(int, numbers)) == list(range(int(numbers[0]), int(numbers[-1]) + 1))
        which = f"{numbers[0]}–{numbers[-1]}" if in_a_row else ", ".join(numbers)
        groups.append(f"{stem.removesuffix('s')}s {which}")
    return listed(groups)


def _trend(own: Vessel, other: Vessel) -> str:
    if other.id in own.locked:
        return "locked together"
    east, north = other.at.x - own.at.x, other.at.y - own.at.y
    rate = 0.0
    for sign, vessel in ((1, own), (-1, other)):
        x, y = unit(vessel.at.heading)
        rate += sign * vessel.speed * (x * east + y * north) / (hypot(east, north) or 1)
    if abs(rate) < STEADY:
        return "steady"
    return "closing" if rate > 0 else "opening"


def _guns(own: Vessel, bearing: list[Battery], feet: int, fog: bool) -> str:
    if not own.batteries:
        return ""
    if not bearing:
        if any(each.field.reaches(feet) for each in own.batteries):
            return "nothing bears"
        return "too close" if any(feet <= each.field.long_range for each in own.batteries) else "out of range"
    said = []
    for long in (False, True):
        if names := tuple(name for each in bearing if (feet > each.field.range) == long for name in each.weapons):
            said.append(f"{weapons_in_words(names)} bear{'' if names[1:] else 's'}{', long range' if long else ''}")
    return "; ".join(said) + (", through fog" if fog else "")


def contact(own: Vessel, other: Vessel, marks: tuple[Mark, ...], trend: str) -> Contact:
    feet, foe = range_between(own.at, other.at), own.enemy != other.enemy
    bearing = [each for each in own.batteries if each.field.covers(own.at, other.at)]
    fog = through_fog(marks, (own.at.x, own.at.y), (other.at.x, other.at.y))
    return Contact(
        id=other.id,
        name=other.name,
        foe=foe,
        feet=feet,
        bearing=relative_bearing(own.at, other.at),
        above=other.at.altitude - own.at.altitude,
        trend=trend,
        bears=tuple(name for each in bearing for name in each.weapons),
        guns=_guns(own, bearing, feet, fog) if foe else "",
        long=all(feet > each.field.range for each in bearing),
        fog=fog,
        empty=bool(bearing) and not any(name in own.loaded for each in bearing for name in each.weapons),
    )


def nearest_first(own: Vessel, vessels: tuple[Vessel, ...]) -> list[Vessel]:
    others = [each for each in vessels if each.id != own.id and not each.lost]
    return sorted(others, key=lambda each: (each.waiting, each.enemy == own.enemy, range_between(own.at, each.at)))


@lru_cache(maxsize=64)
def _contacts(own: Vessel, vessels: tuple[Vessel, ...], marks: tuple[Mark, ...]) -> tuple[Contact, ...]:
    return tuple(contact(own, other, marks, _trend(own, other)) for other in nearest_first(own, vessels))
