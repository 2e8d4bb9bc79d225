"""The end of a voyage."""

from engine.commands.registry import area
from engine.durations import in_days
from engine.events.facts import Arrived
from engine.model.ship import Ship
from engine.model.steps import Step
from engine.money import gold
from engine.rules.core.questions import Choice, Question
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.voyage.checklist import LEG_ORDER
from engine.rules.voyage.delays import pass_delays
from engine.rules.voyage.morale import change_quality
from engine.rules.voyage.under_way import end_what_lasts_a_leg, get_under_way, object_to_going_on
from engine.words import counted, quoted

command = area("Voyage", lambda campaign: campaign.voyage)

LONG_VOYAGE = 7  # days; from this length, a Shanty on every leg raises the crew's quality


def ask_arrival(scene: Scene, ship: Ship) -> None:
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

    return Choice(f"does {scene.sailing.name} arrive?", suggested="yes", then=then, decision=True, secret=True)


@command("arrive", "End the voyage at its destination")
def arrive(scene: Scene) -> None:
    campaign, voyage, ship = scene.campaign, scene.voyage, scene.sailing
    left = len(voyage.ahead)
    scene.forbid(voyage.ahead, f"There {'is' if left == 1 else 'are'} {counted(left, 'leg')} still to sail.")
    scene.forbid(pending(campaign, "lost-length"), "She is lost, and the voyage's new length is not yet rolled.")
    object_to_going_on(scene, ship)
    if voyage.delays and not voyage.ahead:
        get_under_way(scene, ship)
        if not pass_delays(scene):
            ask_arrival(scene, ship)
            return
    for each in party_ships(campaign):
        if each.status == "airborne":
            each.status = "landed"
    end_what_lasts_a_leg(campaign)
    bill = f", with a repair bill of {gold(ship.bill)}" if ship.bill else ""
    out = voyage.elapsed(campaign.minutes)
    place = campaign.berth = voyage.destination
    arrives = f"{ship.name} arrives{f' at {place}' if place else ''} after {in_days(out)}{bill}."
    scene.tell_all(arrives, "voyage", Arrived(ship.name, out, place))
    for each in party_ships(campaign):
        if each is not ship and not (each.lost or each.hands or campaign.aboard(each, enemy=False)):
            scene.tell_all(f"{each.name}, with nobody to sail her, comes in under tow.")
    if voyage.days >= LONG_VOYAGE and voyage.shanties >= voyage.legs_done == len(voyage.legs):
        change_quality(scene, ship, 1, "A Shanty on every leg")
    campaign.voyage = None
    scene.offer("Put into port", f"port {quoted(ship.name)}")
