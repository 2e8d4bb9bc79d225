"""Putting ships, monsters and marks on the chart, and taking them off."""

from math import hypot
from typing import get_args

from attrs import evolve

from engine.commands.arguments import ArgType, Context, number, words
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.events.facts import FightBegan, FightEnded
from engine.model.campaign import Actor, Campaign
from engine.model.chart import FURTHEST, MOST_MARKS, POINT_NAMES, Chart, Mark, MarkKind, Position
from engine.model.crew import checked_name
from engine.model.ship import Ship
from engine.rules.chart.arguments import ALTITUDE, DISTANCE, LIMIT, POINT
from engine.rules.chart.geometry import overlaps, range_between, shifted, turned
from engine.rules.chart.places import SAME_HEIGHT, carrier, flagship, hidden, in_sight, mark_hidden, obstacles, outline
from engine.rules.chart.reach import GRAPPLE, too_far
from engine.rules.chart.wind import feels_the_wind, lose_trim, open_chart, set_wind, wind_on
from engine.rules.core.scene import Scene
from engine.rules.ship.locking import cast_off
from engine.words import folded, listed, one_of, quoted, with_commas

command = area("The chart", prepares=True)
on_a_chart = area("The chart", lambda campaign: campaign.chart.at, prepares=True)

USUAL_ALTITUDE = 100
NUDGE = 10  # feet at a time, in looking for room
USUAL_RADIUS = {"rock": 20, "island": 300, "shoal": 150, "fog": 300}


def _flying(who: Actor) -> bool:
    return isinstance(who, Ship) and who.status == "airborne"


def usual_altitude(who: Actor) -> int:
    return USUAL_ALTITUDE if _flying(who) else 0


def _within_the_chart(x: int, y: int) -> None:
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
    _within_the_chart(at.x, at.y)
    if other := _under(campaign, who, at):
        raise NotUnderstood(f"{who.name} would lie on top of {other.name}. Put her further off.")
    was, chart.at[who.id] = chart.at.get(who.id), at
    if not was or (was.x, was.y) != (at.x, at.y):
        chart.wakes.pop(who.id, None)
    if not was and _flying(who):
        chart.aloft.append(who.id)
    if not was and not in_sight(campaign, who):
        chart.waiting.append(who.id)
    if isinstance(who, Ship) and feels_the_wind(campaign, who) and not (was and was.heading == at.heading):
        set_wind(who, wind_on(chart, who, at.heading))
        if was:
            lose_trim(who)


def reference(campaign: Campaign, named: Actor | None) -> tuple[Actor, Position]:
    """Whom a place is given from. If she is not yet on the chart, she is put in the middle of it."""
    who = carrier(campaign, named) if named else flagship(campaign)
    if not who:
        raise NotUnderstood("The party has no ship to measure from. Name another with from=WHO")
    if who.id not in campaign.chart.at:
        put(campaign, who, Position(altitude=usual_altitude(who)))
    return who, campaign.chart.at[who.id]


def _check_placing(campaign: Campaign, who: Actor, feet: int | None, point: str | None, altitude: int | None) -> None:
    if (ship := carrier(campaign, who)) is not who:
        raise NotUnderstood(f"{who.name} is aboard {ship.name}, and is wherever she is.")
    if (feet is None) != (point is None):
        raise NotUnderstood(f"Give both a distance and a point, as in: place {quoted(who.name)} 600 ne")
    if altitude and isinstance(who, Ship) and not _flying(who):
        raise NotUnderstood(f"{who.name} is not in the air, so she has no altitude.")
    if feet is None and campaign.chart.at and who.id not in campaign.chart.at and who is not flagship(campaign):
        raise NotUnderstood(f"Say where, as in: place {quoted(who.name)} 600 ne")


@command(
    "place WHO [FEET] [POINT] [from=WHO] [heading=POINT] [altitude=HEIGHT]",
    "Put a ship or a monster on the chart, so far on a bearing from the party's ship",
    FEET=DISTANCE,
    POINT=POINT,
    HEIGHT=ALTITUDE,
)
def place(
    scene: Scene,
    who: Actor,
    feet: int | None,
    point: str | None,
    origin: Actor | None,
    heading: str | None,
    altitude: int | None,
) -> None:
    campaign, chart = scene.campaign, scene.campaign.chart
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
    put(campaign, who, at)
    _object_if_aground(scene, [who])
    if in_sight(campaign, who):
        open_chart(campaign)
    tell_place(scene, who, measured, secret=hidden(campaign, start))
    if isinstance(who, Ship) and any(too_far(campaign, who, campaign.ships[id], GRAPPLE) for id in who.locked):
        cast_off(scene, who)


def _object_if_aground(scene: Scene, placed: list[Actor], only: str = "") -> None:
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
    text = f"{who.name} is {with_commas(measured or 'on the chart', height, heading)}."
    scene.tell(text, public="" if secret or hidden(scene.campaign, who) else text)


def _take_off(chart: Chart, id: str) -> None:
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
        scene.tell(text, "aside", text if campaign.chart.in_use and not hidden(campaign, who) else "")
        _take_off(campaign.chart, who.id)


