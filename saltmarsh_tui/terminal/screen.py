"""The widgets, and which of them show. Where they go is in the style sheet."""

from textual.app import ComposeResult
from textual.containers import Container
from textual.geometry import Size
from textual.screen import Screen

from saltmarsh_tui.desk.shown.display import Display, Scroll
from saltmarsh_tui.terminal.panes.base import Pane
from saltmarsh_tui.terminal.panes.buttons import Buttons, pad, rows_given_up
from saltmarsh_tui.terminal.panes.chart.pane import ChartLine, ChartPane
from saltmarsh_tui.terminal.panes.components import Components
from saltmarsh_tui.terminal.panes.crew import Crew
from saltmarsh_tui.terminal.panes.dock import Dock
from saltmarsh_tui.terminal.panes.effects import Effects
from saltmarsh_tui.terminal.panes.flight import FlightTime
from saltmarsh_tui.terminal.panes.flooding import Flooding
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


def _rows(display: Display, size: Size) -> int:
    return size.height - (len(pad((), *size).rows) if display.buttons else 0)


def _classes(display: Display, size: Size, reading: bool) -> set[str]:
    """For the style sheet: how much room there is, and what is going on."""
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
    return {"small", "fleet"} if display.panes and len(display.panes.view.ships) > 2 else {"small"}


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
        self.table = Container(self.strips, Container(*self.ship_panes, id="ship"), self.chart, side, id="table")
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
        return (*self.ship_panes, self.order, self.steps, self.effects)

    def show(self, display: Display) -> None:
        if (classes := _classes(display, self.app.size, self.reading)) != self.classes:
            self.set_classes(classes)
        fits = "tiny" not in classes
        view = display.panes.view if display.panes and fits else None
        pictured = bool(classes & {"chart-large", "chart-beside", "chart-beneath"})
        small = "small" in classes and "reading" not in classes
        turns = view and (view.fight or view.voyage)
        wanted = {
            self.strips: (small and turns) or ((small or "chart-beside" in classes) and view and view.effects),
            self.chart: pictured,
            self.chart_line: view and (view.chase or (view.chart and not pictured)),
            self.header: view,
            self.picture: not view,
            self.order: view and view.fight,
            self.steps: view and view.voyage and not view.fight,
            self.effects: view and view.effects and not classes & {"small", "chart-beside"},
            self.overlay: fits and display.prompt.overlay,
            self.dock: fits,
            self.buttons: fits and display.buttons,
        }
        for widget, shown in (*wanted.items(), (self.table, view)):
            if widget.display != bool(shown):
                widget.display = bool(shown)
        # A menu takes the place of the number pad, so that the panes stay where they are.
        if (freed := rows_given_up(display, *self.app.size)) != self.table.styles.padding.bottom:
            self.table.styles.padding = (0, 0, freed, 0)
            self.overlay.styles.min_height = freed
        for widget in (*wanted, *self.ship_panes, self.log_pane):
            if widget.display:
                widget.show(display)

    def carry_out(self, scroll: Scroll) -> bool:
        """Returns whether to show the display again: on a small screen, the log comes and goes as it is scrolled."""
        back = scroll.rows + scroll.pages < 0
        if scroll.area == "log" and self.has_class("small") and self.reading != back and not self.log_pane.more[1]:
            self.reading = back
            return True
        for pane in {"overlay": (self.overlay,), "log": (self.log_pane,), "panes": self.panes}[scroll.area]:
            if pane.size:
                pane.scroll_by(scroll.rows, scroll.pages)
        return False
