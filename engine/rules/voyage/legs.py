"""A leg from its start to its close, and the arrival after the last."""

from engine.commands.registry import area
from engine.durations import days_begun, in_days, in_hours
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, Step
from engine.model.region import Weather
from engine.model.ship import Ship
from engine.model.voyage import Leg, Stretch
from engine.rules.flight import limited, party_ships, take_off
from engine.rules.mishaps import open_mishaps
from engine.rules.questions import Choice, Question
from engine.rules.roster import holds, missing_at_night, on_duty, works_double
from engine.rules.scene import Scene
from engine.rules.settling import Reply, settle
from engine.rules.shifts import coming_saves, end_shifts, long_rest
from engine.rules.steps import close, current, pending, step, waiting
from engine.rules.voyage.checklist import LEG_ORDER, leg_step, put_on_checklist
from engine.rules.voyage.delays import (
    charge,
    charge_delays,
    flight_cost,
    holding,
    moors_first,
    tell_outlook,
    this_leg,
    way_of_holding,
)
from engine.rules.voyage.ladder import get_lost, tier_after
from engine.rules.voyage.lengths import LADDER
from engine.rules.voyage.morale import change_quality
from engine.rules.voyage.planning import warn_of_vacancies
from engine.rules.wrecks import going_down, watch
from engine.words import capital, counted, listed, quoted

command = area("Voyage", lambda campaign: campaign.voyage)

LONG_VOYAGE = 7  # days; from this length, a Shanty on every leg raises the crew's quality
RAISED_AS_NEEDED = ("rally", "fix", "navigation-extra")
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


def _ship(scene: Scene) -> Ship:
    return scene.campaign.ships[scene.voyage.ship]


def _object_to_going_on(scene: Scene, ship: Ship) -> None:
    scene.forbid(scene.campaign.fight, "The fight must end first.")
    scene.forbid(ship.lost, f"{ship.name} is lost.")
    for each in party_ships(scene.campaign):
        scene.forbid(going_down(scene.campaign, each), f"{each.name} is going down: answer that first.")


def _get_under_way(scene: Scene, ship: Ship) -> None:
    ship.anchor = 0
    if ship.sky and ship.status != "airborne":
        take_off(scene, ship)


def _times(stretches: list[Stretch]) -> str:
    return ", ".join(f"{stretch.why} {in_days(stretch.minutes)}" for stretch in stretches)


@command("leg start", "Begin the next leg")
def start(scene: Scene) -> None:
    scene.move_on()
    campaign, voyage, ship = scene.campaign, scene.voyage, _ship(scene)
    if voyage.leg:
        raise NotUnderstood("A leg is under way. Close it with: leg end")
    if not voyage.ahead:
        raise NotUnderstood("Every leg is sailed. End the voyage with: arrive")
    if not scene.retelling:
        scene.forbid(pending(campaign, "lost-length", "shift-save"), "The last leg still has a question waiting.")
    _object_to_going_on(scene, ship)
    number, length = voyage.legs_done + 1, in_days(voyage.ahead[0].length)
    scene.tell(f"Leg {number} of {len(voyage.legs)}: {length}", "leg", f"{ship.name} sails on")
    _get_under_way(scene, ship)
    voyage.leg = Leg()
    campaign.steps = {key: each for key, each in campaign.steps.items() if not each.listed or each.status == "waiting"}
    for role in ("captain", "first-mate"):
        put_on_checklist(scene, "rally", ship, role=role)
    for mishap in open_mishaps(ship):
        put_on_checklist(scene, "fix", ship, mishap=mishap.id)
    for kind in LEG_ORDER:
        if kind not in RAISED_AS_NEEDED:
            put_on_checklist(scene, kind, ship)
    warn_of_vacancies(scene, ship)
    for person in campaign.crew_of(ship):
        if works_double(campaign, person):
            scene.tell(f"{person.name} works a double shift: {coming_saves(campaign, person)}.", "warning")
        if person.absent and holds(ship, person, "bard") and not on_duty(campaign, ship, "bard"):
            scene.tell(f"{person.name} sits out, which breaks the run of Shanties.", "warning")