@on_a_chart("chart clear", "Wipe the chart: every place, every mark and the wind")
def clear(scene: Scene) -> None:
    scene.tell("The chart is wiped.", "aside", "The chart is wiped." if scene.campaign.chart.in_use else "")
    scene.campaign.chart = Chart()


def _mark_names(context: Context) -> list[str]:
    return list(context.campaign.chart.marks)


def _read_mark_name(word: str, context: Context) -> str:
    """One that exists already keeps its spelling, so that it is moved."""
    return next((name for name in _mark_names(context) if folded(name) == folded(word)), None) or checked_name(word)


@command(
    "mark NAME KIND FEET POINT [radius=RADIUS] [from=WHO]",
    "Put a rock, island, shoal or fog on the chart, or move the one of that name",
    NAME=ArgType(_read_mark_name, lambda context: map(quoted, _mark_names(context))),
    KIND=words("kind of mark", lambda: get_args(MarkKind)),
    FEET=DISTANCE,
    POINT=POINT,
    RADIUS=number(1, FURTHEST, "A radius"),
)
def mark(
    scene: Scene, name: str, kind: MarkKind, feet: int, point: str, radius: int | None, origin: Actor | None
) -> None:
    campaign, chart = scene.campaign, scene.campaign.chart
    if not (old := chart.marks.get(name)) and len(chart.marks) >= MOST_MARKS:
        raise NotUnderstood(f"A chart holds at most {MOST_MARKS} marks. Take one off with: unmark NAME")
    start, there = reference(campaign, origin)
    there = shifted(there, point, feet)
    _within_the_chart(there.x, there.y)
    radius = radius or (old.radius if old and old.kind == kind else USUAL_RADIUS[kind])
    new = chart.marks[name] = Mark(name, kind, there.x, there.y, radius)
    _object_if_aground(scene, [campaign.actor(id) for id in chart.at], only=name)
    if campaign.fight and in_sight(campaign, start):
        open_chart(campaign)
    what = {"island": "an island", "fog": "a bank of fog"}.get(kind, f"a {kind}")
    size = f"{2 * radius:,} ft across" if kind in folded(name) else f"{what} {2 * radius:,} ft across"
    text = f"{name}, {size}, lies {feet:,} ft {POINT_NAMES[point]} of {start.name}."
    scene.tell(text, public="" if mark_hidden(chart, new) or hidden(campaign, start) else text)


@area("The chart", lambda campaign: campaign.chart.marks, prepares=True)(
    "unmark MARK…",
    "Take marks off the chart",
    MARK=ArgType(
        lambda word, context: one_of(word, _mark_names(context), "mark"),
        lambda context: map(quoted, _mark_names(context)),
    ),
)
def unmark(scene: Scene, names: list[str]) -> None:
    chart = scene.campaign.chart
    if missing := [name for name in names if name not in chart.marks]:
        raise NotUnderstood(f"{listed(missing)} is not on the chart.")
    for name in dict.fromkeys(names):
        text = f"{name} is taken off the chart."
        scene.tell(text, public="" if mark_hidden(chart, chart.marks.pop(name)) else text)


def put_away(campaign: Campaign) -> None:
    """The action is over. If someone still lies in wait, the chart goes back to being preparation for them."""
    chart = campaign.chart
    if not chart.in_use:
        return
    if not chart.waiting:
        campaign.chart = Chart()
        return
    for id in [id for id in chart.at if id not in chart.waiting]:
        if not campaign.has(id) or campaign.actor(id).enemy:
            _take_off(chart, id)
    chart.in_use, chart.wakes = False, {}


def _make_room(scene: Scene, who: Actor) -> None:
    """Whoever appears, lands or takes off where another hull lies is put astern of it."""
    campaign = scene.campaign
    at = was = campaign.chart.at[who.id]
    while isinstance(who, Ship) and not who.lost:
        if not any(each.id and overlaps(outline(who, at), each.shape) for each in obstacles(campaign, who, at)):
            break
        at = campaign.chart.at[who.id] = shifted(at, turned(at.heading, 4), NUDGE)
    if at != was:
        text = f"Another hull lies there, so {who.name} is put {range_between(was, at):,} ft astern."
        scene.tell(text, "aside")


def keep_chart(scene: Scene) -> None:
    """After every command: the chart follows those who come, go, land or take off, and ends with the fight."""
    campaign, chart = scene.campaign, scene.campaign.chart
    for id in list(chart.at):
        who = campaign.actor(id) if campaign.has(id) else None
        if not who or carrier(campaign, who) is not who or not (id in chart.waiting or in_sight(campaign, who)):
            _take_off(chart, id)
            continue
        if _flying(who) != (id in chart.aloft):
            chart.aloft = [*chart.aloft, id] if _flying(who) else [each for each in chart.aloft if each != id]
            chart.at[id] = evolve(chart.at[id], altitude=usual_altitude(who))
            _make_room(scene, who)
        if id in chart.waiting and in_sight(campaign, who):
            chart.waiting.remove(id)
            open_chart(campaign)
            _make_room(scene, who)
    if chart.marks and chart.at and not chart.waiting and scene.happened(FightBegan):
        open_chart(campaign)
    if scene.happened(FightEnded):
        put_away(campaign)
