"""Putting ships and monsters on the chart, and taking them off."""

from math import hypot

from attrs import evolve

from engine.commands.arguments import number
from engine.commands.names import ACTOR, several
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.bearings import LIMIT
from engine.model.campaign import Actor, Campaign
from engine.model.chart import FURTHEST, POINT_NAMES, Chart, Position
from engine.model.crew import Person
from engine.model.ship import Ship
from engine.rules.chart.arguments import ALTITUDE, DISTANCE, POINT
from engine.rules.chart.geometry import overlaps, range_between, shifted, turned
from engine.rules.chart.places import SAME_HEIGHT, carrier, flagship, hidden, outline
from engine.rules.chart.reach import GRAPPLE, feet_between
from engine.rules.chart.wind import feels_the_wind, lose_trim, open_chart, set_wind, wind_on
from engine.rules.core.groups import require_one_group, they
from engine.rules.core.scene import Scene
from engine.rules.ship.locking import cast_off
from engine.words import quoted, with_commas

command = area("The chart", prepares=True)
on_a_chart = area("The chart", lambda campaign: campaign.chart.at, prepares=True, removes=True)

USUAL_ALTITUDE = 100
NUDGE = 10  # feet at a time, in looking for room


def flying(who: Actor) -> bool:
    return isinstance(who, Ship) and who.status == "airborne"


def usual_altitude(who: Actor) -> int:
    return USUAL_ALTITUDE if flying(who) else 0


def within_the_chart(x: int, y: int) -> None:
    if hypot(x, y) > FURTHEST + 1:  # a diagonal is rounded
        raise NotUnderstood(f"{LIMIT} from its middle, and that is beyond it.")


def _under(campaign: Campaign, who: Actor, at: Position) -> Ship | None:
    """The ship that she would lie on there. Encounters that are prepared apart may use the same water."""
    if not isinstance(who, Ship):
        return None
    for other in campaign.ships.values():
        there = campaign.chart.at.get(other.id)
        apart = who.offstage and other.offstage and who.encounter != other.encounter
        if not there or other is who or other.lost or apart or abs(there.altitude - at.altitude) > SAME_HEIGHT:
            continue
        if overlaps(outline(who, at), outline(other, there)):
            return other
    return None


def clear_water(campaign: Campaign, who: Actor, at: Position, point: str) -> Position:
    """The first place, going that way, where she lies on no other hull."""
    while _under(campaign, who, at):
        at = shifted(at, point, NUDGE)
    return at


def put(campaign: Campaign, who: Actor, at: Position) -> None:
    """She has no wake there, since she did not sail to it."""
    chart = campaign.chart
    within_the_chart(at.x, at.y)
    if other := _under(campaign, who, at):
        raise NotUnderstood(f"{who.name} would lie on top of {other.name}. Put her further off.")
    was, chart.at[who.id] = chart.at.get(who.id), at
    if not was or (was.x, was.y) != (at.x, at.y):
        chart.wakes.pop(who.id, None)
    if not was and flying(who):
        chart.aloft.append(who.id)
    if not was and not campaign.in_sight(who):
        chart.waiting.append(who.id)
    if isinstance(who, Ship) and feels_the_wind(campaign, who) and not (was and was.heading == at.heading):
        set_wind(who, wind_on(chart, who, at.heading))
        if was:
            lose_trim(who)


def reference(campaign: Campaign, named: Actor | None) -> tuple[Actor, Position]:
    """Whom a place is given from. If she is not yet on the chart, she is put in clear water at its middle."""
    who = carrier(campaign, named) if named else flagship(campaign)
    if not who:
        raise NotUnderstood("The party has no ship to measure from. Name another with from=WHO")
    if who.id not in campaign.chart.at:
        put(campaign, who, clear_water(campaign, who, Position(altitude=usual_altitude(who)), "s"))
    return who, campaign.chart.at[who.id]


def _check_placing(campaign: Campaign, who: Actor, feet: int | None, point: str | None, altitude: int | None) -> None:
    if (ship := carrier(campaign, who)) is not who:
        raise NotUnderstood(f"{who.name} is aboard {ship.name}, and is wherever she is.")
    if (feet is None) != (point is None):
        raise NotUnderstood(f"Give both a distance and a point, as in: place {quoted(who.name)} 600 ne")
    if altitude and isinstance(who, Ship) and not flying(who):
        raise NotUnderstood(f"{who.name} is not in the air, so she has no altitude.")
    if feet is None and campaign.chart.at and who.id not in campaign.chart.at and who is not flagship(campaign):
        raise NotUnderstood(f"Say where, as in: place {quoted(who.name)} 600 ne")


def _finish_placing(scene: Scene, placed: list[Actor], at: Position, measured: str, start: Actor) -> None:
    campaign, who = scene.campaign, placed[0]
    for each in placed:
        put(campaign, each, at)
    object_if_aground(scene, [who])
    if campaign.in_sight(who):
        open_chart(campaign)
    tell_place(scene, who, measured, secret=hidden(campaign, start))
    if isinstance(who, Ship) and any(feet_between(campaign, who, campaign.ships[id]) > GRAPPLE for id in who.locked):
        cast_off(scene, who)


