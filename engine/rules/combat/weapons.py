"""Loading, aiming and firing."""

from collections.abc import Callable

from attrs import evolve

from engine.commands.arguments import Context
from engine.commands.names import acts_for_enemy, best_part, foe, target
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import Fired
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import Person
from engine.model.fight import Volley
from engine.model.own_rules import PLAIN
from engine.model.ship import Mast, PartOf, Ship, Weapon
from engine.model.steps import Shot, Step
from engine.rules.books.stores import lacks_shot, use_shot, with_shot
from engine.rules.chart.gunnery import bears, fog_between, out_of_arc, shot_range
from engine.rules.chart.places import hidden, nearest_enemy
from engine.rules.combat.kinds_of_shot import SHOT, by_load, in_words, struck_by, would_change
from engine.rules.combat.shots import warning_for
from engine.rules.core.modifiers import cause
from engine.rules.core.needs import total_cover
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import actions_left, can_act, spent, work
from engine.words import listed

command = area("Weapons", lambda campaign: any(ship.every(Weapon) for ship in campaign.ships.values()))


def has_fired(campaign: Campaign, ship: Ship, weapon: Weapon) -> bool:
    return bool(campaign.fight and PartOf(ship, weapon).id in campaign.fight.fired)


def _covers_the_target(context: Context, weapon: Weapon) -> bool:
    """Whether it bears and reaches, as far as the chart says."""
    campaign, ship = context.campaign, context.ship
    try:
        mark = campaign.find(context.given.get("target") or _last_target(context))
    except NotUnderstood:
        return True
    if (feet := shot_range(campaign, ship, mark)) is None:
        return True
    return bears(campaign, ship, weapon, mark) and not _out_of_range(campaign, weapon, context.given.get("range", feet))


def _readiness(context: Context, weapon: Weapon) -> tuple[bool, ...]:
    campaign, ship = context.campaign, context.ship
    favoured = cause(campaign, PartOf(ship, weapon), "advantage", "attack")
    # Hands need no aim, so they leave an aimed weapon to the named gunner who does.
    suits = weapon.aimed == (context.by in campaign.people)
    fresh = not has_fired(campaign, ship, weapon)
    covers = _covers_the_target(context, weapon)
    return bool(weapon.long_range), covers, weapon.loaded and fresh, fresh, bool(favoured), suits


def _emptiness(context: Context, weapon: Weapon) -> tuple[bool, ...]:
    sung_for = bool(cause(context.campaign, PartOf(context.ship, weapon), "switch", "aimed-as-loaded"))
    wanted = would_change(context.campaign, weapon, context.given["shot"]) if "shot" in context.given else True
    empty = not (weapon.loaded or lacks_shot(context.ship, weapon)), not weapon.loaded
    plain = not context.campaign.shot_in(weapon)
    return wanted, *empty, plain, sung_for == (context.by in context.campaign.people)


def _last_target(context: Context) -> str:
    """Or else the nearest enemy on the chart, or else a ship of the other side, or else a foe in the fight."""
    campaign, side = context.campaign, acts_for_enemy(context)
    last = context.at.target if context.at else ""
    found = campaign.find(last) if campaign.has(last) else None
    if found and found.enemy != side and campaign.on_stage(found) and not found.down:
        return last
    if context.at and context.at.enemy == side and (nearest := nearest_enemy(campaign, context.at, players=not side)):
        return f"{nearest.id}.hull" if isinstance(nearest, Ship) else nearest.id
    try:
        return f"{foe(context).id}.hull"
    except NotUnderstood:
        fighting = campaign.fight.rolls if campaign.fight else ()
        for person in campaign.people.values():
            if person.id in fighting and person.enemy != side and not (person.down or person.ship or person.unseen):
                return person.id
        raise


def _workable(context: Context) -> list[Weapon]:
    ship = context.at
    return [each for each in ship.every(Weapon) if not each.destroyed] if ship and can_act(context) else []


def ready_to_fire(context: Context) -> list[Weapon]:
    loaded = (each for each in _workable(context) if each.loaded)
    return [each for each in loaded if not has_fired(context.campaign, context.ship, each)]


def can_volley(context: Context) -> bool:
    return context.by not in context.campaign.people and len(ready_to_fire(context)) > 1


def can_load(context: Context) -> bool:
    return any(not (each.loaded or lacks_shot(context.ship, each)) for each in _workable(context))


def can_aim(context: Context) -> bool:
    """A gun crew's shot counts as aimed."""
    named = context.by in context.campaign.people and context.campaign.rules.aiming != "none"
    return named and any(each.loaded and not each.aimed for each in _workable(context))


READY = best_part(Weapon, "weapon", _readiness)
EMPTY = best_part(Weapon, "weapon", _emptiness)
UNAIMED = best_part(Weapon, "weapon", lambda _, weapon: (weapon.loaded and not weapon.aimed, weapon.loaded))
MARK = evolve(target(foe), default=_last_target)


