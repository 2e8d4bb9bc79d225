"""A page to read."""

from collections.abc import Callable, Sequence

from engine.words import printable
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.menus import Item
from saltmarsh_tui.desk.sheets import BACK, CLOSE, Scrolling
from saltmarsh_tui.terminal.panes.controls import Hint
from saltmarsh_tui.terminal.panes.screen import Prompt, Sheet
from saltmarsh_tui.terminal.panes.text import Line, line, wrap

AS_IN_A_PAGER = {"j": "down", "k": "up", " ": "]"}


class Page(Scrolling):
    """Something to read. A key that means nothing here closes it, and then does what it does at the table."""

    def __init__(
        self, title: str, draw: Callable[[int], Sequence[Line]], items: Sequence[Item] = (), *, insists: bool = False
    ) -> None:
        """With `insists`, the page waits for one of its own keys."""
        self.title, self.draw, self.items, self.insists = title, draw, items, insists

    def rows(self, desk: Desk) -> Sequence[Line]:
        return self.draw(desk.sheet_width)

    def prompt(self, desk: Desk) -> Prompt:
        sheet = Sheet(self.title, self.rows(desk), self.first)
        return Prompt([Hint(item.key, item.label) for item in self.items], [CLOSE], sheet=sheet, asks=False)

    def press(self, desk: Desk, key: str) -> None:
        if item := next((item for item in self.items if item.key == key), None):
            desk.pop()
            item.run()
        elif key in BACK:
            desk.pop()
        elif not self.scrolled(desk, AS_IN_A_PAGER.get(key, key)) and not self.insists:
            desk.pop()
            if key not in ("enter", "?"):
                desk.press(key)


def paragraphs(texts: list[str]) -> Callable[[int], list[Line]]:
    return lambda width: [row for text in texts for row in wrap(line(printable(text)), width, 2)]
