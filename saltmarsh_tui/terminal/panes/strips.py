"""On a small screen: a row for the order of turns or the leg's steps, and one for the effects."""

from saltmarsh_tui.desk.display import Display
from saltmarsh_tui.terminal.panes.base import Drawing, Rows
from saltmarsh_tui.terminal.panes.effects import effects_strip
from saltmarsh_tui.terminal.panes.leg import leg_strip
from saltmarsh_tui.terminal.panes.order import order_strip


class Strips(Rows):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if not display.panes:
            return Drawing()
        view = display.panes.view
        rows = [effects_strip(view.effects)] if view.effects else []
        if view.fight:
            return Drawing([order_strip(view.fight, width), *rows])
        return Drawing([leg_strip(view.voyage, width), *rows] if view.voyage else rows)