def weapon_of(place: Target) -> Weapon:
    assert isinstance(place, PartOf) and isinstance(place.part, Weapon)
    return place.part


def _man(scene: Scene, place: PartOf) -> tuple[Actor, Weapon]:
    scene.object_if_lost(place.ship)
    scene.forbid(place.part.destroyed, f"{place.name} is destroyed.")
    return scene.worker(place.ship), weapon_of(place)


@command(
    "load [WEAPON] [SHOT] [tethered]",
    "An action: load a weapon, the first empty one unless named",
    "load",
    can_load,
    WEAPON=EMPTY,
    SHOT=SHOT,
)
def load(scene: Scene, place: PartOf, shot: str | None, tethered: bool) -> None:
    """Naming a kind of shot puts it in the place of another."""
    gunner, weapon = _man(scene, place)
    kind = scene.campaign.own_rules.shots.get(shot or PLAIN)
    if kind:
        scene.forbid(not kind.suits(weapon), f"{kind.name} is for a {listed(kind.weapons, 'or')}, not {weapon.name}.")
    changing = shot and scene.campaign.shot_in(weapon) is not kind
    scene.forbid(weapon.loaded and not changing, f"{place.name} is already loaded.")
    scene.forbid(tethered and not weapon.tethers, f"{place.name} cannot shoot a tethered bolt.")
    use_shot(scene, place.ship, weapon)
    work(scene, gunner, "action")
    weapon.loaded, weapon.tethered, weapon.shot = True, tethered, kind.id if kind else ""
    weapon.aimed = bool(cause(scene.campaign, place, "switch", "aimed-as-loaded"))
    deed = "loads and aims" if weapon.aimed else "loads"
    loads = listed(filter(None, (kind.name if kind else "", "a tethered bolt" if tethered else "")))
    scene.tell_veiled(place.ship, f"{gunner.doer} {deed} {weapon.name}{f' with {loads}' if loads else ''}.")


@command(
    "aim [WEAPON]",
    "An action: aim a loaded weapon, so that a named gunner need not brace",
    "aim",
    can_aim,
    WEAPON=UNAIMED,
)
def aim(scene: Scene, place: PartOf) -> None:
    gunner, weapon = _man(scene, place)
    scene.forbid(scene.rules.aiming == "none", "These rules have no aiming; the gunner braces instead.")
    scene.forbid(not weapon.loaded, f"{place.name} is not loaded.")
    scene.forbid(weapon.aimed, f"{place.name} is already aimed.")
    work(scene, gunner, "action")
    weapon.aimed = True
    scene.tell_veiled(place.ship, f"{gunner.doer} aims {weapon.name}.")


def _out_of_range(campaign: Campaign, weapon: Weapon, feet: int | None) -> str:
    weapon = campaign.as_loaded(weapon)
    if feet is not None and feet > weapon.long_range:
        return f"{feet:,} ft is out of range: {weapon.name} reaches {weapon.long_range:,} ft."
    if feet is not None and weapon.min_range and feet <= weapon.min_range:
        return f"{feet} ft is too close: {weapon.name} cannot hit within {weapon.min_range} ft."
    return ""


def _drilled(scene: Scene, gunner: Actor) -> bool:
    """Whether this is a gun crew, whose shot counts as aimed."""
    return isinstance(gunner, Ship) and not scene.rules.hands_act_alone


def _object_to_mark(scene: Scene, ship: Ship, mark: Target) -> None:
    if isinstance(mark, PartOf):
        scene.forbid(mark.ship is ship, f"{mark.name} is part of her own ship.")
        scene.object_if_lost(mark.ship)
        scene.forbid(mark.part.destroyed and mark.part.kind != "hull", f"{mark.name} is already destroyed.")
        scene.forbid(isinstance(mark.part, Mast) and not scene.rules.seamanship, "These rules have no masts to hit.")


def _discharge(scene: Scene, place: PartOf, mark: Target, feet: int | None) -> list[Step]:
    """Empty one weapon, and ask for the rolls of its shot."""
    campaign, rules, ship = scene.campaign, scene.rules, place.ship
    gunner, weapon = _man(scene, place)
    drilled = _drilled(scene, gunner)
    scene.forbid(not weapon.loaded and not (drilled and rules.crew_reloads), f"{place.name} is not loaded.")
    scene.forbid(rules.aiming == "required" and not weapon.aimed and not drilled, f"{place.name} is not aimed.")
    scene.forbid(has_fired(campaign, ship, weapon), f"{place.name} has already fired this round.")
    scene.protest(_out_of_range(campaign, weapon, feet))
    scene.protest(out_of_arc(campaign, ship, weapon, mark))
    scene.protest(total_cover(campaign, ship, mark))
    use_shot(scene, ship, weapon)
    work(scene, gunner, "action")
    steady = drilled or weapon.aimed or rules.aiming == "required"
    braces = not steady and (isinstance(gunner, Ship) or not spent(campaign, gunner, "bonus action"))
    long = feet is not None and feet > campaign.as_loaded(weapon).range
    kind = weapon.shot if weapon.loaded else ""
    shot = Shot(place.id, mark.id, steady, long, weapon.tethered, fog_between(campaign, ship, mark), kind)
    steps = [scene.ask("brace", ship, gunner, shot)] if braces else []
    steps.append(scene.ask("attack", ship, gunner, shot))
    weapon.loaded = weapon.aimed = weapon.tethered = False
    weapon.shot = ""
    if campaign.fight:
        campaign.fight.fired.append(place.id)
    return steps


