"""The line that `:` opens, with its completion and its memory of earlier lines."""

from functools import partial
from os.path import commonprefix

from attrs import evolve

from engine.commands.completion import Completion, complete
from engine.commands.registry import verb_named
from engine.errors import Refusal
from engine.words import quoted
from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.commands.playing import account_of, play, read
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.mode import ROWS
from saltmarsh_tui.desk.modes.dropped import dropped_path
from saltmarsh_tui.desk.modes.input import InputMode, on_one_line
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.taps import CompletionTap, Hint, Tap

HOTKEY_WORDS = ("forecast", "replay", "help", "quit", "hide")  # typed like commands, but they make no entry
PRICED = ("buy", "sell", "sell ship")
MOST_WORDS = 40  # more than a hint line holds


class CommandLineMode(InputMode):
    takes_commands = True

    def __init__(self, desk: Desk, text: str = "") -> None:
        super().__init__(": ", partial(self._enter, desk), text, optional=True)
        self.earlier = desk.current.typed_openly if desk.hidden else desk.current.typed
        self.recalled = len(self.earlier)
        self.cycle: list[str] = []

    @staticmethod
    def _enter(desk: Desk, text: str) -> None:
        if not text:
            return
        desk.current.typed.append(text)
        if text.lower() in HOTKEY_WORDS:
            desk.use_hotkey(text.lower())
            return
        command = read(desk, text)
        if desk.hidden and command and not verb_named(desk.campaign, command.verb).secret:
            desk.current.typed_openly.append(text)
        play(desk, command)

    def _completion(self, desk: Desk) -> Completion:
        return complete(self.text, desk.campaign, players=desk.hidden)

    def paste(self, desk: Desk, text: str) -> None:
        verb = self._completion(desk).verb
        wants_a_file = verb is not None and verb.name == "import" and len(self.text.split()) == 1
        line = on_one_line(text)
        self.insert(quoted(dropped_path(line)) if wants_a_file else line)

    def _price(self, desk: Desk) -> str:
        """What the line would cost or fetch, once it is whole."""
        try:
            told = account_of(desk, desk.game.plan(desk.game.read(self.text, players=desk.hidden)))
        except Refusal:
            return ""
        return "".join(told[-1:])

    def prompt(self, desk: Desk) -> Prompt:
        prompt = super().prompt(desk)
        found = self._completion(desk)
        hints = prompt.hints
        words = tuple(Hint("", word, tap=CompletionTap(word)) for word in found.words)
        if desk.touch:
            hints += words
        elif words:
            hints = (Hint("tab", "completes:"), *words[:MOST_WORDS])
        if not self.text and self.earlier and not desk.touch:
            hints = (Hint("↑", "the last line"), *hints)
        line = self.shown
        if verb := found.verb:
            line = line._replace(usage=verb.usage, summary=verb.summary)
            if verb.name in PRICED and (price := self._price(desk)):
                line = line._replace(usage=price, summary="cost= gives another price")
        return evolve(prompt, hints=hints, input=line)

    def _take(self, stem: str, word: str) -> None:
        self.put(stem + word if word.endswith((".", "=")) else f"{stem}{word} ")

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, CompletionTap):
            self._take(self._completion(desk).stem, tap.word)
        else:
            super().tap(desk, tap)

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
            self.recalled = clamp(self.recalled + ROWS[key], 0, len(self.earlier))
            self.put([*self.earlier, ""][self.recalled])
        else:
            super().press(desk, key)
