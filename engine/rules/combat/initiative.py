"""The order of turns."""

from typing import NamedTuple

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Fight, Place
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.core.roster import at_helm, quality

PILOTS_COUNT = 30


def ship_bonus(campaign: Campaign, ship: Ship) -> Figure:
    return Figure().plus("Dexterity", ship.dex).plus("quality", quality(campaign, ship))


class Standing(NamedTuple):
    """What settles the order, the weightiest first."""

    initiative: int
    player: bool = False  # player characters win ties
    own_roll: int = 0  # where every ship has the same count, the pilots' own rolls part them


def _pilots(campaign: Campaign, fight: Fight) -> dict[str, Person]:
    """By ship, the pilots who act on her count."""
    pilots = {}
    for ship in campaign.ships.values():
        pilot = at_helm(campaign, ship)
        if campaign.rules.pilot_with_ship and ship.id in fight.rolls and pilot and pilot.id in fight.rolls:
            pilots[ship.id] = pilot
    return pilots


def line_up(campaign: Campaign, fight: Fight) -> list[Place]:
    """Highest count first. A pilot goes just before their ship."""
    pilots = _pilots(campaign, fight)
    steering = {pilot.id for pilot in pilots.values()}

    def standing(id: str) -> Standing:
        first: Actor = pilots.get(id) or campaign.actor(id)
        if campaign.rules.ship_count == "30" and id in campaign.ships:
            return Standing(PILOTS_COUNT, own_roll=fight.rolls[first.id])
        return Standing(fight.rolls[id], player=isinstance(first, Person) and first.pc)

    order = []
    for id in sorted((id for id in fight.rolls if id not in steering), key=standing, reverse=True):
        count = standing(id).initiative
        if id in pilots:
            order.append(Place(pilots[id].id, count))
        order.append(Place(id, count))
    return order


def in_play(campaign: Campaign, fight: Fight) -> list[Place]:
    """This round's order, less the ships that have been lost."""
    lost = {ship.id for ship in campaign.ships.values() if ship.lost and ship.id != fight.turn}
    return [place for place in fight.order if place.who not in lost]
