"""The chart from above, with north at the top."""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise, product
from math import atan2, ceil, dist, floor, hypot, pi, radians, sqrt
from operator import attrgetter

from rich.cells import cell_len
from textual.content import Content

from engine.views.chart import ChartView, Mark, Vessel
from saltmarsh_tui.bearings import toward
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.taps import VesselTap
from saltmarsh_tui.terminal.panes.chart.braille import Dots, Place, cell_of
from saltmarsh_tui.terminal.panes.chart.framing import ACROSS, DOWN, DotPoint, Frame
from saltmarsh_tui.terminal.panes.chart.words import ARROWS, course_sign, short_name, tone

SHORTEST_HULL = 9  # dots: a shorter one would not show which way she heads
WAKE = 5  # runs
# Each kind's colour, its sign when it is too small to draw, and which dots inside its edge are set.
MARKS: dict[str, tuple[str, str, Callable[[int, int], bool]]] = {
    "rock": ("$wood", "▲", lambda x, y: True),
    "island": ("$good", "♣", lambda x, y: (x + y) % 2 == 0),
    "shoal": ("$sail", "∴", lambda x, y: y % 2 == 1 and (x + y) % 4 == 0),
    "fog": ("$rope", "░", lambda x, y: x % ACROSS == 1 and y % DOWN == 2),
}


def _arc(sheet: Dots, centre: DotPoint, radius: float, sector: tuple[int, int], every: float) -> list[DotPoint]:
    """A dot so often along it. Of a vast ring, only the part that faces the sheet is worked out."""
    middle = sheet.width * ACROSS / 2, sheet.height * DOWN / 2
    away, reach = dist(centre, middle), hypot(*middle)
    if abs(away - radius) > reach:
        return []
    first, last = sector
    count = max(round(radians(last - first) * radius / every), 1)
    step, steps = (last - first) / count, range(count + 1)
    if radius > 4 * reach:
        facing = atan2(middle[0] - centre[0], centre[1] - middle[1]) * 180 / pi
        nearest, most = round((facing - first) % 360 / step), ceil(2 * reach / every)
        around = range(nearest - most, nearest + most)
        return [toward(centre, first + each * step, radius) for each in around if each * step % 360 <= last - first]
    return [toward(centre, first + each * step, radius) for each in steps]


