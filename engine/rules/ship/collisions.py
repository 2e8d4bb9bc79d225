"""What it costs a ship to strike something."""

from typing import NamedTuple

from engine.commands.arguments import words
from engine.commands.names import SAILING
from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import HOUR
from engine.events.facts import Collided
from engine.model.ship import PartOf, Ship
from engine.model.steps import HeldUp, PartDamage, Step
from engine.money import gold
from engine.rules.core.bands import Bands
from engine.rules.core.questions import Question, Throw
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.ship.blows import Damage, take_blow
from engine.rules.ship.flight import delay
from engine.words import counted, quoted

command = area("Sailing")


class Collision(NamedTuple):
    name: str
    gold: int
    hours: str
    hull_damage: str  # in a fight, in place of the gold and the hours
    hard: bool = False


COLLISIONS = {
    "glancing": Collision("Glancing Blow", 100, "1d4", "2d10"),
    "hard": Collision("Hard Strike", 400, "1d6", "4d10", hard=True),
}
COLLISION_BY_MARGIN = Bands((0, ""), (-4, "glancing"), otherwise="hard")
THROWN_DC = 13  # for those on deck in a Hard Strike
THROWN_DAMAGE = "2d6"


def strain(ship: Ship, cause: str) -> None:
    if cause not in ship.strain:
        ship.strain.append(cause)


@command(
    "collide COLLISION [SHIP]", "She strikes something", COLLISION=words("collision", lambda: COLLISIONS), SHIP=SAILING
)
def collide(scene: Scene, how: str, ship: Ship) -> None:
    collision = COLLISIONS[how]
    strain(ship, "collision")
    fact = Collided(ship.name, collision.hard)
    if scene.campaign.fight:
        scene.tell_in_sight(ship, f"{ship.name} strikes.", "harm", fact)
        ask_hull_damage(scene, ship, collision.name, collision.hull_damage)
    else:
        ship.bill += collision.gold
        bill = f", which brings her repair bill to {gold(ship.bill)}" if ship.bill > collision.gold else ""
        scene.tell_veiled(ship, f"{ship.name} takes {gold(collision.gold)} of damage{bill}.", "harm", fact=fact)
        scene.ask("delay", ship, details=HeldUp(collision.name, collision.hours))
    if collision.hard:
        if leg := scene.campaign.leg_of(ship):
            leg.hard_strike = True
        scene.tell_dm(
            f"Everyone on deck makes a DC {THROWN_DC} Dexterity save, "
            f"or takes {THROWN_DAMAGE} bludgeoning and falls prone.",
            "warning",
            "Everyone on deck is thrown about.",
        )
        save = f"save {quoted(ship.name)} dex {THROWN_DC} damage={THROWN_DAMAGE} type=bludgeoning effect=prone"
        scene.offer("Dexterity saves for those on deck", save, pressing=True)
        if scene.rules.offers_overboard:
            scene.offer("Someone is thrown over the side", "overboard ")


def ask_hull_damage(scene: Scene, ship: Ship, why: str, dice: str) -> None:
    if scene.rules.hit_points:
        scene.ask("part-damage", ship, details=PartDamage(PartOf(ship, ship.hull).id, why, dice, "bludgeoning"))


@step("part-damage", "damage")
def part_damage(scene: Scene, step: Step) -> Question:
    owed = step.about(PartDamage)
    place = scene.campaign.find(owed.part)
    assert isinstance(place, PartOf)

    def then(amount: int) -> str:
        take_blow(scene, place, Damage(amount, owed.type))
        return ""

    return Throw(f"{owed.why}, damage to {place.name}", dice=Dice.read(owed.dice), then=then, secret=place.ship.enemy)


@step("delay")
def collision_delay(scene: Scene, step: Step) -> Question:
    owed = step.about(HeldUp)

    def then(hours: int) -> str:
        delay(scene, owed.why, hours * HOUR, "hover")
        return f"she is held up for {counted(hours, 'hour')}"

    return Throw(f"hours lost to the {owed.why}", dice=Dice.read(owed.dice), then=then)
