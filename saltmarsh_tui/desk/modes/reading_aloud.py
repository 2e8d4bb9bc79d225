"""The summing-up of the captains' turns, when it is too long for a terminal's message."""

from attrs import evolve

from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import BACK, CLOSE, Mode, scrolled
from saltmarsh_tui.desk.modes.page import paragraphs
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import Page
from saltmarsh_tui.desk.shown.taps import Tap

ROW = 72  # the characters that surely fit in a row of the message


class ReadingMode(Mode):
    """The page lies over the table and costs no key: the next one puts it away, and does what it always does."""

    def __init__(self, lines: list[str]) -> None:
        self.page = Page("To read aloud", paragraphs(lines))

    def prompt(self, desk: Desk) -> Prompt:
        table = desk.table.prompt(desk)
        return evolve(table, always=[CLOSE, *table.always], overlay=self.page, numbers=bool(desk.view.question))

    def press(self, desk: Desk, key: str) -> None:
        if not scrolled(desk, key):
            desk.modes.close()
            if key not in BACK:
                desk.press(key)

    def paste(self, desk: Desk, text: str) -> None:
        desk.modes.close()
        desk.paste(text)

    def tap(self, desk: Desk, tap: Tap) -> None:
        desk.modes.close()
        desk.tap(tap)


def read_aloud(desk: Desk, lines: list[str]) -> None:
    """A browser's message wraps and scrolls, and so is never too long."""
    if not desk.served and len(" ".join(lines)) > ROW * (2 if desk.view.question or desk.view.offers else 3):
        desk.modes.open(ReadingMode(lines))
        desk.say("")
