"""The line that `:` opens, with its completion and its memory of earlier lines."""

from functools import partial
from os.path import commonprefix

from engine.commands.completion import Completion, complete
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.ask import Ask
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.lines import play
from saltmarsh_tui.desk.sheets import ROWS
from saltmarsh_tui.terminal.panes.controls import Hint
from saltmarsh_tui.terminal.panes.screen import Prompt
from saltmarsh_tui.terminal.panes.text import Span, cut, faint, line

SECRET_WORDS = ("goto", "set", "without", "answer", "lift")  # commands whose completions would give secrets away
MOST_WORDS = 40  # more than a hint line holds


class CommandLine(Ask):
    def __init__(self, desk: Desk, text: str = "", *, wants_text: bool = True) -> None:
        super().__init__(": ", partial(self._enter, desk), text, wants_text=wants_text)
        self.recalled = len(desk.typed)
        self.cycle: list[str] = []

    @staticmethod
    def _enter(desk: Desk, text: str) -> None:
        desk.typed.append(text)
        play(desk, text)

    def _completion(self, desk: Desk) -> Completion:
        found = complete(self.text, desk.campaign)
        secret = desk.hidden and found.verb is not None and found.verb.name in SECRET_WORDS
        return found._replace(words=[]) if secret else found

    def prompt(self, desk: Desk) -> Prompt:
        prompt = super().prompt(desk)
        found = self._completion(desk)
        words = [Hint("", word, tap=f"word {word}") for word in found.words]
        if desk.touch:
            prompt.hints = [*prompt.hints, *words]
        elif words:
            prompt.hints = [Hint("tab", "completes:"), *words[:MOST_WORDS]]
        if not self.text and desk.typed and not desk.touch:
            prompt.hints = [Hint("↑", "the last line"), *prompt.hints]
        if found.verb:
            usage = line(Span(found.verb.usage, "brass"), faint(f"  {found.verb.summary}"))
            prompt.rows = [cut(usage, desk.dock_width)]
        return prompt

    def _take(self, stem: str, word: str) -> None:
        self.put(stem + word if word.endswith((".", "=")) else f"{stem}{word} ")

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "word":
            self._take(self._completion(desk).stem, detail)
        else:
            super().tap(desk, what, detail)

    def _complete(self, desk: Desk) -> None:
        """As far as the choices agree, and then through each of them."""
        stem, words, _ = self._completion(desk)
        if self.cycle:
            self.cycle.append(self.cycle.pop(0))
            self.put(self.cycle[0])
        elif len(words) == 1:
            self._take(stem, words[0])
        elif len(agreed := stem + commonprefix(words)) > len(self.text):  # noqa: RUF071  (these are not paths)
            self.put(agreed)
        elif words:
            self.cycle = [stem + word for word in words]
            self.put(self.cycle[0])

    def press(self, desk: Desk, key: str) -> None:
        if key == "tab":
            self._complete(desk)
            return
        self.cycle = []
        if key in ROWS:
            self.recalled = clamp(self.recalled + ROWS[key], 0, len(desk.typed))
            self.put([*desk.typed, ""][self.recalled])
        else:
            super().press(desk, key)
