"""The dashboard as the server runs it, through pipes. Its arguments are the save, then the folders in reach."""

import sys
from pathlib import Path

from textual.drivers.web_driver import WebDriver

from engine.errors import Refusal
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.preferences import Preferences
from saltmarsh_tui.terminal.app import Dashboard


class PipeDriver(WebDriver):
    def run_input_thread(self) -> None:
        """The pipe closes however the server ends, even if it is killed, and the dashboard ends with it."""
        super().run_input_thread()
        self._app.call_later(self._app.exit)

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "repaint" and isinstance(self._app, ServedDashboard):
            self._app.call_later(self._app.repaint)
        else:
            super().on_meta(packet_type, payload)


class ServedDashboard(Dashboard, inherit_bindings=False):
    """Also tells the server what a terminal has no need to know."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.driver_class = PipeDriver
        self._told: dict[str, object] = {}

    def repaint(self) -> None:
        """For a tab that has just connected, and has seen nothing."""
        self._told = {}
        self.main_screen.refresh()

    def show_cursor(self, shown: bool) -> None: ...

    def post_display_hook(self) -> None:
        desk = self.desk
        typing = self.shown.prompt.input
        news: dict[str, object] = {
            "type": "desk",
            "save": str(desk.game.save.path.resolve()) if desk.open_game else "",
            "theme": desk.preferences.theme,
            "keyboard": typing is not None and typing.keyboard,
            "row": self.cursor_position.y,
        }
        if news != self._told and isinstance(self._driver, PipeDriver):
            self._told = news
            self._driver.write_meta(news)


def main(save: str, *reach: str) -> None:
    with Desk(Preferences.load(), touch=True, reach=[Path(folder) for folder in reach]) as desk:
        desk.modes.reset(start.Start(desk))
        try:
            if save:
                start.play(desk, Path(save))
        except Refusal as refusal:
            desk.say(str(refusal), "bad")
        ServedDashboard(desk).run()


if __name__ == "__main__":
    main(*sys.argv[1:])
