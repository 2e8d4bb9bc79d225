"""A square of sea in SVG, north up: what the live chart and a fight's tracks are both drawn on. See sea_drawing.css."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import ceil, dist, hypot, sqrt
from typing import NamedTuple
from unicodedata import east_asian_width

from markupsafe import Markup

from engine.model.chart import MILE, POINTS, Mark, Position
from engine.views.chart import degrees
from engine.words import counted
from saltmarsh_tui.bearings import toward
from saltmarsh_tui.export.markup import tag

Spot = tuple[float, float]

EDGE = 200  # from the middle of the sheet, in its own units, which have y down
ACTION = 140  # the action keeps within this, which leaves a margin for names
LEAST_REACH = 90  # feet
TYPE, SMALL_TYPE = 14, 11  # the heights of a name and of a note
LONGEST_NAME, SHORT_NAME = 20, 10
SCALES = (10, 20, 50, 100, 200, 500, 1000, 2000, *(miles * MILE for miles in (1, 2, 5, 10)))
HULL = "M0-50C34-36 50-20 50 2C50 22 46 38 34 50H-34C-46 38-50 22-50 2C-50-20-34-36 0-50Z"  # 100 by 100, bow up
DECK = "M0-43C24-32 35-18 35 2C35 14 34 22 32 30H-32C-34 22-35 14-35 2C-35-18-24-32 0-43ZM-30 33H30L23 47H-23Z"


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    across: float  # half its width
    down: float

    def meets(self, other: "Box") -> bool:
        return abs(self.x - other.x) < self.across + other.across and abs(self.y - other.y) < self.down + other.down


WIND_BOX, SCALE_BOX = Box(EDGE - 50, 25 - EDGE, 50, 25), Box(64 - EDGE, EDGE - 18, 64, 18)


def pair(spot: Spot) -> str:
    return f"{round(spot[0], 1) + 0:g} {round(spot[1], 1) + 0:g}"  # adding 0 turns -0 into 0


def _width(text: str, height: int) -> float:
    """A generous guess, since the font is the reader's."""
    return height * sum(
        1.05 if east_asian_width(letter) in "WF" or letter in "MW@m" else 0.72 if letter.isupper() else 0.52
        for letter in text
    )


def _bounds(spots: Sequence[Spot]) -> tuple[Spot, float]:
    """The middle and half the side of the least square that holds them."""
    (west, *_, east), (south, *_, north) = (sorted(axis * 2) for axis in zip(*spots, strict=True))
    return ((west + east) / 2, (south + north) / 2), max((east - west) / 2, (north - south) / 2, LEAST_REACH)


def _shore(mark: Mark, spot: Spot) -> Iterator[Spot]:
    """What to frame of a mark: all of a small one, and of a large one the part that is nearest."""
    away = hypot(spot[0] - mark.x, spot[1] - mark.y)
    if away > mark.radius:
        share = max(mark.radius - LEAST_REACH, -mark.radius) / away
        yield mark.x + (spot[0] - mark.x) * share, mark.y + (spot[1] - mark.y) * share


def _rose(wind: str) -> list[Markup]:
    """North, and an arrow that flies with the wind."""
    parts = [tag("circle", r=15), tag("text.north", "N", y=-17)]
    if wind in POINTS:
        parts.append(tag("path.wind", d="M0-8V11M-4 5l4 6 4-6M-3-11l3 3 3-3", transform=f"rotate({degrees(wind)})"))
    return [*parts, tag("text", f"{wind.upper()} wind" if wind in POINTS else wind, x=-20, y=4)]


