"""A ship's turn: the water first, then her course and her guns, then whatever her hands have time for."""

from itertools import pairwise

from engine.captains import boarding, officers, seamanship
from engine.captains.gunnery import boarded, called, choose_mark, choose_target, covering, working
from engine.captains.plans import Deed, TurnPlan
from engine.captains.routes import Helm, Route
from engine.captains.sides import opponents
from engine.captains.steering import Steering, choose_route, runs
from engine.captains.water import haul_them_back, keep_afloat
from engine.model.campaign import Actor
from engine.model.chart import Position
from engine.model.ship import PartOf, Ship, Weapon
from engine.rules.books.stores import lacks_shot, takes_shot, with_shot
from engine.rules.chart.geometry import range_between
from engine.rules.chart.places import where
from engine.rules.combat.helm import why_not_turn
from engine.rules.combat.lasting import escapable
from engine.rules.core.roster import abandoned
from engine.rules.crew.actions import spent


def plan_ship(plan: TurnPlan, ship: Ship) -> None:
    campaign = plan.campaign
    other, at = choose_target(campaign, ship, opponents(campaign, ship)), where(campaign, ship)
    manned = not abandoned(campaign, ship)
    if (manned and other and boarding.while_locked(plan, ship)) or boarding.fight_on_deck(plan, ship) or not manned:
        return
    keep_afloat(plan, ship)
    if _struggle(plan, ship) or haul_them_back(plan, ship):
        return
    if not (at and campaign.still_fighting):
        fired = _fire(plan, ship, other, None)
    elif steering := _steer(plan, helm := Helm(campaign, ship, at), other):
        route, fires_from = steering.route, steering.fires_from
        steps = _steps(plan, helm, route, _why(helm, other, steering))
        if steering.strikes:  # she will stop short, and not be where the rest of this plan has her
            steps = [step._replace(rethink=step.verb == "move") for step in steps]
        plan.deeds += steps[:fires_from]
        fired = _fire(plan, ship, other, route.places[fires_from])
        plan.deeds += steps[fires_from:]
        if campaign.rules.free_move and route.feet and plan.deeds[-1].verb == "move":
            plan.ending = plan.deeds.pop()._replace(verb="next", values={})  # the end of her turn makes that move
    else:
        return
    if other:
        _load(plan, ship, [weapon for weapon in working(ship) if not weapon.loaded or weapon.name in fired])
    keep_afloat(plan, ship, idle=True)
    if other and plan.actions:
        officers.stand_in_for_them(plan, ship, other)


def _struggle(plan: TurnPlan, ship: Ship) -> bool:
    """A ship that is held tries once in a turn to break free, or if she is a runner, with every action."""
    tried = ship.tactic != "runner" and spent(plan.campaign, ship, "action")
    if tried or not (plan.actions and escapable(plan.campaign, ship)):
        return False
    plan.add(Deed("break-free", {"who": ship}, "try", "to break free", rethink=True))
    return True


def _steer(plan: TurnPlan, helm: Helm, other: Actor | None) -> Steering | None:
    """Her course; or none yet, if she does something first that may change it."""
    if boarding.close_in(plan, helm, other) or seamanship.match_height(plan, helm, other):
        return None
    hand_free = other and _hand_to_spare(plan, helm, other)
    if hand_free and seamanship.set_sail(plan, helm):
        return None
    steering = choose_route(helm, other, plan.actions)
    if seamanship.let_go_the_anchor(plan, helm.ship, steering.strikes):
        return None
    if hand_free and seamanship.crowd_on_sail(plan, helm, steering.route, seamanship.why_hurry(helm, other)):
        return None
    return steering


def _hand_to_spare(plan: TurnPlan, helm: Helm, other: Actor) -> bool:
    """For the sails. A gunner's guns come first; any other captain gives the sails her first action."""
    campaign, ship = plan.campaign, helm.ship
    if plan.actions <= helm.cost or ship.locked:
        return False
    if ship.tactic != "gunner" and not plan.deeds and not spent(campaign, ship, "action"):
        return True
    if plan.actions <= sum(not weapon.loaded for weapon in working(ship)):
        return False
    return not covering(campaign, ship, other, helm.at if why_not_turn(campaign, ship, "") else None)


