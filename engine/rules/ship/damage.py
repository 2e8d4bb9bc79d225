"""Damage and healing, for components, people and hands."""

from engine.commands.arguments import spell_name, words
from engine.commands.registry import area
from engine.dice import Dice
from engine.events.facts import Damaged, Fact, Healed
from engine.model.campaign import Campaign, Target
from engine.model.crew import Person
from engine.model.ship import DAMAGE_TYPES, Drive, Part, PartOf, Ship
from engine.rules.core.scene import Scene
from engine.rules.crew.concentration import threaten_concentration
from engine.rules.crew.dying import take_blow
from engine.rules.crew.effects import wake
from engine.rules.crew.resistance import after_resistance
from engine.rules.crew.rest import hit_point_maximum
from engine.rules.ship.hands import Hands, lose_hands, strike_hands
from engine.rules.ship.speed import lost_to_damage, speed
from engine.words import counted, listed, with_commas

command = area("Any time")


def consequence(campaign: Campaign, part: Part) -> str:
    """What its damage is doing to the ship."""
    if part.destroyed:
        hull = "wrecked" if campaign.rules.hit_points else ""
        return {"hull": hull, "helm": "cannot turn"}.get(part.kind, "destroyed")
    if not campaign.rules.hit_points:
        return ""
    slowed = lost_to_damage(part) if isinstance(part, Drive) else 0
    return with_commas(f"−{slowed} ft" if slowed else "", "pilot has disadvantage" if part.shaken else "")


def set_hit_points(scene: Scene, place: PartOf, hp: int) -> None:
    """Change a component's hit points, and tell what follows."""
    campaign = scene.campaign
    ship, part = place
    before, old_speed = part.hp, speed(campaign, ship).total
    part.hp = min(max(hp, 0), part.max)
    hurt = part.hp < before
    if hurt:
        ship.spared = False
        if isinstance(part, Drive):
            part.steadied = False
    change, new_speed = f"{before} → {part.hp}", speed(campaign, ship).total
    results = with_commas(
        change if campaign.rules.hit_points else "",
        consequence(campaign, part),
        f"speed {old_speed} → {new_speed} ft" if new_speed != old_speed else "",
    )
    seen = "damaged" if hurt else "repaired"
    veiled = f"{place.name} is {'destroyed' if part.destroyed else seen}."
    fact: Fact = Healed(ship.name, part.name, before, part.hp, ship.enemy)
    if hurt:
        fact = Damaged(ship.name, part.name, before - part.hp, before, part.hp, part.destroyed, ship.enemy)
    scene.report(ship, f"{place.name}: {results or change}.", "harm" if hurt else "boon", veiled, fact)


def _shrugged_off(campaign: Campaign, place: PartOf, amount: int, kinds: list[str]) -> str:
    """Why the damage does nothing, if that is so."""
    ship, part = place
    if all(kind in ship.immune for kind in kinds):
        return f"it is immune to {listed(kinds)}"
    if campaign.rules.hit_points and amount < part.threshold:
        return f"{amount} is under its threshold of {part.threshold}"
    return "" if amount else "the damage is 0"


def harm_part(scene: Scene, place: PartOf, amount: int, kind: str = "") -> bool:
    """Whether the damage got through. A weapon's `kind` may be several, as in `piercing and fire`."""
    ship, part = place
    kinds = kind.lower().split(" and ")
    why = _shrugged_off(scene.campaign, place, amount, kinds)
    if why and amount and scene.overruled:
        scene.protest(f"{place.name} would be unharmed: {why}.")
    elif why:
        scene.report(ship, f"{place.name} is unharmed: {why}.", veiled=f"{place.name} is unharmed.")
        return False
    if part.destroyed:
        scene.show(place, f"{place.name} has no hit points left to lose.")
    elif not part.max:
        text = f"{place.name} takes {amount}; its hit points are not known."
        scene.report(
            ship, text, "harm", f"{place.name} is hit.", Damaged(ship.name, part.name, amount, enemy=ship.enemy)
        )
    else:
        shattered = part.kind == "helm" and not scene.rules.hit_points
        set_hit_points(scene, place, 0 if shattered else part.hp - amount)
    if not why and (immune := listed(each for each in kinds if each in ship.immune)):
        scene.tell(f"{ship.name} is immune to {immune}: heal that part of the damage.", "warning")
    return True


