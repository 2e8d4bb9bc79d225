"""The chart, to draw and in words. Feet, with x east and y north; degrees, clockwise from north."""

import re
from functools import lru_cache
from itertools import groupby
from math import hypot
from typing import NamedTuple

from attrs import evolve, frozen

from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, POINTS, Mark, Position
from engine.model.ship import Ship, Weapon
from engine.rules.chart.geometry import Outline, range_between, relative_bearing, turned, unit
from engine.rules.chart.gunnery import FieldOfFire, field_of_fire
from engine.rules.chart.moving import feet_left, on_heading, run_ahead
from engine.rules.chart.places import beaten, carrier, flagship, hidden, in_sight, size, through_fog
from engine.rules.combat.helm import SIDES, why_not_turn
from engine.rules.ship.speed import WIND_WORDS, minds_the_wind, speed
from engine.words import listed

__all__ = ["Battery", "ChartView", "Contact", "Course", "Mark", "Vessel", "chart_view", "degrees", "weapons_in_words"]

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
    """A ship or a monster on the chart."""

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
    def sentence(self) -> str:
        """`port: 30 ft west · Widow 610 ft, starboard beam · cannons 1–4 bear`"""
        stops = f", stopping short of {self.stopped_by}" if self.stopped_by else ""
        run = f"{self.side}: {self.feet} ft {POINT_NAMES[self.end.heading]}{stops}"
        return " · ".join([run, *(each.sentence for each in self.contacts[:1])])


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
        return next((each for each in self.vessels if each.id == (id or self.focus)), None)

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


def _contact(own: Vessel, other: Vessel, marks: tuple[Mark, ...], trend: str) -> Contact:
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
    )


def _others(own: Vessel, vessels: tuple[Vessel, ...]) -> list[Vessel]:
    others = [each for each in vessels if each.id != own.id and not each.lost]
    return sorted(others, key=lambda each: (each.waiting, each.enemy == own.enemy, range_between(own.at, each.at)))


@lru_cache(maxsize=64)
def _contacts(own: Vessel, vessels: tuple[Vessel, ...], marks: tuple[Mark, ...]) -> tuple[Contact, ...]:
    return tuple(_contact(own, other, marks, _trend(own, other)) for other in _others(own, vessels))


def _batteries(campaign: Campaign, ship: Ship) -> tuple[Battery, ...]:
    by_field: dict[FieldOfFire, list[str]] = {}
    for weapon in ship.every(Weapon):
        if weapon.long_range and not weapon.destroyed and not ship.lost:
            by_field.setdefault(field_of_fire(campaign, weapon), []).append(weapon.name)
    return tuple(Battery(tuple(names), field) for field, names in by_field.items())


def _vessel(campaign: Campaign, who: Actor, *, players: bool) -> Vessel:
    at, veiled = campaign.chart.at[who.id], players and who.enemy
    wake = (*campaign.chart.wakes.get(who.id, ()), (at.x, at.y))
    last_run = round(hypot(at.x - wake[-2][0], at.y - wake[-2][1])) if wake[1:] else 0
    length, beam = size(who)
    ship = who if isinstance(who, Ship) else None
    return Vessel(
        id=who.id,
        name=who.name,
        at=at,
        length=length,
        beam=beam,
        ship=bool(ship),
        enemy=who.enemy,
        status=ship.status if ship else "dead" * beaten(who),
        lost=beaten(who),
        locked=tuple(ship.locked) if ship else (),
        waiting=not in_sight(campaign, who),
        hidden=hidden(campaign, who),
        speed=speed(campaign, ship).total if ship and not veiled else last_run,
        wake=wake,
        batteries=_batteries(campaign, ship) if ship and not veiled else (),
    )


def _focus(campaign: Campaign, *, players: bool) -> str:
    at, turn = campaign.chart.at, campaign.fight.turn if campaign.fight else ""
    acting = carrier(campaign, campaign.actor(turn)) if campaign.has(turn) else None
    likely = (who.id for who in (acting, flagship(campaign)) if who and who.id in at and not (players and who.enemy))
    return next(likely, "" if players else next(iter(at)))


def course(
    campaign: Campaign,
    ship: Ship,
    view: ChartView,
    side: str,
    *,
    degrees: int = 90,
    feet: int | None = None,
    altitude: int | None = None,
) -> Course:
    """To that side, or ahead: the rest of her move or so many `feet`, at her own height or another."""
    start, objection = campaign.chart.at[ship.id], ""
    if altitude is not None:
        start = evolve(start, altitude=altitude)
    if side in SIDES:
        start = evolve(start, heading=turned(start.heading, SIDES[side] * degrees // 45))
        objection = why_not_turn(campaign, ship, start.heading)
        ship = on_heading(campaign, ship, start.heading)
    run = run_ahead(campaign, ship, start, feet_left(campaign, ship) if feet is None else feet)
    own = view.vessel(ship.id)
    assert own
    own = own._replace(at=run.end)
    foes = [each for each in _others(own, view.vessels) if each.enemy != own.enemy and not each.waiting]
    return Course(
        side=side,
        end=run.end,
        feet=run.feet,
        wind=WIND_WORDS[ship.wind] if minds_the_wind(ship) else "",
        stopped_by=run.stopped_by.name if run.stopped_by else "",
        objection=objection,
        contacts=tuple(_contact(own, each, view.marks, trend="") for each in foes[:3]),
    )


def chart_view(campaign: Campaign, *, players: bool) -> ChartView | None:
    """For the `players`, give it the campaign as they know it."""
    chart = campaign.chart
    if not chart.at:
        return None
    view = ChartView(
        wind=chart.wind,
        vessels=tuple(_vessel(campaign, campaign.actor(id), players=players) for id in chart.at),
        marks=tuple(chart.marks.values()),
        in_use=chart.in_use,
        focus=_focus(campaign, players=players),
        move_left=None,
        courses=(),
    )
    ship = campaign.ships.get(view.focus)
    if not (ship and chart.in_use and campaign.still_fighting) or ship.lost:
        return view
    left, turns = feet_left(campaign, ship), [course(campaign, ship, view, side) for side in SIDES]
    courses = course(campaign, ship, view, "ahead", feet=left), *turns
    can_turn = not all(each.objection for each in turns)
    return evolve(view, move_left=left, courses=courses if left or can_turn else ())
