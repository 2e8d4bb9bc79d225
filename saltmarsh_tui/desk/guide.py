"""Building any command from menus, by what the registry says of its parameters."""

from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.registry import VERBS, Param
from engine.model.campaign import Actor, Target
from engine.rules.chart.arguments import POINT
from saltmarsh_tui.desk.asking import UNITS
from saltmarsh_tui.desk.compass import POINT_KEYS
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.letters import standing_keys
from saltmarsh_tui.desk.modes.command_line import CommandLineMode
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import begin, do

NUMBERS = ("N", "DC", "FEET", "AMOUNT", "DICE", "DAYS", "COUNT", "ENTRY", "GROUP", "BONUS", "BRANCH", "DURATION")
COUNTS_HANDS = ("board", "climb")


def _next_param(verb: str, given: dict[str, str | Target], choose: int) -> Param | None:
    params = [param for param in VERBS[verb].params if param.form in ("word", "repeat")]
    wanted = [param for number, param in enumerate(params) if param.required or number < choose]
    return next((param for param in wanted if param.name not in given), None)


def guide(desk: Desk, verb: str, /, by: Actor | None = None, choose: int = 0, **given: str | Target) -> None:
    """Ask for each required parameter that is not given, and for any among the first `choose`; then play it."""
    if not (param := _next_param(verb, given, choose)):
        do(desk, verb, by, **given)
        return
    so_far = " ".join([verb, *(each if isinstance(each, str) else spell_name(each) for each in given.values())])

    def then(word: str) -> None:
        guide(desk, verb, by, choose, **given, **{param.name: word})

    def typed(text: str = "") -> None:
        numeric = param.shown.strip("[]…") in NUMBERS or verb in COUNTS_HANDS
        label = f"{so_far} {param.shown.strip('[]').lower()}: "
        hints = UNITS if desk.touch and param.shown == "DURATION" else ()
        desk.modes.open(InputMode(label, then, text, hints, keyboard=not numeric))

    choices = begin(desk, desk.campaign, verb, by).giving(**given).choices(param.name)
    if not (words := [word for word in dict.fromkeys(choices) if not word.endswith(".")]):
        typed()
        return

    def start_typing(key: str) -> None:
        if key.isdigit():
            desk.modes.close()
            typed(key)

    keys = POINT_KEYS if param.type is POINT else standing_keys(desk.campaign)
    labels = {word: word.replace('"', "") for word in words}
    items = [Item(label, partial(then, word), keys.get(label, ""), target=word) for word, label in labels.items()]
    if param.type.takes != "word":
        items.append(Item("type it", typed, ":"))
    elif verb in COUNTS_HANDS:
        items.append(Item("a number of hands", typed, "#"))
    desk.modes.open(MenuMode(f"{so_far}: {VERBS[verb].summary}", items, start_typing))


def open_command(desk: Desk, verb: str) -> None:
    """From the palette: menus for what the command needs, or the command line where it has many options."""
    params = VERBS[verb].params
    optional = [param for param in params if not param.required and param.form != "unseen"]
    if len(optional) > 1 or any(param.form != "word" for param in optional) or verb == "set":
        desk.modes.open(CommandLineMode(desk, f"{verb} ", keyboard=any(param.shown == "NAME" for param in params)))
    else:
        worth_asking = any(param.shown != "[SHIP]" and param.type.default for param in optional)
        guide(desk, verb, choose=1 if worth_asking else 0)
