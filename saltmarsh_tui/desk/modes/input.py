"""A line to type."""

from collections.abc import Callable, Sequence

from attrs import Factory, define

from engine.words import CONTROL, LONGEST_LINE, quoted
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import Hint, Input, KeyboardTap, Prompt, Tap, TargetTap, TextTap
from saltmarsh_tui.desk.modes.base import Mode

CANCEL = Hint("escape", "cancel")
KEYBOARD = Hint("", "keyboard", tap=KeyboardTap())


def as_typed(desk: Desk, id: str) -> str:
    owner, dot, part = id.partition(".")
    return f"{quoted(desk.campaign.actor(owner).name)}{dot}{part}"


@define(eq=False, slots=False)
class InputMode(Mode):
    """A line to type. Backspace on an empty one closes it."""

    label: str
    then: Callable[[str], object]
    text: str = ""
    hints: Sequence[Hint] = ()
    keyboard: bool = True
    optional: bool = False  # whether an empty line is an answer too
    cursor: int = Factory(lambda self: len(self.text), takes_self=True)

    @property
    def shown(self) -> Input:
        return Input(self.label, self.text, self.cursor, self.keyboard)

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("enter", "done"), *self.hints]
        if desk.touch and not self.keyboard:
            hints.append(KEYBOARD)
        always = [CANCEL if desk.touch else Hint("backspace", "erase" if self.text else "close")]
        return Prompt(hints, always, self.shown)

    def put(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def paste(self, desk: Desk, text: str) -> None:
        text = text[: LONGEST_LINE + 1 - len(self.text)]  # one past the limit, so that it is refused and not cut short
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, KeyboardTap):
            self.keyboard = True
        elif isinstance(tap, TextTap):
            self.paste(desk, tap.text)
        elif isinstance(tap, TargetTap):
            self.paste(desk, f"{as_typed(desk, tap.id)} ")

    def press(self, desk: Desk, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        kept = {"backspace": before[:-1], "ctrl+u": "", "ctrl+w": before[: before.rstrip().rfind(" ") + 1]}
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
        if key == "escape":
            desk.modes.close()
        elif key == "backspace" and not self.text:
            desk.modes.back()
        elif key == "enter":
            desk.modes.close()
            if self.text.strip() or self.optional:
                self.then(self.text.strip())
        elif key in kept:
            self.text, self.cursor = kept[key] + after, len(kept[key])
        elif key == "delete":
            self.text = before + after[1:]
        elif key in moves:
            self.cursor = clamp(moves[key], 0, len(self.text))
        elif len(key) == 1 and not CONTROL.match(key):
            self.paste(desk, key)


def path_prompt(label: str, then: Callable[[str], object], begun: str = "") -> InputMode:
    """A terminal puts quotes around the path of a file that is dropped onto it."""
    return InputMode(label, lambda path: then(path.strip("'\"")), begun)
