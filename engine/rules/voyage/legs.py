"""The commands that take a voyage from one leg to the next."""

from engine.commands.registry import area
from engine.durations import in_days, in_hours
from engine.errors import NotUnderstood
from engine.events.facts import LegBegan
from engine.model.steps import Fixing, Rally
from engine.model.voyage import Leg, Stretch
from engine.rules.books.rations import muster
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.roster import holds, on_duty, works_double
from engine.rules.core.scene import Scene
from engine.rules.core.settling import Reply, settle, settle_all
from engine.rules.core.steps import current, pending
from engine.rules.crew.effects import as_a_leg_begins
from engine.rules.crew.rest import coming_saves
from engine.rules.ship.flight import limited
from engine.rules.ship.loose_ends import object_to_loose_ends, object_to_stranding
from engine.rules.ship.wrecks import watch
from engine.rules.voyage.arrival import arrive
from engine.rules.voyage.checklist import LEG_ORDER, put_on_checklist
from engine.rules.voyage.delays import pass_stretch
from engine.rules.voyage.leg_end import close_leg
from engine.rules.voyage.planning import warn_of_vacancies
from engine.rules.voyage.under_way import get_under_way, object_to_going_on

command = area("Voyage", lambda campaign: campaign.voyage)

RAISED_AS_NEEDED = ("rally", "fix", "navigation-extra")


@command("leg start", "Begin the next leg", "start the next leg")
def start(scene: Scene) -> None:
    scene.move_on()
    campaign, voyage, ship = scene.campaign, scene.voyage, scene.sailing
    if voyage.leg:
        raise NotUnderstood("A leg is under way.", "Close it", "leg end")
    if not voyage.ahead:
        raise NotUnderstood("Every leg is sailed.", "End the voyage", "arrive")
    if not scene.retelling:
        scene.forbid(
            pending(campaign, "lost-length", "shift-save", "exhausted"), "The last leg still has a question waiting."
        )
    object_to_going_on(scene, ship)
    object_to_loose_ends(scene)
    object_to_stranding(scene)
    number, length = voyage.legs_done + 1, in_days(voyage.ahead[0].length)
    began = LegBegan(ship.name, number, len(voyage.legs), voyage.ahead[0].length)
    scene.tell_dm(f"Leg {number} of {len(voyage.legs)}: {length}", "leg", f"{ship.name} sails on", began)
    get_under_way(scene, ship)
    as_a_leg_begins(scene)
    voyage.leg = Leg(company=muster(campaign))
    campaign.steps = {key: each for key, each in campaign.steps.items() if not each.listed or each.status == "waiting"}
    for role in ("captain", "first-mate"):
        put_on_checklist(scene, "rally", ship, Rally(role))
    for mishap in open_mishaps(campaign, ship):
        put_on_checklist(scene, "fix", ship, Fixing(mishap.id))
    for kind in LEG_ORDER:
        if kind not in RAISED_AS_NEEDED:
            put_on_checklist(scene, kind, ship)
    warn_of_vacancies(scene, ship)
    for person in campaign.crew_of(ship):
        if (deck := campaign.ship_of(person)) and deck is not ship and campaign.in_sight(person) and not person.dead:
            scene.tell_dm(f"{person.name} is still aboard {deck.name}.", "warning")
        if works_double(campaign, person):
            scene.tell_dm(f"{person.name} works a double shift: {coming_saves(campaign, person)}.", "warning")
        if person.absent and holds(ship, person, "bard") and not on_duty(campaign, ship, "bard"):
            scene.tell_dm(f"{person.name} sits out, which breaks the run of Shanties.", "warning")


@command("leg sail DURATION", "Sail part of this leg now, as before landing to recharge", "sail part of it")
def sail(scene: Scene, minutes: int) -> None:
    voyage, leg, ship = scene.voyage, scene.leg, scene.sailing
    left = voyage.ahead[0].length - leg.sailed
    if minutes > left:
        raise NotUnderstood(f"Only {in_days(max(left, 0))} of this leg is left to sail.")
    object_to_going_on(scene, ship)
    get_under_way(scene, ship)
    passed = pass_stretch(scene, Stretch("travel", minutes))
    leg.sailed += passed
    leg.company = muster(scene.campaign)
    flight = f", and has {in_hours(ship.flight)} of flight time left" if limited(scene.campaign, ship) else ""
    scene.tell_all(f"{ship.name} sails for {in_days(passed)}{flight}.")


@command("leg end", "Skip the checks still waiting, and close the leg", "close the leg")
def end(scene: Scene) -> None:
    close_leg(scene, scene.sailing, scene.leg)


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
    for death in pending(scene.campaign, "death"):  # it cannot be rolled, and stays on offer
        settle_all(scene, death, Reply("skip"))
    if not current(scene):
        sail_on(scene)
    while (asked := current(scene)) and not scene.paused and not (asked[1].decision and scene.reports):
        settle(scene, *asked, Reply("roll"))
        watch(scene)
