"""Stocking a ship, and the ways in which stores come and go besides being eaten."""

import re

from engine.commands.arguments import ArgType, Context, number
from engine.commands.names import ANY_SHIP, OWN_SHIP
from engine.commands.registry import area
from engine.durations import DAY, in_days, to_the_hour
from engine.errors import NotUnderstood
from engine.events.facts import RanOut
from engine.model.campaign import Campaign
from engine.model.ship import Ship, Weapon
from engine.model.stores import MOST_OF_A_STORE, MOST_STORES, OTHER_NAMES, PROVISIONS, SHOT, SUPPLIES, Store
from engine.money import money
from engine.rules.books.purse import book, sum_from
from engine.rules.books.rations import daily_use, lasts
from engine.rules.core.scene import Scene
from engine.words import folded, listed, nearest, quoted, visible, whole

LONGEST_ITEM = 30


def anything_stocked(campaign: Campaign) -> bool:
    return any(ship.stores for ship in campaign.ships.values())


def _read_item(word: str, context: Context) -> str:
    """A store that is counted already keeps its name."""
    item = folded(word).strip()
    if not any(map(str.isalpha, visible(item))) or len(item) > LONGEST_ITEM:
        raise NotUnderstood(f"Name the store first, in up to {LONGEST_ITEM} characters, as in: stock food 140")
    counted_as_such = any(item in ship.stores for ship in context.campaign.ships.values())
    return item if counted_as_such else OTHER_NAMES.get(item.replace("-", " "), item)


def _items(context: Context) -> list[str]:
    return [*SUPPLIES, *(quoted(item) for ship in context.campaign.ships.values() for item in ship.stores)]


def _read_amount(text: str, _: Context) -> int | dict[str, int]:
    if days := re.fullmatch(r"(?i)(.*\d) ?d(ays?)?", text):
        return {"days": whole(days[1], 1, 1000, "The days")}
    return whole(text, -MOST_OF_A_STORE, MOST_OF_A_STORE, "The amount")


ITEM = ArgType(_read_item, _items, prompt="Which store?")
AMOUNT = ArgType(_read_amount, takes="span", prompt="How much (100, or 7d)?")


def in_all(campaign: Campaign, ship: Ship, item: str, amount: int | dict[str, int]) -> int:
    """Of an amount that may be given in days."""
    if isinstance(amount, int):
        return amount
    if (use := daily_use(campaign, ship, item)) <= 0:
        raise NotUnderstood(f"{ship.name} uses no {item} by the day, so give a number.")
    return amount["days"] * use


def _add(ship: Ship, item: str, held: int) -> Store:
    store = ship.stores.setdefault(item, Store())
    store.held = max(store.held + held, 0)
    if store.amount > MOST_OF_A_STORE or len(ship.stores) > MOST_STORES:
        raise NotUnderstood(f"A ship carries at most {MOST_STORES} kinds of store, and {MOST_OF_A_STORE:,} of each.")
    return store


@area("The books", prepares=True)(
    "stock ITEM AMOUNT [SHIP] [daily=RATE] [cost=SUM]",
    "Add food, water, shot or anything else, or take some away. `10d` is enough for ten days; `daily` is used each day",
    ITEM=ITEM,
    AMOUNT=AMOUNT,
    SHIP=OWN_SHIP,
    RATE=number(-10_000, 10_000, "A daily rate"),
    SUM=sum_from(0),
)
def stock(
    scene: Scene, item: str, amount: int | dict[str, int], ship: Ship, daily: int | None, cost: int | None
) -> None:
    campaign, store = scene.campaign, _add(ship, item, 0)
    store.daily = store.daily if daily is None else daily
    use = daily_use(campaign, ship, item)
    amount = in_all(campaign, ship, item, amount)
    scene.caution(-amount > store.amount, f"{ship.name} has only {store.amount:,} {item}.")
    before = store.amount
    _add(ship, item, amount * DAY)
    told = f"{ship.name} has {store.amount:,} {item}"
    if amount:
        told = f"{ship.name} {'takes on' if amount > 0 else 'gives up'} {abs(store.amount - before):,} {item}"
        told += f", and has {store.amount:,}" if before else ""
    if time := lasts(campaign, ship, item):
        told += f": enough for {in_days(to_the_hour(time))}, at {use:,} a day"
    elif use < 0:
        told += f", which grows by {-use:,} a day"
    scene.tell_veiled(ship, f"{told}.")
    if item in OTHER_NAMES:
        scene.tell_dm(
            f"That is cargo, and only “{OTHER_NAMES[item]}” is used up. Unstock it, and stock it anew.", "warning"
        )
    if cost:
        book(scene, -cost, f"{amount:,} {item}" if amount > 0 else item, f"The party pays {money(cost)}.")


