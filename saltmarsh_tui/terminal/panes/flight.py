"""Flight time; or on a ship that counts none, her wind, sails and anchor."""

from engine.durations import in_days, in_hours
from engine.views.ships import FlightView, ShipView
from saltmarsh_tui.terminal.panes.text import Line, Span, faint, flow, gauge, joined, line, marked, plain, wrap


def flight_title(ship: ShipView) -> str:
    return "Flight time" if ship.flight else "Flight time · sails"


def flight_footer(ship: ShipView) -> Line:
    if not ship.flight:
        return []
    return [Span("recharging" if ship.flight.to_full and ship.status != "airborne" else ship.status, "crystal")]


def _charge(flight: FlightView, width: int) -> Line:
    """The bar, with a mark at what the voyage needs."""
    bar = gauge(flight.left, flight.max, width, "crystal")
    if not flight.needed:
        return bar
    at = min(flight.needed * width // flight.max, width - 1)
    styled = [Span(cell, "crystal" if cell == "━" else "rope") for cell in plain(bar)]
    styled[at] = Span("┃", "bad" if flight.needed > flight.left else "brass")
    return styled


def _flight(ship: ShipView, flight: FlightView, was: ShipView, width: int) -> list[Line]:
    changed = was.flight is not None and was.flight.left != flight.left
    left = line(marked(in_hours(flight.left), changed, "bold"), faint(f" of {in_hours(flight.max)} hovering"))
    rows = [_charge(flight, width), left]
    if flight.gliding is not None:
        rows.append(line(in_days(flight.gliding), faint(" gliding")))
    if flight.needed is not None:
        spare = flight.left - flight.needed
        margin = (
            Span(f"{in_hours(-spare)} short", "bad bold") if spare < 0 else Span(f"{in_hours(spare)} spare", "good")
        )
        rows += flow([line(faint("needs "), in_hours(flight.needed)), [margin]], width)
    if ship.status != "airborne" and flight.to_full:
        rows.append(line(faint("full after "), in_days(flight.to_full), faint(" down")))
    return rows


def _sail(canvas: float | None) -> Span:
    if canvas is None:
        return Span("✕ down", "bad")
    if canvas == 1:
        return Span("▲ set", "good")
    return Span(f"△ {canvas:.0%}" if canvas else "▽ furled", "warn")


def _sailing(ship: ShipView, was: ShipView, width: int) -> list[Line]:
    chips = [line(marked(ship.wind, ship.wind != was.wind, "water"))]
    if ship.anchor:
        tone = "" if ship.anchor == "up" else "warn"
        chips.append(line(faint("anchor "), marked(ship.anchor, ship.anchor != was.anchor, tone)))
    rows = flow(chips, width)
    rows += flow(([_sail(canvas)] for canvas in ship.masts), width, Span("  "))
    speed = line(faint("speed "), Span(f"{ship.speed.total} ft", "bold"))
    return rows + wrap(joined([speed, faint(ship.speed.parts())], faint(": ")), width, 2)


def flight_rows(ship: ShipView, was: ShipView, width: int, height: int) -> list[Line]:
    sailing = _sailing(ship, was, width)
    if not ship.flight:
        return [*sailing, [], [faint("flies without limit" if ship.sky else "she does not fly")]]
    flight = _flight(ship, ship.flight, was, width)
    room = height - len(flight)
    if room < 0:  # the figures matter more than their bar
        return flight[1:] if ship.flight.needed and height < 4 else flight
    if room > len(sailing):
        return [*flight, [], *sailing]
    return flight + (sailing if room == len(sailing) else sailing[:1])
