"""The clock, and the flight time that it spends and restores."""

from math import ceil

from engine.commands.names import ship_that
from engine.commands.registry import area
from engine.durations import HOUR, clock, in_days, in_hours
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.model.steps import RanDry
from engine.model.stores import Company
from engine.model.voyage import Pace, Stretch, Voyage
from engine.rules.books.rations import muster, use_stores
from engine.rules.books.stores import anything_stocked
from engine.rules.books.wages import earn_wages
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending
from engine.rules.crew import effects
from engine.rules.crew.rest import LONG_REST
from engine.rules.ship.hands import heal_wounds
from engine.words import counted

command = area("Flight and time")

GOING_DOWN = ("sink", "fall")  # the kinds of step that ask whether a ship is lost
SKYSHIP = ship_that(lambda _, ship: ship.sky)


def limited(campaign: Campaign, ship: Ship) -> bool:
    """Whether she has flight time to count."""
    return campaign.rules.flight and ship.sky and ship.flight_max > 0 and not ship.lost


def going_down(campaign: Campaign, ship: Ship) -> bool:
    return any(step.ship == ship.id for step in pending(campaign, *GOING_DOWN))


def rate(ship: Ship, pace: str) -> float:
    """Minutes of flight time that one minute costs: to `glide`, to `hover`, or `moored` with the crystals off."""
    if pace == "glide" and ship.glide:
        return ship.flight_max / ship.glide
    return 0 if pace == "moored" else 1


def spend(ship: Ship, minutes: float) -> None:
    ship.flight = min(max(round(ship.flight - minutes, 4), 0), ship.flight_max)


def pass_time(scene: Scene, minutes: int, pace: str = "hover", charged: dict[str, Company] | None = None) -> int:
    """Run the clock, stopping at the moment a ship of the party runs dry. Returns the minutes that did not pass.

    Stores and wages go by who is aboard now, unless others are to be `charged` for.
    """
    campaign = scene.campaign
    counted_ships = [ship for ship in campaign.ships.values() if limited(campaign, ship) and not ship.unseen]
    aloft = [ship for ship in counted_ships if ship.status == "airborne" and pace != "moored"]
    for ship in counted_ships:
        if ship.flight > 0:
            ship.flies_dry = False
    watched = [ship for ship in aloft if not ship.enemy and not ship.flies_dry]
    lasts = {ship.id: int(round(ship.flight / rate(ship, pace), 2)) for ship in watched}
    passed = min([minutes, *lasts.values()])
    campaign.minutes += passed
    scene.time_passed += passed
    for ship in counted_ships:
        if ship in aloft:
            spend(ship, passed * rate(ship, pace))
        else:
            spend(ship, -passed * (ship.recharge / HOUR))
        if passed < minutes and lasts.get(ship.id) == passed:
            _run_dry(scene, ship, minutes - passed, pace)
    if passed:
        for ship in campaign.ships.values():
            ship.flooded_early = False
        effects.as_time_passes(scene, passed)
        if passed >= LONG_REST and not campaign.fight:
            heal_wounds(campaign)
        if campaign.purse is not None or anything_stocked(campaign):
            charged = charged or muster(campaign)
            earn_wages(campaign, passed, charged)
            use_stores(scene, passed, charged)
    return minutes - passed


def _run_dry(scene: Scene, ship: Ship, short: int, pace: str) -> None:
    ship.flight = 0
    gap = f"{in_days(short)} short ({in_hours(ceil(short * rate(ship, pace)))} of flight time)"
    seen = f"{ship.name}'s crystals run dry"
    scene.tell_dm(f"{seen} on {clock(scene.campaign.minutes)}, {gap}.", "warning", f"{seen}.")
    asked = next((each for each in pending(scene.campaign, "fall") if each.ship == ship.id), None)
    front = scene.front()  # ahead of a close that goes back to waiting
    asked = asked or scene.ask("fall", ship, details=RanDry(f"her crystals ran dry {gap}"))
    asked.rank = front


def pace(voyage: Voyage, stretch: Stretch) -> str:
    if stretch.pace != "travel":
        return stretch.pace
    return "hover" if voyage.powered else "glide"


def delay(scene: Scene, why: str, minutes: int, how: Pace = "travel") -> None:
    """In a leg, a delay waits for the close; otherwise it passes at once."""
    voyage = scene.campaign.voyage
    if voyage and voyage.leg:
        voyage.delays.append(Stretch(why, minutes, how))
    else:
        pass_time(scene, minutes, pace(voyage, Stretch(why, minutes, how)) if voyage else "hover")
        scene.tell_dm(f"It is now {clock(scene.campaign.minutes)}.")


def to_full(ship: Ship) -> int:
    return ceil(round((ship.flight_max - ship.flight) * HOUR / ship.recharge, 2)) if ship.recharge else 0


def take_off(scene: Scene, ship: Ship) -> None:
    scene.forbid(limited(scene.campaign, ship) and ship.flight <= 0, f"{ship.name} has no flight time left.")
    scene.forbid(ship.crystals_destroyed, "Her crystals are destroyed.")
    scene.forbid(ship.locked, f"{ship.name} is locked alongside another ship; cast off first.")
    ship.status = "airborne"
    leaks = ", and floods no more" if ship.holes else ""
    scene.tell_in_sight(ship, f"{ship.name} takes to the air{leaks}.")


def _skyship(ship: Ship) -> None:
    if not ship.sky:
        raise NotUnderstood(f"{ship.name} is not a skyship.")
    if ship.lost:
        raise NotUnderstood(f"{ship.name} is lost. To bring her back, set her status.")


@command("land [water] [SHIP]", "Set a skyship down, or moor her, with her crystals off", SHIP=SKYSHIP)
def land(scene: Scene, water: bool, ship: Ship) -> None:
    _skyship(ship)
    scene.forbid(ship.status != "airborne", f"{ship.name} is already down.")
    ship.status = "afloat" if water else "landed"
    scene.tell_in_sight(ship, f"{ship.name} {'comes down on the water' if water else 'lands'}, crystals off.")
    if water and ship.holes and scene.rules.flooding:
        scene.tell_veiled(ship, f"Her {counted(ship.holes, 'hole')} will leak.", "warning")
    if limited(scene.campaign, ship) and to_full(ship) and not scene.campaign.fight and not ship.enemy:
        scene.offer(f"Recharge until full ({in_days(to_full(ship))})", "wait full")


@command("launch [SHIP]", "Take a skyship into the air", SHIP=SKYSHIP)
def launch(scene: Scene, ship: Ship) -> None:
    scene.move_on()
    _skyship(ship)
    scene.forbid(ship.status == "airborne", f"{ship.name} is already in the air.")
    scene.forbid(scene.campaign.effect("gripped", ship.id), f"{ship.name} is held fast.")
    scene.forbid(going_down(scene.campaign, ship), f"{ship.name} is going down: answer that first.")
    take_off(scene, ship)
