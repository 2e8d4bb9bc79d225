"""How near the ship is to sinking, and how the other ships stand."""

from engine.views.ships import FloodView, ShipView
from engine.views.table import View
from engine.words import counted
from saltmarsh_tui.panes.hull import draw_ship
from saltmarsh_tui.panes.text import (
    Line,
    Span,
    at_most,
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


def _figures(ship: ShipView, was: ShipView) -> list[Line]:
    if not (flood := ship.flood):
        return [[faint("no flooding in")], [faint("these rules")]]
    before = was.flood or flood
    return [
        line(marked(str(flood.points), flood.points != before.points, "bold"), faint(f" of {flood.max or '?'} points")),
        line(marked(counted(flood.holes, "hole"), flood.holes != before.holes, "bad" if flood.holes else "")),
    ]


def _other(ship: ShipView, was: ShipView, named: int, width: int) -> Line:
    hull, flood, before = ship.hull, ship.flood, was.flood or ship.flood
    facts: list[Line] = [line(marked(f"{hull.hp}/{hull.max}", hull.hp != was.hull.hp))] * ship.hit_points
    if ship.lost:
        facts = [[Span(ship.status, "bad")]]
    elif flood and before:
        facts.append(line(marked(f"≈{flood.points}/{flood.max}", flood.points != before.points, "water")))
        facts.append(line(marked(counted(flood.holes, "hole"), flood.holes != before.holes, "bad" * bool(flood.holes))))
    figures = joined(facts, Span(" "))
    bar = (
        gauge(hull.hp, hull.max, min(max(width - named - 26, 0), 12)) if ship.hit_points and width - named > 28 else []
    )
    name = fit([Span(ship.name, "bad" if ship.enemy else "bold")], named)
    return restyled(joined([name, bar, figures], Span(" ")), tap=f"ship {ship.id}")


def _others(view: View, before: View, shown: ShipView, width: int) -> list[Line]:
    earlier = {ship.id: ship for ship in before.ships}
    ships = sorted((ship for ship in view.ships if ship is not shown), key=lambda ship: ship.lost)
    named = min(max((width_of(line(ship.name)) for ship in ships), default=0), 12)
    rows = [_other(ship, earlier.get(ship.id, ship), named, width) for ship in ships]
    return rows + [line(Span(each.name, "bad"), faint(f" {each.status}, {each.looks}")) for each in view.sightings]


def flooding_rows(view: View, before: View, ship: ShipView, was: ShipView, width: int, height: int) -> list[Line]:
    outlook = [[_outlook(ship, ship.flood)]] if ship.flood else []
    others = at_most(_others(view, before, ship, width), height - 1 - len(outlook))
    figures, room = _figures(ship, was), height - len(others) - len(outlook)
    if room < 4:
        bar = [gauge(ship.flood.points, ship.flood.max, width, "water")] if ship.flood else []
        top = flow(figures, width, Span(" ") if not ship.flood else Span(" · ", "rope"))[:room]
        return [*bar[: room - len(top)], *top, *outlook, *others]
    if room >= 9:
        drawing = [centred(row, width) for row in draw_ship(ship, width, room - 1 - (room > 10))]
        rows = [*drawing, centred(joined(figures), width), *(centred(each, width) for each in outlook)]
        spare = height - len(rows) - len(others)
        return [*[[]] * (spare // 2), *rows, *[[]] * (spare - spare // 2), *others]
    drawing, words = draw_ship(ship, width - FIGURES - 1, room), [*[[]] * ((room - len(figures)) // 2), *figures]
    rows = [line(row, " ", words[y] if y < len(words) else []) for y, row in enumerate(drawing)]
    return [*rows, *outlook, *others]


def flooding_footer(ship: ShipView) -> Line:
    flood = ship.flood
    return (
        [faint(f"floods on {flood.turn}'s turn")]
        if flood and flood.turn and flood.holes and ship.status == "afloat"
        else []
    )
