"""Command lines: typing one, having one built from menus, and giving one to the game."""

from collections.abc import Callable
from functools import partial
from os.path import commonprefix

from engine.commands.completion import Completion, complete
from engine.commands.parser import context_for
from engine.commands.registry import VERBS
from engine.words import printable, quoted
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.modes import Ask, Item, Menu, Page
from saltmarsh_tui.keys.secrets import clear_the_way
from saltmarsh_tui.panes.controls import Hint
from saltmarsh_tui.panes.screen import Prompt
from saltmarsh_tui.panes.text import Line, Span, cut, faint, line, wrap

Place = Callable[[Desk], object]

DESK_COMMANDS: dict[str, Place] = {}  # words on the command line that open a screen and make no entry
NUMBERS = ("N", "DC", "FEET", "AMOUNT", "DICE", "DAYS", "COUNT", "ENTRY", "GROUP", "BONUS", "BRANCH", "DURATION")
COUNTS_HANDS = ("board", "climb")
UNITS = [Hint("m", "minutes"), Hint("h", "hours"), Hint("d", "days")]
DICE = [Hint("d", "d (dice)")]


def paragraphs(texts: list[str]) -> Callable[[int], list[Line]]:
    return lambda width: [row for text in texts for row in wrap(line(printable(text)), width, 2)]


def play(desk: Desk, text: str) -> bool:
    """Give the game a line; a correction is previewed first. Returns whether it was accepted there and then."""
    if place := DESK_COMMANDS.get(text.lower()):
        place(desk)
        return False
    if not clear_the_way(desk, text) or not (plan := desk.plan(text)):
        return False
    if plan.previewed:
        apply = Item("make the correction", partial(desk.commit, plan), "enter")
        told = plan.public if desk.hidden else plan.told
        desk.push(Page("Before this is changed", paragraphs(told), [apply], insists=True))
        return False
    accepted = desk.commit(plan)
    if accepted and not desk.hidden and len(plan.told) > 1 and text.lower().startswith(("import", "branches")):
        desk.push(Page(text.split()[0].title(), paragraphs(plan.told)))
        desk.say("")
    return accepted


def for_shown_ship(desk: Desk, text: str) -> str:
    """Outside a fight, a key acts on the ship in the panes."""
    first = next(iter(desk.campaign.ships), "")
    if desk.ship and desk.ship.id != first and not (desk.view.fight and desk.view.fight.turn):
        return f"{text} by={quoted(desk.ship.name)}"
    return text


def finish(
    desk: Desk,
    stem: str,
    label: str = "",
    *,
    start: str = "",
    joint: str = " ",
    tail: str = "",
    text: bool = False,
    units: bool = False,
) -> None:
    """Ask for the rest of a line: a number, unless it is `text` or a time with `units`."""

    def ask(begun: str) -> None:
        buttons = UNITS if units else [] if text else DICE
        desk.push(Ask(f"{label or stem} ", then, begun, buttons if desk.touch else (), text))

    def then(rest: str) -> None:
        beneath = desk.mode
        if not play(desk, f"{stem}{joint}{rest} {tail}".strip()) and not desk.refused and desk.mode is beneath:
            ask("")  # a slip of the finger should not lose the target

    ask(start)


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
        secret = (
            desk.hidden and found.verb is not None and found.verb.name in ("goto", "set", "without", "answer", "lift")
        )
        return found._replace(words=[]) if secret else found

    def prompt(self, desk: Desk) -> Prompt:
        found, prompt = self._completion(desk), super().prompt(desk)
        words = [Hint("", word, tap=f"word {word}") for word in found.words[: None if desk.touch else 40]]
        if desk.touch:
            prompt.hints = [*prompt.hints, *words]
        elif words:
            prompt.hints = [Hint("tab", "completes:"), *words]
        if not self.text and desk.typed and not desk.touch:
            prompt.hints = [Hint("↑", "the last line"), *prompt.hints]
        if found.verb:
            usage = line(Span(found.verb.usage, "brass"), faint(f"  {found.verb.summary}"))
            prompt.rows = [cut(usage, desk.size[0] - 2)]
        return prompt

    def _take(self, stem: str, word: str) -> None:
        self.put(stem + word + " " * (not word.endswith((".", "="))))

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
        if key in ("up", "down"):
            self.recalled = min(max(self.recalled + (1 if key == "down" else -1), 0), len(desk.typed))
            self.put([*desk.typed, ""][self.recalled])
        else:
            super().press(desk, key)


def guide(desk: Desk, name: str, *given: str, tail: str = "", choose: int = 0) -> None:
    """Build a command from menus: its required words, and as many optional ones as `choose` says."""
    verb, stem = VERBS[name], " ".join([name, *given])
    params = [param for param in verb.params if param.form in ("word", "repeat")]
    wanted = max(sum(param.required for param in params), min(choose, len(params)))
    if len(given) >= wanted:
        play(desk, f"{stem} {tail}".strip())
        return
    param = params[len(given)]

    def then(word: str) -> None:
        guide(desk, name, *given, word, tail=tail, choose=choose)

    def typed(text: str = "") -> None:
        is_name = param.shown == "NAME"
        numeric = param.shown.strip("[]…") in NUMBERS or name in COUNTS_HANDS
        label = f"{stem} {param.shown.strip('[]').lower()}: "
        desk.push(
            Ask(
                label,
                lambda word: then(quoted(word) if is_name else word),
                text,
                UNITS * (desk.touch and param.shown == "DURATION"),
                not numeric,
            )
        )

    context = context_for(desk.campaign)
    if not (words := [word for word in param.kind.suggest(context) if not word.endswith(".")]):
        typed()
        return

    def start_typing(key: str) -> None:
        if key.isdigit():
            desk.pop()
            typed(key)

    items = [Item(word.replace('"', ""), partial(then, word), target=word) for word in words]
    if param.kind.takes != "word":
        items.append(Item("type it", typed, ":"))
    elif name in COUNTS_HANDS:
        items.append(Item("a number of hands", typed, "#"))
    desk.push(Menu(f"{stem}: {verb.summary}", items, start_typing))


def open_command(desk: Desk, name: str) -> None:
    """From the palette: menus for what the command needs, or the command line where it has many options."""
    optional = [param for param in VERBS[name].params if not param.required and param.form != "unseen"]
    if len(optional) > 1 or any(param.form != "word" for param in optional) or name == "set":
        desk.push(CommandLine(desk, f"{name} ", wants_text=any(each.shown == "NAME" for each in VERBS[name].params)))
    else:
        guide(desk, name, choose=1 if optional and optional[0].shown != "[SHIP]" and optional[0].kind.default else 0)
