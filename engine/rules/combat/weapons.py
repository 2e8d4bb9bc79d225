"""Loading, aiming and firing."""

from attrs import evolve

from engine.commands.kinds import Context
from engine.commands.names import best_part, foe, target
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import Person
from engine.model.ship import PartOf, Ship, Weapon
from engine.rules.combat.actions import actions_left, spent, work
from engine.rules.scene import Scene, doer
from engine.words import counted

command = area("Weapons", lambda campaign: any(ship.every(Weapon) for ship in campaign.ships.values()))


def has_fired(campaign: Campaign, ship: Ship, weapon: Weapon) -> bool:
    return bool(campaign.fight and PartOf(ship, weapon).id in campaign.fight.fired)


def _readiness(context: Context, weapon: Weapon) -> tuple[bool, ...]:
    campaign, ship = context.campaign, context.ship
    favoured = campaign.effect("take-aim", PartOf(ship, weapon).id)
    # Hands need no aim, so they leave an aimed weapon to the named gunner who does.
    suits = weapon.aimed == (context.by in campaign.people)
    fresh = not has_fired(campaign, ship, weapon)
    return weapon.loaded and fresh, fresh, bool(favoured), suits


def _emptiness(context: Context, weapon: Weapon) -> tuple[bool, ...]:
    sung_for = bool(context.campaign.effect("work-song", PartOf(context.ship, weapon).id))
    return not weapon.loaded, sung_for == (context.by in context.campaign.people)


def _last_target(context: Context) -> str:
    campaign, last = context.campaign, context.ship.target
    found = campaign.find(last) if campaign.has(last) else None
    if isinstance(found, Person) and found.hp != 0:
        return last
    if isinstance(found, PartOf) and not found.ship.lost and not found.part.destroyed:
        return last
    return f"{foe(context).id}.hull"


READY = best_part(Weapon, "weapon", _readiness)
EMPTY = best_part(Weapon, "weapon", _emptiness)
UNAIMED = best_part(Weapon, "weapon", lambda _, weapon: (weapon.loaded and not weapon.aimed, weapon.loaded))
MARK = evolve(target(foe), default=_last_target)


def weapon_of(place: Target) -> Weapon:
    assert isinstance(place, PartOf) and isinstance(place.part, Weapon)
    return place.part


def _man(scene: Scene, place: PartOf) -> tuple[Actor, Weapon]:
    scene.forbid(place.ship.lost, f"{place.ship.name} is lost.")
    scene.forbid(place.part.destroyed, f"{place.name} is destroyed.")
    return scene.worker(place.ship), weapon_of(place)


@command("load [WEAPON] [tethered]", "An action: load a weapon, the first empty one unless named", WEAPON=EMPTY)
def load(scene: Scene, place: PartOf, tethered: bool) -> None:
    gunner, weapon = _man(scene, place)
    scene.forbid(weapon.loaded, f"{place.name} is already loaded.")
    scene.forbid(tethered and not weapon.tethers, f"{place.name} cannot shoot a tethered bolt.")
    work(scene, gunner, "action")
    weapon.loaded, weapon.tethered = True, tethered
    weapon.aimed = bool(scene.campaign.effect("work-song", place.id))
    deed = "loads and aims" if weapon.aimed else "loads"
    scene.report(place.ship, f"{doer(gunner)} {deed} {weapon.name}{' with a tethered bolt' * tethered}.")


@command("aim [WEAPON]", "An action: aim a loaded weapon, so that a named gunner need not brace", WEAPON=UNAIMED)
def aim(scene: Scene, place: PartOf) -> None:
    gunner, weapon = _man(scene, place)
    scene.forbid(scene.rules.aiming == "none", "These rules have no aiming; the gunner braces instead.")
    scene.forbid(not weapon.loaded, f"{place.name} is not loaded.")
    scene.forbid(weapon.aimed, f"{place.name} is already aimed.")
    work(scene, gunner, "action")
    weapon.aimed = True
    scene.report(place.ship, f"{doer(gunner)} aims {weapon.name}.")


