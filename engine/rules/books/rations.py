"""What the clock takes from the stores, and going without."""

from itertools import product
from math import ceil

from engine.durations import DAY, in_days, to_the_hour
from engine.events.facts import RanOut
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.ship import WORST_QUALITY, Ship
from engine.model.stores import MOST_OF_A_STORE, PROVISIONS, Company
from engine.rules.core.roster import party_ships
from engine.rules.core.scene import Scene
from engine.rules.crew.exhaustion import go_without
from engine.words import listed, quoted


def _at_table(campaign: Campaign, ship: Ship) -> list[Person]:
    """A visitor to a ship that has no food for them is fed from their own."""

    def fed_by(person: Person) -> str:
        deck = campaign.ships.get(person.aboard)
        unfed = deck and (deck.enemy != person.enemy or not deck.stores.keys() & PROVISIONS)
        return person.ship if unfed and person.ship else person.aboard

    side = (each for each in campaign.people.values() if each.enemy == ship.enemy and not (each.dead or each.offstage))
    return [each for each in side if fed_by(each) == ship.id]


def company_of(campaign: Campaign, ship: Ship) -> Company:
    decks = (deck for deck in campaign.ships.values() if deck.id in campaign.melees)
    away = sum(deck.boarders for deck in decks if campaign.melees[deck.id].boarders_from == ship.id)
    return Company(ship.hands, ship.hands + away + len(_at_table(campaign, ship)))


def muster(campaign: Campaign) -> dict[str, Company]:
    """Who is aboard each of the party's ships now."""
    return {ship.id: company_of(campaign, ship) for ship in party_ships(campaign)}


def daily_use(campaign: Campaign, ship: Ship, item: str, company: Company | None = None) -> int:
    """By that company, or else by those aboard now."""
    eaten = (company or company_of(campaign, ship)).mouths * campaign.rules.ration if item in PROVISIONS else 0
    return ceil(eaten) + ship.stores[item].daily


def lasts(campaign: Campaign, ship: Ship, item: str, company: Company | None = None) -> int | None:
    """In minutes, unless the clock does not use it up."""
    use = daily_use(campaign, ship, item, company)
    return ship.stores[item].held // use if use > 0 else None


def provisions_last(campaign: Campaign, ship: Ship, company: Company | None = None) -> dict[str, int]:
    times = {item: lasts(campaign, ship, item, company) for item in PROVISIONS if item in ship.stores}
    return {item: time for item, time in times.items() if time is not None}


def use_stores(scene: Scene, minutes: int, charged: dict[str, Company]) -> None:
    """For the time that has just passed. An enemy's stores wait as the DM left them, to be plundered."""
    campaign = scene.campaign
    for ship in campaign.ships.values():
        if not ship.stores or ship not in party_ships(campaign):
            continue
        company = charged.get(ship.id, Company())
        supplied = provisions_last(campaign, ship, company)
        fed = min([minutes, *supplied.values()])
        ship.hungry = minutes - fed + (0 if fed else ship.hungry)
        for item, store in ship.stores.items():
            use, before = daily_use(campaign, ship, item, company), store.held
            store.held = min(max(before - use * minutes, 0), MOST_OF_A_STORE * DAY)
            if before and not store.held:
                day = campaign.date(campaign.minutes - minutes + ceil(before / use))
                scene.tell_veiled(
                    ship, f"{ship.name} runs out of {item} on {day}.", "warning", fact=RanOut(ship.name, item)
                )
        _offer_hardship(scene, ship)
        for person, item in product(_at_table(campaign, ship), PROVISIONS):
            go_without(scene, person, item, max(minutes - supplied.get(item, minutes), 0), minutes)


def hardship_owed(campaign: Campaign, ship: Ship) -> int:
    """A point of crew quality for each span of want that has begun. With a span of 0, there is none."""
    span = campaign.rules.hardship
    return max(ceil(ship.hungry / span), 0) if span else 0


def _offer_hardship(scene: Scene, ship: Ship) -> None:
    quality = max(ship.quality - hardship_owed(scene.campaign, ship), WORST_QUALITY)
    if quality < ship.quality and scene.rules.officers and not scene.silent:
        lacking = listed((item for item, time in provisions_last(scene.campaign, ship).items() if not time), "or")
        label = f"{ship.name} has no {lacking}: lower quality to {quality:+}"
        scene.offer(label, f"hunger {quoted(ship.name)}", pressing=True)


def tell_provisions(scene: Scene, to_go: int) -> None:
    """Tell the DM whether food and water will see each ship to the end."""
    for ship in party_ships(scene.campaign):
        if times := provisions_last(scene.campaign, ship):
            left = [f"{item} for {in_days(to_the_hour(time))}" for item, time in times.items() if time]
            has = listed([*left, *(f"no {item}" for item, time in times.items() if not time)])
            short = to_go - min(times.values())
            margin = f": {in_days(to_the_hour(short))} short" if short > 0 else ""
            scene.tell_dm(
                f"{ship.name} has {has}, with {in_days(to_go)} to go{margin}.", "warning" if margin else "aside"
            )
