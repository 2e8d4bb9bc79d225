"""The top row: which ship, what day, how far along, and in what weather."""

from engine.durations import clock
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.terminal.panes.leg import leg_title, track
from saltmarsh_tui.terminal.panes.text import SPACE, Line, Span, cut, faint, joined, line, restyled, spread, width_of

BETWEEN = Span(" │ ", "rope")
FULL, SHORTER, SHORT, BARE = 3, 2, 1, 0  # how much detail the row has
TRACK_WIDTHS = {FULL: 16, SHORTER: 16, SHORT: 8, BARE: 0}


def header(view: View, ship: ShipView | None, status: Span, width: int) -> Line:
    """As the row narrows, the ship's class goes first, then the track of legs, then the longer words."""
    right = line(" ", status, " ")
    rows = (_row(view, ship, detail) for detail in (FULL, SHORTER, SHORT))
    fitting = next((row for row in rows if width_of(row + right) <= width), None) or _row(view, ship, BARE)
    return restyled(spread(fitting, right, width), "bar")


def _row(view: View, ship: ShipView | None, detail: int) -> Line:
    who = [cut([Span(ship.name if ship else "Saltmarsh", "title")], 24)]
    if ship and detail == FULL:
        who.append([faint(ship.kind)])
    if ship and detail > BARE:
        who.append([faint(f"enemy, {ship.status}" if ship.enemy else ship.status)])
    legs = line()
    if voyage := view.voyage:
        marks = track(voyage, TRACK_WIDTHS[detail])
        legs = joined([leg_title(voyage), marks, Span("lost" if voyage.lost else "", "bad bold")], SPACE)
    weather = view.weather
    if detail == BARE:
        weather = weather.replace("lightly obscured", "haze").replace("heavily obscured", "fog")
    rules = faint(view.preset if view.preset != "combined" and detail > SHORT else "")
    return line(" ", joined([joined(who), clock(view.minutes), legs, weather, rules], BETWEEN))
