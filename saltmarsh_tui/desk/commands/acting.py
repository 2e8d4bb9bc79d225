"""Whom a key acts for: the ship in the panes, and whoever's turn it is if they are aboard her."""

from engine.commands.draft import context_for
from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.model.ship import Ship
from saltmarsh_tui.desk.core.desk import Desk


def turn_is_unseen(desk: Desk) -> bool:
    """Whether the turn belongs to a ship that the panes may not show. The keys then play that turn."""
    fight = desk.view.fight
    return bool(fight and fight.ship and all(ship.id != fight.ship for ship in desk.view.ships))


def acting_ship(desk: Desk) -> Ship:
    return desk.campaign.ships[desk.view.fight.ship] if desk.view.fight and turn_is_unseen(desk) else desk.shown


def whose_turn(desk: Desk) -> Actor | None:
    campaign = desk.campaign
    return campaign.actor(campaign.fight.turn) if campaign.fight and campaign.has(campaign.fight.turn) else None


def foe_acting(desk: Desk) -> Person | None:
    """The foe whose turn it is, if it belongs to no ship."""
    turn = whose_turn(desk)
    return turn if isinstance(turn, Person) and (turn.group or (turn.enemy and not turn.ship)) else None


def attacker(desk: Desk) -> Person | None:
    """The same, if it has an attack of its own. Whether it has is not for the players to know."""
    return foe_acting(desk) if desk.hidden or (desk.view.foe and desk.view.foe.actions) else None


def swimmer(desk: Desk) -> Person | None:
    """Whoever's turn it is, if they have a place of their own on the chart."""
    turn, chart = whose_turn(desk), desk.campaign.chart
    return turn if isinstance(turn, Person) and chart.in_use and turn.id in chart.at else None


def stand_in(desk: Desk, ship: Ship) -> Ship | None:
    """The ship herself, for her hands, if a command that named nobody would not be for her."""
    turn = whose_turn(desk)
    meant = desk.campaign.ship_of(turn) if turn else context_for(desk.game.campaign).at
    return None if meant and meant.id == ship.id else ship
