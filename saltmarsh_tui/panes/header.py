"""The top row: which ship, what day, how far along, and in what weather."""

from engine.durations import clock
from engine.views.ships import ShipView
from engine.views.table import View
from saltmarsh_tui.panes.order import leg_title, track
from saltmarsh_tui.panes.text import Line, Span, cut, faint, joined, line, restyled, spread, width_of

BETWEEN = Span(" │ ", "rope")


def header(view: View, ship: ShipView | None, status: Span, width: int) -> Line:
    voyage = view.voyage
    name = cut([Span(ship.name if ship else "Saltmarsh", "title")], 24)
    about = [ship.kind, "enemy " * ship.enemy + ship.status] if ship else ["", ""]
    lost = Span(" lost" * bool(voyage and voyage.lost), "bad bold")
    right = line(" ", status, " ")

    def row(detail: int) -> Line:
        legs = line(leg_title(voyage), " ", track(voyage, 16 if detail > 1 else 8 * detail), lost) if voyage else []
        who = joined([name, *map(faint, about[detail < 3 :])])
        rules = faint(view.preset * (view.preset != "combined" and detail > 1))
        return line(" ", joined([who, clock(view.minutes), legs, view.weather, rules], BETWEEN))

    fitting = next((each for detail in (3, 2, 1) if width_of(each := row(detail)) + width_of(right) <= width), row(0))
    return restyled(spread(fitting, right, width), "bar")
