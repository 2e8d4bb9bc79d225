"""The order of turns."""

from typing import NamedTuple

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Fight, Turn
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.rules.core.roster import at_helm, quality

PILOTS_COUNT = 30


def ship_bonus(campaign: Campaign, ship: Ship) -> Figure:
    return Figure().plus("Dexterity", ship.dex).plus("quality", quality(campaign, ship))


class Precedence(NamedTuple):
    """What settles the order, the weightiest first."""

    initiative: int
    favoured: int = 0  # by the DM
    own_roll: int = 0  # where every ship has the same count, the pilots' own rolls part them
    person: bool = False  # a person goes before a ship, unless a player steers her
    modifier: int = 0
    player: bool = False


def _pilots(campaign: Campaign, fight: Fight) -> dict[str, Person]:
    """By ship, the pilots who act on her count."""
    pilots = {}
    for ship in campaign.ships.values():
        pilot = at_helm(campaign, ship)
        if campaign.rules.pilot_with_ship and ship.id in fight.rolls and pilot and pilot.id in fight.rolls:
            pilots[ship.id] = pilot
    return pilots


def line_up(campaign: Campaign, fight: Fight) -> list[Turn]:
    """Highest count first. A pilot goes just before their ship."""
    pilots = _pilots(campaign, fight)
    steering = {pilot.id for pilot in pilots.values()}

    def standing(id: str) -> Precedence:
        first: Actor = pilots.get(id) or campaign.actor(id)
        favoured = fight.favoured.index(id) + 1 if id in fight.favoured else 0
        if campaign.rules.ship_count == "30" and id in campaign.ships:
            return Precedence(PILOTS_COUNT, favoured, own_roll=fight.rolls[first.id])
        player = isinstance(first, Person) and first.pc
        return Precedence(
            fight.rolls[id], favoured, 0, player or id in campaign.people, fight.modifiers.get(id, 0), player
        )

    order = []
    for id in sorted((id for id in fight.rolls if id not in steering), key=standing, reverse=True):
        count = standing(id).initiative
        if id in pilots:
            order.append(Turn(pilots[id].id, count))
        order.append(Turn(id, count))
    return order


def in_play(campaign: Campaign, fight: Fight) -> list[Turn]:
    """This round's order, less the ships that have been lost."""
    lost = {ship.id for ship in campaign.ships.values() if ship.lost and ship.id != fight.turn}
    return [place for place in fight.order if place.who not in lost]


def dead_foes(campaign: Campaign) -> list[str]:
    return [person.id for person in campaign.people.values() if person.dead]
