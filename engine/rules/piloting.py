"""Piloting checks, the sail crew who help with them, and the collisions that follow a failure."""

from collections.abc import Callable
from typing import NamedTuple

from engine.commands.kinds import words
from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import HOUR
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Step
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.ship import PartOf, Ship
from engine.rules import effects
from engine.rules.bands import Bands
from engine.rules.checks import check
from engine.rules.damage import harm_part
from engine.rules.mishaps import open_mishaps
from engine.rules.questions import Check, Question, Result, Throw
from engine.rules.roster import helmsman, on_shift
from engine.rules.scene import Scene
from engine.rules.steps import step
from engine.rules.voyage.checklist import SAILING
from engine.rules.voyage.delays import delay
from engine.words import counted, quoted

command = area("Sailing")

STORM = 2
WORK_THE_SAILS = 12
SAILS_WORKED = "sails-worked"


class Situation(NamedTuple):
    title: str
    dc: int
    includes_storm: bool = False


SITUATIONS = {
    "docking": Situation("docking or landing in poor conditions", 10),
    "spotted": Situation("avoiding a spotted obstacle", 12),
    "turbulence": Situation("riding out turbulence or swell", 12),
    "manoeuvre": Situation("making a combat manoeuvre", 15),
    "unspotted": Situation("avoiding an unspotted obstacle", 16),
    "downdraft": Situation("pulling out of a downdraft", 16),
    "channel": Situation("running a narrow channel in a storm", 16, includes_storm=True),
    "threading": Situation("threading reefs or islands at speed", 18),
    "moving-island": Situation("landing on a moving island", 18),
}


class Collision(NamedTuple):
    name: str
    gold: int
    hours: str
    hull_damage: str  # in a fight, in place of the gold and the hours
    hard: bool = False


COLLISIONS = {
    "glancing": Collision("Glancing Blow", 100, "1d4", "2d10"),
    "hard": Collision("Hard Strike", 400, "1d6", "4d10", hard=True),
}
COLLISION_BY_MARGIN = Bands((0, ""), (-4, "glancing"), otherwise="hard")
THROWN_DC = 13
THROWN_DAMAGE = "2d6"


def hindrances(campaign: Campaign, ship: Ship) -> list[str]:
    """Why her pilot has disadvantage."""
    reasons = [mishap.name for mishap in open_mishaps(ship) if mishap.hinders_pilot]
    if campaign.rules.hit_points:
        if any(helm.under_half for helm in ship.of_kind("helm")):
            reasons.append("helm under half")
        if any(crystal.shaken for crystal in ship.crystals):
            reasons.append("crystal damaged")
    return reasons


def steer(
    scene: Scene,
    title: str,
    ship: Ship,
    pilot: Actor,
    dc: Figure,
    then: Callable[[Result], str],
    *,
    roll: str = "piloting",
    woken: bool = False,
    storm: bool = True,
) -> Check:
    campaign = scene.campaign
    helped = campaign.effect(SAILS_WORKED, ship.id)

    def steered(result: Result) -> str:
        effects.use_up(campaign, helped)
        return then(result)

    dc = dc.plus("storm", STORM, storm and campaign.weather.storm)
    asked = check(campaign, title, pilot, roll, dc, steered, role="pilot", woken=woken)
    if helped:
        asked.advantage.append("sails worked")
    asked.disadvantage += hindrances(campaign, ship)
    asked.skipped = lambda: effects.use_up(campaign, helped)
    return asked


def pilot_of(scene: Scene, ship: Ship) -> Actor:
    """Who steers when a command names nobody else."""
    return scene.actor if isinstance(scene.actor, Person) else helmsman(scene.campaign, ship)


def _volunteer(scene: Scene) -> Person | None:
    """Whoever is named to stand in for the roster. In a fight somebody is always acting, so it says nothing."""
    return scene.actor if isinstance(scene.actor, Person) and not scene.campaign.fight else None


def _at_work(campaign: Campaign, step: Step, role: str) -> tuple[Actor, bool]:
    """Who makes the step's check, and whether they were woken for it."""
    ship = campaign.ships[step.ship]
    night = step.facts["night"] and not campaign.fight
    if step.who:
        return campaign.actor(step.who), night and step.who not in ship.night.values()
    return on_shift(campaign, ship, role, night)


@command(
    "sails [SHIP] [night]", "The sail crew works the sails, to give the next piloting check advantage", SHIP=SAILING
)
def work_sails(scene: Scene, ship: Ship, night: bool) -> None:
    if not ship.of_kind("sails"):
        raise NotUnderstood(f"{ship.name} has no sails.")
    scene.report(ship, f"{ship.name}'s crew goes to the sails.")
    scene.ask("sails", ship, _volunteer(scene), night=night)


