"""The chart as it stands, and a chase, in SVG. It shows all that is in the view that it is given, and nothing else."""

from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from markupsafe import Markup

from engine.model.chart import FURTHEST
from engine.views.chart import ChartView, Course, Vessel
from engine.views.chase import ChaseView
from engine.words import with_commas
from saltmarsh_tui.bearings import toward
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.export.markup import tag
from saltmarsh_tui.export.sea_drawing import ACTION, EDGE, HULL, SeaDrawing, Spot, pair

FRAMED_RUNS = 2  # of each wake
FAR = 8 * EDGE  # an arc is cut off here, well out of sight
FINGER = 26  # the radius of what can be tapped
LEAST_REACH = 30  # feet, when zoomed in


class Zoom(NamedTuple):
    """The part of the sea that the DM has zoomed or panned to, in feet."""

    x: float
    y: float
    reach: float

    @classmethod
    def read(cls, said: object) -> "Zoom | None":
        match said:
            case [int(x), int(y), int(reach)]:
                return cls(
                    clamp(x, -FURTHEST, FURTHEST), clamp(y, -FURTHEST, FURTHEST), clamp(reach, LEAST_REACH, FURTHEST)
                )
        return None


def _action(vessels: list[Vessel]) -> list[Spot]:
    """Wrecks are framed only when nothing else is left."""
    framed = [each for each in vessels if not each.lost] or vessels
    return [spot for each in framed for spot in (*each.corners, *each.wake[-FRAMED_RUNS - 1 :])]


def _sector(middle: Spot, start: int, end: int, near: float, far: float) -> str:
    """Each curve is drawn in halves, since one SVG arc cannot make a whole circle."""

    def curve(radius: float, angles: list[float], clockwise: int) -> str:
        return f"A{radius:.1f} {radius:.1f} 0 0 {clockwise} ".join(pair(toward(middle, at, radius)) for at in angles)

    angles = [start, (start + end) / 2, end]
    return f"M{curve(far, angles, 1)}{'ZM' if end - start == 360 else 'L'}{curve(near, angles[::-1], 0)}Z"


def _arcs(sheet: SeaDrawing, own: Vessel) -> Iterator[Markup]:
    middle = sheet.spot(own.at.x, own.at.y)
    for battery in own.batteries:
        field = battery.field
        radii = [min(feet * sheet.per_foot, FAR) for feet in (field.min_range, field.range, field.long_range)]
        for band, (near, far) in zip(("short", "long"), pairwise(radii), strict=True):
            if far > near:
                turned = ((own.degrees + start, own.degrees + end) for start, end in battery.sectors)
                path = "".join(_sector(middle, start, end, near, far) for start, end in turned)
                yield tag(f"path.arc.{band}.{_side(own)}", d=path)


def _label_ranges(sheet: SeaDrawing, own: Vessel) -> None:
    middle = sheet.spot(own.at.x, own.at.y)
    rings = {feet: each.sectors for each in own.batteries for feet in (each.field.range, each.field.long_range)}
    for feet, sectors in sorted(rings.items()):
        angles = (own.degrees + angle for start, end in sectors for angle in range(start + 10, end, 10))
        spots = (toward(middle, angle, feet * sheet.per_foot + 12) for angle in angles)
        sheet.label(f"range.{_side(own)}", spots, note=f"{feet:,} ft")


def _side(vessel: Vessel) -> str:
    return "foe" if vessel.enemy else "friend"


def _handles(sheet: SeaDrawing, vessels: list[Vessel], courses: list[Course]) -> Iterator[Markup]:
    """Unseen, and wide enough for a finger. Where they overlap, the page takes the nearest."""
    for each in vessels:
        radius = max(each.length * sheet.per_foot / 2, FINGER)
        at = f"translate({pair(sheet.spot(each.at.x, each.at.y))})"
        yield tag("circle.handle", r=f"{radius:.0f}", transform=at, data_vessel=each.id)
    ships = [sheet.spot(each.at.x, each.at.y) for each in vessels]
    for course in courses:
        end = sheet.spot(course.end.x, course.end.y)
        if all(dist(end, ship) >= FINGER for ship in ships):  # or a tap on her would steer; its button remains
            yield tag("circle.handle", r=FINGER, transform=f"translate({pair(end)})", data_course=course.side)


