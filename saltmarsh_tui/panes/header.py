"""The top row: which ship, what day, how far along, and in what weather."""

from engine.durations import clock
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.panes.order import leg_title, track
from saltmarsh_tui.panes.text import Line, Span, cut, faint, joined, line, restyled, spread, width_of

BETWEEN = Span(" │ ", "rope")


def header(view: View, ship: ShipView | None, status: Span, width: int) -> Line:
    """As the row narrows, the ship's class goes first, then the track of legs, then the longer words."""
    right = line(" ", status, " ")
    rows = (_row(view, ship, detail) for detail in (3, 2, 1))
    fitting = next((row for row in rows if width_of(row + right) <= width), None) or _row(view, ship, 0)
    return restyled(spread(fitting, right, width), "bar")


def _row(view: View, ship: ShipView | None, detail: int) -> Line:
    who = [cut([Span(ship.name if ship else "Saltmarsh", "title")], 24)]
    if ship and detail > 2:
        who.append([faint(ship.kind)])
    if ship and detail:
        who.append([faint(f"enemy, {ship.status}" if ship.enemy else ship.status)])
    legs = line()
    if voyage := view.voyage:
        marks = track(voyage, (0, 8, 16, 16)[detail])
        legs = joined([leg_title(voyage), marks, Span("lost" if voyage.lost else "", "bad bold")], Span(" "))
    weather = (
        view.weather if detail else view.weather.replace("lightly obscured", "haze").replace("heavily obscured", "fog")
    )
    rules = faint(view.preset if view.preset != "combined" and detail > 1 else "")
    return line(" ", joined([joined(who), clock(view.minutes), legs, weather, rules], BETWEEN))
