"""The time that a voyage takes, and the flight time that this costs."""

from attrs import evolve

from engine.durations import HOUR, in_days, in_hours
from engine.model.campaign import Campaign
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.voyage import Stretch, Voyage
from engine.rules.flight import limited, pass_time, rate
from engine.rules.roster import missing_at_night
from engine.rules.scene import Scene

HOLDING = 12 * HOUR


def pace(voyage: Voyage, stretch: Stretch) -> str:
    return stretch.pace if stretch.pace != "travel" else "hover" if voyage.powered else "glide"


def way_of_holding(campaign: Campaign, voyage: Voyage) -> str:
    """How she spends the night if she does not sail: by the DM's choice, or for want of a night watch."""
    leg, ship = voyage.leg, campaign.ships[voyage.ship]
    if leg and leg.held != "no":
        return leg.held
    return "hover" if leg and not leg.sails_at_night and missing_at_night(campaign, ship) else ""


def this_leg(campaign: Campaign, voyage: Voyage) -> list[Stretch]:
    """What closing the leg under way would charge, in order. The last is the night spent holding, if any."""
    leg = voyage.leg
    travel = [Stretch("travel", voyage.ahead[0].length - leg.sailed)] if leg else []
    holding = way_of_holding(campaign, voyage)
    held = [Stretch("holding", HOLDING - leg.held_for, holding)] if leg and holding else []
    return [evolve(stretch) for stretch in (*travel, *voyage.delays, *held) if stretch.minutes > 0]


def flight_cost(voyage: Voyage, ship: Ship, stretches: list[Stretch]) -> Figure:
    """In minutes of flight time."""
    figure = Figure()
    for stretch in stretches:
        figure = figure.plus(stretch.why, round(stretch.minutes * rate(ship, pace(voyage, stretch))))
    return figure


def flight_needed(campaign: Campaign, voyage: Voyage) -> int:
    later = [Stretch("travel", leg.length) for leg in voyage.ahead[bool(voyage.leg) :]]
    return flight_cost(voyage, campaign.ships[voyage.ship], this_leg(campaign, voyage) + later).total


def flight_outlook(campaign: Campaign, voyage: Voyage) -> str:
    """`needs 54 h of 72 h: 18 h spare`, or nothing for a ship that counts no flight time."""
    ship = campaign.ships[voyage.ship]
    if not limited(campaign, ship):
        return ""
    needed = flight_needed(campaign, voyage)
    spare = int(ship.flight) - needed
    margin = f"{in_hours(abs(spare))} {'spare' if spare > 0 else 'short'}" if spare else "none to spare"
    return f"needs {in_hours(needed)}, has {in_hours(ship.flight)}: {margin}"


def charge(scene: Scene, stretch: Stretch) -> int:
    """Pass one stretch of the voyage. Returns the minutes that passed, which are fewer if she runs dry."""
    voyage = scene.voyage
    spared = bool(voyage.leg and voyage.leg.spared)
    return stretch.minutes - pass_time(scene, stretch.minutes, pace(voyage, stretch), spared=spared)


def charge_delays(scene: Scene) -> bool:
    """Whether they could all be charged."""
    delays = scene.voyage.delays
    while delays:
        delays[0].minutes -= charge(scene, delays[0])
        if delays[0].minutes:
            return False
        del delays[0]
    return True


def delay(scene: Scene, why: str, minutes: int, how: str = "travel") -> None:
    """In a leg, a delay waits for the close; otherwise it passes at once."""
    voyage = scene.campaign.voyage
    if voyage and voyage.leg:
        voyage.delays.append(Stretch(why, minutes, how))
    else:
        pass_time(scene, minutes, pace(voyage, Stretch(why, minutes, how)) if voyage else "hover")
        scene.tell(f"{in_days(minutes)} passes.")