def _why(helm: Helm, other: Actor | None, steering: Steering) -> str:
    campaign, ship, route = helm.campaign, helm.ship, steering.route
    if steering.avoids:
        return f"to keep off {steering.avoids}"
    if not (other and (there := where(campaign, other))):
        return ""
    if route.eighths and steering.fires_from:
        bearing = covering(campaign, ship, other, route.places[steering.fires_from])
        if len(bearing) > len(covering(campaign, ship, other, helm.at)):
            return f"to bring {called(bearing)} to bear"
    if ship.tactic == "hold":
        return "to hold her place"
    if runs(helm):
        return "to get away"
    if ship.tactic == "raider":
        return f"to close with {other.name}"
    feet = range_between(helm.at, there)
    return f"to {'close' if feet > helm.guns.range else 'open' if 2 * feet < helm.guns.range else 'hold'} the range"


def _steps(plan: TurnPlan, helm: Helm, route: Route, why: str) -> list[Deed]:
    """One for each step of the route."""
    ship, steps = helm.ship, list[Deed]()
    for start, end in pairwise(route.places):
        if start.heading == end.heading:
            words = () if steps else ("move",) if route.eighths else ("keep", "her course", why)
            steps.append(Deed("move", {"ship": ship}, *words))
            continue
        side, half = "starboard" if route.eighths > 0 else "port", abs(route.eighths) == 1
        values = {"ship": ship, "side": side, "degrees": 45 if half else None}
        steps.append(Deed("turn", values, "turn", f"{'45° ' if half else ''}to {side}", why))
    if steps:
        plan.actions -= helm.cost
    if helm.campaign.rules.free_move and not route.feet and ship.status == "airborne" and helm.under_way:
        steps.append(Deed("move", {"ship": ship, "hover": True}, "hover"))
    return steps


def _load(plan: TurnPlan, ship: Ship, empty: list[Weapon]) -> None:
    loading: list[Weapon] = []
    for weapon in () if plan.campaign.rules.hands_reload else empty:
        if len(loading) < plan.actions and not lacks_shot(ship, weapon, plan.shot_used):
            plan.shot_used += takes_shot(ship, weapon)
            loading.append(weapon)
    if loading:
        plan.repeat("load", [{"weapon": PartOf(ship, weapon)} for weapon in loading], called(loading))


def _aim(plan: TurnPlan, ship: Ship, loaded: list[Weapon]) -> list[Weapon]:
    """As many as she can also fire. Returns all that are then aimed."""
    aimed = [weapon for weapon in loaded if weapon.aimed]
    aiming = [weapon for weapon in loaded if not weapon.aimed][: max(plan.actions - len(aimed), 0) // 2]
    plan.repeat("aim", [{"weapon": PartOf(ship, weapon)} for weapon in aiming], called(aiming))
    return aimed + aiming


def _fire(plan: TurnPlan, ship: Ship, other: Actor | None, at: Position | None) -> list[str]:
    """The heaviest that she has actions for, loading first those that she can also fire. Returns their names."""
    campaign = plan.campaign
    if not other or boarded(other):
        return []
    weapons = with_shot(ship, covering(campaign, ship, other, at))
    ready = [weapon for weapon in weapons if weapon.loaded or campaign.rules.hands_reload]
    empty = [weapon for weapon in weapons if not (weapon.loaded or campaign.rules.hands_reload)]
    if campaign.rules.hands_must_aim:
        ready, empty = _aim(plan, ship, ready), []
    empty = empty[: max(plan.actions - len(ready), 0) // 2]
    if not (firing := ready[: plan.actions] + empty):
        return []
    _load(plan, ship, empty)
    mark, why = choose_mark(campaign, ship, other)
    what = f"{called(firing)} at {mark.name if why else other.name}"
    passes_over_lighter = ready[len(firing) :] and ready[0].damage != ready[-1].damage
    if passes_over_lighter and isinstance(other, Ship) and not why:  # a volley would take them as they come
        plan.repeat("fire", [{"weapon": PartOf(ship, weapon), "target": mark} for weapon in firing], what)
    else:
        plan.add(Deed("volley", {"target": mark, "guns": len(firing)}, "fire", what, why), len(firing))
    return [weapon.name for weapon in firing]