@area("The books", anything_stocked, prepares=True)(
    "unstock ITEM [SHIP]", "Stop counting one of her stores", ITEM=ITEM, SHIP=OWN_SHIP
)
def unstock(scene: Scene, item: str, ship: Ship) -> None:
    if not ship.stores.pop(item, None):
        raise NotUnderstood(f"{ship.name} has no “{item}”.{nearest(item, ship.stores)}")
    scene.tell_veiled(ship, f"{ship.name}'s {item} is no longer counted.", "ruling")


@area("The books", anything_stocked)(
    "plunder PRIZE [SHIP]", "Take all of a prize's stores aboard", PRIZE=ANY_SHIP, SHIP=OWN_SHIP
)
def plunder(scene: Scene, prize: Ship, ship: Ship) -> None:
    if prize is ship:
        raise NotUnderstood(f"That needs two ships, and both are {ship.name}.")
    scene.object_if_lost(prize)
    scene.forbid(prize.enemy and not ship.enemy, f"{prize.name} has not been taken.")
    if not (taken := {item: store for item, store in prize.stores.items() if store.held}):
        raise NotUnderstood(f"{prize.name} carries nothing.", "Say what she has", "stock ITEM AMOUNT SHIP")
    for item, store in taken.items():
        ship.stores.setdefault(item, Store(daily=0 if item in PROVISIONS else store.daily))
        _add(ship, item, store.held)
    prize.stores = {}
    goods = listed(f"{store.amount:,} {item}" for item, store in taken.items())
    scene.tell_all(f"{ship.name} takes {goods} out of {prize.name}.", "boon")


def spoil(campaign: Campaign, ship: Ship) -> str:
    """Lose a share of her supplies, and say what that was."""
    shares = {item: store.amount * campaign.rules.spoilage // 100 for item, store in ship.stores.items()}
    lost = {item: share for item, share in shares.items() if share and item in SUPPLIES}
    for item, share in lost.items():
        _add(ship, item, -share * DAY)
    return listed(f"{share:,} {item}" for item, share in lost.items())


def takes_shot(ship: Ship, weapon: Weapon) -> bool:
    return SHOT in ship.stores and "cannon" in weapon.name


def lacks_shot(ship: Ship, weapon: Weapon, spoken_for: int = 0) -> bool:
    """Whether there is nothing to load it with, once so many others have been loaded."""
    return takes_shot(ship, weapon) and ship.stores[SHOT].amount <= spoken_for


def with_shot(ship: Ship, weapons: list[Weapon]) -> list[Weapon]:
    """Those that are loaded, and as many of the others as there is shot for."""
    empty = [weapon.name for weapon in weapons if not weapon.loaded and takes_shot(ship, weapon)]
    return [each for each in weapons if each.name not in empty or not lacks_shot(ship, each, empty.index(each.name))]


def use_shot(scene: Scene, ship: Ship, weapon: Weapon) -> None:
    """A loaded weapon needs none, to fire or to change its load."""
    if weapon.loaded or not takes_shot(ship, weapon):
        return
    scene.caution(lacks_shot(ship, weapon), f"{ship.name} has no shot left.")
    if ship.stores[SHOT].held and not _add(ship, SHOT, -DAY).held:
        scene.tell_veiled(ship, f"This is the last of {ship.name}'s shot.", "warning", fact=RanOut(ship.name, SHOT))
