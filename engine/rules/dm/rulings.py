"""The DM's own word: setting any figure, making a note, rolling any dice."""

import re

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import area
from engine.dice import MOST_DICE, Dice
from engine.errors import NotUnderstood
from engine.model.crew import LEAST_MODIFIER, MOST_MODIFIER, Person
from engine.model.ship import Part, Ship
from engine.rules.core.scene import Scene
from engine.rules.dm.paths import Slot, follow, in_words, owner_names, read_path, spelled
from engine.rules.dm.prowess import follow_level
from engine.rules.voyage.planning import offer_to_announce
from engine.words import counted, listed, quoted, whole

command = area("Any time")


def _read(text: str, context: Context) -> list[str]:
    path = read_path(text, context.campaign, context.at)
    if not isinstance(node := follow(context.campaign, path), Slot):
        example = "hp" if "hp" in node else next(iter(node))
        raise NotUnderstood(f"Say which stat of {text} to set, such as {text}.{example}.")
    return path


def _suggest(context: Context) -> list[str]:
    """Only as deep as has been typed, or the list would run to thousands."""
    campaign = context.campaign
    above, dot, _ = context.typed.rpartition(".")
    try:
        path = read_path(above, campaign) if dot else []
    except NotUnderstood:
        return []
    if isinstance(node := follow(campaign, path), Slot):
        return []
    names = {name: name for name in node} if path else owner_names(campaign)
    stem = ".".join([quoted(spelled(campaign, path[:1])), *path[1:], ""]) if path else ""
    return [f"{stem}{quoted(name)}{'' if isinstance(node[id], Slot) else '.'}" for name, id in names.items()]


@area("Any time", prepares=True, secret=True)(
    "set PATH VALUE",
    "Set any number by hand, as in `set Petrel.hull.hp 200`",
    PATH=ArgType(_read, _suggest),
    VALUE=ArgType(lambda text, _: text, takes="rest"),
)
def set_figure(scene: Scene, path: list[str], text: str) -> None:
    campaign = scene.campaign
    slot = follow(campaign, path)
    assert isinstance(slot, Slot)
    unseen = [who for who in campaign.actors if not campaign.seen(who)]
    slot.put(slot.setting.read(text))
    for who in unseen:  # a change of side brings nobody into sight
        who.unseen |= campaign.seen(who)
    owner = campaign.actor(path[0]) if campaign.has(path[0]) else None
    if isinstance(owner, Person) and len(path) == 2:
        _fit_hit_points(scene, owner, path[-1], slot.value)
    elif isinstance(owner, Ship) and len(path) > 2:
        _fit_hit_points(scene, owner.parts[path[1]], path[-1], slot.value)
    elif isinstance(owner, Ship):
        _fit_flight(scene, owner, path[-1])
    if owner and not owner.enemy and campaign.on_stage(owner):
        deck = campaign.ship_of(owner)
        owner.unseen &= bool(deck and deck is not owner and deck.unseen)
    now = follow(campaign, path)
    ruling = f"DM's ruling: {in_words(campaign, path)} {slot.shown} → {now.shown if isinstance(now, Slot) else text}."
    if isinstance(owner, Person) and path[1:] == ["hp"] and owner.dying and slot.value != 0:
        scene.tell_veiled(owner, f"{owner.name} drops to 0 hit points, and is dying.", "harm")
    elif isinstance(owner, Ship) and path[1:] == ["prisoners"] and slot.value and not owner.prisoners:
        scene.tell_veiled(owner, f"{owner.name} hands over {counted(slot.value, 'prisoner')}.")
    elif owner:
        scene.tell_veiled(owner, ruling, "ruling")
    else:
        scene.tell_dm(ruling, "ruling")
    if isinstance(owner, Person) and path[1:] == ["level"]:
        follow_level(scene, owner, slot.value)
    if path[0] == "voyage" and not scene.voyage.lost:
        offer_to_announce(scene)


