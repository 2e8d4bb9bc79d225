"""The Textual app. It only carries keys and taps to the desk, and the desk's picture to the terminal."""

from rich.cells import cell_len
from rich.segment import Segment
from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.terminal.panes.screen import Composer
from saltmarsh_tui.terminal.panes.text import Line, MoreButtons
from saltmarsh_tui.terminal.theme import style

TICK = 0.1


class Board(Widget):
    """Draws the desk's picture with the Line API, repainting only the rows that changed."""

    DEFAULT_CSS = "Board { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.composer = Composer()
        self._rows: list[Line] = []
        self._theme = ""

    def redraw(self) -> None:
        width, height = self.app.size
        old = self._rows if self._theme == self.desk.preferences.theme else []
        self._rows = self.composer.compose(self.desk.display(), self.desk.scrolls, width, height)
        self._theme = self.desk.preferences.theme
        changed = [y for y in range(height) if y >= len(old) or old[y] != self._rows[y]]
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else []
        return Strip([Segment(span.text, style(self._theme, span.style)) for span in row]).simplify()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def cursor_row(self) -> int:
        return next((y for y, row in enumerate(self._rows) if any(span.style == "cursor" for span in row)), 0)

    def tap_at(self, x: int, y: int) -> None:
        row = self._rows[y] if 0 <= y < len(self._rows) else []
        tap = next((span.tap for span in row if (x := x - cell_len(span.text)) < 0), None)
        self.composer.page = self.composer.page + 1 if isinstance(tap, MoreButtons) else 0
        if tap and not isinstance(tap, MoreButtons):
            self.desk.tap(tap)


class Dashboard(App[None], inherit_bindings=False):
    TITLE = "Saltmarsh"
    ENABLE_COMMAND_PALETTE = False  # the desk has its own, which a burst of keys cannot outrun

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.board = Board(desk)
        self._ticker: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.board

    def on_mount(self) -> None:
        self._ticker = self.set_interval(TICK, self._tick, pause=True)
        self.show()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key):
            self.desk.press(event.character if event.is_printable and event.character else event.key)
        elif isinstance(event, events.Paste):
            self.desk.paste(event.text)
        elif isinstance(event, events.MouseDown):
            self.board.tap_at(event.screen_x, event.screen_y)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            self.desk.scroll(-1 if isinstance(event, events.MouseScrollUp) else 1)
        else:
            await super().on_event(event)
            return
        self.show()

    def _tick(self) -> None:
        if self.desk.tick():
            self.show()

    def show(self) -> None:
        if self.desk.done:
            self.exit()
        elif self._ticker:
            self.board.redraw()
            if self.desk.busy:
                self._ticker.resume()
            else:
                self._ticker.pause()
