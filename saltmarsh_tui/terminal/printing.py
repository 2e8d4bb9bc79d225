"""The panes on standard output, for `saltmarsh show`."""

from functools import partial

from rich.console import Console
from rich.text import Text

from engine.log.history import History
from engine.views.log import backwards
from engine.views.table import View
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.terminal.panes.header import header
from saltmarsh_tui.terminal.panes.question import odds, question_rows
from saltmarsh_tui.terminal.panes.table import Sight, table_rows
from saltmarsh_tui.terminal.panes.text import Span
from saltmarsh_tui.terminal.theme import style


def print_table(view: View, history: History, position: int) -> None:
    console = Console()
    theme = Preferences.load().theme
    width = max(console.width, 80)
    ship = view.ship()
    sight = Sight(view, view, ship, partial(backwards, history, position, players=view.players))
    tallest = max((max(len(each.parts), len(each.crew) + 3) for each in view.ships), default=0)
    rows = [header(view, ship, Span(f"entry {view.entry}" if view.entry else ""), width)]
    rows += table_rows(sight, width, max(tallest + 28, 40))  # with room for the lower panes and the log
    if view.question:
        rows += [*question_rows(view.question, width), odds(view.question)]
    for row in rows:
        text = Text.assemble(*((span.text, style(theme, span.style, painted=False)) for span in row))
        console.print(text, soft_wrap=True)
