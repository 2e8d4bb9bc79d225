"""The order of turns."""

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Fight, Place
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.roster import at_helm, quality

PILOTS_COUNT = 30


def ship_bonus(campaign: Campaign, ship: Ship) -> Figure:
    return Figure().plus("Dexterity", ship.dex).plus("quality", quality(campaign, ship))


def line_up(campaign: Campaign, fight: Fight) -> list[Place]:
    """Highest count first. Player characters win ties, and a pilot goes just before their ship."""
    rules, rolls = campaign.rules, fight.rolls
    ships = [ship for ship in campaign.ships.values() if ship.id in rolls]
    pilots = {ship.id: at_helm(campaign, ship) for ship in ships} if rules.pilot_with_ship else {}
    pilots = {id: pilot for id, pilot in pilots.items() if pilot and pilot.id in rolls}
    steering = {pilot.id for pilot in pilots.values() if pilot}

    def group(id: str) -> tuple[tuple[int, bool, int], list[str]]:
        first: Actor = pilots.get(id) or campaign.actor(id)
        fixed = rules.ship_count == "30" and id in campaign.ships
        count = PILOTS_COUNT if fixed else rolls[id]
        pc = isinstance(first, Person) and first.pc
        # Where every ship has the same count, the pilots' own rolls part them.
        return (count, pc and not fixed, rolls[first.id] if fixed else 0), list(dict.fromkeys([first.id, id]))

    groups = sorted((group(id) for id in rolls if id not in steering), key=lambda each: each[0], reverse=True)
    return [Place(id, key[0]) for key, ids in groups for id in ids]


def in_play(campaign: Campaign, fight: Fight) -> list[Place]:
    """This round's order, less the ships that have been lost."""
    lost = {ship.id for ship in campaign.ships.values() if ship.lost and ship.id != fight.turn}
    return [place for place in fight.order if place.who not in lost]
