"""Reading the chart: who is where, what is in whose way, and what the players can see."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.model.campaign import Actor, Campaign, Target
from engine.model.chart import Chart, Mark, Position
from engine.model.ship import Ship
from engine.rules.chart.geometry import Outline, overlaps, passes_through, range_between, relative_bearing
from engine.rules.core.roster import party_ships
from engine.rules.core.sizes import length_and_beam

SAME_HEIGHT = 20  # hulls no further apart than this can touch
CREATURE_SIZE = (10, 10)


def size(who: Actor) -> tuple[int, int]:
    return length_and_beam(who) if isinstance(who, Ship) else CREATURE_SIZE


def outline(who: Actor, at: Position) -> Outline:
    return Outline(at, *size(who))


def carrier(campaign: Campaign, target: Target) -> Actor:
    """Whose place is its place: people and parts are where their ship is."""
    return campaign.ship_of(target) or campaign.actor(target.id)


def where(campaign: Campaign, target: Target) -> Position | None:
    """None for whoever is exempt from the chart."""
    return campaign.chart.at.get(carrier(campaign, target).id) if campaign.chart.in_use else None


def flagship(campaign: Campaign) -> Ship | None:
    """The party's ship, from which places are given."""
    sailing = campaign.voyage.ship if campaign.voyage else ""
    return min(
        party_ships(campaign), key=lambda ship: (ship.id not in campaign.chart.at, ship.id != sailing), default=None
    )


def beaten(who: Actor) -> bool:
    return who.lost if isinstance(who, Ship) else who.dead


def placeable(campaign: Campaign) -> list[Actor]:
    """Those who can have a place of their own, and are not beaten."""
    return [who for who in campaign.actors if carrier(campaign, who) is who and not beaten(who)]


def in_action(campaign: Campaign) -> Iterator[tuple[Actor, Position]]:
    """Those on the chart who can be met or shot at."""
    for id, at in campaign.chart.at.items():
        if campaign.has(id) and not beaten(who := campaign.actor(id)) and campaign.in_sight(who):
            yield who, at


def through_fog(marks: Iterable[Mark], start: tuple[int, int], end: tuple[int, int]) -> bool:
    return any(mark.kind == "fog" and passes_through(mark, start, end) for mark in marks)


def hidden(campaign: Campaign, target: Target) -> bool:
    """Whether the players do not know where it is. They always know where their own are."""
    who = carrier(campaign, target)
    return not campaign.in_sight(who) or campaign.in_fog(who)


def mark_hidden(chart: Chart, mark: Mark) -> bool:
    return not chart.in_use or (mark.kind != "fog" and chart.in_fog(mark))


class Obstacle(NamedTuple):
    name: str
    shape: Outline | Mark
    id: str = ""  # of a ship


def obstacles(campaign: Campaign, ship: Ship, at: Position, within: float = 0) -> Iterator[Obstacle]:
    """What she could touch at that height, leaving out hulls that are much more than so many feet away."""
    reach = within + sum(size(ship))
    for id, there in campaign.chart.at.items():
        other = campaign.ships.get(id)
        if other and id != ship.id and abs(there.altitude - at.altitude) <= SAME_HEIGHT:
            near = max(abs(there.x - at.x), abs(there.y - at.y)) <= reach + sum(size(other))
            if near and not other.lost and campaign.in_sight(other):
                yield Obstacle(other.name, outline(other, there), id)
    for mark in campaign.chart.marks.values():
        if mark.kind in ("rock", "island") or (mark.kind == "shoal" and ship.status == "afloat"):
            yield Obstacle(mark.name, mark)


def fouled(campaign: Campaign, ship: Ship, at: Position) -> Obstacle | None:
    """What her hull would lie on there. A mark that she is on already does not count."""
    hull, now = outline(ship, at), outline(ship, campaign.chart.at.get(ship.id, at))
    for each in obstacles(campaign, ship, at):
        if overlaps(hull, each.shape) and (each.id or not overlaps(now, each.shape)):
            return each
    return None


def lies(own: Position, other: Position) -> str:
    """`640 ft off the port beam`, or `300 ft dead ahead`."""
    bearing = relative_bearing(own, other)
    return f"{range_between(own, other):,} ft {'off the ' if bearing.startswith(('port', 'star')) else ''}{bearing}"


def nearest_enemy(campaign: Campaign, who: Actor, *, players: bool = False) -> Actor | None:
    if not (at := where(campaign, who)):
        return None
    enemies = [each for each in in_action(campaign) if each[0].enemy != who.enemy]
    enemies.sort(key=lambda each: range_between(at, each[1]))
    return next((enemy for enemy, _ in enemies if not (players and hidden(campaign, enemy))), None)
