"""A foe, or someone overboard, with a place of its own on the chart. It goes straight to where it is sent."""

from math import floor, hypot
from typing import NamedTuple

from attrs import evolve

from engine.errors import NotUnderstood
from engine.model.ability import ARMS_LENGTH
from engine.model.campaign import Actor, Campaign
from engine.model.chart import POINT_NAMES, POINTS, Mark, Position
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.chart.geometry import passes_through, shifted, unit
from engine.rules.chart.moving import go_to
from engine.rules.chart.places import CREATURE_SIZE, carrier, hidden, in_action, nearest_enemy, outline, where
from engine.rules.chart.placing import within_the_chart
from engine.rules.chart.reach import feet_between
from engine.rules.core.conditions import immobile, unable
from engine.rules.core.groups import roll_call, they
from engine.rules.core.modifiers import cause, in_force
from engine.rules.core.scene import Scene
from engine.rules.crew.actions import actions_left, mark
from engine.rules.crew.drowning import floundering
from engine.words import listed, quoted

USUAL_SPEED = 30  # of a foe whose stat block gives none


class Movement(NamedTuple):
    feet: int
    flies: bool


def movement(campaign: Campaign, foe: Person) -> Movement:
    """With no speed for the water, it swims at half its walk."""
    creature = campaign.creature(foe)
    on_foot = cause(campaign, foe, "switch", "walks-on-water")
    if not (creature and (speeds := creature.speeds)):
        return Movement(USUAL_SPEED // 2 if foe.overboard and not on_foot else USUAL_SPEED, False)
    swim, fly = speeds.get("swim", speeds.get("walk", 0) // 2), speeds.get("fly", 0)
    feet = max(speeds.get("walk", 0) if foe.aboard or on_foot else swim, fly)
    for each in in_force(campaign, foe, "speed"):
        feet = {"halve": feet // 2, "double": 2 * feet}.get(each.modifier.does, max(feet + each.amount, 0))
    return Movement(feet, fly >= max(swim, 1))


def feet_to_swim(campaign: Campaign, foe: Person) -> int:
    """What is left of this round's move."""
    used = campaign.fight.moved.get(foe.id, 0) if campaign.fight else 0
    return max(round(movement(campaign, foe).feet * (1 - used)), 0)


def moving_with(campaign: Campaign, foe: Person) -> list[Actor]:
    """Those of its group who lie in the same place, and are free to move with it."""
    at = campaign.chart.at
    beside = (each for each in campaign.fellows(foe) if at.get(each.id) == at[foe.id])
    return [each for each in beside if each is foe or not immobile(campaign, each)]


def closing(start: Position, quarry: Actor, there: Position, feet: int, flies: bool) -> Position:
    """So far toward the nearest of her hull, or until it touches."""
    hull = outline(quarry, there)
    (ahead, starboard), (forward, across) = hull.offset(start.x, start.y), hull.axes
    along, aside = (
        max(-hull.length / 2, min(ahead, hull.length / 2)),
        max(-hull.beam / 2, min(starboard, hull.beam / 2)),
    )
    east = there.x + along * forward[0] + aside * across[0] - start.x
    north = there.y + along * forward[1] + aside * across[1] - start.y
    flat, up = hypot(east, north), there.altitude - start.altitude if flies else 0
    short = max(flat - CREATURE_SIZE[0] / 2, 0)
    if not (whole := hypot(short, up)):
        return start
    share = min(feet / whole, 1)
    level = share * short / (flat or 1)
    heading = max(POINTS, key=lambda point: unit(point)[0] * east + unit(point)[1] * north) if short else start.heading
    return Position(
        start.x + round(east * level), start.y + round(north * level), start.altitude + round(up * share), heading
    )


def land_between(campaign: Campaign, start: Position, end: Position) -> Mark | None:
    land = (mark for mark in campaign.chart.marks.values() if mark.kind in ("rock", "island"))
    return next((mark for mark in land if passes_through(mark, (start.x, start.y), (end.x, end.y))), None)


def _pay(scene: Scene, foe: Person, together: list[Actor], feet: int) -> bool:
    """Past its speed it must Dash. Returns whether it did."""
    campaign, speed, left = scene.campaign, movement(scene.campaign, foe).feet, feet_to_swim(scene.campaign, foe)
    dashes = left < feet <= left + speed and bool(actions_left(campaign, foe))
    scene.forbid(feet > left and not dashes, f"That takes {feet:,} ft of {foe.name}'s move, and it has {left} ft left.")
    if campaign.fight and speed:
        used = 1 - (left + speed * dashes - feet) / speed
        for each in together:
            campaign.fight.moved[each.id] = used
            if dashes:
                mark(campaign, each, "action")
                campaign.fight.dashed.append(each.id)
    return dashes


def _making_for(campaign: Campaign, swimmer: Person) -> Actor | None:
    """The nearest enemy; but whoever is floundering makes for the nearest ship, a friend's first."""
    if not floundering(campaign, swimmer):
        return nearest_enemy(campaign, swimmer)
    ships = (who for who, _ in in_action(campaign) if isinstance(who, Ship))
    return min(
        ships, key=lambda ship: (ship.enemy != swimmer.enemy, feet_between(campaign, swimmer, ship)), default=None
    )


def _enemies_beside(campaign: Campaign, foe: Person) -> list[Person]:
    """The able who are within 5 ft of it, or on a deck that is."""
    others = (
        each for each in campaign.people.values() if each.enemy != foe.enemy and not (each.absent or each.prisoner)
    )
    able = (each for each in others if campaign.in_sight(each) and not unable(campaign, each))
    return [each for each in able if campaign.fight and feet_between(campaign, foe, each) <= ARMS_LENGTH]


def swim(
    scene: Scene, foe: Person, feet: int | None, toward: Actor | None, point: str | None, *, alone: bool = False
) -> None:
    """Toward someone, or else on a point of the compass, or else toward whatever it would make for."""
    campaign = scene.campaign
    if deck := campaign.ship_of(foe):
        raise NotUnderstood(f"{foe.name} is aboard {deck.name}, and is wherever she is.")
    if not (start := where(campaign, foe)):
        raise NotUnderstood(f"{foe.name} is not on the chart.", "Put it there", f"place {quoted(foe.name)}")
    if toward and point:
        raise NotUnderstood("It can go toward someone or on a heading, but not both.")
    if why := immobile(campaign, foe):
        scene.protest(f"{foe.name} is {why}.")
    speed, flies = movement(campaign, foe)
    far = feet or feet_to_swim(campaign, foe) or speed
    scene.forbid(not (feet or feet_to_swim(campaign, foe)), f"{foe.name} has already made its move.")
    quarry = carrier(campaign, toward) if toward else _making_for(campaign, foe)
    if point:
        end = evolve(shifted(start, point, far), heading=point)
    elif quarry and (there := where(campaign, quarry)):
        end = closing(start, quarry, there, far, flies)
    else:
        raise NotUnderstood(f"{quarry.name if quarry else 'An enemy'} is not on the chart. Give a heading=POINT")
    if not (gone := min(far, floor(hypot(end.x - start.x, end.y - start.y, end.altitude - start.altitude) + 0.5))):
        raise NotUnderstood(f"{foe.name} can get no closer.")
    within_the_chart(end.x, end.y)
    if not flies and (land := land_between(campaign, start, end)):
        scene.protest(f"{land.name} is in {foe.name}'s way.")
    together: list[Actor] = [foe] if alone else moving_with(campaign, foe)
    beside = _enemies_beside(campaign, foe)
    dashes = _pay(scene, foe, together, gone)
    for each in together:
        go_to(campaign, each, end)
    deed = they(campaign, together, *(("flies", "fly") if flies else ("swims", "swim")))
    way = f"toward {quarry.name}" if quarry and not point else POINT_NAMES[end.heading]
    gap = feet_between(campaign, foe, quarry) if quarry else None
    ending = (
        "" if gap is None or not quarry else f", to within {max(gap, 5):,} ft{f' of {quarry.name}' if point else ''}"
    )
    seen = "" if hidden(campaign, foe) else f"{deed} {way}."
    scene.tell_dm(f"{deed} {gone:,} ft {way}{' with a Dash' if dashes else ''}{ending}.", public=seen)
    safe = cause(campaign, foe, "switch", "disengage") or (flies and cause(campaign, foe, "switch", "flyby"))
    if not safe and (left := [each for each in beside if feet_between(campaign, foe, each) > ARMS_LENGTH]):
        scene.tell_dm(
            f"That provokes an opportunity attack from {listed(roll_call(campaign, left), 'or')}, if within reach.",
            "warning",
        )
