"""The quartermaster's checks, and holding position instead of making one."""

from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import HOUR, in_days, in_hours
from engine.events.facts import ChaseEnded, FightEnded
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.steps import OffCourse, Step
from engine.model.voyage import Leg, Voyage
from engine.rules.core.bands import Bands
from engine.rules.core.checks import check
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.questions import Check, Question, Result, Throw
from engine.rules.core.roster import on_shift, party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close, step
from engine.rules.ship.flight import delay, limited
from engine.rules.ship.flooding import object_to_long_time
from engine.rules.voyage.checklist import leg_step, put_on_checklist
from engine.rules.voyage.delays import (
    HOLDING,
    flight_cost,
    flight_needed,
    tell_outlook,
    this_leg,
    way_of_holding,
)
from engine.rules.voyage.ladder import in_full, tier_after
from engine.rules.voyage.lengths import LADDER
from engine.words import counted

command = area("Voyage", lambda campaign: campaign.voyage)

ROUTES = {"landmarks": ("charted with landmarks", 10), "charted": ("charted", 14), "uncharted": ("uncharted", 18)}
VISIBILITY = {"clear": ("", 0), "light": ("lightly obscured", 2), "heavy": ("heavily obscured", 5)}
STARLESS = ("no stars", 5)
TIERS_CLIMBED = Bands((-4, 0), (-9, 1), otherwise=2)  # by the check's margin
NATURAL_ONE = 3  # tiers
DRIFT_HOURS = "1d8"


def knows_route(campaign: Campaign, who: Actor) -> bool:
    return bool(campaign.voyage and campaign.voyage.familiar) or (isinstance(who, Person) and who.knows_route)


def navigation_dc(campaign: Campaign, voyage: Voyage, leg: Leg, night: bool) -> Figure:
    ship, weather = campaign.ships[voyage.ship], campaign.weather
    label, base = ROUTES[voyage.route]
    if voyage.ahead[0].hazardous:
        label, base = "hazardous", voyage.hazard_dc
    elif voyage.region.navigation_dc and not voyage.region.hazardous:
        label, base = voyage.region.name or "region", voyage.region.navigation_dc
    sights = [VISIBILITY[weather.visibility]]
    if night and weather.starless:
        sights.append(STARLESS)
    worst = max(sights, key=lambda row: row[1])
    return (
        Figure.of(base, label)
        .plus(*worst)
        .plus("storm", 5, when=weather.storm)
        .plus("hard strike", 2, when=leg.hard_strike)
        .plus("mishap", 2, when=any(mishap.on_the_table for mishap in open_mishaps(campaign, ship)))
        .plus("sick crew", 2, when=ship.sick)
        .plus("lost", LADDER[voyage.tier].dc, when=voyage.lost)
    )


def _navigate(scene: Scene, title: str, ship: Ship, leg: Leg, *, night: bool = False) -> Check:
    campaign, voyage = scene.campaign, scene.voyage

    def then(result: Result) -> str:
        if result.passed:
            return "on course"
        if not (tiers := TIERS_CLIMBED[result.margin]):
            scene.ask("drift", ship)
            return "Drift"
        leg.climb = max(leg.climb, NATURAL_ONE if result.natural == 1 else tiers)
        could_be_one = asked.own is None or asked.dice or result.total - asked.adds.total - asked.own <= 1
        if result.natural is None and could_be_one and leg.climb < NATURAL_ONE:
            worst = in_full(tier_after(voyage, NATURAL_ONE))
            scene.tell_dm(f"If the die showed 1, correct the roll to a nat 1: the voyage becomes {worst}.", "aside")
        return f"Lost, by {-result.margin}"

    navigator, woken = on_shift(campaign, ship, "quartermaster", night)
    dc = navigation_dc(campaign, voyage, leg, night)
    asked = check(campaign, title, navigator, "navigation", dc, then, role="quartermaster", woken=woken)
    asked.veiled = True
    if voyage.charts:
        asked.advantage.append("good charts")
    if knows_route(campaign, navigator):
        asked.advantage.append("knows the route")
    if campaign.weather.storm:
        asked.disadvantage.append("storm")
    return asked


