"""The panes on standard output, for `saltmarsh show`. Each is as tall as its rows, since paper does not scroll."""

from functools import cache
from itertools import islice

from rich.console import Console, Group
from rich.panel import Panel
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual.content import Content
from textual.markup import parse_style

from engine.log.history import History
from engine.views.table import View
from saltmarsh_tui.desk.shown.display import Log, Panes
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.terminal.panes.base import Drawing
from saltmarsh_tui.terminal.panes.chart.pane import chart_drawing
from saltmarsh_tui.terminal.panes.chart.words import chase_rows
from saltmarsh_tui.terminal.panes.components import Components
from saltmarsh_tui.terminal.panes.crew import Crew
from saltmarsh_tui.terminal.panes.effects import effects_drawing
from saltmarsh_tui.terminal.panes.flight import FlightTime
from saltmarsh_tui.terminal.panes.flooding import Flooding
from saltmarsh_tui.terminal.panes.header import header
from saltmarsh_tui.terminal.panes.leg import leg_drawing
from saltmarsh_tui.terminal.panes.log import log_drawing, rows_upward
from saltmarsh_tui.terminal.panes.order import order_drawing
from saltmarsh_tui.terminal.panes.question import odds, question_chips
from saltmarsh_tui.terminal.rows import UNLIMITED, flow, line
from saltmarsh_tui.terminal.theme import TITLE, colours

FRAME = 4  # the columns that a frame and its padding take
ROWS = 12  # for the hull, and for the log


def print_table(view: View, history: History, position: int) -> None:
    console = Console()
    console.width = width = max(console.width, 80)
    variables = colours(Preferences.load().theme, console.color_system) | {"ink": "ansi_default"}
    left = width * 45 // 100
    narrow, broad = left - FRAME, width - left - FRAME

    @cache
    def rich_style(style: str) -> Style:
        return parse_style(style, variables).rich_style

    def text(row: Content) -> Text:
        converted = Text(row.plain, no_wrap=True, overflow="ellipsis")
        for start, end, style in row.spans:
            if isinstance(style, str):
                converted.stylize(rich_style(style), start, end)
        return converted

    def frame(drawing: Drawing, width: int, height: int) -> Panel:
        title, footer = text(drawing.title.stylize_before(TITLE)), text(drawing.footer)
        panel = Panel(Group(*map(text, drawing.rows)), title=title, title_align="left", border_style=variables["rope"])
        panel.subtitle, panel.subtitle_align, panel.width, panel.height = footer, "right", width + FRAME, height + 2
        return panel

    def print_across(drawing: Drawing) -> None:
        console.print(frame(drawing, width - FRAME, len(drawing.rows)))

    def print_pair(first: Drawing, second: Drawing) -> None:
        grid, height = Table.grid(), max(len(first.rows), len(second.rows))
        grid.add_row(frame(first, narrow, height), frame(second, broad, height))
        console.print(grid)

    panes = Panes(view, view, view.ship(), Log(history, position, view.players))
    console.print(text(header(view, panes.ship, line(f"entry {view.entry}" if view.entry else ""), width)))
    print_pair(Crew.draw_panes(panes, narrow, UNLIMITED), Components.draw_panes(panes, broad, UNLIMITED))
    print_pair(FlightTime.draw_panes(panes, narrow, ROWS), Flooding.draw_panes(panes, broad, ROWS + len(view.ships)))
    if view.chart:
        print_across(chart_drawing(view.chart, "", width - FRAME, 2 * ROWS)[0])
    if view.chase:
        print_across(Drawing(chase_rows(view.chase, width - FRAME, track=True), line("Chase")))
    if turns := (view.fight and order_drawing(view.fight, narrow)) or (
        view.voyage and leg_drawing(view.voyage, narrow)
    ):
        print_pair(turns, log_drawing(list(islice(rows_upward(panes, broad), max(len(turns.rows), ROWS)))))
    else:
        print_across(log_drawing(list(islice(rows_upward(panes, width - FRAME), ROWS))))
    if view.effects:
        print_across(effects_drawing(view.effects, width - FRAME))
    if question := view.put_to_them:
        console.print(*map(text, [*flow(question_chips(question), width), odds(question)]), sep="\n")
