"""The mode in which the game is played: letters are hotkeys, and a digit starts an answer."""

from collections.abc import Callable
from functools import partial

from engine.views.question import QuestionView
from engine.views.table import View
from engine.words import that_apply
from saltmarsh_tui.desk.ask import Ask
from saltmarsh_tui.desk.command_line import CommandLine
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.hotkeys import FIXED, HOTKEYS, STARTS_AN_ANSWER, Hotkey, bindings
from saltmarsh_tui.desk.lines import play
from saltmarsh_tui.desk.menus import free_key
from saltmarsh_tui.desk.mode import Mode
from saltmarsh_tui.desk.sheets import PAGES, ROWS
from saltmarsh_tui.terminal.panes.controls import Hint
from saltmarsh_tui.terminal.panes.screen import Prompt
from saltmarsh_tui.terminal.panes.text import Line, Span, cut, faint, joined, line, restyled

TAPS: dict[str, Callable[[Desk, str], object]] = {}  # what a tap on a pane opens, by the kind of thing tapped
NEVER_SHADOWED = ("skip", "hide", "redo")
ALWAYS_HINTED = ("undo", "command", "help", "quit")
EVEN_WHILE_ASKED = ("damage", "heal", "actions", "crew", "weather", "go", "correct")  # there is room among buttons
ENTRIES_TO_A_PAGE = 5
NATURALS = [Hint("", "nat 20", tap="text  nat20"), Hint("", "nat 1", tap="text  nat1")]


def use(desk: Desk, hotkey: Hotkey) -> None:
    if hotkey.secret and desk.hidden:
        desk.say(f"Not while secrets are hidden. Press {bindings(desk.preferences.keys)['hide']} to show them.", "warn")
    else:
        hotkey.run(desk)


def choice_keys(question: QuestionView | None, keys: dict[str, str]) -> dict[str, str]:
    """A key for each word that answers the question. While it waits, they come before the hotkeys."""
    chosen: dict[str, str] = {}
    if not question or question.options == ("yes", "no"):
        return chosen
    for word in question.options:
        taken = [*FIXED, *(keys[id] for id in NEVER_SHADOWED), *chosen]
        chosen[free_key(f"{word} {word[0].upper()}", taken, cased=True)] = word
    return chosen


def _enter_label(view: View) -> str:
    if view.question:
        return "roll them all" if view.question.volley else view.question.suggested
    return "next leg" if view.voyage else "new ship"


def _standing_buttons(view: View, *, choosing: bool) -> list[str]:
    """Hotkeys that get a button though they have not earned a hint: a finger has no other way to them."""
    ids = ["palette", "undo", "redo", *that_apply({"ship": len(view.ships) > 1, "offers": view.offers})]
    if view.question and not choosing:
        ids += EVEN_WHILE_ASKED
    return ids


def _suggestions(desk: Desk, keys: dict[str, str]) -> list[Line]:
    """With no question waiting: what the engine offers, or else what the one whose turn it is can do."""
    view = desk.view
    labels = [label for label, _ in view.offers] or view.own_actions
    if view.question or not labels:
        return []
    key = keys["offers" if view.offers else "actions"]
    row = line(Span(key, "key"), " ", joined(Span(label, "crystal") for label in labels))
    if view.fight and view.fight.turn and not view.offers:
        row = line(Span(view.fight.turn, "title"), faint(" can: "), row)
    return [restyled(cut(row, desk.dock_width), tap=f"key {key}")]


class Table(Mode):
    def prompt(self, desk: Desk) -> Prompt:
        view = desk.view
        keys = bindings(desk.preferences.keys)
        choices = choice_keys(view.question, keys)

        def hint(id: str) -> Hint:
            return Hint(keys[id], _enter_label(view) if id == "enter" else HOTKEYS[id].label, id=id)

        hinted = [
            id
            for id, hotkey in HOTKEYS.items()
            if hotkey.hinted(desk) and keys[id] not in choices and not (hotkey.secret and desk.hidden)
        ]
        first = [id for id in hinted if id in ("overrule", "enter")]
        hints = [*map(hint, first), *(Hint(key, word) for key, word in choices.items())]
        hints += [hint(id) for id in hinted if id not in first]
        if desk.touch:
            standing = _standing_buttons(view, choosing=bool(choices))
            always = [hint(id) for id in standing if id not in hinted and keys[id] not in choices]
        else:
            always = [hint(id) for id in ALWAYS_HINTED if not (view.question and id in ("quit", "command"))]
        return Prompt(hints, always, rows=_suggestions(desk, keys))

    def press(self, desk: Desk, key: str) -> None:
        keys = bindings(desk.preferences.keys)
        key = {"ctrl+p": keys["palette"], "tab": keys["ship"]}.get(key, key)
        if word := choice_keys(desk.view.question, keys).get(key):
            play(desk, f"answer {word}")
        elif len(key) == 1 and key in STARTS_AN_ANSWER:
            desk.push(Ask("> ", partial(play, desk), key, NATURALS if desk.touch else [], wants_text=False))
        elif id := next((id for id, bound in keys.items() if bound == key), ""):
            use(desk, HOTKEYS[id])
        elif rows := ROWS.get(key) or ENTRIES_TO_A_PAGE * PAGES.get(key, 0):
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
