"""A ship's turn: the water first, then her route and her guns, then whatever her hands have time for."""

from itertools import pairwise

from engine.captains.gunnery import Armament, called, choose_mark, choose_target, covering, working
from engine.captains.plans import Deed, TurnPlan
from engine.captains.routes import Helm, Route
from engine.captains.sides import opponents
from engine.captains.steering import Steering, choose_route, runs
from engine.captains.water import keep_afloat
from engine.model.campaign import Actor
from engine.model.chart import Position
from engine.model.ship import PartOf, Ship, Weapon
from engine.rules.chart.geometry import range_between
from engine.rules.chart.moving import feet_left, share_used
from engine.rules.chart.places import where
from engine.rules.crew.actions import spent


def plan_ship(plan: TurnPlan, ship: Ship) -> None:
    campaign = plan.campaign
    other, at = choose_target(campaign, ship, opponents(campaign, ship)), where(campaign, ship)
    keep_afloat(plan, ship)
    loaded: list[Weapon] = [weapon for weapon in working(ship) if weapon.loaded]
    if at:
        guns = Armament.of(campaign, ship)
        choice = choose_route(Helm(campaign, ship, at), other, guns, plan.actions)
        helm = _helm_deeds(plan, ship, choice, _why(plan, ship, other, guns, choice))
        plan.deeds += helm[: choice.fires_from]
        _fire(plan, ship, other, choice.route.places[choice.fires_from], loaded)
        plan.deeds += helm[choice.fires_from :]
    else:
        _fire(plan, ship, other, None, loaded)
    if other:
        _load(plan, ship, [weapon for weapon in working(ship) if not any(weapon is each for each in loaded)])
    keep_afloat(plan, ship, idle=True)


def _why(plan: TurnPlan, ship: Ship, other: Actor | None, guns: Armament, choice: Steering) -> str:
    campaign, route = plan.campaign, choice.route
    if choice.avoids:
        return f"to keep off {choice.avoids.name}"
    if not (other and (there := where(campaign, other))):
        return ""
    bearing = covering(campaign, ship, other, route.places[choice.fires_from])
    if choice.fires_from and len(bearing) > len(covering(campaign, ship, other, route.places[0])):
        return f"to bring {called(bearing)} to bear"
    if ship.tactic == "hold":
        return "to keep her station"
    if runs(ship, guns):
        return "to get away"
    if ship.tactic == "raider":
        return f"to close with {other.name}"
    return "to close the range" if range_between(route.end, there) > guns.range else "to hold her range"


def _helm_deeds(plan: TurnPlan, ship: Ship, choice: Steering, why: str) -> list[Deed]:
    """One for each step of the route, but none for a move that the end of her turn makes anyway."""
    campaign, route = plan.campaign, choice.route
    free = campaign.rules.free_move
    deeds = [
        _turn(ship, route, why)
        if start.heading != end.heading
        else Deed("move", {"ship": ship}, *(() if route.eighths else ("hold", "her course", why)))
        for start, end in pairwise(route.places)
    ]
    if deeds and not (free or share_used(campaign, ship) or spent(campaign, ship, "turn")):
        plan.actions -= 1
    if free and not route.feet and ship.status == "airborne" and feet_left(campaign, ship):
        deeds.append(Deed("move", {"ship": ship, "hover": True}, "hover"))
    return deeds


def _turn(ship: Ship, route: Route, why: str) -> Deed:
    side, half = "starboard" if route.eighths > 0 else "port", abs(route.eighths) == 1
    values = {"ship": ship, "side": side, "degrees": 45 if half else None}
    return Deed("turn", values, "turn", f"{'45° ' if half else ''}to {side}", why)


def _load(plan: TurnPlan, ship: Ship, empty: list[Weapon]) -> None:
    if empty := [] if plan.campaign.rules.crew_reloads else empty[: plan.actions]:
        plan.repeat("load", [{"weapon": PartOf(ship, weapon)} for weapon in empty], called(empty))


def _fire(plan: TurnPlan, ship: Ship, other: Actor | None, at: Position | None, loaded: list[Weapon]) -> None:
    """As many as she has actions for, loading first those that she can also fire. They are taken out of `loaded`."""
    campaign = plan.campaign
    if not other:
        return
    weapons = covering(campaign, ship, other, at)
    ready = [weapon for weapon in weapons if weapon.loaded or campaign.rules.crew_reloads][: plan.actions]
    empty = [weapon for weapon in weapons if not (weapon.loaded or campaign.rules.crew_reloads)]
    empty = empty[: (plan.actions - len(ready)) // 2]
    if not (firing := ready + empty):
        return
    _load(plan, ship, empty)
    mark, why = choose_mark(campaign, ship, other)
    what = f"{called(firing)} at {mark.name if why else other.name}"
    plan.add(Deed("volley", {"target": mark, "guns": len(firing)}, "fire", what, why), len(firing))
    loaded[:] = [weapon for weapon in loaded if not any(weapon is each for each in firing)]
