"""Choosing a route. Each tactic puts a worth on every route, and she takes the best that leaves her sea room."""

from math import dist, hypot, inf, sqrt
from typing import NamedTuple

from engine.captains.gunnery import Armament
from engine.captains.routes import LOOKS_AHEAD, Helm, Route
from engine.model.campaign import Actor
from engine.model.chart import FURTHEST, Mark, Position
from engine.model.ship import Ship
from engine.rules.chart.geometry import Vector, passes_through, range_between, unit
from engine.rules.chart.places import Obstacle, size, where
from engine.rules.ship.speed import speed

# What things are worth to her, where 1 is every weapon bearing at normal range.
A_FOOT = {"gunner": 0.004, "raider": 0.06, "runner": 0.03, "hold": 0.01}  # nearer to where she wants to be
UNDER_FIRE = -0.6  # ending her move where all of the enemy's weapons reach
STILL_BEARING = 0.1  # as she ends it
TURNING = -0.01
CROWDED = -3  # making for the very spot that another hull is making for
LONGEST_LEAD = 5  # of her quarry's moves, for which a raider allows
LONG_RUN = 12  # moves. A runner judges a heading by where it would have her after so many
BERTH = 2  # of her own lengths, within which that begins to count


class Steering(NamedTuple):
    route: Route
    fires_from: int  # which of its places
    avoids: str = ""  # the name of what kept her from a better one
    strikes: Obstacle | None = None  # if no route is clear


class Aim(NamedTuple):
    """She wants to be so many feet from a spot."""

    spot: Vector
    feet: float = 0
    rounds: str = ""  # the mark that lies across the straight way


def _ahead(at: Position, feet: float) -> Vector:
    x, y = unit(at.heading)
    return at.x + x * feet, at.y + y * feet


def _round_the_rocks(helm: Helm, goal: Vector) -> Aim:
    """The goal, or a point as far off that takes her just clear of the first mark on the way to it."""
    at, wide = helm.at, size(helm.ship)[0] // 2
    far = hypot(goal[0] - at.x, goal[1] - at.y)
    marks = [each.shape for each in helm.dangers(int(far))]
    bars = [mark for mark in marks if isinstance(mark, Mark) and passes_through(mark, (at.x, at.y), goal)]
    if not bars:
        return Aim(goal)
    mark = min(bars, key=lambda mark: hypot(mark.x - at.x, mark.y - at.y) - mark.radius)
    apart = hypot(mark.x - at.x, mark.y - at.y) or 1
    x, y, sine = (mark.x - at.x) / apart, (mark.y - at.y) / apart, min((mark.radius + wide) / apart, 1)
    cosine = sqrt(1 - sine**2)
    tangents = [(at.x + far * (x * cosine - y * s), at.y + far * (y * cosine + x * s)) for s in (sine, -sine)]
    return Aim(min(tangents, key=lambda point: dist(point, goal)), rounds=mark.name)


def _aim(helm: Helm, other: Actor | None) -> Aim | None:
    """Where her tactic would have her."""
    campaign, ship, at = helm.campaign, helm.ship, helm.at
    if ship.tactic == "hold":
        return Aim(campaign.chart.wakes.get(ship.id, [(at.x, at.y)])[-1])
    if not (other and (there := where(campaign, other))):
        return None
    feet = range_between(at, there)
    if runs(helm):
        return Aim((there.x, there.y), 2 * FURTHEST)
    if ship.tactic == "raider":
        moves = min(feet / max(2 * helm.speed, 1), LONGEST_LEAD)
        lead = moves * speed(campaign, other).total if isinstance(other, Ship) else 0
        return _round_the_rocks(helm, _ahead(there, lead))
    if feet > 2 * helm.guns.range:
        return _round_the_rocks(helm, (there.x, there.y))
    return Aim((there.x, there.y), sqrt(max(helm.guns.range**2 - (there.altitude - at.altitude) ** 2, 0)))


def runs(helm: Helm) -> bool:
    """A gunner with nothing to fire keeps away too."""
    return helm.ship.tactic == "runner" or (helm.ship.tactic == "gunner" and not helm.guns.shares)


def choose_route(helm: Helm, other: Actor | None, actions: int) -> Steering:
    campaign, ship = helm.campaign, helm.ship
    there = where(campaign, other) if other else None
    theirs = Armament.of(campaign, other) if other and ship.tactic == "gunner" else Armament([])
    aim, berth = _aim(helm, other), BERTH * size(ship)[0]
    routes, running = list(helm.routes(actions)), runs(helm)
    dangers = helm.dangers((LOOKS_AHEAD + 1) * max(route.feet for route in routes) + berth)
    quarry = other.id if other and ship.tactic == "raider" else ""
    hulls = [campaign.ships[each.id] for each in dangers if each.id not in ("", quarry)]
    crowd = [_ahead(campaign.chart.at[hull.id], speed(campaign, hull).total) for hull in hulls]

    now = helm.guns.worth(range_between(helm.at, there), (helm.at, there)) if there else 0

    def judge(route: Route) -> tuple[float, Steering]:
        end = route.end
        spot = _ahead(end, helm.speed_on(end.heading) if route.feet else 0)
        worth = TURNING * abs(route.eighths) + sum(CROWDED * max(1 - dist(each, spot) / berth, 0) for each in crowd)
        if aim:
            goal = _ahead(end, LONG_RUN * helm.best_speed_on(end.heading)) if running and route.feet else spot
            worth -= A_FOOT[ship.tactic] * abs(dist(goal, aim.spot) - aim.feet)
        if not there:
            return worth, Steering(route, 0)
        shots = [now, *(helm.guns.worth(range_between(at, there), (at, there)) for at in route.places[1:])]
        worth += max(shots) + STILL_BEARING * shots[-1] + UNDER_FIRE * theirs.worth(range_between(end, there))
        return worth, Steering(route, shots.index(max(shots)))

    ranked = [choice for _, choice in sorted(map(judge, routes), key=lambda each: -each[0])]
    best = _with_sea_room(helm, ranked, dangers) if dangers else ranked[0]
    return best._replace(avoids=best.avoids or aim.rounds) if aim and best.route.eighths else best


def _with_sea_room(helm: Helm, ranked: list[Steering], dangers: list[Obstacle]) -> Steering:
    """The first after which she can sail on; or else the one that puts off trouble longest."""
    best, most, avoids = ranked[0], -inf, ""
    for choice in (choice for choice in ranked if helm.may_turn(choice.route)):
        bar = helm.stopped_by(choice.route)
        moves = -1 if bar else helm.clear_moves(choice.route.end)
        if moves > most:
            best, most = choice._replace(avoids=avoids, strikes=bar), moves
        if moves == LOOKS_AHEAD:
            break
        avoids = avoids or (bar.name if bar else "" if dangers[1:] else dangers[0].name)
    return best
