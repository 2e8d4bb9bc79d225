"""Bailing and patching, as much as keeps her afloat for as long as the fight should last.

And dousing every fire, and hauling her own people back.
"""

from math import ceil, dist, inf

from engine.captains.gunnery import average, working
from engine.captains.plans import Deed, TurnPlan
from engine.captains.sides import opponents
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.chart.places import in_action, where
from engine.rules.chart.reach import feet_between
from engine.rules.chart.swimming import closing, feet_to_swim, land_between
from engine.rules.core.conditions import immobile
from engine.rules.core.groups import roll_call
from engine.rules.core.roster import ship_actions
from engine.rules.ship.flooding import BAILED, leaking, rounds_to_sink
from engine.rules.ship.overboard import Swimmers
from engine.rules.voyage.rescue import held_fast
from engine.words import counted, listed

HITS_AN_ACTION = 0.27  # a rule of thumb: two actions make a shot, and about half the shots hit
NEW_HOLES = 2  # that she allows for before she next floods


def _rounds_to_beat(campaign: Campaign, ship: Ship, other: Ship) -> float:
    weapons = working(ship)
    hits = HITS_AN_ACTION * min(ship_actions(campaign, ship).total, 2 * len(weapons))
    by_guns = other.hull.hp / (hits * max(average(each.all_dice) for each in weapons)) if hits else inf
    return min(by_guns, (leaking(campaign, other) and rounds_to_sink(other)) or inf)


def keep_afloat(plan: TurnPlan, ship: Ship, *, idle: bool = False) -> None:
    """With `idle`, there is nothing better to do, so all that is left goes on it."""
    _mind_the_water(plan, ship, idle=idle)
    fires = len(plan.campaign.fires(ship)) - sum(deed.verb == "douse" for deed in plan.deeds)
    plan.repeat("douse", [{"ship": ship}] * fires, counted(min(fires, plan.actions), "fire"))


def _mind_the_water(plan: TurnPlan, ship: Ship, *, idle: bool) -> None:
    campaign = plan.campaign
    if not (leaking(campaign, ship) or (idle and campaign.rules.flooding)) or not plan.actions:
        return
    enemies = [each for each in opponents(campaign, ship) if isinstance(each, Ship)]
    rounds = ceil(min(sum(_rounds_to_beat(campaign, ship, each) for each in enemies) or inf, 100))
    done = [deed.verb for deed in plan.deeds]
    holes, water = ship.holes - done.count("patch"), ship.flooding - BAILED * done.count("bail")
    most, patches, bails = ship.flood_max or inf, 0, 0
    for _ in range(plan.actions):
        sinking = water > 0 and water + holes + NEW_HOLES >= most
        if not (sinking or idle or water + holes * rounds >= most):
            break
        if holes and not sinking and (rounds > BAILED or water < BAILED):
            holes, patches = holes - 1, patches + 1
        elif water > 0:
            water, bails = water - BAILED, bails + 1
    why = "" if idle else "to stay afloat"
    plan.repeat("patch", [{"ship": ship}] * patches, counted(patches, "hole"), "" if bails else why)
    plan.repeat("bail", [{"ship": ship}] * bails, "", why)


def haul_them_back(plan: TurnPlan, ship: Ship) -> bool:
    """One line for all of her side who are within its reach. Returns whether she throws it."""
    campaign = plan.campaign
    near = [
        each
        for each in Swimmers.of_side(campaign, enemy=ship.enemy).actors(campaign)
        if feet_between(campaign, each, ship) <= campaign.rules.rescue_reach and not held_fast(campaign, each)
    ]
    named = [each for each in near if isinstance(each, Person)]
    if not (near and plan.actions):
        return False
    values: dict[str, object] = {"who": named} if named else {"who": near[0].overboard, "from": near[0]}
    whom = listed(roll_call(campaign, named)) or "her hands"
    plan.add(Deed("rescue", values | {"to": ship}, "throw", f"a line to {whom}", rethink=True))
    return True


def swim_for_it(plan: TurnPlan, swimmer: Person) -> None:
    """Toward the nearest ship of their side."""
    campaign = plan.campaign
    ships = (who for who, _ in in_action(campaign) if isinstance(who, Ship) and who.enemy == swimmer.enemy)
    ship = min(ships, key=lambda each: feet_between(campaign, swimmer, each), default=None)
    start, there = where(campaign, swimmer), ship and where(campaign, ship)
    if not (ship and start and there) or immobile(campaign, swimmer):
        return
    end = closing(start, ship, there, feet_to_swim(campaign, swimmer), False)
    if dist((start.x, start.y), (end.x, end.y)) >= 1 and not land_between(campaign, start, end):
        plan.add(Deed("move", {"ship": swimmer, "toward": ship}, "swim", f"toward {ship.name}"), 0)
