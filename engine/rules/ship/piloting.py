"""Piloting checks, and the sail crew who help with them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.commands.arguments import words
from engine.commands.names import SAILING
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Attempted
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.steps import OnWatch, Piloting, Step
from engine.rules.core.checks import check
from engine.rules.core.modifiers import bring_to_bear, in_force, use_up
from engine.rules.core.questions import Check, Question, Result
from engine.rules.core.roster import abandoned, helmsman, on_shift
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.ship.collisions import COLLISION_BY_MARGIN, COLLISIONS, collide
from engine.words import quoted

command = area("Sailing")

STORM = 2
WORK_THE_SAILS = 12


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


def _hindrances(campaign: Campaign, ship: Ship) -> list[str]:
    """The damage that gives her pilot disadvantage."""
    reasons = []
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
    dc = dc.plus("storm", STORM, storm and campaign.weather.storm)
    asked = check(campaign, title, pilot, roll, dc, then, role="pilot", woken=woken)
    bring_to_bear(asked, in_force(campaign, ship, "steering"))
    asked.disadvantage += _hindrances(campaign, ship)
    if abandoned(campaign, ship):
        asked.fails.append("nobody aboard")
    asked.skipped = partial(use_up, campaign, asked.uses_up.copy())
    return asked


def pilot_of(scene: Scene, ship: Ship) -> Actor:
    """Who steers when a command names nobody else."""
    pilot = scene.person or helmsman(scene.campaign, ship)
    scene.require_able(pilot)
    return pilot


def _volunteer(scene: Scene) -> Person | None:
    """Whoever is named to stand in for the roster. In a fight somebody is always acting, so it says nothing."""
    return None if scene.campaign.fight else scene.person


def _at_work(campaign: Campaign, step: Step, role: str, night: bool) -> tuple[Actor, bool]:
    """Who makes the step's check, and whether they were woken for it."""
    ship = campaign.ships[step.ship]
    night = night and not campaign.fight
    if step.who:
        return campaign.actor(step.who), night and step.who not in ship.night.values()
    return on_shift(campaign, ship, role, night)


@command(
    "sails [SHIP] [night]", "The sail crew works the sails, to give the next piloting check advantage", SHIP=SAILING
)
def work_sails(scene: Scene, ship: Ship, night: bool) -> None:
    if not ship.of_kind("sails"):
        raise NotUnderstood(f"{ship.name} has no sails.")
    scene.object_if_lost(ship)
    scene.tell_veiled(ship, f"{ship.name}'s crew goes to the sails.", fact=Attempted("working the sails"))
    scene.ask("sails", ship, _volunteer(scene), OnWatch(night))


@step("sails")
def sails(scene: Scene, step: Step) -> Question | None:
    ship = scene.campaign.ships[step.ship]
    if not ship.of_kind("sails"):
        return None

    def then(result: Result) -> str:
        if not result.passed:
            return "no advantage for the pilot"
        effects.begin(scene, "sails-worked", ship, "advantage on the next piloting check", "")
        return "the pilot has advantage"

    bosun, woken = _at_work(scene.campaign, step, "bosun", step.about(OnWatch).night)
    return check(
        scene.campaign, "working the sails", bosun, "athletics", WORK_THE_SAILS, then, role="bosun", woken=woken
    )


@command(
    "pilot SITUATION [SHIP] [night] [dc=DC]",
    "A piloting check out of the blue",
    "piloting check",
    SITUATION=words("situation", lambda: SITUATIONS),
    SHIP=SAILING,
)
def pilot(scene: Scene, situation: str, ship: Ship, night: bool, dc: int | None) -> None:
    scene.object_if_lost(ship)
    title = SITUATIONS[situation].title
    scene.tell_veiled(ship, f"{ship.name} is {title}.", fact=Attempted(title))
    scene.ask("piloting", ship, _volunteer(scene), Piloting(situation, night, dc))


@step("piloting")
def piloting(scene: Scene, step: Step) -> Question:
    campaign, asked = scene.campaign, step.about(Piloting)
    ship, situation = campaign.ships[step.ship], SITUATIONS[asked.situation]

    def then(result: Result) -> str:
        if not (collision := COLLISION_BY_MARGIN[result.margin]):
            return "she comes through"
        if asked.situation in ("spotted", "unspotted"):
            collide(scene, collision, ship)
            return COLLISIONS[collision].name
        scene.offer(f"Treat it as a {COLLISIONS[collision].name}", f"collide {collision} {quoted(ship.name)}")
        scene.tell_dm(f"That fails by {-result.margin}. What follows is for the DM to say.", "aside")
        scene.paused = True
        return "she is in trouble"

    pilot, woken = _at_work(campaign, step, "pilot", asked.night)
    if campaign.fight:
        pilot = helmsman(campaign, ship)
    dc = Figure.of(asked.dc or situation.dc, "base")
    title = asked.what or situation.title
    return steer(scene, title, ship, pilot, dc, then, woken=woken, storm=not situation.includes_storm)
