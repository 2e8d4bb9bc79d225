"""A page to read."""

from collections.abc import Iterable, Sequence

from engine.words import printable
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import BACK, CLOSE, Mode, scrolled
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import Content, Page, Paragraphs
from saltmarsh_tui.desk.shown.taps import Hint, Item

AS_IN_A_PAGER = {"j": "down", "k": "up", " ": "]"}


class PageMode(Mode):
    """A key that means nothing here closes the page, and then does what it does at the table."""

    def __init__(self, title: str, content: Content, items: Sequence[Item] = (), *, insists: bool = False) -> None:
        """With `insists`, the page waits for one of its own keys."""
        self.page, self.items, self.insists = Page(title, content), items, insists

    def prompt(self, desk: Desk) -> Prompt:
        return Prompt([Hint(item.key, item.label) for item in self.items], [CLOSE], overlay=self.page, asks=False)

    def press(self, desk: Desk, key: str) -> None:
        if item := next((item for item in self.items if item.key == key), None):
            desk.modes.close()
            item.run()
        elif key == "backspace" and self.insists:
            desk.modes.back()
        elif key in BACK:
            desk.modes.close()
        elif not scrolled(desk, AS_IN_A_PAGER.get(key, key)) and not self.insists:
            desk.modes.close()
            if key not in ("enter", "?"):
                desk.press(key)


def paragraphs(texts: Iterable[str]) -> Paragraphs:
    return Paragraphs(tuple(map(printable, texts)))