class SeaDrawing:
    """Draw from the bottom up, and label last, the most important first: a label that finds no room is left off."""

    def __init__(self, action: Sequence[Spot], marks: Iterable[Mark], frame: tuple[Spot, float] | None = None) -> None:
        """It frames these places, in feet, and the marks that are near them; or else a given middle and reach."""
        self.marks = sorted(marks, key=lambda mark: (mark.kind == "fog", -mark.radius, mark.name))
        middle, reach = _bounds(action)
        shores = (spot for mark in self.marks for spot in _shore(mark, middle))
        near = [(x, y) for x, y in shores if hypot(x - middle[0], y - middle[1]) < 1.5 * reach + LEAST_REACH]
        self.middle, reach = frame or _bounds([*action, *near])
        self.per_foot = ACTION / reach
        self.enlarged = False
        self.hulls: list[Spot] = []
        self.taken = [WIND_BOX, SCALE_BOX]
        self.parts = [self._mark(mark) for mark in self.marks]

    def spot(self, x: float, y: float) -> Spot:
        return (x - self.middle[0]) * self.per_foot, (self.middle[1] - y) * self.per_foot

    def _radius(self, mark: Mark) -> float:
        return max(mark.radius * self.per_foot, 3)

    def _mark(self, mark: Mark) -> Markup:
        at = f"translate({pair(self.spot(mark.x, mark.y))})"
        return tag(f"circle.mark.{mark.kind}", tag("title", mark.name), r=f"{self._radius(mark):.1f}", transform=at)

    def line(self, classes: str, places: Iterable[Spot], **attributes: object) -> None:
        spots = [self.spot(*place) for place in places]
        self.parts.append(tag(f"path.{classes}", d=f"M{'L'.join(map(pair, spots))}", **attributes))
        for (x, y), (to_x, to_y) in pairwise(spots):
            if (steps := ceil(hypot(to_x - x, to_y - y) / 8)) < EDGE:
                for step in range(steps):
                    self.keep_clear((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps), 1)

    def hull(self, classes: str, at: Position, length: int, beam: int, *, ship: bool = True) -> None:
        """To scale, unless she would be too small to show her heading. She keeps her proportions either way."""
        spot, angle = self.spot(at.x, at.y), degrees(at.heading)
        self.hulls.append(spot)
        long = max(length * self.per_foot, 7 + 2 * sqrt(length))
        wide = long * beam / length
        self.enlarged |= ship and long > 1.1 * length * self.per_foot
        shape = [tag("path", d=HULL), tag("path.deck", d=DECK) if long > 45 else ""] if ship else [tag("circle", r=50)]
        size = f"scale({wide / 100:.3f} {long / 100:.3f})"
        bow = tag("path.bow", d=f"M-3.5 {-long / 2 - 2:.1f}l3.5-4 3.5 4") if ship and long <= 45 else ""
        body = tag("g", *shape, transform=size)
        self.parts.append(tag(f"g.craft.{classes}", body, bow, transform=f"translate({pair(spot)}) rotate({angle})"))
        reach = max(wide, 8) / 2 + 1
        stern, stem = round(min(reach - long / 2, 0)), round(max(long / 2 - reach, 0)) + (8 if bow else 0)
        for ahead in (*range(stern, stem, ceil(reach)), stem):
            self.keep_clear(toward(spot, angle, ahead), reach)

    def keep_clear(self, spot: Spot, reach: float) -> None:
        self.taken.append(Box(*spot, reach, reach))

    def _free(self, box: Box) -> bool:
        inside = abs(box.x) + box.across < EDGE and abs(box.y) + box.down < EDGE
        return inside and not any(map(box.meets, self.taken))

    def _misleads(self, spot: Spot, box: Box) -> bool:
        """Whether a hull's name would be centred nearer to another hull, as a long one beside her may be."""
        return spot in self.hulls and min(self.hulls, key=lambda hull: dist(hull, box[:2])) != spot

    def label(self, classes: str, spots: Iterable[Spot], name: str = "", note: str = "", *, within: int = 0) -> None:
        """A name over a note, on the first of these spots that has room, or else `within` so far of one."""
        name = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
        across = max(_width(name, TYPE), _width(note, SMALL_TYPE)) / 2 + 2
        down = (TYPE * bool(name) + SMALL_TYPE * bool(note)) / 2 + 1
        spots = list(spots)
        choices = [(spot, spot, Box(*spot, across, down)) for spot in spots]
        for distance in range(4, within, 5):
            for spot in spots:
                for angle in (90, 270, 180, 0, 135, 225, 45, 315):
                    edge, (x, y) = toward(spot, angle, distance), toward((0, 0), angle, 1)
                    box = Box(edge[0] + round(x) * across, edge[1] + round(y) * down, across, down)
                    choices.append((spot, edge, box))
        for spot, edge, box in sorted(choices, key=lambda choice: self._misleads(choice[0], choice[2])):
            if self._free(box):
                if self._misleads(spot, box) and len(name) > SHORT_NAME:
                    self.label(classes, spots, f"{name[: SHORT_NAME - 1]}…", note, within=within)
                    return
                self.taken.append(box)
                far = hypot(edge[0] - spot[0], edge[1] - spot[1]) > 30
                leader = tag("path.leader", d=f"M{pair(spot)}L{pair(edge)}") if far else ""
                lines = [
                    tag("text.name", name, y=round(TYPE - down - 2)) if name else "",
                    tag("text", note, y=round(down - 3)) if note else "",
                ]
                text = tag("g", *lines, transform=f"translate({pair(box[:2])})")
                self.parts.append(tag(f"g.label.{classes}", leader, text))
                return

    def label_marks(self) -> None:
        for mark in self.marks:
            spot, radius = self.spot(mark.x, mark.y), self._radius(mark)
            kind = "" if mark.kind in mark.name.lower() else mark.kind
            if radius < 20:
                self.keep_clear(spot, radius)
                self.label("place", [spot], mark.name, kind, within=50)
            else:  # its middle may be off the sheet
                inside = (toward(spot, angle, radius * out) for out in (0, 0.5, 0.9) for angle in range(0, 360, 15))
                self.label("place", inside, mark.name, kind)

    def svg(self, wind: str, description: str, **attributes: object) -> Markup:
        """The sea fills a box of any shape, and the wind and the scale keep to its corners."""
        feet = max(each for each in SCALES if each * self.per_foot <= 100)
        step = feet * self.per_foot
        lines = (round(step * count, 1) for count in range(-round(3 * EDGE / step), round(3 * EDGE / step) + 1))
        grid = tag("path.squares", d="".join(f"M{at:g} -600v1200M-600 {at:g}h1200" for at in lines))
        length = counted(feet // MILE, "mile") if feet >= MILE else f"{feet:,} ft"
        bar = [tag("path", d=f"M0-4v4h{step:.1f}v-4"), tag("text", length + self.enlarged * ", hulls enlarged", y=-9)]
        layers = {
            "xMidYMid": [grid, *self.parts],
            "xMaxYMin": [tag("g.compass", *_rose(wind), transform=f"translate({EDGE - 25} {32 - EDGE})")],
            "xMinYMax": [tag("g.ruler", *bar, transform=f"translate({12 - EDGE} {EDGE - 12})")],
        }
        box = f"{-EDGE} {-EDGE} {2 * EDGE} {2 * EDGE}"
        sheets = (tag("svg", *parts, viewBox=box, preserveAspectRatio=corner) for corner, parts in layers.items())
        return tag("svg.sheet", *sheets, role="img", aria_label=description, **attributes)
