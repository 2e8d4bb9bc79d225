"""The mode in which the game is played: letters are hotkeys, and a digit starts an answer."""

from collections.abc import Callable
from functools import partial

from engine.views.question import QuestionView
from saltmarsh_tui.keys.desk import Desk, Mode
from saltmarsh_tui.keys.hotkeys import FIXED, HOTKEYS, STARTS_AN_ANSWER, Hotkey, bindings
from saltmarsh_tui.keys.lines import CommandLine, play
from saltmarsh_tui.keys.modes import PAGES, ROWS, Ask, free_key
from saltmarsh_tui.panes.controls import Hint
from saltmarsh_tui.panes.screen import Prompt
from saltmarsh_tui.panes.text import Line, Span, cut, faint, joined, line, restyled

TAPS: dict[str, Callable[[Desk, str], object]] = {}  # what a tap on a pane opens, by the kind of thing tapped
NEVER_SHADOWED = ("skip", "hide", "redo")
ALWAYS_HINTED = ("undo", "command", "help", "quit")
EVEN_WHILE_ASKED = ("damage", "heal", "actions", "crew", "weather", "go", "correct")  # there is room among buttons
NATURALS = [Hint("", "nat 20", tap="text  nat20"), Hint("", "nat 1", tap="text  nat1")]


def use(desk: Desk, hotkey: Hotkey) -> None:
    if hotkey.secret and desk.hidden:
        desk.say(f"Not while secrets are hidden. Press {bindings(desk.preferences.keys)['hide']} to show them.", "warn")
    else:
        hotkey.run(desk)


def choice_keys(question: QuestionView | None, keys: dict[str, str]) -> dict[str, str]:
    """A key for each word that answers the question. While it waits, they come before the hotkeys."""
    chosen: dict[str, str] = {}
    for word in question.options if question and question.options != ("yes", "no") else ():
        taken = [*FIXED, *(keys[id] for id in NEVER_SHADOWED), *chosen]
        chosen[free_key(f"{word} {word[0].upper()}", taken, cased=True)] = word
    return chosen


class Table(Mode):
    def prompt(self, desk: Desk) -> Prompt:
        keys, question = bindings(desk.preferences.keys), desk.view.question
        choices = choice_keys(question, keys)

        def hint(id: str) -> Hint:
            label = HOTKEYS[id].label
            if id == "enter":
                label = question.suggested if question else "next leg" if desk.view.voyage else "new ship"
                label = "roll them all" if question and question.volley else label
            return Hint(keys[id], label, id=id)

        hinted = [
            id
            for id, hotkey in HOTKEYS.items()
            if hotkey.hinted(desk) and keys[id] not in choices and not (hotkey.secret and desk.hidden)
        ]
        first = [id for id in hinted if id in ("overrule", "enter")]
        hints = [*map(hint, first), *(Hint(key, word) for key, word in choices.items())]
        hints += [hint(id) for id in hinted if id not in first]
        if desk.touch:
            standing = ["palette", "undo", "redo", *["ship"] * (len(desk.view.ships) > 1)]
            standing += ["offers"] * bool(desk.view.offers) + [*EVEN_WHILE_ASKED] * bool(question and not choices)
            shown = [id for id in standing if id not in hinted and keys[id] not in choices]
            return Prompt(hints, [*map(hint, shown)], rows=self._suggestions(desk, keys))
        always = [hint(id) for id in ALWAYS_HINTED if not (question and id in ("quit", "command"))]
        return Prompt(hints, always, rows=self._suggestions(desk, keys))

    @staticmethod
    def _suggestions(desk: Desk, keys: dict[str, str]) -> list[Line]:
        """With no question waiting: what the engine offers, or else what the one whose turn it is can do."""
        view = desk.view
        if view.question:
            return []
        id, labels = ("offers", [label for label, _ in view.offers]) if view.offers else ("actions", view.own_actions)
        row = line(Span(keys[id], "key"), " ", joined(Span(label, "crystal") for label in labels)) if labels else []
        if view.fight and view.fight.turn and id == "actions" and row:
            row = line(Span(view.fight.turn, "title"), faint(" can: "), row)
        return [restyled(cut(row, desk.size[0] - 2), tap=f"key {keys[id]}")] if row else []

    def press(self, desk: Desk, key: str) -> None:
        keys = bindings(desk.preferences.keys)
        key = {"ctrl+p": keys["palette"], "tab": keys["ship"]}.get(key, key)
        if word := choice_keys(desk.view.question, keys).get(key):
            play(desk, f"answer {word}")
        elif len(key) == 1 and key in STARTS_AN_ANSWER:
            desk.push(Ask("> ", partial(play, desk), key, NATURALS * desk.touch, wants_text=False))
        elif id := next((id for id, bound in keys.items() if bound == key), ""):
            use(desk, HOTKEYS[id])
        elif rows := ROWS.get(key) or 5 * PAGES.get(key, 0):
            desk.scroll_log(rows)
        elif len(key) == 1:
            desk.say(f"The key {key} does nothing here. Press ? to see those that do.", "faint")

    def paste(self, desk: Desk, text: str) -> None:
        desk.push(CommandLine(desk))
        desk.paste(text)

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "line":
            play(desk, detail)
        elif what in TAPS:
            TAPS[what](desk, detail)
