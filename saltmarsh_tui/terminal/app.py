"""The Textual app. It carries keys and taps to the desk, and what the desk shows to the screen."""

from pathlib import Path

from textual import events
from textual.app import App
from textual.geometry import Offset
from textual.timer import Timer

from saltmarsh_tui.desk.controller import Controller
from saltmarsh_tui.terminal.keys import key_of, tolerate_stray_bytes
from saltmarsh_tui.terminal.panes.base import PageTap, Pane, Rows
from saltmarsh_tui.terminal.screen import DashboardScreen
from saltmarsh_tui.terminal.theme import theme

TICK = 0.1
SHOW_CURSOR, HIDE_CURSOR = "\x1b[?25h", "\x1b[?25l"


class Dashboard(App[None], inherit_bindings=False):
    TITLE = "Saltmarsh"
    CSS_PATH = Path(__file__).with_name("dashboard.tcss")
    ENABLE_COMMAND_PALETTE = False  # the desk has its own, which a burst of keys cannot outrun
    CLICK_CHAIN_TIME_THRESHOLD = 0  # two quick clicks are two taps

    def __init__(self, desk: Controller) -> None:
        super().__init__()
        self.desk = desk
        self.shown = desk.display()
        for name in ("dark", "light"):
            self.register_theme(theme(name, self.console.color_system))
        self.set_reactive(App.theme, self.shown.theme)  # setting it would parse the style sheet a second time
        self.stylesheet.set_variables(self.get_css_variables())
        self._ticker: Timer | None = None
        self._pressed_at: Offset | None = None
        self._cursor_shown = False
        self._painted = False  # whether the screen has caught up with the desk
        tolerate_stray_bytes()

    def get_default_screen(self) -> DashboardScreen:
        self.main_screen = DashboardScreen(self.shown, self.size)
        self.main_screen.show(self.shown)
        return self.main_screen

    def on_mount(self) -> None:
        self._ticker = self.set_interval(TICK, self._tick, pause=True)
        self.show()

    def on_resize(self) -> None:
        self.call_next(self.show)

    async def on_event(self, event: events.Event) -> None:
        """No widget has the focus. Keys go straight to the desk, so that a burst of them cannot outrun a menu."""
        if isinstance(event, events.Key):
            if key := key_of(event):
                await self._press(key)
        elif isinstance(event, events.Paste):
            self.desk.paste(event.text)
            await self.follow_desk()
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            await self._wheel(event.screen_offset, -1 if isinstance(event, events.MouseScrollUp) else 1)
        elif isinstance(event, events.MouseDown | events.MouseUp) and event.button == 1 and not event.is_forwarded:
            await super().on_event(event)  # for the selection
            if isinstance(event, events.MouseDown):
                self._pressed_at = event.screen_offset
            else:
                await self._release(event.screen_offset)
        else:
            await super().on_event(event)

    async def _press(self, key: str) -> None:
        selected = bool(self.main_screen.selections)
        if selected:
            self.main_screen.clear_selection()
        if not (selected and key == "ctrl+c"):  # that is a habit for copying, which is done already
            self.desk.press(key)
            await self.follow_desk()

    async def _release(self, at: Offset) -> None:
        """A drag copies what it selected, and a click is a tap."""
        if at != self._pressed_at and (text := self.main_screen.get_selected_text()):
            self.copy_to_clipboard(text)
            return
        await self._catch_up()
        pressed_at, self._pressed_at = self._pressed_at, None
        tap = self.main_screen.get_style_at(*at).meta.get("tap")
        if not tap or not pressed_at or tap != self.main_screen.get_style_at(*pressed_at).meta.get("tap"):
            return
        if not isinstance(tap, PageTap):
            self.desk.tap(tap)
            await self.follow_desk()
        elif isinstance(widget := self.main_screen.get_widget_at(*at)[0], Rows):
            widget.scroll_by(pages=tap.pages)

    async def _wheel(self, at: Offset, rows: int) -> None:
        widget = self.main_screen.get_widget_at(*at)[0] if self.main_screen.region.contains_point(at) else None
        if isinstance(widget, Pane) and widget in self.main_screen.panes and any(widget.more):
            widget.scroll_by(rows)
        else:
            self.desk.scroll(rows)
            await self.follow_desk()

    async def _catch_up(self) -> None:
        """A tap or a scroll goes by where things are, and in a burst they may not have been laid out yet."""
        if not self._painted:
            for _ in range(2):  # once for the widgets to ask for a layout, and once for it to be done
                await self.main_screen.wait_for_refresh()
            self._painted = True

    async def follow_desk(self) -> None:
        scrolls, self.desk.scrolls = self.desk.scrolls, []
        self.main_screen.reading &= bool(scrolls)
        if not scrolls or self.desk.display() != self.shown:  # or each turn of the wheel would wait for a frame
            self.show()
        for scroll in scrolls:
            await self._catch_up()
            if self.main_screen.carry_out(scroll):
                self.show()

    def _tick(self) -> None:
        if self.desk.tick():
            self.show()

    def show(self) -> None:
        if self.desk.done:
            self.exit()
        elif self._ticker:
            self.shown, self._painted = self.desk.display(), False
            self.theme = self.shown.theme
            self.main_screen.show(self.shown)
            self.show_cursor(self.shown.prompt.input is not None)
            if self.desk.busy:
                self._ticker.resume()
            else:
                self._ticker.pause()

    def show_cursor(self, shown: bool) -> None:
        """Textual moves the terminal's cursor, but has no call to show it."""
        if self._driver and shown != self._cursor_shown:
            self._cursor_shown = shown
            self._driver.write(SHOW_CURSOR if shown else HIDE_CURSOR)
