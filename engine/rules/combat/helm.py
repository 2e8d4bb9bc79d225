"""The helm: who has it, and the move and its turn."""

from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Cost
from engine.model.ship import Mast, Ship
from engine.rules.core.roster import at_helm
from engine.rules.core.scene import Scene
from engine.rules.crew import effects
from engine.rules.crew.actions import MOVEMENT, mark, spend, spent
from engine.rules.ship.piloting import pilot_of
from engine.rules.ship.speed import held_by, minds_the_wind, speed
from engine.words import counted, quoted

command = area("Helm and sails")


def _unmanned(ship: Ship) -> str:
    return f"Nobody is at {ship.name}'s helm. To take it: helm take by=NAME" if ship.helm == "" else ""


def cannot_turn(campaign: Campaign, ship: Ship) -> str:
    helms = ship.of_kind("helm")
    if helms and all(helm.destroyed for helm in helms):
        return f"{ship.name}'s helm is destroyed, so she cannot turn."
    return f"{ship.name} is in a Rush, and cannot turn." if campaign.effect("rush", ship.id) else _unmanned(ship)


def take_pilot(scene: Scene, ship: Ship) -> Actor:
    """Who steers, objecting if the person acting is not the one at the helm."""
    pilot, campaign = pilot_of(scene, ship), scene.campaign
    scene.forbid(ship.lost, f"{ship.name} is lost.")
    elsewhere = campaign.fight and isinstance(pilot, Person) and pilot is not at_helm(campaign, ship)
    scene.forbid(elsewhere, f"{pilot.name} is not at {ship.name}'s helm. To take it: helm take")
    if pilot is ship:
        scene.protest(_unmanned(ship))
    return pilot


def object_if_held(scene: Scene, ship: Ship) -> None:
    if reason := held_by(scene.campaign, ship):
        scene.protest(f"{ship.name} is {reason}.")


def object_if_moved(scene: Scene, ship: Ship) -> None:
    scene.forbid(spent(scene.campaign, ship, "move"), f"{ship.name} has already made her move.")


def changed_course(scene: Scene, ship: Ship) -> None:
    for mast in ship.every(Mast):
        mast.readjusted = False
    if minds_the_wind(ship):
        scene.offer("The wind may be different on this heading", f"wind {quoted(ship.name)} ")


@command("helm hold:take|leave [SHIP]", "Take the helm or leave it. The new count starts next round")
def helm(scene: Scene, hold: str, ship: Ship) -> None:
    pilot = at_helm(scene.campaign, ship)
    if hold == "leave":
        if not pilot:
            raise NotUnderstood(f"No named person is at {ship.name}'s helm.")
        ship.helm = ""
        scene.announce(f"{pilot.name} leaves the helm.")
    elif isinstance(scene.actor, Person):
        scene.worker(ship)
        ship.helm, scene.actor.aboard = scene.actor.id, ship.id
        scene.announce(f"{scene.actor.name} takes {ship.name}'s helm.")
    else:
        raise NotUnderstood("Say who takes the helm: helm take by=NAME")


def _get_under_way(scene: Scene, ship: Ship, what: Cost) -> None:
    """Where moving is not free, one ship action pays for the move and its turn together."""
    paid = scene.rules.free_move or any(spent(scene.campaign, ship, each) for each in MOVEMENT)
    if not paid:
        spend(scene, ship, "action")
    mark(scene.campaign, ship, what)


def make_move(scene: Scene, ship: Ship) -> None:
    """Count her move as made. Outside a fight it stands for her turn, and so ends a Rush or a boost."""
    object_if_moved(scene, ship)
    _get_under_way(scene, ship, "move")
    if not scene.campaign.fight:
        effects.at_turn(scene, "start", ship.id)
        effects.at_turn(scene, "end", ship.id)


def tell_move(scene: Scene, ship: Ship) -> None:
    scene.report(ship, f"{ship.name} moves {speed(scene.campaign, ship).total} ft.", veiled=f"{ship.name} moves.")


@command("move [SHIP] [hover]", "Make her move now; a skyship may hover instead. A free move is otherwise made for you")
def move(scene: Scene, ship: Ship, hover: bool) -> None:
    object_if_held(scene, ship)
    scene.forbid(hover and ship.status != "airborne", "Only a skyship in the air can hover.")
    if hover:
        scene.announce(f"{ship.name} hovers.")
    else:
        tell_move(scene, ship)
    make_move(scene, ship)


@command("turn [SHIP]", "Turn 90° during her move: once, or twice after Hard About")
def turn(scene: Scene, ship: Ship) -> None:
    campaign = scene.campaign
    object_if_held(scene, ship)
    scene.protest(cannot_turn(campaign, ship))
    allowed = 2 if campaign.effect("hard-about", ship.id) else 1
    scene.forbid(
        spent(campaign, ship, "turn") >= allowed, f"{ship.name} has made her {counted(allowed, 'turn')} this move."
    )
    _get_under_way(scene, ship, "turn")
    scene.announce(f"{ship.name} turns 90°.")
    changed_course(scene, ship)
