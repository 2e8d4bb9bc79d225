"""Asking for the one thing that a command still lacks."""

from collections.abc import Callable, Sequence

from engine.commands.registry import Command
from saltmarsh_tui.desk.buttons import DICE
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.taps import Hint


def ask_for(
    desk: Desk,
    label: str,
    make: Callable[[str], Command | None],
    *,
    start: str = "",
    words: bool = False,
    optional: bool = False,
    buttons: Sequence[Hint] = DICE,
    preview: Callable[[str], str] | None = None,
) -> None:
    """It is a number unless `words`; a finger gets `buttons` beside the number pad."""

    def ask(begun: str) -> None:
        hints = () if words else buttons
        desk.modes.open(InputMode(f"{label} ", then, begun, hints, keyboard=words, optional=optional, preview=preview))

    def then(text: str) -> None:
        beneath = desk.modes.top
        overruled = not words and text.endswith(" !")
        command = make(text.removesuffix(" !") if overruled else text)
        saved = play(desk, command.overruling() if command and overruled else command)
        if not saved and not desk.current.objected_to and desk.modes.top is beneath:
            ask("")  # a slip of the finger should not lose the target

    ask(start)
