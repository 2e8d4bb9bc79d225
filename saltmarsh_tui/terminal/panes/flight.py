"""Flight time; or on a ship that counts none, her wind, sails and anchor."""

from functools import lru_cache

from textual.content import Content

from engine.durations import in_days, in_hours
from engine.views.ships import FlightView, ShipView
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane
from saltmarsh_tui.terminal.rows import BLANK, faint, flow, gauge, hanging, joined, line, marked, styled


def _charge(flight: FlightView, width: int) -> Content:
    """The bar, with a mark at what the voyage needs."""
    bar = gauge(flight.left, flight.max, width, "$crystal")
    if not flight.needed:
        return bar
    at = min(flight.needed * width // flight.max, width - 1)
    return line(bar[:at], ("┃", "$bad" if flight.needed > flight.left else "$brass"), bar[at + 1 :])


def _flight(ship: ShipView, flight: FlightView, was: ShipView, width: int) -> list[Content]:
    changed = was.flight is not None and was.flight.left != flight.left
    left = line(marked(in_hours(flight.left), changed, "bold"), faint(f" of {in_hours(flight.max)} hovering"))
    rows = [_charge(flight, width), left]
    if flight.gliding is not None:
        rows.append(line(in_days(flight.gliding), faint(" gliding")))
    if flight.needed is not None:
        spare = flight.left - flight.needed
        margin = (f"{in_hours(-spare)} short", "bold $bad") if spare < 0 else (f"{in_hours(spare)} spare", "$good")
        rows += flow([line(faint("needs "), in_hours(flight.needed)), line(margin)], width)
    if ship.status != "airborne" and flight.to_full:
        rows.append(line(faint("full after "), in_days(flight.to_full), faint(" down")))
    return rows


def _sail(canvas: float | None) -> Content:
    if canvas is None:
        return styled("✕ down", "$bad")
    if canvas == 1:
        return styled("▲ set", "$good")
    return styled(f"△ {canvas:.0%}" if canvas else "▽ furled", "$warn")


def _sailing(ship: ShipView, was: ShipView, width: int) -> list[Content]:
    chips = [marked(ship.wind, ship.wind != was.wind, "$water")]
    if ship.anchor:
        tone = "" if ship.anchor == "up" else "$warn"
        chips.append(line(faint("anchor "), marked(ship.anchor, ship.anchor != was.anchor, tone)))
    return flow(chips, width) + flow(map(_sail, ship.masts), width, "  ")


def _speed(ship: ShipView, width: int) -> list[Content]:
    speed = line(faint("speed "), (f"{ship.speed.total} ft", "bold"))
    return hanging(joined([speed, faint(ship.speed.parts())], faint(": ")), width)


@lru_cache(maxsize=32)
def _drawing(ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
    sailing, speed = _sailing(ship, was, width), _speed(ship, width)
    if not ship.flight:
        sailing += speed
        remark = [BLANK, faint("flies without limit" if ship.sky else "she does not fly")]
        return Drawing(sailing + remark if len(sailing + remark) <= height else sailing, line("Flight time · sails"))
    flight = _flight(ship, ship.flight, was, width)
    if ship.flight.needed and height < 4:  # the figures matter more than their bar
        del flight[0]
    state = "recharging" if ship.flight.to_full and ship.status != "airborne" else ship.status
    if len(flight + sailing + speed) <= height:  # Components has her speed too
        sailing += speed
    rows = flight + [BLANK] * (len(flight + sailing) < height) + sailing
    return Drawing(rows, line("Flight time"), styled(state, "$crystal"))


class FlightTime(ShipPane):
    WITHOUT_A_SHIP = ("Flight time", "A skyship's crystals, or a water ship's wind and sails.")

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        return _drawing(ship, was, width, height)