@command("leg sail DURATION", "Sail part of this leg now, as before landing to recharge")
def sail(scene: Scene, minutes: int) -> None:
    voyage, leg, ship = scene.voyage, scene.leg, _ship(scene)
    left = voyage.ahead[0].length - leg.sailed
    if minutes > left:
        raise NotUnderstood(f"Only {in_days(max(left, 0))} of this leg is left to sail.")
    _object_to_going_on(scene, ship)
    _get_under_way(scene, ship)
    passed = charge(scene, Stretch("travel", minutes))
    leg.sailed += passed
    flight = f", and has {in_hours(ship.flight)} of flight time left" if limited(scene.campaign, ship) else ""
    scene.announce(f"{ship.name} sails for {in_days(passed)}{flight}.")


@command("leg end", "Skip the checks still waiting, and close the leg")
def end(scene: Scene) -> None:
    _close(scene, _ship(scene), scene.leg)


@leg_step("close")
def closing(scene: Scene, step: Step, ship: Ship, leg: Leg) -> Question:
    campaign, voyage = scene.campaign, scene.voyage

    def then(word: str) -> str:
        if word == "yes":
            _close(scene, ship, leg)
            return ""
        close(campaign, step, "skipped")
        return "the leg stays open"

    stretches = this_leg(campaign, voyage)
    cost = flight_cost(voyage, ship, stretches).total
    dry = limited(campaign, ship) and cost > ship.flight and not ship.flies_dry
    notes = [capital(_times(stretches))] if stretches else []
    if limited(campaign, ship):
        notes.append(f"Costs {in_hours(max(cost, 0))} of her {in_hours(ship.flight)}")
    if dry:
        notes.append("She will run dry. To recharge on the way: leg sail DURATION, land, wait full")
    if leg.held == "no" and way_of_holding(campaign, voyage):
        notes.append(f"She holds for want of a night {listed(missing_at_night(campaign, ship))}")
    if leg.climb:
        notes.append(f"Lost: to {LADDER[tier_after(voyage, leg.climb)].name}, in {voyage.surroundings} surroundings")
    return Choice("close the leg?", suggested="yes", then=then, notes=notes, decision=dry)


def _charge_leg(scene: Scene, ship: Ship, leg: Leg) -> bool:
    """Whether she got to its end. If she ran dry, what is left of it stays owed."""
    campaign, voyage = scene.campaign, scene.voyage
    if moors_first(campaign, voyage):
        leg.held_for += charge(scene, holding(campaign, voyage))
    if any(stretch.pace != "moored" for stretch in this_leg(campaign, voyage)):
        _get_under_way(scene, ship)
    leg.sailed += charge(scene, Stretch("travel", max(voyage.ahead[0].length - leg.sailed, 0)))
    if leg.sailed < voyage.ahead[0].length or not charge_delays(scene):
        return False
    leg.held_for += charge(scene, holding(campaign, voyage))
    return not this_leg(campaign, voyage)


def _skip_the_rest(scene: Scene, ship: Ship) -> None:
    """A roll that a correction has newly called for is left waiting, since the DM never chose to skip it."""

    def of_this_leg(each: Step) -> bool:
        raised_at_sea = each.kind in FOLLOW_UPS and each.ship == ship.id and not each.in_fight
        follows = raised_at_sea and each.key not in scene.unforeseen
        return each.status == "waiting" and each.kind != "close" and (each.listed or follows)

    if titles := dict.fromkeys(question.title.rstrip("?") for each, question in waiting(scene) if of_this_leg(each)):
        scene.tell(f"Skipped: {listed(titles)}.", "roll")
    for each in list(filter(of_this_leg, scene.campaign.steps.values())):
        close(scene.campaign, each, "skipped")


def _close(scene: Scene, ship: Ship, leg: Leg) -> None:
    campaign, voyage = scene.campaign, scene.voyage
    _object_to_going_on(scene, ship)
    _skip_the_rest(scene, ship)
    stretches, flight = this_leg(campaign, voyage), ship.flight
    cost = flight_cost(voyage, ship, stretches)
    finished = _charge_leg(scene, ship, leg)
    for each in campaign.steps.values():
        if each.kind == "close":
            each.status = "done" if finished else "waiting"
    if not finished:
        return
    times = f" ({_times(stretches)})" if stretches else ""
    out = f"{in_days(voyage.elapsed(campaign.minutes))} out"
    scene.tell(f"Leg {voyage.legs_done + 1} closes{times}: {out}.", public=f"{ship.name} is {out}.")
    if limited(campaign, ship):
        parts = ", ".join(f"{why} {in_hours(abs(minutes))}" for why, minutes in cost.terms)
        left = f"Flight time {in_hours(flight)} → {in_hours(ship.flight)}"
        scene.tell(f"{left} ({parts})." if parts else f"{left}.", public=f"{left}.")
    _after_closing(scene, ship, leg)


