"""Coming into the players' sight, and going out of it."""

from engine.events.facts import Sighted
from engine.model.campaign import Actor
from engine.model.ship import Ship
from engine.rules.core.scene import Scene
from engine.words import folded


def introduced(ship: Ship) -> str:
    """`The brig Widow`, unless her name says her class."""
    named_for_class = folded(ship.name).replace("-", " ").startswith(folded(ship.kind).replace("-", " "))
    return ship.name if named_for_class else f"The {ship.kind} {ship.name}"


def bring_on(scene: Scene, who: Actor) -> None:
    """Put someone on stage and in sight, and with them the ship that they are aboard."""
    ship = scene.campaign.ship_of(who)
    if ship and ship is not who and ship.enemy == who.enemy:
        bring_on(scene, ship)
    was_unseen, who.unseen, who.offstage, who.encounter = who.unseen, False, False, ""
    if was_unseen and isinstance(who, Ship):
        scene.announce(f"{introduced(who)} is sighted.", fact=Sighted(who.name, who.kind))
    elif was_unseen and not ship:
        scene.announce(f"{who.name} appears.", fact=Sighted(who.name))


def take_off_stage(who: Actor, encounter: str = "") -> None:
    who.offstage, who.unseen, who.encounter = True, who.unseen or who.enemy, encounter
