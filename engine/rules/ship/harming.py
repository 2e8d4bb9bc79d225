"""The DM's own `damage` and `heal`."""

from engine.commands.arguments import spell_name, words
from engine.commands.registry import area
from engine.dice import Dice
from engine.model.ability import DAMAGE_TYPES
from engine.model.campaign import Target
from engine.model.ship import PartOf, Ship
from engine.rules.core.scene import Scene
from engine.rules.ship.blows import Damage, shrugged_off, take_blow
from engine.rules.ship.damage import restore
from engine.rules.ship.hands import Hands, lose_hands

command = area("Any time")


def _roll_amount(scene: Scene, dice: Dice) -> int:
    total = max(0, scene.cup.total(dice))
    if dice.groups:
        scene.tell_dm(f"{dice} comes to {total}.", "roll")
    return total


@command(
    "damage TARGETS AMOUNT [TYPE] [critical] [hp] [magic]",
    "Damage parts or people. TARGETS has commas between several, or is SHIP.hands to fell so many; "
    "with `hp`, one blow wounds them. `!` overrules a threshold",
    TYPE=words("damage type", lambda: DAMAGE_TYPES),
)
def damage(
    scene: Scene, targets: list[Target], dice: Dice, kind: str | None, critical: bool, hp: bool, magic: bool
) -> None:
    amount = _roll_amount(scene, dice)
    blow = Damage(amount, kind or "", mundane=not magic)
    for target in targets:
        if (
            isinstance(target, PartOf)
            and amount
            and not scene.overruled
            and shrugged_off(scene.campaign, target, [blow])
        ):
            scene.offer(f"Deal {amount} to {target.name} anyway", f"damage {spell_name(target)} {amount} !")
        if not isinstance(target, Ship):
            take_blow(scene, target, blow, critical=critical)
        elif hp:
            scene.forbid(not target.hands, f"{target.name} has no hands.")
            take_blow(scene, Hands(scene.campaign, target, target.enemy), blow)
        else:
            lose_hands(scene, target, amount)


@command("heal TARGETS AMOUNT", "Restore hit points, or hands")
def heal(scene: Scene, targets: list[Target], dice: Dice) -> None:
    amount = _roll_amount(scene, dice)
    for target in targets:
        restore(scene, target, amount)
