"""Ships held alongside each other."""

from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.ship import Ship
from engine.rules.core.scene import Scene
from engine.rules.core.stage import unlock


@area("Boarding", lambda campaign: len(campaign.ships) > 1)(
    "cast-off [SHIP]", "Free her from the ships alongside", "cast off"
)
def cast_off(scene: Scene, ship: Ship) -> None:
    if not ship.locked:
        raise NotUnderstood(f"{ship.name} is not locked to another ship.")
    unlock(scene.campaign, ship)
    scene.tell_in_sight(ship, f"{ship.name} casts off.")
