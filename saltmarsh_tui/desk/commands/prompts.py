"""Asking for one parameter of a command, by what the registry says of it."""

from collections.abc import Callable
from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.draft import Draft
from engine.commands.registry import Param
from engine.errors import Refusal
from engine.model.crew import Person
from engine.rules.chart.arguments import POINT
from engine.words import capital
from saltmarsh_tui.desk.commands.acting import acting_ship
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import POINT_KEYS
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import person_keys, standing_keys
from saltmarsh_tui.desk.modes.menu import MenuMode, on_a_digit
from saltmarsh_tui.desk.shown.buttons import DICE, MILES, UNITS
from saltmarsh_tui.desk.shown.taps import Item

BUTTONS = {"DURATION": UNITS, "DAYS": UNITS, "DICE": DICE, "AMOUNT": DICE, "DISTANCE": MILES}
WORDS = (
    *("CLASS", "CONDITION", "DATE", "EFFECT", "ENCOUNTER", "FILE", "ITEM", "LINE"),
    *("NAME", "PATH", "PLACE", "TASK", "TEXT", "VALUE", "WHY", "WORD"),
)
COUNTS_HANDS = ("board", "climb")


def _question(draft: Draft, param: Param) -> str:
    alike = [each for each in draft.verb.params if each.required and each.type.read is param.type.read]
    prompt = param.type.prompt if param.type.prompt and not alike[1:] else f"The {param.name.replace('-', ' ')}:"
    return f"{capital(draft.verb.label)}. {prompt}"


def _ask_pair(desk: Desk, draft: Draft, param: Param, then: Callable[[str], object]) -> None:
    def ask_figure(key: str) -> None:
        desk.modes.open(InputMode(f"{key}: ", lambda figure: then(f"{key}={figure}"), keyboard=False))

    keys = param.key.suggest(draft.context) if param.key else ()
    desk.modes.open(
        MenuMode(_question(draft, param), [Item(key.replace('"', ""), partial(ask_figure, key)) for key in keys])
    )


def ask_word(desk: Desk, draft: Draft, param: Param, then: Callable[[str], object]) -> None:
    """A menu of what the parameter could be, or else a line to type it on."""
    verb, question = draft.verb, _question(draft, param)
    if param.key:
        _ask_pair(desk, draft, param, then)
        return

    def typed(text: str = "") -> None:
        kind = param.shown.strip("[]…").rpartition("=")[2]
        label = "How many hands?" if verb.name in COUNTS_HANDS and param.name == "who" else question
        desk.modes.open(InputMode(f"{label} ", then, text, BUTTONS.get(kind, ()), keyboard=kind in WORDS))

    alike = [each for each in verb.params if each.required and each.type.read is param.type.read]
    taken = {draft.words_for(each.name) for each in alike if each is not param and each.name in draft.args}
    offered = dict.fromkeys(draft.choices(param.name))
    if not (words := [word for word in offered if not word.endswith(".") and word not in taken]):
        typed()
        return

    keys = POINT_KEYS if param.type is POINT else standing_keys(desk.campaign)
    labels = {word: word.replace('"', "") for word in words}
    if desk.pointing:
        ships = desk.campaign.ships.values()
        parts = {f"{ship.name}.{name}": f"{ship.name}'s {name}" for ship in ships for name in ship.parts}
        labels = {word: parts.get(label, label) for word, label in labels.items()}
    items = [Item(label, partial(then, word), keys.get(label, ""), target=word) for word, label in labels.items()]
    if param.type.takes != "word" or param.name == "item":
        items.append(Item("type it", typed, ":"))
    elif verb.name in COUNTS_HANDS:
        items.append(Item("a number of hands", typed, "#"))
    desk.modes.open(MenuMode(f"{question} ({verb.summary})", items, on_a_digit(desk, typed)))


def ask_who(desk: Desk, title: str, then: Callable[[Person], object]) -> None:
    """Of those aboard the ship that the keys act for."""
    ship, keys = acting_ship(desk), person_keys(desk.campaign)
    aboard = [each for each in desk.campaign.aboard(ship) if not each.down]
    if not aboard:
        raise Refusal(f"No named person is aboard {ship.name}.")
    items = [Item(each.name, partial(then, each), keys[each.id], target=spell_name(each)) for each in aboard]
    desk.modes.open(MenuMode(title, items))
