"""What can go wrong with a ship, what it does to her, and what puts it right."""

from engine.dice import Dice
from engine.model.campaign import Campaign
from engine.model.own_rules import Fix, Mishap
from engine.model.ship import Ship

CARPENTRY = Fix("carpentry", 12)
HAULING = Fix("athletics", 12)
REBALANCING = Fix("arcana", 13, "kryst-tender")

MISHAPS = {
    mishap.id: mishap
    for mishap in (
        Mishap(1, "Jammed Steering", CARPENTRY, hinders_pilot=True),
        Mishap(2, "Unbalanced Crystal", REBALANCING, sky=True, hinders_pilot=True),
        Mishap(2, "Leak", CARPENTRY, sky=False, slows=10, mending="always"),
        Mishap(3, "Torn Sail", CARPENTRY, slows=10, mending="long-tears"),
        Mishap(4, "Snapped Rigging", HAULING, slows=10, mending="always"),
        Mishap(5, "Cracked Seam", hull_loss=10, mending="with-shoring", port_cost=50),
        Mishap(6, "Lost Supplies", spoils=True),
        Mishap(None, "Ice", HAULING, slows=10),
        Mishap(None, "Fouled Lines", HAULING, slows=10),
    )
}


def mishaps_of(campaign: Campaign) -> dict[str, Mishap]:
    """Ours, and the table's own."""
    return MISHAPS | campaign.own_rules.mishaps


def open_mishaps(campaign: Campaign, ship: Ship) -> list[Mishap]:
    return [mishaps_of(campaign)[id] for id in ship.mishaps]


def rebalance_crystals(ship: Ship) -> None:
    ship.mishaps = [id for id in ship.mishaps if id != "unbalanced-crystal"]
    for crystal in ship.crystals:
        crystal.steadied = crystal.damaged


def mishap_table(campaign: Campaign, *, sky: bool) -> dict[int, Mishap]:
    """By face. One of the table's own takes the place of ours on its face, or else adds a face to the die."""
    table: dict[int, Mishap] = {}
    for mishap in mishaps_of(campaign).values():
        if mishap.on_the_table and mishap.can_befall(sky=sky):
            table[mishap.face or max(table) + 1] = mishap
    return table


def mishap_die(campaign: Campaign, ship: Ship) -> Dice:
    return Dice.read(f"1d{max(mishap_table(campaign, sky=ship.sky))}")


def rolled(campaign: Campaign, ship: Ship, face: int) -> Mishap:
    table = mishap_table(campaign, sky=ship.sky)
    return table[min(max(face, 1), max(table))]