@step("sails")
def sails(scene: Scene, step: Step) -> Question | None:
    ship = scene.campaign.ships[step.ship]
    if not ship.of_kind("sails"):
        return None

    def then(result: Result) -> str:
        if not result.passed:
            return "no advantage for the pilot"
        effects.begin(scene, SAILS_WORKED, ship, "advantage on the next piloting check")
        return "the pilot has advantage"

    bosun, woken = _at_work(scene.campaign, step, "bosun")
    return check(
        scene.campaign, "working the sails", bosun, "athletics", WORK_THE_SAILS, then, role="bosun", woken=woken
    )


@command(
    "pilot SITUATION [SHIP] [night] [dc=DC]",
    "A piloting check out of the blue",
    SITUATION=words("situation", lambda: SITUATIONS),
    SHIP=SAILING,
)
def pilot(scene: Scene, situation: str, ship: Ship, night: bool, dc: int | None) -> None:
    scene.report(ship, f"{ship.name} is {SITUATIONS[situation].title}.")
    scene.ask("piloting", ship, _volunteer(scene), situation=situation, night=night, dc=dc)


@step("piloting")
def piloting(scene: Scene, step: Step) -> Question:
    campaign, facts = scene.campaign, step.facts
    ship, situation = campaign.ships[step.ship], SITUATIONS[facts["situation"]]

    def then(result: Result) -> str:
        if not (collision := COLLISION_BY_MARGIN[result.margin]):
            return "she comes through"
        if facts["situation"] in ("spotted", "unspotted"):
            collide(scene, collision, ship)
            return COLLISIONS[collision].name
        scene.offer(f"Treat it as a {COLLISIONS[collision].name}", f"collide {collision} {quoted(ship.name)}")
        scene.tell(f"That fails by {-result.margin}. What follows is for the DM to say.")
        scene.paused = True
        return "she is in trouble"

    pilot, woken = _at_work(campaign, step, "pilot")
    if campaign.fight:
        pilot = helmsman(campaign, ship)
    dc = Figure.of(facts.get("dc") or situation.dc, "base")
    title = facts.get("what") or situation.title
    return steer(scene, title, ship, pilot, dc, then, woken=woken, storm=not situation.includes_storm)


def strain(ship: Ship, cause: str) -> None:
    if cause not in ship.strain:
        ship.strain.append(cause)


@command(
    "collide COLLISION [SHIP]", "She strikes something", COLLISION=words("collision", lambda: COLLISIONS), SHIP=SAILING
)
def collide(scene: Scene, how: str, ship: Ship) -> None:
    collision = COLLISIONS[how]
    strain(ship, "collision")
    if scene.campaign.fight:
        scene.announce(f"{ship.name} strikes.", "harm")
        ask_hull_damage(scene, ship, collision.name, collision.hull_damage)
    else:
        ship.bill += collision.gold
        bill = f", which brings her repair bill to {ship.bill} gp" if ship.bill > collision.gold else ""
        scene.report(ship, f"{ship.name} takes {collision.gold} gp of damage{bill}.", "harm")
        scene.ask("delay", ship, why=collision.name, dice=collision.hours)
    if collision.hard:
        if leg := scene.campaign.leg_of(ship):
            leg.hard_strike = True
        scene.tell(
            f"Everyone on deck makes a DC {THROWN_DC} Dexterity save, "
            f"or takes {THROWN_DAMAGE} bludgeoning and falls prone.",
            "warning",
            "Everyone on deck is thrown about.",
        )
        scene.offer(f"Deal {THROWN_DAMAGE} to those who fail", "damage ")


def ask_hull_damage(scene: Scene, ship: Ship, why: str, dice: str) -> None:
    if scene.rules.hit_points:
        scene.ask("part-damage", ship, part=PartOf(ship, ship.hull).id, why=why, dice=dice, type="bludgeoning")


@step("part-damage", "damage")
def part_damage(scene: Scene, step: Step) -> Question:
    place, facts = scene.campaign.find(step.facts["part"]), step.facts
    assert isinstance(place, PartOf)

    def then(amount: int) -> str:
        harm_part(scene, place, amount, facts["type"])
        return ""

    return Throw(
        f"{facts['why']}, damage to {place.name}", dice=Dice.read(facts["dice"]), then=then, secret=place.ship.enemy
    )


@step("delay")
def collision_delay(scene: Scene, step: Step) -> Question:
    def then(hours: int) -> str:
        delay(scene, step.facts["why"], hours * HOUR, "hover")
        return f"she is held up for {counted(hours, 'hour')}"

    return Throw(f"hours lost to the {step.facts['why']}", dice=Dice.read(step.facts["dice"]), then=then)
