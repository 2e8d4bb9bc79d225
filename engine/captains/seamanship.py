"""Work that changes how fast or how high she goes. It is done before her course is settled."""

from math import hypot

from attrs import evolve

from engine.captains.plans import Deed, TurnPlan
from engine.captains.routes import LOOKS_AHEAD, Helm, Route
from engine.captains.steering import runs
from engine.model.campaign import Actor
from engine.model.chart import Mark
from engine.model.ship import PartOf, Ship
from engine.rules.chart.geometry import range_between
from engine.rules.chart.moving import feet_left, first_in_the_way, share_used
from engine.rules.chart.places import SAME_HEIGHT, Obstacle, fouled, where
from engine.rules.combat.helm import cannot_turn
from engine.rules.core.roster import helmsman
from engine.rules.crew.actions import spent
from engine.rules.ship.speed import masts, wind_felt


def set_sail(plan: TurnPlan, helm: Helm) -> bool:
    """One action toward getting under way or, to hold her place, toward stopping. Returns whether one was needed."""
    ship = helm.ship
    rig = [mast for mast in masts(plan.campaign, ship) if not mast.destroyed]
    if ship.tactic == "hold":
        if not (mast := next((mast for mast in rig if mast.canvas and helm.speed), None)):
            return False
        plan.add(Deed("furl", {"mast": PartOf(ship, mast)}, "furl", "a sail", "to hold her place", rethink=True))
    elif cannot_turn(plan.campaign, ship):  # she is safer where she is
        return False
    elif ship.anchor:
        plan.add(Deed("anchor", {"way": "raise", "ship": ship}, "haul", "on the anchor", rethink=True))
    elif mast := next((mast for mast in rig if mast.canvas < 1), None):
        plan.add(Deed("unfurl", {"mast": PartOf(ship, mast)}, "unfurl", "a sail", rethink=True))
    else:
        return False
    return True


def let_go_the_anchor(plan: TurnPlan, ship: Ship, ahead: Obstacle | None) -> bool:
    """When nothing else will keep her off the rocks. Returns whether she does."""
    has_one = plan.campaign.rules.seamanship and ship.anchor_length and ship.status == "afloat"
    if not (ahead and isinstance(ahead.shape, Mark) and has_one and plan.actions):
        return False
    plan.add(Deed("anchor", {"way": "drop", "ship": ship}, "drop", "anchor", f"to keep off {ahead.name}", rethink=True))
    return True


def why_hurry(helm: Helm, other: Actor | None) -> str:
    """Why more speed would help, if it would and she has the sea room for it."""
    ship, there = helm.ship, where(helm.campaign, other) if other else None
    if not (other and there and helm.speed) or ship.tactic == "hold":
        return ""
    run = (LOOKS_AHEAD + 1) * helm.speed
    short_of_her = range_between(helm.at, there) - (0 if ship.tactic == "raider" else helm.guns.range)
    if not (runs(helm) or short_of_her > run) or first_in_the_way(helm.campaign, ship, helm.at, run + helm.speed)[1]:
        return ""
    return "to get away" if runs(helm) else f"to close with {other.name}"


def crowd_on_sail(plan: TurnPlan, helm: Helm, route: Route, why: str) -> bool:
    """On a straight run, readjust a sail or call for a Rush. Returns whether she does."""
    campaign, ship = plan.campaign, helm.ship
    begun = share_used(campaign, ship) or spent(campaign, ship, "turn")
    straight = route.feet and route.places[1].heading == helm.at.heading
    if not (why and campaign.rules.seamanship and plan.actions and straight) or begun:
        return False
    slack = [mast for mast in masts(campaign, ship) if mast.canvas and not (mast.readjusted or mast.destroyed)]
    if slack and plan.actor is ship and not route.eighths and wind_felt(campaign, ship) == "unfavourable":
        plan.add(Deed("readjust", {"mast": PartOf(ship, slack[0])}, "readjust", "a sail", why, rethink=True))
        return True
    if plan.actor is not helmsman(campaign, ship) or ship.helm == "" or campaign.chase:
        return False
    if campaign.effect("rush", ship.id):
        return False
    plan.add(Deed("rush", {"ship": ship}, "try", "a Rush", why, rethink=True))
    return True


def match_height(plan: TurnPlan, helm: Helm, other: Actor | None) -> bool:
    """Climb or dive, once it is the height that keeps her from her enemy. Returns whether she does."""
    campaign, ship, at = plan.campaign, helm.ship, helm.at
    there = where(campaign, other) if other and ship.status == "airborne" else None
    if not (other and there) or ship.tactic == "hold" or runs(helm) or not helm.can_move(plan.actions):
        return False
    near = SAME_HEIGHT if ship.tactic == "raider" else helm.guns.range // 2
    rise = there.altitude - at.altitude
    feet = min(abs(rise) - near, feet_left(campaign, ship))
    if feet <= 0 or hypot(there.x - at.x, there.y - at.y) > 2 * (abs(rise) + near):
        return False
    heights = [at.altitude + (each if rise > 0 else -each) for each in (*range(0, feet, SAME_HEIGHT), feet)]
    if any(fouled(campaign, ship, evolve(at, altitude=height)) for height in heights):
        return False
    act, why = "climb" if rise > 0 else "dive", f"to reach {other.name}"
    plan.add(Deed("altitude", {"feet": heights[-1], "ship": ship}, act, f"to {heights[-1]:,} ft", why, True), helm.cost)
    return True
