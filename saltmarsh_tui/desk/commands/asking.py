"""Asking for the one thing that a command still lacks."""

from collections.abc import Callable, Sequence

from saltmarsh_tui.desk.commands.playing import Maker, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.shown.buttons import DICE
from saltmarsh_tui.desk.shown.taps import Hint


def ask_until(
    desk: Desk,
    label: str,
    accepts: Callable[[str], object],
    then: Callable[[str], object] = lambda _: None,
    *,
    start: str = "",
    words: bool = False,
    optional: bool = False,
    asks: bool = True,
    buttons: Sequence[Hint] = (),
    preview: Callable[[str], str] | None = None,
) -> None:
    """Ask again after each slip, so that it loses nothing chosen before. It is for `accepts` to say what was wrong."""

    def ask(begun: str) -> None:
        typing = InputMode(
            f"{label} ", given, begun, buttons, keyboard=words, optional=optional, preview=preview, asks=asks
        )
        desk.modes.open(typing)

    def given(text: str) -> None:
        if accepts(text):
            then(text)
        else:
            ask("")

    ask(start)


def ask_for(
    desk: Desk,
    label: str,
    make: Maker,
    *,
    start: str = "",
    words: bool = False,
    optional: bool = False,
    buttons: Sequence[Hint] = DICE,
    preview: Callable[[str], str] | None = None,
) -> None:
    """Play the command that `make` builds from a number, or from `words`. A finger gets `buttons` beside the pad."""

    def played(text: str) -> bool:
        beneath = desk.modes.top
        overruled = not words and text.endswith(" !")
        command = make(text.removesuffix(" !") if overruled else text)
        saved = play(desk, command.overruling() if command and overruled else command)
        return bool(saved or desk.current.objected_to or desk.modes.top is not beneath)

    hints = () if words else buttons
    ask_until(desk, label, played, start=start, words=words, optional=optional, buttons=hints, preview=preview)
