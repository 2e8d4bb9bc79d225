"""Choosing a route. Each tactic puts a worth on every route, and she takes the best that leaves her sea room."""

from collections.abc import Callable
from math import hypot, inf, sqrt
from typing import NamedTuple

from engine.captains.gunnery import Armament
from engine.captains.routes import LOOKS_AHEAD, Helm, Route
from engine.model.campaign import Actor
from engine.model.chart import Mark, Position
from engine.model.ship import Ship
from engine.rules.chart.geometry import Vector, passes_through, range_between, unit
from engine.rules.chart.places import Obstacle, size, where
from engine.rules.ship.speed import speed

# What things are worth to her, where 1 is every weapon bearing at normal range.
A_FOOT = {"gunner": 0.004, "raider": 0.03, "runner": 0.03, "hold": 0.01}  # nearer to where she wants to be
UNDER_FIRE = -0.6  # ending her move where all of the enemy's weapons reach
STILL_BEARING = 0.1  # as she ends it
TURNING = -0.01
CROWDED = -3  # making for the very spot that another hull is making for
BERTH = 2  # of her own lengths, within which that begins to count


class Steering(NamedTuple):
    route: Route
    fires_from: int  # which of its places
    avoids: Obstacle | None = None  # what kept her from a better one


def _ahead(at: Position, feet: float) -> Vector:
    x, y = unit(at.heading)
    return at.x + x * feet, at.y + y * feet


def _round_the_rocks(helm: Helm, goal: Vector) -> Vector:
    """The goal, or a point as far off that takes her just clear of the first mark on the way to it."""
    at, wide = helm.at, size(helm.ship)[0] // 2
    far = hypot(goal[0] - at.x, goal[1] - at.y)
    marks = [each.shape for each in helm.dangers(int(far))]
    bars = [mark for mark in marks if isinstance(mark, Mark) and passes_through(mark, (at.x, at.y), goal)]
    if not bars:
        return goal
    mark = min(bars, key=lambda mark: hypot(mark.x - at.x, mark.y - at.y) - mark.radius)
    apart = hypot(mark.x - at.x, mark.y - at.y) or 1
    x, y, sine = (mark.x - at.x) / apart, (mark.y - at.y) / apart, min((mark.radius + wide) / apart, 1)
    cosine = sqrt(1 - sine**2)
    tangents = [(at.x + far * (x * cosine - y * s), at.y + far * (y * cosine + x * s)) for s in (sine, -sine)]
    return min(tangents, key=lambda point: hypot(point[0] - goal[0], point[1] - goal[1]))


def _feet_astray(helm: Helm, other: Actor | None) -> Callable[[Vector], float]:
    """How far a spot is from where her tactic would have her."""
    campaign, ship = helm.campaign, helm.ship
    if ship.tactic == "hold":
        station = campaign.chart.wakes.get(ship.id, [(helm.at.x, helm.at.y)])[-1]
        return lambda spot: hypot(spot[0] - station[0], spot[1] - station[1])
    if not (other and (there := where(campaign, other))):
        return lambda _: 0
    if runs(helm):
        return lambda spot: -hypot(spot[0] - there.x, spot[1] - there.y)
    if ship.tactic == "raider":
        x, y = _round_the_rocks(helm, _ahead(there, speed(campaign, other).total if isinstance(other, Ship) else 0))
        return lambda spot: hypot(spot[0] - x, spot[1] - y)
    wanted = sqrt(max(helm.guns.range**2 - (there.altitude - helm.at.altitude) ** 2, 0))
    x, y = there.x, there.y
    if range_between(helm.at, there) > 2 * helm.guns.range:
        x, y = _round_the_rocks(helm, (x, y))
    return lambda spot: abs(hypot(spot[0] - x, spot[1] - y) - wanted)


def runs(helm: Helm) -> bool:
    """A gunner with nothing to fire keeps away too."""
    return helm.ship.tactic == "runner" or (helm.ship.tactic == "gunner" and not helm.guns.shares)


def choose_route(helm: Helm, other: Actor | None, actions: int) -> Steering:
    campaign, ship = helm.campaign, helm.ship
    there = where(campaign, other) if other else None
    theirs = Armament.of(campaign, other) if other and ship.tactic == "gunner" else Armament([])
    astray, berth = _feet_astray(helm, other), BERTH * size(ship)[0]
    routes = list(helm.routes(actions))
    dangers = helm.dangers((LOOKS_AHEAD + 1) * max(route.feet for route in routes) + berth)
    quarry = other.id if other and ship.tactic == "raider" else ""
    hulls = [campaign.ships[each.id] for each in dangers if each.id not in ("", quarry)]
    crowd = [_ahead(campaign.chart.at[hull.id], speed(campaign, hull).total) for hull in hulls]

    def judge(route: Route) -> tuple[float, Steering]:
        end = route.end
        spot = _ahead(end, helm.speed_on(end.heading) if route.feet else 0)
        worth = TURNING * abs(route.eighths) - A_FOOT[ship.tactic] * astray(spot)
        worth += sum(CROWDED * max(1 - hypot(x - spot[0], y - spot[1]) / berth, 0) for x, y in crowd)
        if not there:
            return worth, Steering(route, 0)
        shots = [helm.guns.worth(range_between(at, there), (at, there)) for at in route.places]
        worth += max(shots) + STILL_BEARING * shots[-1] + UNDER_FIRE * theirs.worth(range_between(end, there))
        return worth, Steering(route, shots.index(max(shots)))

    ranked = [choice for _, choice in sorted(map(judge, routes), key=lambda each: -each[0])]
    return _with_sea_room(helm, ranked, dangers, quarry) if dangers else ranked[0]


def _with_sea_room(helm: Helm, ranked: list[Steering], dangers: list[Obstacle], quarry: str) -> Steering:
    """The first after which she can sail on; or else the one that puts off trouble longest."""
    best, most, avoids = ranked[0], -inf, None
    for choice in (choice for choice in ranked if helm.may_turn(choice.route)):
        bar = helm.stopped_by(choice.route)
        moves = -1 if bar else helm.clear_moves(choice.route.end)
        if moves > most:
            best, most = choice._replace(avoids=avoids), moves
        if moves == LOOKS_AHEAD:
            break
        avoids = avoids or bar or (None if dangers[1:] else dangers[0])
    return best