def _fit_hit_points(scene: Scene, thing: Person | Part, changed: str, was: object) -> None:
    """Keep hit points within their maximum; something unharmed stays so when that changes, and a wound is no deeper."""
    most = (thing.max or 0) + (scene.campaign.raised(thing) if isinstance(thing, Person) else 0)
    if changed == "hp" and thing.hp is not None and thing.hp > most:
        scene.forbid(thing.max, f"That is above the maximum of {most}.")
        thing.max = thing.hp
    elif changed == "max" and thing.max is not None:
        if isinstance(thing, Person) and thing.hp and isinstance(was, int) and thing.hp < was < thing.max:
            before, thing.hp = thing.hp, thing.hp + thing.max - was
            scene.tell_veiled(
                thing, f"{thing.name}'s hit points rise with their maximum: {before} → {thing.hp}.", "boon"
            )
            return
        thing.hp = thing.max if thing.hp in (None, was) else min(thing.hp or 0, thing.max)


def _fit_flight(scene: Scene, ship: Ship, changed: str) -> None:
    if changed == "flight" and ship.flight > ship.flight_max:
        scene.protest(f"That is more flight time than {ship.name} can hold.")
        ship.flight_max = int(ship.flight)
    ship.flight = min(ship.flight, ship.flight_max)
    if changed == "sky" and not ship.sky and ship.status in ("airborne", "landed"):
        ship.status = "afloat"
    if ship.status == "airborne" and not ship.sky:
        raise NotUnderstood(f"{ship.name} does not fly.", "Make her a skyship", f"set {quoted(ship.name)}.sky yes")


@area("Any time", secret=True)("note TEXT", "Write a note in the log, for the DM alone")
def note(scene: Scene, text: str) -> None:
    scene.tell_dm(text, "note")


@command("say TEXT", "Write a line in the log that the players see too")
def say(scene: Scene, text: str) -> None:
    scene.tell_all(text, "note")


@command("roll DICE", "Roll any dice")
def roll(scene: Scene, dice: Dice) -> None:
    faces = scene.cup.faces(dice)
    listing = f" ({' '.join(map(str, faces))})" if 1 < len(faces) <= 30 else ""
    scene.tell_dm(f"{dice}: {dice.total(dice.shown(faces))}{listing}.", "roll")


def _read_group(text: str, _: Context) -> list[int]:
    if not (found := re.fullmatch(r"(\d+)\s*([+-]\s*\d+)?", text)):
        raise NotUnderstood(f"“{text}” is not a group. Six who roll at +3 are written 6+3.")
    bonus = (found[2] or "0").replace(" ", "")
    return [
        whole(found[1], 1, MOST_DICE, "The size of a group"),
        whole(bonus, LEAST_MODIFIER, MOST_MODIFIER, "A modifier"),
    ]


@command(
    "group GROUP DC [FACE…] [damage=DICE]",
    "Many roll at once, as in `group 6+3 12`. Give the faces if the table rolled them",
    GROUP=ArgType(_read_group, takes="span"),
    FACE=number(1, 20, "A face of the d20"),
)
def group(scene: Scene, who: list[int], dc: int, faces: list[int], damage: Dice | None) -> None:
    size, bonus = who
    if len(faces) > size:
        raise NotUnderstood(f"That is {counted(len(faces), 'face')} for a group of {size}.")
    faces += [scene.cup.die(20) for _ in range(size - len(faces))]
    passed = sum(face + bonus >= dc for face in faces)
    results = [f"{passed} of {size} succeed", f"{size - passed} fail"]
    if damage and passed:
        each = damage.average
        results.append(f"average damage is {each} each, {each * passed} in all")
    scene.tell_dm(f"{size} at {bonus:+} against {dc} ({' '.join(map(str, faces[:40]))}): {listed(results)}.", "roll")


@area("")("suggest <why:TEXT> <offers:TEXT>", "What a captain would do, if the DM agrees")
def suggest(scene: Scene, why: str, offers: list[list[str]]) -> None:
    scene.tell_dm(why, "aside")
    for label, line, choice in offers:
        scene.offer(label, line, choice=choice)