def _out_of_range(weapon: Weapon, feet: int | None) -> str:
    if feet is not None and feet > weapon.long_range:
        return f"{feet:,} ft is out of range: {weapon.name} reaches {weapon.long_range:,} ft."
    if feet is not None and weapon.min_range and feet <= weapon.min_range:
        return f"{feet} ft is too close: {weapon.name} cannot hit within {weapon.min_range} ft."
    return ""


def _drilled(scene: Scene, gunner: Actor) -> bool:
    """Whether this is a gun crew, whose shot counts as aimed."""
    return isinstance(gunner, Ship) and not scene.rules.hands_act_alone


@command(
    "fire [WEAPON] [TARGET] [range=FEET]",
    "An action: fire. Left out, the weapon is the next one ready and the target is the last",
    WEAPON=READY,
    TARGET=MARK,
)
def fire(scene: Scene, place: PartOf, mark: Target, feet: int | None) -> None:
    campaign, rules, ship = scene.campaign, scene.rules, place.ship
    gunner, weapon = _man(scene, place)
    drilled, struck = _drilled(scene, gunner), campaign.ship_of(mark)
    scene.forbid(not weapon.loaded and not (drilled and rules.crew_reloads), f"{place.name} is not loaded.")
    scene.forbid(rules.aiming == "required" and not weapon.aimed and not drilled, f"{place.name} is not aimed.")
    scene.forbid(has_fired(campaign, ship, weapon), f"{place.name} has already fired this round.")
    scene.forbid(reason := _out_of_range(weapon, feet), reason)
    if isinstance(mark, PartOf):
        scene.forbid(struck is ship, f"{mark.name} is part of her own ship.")
        scene.forbid(mark.ship.lost or mark.part.destroyed, f"{mark.name} is already destroyed.")
    work(scene, gunner, "action")
    scene.announce(f"{doer(gunner)} fires {weapon.name} at {mark.name}{f', {feet} ft off' * bool(feet)}.")
    steady = drilled or weapon.aimed or rules.aiming == "required"
    if not steady and (isinstance(gunner, Ship) or not spent(campaign, gunner, "bonus action")):
        scene.ask("brace", ship, gunner, part=place.id)
    long = feet is not None and feet > weapon.range
    facts = {"part": place.id, "target": mark.id, "steady": steady, "long": long, "tethered": weapon.tethered}
    weapon.loaded = weapon.aimed = weapon.tethered = False
    ship.target = mark.id
    if campaign.fight:
        campaign.fight.fired.append(place.id)
    scene.ask("attack", ship, gunner, **facts)


@command(
    "volley [TARGET] [range=FEET] [guns=N] <SHIP>",
    "The hands fire every ready weapon that they have actions for. Enter rolls them all",
    TARGET=MARK,
)
def volley(scene: Scene, mark: Target, feet: int | None, most: int | None, ship: Ship) -> None:
    campaign = scene.campaign
    scene.by = ship.id
    reloads = scene.rules.crew_reloads
    ready = [
        weapon
        for weapon in ship.every(Weapon)
        if (weapon.loaded or reloads) and not weapon.destroyed and not has_fired(campaign, ship, weapon)
    ]
    if not ready:
        raise NotUnderstood(f"{ship.name} has no weapon ready to fire.")
    ready.sort(key=lambda weapon: weapon.aimed)
    ready = [weapon for weapon in ready if not _out_of_range(weapon, feet)] or ready
    able = actions_left(campaign, ship) if campaign.fight else len(ready)
    guns = ready[: most or able or None]
    scene.announce(f"{ship.name} fires a volley of {counted(len(guns), 'weapon')}.")
    before = set(campaign.steps)
    for weapon in guns:
        fire(scene, PartOf(ship, weapon), mark, feet)
    for key in campaign.steps.keys() - before:
        campaign.steps[key].batch = f"volley:{scene.origin}"
