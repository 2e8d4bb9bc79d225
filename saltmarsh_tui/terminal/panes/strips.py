"""Where the side panes have no room: a row for the order of turns or the leg's steps, and a few for the effects."""

from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import KeyTap
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.panes.effects import effects_within
from saltmarsh_tui.terminal.panes.leg import leg_strip
from saltmarsh_tui.terminal.panes.order import order_strip
from saltmarsh_tui.terminal.rows import BLANK, faint, line, spread, tappable
from saltmarsh_tui.terminal.theme import TITLE

LOG = tappable(line((" [", TITLE), faint(" log")), KeyTap("["))


class Strips(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not display.panes:
            return Drawing()
        view = display.panes.view
        effects = effects_within(view, width, max(height // 12, 2)).rows
        if not self.screen.has_class("no-side"):  # only the Effects pane has no place
            return Drawing(effects)
        if view.fight:
            turns = order_strip(view.fight, width)
        else:
            turns = leg_strip(view.voyage, width - LOG.cell_length) if view.voyage else BLANK
        return Drawing([spread(turns, LOG, width), *effects] if turns else effects)
