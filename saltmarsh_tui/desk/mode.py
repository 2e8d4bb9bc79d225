"""What the desk hands keys to: a mode, of which the topmost hears each key, and a chore, which hears none."""

from typing import TYPE_CHECKING

from saltmarsh_tui.terminal.panes.screen import Prompt

if TYPE_CHECKING:
    from saltmarsh_tui.desk.desk import Desk


class Mode:
    """What keys mean just now."""

    ticks = False  # whether it has work to do between keys
    wants_text = False  # whether a tablet should show its keyboard
    came_from: "Mode | None" = None  # the menu that Backspace goes back to

    def prompt(self, desk: "Desk") -> Prompt:
        return Prompt()

    def press(self, desk: "Desk", key: str) -> None: ...

    def tap(self, desk: "Desk", what: str, detail: str) -> None: ...

    def paste(self, desk: "Desk", text: str) -> None: ...

    def scroll(self, desk: "Desk", rows: int) -> None:
        desk.scroll_log(rows)

    def tick(self, desk: "Desk") -> bool:
        """Returns whether there is something new to draw."""
        return False


class Chore:
    """Work that goes on in the background, whatever the mode."""

    def tick(self, desk: "Desk") -> bool:
        """Returns whether there is something new to draw."""
        return False

    def stop(self) -> None: ...