def _around(cells: set[Place], width: int) -> list[Place]:
    """Where a label of that width might go, the nearest first."""
    by_row: dict[int, list[int]] = {}
    for column, row in sorted(cells):
        by_row.setdefault(row, []).append(column)
    top, bottom = min(by_row), max(by_row)
    rows = sorted(by_row, key=lambda row: abs(2 * row - top - bottom))
    beside = [(column, row) for row in rows for column in (by_row[row][-1] + 2, by_row[row][0] - width - 1)]
    over, slid = [], []
    for row, edge in ((top - 1, by_row[top]), (bottom + 1, by_row[bottom])):
        over.append(((edge[0] + edge[-1] + 1 - width) // 2, row))
        slid += [(column, row) for column in (edge[0], edge[-1] + 1 - width)]
    lies_across = len(by_row[rows[0]]) > 2 * len(rows)  # so her name goes along her side, and not ahead of her
    return [*over, *beside, *slid] if lies_across else [*beside, *over, *slid]


@lru_cache(maxsize=8)
def _marks(marks: tuple[Mark, ...], frame: Frame) -> tuple[Dots, list[tuple[Mark, set[Place]]]]:
    """A sheet with them on it, and the cells of each that is in sight."""
    sheet, drawn = Dots(frame.width, frame.height), []
    for mark in sorted(marks, key=lambda mark: (mark.kind != "fog", -mark.radius)):
        style, sign, is_set = MARKS[mark.kind]
        (x, y), radius = frame.dot(mark.x, mark.y), mark.radius / frame.scale
        if radius < 3:
            if cells := set(filter(sheet.has, [cell_of((x, y))])):
                sheet.write(cell_of((x, y)), sign, style)
        else:
            across = range(max(floor(x - radius), 0), min(ceil(x + radius), frame.width * ACROSS))
            down = range(max(floor(y - radius), 0), min(ceil(y + radius), frame.height * DOWN))
            dots: list[DotPoint] = [
                dot for dot in product(across, down) if is_set(*dot) and dist(dot, (x - 0.5, y - 0.5)) <= radius
            ]
            edge = _arc(sheet, (x, y), radius, (0, 360), 0.8) if mark.kind == "island" else []
            cells = sheet.plot(dots + edge, style)
            if mark.kind == "fog":
                sheet.cells.update(dict.fromkeys(cells, (sign, (style, None))))
        if cells:
            drawn.append((mark, cells))
    return sheet, drawn


def _shade(sheet: Dots, centre: DotPoint, radii: tuple[float, float], sector: tuple[int, int], style: str) -> None:
    """Between two rings, and within a sector that is whole or a quarter."""
    first, last = sector
    inward = [toward((0, 0), bearing, 1) for bearing in (first + 90, last - 90)] if last - first < 360 else []
    for row in range(sheet.height):
        y = (row + 0.5) * DOWN - centre[1]
        hole, right = (sqrt(max(radius**2 - y**2, 0)) for radius in radii)
        left = -right
        for across, down in inward:
            limit = -down * y / (across or 1e-9)
            left, right = (max(left, limit), right) if across >= 0 else (left, min(right, limit))
        for start, end in ((left, min(right, -hole)), (max(left, hole), right)):
            sheet.shade(row, centre[0] + start, centre[0] + end, style)


def _shade_arcs(sheet: Dots, frame: Frame, own: Vessel) -> None:
    for style, reach in (("on $far", attrgetter("long_range")), ("on $near", attrgetter("range"))):
        for battery in own.batteries:
            radii = battery.field.min_range / frame.scale, reach(battery.field) / frame.scale
            for first, last in battery.sectors:
                _shade(sheet, frame.dot(own.at.x, own.at.y), radii, (own.degrees + first, own.degrees + last), style)


def _name_arcs(sheet: Dots, frame: Frame, own: Vessel, rings: dict[int, list[DotPoint]], marked: set[Place]) -> None:
    """Each ring has its feet. An arc with no ring in sight has its weapons, or its edges would not say which it is."""
    centre, named = frame.dot(own.at.x, own.at.y), set()
    for feet, dots in sorted(rings.items()):
        text = f"{feet:,} ft"
        lowest = sorted(set(map(cell_of, dots[::3])) - marked, key=lambda place: (-place[1], place[0]))
        if sheet.label(((column - len(text) // 2, row) for column, row in lowest), text, "$arc"):
            named.add(feet)
    for battery in own.batteries:
        if battery.field.arc != "all" and named.isdisjoint((battery.field.range, battery.field.long_range)):
            text = short_name(battery.label, 12)
            for first, last in battery.sectors:
                outward = product(range(32, 12, -4), (0, 20, -20))
                spots = (toward(centre, own.degrees + (first + last) / 2 + off, dots) for dots, off in outward)
                sheet.label(((x - cell_len(text) // 2, y) for x, y in map(cell_of, spots)), text, "$arc")


def _fields_of_fire(sheet: Dots, frame: Frame, own: Vessel) -> dict[int, list[DotPoint]]:
    """Close dots at normal range and wide ones at long range. Returns each ring's dots, by its feet."""
    _shade_arcs(sheet, frame, own)
    centre, rings, edges = frame.dot(own.at.x, own.at.y), dict[int, list[DotPoint]](), list[DotPoint]()
    for battery in own.batteries:
        reach = battery.field
        for sector in battery.sectors:
            first, last = (own.degrees + each for each in sector)
            for feet, every in ((reach.min_range, 4), (reach.long_range, 4), (reach.range, 1.5)):
                if feet / frame.scale > DOWN:
                    rings.setdefault(feet, []).extend(_arc(sheet, centre, feet / frame.scale, (first, last), every))
            for bearing in (first, last) if last - first < 360 else ():
                start, end = (toward(centre, bearing, feet / frame.scale) for feet in (own.beam, reach.long_range))
                edges += sheet.stroke(start, end, 2 * sqrt(2))
    sheet.plot(edges + [dot for dots in rings.values() for dot in dots], "$arc", beneath=True)
    return rings


@lru_cache(maxsize=128)
def hull_dots(length: float, beam: float, bearing: int, solid: bool) -> list[Place]:
    """About her centre: a pointed bow and a square stern. She is a hair off centre, so that her point is one dot."""
    east, south = (round(each, 9) for each in toward((0, 0), bearing, 1))

    def inside(x: int, y: int) -> bool:
        ahead, aside = (x + 0.5) * east + (y + 0.5) * south, abs((x + 0.5) * south - (y + 0.5) * east + 0.01)
        taper = min((length / 2 - ahead) / (0.35 * length), 1)
        return abs(ahead) <= length / 2 and aside <= max(beam / 2 * max(taper, 0) ** 0.7, 0.5)

    span = range(-ceil(length / 2) - 1, ceil(length / 2) + 1)
    dots = {dot for dot in product(span, span) if inside(*dot)}
    return [(x, y) for x, y in dots if solid or not {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} <= dots]


def _wake(sheet: Dots, frame: Frame, vessel: Vessel) -> list[DotPoint]:
    """From her stern."""
    spots = [frame.dot(*spot) for spot in vessel.wake[-WAKE - 1 :]]
    dots = (dot for run in pairwise(spots) for dot in sheet.stroke(*run, 2))
    return [dot for dot in dots if dist(dot, spots[-1]) > vessel.length / 2 / frame.scale]


def _sign(vessel: Vessel) -> str:
    if vessel.lost:
        return "✕"
    return ARROWS[vessel.degrees] if vessel.ship else "◆"


def _vessel(sheet: Dots, frame: Frame, vessel: Vessel, style: str) -> tuple[set[Place], str]:
    """The party's are solid, and the enemy's hollow. Returns her cells, and what her label must add to her name."""
    (x, y), length, tap = frame.dot(vessel.at.x, vessel.at.y), vessel.length / frame.scale, VesselTap(vessel.id)
    if vessel.ship and not vessel.lost and length >= SHORTEST_HULL and sheet.has(cell_of((x, y))):
        dots = hull_dots(length, vessel.beam / frame.scale, vessel.degrees, not vessel.enemy)
        if cells := sheet.plot([(round(x) + across, round(y) + down) for across, down in dots], style, tap):
            sheet.taken |= cells
            return cells, f" {_sign(vessel)}"
    column, row = cell_of((x, y))
    edge = clamp(column, 0, sheet.width - 1), clamp(row, 0, sheet.height - 1)
    near = ((edge[0] + across, edge[1] + down) for down in (0, 1, -1) for across in (0, 1, -1))
    place = next((each for each in near if sheet.has(each) and each not in sheet.taken), edge)
    sheet.write(place, _sign(vessel), style if vessel.enemy or vessel.lost else f"{style} reverse", tap)
    return {place}, "" if edge == (column, row) else " (far)"


def _courses(sheet: Dots, frame: Frame, chart: ChartView, own: Vessel) -> None:
    """Each ends where her bow would."""
    centre = frame.dot(own.at.x, own.at.y)
    for course in chart.courses:
        end = toward(frame.dot(course.end.x, course.end.y), course.degrees, own.length / 2 / frame.scale)
        sign, style = course_sign(course)
        if not course.objection and dist(centre, end) > DOWN and sheet.has(place := cell_of(end)):
            sheet.plot([dot for dot in sheet.stroke(centre, end, 2) if cell_of(dot) not in sheet.taken], style)
            if place not in sheet.taken:
                sheet.write(place, sign, style)


def _name(sheet: Dots, vessel: Vessel, cells: set[Place], more: str, style: str) -> None:
    """In a crowd it loses its notes, then its end, and then stands a row further off."""
    notes = [f"{vessel.at.altitude:,} ft up"] * bool(vessel.at.altitude) + ["unseen"] * vessel.hidden
    name = short_name(vessel.name, 18)
    texts = " ".join([name + more, *notes]), name + more, short_name(vessel.name, 6) + more
    wider = cells | {(column, row + off) for column, row in cells for off in (-1, 1)}
    for near, text in product((cells, wider), texts):
        if sheet.label(_around(near, cell_len(text)), text, style, VesselTap(vessel.id)):
            return


def picture(chart: ChartView, own: Vessel | None, frame: Frame) -> list[Content]:
    """The rings, arcs and courses are `own`'s."""
    sea, marks = _marks(chart.marks, frame)
    sheet = sea.copy()
    rings = _fields_of_fire(sheet, frame, own) if own else {}
    sheet.plot([dot for each in chart.vessels for dot in _wake(sheet, frame, each)], "$water")
    vessels = sorted(chart.vessels, key=lambda each: (each == own, not each.lost, each.at.altitude))
    drawn = [(each, *_vessel(sheet, frame, each, tone(each, own))) for each in vessels]
    if own and own.id == chart.focus:
        _courses(sheet, frame, chart, own)
    for vessel, cells, more in reversed(drawn):
        _name(sheet, vessel, cells, more, tone(vessel, own))
    for mark, cells in marks:
        text = short_name(mark.name, 14) + ("" if mark.kind in mark.name.lower() else f" {mark.kind}")
        column, row = (sum(each) // len(cells) for each in zip(*cells, strict=True))
        within = [(clamp(column - cell_len(text) // 2, 0, max(sheet.width - cell_len(text), 0)), row)]
        sheet.label(
            [*within * (len(cells) > len(text) ** 2 / 2), *_around(cells, cell_len(text))], text, "italic $faint"
        )
    if own:
        _name_arcs(sheet, frame, own, rings, set(sea.cells))
    return sheet.rows()
