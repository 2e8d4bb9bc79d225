"""The time that a voyage takes, and the flight time that this costs."""

from attrs import evolve

from engine.durations import HOUR, in_hours
from engine.model.campaign import Campaign
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.voyage import Pace, Stretch, Voyage
from engine.rules.books.rations import tell_provisions
from engine.rules.core.roster import missing_at_night, party_ships
from engine.rules.core.scene import Scene
from engine.rules.ship.flight import limited, pace, pass_time, rate

HOLDING = 12 * HOUR


def way_of_holding(campaign: Campaign, voyage: Voyage) -> Pace | None:
    """How she spends the night if she does not sail: by the DM's choice, or for want of a night watch."""
    leg, ship = voyage.leg, campaign.ships[voyage.ship]
    if leg and leg.held != "no":
        return leg.held
    return "hover" if leg and not leg.sails_at_night and missing_at_night(campaign, ship) else None


def holding(campaign: Campaign, voyage: Voyage) -> Stretch:
    """What is still owed of the night that she holds, which may be nothing."""
    way = way_of_holding(campaign, voyage)
    return Stretch("holding", HOLDING - voyage.leg.held_for if voyage.leg and way else 0, way or "hover")


def moors_first(campaign: Campaign, voyage: Voyage) -> bool:
    """A night at a mooring comes early in the leg if she could not get there without its charge."""
    ship = campaign.ships[voyage.ship]
    moored = voyage.leg is not None and voyage.leg.held == "moored"
    return moored and flight_cost(voyage, ship, _under_way(voyage)).total > ship.flight


def _under_way(voyage: Voyage) -> list[Stretch]:
    travel = [Stretch("travel", voyage.ahead[0].length - voyage.leg.sailed)] if voyage.leg else []
    return [*travel, *map(evolve, voyage.delays)]


def this_leg(campaign: Campaign, voyage: Voyage) -> list[Stretch]:
    """What closing the leg under way would charge, in order."""
    stretches = _under_way(voyage)
    stretches.insert(0 if moors_first(campaign, voyage) else len(stretches), holding(campaign, voyage))
    return [stretch for stretch in stretches if stretch.minutes > 0]


def flight_cost(voyage: Voyage, ship: Ship, stretches: list[Stretch]) -> Figure:
    """In minutes of flight time. What she regains at a mooring counts against the rest."""
    figure = Figure()
    for stretch in stretches:
        if stretch.pace == "moored":
            room = ship.flight_max - ship.flight + figure.total
            figure = figure.plus("recharged", -round(min(stretch.minutes * ship.recharge / HOUR, room)))
        else:
            figure = figure.plus(stretch.why, round(stretch.minutes * rate(ship, pace(voyage, stretch))))
    return figure


def _still_to_pass(campaign: Campaign, voyage: Voyage) -> list[Stretch]:
    """All that is already known, nights of holding included."""
    stretches = this_leg(campaign, voyage)
    for leg in voyage.legs[voyage.legs_begun :]:
        stretches.append(Stretch("travel", leg.length))
        if missing_at_night(campaign, campaign.ships[voyage.ship]):
            stretches.append(Stretch("holding", HOLDING, "hover"))
    return stretches


def time_to_go(campaign: Campaign, voyage: Voyage) -> int:
    if voyage.leg and not voyage.ahead:  # as the crew of an overdue ship knows it
        return 0
    return sum(stretch.minutes for stretch in _still_to_pass(campaign, voyage))


def flight_needed(campaign: Campaign, voyage: Voyage, ship: Ship) -> int:
    """By the voyage's ship, or one in company."""
    return max(flight_cost(voyage, ship, _still_to_pass(campaign, voyage)).total, 0)


def flies_the_voyage(campaign: Campaign, ship: Ship) -> bool:
    """Whether the voyage spends her flight time."""
    if not campaign.voyage or not limited(campaign, ship):
        return False
    return ship.id == campaign.voyage.ship or (ship.status == "airborne" and ship in party_ships(campaign))


def tell_outlook(scene: Scene) -> None:
    """Tell the DM whether flight time, food and water will see each ship to the end."""
    if scene.silent:
        return
    for ship in (ship for ship in scene.campaign.ships.values() if flies_the_voyage(scene.campaign, ship)):
        needed = flight_needed(scene.campaign, scene.voyage, ship)
        spare = int(ship.flight) - needed
        margin = "none to spare"
        if spare:
            margin = f"{in_hours(abs(spare))} {'spare' if spare > 0 else 'short'}"
        who = "She" if ship is scene.sailing else ship.name
        outlook = f"{who} needs {in_hours(needed)} of flight time, and has {in_hours(ship.flight)}: {margin}."
        scene.tell_dm(outlook, "aside" if spare > 0 else "warning")
    tell_provisions(scene, time_to_go(scene.campaign, scene.voyage))


def pass_stretch(scene: Scene, stretch: Stretch) -> int:
    """Pass one stretch of the voyage. Returns the minutes that passed, which are fewer if she runs dry."""
    voyage = scene.voyage
    charged = voyage.leg.company if voyage.leg else None
    return stretch.minutes - pass_time(scene, stretch.minutes, pace(voyage, stretch), charged)


def pass_delays(scene: Scene) -> bool:
    """Whether they could all be charged."""
    delays = scene.voyage.delays
    while delays:
        delays[0].minutes -= pass_stretch(scene, delays[0])
        if delays[0].minutes:
            return False
        del delays[0]
    return True
