"""What opens over the panes, whether a menu or a page: the keys that scroll it and close it."""

from collections.abc import Sequence

from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.mode import Mode
from saltmarsh_tui.terminal.panes.controls import Hint
from saltmarsh_tui.terminal.panes.text import Line

BACK = ("backspace", "escape")
CLOSE = Hint("backspace", "back")
PAGES = {"[": -1, "pageup": -1, "]": 1, "pagedown": 1}
ROWS = {"up": -1, "down": 1}


class Scrolling(Mode):
    """A mode whose sheet may be longer than the screen."""

    first = 0

    def rows(self, desk: Desk) -> Sequence[Line]:
        return []

    def scroll(self, desk: Desk, rows: int) -> None:
        self.first = max(min(self.first + rows, len(self.rows(desk)) - desk.sheet_height), 0)

    def scrolled(self, desk: Desk, key: str) -> bool:
        if rows := ROWS.get(key) or PAGES.get(key, 0) * max(desk.sheet_height - 1, 1):
            self.scroll(desk, rows)
        return bool(rows)
