"""Buying and selling, at a usual price unless the DM gives one."""

from engine.commands.names import ANY_SHIP, OWN_SHIP
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign
from engine.model.ship import MOST_HANDS, Ship
from engine.model.stores import SUPPLIES, Store
from engine.money import GP, money
from engine.rules.books.purse import book, on_the_books, sum_from
from engine.rules.books.stores import AMOUNT, ITEM, anything_stocked, in_all, stock
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.crew.shifts import dismiss
from engine.words import counted, listed

# In copper, for a pound or a square yard. These are the trade goods of the System Reference Document 5.1.
GOODS = {
    "wheat": 1,
    "flour": 2,
    "salt": 5,
    "iron": 10,
    "canvas": 10,
    "copper": 50,
    "cotton": 50,
    "ginger": 100,
    "cinnamon": 200,
    "pepper": 200,
    "cloves": 300,
    "silver": 500,
    "linen": 500,
    "silk": 1000,
    "saffron": 1500,
}
TYPES = {"ITEM": ITEM, "AMOUNT": AMOUNT, "SHIP": OWN_SHIP, "SUM": sum_from(0)}


def usual_price(campaign: Campaign, item: str) -> int:
    """Of one, in copper."""
    rules = campaign.rules
    supplies = {"food": rules.food_price, "water": rules.water_price, "shot": rules.shot_price}
    return (GOODS | supplies).get(item, rules.cargo_price)


def fetches(campaign: Campaign, item: str, amount: int) -> int:
    """Cargo keeps its worth, and a ship's own supplies go for half."""
    return amount * usual_price(campaign, item) // (2 if item in SUPPLIES else 1)


def worth_of(campaign: Campaign, ship: Ship) -> int:
    return ship.hull.hp * campaign.rules.prize_price * GP


def _settle(scene: Scene, ship: Ship, copper: int, why: str, usual: str) -> None:
    """`copper` is below 0 to pay. With no purse, the players count it on their own sheets."""
    told = f"That {'costs' if copper < 0 else 'fetches'} {money(abs(copper))}{f', at {usual}' if usual else ''}."
    if on_the_books(scene.campaign, ship):
        book(scene, copper, why, told)
    else:
        scene.tell_veiled(ship, told)


def _how_many(scene: Scene, ship: Ship, item: str, amount: int | dict[str, int]) -> int:
    scene.forbid(scene.campaign.still_fighting, "There is no trading in a fight.")
    if (count := in_all(scene.campaign, ship, item, amount)) <= 0:
        raise NotUnderstood("The amount must be 1 or more.")
    return count


@area("The books")(
    "buy ITEM AMOUNT [SHIP] [cost=SUM]", "Take on stores or cargo, and pay. `14d` is enough for two weeks", **TYPES
)
def buy(scene: Scene, item: str, amount: int | dict[str, int], ship: Ship, cost: int | None) -> None:
    ship.stores.setdefault(item, Store())
    count, each = _how_many(scene, ship, item, amount), usual_price(scene.campaign, item)
    stock(scene, item, count, ship, None, None)
    usual = f"{money(each)} each" if cost is None else ""
    _settle(scene, ship, -(count * each if cost is None else cost), f"{count:,} {item}", usual)


@area("The books", anything_stocked)("sell ITEM AMOUNT [SHIP] [cost=SUM]", "Sell stores or cargo", **TYPES)
def sell(scene: Scene, item: str, amount: int | dict[str, int], ship: Ship, cost: int | None) -> None:
    held = ship.stores.get(item, Store()).amount
    if not held or (count := _how_many(scene, ship, item, amount)) > held:
        raise NotUnderstood(f"{ship.name} has {f'only {held:,}' if held else 'no'} {item}.")
    stock(scene, item, -count, ship, None, None)
    if item not in SUPPLIES and count == held:
        del ship.stores[item]
    price = fetches(scene.campaign, item, count) if cost is None else cost
    usual = f"{'half of ' * (item in SUPPLIES)}{money(usual_price(scene.campaign, item))} each" if cost is None else ""
    _settle(scene, ship, price, f"{count:,} {item} sold", usual)


@area("The books", lambda campaign: len(campaign.ships) > 1, removes=True)(
    "sell ship SHIP [cost=SUM]",
    "Sell a prize, or any ship of the party's",
    "sell a ship",
    SHIP=ANY_SHIP,
    SUM=sum_from(0),
)
def sell_ship(scene: Scene, ship: Ship, cost: int | None) -> None:
    campaign = scene.campaign
    if ship.enemy or ship.lost:
        raise NotUnderstood(f"{ship.name} {'is lost' if ship.lost else 'has not been taken'}.")
    if campaign.fight or campaign.chase or (campaign.voyage and campaign.voyage.ship == ship.id):
        raise NotUnderstood(f"{ship.name} is at sea, and a ship is sold in port.")
    aboard = [each.name for each in campaign.aboard(ship, enemy=False)]
    scene.forbid(aboard, f"{listed(aboard)} would be left with no ship. Have them board another first.")
    laden = [item for item, store in ship.stores.items() if store.held and item not in SUPPLIES]
    scene.forbid(laden, f"{ship.name}'s {listed(laden)} would go with her.")
    scene.tell_all(f"{ship.name} is sold.")
    usual = f"{scene.rules.prize_price} gp for each hit point of her hull" if cost is None else ""
    _settle(scene, ship, worth_of(campaign, ship) if cost is None else cost, f"{ship.name} sold", usual)
    _bring_off(scene, ship)
    dismiss(campaign, [ship, *campaign.aboard(ship, enemy=True)])


def _bring_off(scene: Scene, sold: Ship) -> None:
    """Her hands and her prisoners are not sold with her."""
    held = [each for each in scene.campaign.aboard(sold, enemy=True) if each.prisoner and not each.dead]
    if home := next((each for each in party_ships(scene.campaign) if each is not sold), None):
        home.prisoners += sold.prisoners
        if hands := min(sold.hands, MOST_HANDS - home.hands):
            home.hands += hands
            scene.tell_all(f"{home.name} takes on her {counted(hands, 'hand')}, and now has {home.hands}.")
        for person in held:
            person.aboard = home.id
            scene.tell_in_sight(person, f"{person.name} is now a prisoner aboard {home.name}.")
