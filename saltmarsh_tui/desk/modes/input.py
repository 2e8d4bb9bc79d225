"""A line to type."""

import re
from collections.abc import Callable, Sequence

from attrs import Factory, define

from engine.commands.arguments import spell_name
from engine.words import CONTROL, LONGEST_LINE, printable
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import Mode
from saltmarsh_tui.desk.modes.dropped import dropped_path
from saltmarsh_tui.desk.shown.display import Input, Prompt
from saltmarsh_tui.desk.shown.taps import Hint, LineTap, Tap, TargetTap, TextTap

CANCEL = Hint("escape", "cancel")

# How far each editing key reaches from the cursor: backwards or forwards, over what the pattern matches.
LETTER, WORD, UP_TO_A_SPACE, ALL = ".?", r"\W*\w*", r"\s*\S*", ".*"
MOVES = {
    **dict.fromkeys(("left", "ctrl+b"), (-1, LETTER)),
    **dict.fromkeys(("right", "ctrl+f"), (1, LETTER)),
    **dict.fromkeys(("ctrl+left", "alt+left", "alt+b"), (-1, WORD)),
    **dict.fromkeys(("ctrl+right", "alt+right", "alt+f"), (1, WORD)),
    **dict.fromkeys(("home", "ctrl+a"), (-1, ALL)),
    **dict.fromkeys(("end", "ctrl+e"), (1, ALL)),
}
ERASES = {
    "backspace": (-1, LETTER),
    **dict.fromkeys(("delete", "ctrl+d"), (1, LETTER)),
    **dict.fromkeys(("alt+backspace", "ctrl+backspace"), (-1, WORD)),
    **dict.fromkeys(("alt+d", "alt+delete", "ctrl+delete"), (1, WORD)),
    "ctrl+w": (-1, UP_TO_A_SPACE),
    "ctrl+u": (-1, ALL),
    "ctrl+k": (1, ALL),
}


@define(eq=False, slots=False)
class InputMode(Mode):
    """Backspace on an empty line closes it."""

    label: str
    then: Callable[[str], object]
    text: str = ""
    buttons: Sequence[Hint] = ()  # for what a number pad cannot type
    keyboard: bool = True
    optional: bool = False  # whether an empty line is an answer too
    preview: Callable[[str], str] | None = None  # says what would come of the text so far
    asks: bool = True  # whether the waiting question stays in view
    cursor: int = Factory(lambda self: len(self.text), takes_self=True)

    @property
    def shown(self) -> Input:
        return Input(self.label, self.text, self.cursor, self.keyboard, self.preview(self.text) if self.preview else "")

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("enter", "done"), *(self.buttons if desk.touch else ())]
        erases = self.text or self.came_from is self
        always = [CANCEL if desk.touch else Hint("backspace", "erase" if erases else "close")]
        return Prompt(hints, always, self.shown, asks=self.asks)

    def put(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def insert(self, text: str) -> None:
        text = text[: LONGEST_LINE + 1 - len(self.text)]  # one past the limit, so that it is refused and not cut short
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def paste(self, desk: Desk, text: str) -> None:
        self.insert(on_one_line(text))

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, LineTap):
            self.put("")
            self.insert(printable(tap.text))
            self.cursor = clamp(tap.cursor, 0, len(self.text))
        elif isinstance(tap, TextTap):
            self.insert(tap.text)
        elif isinstance(tap, TargetTap) and self.keyboard:
            self.insert(f"{spell_name(desk.campaign.find(tap.id))} ")
        else:
            super().tap(desk, tap)

    def _reach(self, way: int, pattern: str) -> int:
        ahead = self.text[self.cursor :] if way > 0 else self.text[: self.cursor][::-1]
        found = re.match(pattern, ahead)
        return self.cursor + way * (found.end() if found else 0)

    def press(self, desk: Desk, key: str) -> None:
        if key == "escape":
            desk.modes.close()
        elif key == "backspace" and not self.text:
            desk.modes.back()
        elif key == "enter":
            if self.text.strip() or self.optional:  # so that an Enter too many drops no set-up
                desk.modes.close()
                self.then(self.text.strip())
        elif key in MOVES:
            self.cursor = self._reach(*MOVES[key])
        elif key in ERASES:
            start, end = sorted((self.cursor, self._reach(*ERASES[key])))
            self.text, self.cursor = self.text[:start] + self.text[end:], start
        elif len(key) == 1 and not CONTROL.match(key):
            self.insert(key)


def on_one_line(pasted: str) -> str:
    return printable(" ".join(pasted.splitlines()))


def path_prompt(label: str, then: Callable[[str], object], begun: str = "") -> InputMode:
    return InputMode(label, lambda text: then(dropped_path(text)), on_one_line(begun))
