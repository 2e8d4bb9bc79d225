"""The close of a leg: its time is charged, and what it brought about is asked."""

from collections.abc import Iterator

from engine.durations import days_begun, in_days, in_hours
from engine.events.facts import FlightChanged, LegEnded
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.model.steps import Step
from engine.model.voyage import Leg, Stretch, Voyage
from engine.rules.books.rations import muster
from engine.rules.core.questions import Choice, Question
from engine.rules.core.roster import missing_at_night, party_ships, works_double
from engine.rules.core.scene import Scene
from engine.rules.core.steps import close, waiting
from engine.rules.crew.rest import end_shifts, long_rest
from engine.rules.ship.flight import limited
from engine.rules.voyage.arrival import ask_arrival
from engine.rules.voyage.checklist import leg_step
from engine.rules.voyage.delays import (
    flight_cost,
    holding,
    moors_first,
    pass_delays,
    pass_stretch,
    tell_outlook,
    this_leg,
    way_of_holding,
)
from engine.rules.voyage.ladder import get_lost, in_full, surroundings_count, tier_after
from engine.rules.voyage.under_way import end_what_lasts_a_leg, get_under_way, object_to_going_on
from engine.words import capital, listed, with_commas

# The steps that a leg's checks lead to, which are skipped along with them.
FOLLOW_UPS = (
    "rally-role",
    "feast",
    "mishap",
    "fix",
    "climb",
    "part-damage",
    "spot",
    "sails",
    "piloting",
    "delay",
    "drift",
)


def _times(stretches: list[Stretch]) -> str:
    return ", ".join(f"{stretch.why} {in_days(stretch.minutes)}" for stretch in stretches)


def _cost(campaign: Campaign, voyage: Voyage, ship: Ship) -> int:
    return flight_cost(voyage, ship, this_leg(campaign, voyage)).total


def _closing_notes(scene: Scene, ship: Ship, leg: Leg, dry: bool) -> Iterator[str]:
    campaign, voyage = scene.campaign, scene.voyage
    if stretches := this_leg(campaign, voyage):
        yield capital(_times(stretches))
    if limited(campaign, ship):
        yield f"Costs {in_hours(max(_cost(campaign, voyage, ship), 0))} of her {in_hours(ship.flight)}"
    if dry:
        yield "She will run dry. To recharge on the way: leg sail DURATION, land, wait full"
    if leg.held == "no" and way_of_holding(campaign, voyage):
        yield f"She holds for want of a night {listed(missing_at_night(campaign, ship))}"
    if leg.climb:
        yield with_commas(f"Lost: to {in_full(tier_after(voyage, leg.climb))}", surroundings_count(voyage))


@leg_step("close")
def closing(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    campaign, voyage = scene.campaign, scene.voyage

    def then(word: str) -> str:
        if word == "yes":
            close_leg(scene, ship, leg)
            return ""
        close(campaign, step, "skipped")
        return "the leg stays open"

    dry = limited(campaign, ship) and _cost(campaign, voyage, ship) > ship.flight and not ship.flies_dry
    notes = [] if scene.silent else list(_closing_notes(scene, ship, leg, dry))
    return Choice("close the leg?", suggested="yes", then=then, notes=notes, decision=dry)


def _pass_leg(scene: Scene, ship: Ship, leg: Leg) -> bool:
    """Whether she got to its end. If she ran dry, what is left of it stays owed."""
    campaign, voyage = scene.campaign, scene.voyage
    if moors_first(campaign, voyage):
        leg.held_for += pass_stretch(scene, holding(campaign, voyage))
    if any(stretch.pace != "moored" for stretch in this_leg(campaign, voyage)):
        get_under_way(scene, ship)
    leg.sailed += pass_stretch(scene, Stretch("travel", max(voyage.ahead[0].length - leg.sailed, 0)))
    if leg.sailed < voyage.ahead[0].length or not pass_delays(scene):
        return False
    if not (night := holding(campaign, voyage)).minutes:
        return True
    leg.held_for += pass_stretch(scene, night)
    return not this_leg(campaign, voyage)


def _skip_the_rest(scene: Scene, ship: Ship) -> None:
    """A roll that a correction has newly called for is left waiting, since the DM never chose to skip it."""

    def of_this_leg(each: Step) -> bool:
        raised_at_sea = each.kind in FOLLOW_UPS and each.ship == ship.id and each.procedure != "fight"
        follows = raised_at_sea and each.key not in scene.unforeseen
        return each.status == "waiting" and each.kind != "close" and (each.listed or follows)

    asked = () if scene.silent else waiting(scene)
    if titles := dict.fromkeys(question.title.rstrip("?") for each, question in asked if of_this_leg(each)):
        scene.tell_dm(f"Skipped: {listed(titles)}.", "aside")
    for each in list(filter(of_this_leg, scene.campaign.steps.values())):
        close(scene.campaign, each, "skipped")
    for each in scene.campaign.steps.values():
        if each.key in scene.unforeseen and not each.listed:
            each.rank = scene.front()  # or it would wait for the same place in the next leg


def close_leg(scene: Scene, ship: Ship, leg: Leg) -> None:
    campaign, voyage = scene.campaign, scene.voyage
    object_to_going_on(scene, ship)
    _skip_the_rest(scene, ship)
    stretches, flight = this_leg(campaign, voyage), ship.flight
    cost = flight_cost(voyage, ship, stretches)
    finished = _pass_leg(scene, ship, leg)
    for each in campaign.steps.values():
        if each.kind == "close":
            each.status = "done" if finished else "waiting"
    if not finished:
        leg.company = muster(campaign)
        return
    times = f" ({_times(stretches)})" if stretches else ""
    ended = LegEnded(ship.name, voyage.elapsed(campaign.minutes))
    out = f"{in_days(ended.minutes_out)} out"
    scene.tell_dm(f"Leg {voyage.legs_done + 1} closes{times}: {out}.", public=f"{ship.name} is {out}.", fact=ended)
    if limited(campaign, ship):
        parts = ", ".join(f"{why} {in_hours(abs(minutes))}" for why, minutes in cost.terms)
        left = f"Flight time {in_hours(flight)} → {in_hours(ship.flight)}"
        flown = FlightChanged(ship.name, int(flight), int(ship.flight))
        scene.tell_dm(f"{left} ({parts})." if parts else f"{left}.", public=f"{left}.", fact=flown)
    _after_closing(scene, ship, leg)


def _after_closing(scene: Scene, ship: Ship, leg: Leg) -> None:
    campaign, voyage = scene.campaign, scene.voyage
    days = days_begun(voyage.ahead[0].length)
    voyage.leg = None
    voyage.last_rallied = leg.rallied or voyage.last_rallied
    voyage.legs_done += 1
    end_what_lasts_a_leg(campaign)
    if leg.climb:
        get_lost(scene, ship, leg.climb)
    elif voyage.ahead:
        tell_outlook(scene)
    end_shifts(scene, ship, days)
    for consort in party_ships(campaign):
        if consort is not ship:
            long_rest(scene, [each for each in campaign.crew_of(consort) if not works_double(campaign, each)], days)
    if not voyage.ahead:
        ask_arrival(scene, ship)
