"""A mode, and the stack of them, of which the topmost hears each key."""

from typing import TYPE_CHECKING, Literal

from saltmarsh_tui.desk.shown.display import Prompt, Scroll
from saltmarsh_tui.desk.shown.taps import Hint, Tap

if TYPE_CHECKING:
    from saltmarsh_tui.desk.core.desk import Desk

BACK = ("backspace", "escape")
CLOSE = Hint("backspace", "back")
PAGES = {"[": -1, "pageup": -1, "]": 1, "pagedown": 1}
PANE_PAGES = {"{": -1, "shift+up": -1, "}": 1, "shift+down": 1}
ROWS = {"up": -1, "down": 1}


class Mode:
    ticks = False  # whether it has work to do between keys
    public = False  # whether the whole screen is the players' view while it is open
    shows_the_forecast = False  # and so is drawn again as that grows
    takes_commands = False  # as they are typed
    came_from: "Mode | None" = None  # the menu that Backspace goes back to

    def prompt(self, desk: "Desk") -> Prompt:
        return Prompt()

    def press(self, desk: "Desk", key: str) -> None: ...

    def tap(self, desk: "Desk", tap: Tap) -> None:
        """One that the mode has no use for."""
        if desk.at_the_table:
            desk.say("First finish what is open here, or go back.", "warn")

    def paste(self, desk: "Desk", text: str) -> None: ...

    def scroll(self, desk: "Desk", rows: int) -> None:
        desk.scrolls.append(Scroll("overlay" if self.prompt(desk).overlay else "log", rows))

    def tick(self, desk: "Desk") -> bool:
        """Returns whether there is something new to draw."""
        return False


def scrolled(desk: "Desk", key: str, area: Literal["overlay", "log"] = "overlay") -> bool:
    """Pass on a key that scrolls that area, or the panes beside the log. Returns whether it was one."""
    if key in ROWS or key in PAGES:
        desk.scrolls.append(Scroll(area, ROWS.get(key, 0), PAGES.get(key, 0)))
    elif key in PANE_PAGES and area == "log":
        desk.scrolls.append(Scroll("panes", pages=PANE_PAGES[key]))
    else:
        return False
    return True


class ModeStack(list[Mode]):
    """The one at the bottom stays."""

    @property
    def top(self) -> Mode:
        return self[-1]

    def open(self, mode: Mode) -> None:
        self.append(mode)

    def close(self) -> None:
        if len(self) > 1:
            self.pop()

    def back(self) -> None:
        left = self.top
        self.close()
        if left.came_from:
            self.open(left.came_from)

    def reset(self, mode: Mode) -> None:
        self[:] = [mode]