@leg_step("navigation-day")
def by_day(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    return _navigate(scene, "day navigation", ship, leg)


def _cost_of_holding(campaign: Campaign, voyage: Voyage, ship: Ship) -> str:
    if not limited(campaign, ship):
        return f"Or hold position: {in_days(HOLDING)} more, and no check"
    shortfalls = {
        "this leg": flight_cost(voyage, ship, this_leg(campaign, voyage)).total + HOLDING - ship.flight,
        "the voyage": flight_needed(campaign, voyage, ship) + HOLDING - ship.flight,
    }
    short = ", ".join(f"{in_hours(gap)} short for {what}" for what, gap in shortfalls.items() if gap > 0)
    outlook = short or f"{in_hours(-shortfalls['the voyage'])} would be spare"
    return f"Or hold position: {in_days(HOLDING)} hovering; {outlook}"


@leg_step("navigation-night")
def by_night(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question | None:
    if way_of_holding(scene.campaign, scene.voyage):
        return None
    asked = _navigate(scene, "night navigation", ship, leg, night=True)
    if not scene.silent:
        asked.notes.append(_cost_of_holding(scene.campaign, scene.voyage, ship))
    return asked


@leg_step("navigation-extra")
def extra(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    asked = _navigate(scene, f"navigation after {step.about(OffCourse).cause}", ship, leg)
    asked.notes.append("Skip this if she was not driven off her course")
    asked.decision = True
    return asked


def driven_off_course(scene: Scene, ship: Ship, cause: str) -> None:
    """Owe one more navigation check, in this leg or the next."""
    if scene.campaign.voyage and scene.campaign.voyage.ship == ship.id:
        put_on_checklist(scene, "navigation-extra", ship, OffCourse(cause))


def after_a_fight(scene: Scene) -> None:
    """After every command: a fight or a chase takes her off her course. A chase that ends in a fight counts once."""
    if scene.campaign.voyage and scene.happened(FightEnded):
        driven_off_course(scene, scene.sailing, "the fight")
    if scene.campaign.voyage and (chase := scene.happened(ChaseEnded)) and chase.how != "fight":
        driven_off_course(scene, scene.sailing, "the chase")


@step("drift")
def drift(scene: Scene, step: Step) -> Question:
    def then(hours: int) -> str:
        delay(scene, "drift", hours * HOUR)
        return f"the leg takes {counted(hours, 'hour')} longer"

    return Throw("hours of drift", dice=Dice.read(DRIFT_HOURS), then=then, secret=True)


@command(
    "hold [moored]", "Hold position overnight instead of navigating: 12 h more, hovering unless moored", "hold position"
)
def hold(scene: Scene, moored: bool) -> None:
    leg, ship = scene.leg, scene.sailing
    object_to_long_time(scene)
    nights = [each for each in scene.campaign.steps.values() if each.kind == "navigation-night"]
    scene.forbid(leg.held == "no" and any(each.status == "done" for each in nights), "The night's check has been made.")
    leg.held = "moored" if moored else "hover"
    for night in nights:
        close(scene.campaign, night, "done", "held position")
    aloft = "moors" if moored else "hovers"
    how = aloft if ship.sky else "heaves to"
    scene.tell_all(f"{ship.name} {how} overnight: {in_days(HOLDING)} more.")
    tell_outlook(scene)


@command(
    "detour [DURATION]",
    "She leaves her course, for a chase or a detour, and owes one more navigation check",
    "a detour",
)
def detour(scene: Scene, minutes: int | None) -> None:
    ship = scene.sailing
    if minutes and not scene.voyage.leg:  # in a leg it waits for the close
        object_to_long_time(scene, party_ships(scene.campaign))
    length = f" of {in_days(minutes)}" if minutes else ""
    scene.tell_all(f"{ship.name} makes a detour{length}.")
    driven_off_course(scene, ship, "the detour")
    if minutes:
        delay(scene, "detour", minutes)


@command("delay DURATION [hover]", "Make the voyage longer: under way, or hovering")
def add_delay(scene: Scene, minutes: int, hover: bool) -> None:
    if not scene.voyage.leg:
        object_to_long_time(scene, party_ships(scene.campaign))
    scene.tell_all(f"{scene.sailing.name} is delayed by {in_days(minutes)}.")
    delay(scene, "delay", minutes, "hover" if hover else "travel")
