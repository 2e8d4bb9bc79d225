"""The widgets, and which of them show. Where they go is in the style sheet."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.screen import Screen

from engine.views.groups import in_groups
from engine.views.ships import ShipView
from engine.views.stat_block import FoeView
from engine.views.table import View
from saltmarsh_tui.desk.shown.display import Display, Scroll
from saltmarsh_tui.terminal.panes.base import Pane, Rows
from saltmarsh_tui.terminal.panes.buttons import Buttons, pad, rows_given_up
from saltmarsh_tui.terminal.panes.chart.pane import ChartLine, ChartPane
from saltmarsh_tui.terminal.panes.components import Components
from saltmarsh_tui.terminal.panes.crew import Crew
from saltmarsh_tui.terminal.panes.dock import Dock
from saltmarsh_tui.terminal.panes.effects import Effects
from saltmarsh_tui.terminal.panes.flight import FlightTime
from saltmarsh_tui.terminal.panes.flooding import Flooding
from saltmarsh_tui.terminal.panes.folded import TITLES, Folded
from saltmarsh_tui.terminal.panes.groups import BLOCK_WIDTH, StatBlock, block_drawing
from saltmarsh_tui.terminal.panes.header import Header
from saltmarsh_tui.terminal.panes.leg import LegSteps
from saltmarsh_tui.terminal.panes.log import LogPane
from saltmarsh_tui.terminal.panes.order import Order
from saltmarsh_tui.terminal.panes.overlay import Overlay
from saltmarsh_tui.terminal.panes.strips import Strips
from saltmarsh_tui.terminal.panes.title import SMALLEST, TitlePicture

WIDE = 110  # from this many columns, the order of turns and the log stand beside the ship's four panes
TALL = 32  # and from this many rows, not counting the buttons', beneath them
BESIDE = Size(120, 32)  # from this size, again without the buttons, the chart shows with all of those
BENEATH = 48  # and on a narrower screen, from this many rows
# The rows that all else needs. A stat block that would take any of them is long, and scrolls.
NOT_FOR_THE_BLOCK = {"small": 16, "wide": 20, "tall": 26, "chart-beside": 27, "chart-beneath": 41}


def _rows(display: Display, size: Size) -> int:
    return size.height - (len(pad((), *size).rows) if display.buttons else 0)


def _classes(display: Display, size: Size, reading: bool) -> set[str]:
    """For the style sheet: how much room there is, and what is going on."""
    classes = _layout(display, size, reading)
    if not (panes := display.panes) or not panes.ship or reading or classes & {"tiny", "chart-large"}:
        return classes
    if foe := panes.view.foe:
        return classes | _for_a_stat_block(foe, classes, _rows(display, size))
    if _crowded(panes.view, panes.ship, classes, _rows(display, size)):
        return classes | {"crowded", "no-flight", "no-flooding"}
    return classes | _for_the_log(panes.view, panes.ship) if "small" in classes else classes


def _for_a_stat_block(foe: FoeView, layout: set[str], rows: int) -> set[str]:
    """It has the place of the two lower panes; and a long one, of more."""
    classes = {"foe", "no-flight", "no-flooding"}
    needed = len(block_drawing(foe, BLOCK_WIDTH).rows)
    if needed <= rows - max(NOT_FOR_THE_BLOCK.get(each, 0) for each in layout):
        return classes
    if "small" in layout:
        return classes | {"long", "no-crew", "no-parts"}
    return classes | {"long", "no-side"} if "chart-beside" in layout else classes | {"long"}


def _crowded(view: View, ship: ShipView, layout: set[str], rows: int) -> bool:
    """Whether a fight has more people on her deck and in the water than the Crew pane has rows for."""
    others = ship.visitors + view.dry(view.strangers) + tuple(each for side in view.water for each in side.people)
    if not (view.fight and others and layout & {"small", "chart-beside"}):
        return False
    needed = len(in_groups(view.dry(ship.crew) + others)) + 2 * len(view.water)  # a heading, and what a rescue takes
    return needed > rows // (4 if "small" in layout else 5)


def _for_the_log(view: View, ship: ShipView) -> set[str]:
    """It has the place of a pane with little to tell. Flooding also tells of the other ships."""
    wet = ship.flood and (ship.flood.holes or ship.flood.points)
    idle = {
        "no-flight": not ship.sky,
        "no-flooding": not (wet or ship.fires or ship.lost or view.ships[1:] or view.sightings),
    }
    return {name for name, folded in idle.items() if folded}


def _layout(display: Display, size: Size, reading: bool) -> set[str]:
    classes, panes = _room(display, size, reading), display.panes
    if not (panes and panes.view.chart) or classes & {"tiny", "reading"}:
        return classes
    if panes.chart_large:
        return classes | {"chart-large"}
    if size.width >= BESIDE.width and _rows(display, size) >= BESIDE.height:
        return classes | {"chart-beside"}
    return classes | {"chart-beneath"} if "tall" in classes and _rows(display, size) >= BENEATH else classes


def _room(display: Display, size: Size, reading: bool) -> set[str]:
    if size.width < SMALLEST.width or size.height < SMALLEST.height:
        return {"tiny"}
    if size.width >= WIDE:
        return {"wide", "buttons"} if display.buttons else {"wide"}
    if _rows(display, size) >= TALL:
        return {"tall"}
    if reading:
        return {"small", "reading"}
    return {"small", "no-side"} | ({"fleet"} if display.panes and len(display.panes.view.ships) > 2 else set())


class DashboardScreen(Screen[None], inherit_bindings=False):
    BLANK = True  # it has nothing of its own to paint but its background

    def __init__(self, display: Display, size: Size) -> None:
        super().__init__(classes=" ".join(_classes(display, size, reading=False)))
        self.header, self.picture, self.strips = Header(), TitlePicture(), Strips()
        self.ship_panes = (Crew(), Components(), FlightTime(), Flooding())
        self.order, self.steps, self.effects, self.log_pane = Order(), LegSteps(), Effects(), LogPane()
        self.overlay, self.dock, self.buttons = Overlay(), Dock(), Buttons()
        side = Container(self.order, self.steps, self.effects, self.log_pane, id="side")
        self.chart, self.chart_line = ChartPane(), ChartLine()
        self.folded, self.block, self.latest = Folded(), StatBlock(), LogPane()
        self.freed = Container(self.folded, self.block, self.latest, id="freed")
        ship = Container(*self.ship_panes[:3], self.freed, self.ship_panes[3], id="ship")
        self.table = Container(self.strips, ship, self.chart, side, id="table")
        self.reading = False  # whether the log is being scrolled

    def compose(self) -> ComposeResult:
        yield self.header
        yield Container(self.table, self.picture, self.overlay, id="middle")
        yield self.chart_line
        yield self.dock
        yield self.buttons

    @property
    def panes(self) -> tuple[Pane, ...]:
        """Those that the wheel scrolls where it points. Over the log or a menu, the desk says what it does."""
        return (*self.ship_panes, self.block, self.order, self.steps, self.effects)

    def show(self, display: Display) -> None:
        if (classes := _classes(display, self.app.size, self.reading)) != self.classes:
            self.set_classes(classes)
        fits = "tiny" not in classes
        view = display.panes.view if display.panes and fits else None
        pictured = bool(classes & {"chart-large", "chart-beside", "chart-beneath"})
        turns = view and (view.fight or view.voyage)
        folding, effects = classes & {*TITLES}, view and view.effects
        wanted: dict[Rows, object] = {
            **{pane: name not in classes for pane, name in zip(self.ship_panes, TITLES, strict=True)},
            self.folded: folding,
            self.block: "foe" in classes,
            self.latest: folding and not classes & {"foe", "crowded"},
            self.strips: ("no-side" in classes and turns) or (classes & {"no-side", "chart-beside"} and effects),
            self.chart: pictured,
            self.chart_line: view and (view.chase or (view.chart and not pictured)),
            self.header: view,
            self.picture: not view,
            self.order: view and view.fight,
            self.steps: view and view.voyage and not view.fight,
            self.effects: effects and not classes & {"small", "chart-beside"},
            self.overlay: fits and display.prompt.overlay,
            self.dock: fits,
            self.buttons: fits and display.buttons,
        }
        for widget, shown in (*wanted.items(), (self.table, view), (self.freed, folding)):
            if widget.display != bool(shown):
                widget.display = bool(shown)
        # A menu takes the place of the number pad, so that the panes stay where they are.
        if (freed := rows_given_up(display, *self.app.size)) != self.table.styles.padding.bottom:
            self.table.styles.padding = (0, 0, freed, 0)
            self.overlay.styles.min_height = freed
        for widget in (*wanted, self.log_pane):
            if widget.display:
                widget.show(display)

    def carry_out(self, scroll: Scroll) -> bool:
        """Returns whether to show the display again: where it has no room, the log comes and goes as it is scrolled."""
        back = scroll.rows + scroll.pages < 0
        out_of_sight = self.reading or self.has_class("no-side")
        if scroll.area == "log" and out_of_sight and self.reading != back and not self.log_pane.more[1]:
            self.reading = back
            return True
        for pane in {"overlay": (self.overlay,), "log": (self.log_pane,), "panes": self.panes}[scroll.area]:
            if pane.size:
                pane.scroll_by(scroll.rows, scroll.pages)
        return False
