"""How near the ship is to sinking, and how the other ships stand."""

from engine.views.ships import FloodView, ShipView
from engine.views.table import View
from engine.words import counted
from saltmarsh_tui.desk.display import ShipTap
from saltmarsh_tui.terminal.panes.hull import draw_ship
from saltmarsh_tui.terminal.panes.text import (
    DOT,
    SPACE,
    Line,
    Span,
    at_most,
    blank,
    centred,
    faint,
    fit,
    flow,
    gauge,
    joined,
    line,
    marked,
    restyled,
    width_of,
)

FIGURES = 16  # columns beside the drawing
ROWS_TO_DRAW = 4  # with fewer, a bar stands in for the drawing
ROWS_TO_STACK = 9  # with so many, the figures go beneath it


def _outlook(ship: ShipView, flood: FloodView) -> Span:
    if ship.lost:
        return Span(f"she has {ship.status}", "bad bold")
    if not flood.holes:
        return faint("no holes: the water is harmless" if flood.points else "sound and dry")
    if ship.status != "afloat":
        return Span(f"{counted(flood.holes, 'hole')} will leak on the water", "warn")
    if flood.rounds is None:
        return Span("her flooding maximum is not set", "warn")
    rounds = f"sinks in {counted(flood.rounds, 'round')} if nobody acts" if flood.rounds else "she is going down"
    return Span(rounds, "bad bold" if flood.rounds <= 2 else "warn")


def _holes(flood: FloodView, before: FloodView) -> Span:
    return marked(counted(flood.holes, "hole"), flood.holes != before.holes, "bad" if flood.holes else "")


def _figures(ship: ShipView, was: ShipView) -> list[Line]:
    if not (flood := ship.flood):
        return [[faint("no flooding in")], [faint("these rules")]]
    before = was.flood or flood
    return [
        line(marked(str(flood.points), flood.points != before.points, "bold"), faint(f" of {flood.max or '?'} points")),
        [_holes(flood, before)],
    ]


def _other_figures(ship: ShipView, was: ShipView) -> list[Span]:
    if ship.lost:
        return [Span(ship.status, "bad")]
    figures = []
    if ship.hit_points:
        figures.append(marked(f"{ship.hull.hp}/{ship.hull.max}", ship.hull.hp != was.hull.hp))
    if flood := ship.flood:
        before = was.flood or flood
        figures.append(marked(f"≈{flood.points}/{flood.max}", flood.points != before.points, "water"))
        figures.append(_holes(flood, before))
    return figures


def _other(ship: ShipView, was: ShipView, named: int, width: int) -> Line:
    name = fit([Span(ship.name, "bad" if ship.enemy else "bold")], named)
    room = width - named - 26  # what the longest figures leave
    bar = gauge(ship.hull.hp, ship.hull.max, min(room, 12)) if ship.hit_points and room > 2 else []
    return restyled(joined([name, bar, *_other_figures(ship, was)], SPACE), tap=ShipTap(ship.id))


def _others(view: View, before: View, shown: ShipView, width: int) -> list[Line]:
    earlier = {ship.id: ship for ship in before.ships}
    ships = sorted((ship for ship in view.ships if ship is not shown), key=lambda ship: ship.lost)
    named = min(max((width_of(line(ship.name)) for ship in ships), default=0), 12)
    rows = [_other(ship, earlier.get(ship.id, ship), named, width) for ship in ships]
    return rows + [line(Span(each.name, "bad"), faint(f" {each.status}, {each.looks}")) for each in view.sightings]


def flooding_rows(view: View, before: View, ship: ShipView, was: ShipView, width: int, height: int) -> list[Line]:
    outlook = [[_outlook(ship, ship.flood)]] if ship.flood else []
    others = at_most(_others(view, before, ship, width), height - 1 - len(outlook))
    figures = _figures(ship, was)
    room = height - len(others) - len(outlook)
    if room < ROWS_TO_DRAW:
        bar = [gauge(ship.flood.points, ship.flood.max, width, "water")] if ship.flood else []
        top = flow(figures, width, DOT if ship.flood else SPACE)[:room]
        return [*bar[: room - len(top)], *top, *outlook, *others]
    if room >= ROWS_TO_STACK:
        drawing = draw_ship(ship, width, room - 2 if room > 10 else room - 1)
        rows = [centred(row, width) for row in (*drawing, joined(figures), *outlook)]
        spare = height - len(rows) - len(others)
        return [*blank(spare // 2), *rows, *blank(spare - spare // 2), *others]
    drawing = draw_ship(ship, width - FIGURES - 1, room)
    words = blank((room - len(figures)) // 2) + figures
    rows = [line(row, " ", words[y] if y < len(words) else []) for y, row in enumerate(drawing)]
    return [*rows, *outlook, *others]


def flooding_footer(ship: ShipView) -> Line:
    flood = ship.flood
    if flood and flood.turn and flood.holes and ship.status == "afloat":
        return [faint(f"floods on {flood.turn}'s turn")]
    return []
