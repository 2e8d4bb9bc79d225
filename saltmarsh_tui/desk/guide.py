"""Building any command from menus, by what the registry says of its words."""

from functools import partial

from engine.commands.draft import context_for
from engine.commands.registry import VERBS
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.command_line import CommandLineMode
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import UNITS, play

NUMBERS = ("N", "DC", "FEET", "AMOUNT", "DICE", "DAYS", "COUNT", "ENTRY", "GROUP", "BONUS", "BRANCH", "DURATION")
COUNTS_HANDS = ("board", "climb")


def guide(desk: Desk, name: str, *given: str, tail: str = "", choose: int = 0) -> None:
    """Build a command from menus: its required words, and as many optional ones as `choose` says."""
    verb = VERBS[name]
    stem = " ".join([name, *given])
    params = [param for param in verb.params if param.form in ("word", "repeat")]
    wanted = max(sum(param.required for param in params), min(choose, len(params)))
    if len(given) >= wanted:
        play(desk, f"{stem} {tail}".strip())
        return
    param = params[len(given)]

    def then(word: str) -> None:
        guide(desk, name, *given, word, tail=tail, choose=choose)

    def typed(text: str = "") -> None:
        def entered(word: str) -> None:
            then(quoted(word) if param.shown == "NAME" else word)

        numeric = param.shown.strip("[]…") in NUMBERS or name in COUNTS_HANDS
        label = f"{stem} {param.shown.strip('[]').lower()}: "
        hints = UNITS if desk.touch and param.shown == "DURATION" else []
        desk.modes.open(InputMode(label, entered, text, hints, keyboard=not numeric))

    context = context_for(desk.campaign)
    if not (words := [word for word in param.type.suggest(context) if not word.endswith(".")]):
        typed()
        return

    def start_typing(key: str) -> None:
        if key.isdigit():
            desk.modes.close()
            typed(key)

    items = [Item(word.replace('"', ""), partial(then, word), target=word) for word in words]
    if param.type.takes != "word":
        items.append(Item("type it", typed, ":"))
    elif name in COUNTS_HANDS:
        items.append(Item("a number of hands", typed, "#"))
    desk.modes.open(MenuMode(f"{stem}: {verb.summary}", items, start_typing))


def open_command(desk: Desk, name: str) -> None:
    """From the palette: menus for what the command needs, or the command line where it has many options."""
    optional = [param for param in VERBS[name].params if not param.required and param.form != "unseen"]
    if len(optional) > 1 or any(param.form != "word" for param in optional) or name == "set":
        desk.modes.open(
            CommandLineMode(desk, f"{name} ", keyboard=any(each.shown == "NAME" for each in VERBS[name].params))
        )
    else:
        worth_asking = any(param.shown != "[SHIP]" and param.type.default for param in optional)
        guide(desk, name, choose=1 if worth_asking else 0)
