"""What the chart says of a shot before it is taken: how far, and what bears."""

from engine.errors import Refusal
from engine.model.campaign import Actor, Target
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.chart.geometry import range_between
from engine.rules.chart.places import carrier
from engine.rules.chart.reach import feet_between
from engine.views.chart import Contact
from engine.words import with_commas
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen
from saltmarsh_tui.desk.commands.playing import begin
from saltmarsh_tui.desk.core.desk import Desk


def usual_target(desk: Desk) -> Actor | None:
    """The ship or monster that a shot is at if none is named."""
    try:
        target = begin(desk, desk.campaign, "fire").command().args["target"]
    except Refusal:
        return None
    return carrier(desk.campaign, desk.campaign.find(target))


def foes_of(desk: Desk, ship: Ship) -> list[Actor]:
    campaign = desk.campaign
    return [who for who in campaign.actors if who.enemy != ship.enemy and campaign.on_stage(who) and not who.down]


def contact_with(desk: Desk, ship: Ship, other: Actor) -> Contact | None:
    """None if either is exempt from the chart, or if the players cannot tell."""
    chart = desk.view.chart
    if not (chart and chart.in_use) or turn_is_unseen(desk):
        return None
    vessel = chart.vessel(other.id)
    return next((each for each in chart.contacts(ship.id) if vessel and each.id == vessel.id), None)


def likeliest_target(desk: Desk, gun: str = "") -> Actor | None:
    """The usual one; but if that gun, or else every gun, is known not to bear there, the nearest on whom it does."""
    ship, usual = acting_ship(desk), usual_target(desk)
    if not (usual and desk.view.chart and contact_with(desk, ship, usual)):
        return usual
    foes = (
        each for each in desk.view.chart.contacts(ship.id) if each.foe and (gun in each.bears if gun else each.bears)
    )
    ids = [each.id for each in foes if desk.campaign.on_stage(desk.campaign.actor(each.id))]
    return desk.campaign.actor(ids[0]) if ids and usual.id not in ids else usual


def how_far(desk: Desk, person: Person, target: Target, *, in_full: bool = True) -> str:
    """A person's reach is measured across the gap, and the chart's range between centres. Each says which it is."""
    campaign = desk.campaign
    if not (gap := feet_between(campaign, person, target)):
        return ""
    ends = [carrier(campaign, each) for each in (person, target)]
    across = ("apart", "from the rail", "rail to rail")[sum(isinstance(each, Ship) for each in ends)]
    centres = range_between(*(campaign.chart.at[each.id] for each in ends))
    return with_commas(f"{gap:,} ft {across}", f"{centres:,} centre to centre" if in_full and centres != gap else "")


def line_of_fire(desk: Desk, ship: Ship, gun: str, other: Actor) -> str:
    """`640 ft, port beam · bears, long range`: of that gun, or with none, of all her guns."""
    if not (contact := contact_with(desk, ship, other)):
        return "herself" if other is ship and desk.campaign.chart.in_use else ""
    verdict = contact.guns
    own = desk.view.chart.vessel(ship.id) if desk.view.chart else None
    if field := next((each.field for each in own.batteries if gun in each.weapons), None) if own else None:
        band = "short range" if contact.feet <= field.range else "long range"
        verdict = f"{'bears' if gun in contact.bears else 'does not bear'}, {band}"
        if not field.reaches(contact.feet):
            verdict = "out of range" if contact.feet > field.long_range else "too close"
    return " · ".join(filter(None, (f"{contact.feet:,} ft, {contact.bearing}", verdict if contact.foe else "a friend")))
