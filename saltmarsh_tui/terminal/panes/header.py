"""The top row: which ship, what day, how far along, and in what weather."""

from textual.content import Content

from engine.durations import clock
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.panes.leg import track
from saltmarsh_tui.terminal.rows import BLANK, cut, faint, joined, line, spread, styled
from saltmarsh_tui.terminal.theme import ALARM, FLAG, TITLE

BETWEEN = styled(" │ ", "$rope")
FULL, SHORTER, SHORT, BARE = 3, 2, 1, 0  # how much detail the row has
TRACK_WIDTHS = {FULL: 16, SHORTER: 16, SHORT: 8, BARE: 0}
FLAGS = {"players": FLAG, "past": ALARM}


def header(view: View, ship: ShipView | None, status: Content, width: int) -> Content:
    """As the row narrows, the ship's class goes first, then the track of legs, then the longer words."""
    right = line(" ", status)
    rows = (_row(view, ship, detail) for detail in (FULL, SHORTER, SHORT))
    fitting = next((row for row in rows if row.cell_length + right.cell_length <= width), None)
    return spread(fitting or _row(view, ship, BARE), right, width)


def _row(view: View, ship: ShipView | None, detail: int) -> Content:
    name = styled(ship.name if ship else "Saltmarsh", TITLE)
    who = [cut(name, 24) if detail == BARE else name]
    if ship and detail == FULL:
        who.append(faint(ship.kind))
    if ship and detail > BARE:
        who.append(faint(f"enemy, {ship.status}" if ship.enemy else ship.status))
    if ship:
        who.append(faint(ship.stage))
    legs = BLANK
    if voyage := view.voyage:
        marks = track(voyage, TRACK_WIDTHS[detail])
        legs = joined([voyage.title, marks, styled("lost" if voyage.lost else "", "bold $bad")], " ")
    weather = view.weather
    if detail == BARE:
        weather = weather.replace("lightly obscured", "haze").replace("heavily obscured", "fog")
    rules = faint(view.document if detail > SHORT else "")
    when = joined([view.date if detail == FULL else "", clock(view.minutes)])
    return joined([joined(who), when, legs, weather, rules], BETWEEN)


class Header(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (panes := display.panes):
            return Drawing()
        kind, text = display.status.kind, display.status.text
        status = styled(f" {text} ", FLAGS[kind]) if kind in FLAGS else faint(text)
        return Drawing([header(panes.view, panes.ship, status, width)])
