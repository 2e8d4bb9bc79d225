"""A second screen, for the players."""

from collections.abc import Callable

from engine.views.log import latest
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import Mode, scrolled
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.taps import Hint


class WatchMode(Mode):
    """The players' view of a game that another program is playing. No key shows more."""

    ticks = True

    def __init__(self, leave: Callable[[], object]) -> None:
        self.leave = leave

    def prompt(self, desk: Desk) -> Prompt:
        chart = [Hint("M", "chart")] if desk.view.chart else []
        return Prompt([Hint(".", "next ship"), *chart], [Hint("q", "quit")], listens=False)

    def press(self, desk: Desk, key: str) -> None:
        if key == "q":
            self.leave()
        elif key in (".", "tab"):
            desk.viewport.show_next_ship()
        elif key in ("M", desk.keymap.keys["chart"]):
            desk.viewport.switch_chart()
        else:
            scrolled(desk, key, "log")

    def tick(self, desk: Desk) -> bool:
        if changed := desk.game.refresh():
            desk.viewport.refresh()
            desk.say(" ".join(latest(desk.game.history, 2)))
        return changed