@command(
    "place WHO [FEET] [POINT] [from=ORIGIN] [heading=POINT] [altitude=HEIGHT]",
    "Put a ship, a foe or a group on the chart, so far on a bearing from the party's ship",
    WHO=several(ACTOR),
    ORIGIN=ACTOR,
    FEET=DISTANCE,
    POINT=POINT,
    HEIGHT=ALTITUDE,
)
def place(
    scene: Scene,
    placed: list[Actor],
    feet: int | None,
    point: str | None,
    origin: Actor | None,
    heading: str | None,
    altitude: int | None,
) -> None:
    campaign, chart = scene.campaign, scene.campaign.chart
    who = placed[0]
    require_one_group(campaign, placed)
    for foe in placed:
        if isinstance(foe, Person) and foe.enemy and not foe.ship and feet is not None:
            foe.aboard = ""  # it goes over the side
    _check_placing(campaign, who, feet, point, altitude)
    at, measured, start = chart.at.get(who.id), "", who
    if feet is not None and point:
        start, there = reference(campaign, origin)
        at = chart.at.get(who.id) or Position(altitude=usual_altitude(who), heading=turned(point, 4))
        there = shifted(there, point, feet)
        at = evolve(at, x=there.x, y=there.y)
        measured = f"{feet:,} ft {POINT_NAMES[point]} of {'where she was' if start is who else start.name}"
    at = at or Position(altitude=usual_altitude(who))
    at = evolve(at, heading=heading or at.heading, altitude=at.altitude if altitude is None else altitude)
    _finish_placing(scene, placed, at, measured, start)


@area("The chart", lambda campaign: campaign.chart.at, prepares=True)(
    "slide WHO east:OFFSET north:OFFSET",
    "Move a ship or a monster across the chart by so many feet, as a drag does; west and south are negative",
    OFFSET=number(-2 * FURTHEST, 2 * FURTHEST, "A distance"),
)
def slide(scene: Scene, who: Actor, east: int, north: int) -> None:
    campaign = scene.campaign
    if not (was := campaign.chart.at.get(who.id)):
        raise NotUnderstood(f"{who.name} is not on the chart.", "Put her there", f"place {quoted(who.name)}")
    if campaign.fight:
        scene.tell_dm(f"DM's ruling: {who.name} is put elsewhere, at no cost in movement.", "ruling")
    at, ours = evolve(was, x=was.x + east, y=was.y + north), flagship(campaign)
    if ours and ours is not who and (there := campaign.chart.at.get(ours.id)):
        _finish_placing(scene, [who], at, f"{range_between(there, at):,} ft from {ours.name}", ours)
    else:
        _finish_placing(scene, [who], at, f"{range_between(was, at):,} ft from where she was", who)


def object_if_aground(scene: Scene, placed: list[Actor], only: str = "") -> None:
    """A ship that starts on a rock or an island would sail out through it."""
    chart = scene.campaign.chart
    solid = [mark for mark in chart.marks.values() if mark.kind in ("rock", "island") and only in ("", mark.name)]
    for who in placed:
        afloat = isinstance(who, Ship) and who.status == "afloat"
        for mark in solid if afloat else ():
            scene.forbid(overlaps(outline(who, chart.at[who.id]), mark), f"{who.name} would lie on {mark.name}.")


def tell_place(scene: Scene, who: Actor, measured: str, *, secret: bool = False) -> None:
    at = scene.campaign.chart.at[who.id]
    height = f"{at.altitude:,} ft up" if at.altitude else ""
    heading = f"heading {POINT_NAMES[at.heading]}" if isinstance(who, Ship) else ""
    together = [each for each in scene.campaign.fellows(who) if scene.campaign.chart.at.get(each.id) == at]
    text = f"{they(scene.campaign, together, 'is', 'are')} {with_commas(measured or 'on the chart', height, heading)}."
    scene.tell_dm(text, public="" if secret or hidden(scene.campaign, who) else text)


def erase(chart: Chart, id: str) -> None:
    del chart.at[id]
    chart.wakes.pop(id, None)
    chart.waiting = [each for each in chart.waiting if each != id]
    chart.aloft = [each for each in chart.aloft if each != id]
    chart.in_use &= len(chart.at) > len(chart.waiting)


@on_a_chart("unplace WHO…", "Take ships or monsters off the chart, which makes them exempt from it")
def unplace(scene: Scene, leaving: list[Actor]) -> None:
    campaign = scene.campaign
    for who in leaving:
        if who.id not in campaign.chart.at:
            raise NotUnderstood(f"{who.name} is not on the chart.")
        text = f"{who.name} is taken off the chart."
        scene.tell_dm(text, "aside", text if campaign.chart.in_use and not hidden(campaign, who) else "")
        erase(campaign.chart, who.id)


@on_a_chart("chart clear", "Wipe the chart: every place, every mark and the wind")
def clear(scene: Scene) -> None:
    scene.tell_dm("The chart is wiped.", "aside", "The chart is wiped." if scene.campaign.chart.in_use else "")
    scene.campaign.chart = Chart()
