"""The turn of someone in a ship's crew: the action of their role, or else a hand at the guns or the pumps."""

from collections.abc import Iterator

from engine.captains.creatures import plan_foe
from engine.captains.gunnery import Armament, boarded, choose_mark, choose_target, covering, working
from engine.captains.plans import Deed, TurnPlan
from engine.captains.routes import Helm
from engine.captains.seamanship import crowd_on_sail, why_hurry
from engine.captains.sides import opponents
from engine.captains.steering import choose_route
from engine.captains.water import keep_afloat
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import Person
from engine.model.fight import Cost
from engine.model.ship import PartOf, Ship
from engine.rules.chart.gunnery import shot_range
from engine.rules.chart.places import where
from engine.rules.combat.action_effects import BOOST
from engine.rules.combat.taking_actions import ROLE_ACTIONS, can_take
from engine.rules.core.roster import at_helm, helmsman, on_duty, ship_actions
from engine.rules.crew.actions import barred, spent
from engine.rules.ship.flight import limited
from engine.rules.ship.speed import wind_felt

Wish = tuple[str, str, dict[str, Target]]  # a role action, why, and what it is for
BESIDES_THE_ACTION: tuple[Cost, ...] = ("bonus action", "reaction")  # what patching takes
KEPT_IN_RESERVE = 4 * BOOST  # of flight time


def _for_the_guns(campaign: Campaign, ship: Ship, other: Actor) -> Iterator[Wish]:
    under_fire = (shot_range(campaign, ship, other) or 1) <= Armament.of(campaign, other).reach
    if under_fire and not campaign.effect("evasive", ship.id):
        yield "evasive", f"to spoil {other.name}'s aim", {}
    for weapon in sorted(working(ship), key=lambda weapon: not weapon.loaded):
        if not campaign.effect("take-aim", (place := PartOf(ship, weapon)).id):
            yield "take-aim", "for a surer shot", {"weapon": place}
    if isinstance(other, Ship) and working(ship) and not campaign.effect("call-shot", other.id):
        yield "call-shot", f"on {other.name}", {"other": other}


def _for_speed(campaign: Campaign, ship: Ship, why: str) -> Iterator[Wish]:
    if ship.tactic != "gunner" and not campaign.effect("full-speed", ship.id):
        yield "full-speed", why, {}
    if wind_felt(campaign, ship) != "favourable":
        yield "read-wind", why, {}
    if ship.tactic != "gunner" and (ship.flight >= KEPT_IN_RESERVE or not limited(campaign, ship)):
        yield "kryst-boost", why, {}


def _for_the_crew(campaign: Campaign, ship: Ship, officer: Person) -> Iterator[Wish]:
    assert campaign.fight
    once = campaign.fight.once
    friends = [each for each in campaign.aboard(ship, enemy=officer.enemy) if campaign.seen(each) and not each.absent]
    for friend in sorted((each for each in friends if not each.dead), key=lambda each: each.hp or 0):
        if friend.down:
            yield "triage", f"on {friend.name}", {"person": friend}
        elif (friend.hp or 0) < (friend.max or 0) and friend.id not in once.get("dressing", ()):
            yield "dressing", f"on {friend.name}", {"person": friend}
    yield "rebalance", "", {}
    if officer.id not in once.get("battle-shanty", ()):
        yield "battle-shanty", "", {}


def plan_officer(plan: TurnPlan, officer: Person, ship: Ship) -> None:
    campaign = plan.campaign
    other, at = choose_target(campaign, ship, opponents(campaign, ship)), where(campaign, ship)
    steering = campaign.still_fighting and at_helm(campaign, ship) is officer
    hindered = (spent(campaign, officer, cost) or barred(campaign, officer, cost) for cost in BESIDES_THE_ACTION)
    can_work = not (steering or any(hindered))
    if can_work:
        keep_afloat(plan, ship)
    if not (steering or plan.deeds) and (creature := campaign.creature(officer)):  # a character, in a forecast
        plan_foe(plan, officer, creature)
        if plan.deeds:
            return
    if other and plan.actions:
        helm = Helm(campaign, ship, at) if at else None
        hurry = why_hurry(helm, other) if helm else ""
        if helm and hurry and steering:
            crowd_on_sail(plan, helm, choose_route(helm, other, 1).route, hurry)
        wishes = [*_for_the_crew(campaign, ship, officer), *(_for_speed(campaign, ship, hurry) if hurry else ())]
        for verb, why, target in (*wishes, *_for_the_guns(campaign, ship, other)):
            if plan.actions and can_take(campaign, officer, ROLE_ACTIONS[verb]):
                plan.role_action(verb, ship, why, target)
        if plan.actions and not steering:
            _serve_a_gun(plan, ship, other)
    if can_work:
        keep_afloat(plan, ship, idle=True)


def _serve_a_gun(plan: TurnPlan, ship: Ship, other: Actor) -> None:
    """The hands are the surer shots, so load for them while they are there to fire."""
    campaign, rules = plan.campaign, plan.campaign.rules
    ready = [weapon for weapon in covering(campaign, ship, other, where(campaign, ship)) if weapon.loaded]
    empty = [weapon for weapon in working(ship) if not weapon.loaded]
    if empty and not (ready and (rules.crew_reloads or not ship_actions(campaign, ship).total)):
        plan.add(Deed("load", {"weapon": PartOf(ship, empty[0])}, "load", empty[0].name))
    elif ready and not boarded(other):
        gun = max(ready, key=lambda weapon: weapon.aimed)
        if rules.aiming == "required" and not gun.aimed:
            plan.add(Deed("aim", {"weapon": PartOf(ship, gun)}, "aim", gun.name))
        else:
            mark, why = choose_mark(campaign, ship, other)
            what = f"{gun.name} at {mark.name if why else other.name}"
            plan.add(Deed("fire", {"weapon": PartOf(ship, gun), "target": mark}, "fire", what, why))


def stand_in_for_them(plan: TurnPlan, ship: Ship, other: Actor) -> None:
    """Hands with nothing else to do take the actions of roles that no named person has, before she moves or fires."""
    campaign, later, plan.deeds = plan.campaign, plan.deeds, []
    for verb, why, target in _for_the_guns(campaign, ship, other):
        action = ROLE_ACTIONS[verb]
        holders = [helmsman(campaign, ship)] if action.from_the_helm else []
        holders += filter(None, (on_duty(campaign, ship, role) for role in action.roles))
        if not any(isinstance(holder, Person) for holder in holders):
            plan.role_action(verb, ship, why, target)
    plan.deeds += later