def _course(sheet: SeaDrawing, own: Vessel, course: Course) -> None:
    bears = "bears" if course.nearest and course.nearest.bears else ""
    sheet.line(f"course.{bears}", [(own.at.x, own.at.y), (course.end.x, course.end.y)])
    at = f"translate({pair(sheet.spot(course.end.x, course.end.y))}) rotate({course.degrees})"
    sheet.parts.append(tag(f"g.end.{bears}", tag("circle", r=8), tag("path", d="M-4 2l4-5 4 5"), transform=at))


@lru_cache(maxsize=8)
def draw_chart(
    chart: ChartView, about: str = "", frame: Zoom | None = None, *, touch: bool = False, steering: bool = False
) -> Markup:
    """With the arcs of the vessel that it is `about`, and when `steering` her courses. `touch` adds handles."""
    own = chart.vessel(about)
    steered = steering and own and own.id == chart.focus
    courses = [course for course in chart.courses if steered and course.feet and not course.objection]
    # The order in which they were placed may be a secret.
    vessels = sorted(chart.vessels, key=lambda each: (each is own, not each.lost, each.at.altitude, each.name))
    action = _action(vessels) + [(course.end.x, course.end.y) for course in chart.courses if touch]
    sheet = SeaDrawing(action, chart.marks, frame and ((frame.x, frame.y), frame.reach))
    sheet.parts += _arcs(sheet, own) if own else ()
    for each in vessels:
        for age, run in enumerate(reversed(list(pairwise(each.wake)))):
            sheet.line("wake", run, opacity=f"{0.5 * 0.8**age:.2f}")
    for each in vessels:
        looks = [_side(each), "lost" * each.lost, "unseen" * each.hidden, "aloft" * bool(each.at.altitude)]
        sheet.hull(".".join(looks), each.at, each.length, each.beam, ship=each.ship)
    if own:
        for course in courses:
            _course(sheet, own, course)
    for each in reversed(vessels):
        height = f"{each.at.altitude:,} ft up" if each.at.altitude else ""
        note = with_commas(each.status if each.lost else height, "unseen" * each.hidden)
        sheet.label(_side(each), [sheet.spot(each.at.x, each.at.y)], each.name, note, within=110)
    sheet.label_marks()
    if own:
        _label_ranges(sheet, own)
    sheet.parts += _handles(sheet, vessels, courses) if touch else ()
    framed = f"{pair(sheet.middle)} {ACTION / sheet.per_foot:g} {sheet.per_foot:g}" if touch else ""
    return sheet.svg(chart.wind, "The chart, north up", data_frame=framed)


def draw_chase(chase: ChaseView, own: Container[str]) -> Markup:
    """The gap, between where she is caught and where she is lost to sight. `own` names the party's ships."""

    def x(feet: int) -> int:
        return round(350 - 310 * feet / max(chase.lost_beyond, chase.gap, 1))

    def hull(name: str, middle: int) -> Markup:
        shape = tag("g", tag("path", d=HULL), transform=f"translate({middle} 14) rotate(90) scale(.1 .36)")
        return tag("g.craft.friend" if name in own else "g.craft.foe", shape)

    limits = {"out of sight": x(chase.lost_beyond), "caught": x(chase.caught_at)}
    return tag(
        "svg.sheet",
        tag("path.leader", d="".join(f"M{at} 3v22" for at in limits.values()) + "M0 14H400"),
        *(tag("text", words, x=at, y=39) for words, at in limits.items()),
        tag("path.wake", d=f"M{x(chase.gap)} 14H{x(0)}", stroke_dasharray="2 4"),
        hull(chase.pursuer, x(chase.gap) - 18),
        hull(chase.quarry, x(0) + 18),
        viewBox="0 0 400 44",
        aria_hidden="true",
    )
