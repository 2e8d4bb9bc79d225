"""One run: the rest of the voyage, played by a DM who presses Enter at every question."""

from typing import Literal, NamedTuple

from engine.commands.registry import Command
from engine.dice import Cup
from engine.durations import days_begun
from engine.forecast.scenes import scenes_of
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.model.steps import Step
from engine.rules.core.questions import Check, Question, Throw
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle
from engine.rules.core.steps import current, name_of
from engine.rules.deciding import decide, follow_up
from engine.rules.ship.flight import GOING_DOWN, land, limited, take_off
from engine.rules.ship.waiting import wait
from engine.rules.ship.wrecks import doom
from engine.rules.voyage.legs import sail_on

ROLL = Reply("roll")


class VoyageRun(NamedTuple):
    end: Literal["arrived", "dry", "wrecked"]
    day: int  # of the voyage; a part of a day counts as one
    lost: bool
    exhausted: bool
    recharged: bool
    hungry: bool
    guessed: set[str]  # the modifiers that were rolled with and not known


def _roll(scene: Scene, step: Step, question: Question, guessed: set[str]) -> bool:
    """Whether it cost the roller a level of exhaustion."""
    roller = question.who if isinstance(question.who, Person) else None
    if roller and isinstance(question, Check) and question.own is None:
        guessed.add(f"{roller.name}'s {question.skill}")
    level = roller.exhaustion if roller else 0
    settle(scene, step, question, ROLL)
    return bool(roller and roller.exhaustion > level)


def _only_the_table_can_say(step: Step, question: Question) -> bool:
    """A death, or the damage of a character whose dice are not known."""
    return name_of(step) == "death" or (isinstance(question, Throw) and not question.rollable)


def _spent(campaign: Campaign, ship: Ship) -> bool:
    """Whether time on the ground is all that she needs."""
    return limited(campaign, ship) and ship.flight <= 0 < ship.recharge and not doom(campaign, ship)


def _stop_to_recharge(scene: Scene) -> None:
    """Ships in company all set down together."""
    aloft = [
        ship for ship in party_ships(scene.campaign) if ship.status == "airborne" and not doom(scene.campaign, ship)
    ]
    for ship in aloft:
        land(scene, False, ship)
    wait(scene, "full", False)
    for ship in aloft:
        take_off(scene, ship)


def sail(campaign: Campaign, cup: Cup, *, recharging: bool) -> VoyageRun:
    """Play this campaign, which must be a private copy, until its voyage ends or its ship is going down."""
    voyage = Scene(campaign, cup).voyage
    ship = campaign.ships[voyage.ship]
    lost = exhausted = recharged = False
    guessed: set[str] = set()
    levels = {person.id: person.exhaustion for person in campaign.people.values()}
    scenes = scenes_of(campaign, cup)
    stocked = [each for each in campaign.ships.values() if each.stores]
    for each in stocked:
        each.hungry = 0

    def ended(how: Literal["arrived", "dry", "wrecked"]) -> VoyageRun:
        day = max(1, days_begun(campaign.minutes - voyage.started))
        parched = any(each.wants and each.exhaustion > levels[each.id] for each in campaign.people.values())
        return VoyageRun(how, day, lost, exhausted or parched, recharged, any(each.hungry for each in stocked), guessed)

    for each in party_ships(campaign):
        each.holes = 0
        campaign.put_out(each)
    if campaign.fight:
        decide(next(scenes), Command("fight end", {}, overruled=True))
    if campaign.chase:
        decide(next(scenes), Command("chase end", {}))
    if recharging and ship.status != "airborne" and _spent(campaign, ship):
        _stop_to_recharge(next(scenes))
        recharged = True
    while True:
        scene = next(scenes)
        lost = lost or bool(voyage.leg and voyage.leg.climb)
        if not campaign.voyage:
            return ended("arrived")
        if ship.lost:
            return ended("wrecked")
        if not (asked := current(scene)):
            sail_on(scene)
        elif _only_the_table_can_say(step := asked[0], asked[1]):
            settle(scene, *asked, Reply("skip"))
        elif step.kind not in GOING_DOWN:
            exhausted |= _roll(scene, *asked, guessed)
        elif recharging and _spent(campaign, campaign.ships[step.ship]):
            _stop_to_recharge(scene)
            recharged = True
        elif step.ship == ship.id:
            return ended("wrecked" if doom(campaign, ship) else "dry")
        else:  # another ship, and the voyage goes on without her
            settle(scene, *asked, Reply("yes"))
        if scene.reports:  # most rolls leave nothing to tell but themselves, and nothing to follow up
            follow_up(scene)
