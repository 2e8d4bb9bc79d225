"""Flight time; or on a ship that counts none, her wind, sails and anchor."""

from functools import lru_cache

from textual.content import Content

from engine.views.ships import FlightView, ShipView
from saltmarsh_tui.desk.shown.display import Panes
from saltmarsh_tui.phrases.ship import flight_state, flight_time, flight_title, sails, speed, wind_and_anchor
from saltmarsh_tui.terminal.panes.base import Drawing, ShipPane
from saltmarsh_tui.terminal.rows import BLANK, drawn, faint, flow, gauge, hanging, line


def _charge(flight: FlightView, width: int) -> Content:
    """The bar, with a mark at what the voyage needs."""
    bar = gauge(flight.left, flight.max, width, "$crystal")
    if not flight.needed:
        return bar
    at = min(flight.needed * width // flight.max, width - 1)
    return line(bar[:at], ("┃", "$bad" if flight.needed > flight.left else "$brass"), bar[at + 1 :])


@lru_cache(maxsize=32)
def _drawing(ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
    sailing = flow(map(drawn, wind_and_anchor(ship, was)), width) + flow(map(drawn, sails(ship)), width, "  ")
    her_speed = hanging(drawn(speed(ship)), width)
    if not ship.flight:
        remark = [BLANK, faint("flies without limit")] if ship.sky else []
        return Drawing([*sailing, *her_speed, *remark], line("Flight time · sails" if ship.sky else flight_title(ship)))
    flight = [row for phrases in flight_time(ship, ship.flight, was) for row in flow(map(drawn, phrases), width)]
    if height >= 4 or not ship.flight.needed:  # the figures matter more than their bar
        flight.insert(0, _charge(ship.flight, width))
    if len(flight + sailing + her_speed) <= height:  # Components has her speed too
        sailing += her_speed
    rows = flight + [BLANK] * (len(flight + sailing) < height) + sailing
    return Drawing(rows, line("Flight time"), drawn(flight_state(ship)))


class FlightTime(ShipPane):
    WITHOUT_A_SHIP = ("Flight time", "A skyship's crystals, or a water ship's wind and sails.")

    @staticmethod
    def draw_ship(panes: Panes, ship: ShipView, was: ShipView, width: int, height: int) -> Drawing:
        return _drawing(ship, was, width, height)