def offer_warning(scene: Scene, ship: Ship | None, mark: Target) -> None:
    campaign, deck = scene.campaign, scene.campaign.ship_of(mark)
    if isinstance(mark, Person) and deck and deck is not ship and scene.rules.officers:
        lookout = on_duty(campaign, deck, "lookout")
        if lookout and lookout.enemy == mark.enemy and not spent(campaign, lookout, "reaction"):
            scene.offer(f"{lookout.doer} may cry a warning", warning_for(mark))


def _range(campaign: Campaign, ship: Ship, mark: Target, given: int | None) -> int | None:
    return shot_range(campaign, ship, mark) if given is None else given


def _open_fire(scene: Scene, ship: Ship, weapons: list[Weapon], mark: Target, given: int | None) -> list[Step]:
    campaign, gunner = scene.campaign, scene.worker(ship)
    feet = _range(campaign, ship, mark, given)
    _object_to_mark(scene, ship, mark)
    steps, shots, loads = [], [], by_load(campaign, weapons)
    for kind, alike in loads.items():
        struck = struck_by(campaign, kind, mark)
        steps += [step for weapon in alike for step in _discharge(scene, PartOf(ship, weapon), struck, feet)]
        shots.append(in_words(kind, alike, struck))
    ship.target = mark.id
    names = tuple(weapon.name for alike in loads.values() for weapon in alike)
    fired = Fired(gunner.doer, names, mark.name, gunner.enemy)
    fires = f"{gunner.doer} fires {', and '.join(shots)}"
    text = f"{fires}, {feet} ft off." if feet else f"{fires}."
    in_fog = given is None and (hidden(campaign, ship) or hidden(campaign, mark))
    scene.tell_dm(text, public=f"{fires}." if in_fog else text, fact=fired)
    offer_warning(scene, ship, mark)
    return steps


@command(
    "fire [WEAPON] [TARGET] [range=FEET]",
    "An action: fire. Left out, the weapon is the next one ready and the target is the last",
    "fire",
    ready_to_fire,
    WEAPON=READY,
    TARGET=MARK,
)
def fire(scene: Scene, place: PartOf, mark: Target, feet: int | None) -> None:
    _open_fire(scene, place.ship, [weapon_of(place)], mark, feet)


@command(
    "volley [TARGET] [range=FEET] [guns=N] <SHIP>",
    "The hands fire every ready weapon that they have actions for",
    "volley",
    can_volley,
    TARGET=MARK,
)
def volley(scene: Scene, mark: Target, feet: int | None, most: int | None, ship: Ship) -> None:
    campaign = scene.campaign
    if speaker := scene.person:
        scene.require_able(speaker)
        scene.forbid(speaker.enemy != ship.enemy, f"{ship.name}'s hands take no orders from {speaker.name}.")
    scene.by = ship.id  # whoever gives the word, it is the hands who fire
    if not (weapons := ship.every(Weapon)):
        raise NotUnderstood(f"{ship.name} has no weapons.")
    needs: tuple[Callable[[Weapon], object], ...] = (
        lambda weapon: weapon.long_range,  # a ram that a stat block lists as a weapon has none
        lambda weapon: not weapon.destroyed,
        lambda weapon: weapon.loaded or scene.rules.hands_reload,
        lambda weapon: weapon.aimed or not scene.rules.hands_must_aim,
        lambda weapon: not has_fired(campaign, ship, weapon),
        lambda weapon: not _out_of_range(campaign, weapon, _range(campaign, ship, mark, feet)),
        lambda weapon: bears(campaign, ship, weapon, mark),
    )
    for need in needs:  # where no weapon meets a need, firing them raises the objection
        weapons = list(filter(need, weapons)) or weapons
    weapons = sorted(with_shot(ship, weapons) or weapons, key=lambda weapon: weapon.aimed)
    able = actions_left(campaign, ship) if campaign.fight else None
    firing, batch = weapons[: most or able or None], f"volley:{scene.origin}"
    for step in _open_fire(scene, ship, firing, mark, feet):
        step.batch = batch
    if firing[1:]:
        campaign.volleys[batch] = Volley(len(firing), mark.enemy)
