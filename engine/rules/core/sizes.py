"""How big a hull is."""

from engine.model.ship import Ship
from engine.rules.core.bands import Bands

# Length and beam, by the hull's hit points. With none known, she is of middling size.
SIZE_BY_HIT_POINTS = Bands((500, (130, 20)), (300, (100, 20)), (100, (60, 20)), (1, (20, 10)), otherwise=(60, 20))


def length_and_beam(ship: Ship) -> tuple[int, int]:
    length, beam = SIZE_BY_HIT_POINTS[ship.hull.max]
    return ship.length or length, ship.beam or beam
