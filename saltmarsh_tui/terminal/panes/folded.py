"""The ship's panes that have given up their room: each keeps its title, and the gist of what it shows."""

from functools import lru_cache

from textual.content import Content

from engine.views.ships import ShipView
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.figures import condition
from saltmarsh_tui.phrases import figure
from saltmarsh_tui.phrases.people import health
from saltmarsh_tui.phrases.ship import flight_gist, flood_gist
from saltmarsh_tui.terminal.panes.base import Drawing, Rows, earlier
from saltmarsh_tui.terminal.rows import BLANK, drawn, flow, in_a_row, joined, line, styled
from saltmarsh_tui.terminal.theme import TITLE

# By the screen's class that folds each.
TITLES = {"no-crew": "Crew", "no-parts": "Components", "no-flight": "Flight time", "no-flooding": "Flooding"}


def _party(ship: ShipView, was: ShipView) -> list[Content]:
    """The worst hurt first, since there may not be room for all."""
    before = {each.id: each for each in was.crew}
    party = sorted(ship.crew, key=lambda each: (not each.pc, (each.hp or 0) / each.max if each.max else 1))
    healths = ((each, in_a_row(health(each, before.get(each.id, each), terse=True))) for each in party)
    return [joined([each.name, hp], " ") for each, hp in healths if each.pc or each.hp is not None]


def _gist(pane: str, ship: ShipView, was: ShipView) -> list[Content]:
    if pane == "no-crew":
        return _party(ship, was)
    if pane == "no-parts":
        return [drawn(figure(condition(ship, ship.hull), condition(was, was.hull), "hull"))]
    return list(map(drawn, flight_gist(ship, was) if pane == "no-flight" else flood_gist(ship, was)))


def _folded(pane: str, ship: ShipView, was: ShipView, width: int) -> Content:
    """As many pieces as fit whole."""
    title = line(("─ ", "$rope"), (TITLES[pane], TITLE), " ")
    gist, *_ = *flow(_gist(pane, ship, was), max(width - title.cell_length - 1, 2), "  "), BLANK
    return line(title, gist, " ")


@lru_cache(maxsize=32)
def _rows(panes: tuple[str, ...], ship: ShipView, was: ShipView, width: int) -> list[Content]:
    """Two to a row."""
    rows = []
    for first, *others in (panes[start : start + 2] for start in range(0, len(panes), 2)):
        right = _folded(others[0], ship, was, width * 3 // 5) if others else BLANK
        left = _folded(first, ship, was, width - right.cell_length)
        rows.append(line(left, styled("─" * (width - left.cell_length - right.cell_length), "$rope"), right))
    return rows


class Folded(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not (display.panes and (ship := display.panes.ship)):
            return Drawing()
        panes = tuple(filter(self.screen.has_class, TITLES))
        return Drawing(_rows(panes, ship, earlier(display.panes.before, ship), width))
