"""What can go wrong with a ship, what it does to her, and what puts it right."""

from attrs import frozen

from engine.dice import Dice
from engine.model.ship import Ship
from engine.words import with_commas


@frozen
class Fix:
    roll: str
    dc: int
    role: str = "bosun"


@frozen
class Mishap:
    face: int | None  # on the die; ice and fouled lines are not on the table, and do not hinder navigation
    name: str
    fix: Fix | None = None
    sky: bool | None = None  # only a skyship, or only a water ship
    slows: int = 0
    hinders_pilot: bool = False
    hull_loss: int = 0
    mending: str = "never"  # or always, long-tears, with-shoring
    port_cost: int = 0

    @property
    def id(self) -> str:
        return self.name.lower().replace(" ", "-")

    @property
    def effect(self) -> str:
        effects = with_commas(
            f"−{self.slows} ft" if self.slows else "",
            "pilot has disadvantage" if self.hinders_pilot else "",
            f"hull loses {self.hull_loss}" if self.hull_loss else "",
        )
        return effects or "navigation is harder"

    @property
    def remedy(self) -> str:
        ways = [f"DC {self.fix.dc} {self.fix.roll}"] if self.fix else []
        if self.mending == "always":
            ways.append("mending")
        elif self.mending == "with-shoring":
            ways.append("mending and shoring")
        if not self.fix:
            ways.append(f"{self.port_cost} gp in port" if self.port_cost else "port")
        return " or ".join(ways)

    def can_befall(self, ship: Ship) -> bool:
        return self.sky in (None, ship.sky)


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
        Mishap(6, "Lost Supplies"),
        Mishap(None, "Ice", HAULING, slows=10),
        Mishap(None, "Fouled Lines", HAULING, slows=10),
    )
}


def open_mishaps(ship: Ship) -> list[Mishap]:
    return [MISHAPS[id] for id in ship.mishaps]


def rebalance_crystals(ship: Ship) -> None:
    ship.mishaps = [id for id in ship.mishaps if MISHAPS[id].fix is not REBALANCING]
    for crystal in ship.crystals:
        crystal.steadied = crystal.damaged


def _table(ship: Ship) -> dict[int, Mishap]:
    return {mishap.face: mishap for mishap in MISHAPS.values() if mishap.face and mishap.can_befall(ship)}


def mishap_die(ship: Ship) -> Dice:
    """It has a face for each row of her table, so a new row takes the next number."""
    return Dice.read(f"1d{max(_table(ship))}")


def rolled(face: int, ship: Ship) -> Mishap:
    table = _table(ship)
    return table[min(max(face, 1), max(table))]
