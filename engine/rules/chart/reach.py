"""Whether a ship can reach another, to ram her or to lie alongside, and where that leaves her."""

from math import ceil, hypot, inf

from attrs import evolve

from engine.model.campaign import Actor, Campaign, Target
from engine.model.chart import Mark, Position
from engine.model.ship import Ship
from engine.rules.chart.geometry import (
    HAIR,
    STEP,
    eighths_between,
    gap_between,
    passes_through,
    run_to,
    shifted,
    turned,
)
from engine.rules.chart.moving import feet_left, feet_to_go, first_in_the_way, go_to, run_ahead
from engine.rules.chart.places import SAME_HEIGHT, carrier, fouled, lies, obstacles, outline, size, where

TOUCHING = 2  # feet between two hulls, as after a ram
GRAPPLE = 30  # feet between two hulls, across which they can be locked or boarded


def both_placed(campaign: Campaign, ship: Actor, other: Actor) -> bool:
    return bool(where(campaign, ship) and where(campaign, other))


def feet_between(campaign: Campaign, one: Target, other: Target) -> int:
    """From hull to hull, height included. It is 0 on one deck, or if either is exempt from the chart."""
    first, second = carrier(campaign, one), carrier(campaign, other)
    if first is second or not both_placed(campaign, first, second):
        return 0
    own, there = campaign.chart.at[first.id], campaign.chart.at[second.id]
    return ceil(hypot(gap_between(outline(first, own), outline(second, there)), there.altitude - own.altitude) - HAIR)


def too_far(campaign: Campaign, ship: Actor, other: Ship, most: int) -> str:
    """Why nothing can reach from one deck, or from the water, to the other, if it cannot."""
    if ship.id in other.locked:  # by the DM's ruling, they may lie further apart than a grapple reaches
        return ""
    gap, remedy = feet_between(campaign, ship, other), "Come alongside" if isinstance(ship, Ship) else "Move closer"
    return f"There are {gap:,} ft between {ship.name} and {other.name}. {remedy} first." if gap > most else ""


def _run_to(campaign: Campaign, ship: Ship, other: Ship) -> float:
    at = campaign.chart.at
    return run_to(outline(ship, at[ship.id]), outline(other, at[other.id]))


def _falls_short(ship: Ship, left: int) -> str:
    return f"{ship.name} has {left} ft of her move left. Close the range first."


def _height_apart(campaign: Campaign, ship: Ship, other: Ship) -> str:
    rise = campaign.chart.at[other.id].altitude - campaign.chart.at[ship.id].altitude
    if abs(rise) <= SAME_HEIGHT:
        return ""
    way = "above" if rise > 0 else "below"
    return f"{other.name} is {abs(rise):,} ft {way} {ship.name}, who must be within {SAME_HEIGHT} ft of her height."


def cannot_ram(campaign: Campaign, ship: Ship, other: Ship) -> str:
    at, run, left = campaign.chart.at, _run_to(campaign, ship, other), feet_left(campaign, ship)
    if reason := _height_apart(campaign, ship, other):
        return reason
    if feet_between(campaign, ship, other) <= TOUCHING:
        return f"{ship.name} already touches {other.name}, and has no room to gather way."
    if run == inf:
        there = lies(at[ship.id], at[other.id])
        return f"Straight ahead, {ship.name} would miss {other.name}, who is {there}. Turn toward her first."
    if run > left + HAIR:
        return f"{other.name} is {ceil(run - HAIR):,} ft from {ship.name}'s bow, and {_falls_short(ship, left)}"
    sooner, obstacle = first_in_the_way(campaign, ship, at[ship.id], run)
    return f"{obstacle.name} is in the way of the ram." if obstacle and sooner < run - HAIR else ""


def hold_course(campaign: Campaign, ship: Ship, feet: int) -> None:
    """Straight ahead, stopping short of anything in the way. The check that she is already making keeps her off it."""
    go_to(campaign, ship, run_ahead(campaign, ship, campaign.chart.at[ship.id], feet).end)


def bear_down(campaign: Campaign, ship: Ship, other: Ship) -> None:
    """To just short of her. If the DM has allowed a ram from too far off, she goes all the way."""
    run = _run_to(campaign, ship, other)
    hold_course(campaign, ship, feet_to_go(campaign, ship) if run == inf else ceil(run))


def touch(campaign: Campaign, ship: Ship, other: Ship) -> None:
    """The last few feet of a ram."""
    at, run = campaign.chart.at[ship.id], _run_to(campaign, ship, other)
    if run != inf and first_in_the_way(campaign, ship, at, run)[0] >= run - HAIR:
        campaign.chart.at[ship.id] = shifted(at, at.heading, run, at_most=True)


def heading_beside(own: Position, there: Position) -> str:
    """The other's heading; or the opposite one, to lie bow to stern, if that is less of a turn."""
    return min(there.heading, turned(there.heading, 4), key=lambda heading: eighths_between(own.heading, heading))


def berth_beside(campaign: Campaign, ship: Ship, other: Ship) -> Position | None:
    """Side by side: on the nearer side, or else the further, if there is room."""
    own, there = campaign.chart.at[ship.id], campaign.chart.at[other.id]
    there = evolve(
        there, heading=heading_beside(own, there), altitude=there.altitude if ship.status == "airborne" else 0
    )
    berths = []
    for side in (turned(there.heading, 2), turned(there.heading, -2)):
        step = hypot(*STEP[side])
        berths.append(shifted(there, side, ceil((size(ship)[1] + size(other)[1]) / 2 / step - HAIR) * step))
    # Of two sides as near, she takes the one that she is making for, or else the one to windward.
    wind = campaign.chart.wind
    spots = [own, *(shifted(own, point, 1) for point in (own.heading, wind) if point in STEP)]
    berths.sort(key=lambda berth: [(berth.x - spot.x) ** 2 + (berth.y - spot.y) ** 2 for spot in spots])
    return next((berth for berth in berths if not fouled(campaign, ship, berth)), None)


def cannot_come_alongside(campaign: Campaign, ship: Ship, other: Ship) -> str:
    own, there = campaign.chart.at[ship.id], campaign.chart.at[other.id]
    if ship.status != "airborne" and (reason := _height_apart(campaign, ship, other)):
        return reason
    climb = abs(there.altitude - own.altitude) if ship.status == "airborne" else 0
    gap, left = gap_between(outline(ship, own), outline(other, there)) + climb, feet_left(campaign, ship)
    if gap > left + HAIR:
        between = f"There are {ceil(gap - HAIR):,} ft between {ship.name} and {other.name}"
        return f"{between}{', height included' if climb else ''}, and {_falls_short(ship, left)}"
    if not (berth := berth_beside(campaign, ship, other)):
        return f"There is no room on either side of {other.name}."
    marks = (each.shape for each in obstacles(campaign, ship, own) if isinstance(each.shape, Mark))
    crossed = next((mark for mark in marks if passes_through(mark, (own.x, own.y), (berth.x, berth.y))), None)
    return f"{crossed.name} lies between {ship.name} and {other.name}." if crossed else ""
