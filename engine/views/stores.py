"""A ship's stores, against what is left of the voyage."""

from typing import NamedTuple

from engine.model.campaign import Campaign
from engine.model.ship import Ship
from engine.model.stores import PROVISIONS, SUPPLIES
from engine.rules.books.rations import daily_use, lasts
from engine.rules.core.roster import party_ships
from engine.rules.voyage.delays import time_to_go


class StoreView(NamedTuple):
    item: str
    amount: int
    daily: int
    lasts: int | None  # in minutes, if the clock uses it up
    needed: int | None  # minutes of the voyage that food or water must last

    @property
    def provision(self) -> bool:
        return self.item in PROVISIONS and self.lasts is not None

    @property
    def supply(self) -> bool:
        """As against cargo."""
        return self.item in SUPPLIES

    @property
    def short(self) -> int:
        return max(self.needed - self.lasts, 0) if self.needed and self.lasts is not None else 0


def store_views(campaign: Campaign, ship: Ship) -> tuple[StoreView, ...]:
    """Given the campaign as the players know it, what is needed is what they think is needed."""
    if not ship.stores:
        return ()
    voyage = campaign.voyage
    to_go = time_to_go(campaign, voyage) if voyage and ship in party_ships(campaign) else None
    items = [*(item for item in SUPPLIES if item in ship.stores), *sorted(ship.stores.keys() - SUPPLIES)]
    return tuple(
        StoreView(
            item,
            ship.stores[item].amount,
            daily_use(campaign, ship, item),
            lasts(campaign, ship, item),
            to_go if item in PROVISIONS else None,
        )
        for item in items
    )
