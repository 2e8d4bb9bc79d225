"""Taking on hands, what they earn, and paying them off."""

from engine.commands.names import OWN_SHIP, SOME_HANDS
from engine.commands.registry import area
from engine.durations import DAY
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.model.ship import MOST_HANDS, Ship
from engine.model.stores import Company
from engine.money import GP, gold
from engine.rules.books.purse import book, on_the_books
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.words import counted

command = area("The books")


def earn_wages(campaign: Campaign, minutes: int, charged: dict[str, Company]) -> None:
    for ship in party_ships(campaign):
        if on_the_books(campaign, ship):
            ship.wages += charged.get(ship.id, Company()).hands * campaign.rules.wage * minutes


def wages_owed(ship: Ship) -> int:
    """In whole gp. What is over stays owed."""
    return ship.wages // DAY


def _object_unless_in_port(scene: Scene, ship: Ship) -> None:
    voyage = scene.campaign.voyage
    scene.forbid(scene.campaign.fight, "The fight must end first.")
    at_sea = voyage and voyage.legs_begun and ship in party_ships(scene.campaign)
    scene.forbid(at_sea, f"{ship.name} is on a voyage, and that is done in port.")


@command("hire COUNT [SHIP]", "Take on hands in port", COUNT=SOME_HANDS, SHIP=OWN_SHIP)
def hire(scene: Scene, count: int, ship: Ship) -> None:
    if ship.hands + count > MOST_HANDS:
        raise NotUnderstood(f"A ship has at most {MOST_HANDS:,} hands.")
    scene.object_if_lost(ship)
    _object_unless_in_port(scene, ship)
    ship.hands += count
    earning = f", who earn {gold(ship.hands * scene.rules.wage)} a day" if on_the_books(scene.campaign, ship) else ""
    scene.tell_veiled(ship, f"{ship.name} takes on {counted(count, 'hand')}, and has {ship.hands}{earning}.")


@command("pay off [COUNT] [SHIP]", "In port, pay some hands, or all, and let them go", COUNT=SOME_HANDS, SHIP=OWN_SHIP)
def pay_off(scene: Scene, count: int | None, ship: Ship) -> None:
    count = count or ship.hands
    if count > ship.hands or not count:
        raise NotUnderstood(f"{ship.name} has {counted(ship.hands, 'hand')}.")
    _object_unless_in_port(scene, ship)
    theirs = wages_owed(ship) * count // ship.hands
    ship.hands -= count
    told = f"{ship.name} pays off {counted(count, 'hand')}, and has {ship.hands or 'none'} left."
    if on_the_books(scene.campaign, ship):
        ship.wages -= theirs * DAY
        book(scene, -theirs * GP, f"{counted(count, 'hand')} paid off", f"{told} They were owed {gold(theirs)}.")
    else:
        scene.tell_veiled(ship, told)
