"""How near the ship is to sinking, and how the other ships stand."""

from functools import lru_cache

from textual.content import Content
from textual.geometry import Size

from engine.views.ships import FloodView, ShipView
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.desk.shown.taps import ShipTap
from saltmarsh_tui.figures import flood_outlook
from saltmarsh_tui.phrases.ship import sighting, standing, water
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane, earlier
from saltmarsh_tui.terminal.panes.hull import draw_hull
from saltmarsh_tui.terminal.rows import (
    BLANK,
    DOT,
    centred,
    drawn,
    faint,
    fit,
    flow,
    gauge,
    hanging,
    in_a_row,
    joined,
    line,
    marked,
    styled,
    tappable,
)

FIGURES = 16  # columns beside the drawing
LEAST_TO_DRAW = Size(13, 4)  # with less room, a bar stands in for the drawing
ROWS_TO_STACK = 9  # with so many, the figures go beneath it


def _outlook(ship: ShipView, flood: FloodView) -> Content:
    words, tone = flood_outlook(ship, flood)
    return styled(words, "bold $bad" if tone == "bad" else f"${tone}")


def _figures(ship: ShipView, was: ShipView) -> list[Content]:
    *flooding, fires = water(ship, was)
    burning = [drawn(fires)] if ship.fires else []
    if not (flood := ship.flood):
        return burning or [faint("no flooding in"), faint("these rules")]
    level, holes = flooding
    points = line(marked(str(flood.points), level.changed, "bold"), faint(f" of {flood.max or '?'} points"))
    return [points, drawn(holes), *burning]


@lru_cache(maxsize=64)
def _other_figures(ship: ShipView, was: ShipView) -> Content:
    hull = f"{ship.hull.hp}/{ship.hull.max}" if ship.hit_points and not ship.lost else ""
    return joined([marked(hull, ship.hull.hp != was.hull.hp), in_a_row(standing(ship, was))], " ")


@lru_cache(maxsize=128)
def _other(ship: ShipView, was: ShipView, named: int, long: int) -> Content:
    name = fit(styled(ship.name, "$bad" if ship.enemy else "bold"), named)
    bar = gauge(ship.hull.hp, ship.hull.max, long) if ship.hit_points and long > 2 else BLANK
    return tappable(joined([name, bar, _other_figures(ship, was)], " "), ShipTap(ship.id))


def _others(panes: Panes, width: int) -> list[Content]:
    """A bar for each hull, in what room the names and the figures leave."""
    ships = [ship for ship in panes.view.ships if ship is not panes.ship]
    ships.sort(key=lambda ship: (ship.lost, ship.stage))
    figures = [_other_figures(ship, earlier(panes.before, ship)) for ship in ships]
    room = width - 1 - max((each.cell_length for each in figures), default=0)
    named = min(max((line(ship.name).cell_length for ship in ships), default=0), max(room, 12))
    long = min(room - named - 1, 12)
    rows = [_other(ship, earlier(panes.before, ship), named, long) for ship in ships]
    for each in panes.view.sightings:
        rows += hanging(drawn(sighting(each)), width)
    return rows


@lru_cache(maxsize=32)
def _own(ship: ShipView, was: ShipView, width: int, height: int) -> list[Content]:
    outlook = [_outlook(ship, ship.flood)] if ship.flood else []
    figures = _figures(ship, was)
    room = height - len(outlook)
    if room < LEAST_TO_DRAW.height or width < LEAST_TO_DRAW.width + FIGURES:
        top = flow(figures, width, DOT if ship.flood else " ")
        bar = [gauge(ship.flood.points, ship.flood.max, width, "$water")] if ship.flood and room > len(top) else []
        return [*bar, *top, *outlook]
    if room >= ROWS_TO_STACK:
        drawing = draw_hull(ship, width, room - 2 if room > 10 else room - 1)
        rows = [centred(row, width) for row in (*drawing, joined(figures), *outlook)]
        spare = height - len(rows)
        return [BLANK] * (spare // 2) + rows + [BLANK] * (spare - spare // 2)
    words = [BLANK] * ((room - len(figures)) // 2) + figures + [BLANK] * room
    drawing = draw_hull(ship, width - FIGURES - 1, room)
    return [*(line(row, " ", text) for row, text in zip(drawing, words, strict=False)), *outlook]


class Flooding(ShipPane):
    WITHOUT_A_SHIP = ("Flooding", "Her holes, and the water in her.")

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        others, flood = _others(panes, width), ship.flood
        leaks = flood and flood.turn and flood.holes and ship.status == "afloat"
        footer = faint(f"floods on {flood.turn}'s turn") if flood and leaks else BLANK
        return Drawing(_own(ship, was, width, height - len(others)) + others, line("Flooding"), footer)
