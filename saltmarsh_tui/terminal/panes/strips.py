"""On a small screen: a row for the order of turns or the leg's steps, and one for the effects."""

from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import KeyTap
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.panes.effects import effects_strip
from saltmarsh_tui.terminal.panes.leg import leg_strip
from saltmarsh_tui.terminal.panes.order import order_strip
from saltmarsh_tui.terminal.rows import faint, line, spread, tappable
from saltmarsh_tui.terminal.theme import TITLE

LOG = tappable(line((" [", TITLE), faint(" log")), KeyTap("["))


class Strips(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not display.panes:
            return Drawing()
        view = display.panes.view
        if not self.screen.has_class("small"):  # the chart has the place of the Effects pane
            return Drawing([effects_strip(view.effects, width)] if view.effects else [])
        rows = []
        if view.fight:
            rows.append(order_strip(view.fight, width))
        elif view.voyage:
            rows.append(leg_strip(view.voyage, width if view.effects else width - LOG.cell_length))
        if view.effects:
            rows.append(effects_strip(view.effects))
        if rows:
            rows[-1] = spread(rows[-1], LOG, width)
        return Drawing(rows)