def _end_what_lasts_a_leg(campaign: Campaign) -> None:
    campaign.weather = Weather()
    for ship in campaign.ships.values():
        ship.flies_dry = False
    for person in campaign.people.values():
        if person.feasted:
            person.temp_hp, person.feasted = 0, False


def _after_closing(scene: Scene, ship: Ship, leg: Leg) -> None:
    campaign, voyage = scene.campaign, scene.voyage
    days = days_begun(voyage.ahead[0].length)
    voyage.leg = None
    voyage.last_rallied = leg.rallied or voyage.last_rallied
    voyage.legs_done += 1
    _end_what_lasts_a_leg(campaign)
    if leg.climb:
        get_lost(scene, ship, leg.climb)
    elif voyage.ahead:
        tell_outlook(scene)
    end_shifts(scene, ship, days)
    for consort in party_ships(campaign):
        if consort is not ship:
            long_rest(scene, [each for each in campaign.crew_of(consort) if not works_double(campaign, each)], days)
    if not voyage.ahead:
        _ask_arrival(scene, ship)


def _ask_arrival(scene: Scene, ship: Ship) -> None:
    scene.ask("arrive", ship).rank = [len(LEG_ORDER) + 1]  # behind all that is owed


@step("arrive")
def arriving(scene: Scene, step: Step) -> Question | None:
    voyage = scene.campaign.voyage
    if not voyage or voyage.ahead:
        return None

    def then(word: str) -> str:
        if word == "yes":
            arrive(scene)
        return "" if word == "yes" else "she does not arrive yet"

    return Choice(f"does {_ship(scene).name} arrive?", suggested="yes", then=then, decision=True, secret=True)


@command("arrive", "End the voyage at its destination")
def arrive(scene: Scene) -> None:
    campaign, voyage, ship = scene.campaign, scene.voyage, _ship(scene)
    left = len(voyage.ahead)
    scene.forbid(voyage.ahead, f"There {'is' if left == 1 else 'are'} {counted(left, 'leg')} still to sail.")
    scene.forbid(pending(campaign, "lost-length"), "She is lost, and the voyage's new length is not yet rolled.")
    _object_to_going_on(scene, ship)
    if voyage.delays and not voyage.ahead:
        _get_under_way(scene, ship)
        if not charge_delays(scene):
            _ask_arrival(scene, ship)
            return
    for each in party_ships(campaign):
        if each.status == "airborne":
            each.status = "landed"
    _end_what_lasts_a_leg(campaign)
    bill = f", with a repair bill of {ship.bill} gp" if ship.bill else ""
    scene.announce(f"{ship.name} arrives after {in_days(voyage.elapsed(campaign.minutes))}{bill}.", "voyage")
    if voyage.days >= LONG_VOYAGE and voyage.shanties >= voyage.legs_done == len(voyage.legs):
        change_quality(scene, ship, 1, "A Shanty on every leg")
    campaign.voyage = None
    scene.offer("Put into port", f"port {quoted(ship.name)}")


def clear_checklist(scene: Scene) -> None:
    """After every command: a checklist goes with its voyage."""
    campaign = scene.campaign
    if not campaign.voyage:
        campaign.steps = {key: each for key, each in campaign.steps.items() if not each.listed}


def sail_on(scene: Scene) -> None:
    """The next thing that a voyage needs when no question waits."""
    voyage = scene.voyage
    if voyage.leg:
        end(scene)
    elif voyage.ahead:
        start(scene)
    else:
        arrive(scene)


@command("leg roll", "Roll the rest of this leg, or the next, stopping only where the DM has something to decide")
def roll_rest(scene: Scene) -> None:
    scene.move_on()
    scene.forbid(scene.campaign.fight, "The fight must end first.")
    if not current(scene):
        sail_on(scene)
    while (asked := current(scene)) and not scene.paused and not (asked[1].decision and scene.reports):
        settle(scene, *asked, Reply("roll"))
        watch(scene)
