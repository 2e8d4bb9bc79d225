"""Putting into port, and what it costs."""

from engine.commands.registry import area
from engine.durations import DAY
from engine.model.campaign import Campaign
from engine.model.figure import Figure
from engine.model.ship import Drive, Mast, Ship
from engine.money import GP, figure, money
from engine.rules.books.purse import book, on_the_books, sum_from
from engine.rules.books.wages import wages_owed
from engine.rules.core.mishaps import open_mishaps
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.ship.flight import going_down
from engine.words import counted, listed


def shipwrights_price(campaign: Campaign, ship: Ship) -> Figure:
    """A mishap with a price of its own has paid for the hit points that it took."""
    rules = campaign.rules
    priced = sum(mishap.hull_loss for mishap in open_mishaps(campaign, ship) if mishap.port_cost)
    damage = sum(part.max - part.hp for part in ship.parts.values()) - min(priced, ship.hull.max - ship.hull.hp)
    price = Figure().plus(
        f"{counted(damage, 'hit point')} at {rules.hit_point_price} gp", damage * rules.hit_point_price
    )
    return price.plus(f"{counted(ship.holes, 'hole')} at {rules.hole_price} gp", ship.holes * rules.hole_price)


def port_bill(campaign: Campaign, ship: Ship, cost: int | None, *, unpaid: bool) -> Figure:
    """In copper. With no purse, the shipwright asks only what the DM says, and no wages are owed."""
    from_the_purse = on_the_books(campaign, ship)
    if cost is None:
        cost = shipwrights_price(campaign, ship).total * GP if from_the_purse else 0
    bill = Figure().plus("repair bill", ship.bill * GP).plus("shipwright", cost)
    for mishap in open_mishaps(campaign, ship):
        bill = bill.plus(mishap.name, mishap.port_cost * GP)
    return bill.plus("wages", wages_owed(ship) * GP, when=from_the_purse and not unpaid)


def itemised(bill: Figure) -> str:
    return listed(f"{label} {figure(copper)}" for label, copper in bill.terms)


def _object_at_sea(scene: Scene, ship: Ship) -> None:
    """Between two legs she may call at a port, if she knows where she is."""
    campaign, voyage = scene.campaign, scene.campaign.voyage
    scene.forbid(campaign.fight, "There is no putting into port in a fight.")
    scene.forbid(campaign.chase, "There is no putting into port in a chase.")
    scene.object_if_lost(ship)
    scene.forbid(going_down(campaign, ship), f"{ship.name} is going down: answer that first.")
    if voyage and ship in party_ships(campaign):
        scene.caution(voyage.leg, f"{ship.name} is at sea, in the middle of a leg. Close it first.")
        scene.caution(voyage.lost, f"{ship.name} is lost at sea, and must find her bearings before she finds a port.")


def _make_whole(ship: Ship) -> None:
    for part in ship.parts.values():
        part.hp = part.max
        if isinstance(part, Mast):
            part.splinted = False
        elif isinstance(part, Drive):
            part.steadied = False
    ship.holes = ship.flooding = ship.bill = 0
    if ship.status == "airborne":
        ship.status = "landed"
    ship.mishaps, ship.strain = [], []
    ship.flight = ship.flight_max


@area("Upkeep")(
    "port [SHIP] [cost=SUM] [unpaid]",
    "Put everything right in port, and settle the repair bill. `cost` is the shipwright's; `unpaid` leaves wages owing",
    SUM=sum_from(0),
)
def port(scene: Scene, ship: Ship, cost: int | None, unpaid: bool) -> None:
    campaign = scene.campaign
    _object_at_sea(scene, ship)
    bill, price = port_bill(campaign, ship, cost, unpaid=unpaid), shipwrights_price(campaign, ship)
    _make_whole(ship)
    scene.campaign.put_out(ship)
    whole, items = f"{ship.name} is made whole in port", itemised(bill)
    paid = f"She pays {money(bill.total)}: {items}."
    if not (bill.total and on_the_books(campaign, ship)):
        scene.tell_veiled(ship, f"{whole}. {paid}" if bill.total else f"{whole}.", "boon")
        return
    work = listed(label for label, _ in price.terms if cost is None)
    scene.tell_veiled(ship, f"{whole}: {work}." if work else f"{whole}.", "boon")
    ship.wages = ship.wages if unpaid else ship.wages % DAY
    book(scene, -bill.total, f"{ship.name} in port: {items}", paid)
