"""Hit points lost and regained, and what that does to a ship."""

from engine.events.facts import Damaged, Fact, Healed
from engine.model.campaign import Campaign, Target
from engine.model.crew import Person
from engine.model.ship import Drive, Part, PartOf, Ship
from engine.rules.core.modifiers import cause
from engine.rules.core.scene import Scene
from engine.rules.crew.effects import wake
from engine.rules.crew.rest import hit_point_maximum
from engine.rules.ship.speed import lost_to_damage, speed
from engine.words import counted, with_commas


def consequence(campaign: Campaign, part: Part) -> str:
    """What its damage is doing to the ship."""
    if part.destroyed:
        hull = "wrecked" if campaign.rules.hit_points else ""
        return {"hull": hull, "helm": "cannot turn"}.get(part.kind, "destroyed")
    if not (part.damaged and campaign.rules.hit_points):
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
    veiled = f"{place.that('is')} {'destroyed' if part.destroyed else seen}."
    fact: Fact = Healed(ship.name, part.name, before, part.hp, ship.enemy)
    if hurt:
        fact = Damaged(ship.name, part.name, before - part.hp, before, part.hp, part.destroyed, ship.enemy)
    scene.tell_veiled(ship, f"{place.name}: {results or change}.", "harm" if hurt else "boon", veiled, fact)


def restore(scene: Scene, target: Target, amount: int) -> None:
    if isinstance(target, PartOf):
        set_hit_points(scene, target, target.part.hp + amount)
    elif isinstance(target, Ship):
        target.hands += amount
        target.casualties = max(0, target.casualties - amount)
        scene.tell_veiled(target, f"{target.name} gains {counted(amount, 'hand')}: {target.hands} in all.", "boon")
    elif (why := cause(scene.campaign, target, "forbid", "heal")) and not scene.overruled:
        scene.tell_veiled(target, f"{target.name} regains no hit points: {why}.", "warning")
    elif target.died and scene.answering and not scene.overruled:  # an objection would leave the roll waiting
        scene.tell_veiled(target, f"{target.name} is dead, and regains no hit points.", "warning")
    elif target.hp is None:
        scene.tell_veiled(target, f"{target.name} regains {counted(amount, 'hit point')}.", "boon")
    else:
        scene.forbid(target.died, f"{target.name} is dead.")
        before, most = target.hp, hit_point_maximum(scene.campaign, target)
        target.hp = min(before + amount, most) if most else before + amount
        fact = Healed(target.name, "", before, target.hp, target.enemy)
        if before == target.hp == most:
            scene.tell_veiled(target, f"{target.name} is unhurt already.", "aside")
        else:
            scene.tell_veiled(target, f"{target.name} is healed: {before} → {target.hp}.", "boon", fact=fact)
        if not before:
            wake(scene, target)


def bolster(campaign: Campaign, person: Person, amount: int, *, feast: bool = False) -> None:
    """Temporary hit points do not add up: the larger number stands."""
    if amount > person.temp_hp and not (person.dead or cause(campaign, person, "forbid", "temp-hp")):
        person.temp_hp, person.feasted = amount, feast