def harm_person(scene: Scene, person: Person, amount: int, *, critical: bool = False) -> None:
    absorbed = min(person.temp_hp, amount)
    person.temp_hp -= absorbed
    text = f"{person.name} takes {amount}"
    if absorbed:
        text += f" ({absorbed} from temporary hit points)"
    if (before := person.hp) is not None:
        person.hp = max(0, before - (amount - absorbed))
        text += f": {before} → {person.hp}" if before else ", at 0 already"
    if person.down and before:
        text += ", and is down"
    fact = Damaged(person.name, "", amount, before, person.hp, person.down, person.enemy)
    scene.report(person, f"{text}.", "harm", f"{person.name} is {'down' if person.down else 'hit'}.", fact)
    if amount and before is not None:
        take_blow(scene, person, amount - absorbed - before, was_down=not before, critical=critical)
    threaten_concentration(scene, person, amount)


def harm(scene: Scene, target: Target, amount: int, kind: str = "", *, critical: bool = False) -> int:
    """How much of it they took."""
    if isinstance(target, PartOf):
        return amount if harm_part(scene, target, amount, kind) else 0
    if isinstance(target, Person):
        amount = after_resistance(scene, target, amount, kind)
        harm_person(scene, target, amount, critical=critical)
    else:
        lose_hands(scene, target, amount)
    return amount


def restore(scene: Scene, target: Target, amount: int) -> None:
    if isinstance(target, PartOf):
        set_hit_points(scene, target, target.part.hp + amount)
    elif isinstance(target, Ship):
        target.hands += amount
        target.casualties = max(0, target.casualties - amount)
        scene.report(target, f"{target.name} gains {counted(amount, 'hand')}: {target.hands} in all.", "boon")
    elif target.hp is None:
        scene.report(target, f"{target.name} regains {counted(amount, 'hit point')}.", "boon")
    else:
        scene.forbid(target.died, f"{target.name} is dead.")
        before, most = target.hp, hit_point_maximum(scene.campaign, target)
        target.hp = min(before + amount, most) if most else before + amount
        fact = Healed(target.name, "", before, target.hp, target.enemy)
        scene.report(target, f"{target.name} is healed: {before} → {target.hp}.", "boon", fact=fact)
        if not before:
            wake(scene, target)


def bolster(person: Person, amount: int, *, feast: bool = False) -> None:
    """Temporary hit points do not add up: the larger number stands."""
    if amount > person.temp_hp and not person.dead:
        person.temp_hp, person.feasted = amount, feast


def roll_amount(scene: Scene, dice: Dice) -> int:
    total = max(0, scene.cup.total(dice))
    if dice.groups:
        scene.tell(f"{dice} comes to {total}.", "roll")
    return total


@command(
    "damage TARGETS AMOUNT [TYPE] [critical] [hp]",
    "Damage parts or people (commas between several), or fell so many of SHIP.hands; with `hp`, one blow wounds them. "
    "`!` overrules a threshold",
    TYPE=words("damage type", lambda: DAMAGE_TYPES),
)
def damage(scene: Scene, targets: list[Target], dice: Dice, kind: str | None, critical: bool, hp: bool) -> None:
    amount = roll_amount(scene, dice)
    for target in targets:
        shrugged_off = isinstance(target, PartOf) and _shrugged_off(scene.campaign, target, amount, [kind or ""])
        if shrugged_off and amount and not scene.overruled:
            scene.offer(f"Deal {amount} to {target.name} anyway", f"damage {spell_name(target)} {amount} !")
        if hp and isinstance(target, Ship):
            scene.forbid(not target.hands, f"{target.name} has no hands.")
            strike_hands(scene, Hands(scene.campaign, target, target.enemy), [amount])
        else:
            harm(scene, target, amount, kind or "", critical=critical)


@command("heal TARGETS AMOUNT", "Restore hit points, or hands")
def heal(scene: Scene, targets: list[Target], dice: Dice) -> None:
    amount = roll_amount(scene, dice)
    for target in targets:
        restore(scene, target, amount)
