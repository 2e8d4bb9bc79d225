"""How big a hull is, and what fits on her deck."""

from engine.model.creature import Creature
from engine.model.ship import Ship
from engine.rules.core.bands import Bands

# Length and beam, by the hull's hit points. With none known, she is of middling size.
SIZE_BY_HIT_POINTS = Bands((500, (130, 20)), (300, (100, 20)), (100, (60, 20)), (1, (20, 10)), otherwise=(60, 20))
SPACE = {"large": 10, "huge": 15, "gargantuan": 20}  # feet across
CLIMBS_AT = 20  # a walking speed; anything slower stays in the water


def at_home_on(creature: Creature, deck: Ship) -> bool:
    """Whether there is room for it between her rails, and it does more than swim."""
    speeds = creature.speeds
    only_swims = "swim" in speeds and "fly" not in speeds and speeds.get("walk", 0) < CLIMBS_AT
    return not only_swims and SPACE.get(creature.size, 5) < length_and_beam(deck)[1]


def length_and_beam(ship: Ship) -> tuple[int, int]:
    length, beam = SIZE_BY_HIT_POINTS[ship.hull.max]
    return ship.length or length, ship.beam or beam
