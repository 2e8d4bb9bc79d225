"""Building any command from menus, by what the registry says of its parameters."""

from collections.abc import Callable
from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.draft import Draft
from engine.commands.registry import Param, Verb, verb_named
from engine.errors import Refusal
from engine.model.campaign import Actor, Target
from engine.model.crew import Person
from engine.rules.chart.arguments import POINT
from engine.words import capital
from saltmarsh_tui.desk.commands.acting import acting_ship, whose_turn
from saltmarsh_tui.desk.commands.playing import begin, do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import POINT_KEYS
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import person_keys, standing_keys
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.buttons import DICE, MILES, UNITS
from saltmarsh_tui.desk.shown.taps import Item

BUTTONS = {"DURATION": UNITS, "DAYS": UNITS, "DICE": DICE, "AMOUNT": DICE, "DISTANCE": MILES}
WORDS = (
    *("CLASS", "CONDITION", "DATE", "EFFECT", "ENCOUNTER", "FILE", "ITEM", "LINE"),
    *("NAME", "PATH", "PLACE", "TASK", "TEXT", "VALUE", "WHY", "WORD"),
)
COUNTS_HANDS = ("board", "climb")


def _next_param(verb: Verb, given: dict[str, str | Target], choose: int) -> Param | None:
    params = [param for param in verb.params if param.form in ("word", "repeat")]
    wanted = [param for number, param in enumerate(params) if param.required or number < choose]
    return next((param for param in wanted if param.name not in given), None)


def ask_word(desk: Desk, draft: Draft, param: Param, so_far: str, then: Callable[[str], object]) -> None:
    """A menu of what the parameter could be, or else a line to type it on."""
    verb = draft.verb

    def typed(text: str = "") -> None:
        shown = param.shown.strip("[]…")
        kind = shown.rpartition("=")[2]
        label = f"{so_far} {shown.lower()}: "
        if desk.pointing:  # a finger does not know the command's own words
            label = "How many hands?" if verb.name in COUNTS_HANDS else f"{verb.summary}. {capital(param.name)}:"
        desk.modes.open(InputMode(label, then, text, BUTTONS.get(kind, ()), keyboard=kind in WORDS))

    alike = [each for each in verb.params if each.required and each.type.read is param.type.read]
    taken = {draft.words_for(each.name) for each in alike if each is not param and each.name in draft.args}
    offered = dict.fromkeys(draft.choices(param.name))
    if not (words := [word for word in offered if not word.endswith(".") and word not in taken]):
        typed()
        return

    def start_typing(key: str) -> None:
        if key.isdigit():
            desk.modes.close()
            typed(key)

    keys = POINT_KEYS if param.type is POINT else standing_keys(desk.campaign)
    labels = {word: word.replace('"', "") for word in words}
    items = [Item(label, partial(then, word), keys.get(label, ""), target=word) for word, label in labels.items()]
    if param.type.takes != "word" or param.name == "item":
        items.append(Item("type it", typed, ":"))
    elif verb.name in COUNTS_HANDS:
        items.append(Item("a number of hands", typed, "#"))
    title = f"{so_far}: the {param.name}?" if alike[1:] else f"{so_far}: {verb.summary}"
    desk.modes.open(MenuMode(title, items, start_typing))


def guide(desk: Desk, verb: str, /, by: Actor | None = None, choose: int = 0, **given: str | Target) -> None:
    """Ask for each required parameter that is not given, and for any among the first `choose`; then play it."""
    if param := _next_param(verb_named(desk.campaign, verb), given, choose):
        so_far = " ".join([verb, *(each if isinstance(each, str) else spell_name(each) for each in given.values())])
        draft = begin(desk, desk.campaign, verb, by).giving(**given)
        ask_word(desk, draft, param, so_far, lambda word: guide(desk, verb, by, choose, **given, **{param.name: word}))
    elif (verb, given.get("hold")) == ("helm", "take") and not isinstance(by, Person) and _needs_a_name(desk):
        ask_who(desk, "Who takes the helm?", lambda person: do(desk, verb, person, **given))
    else:
        do(desk, verb, by, **given)


def _needs_a_name(desk: Desk) -> bool:
    return desk.pointing or not isinstance(whose_turn(desk), Person)


def ask_who(desk: Desk, title: str, then: Callable[[Person], object]) -> None:
    """Of those aboard the ship that the keys act for."""
    ship, keys = acting_ship(desk), person_keys(desk.campaign)
    aboard = [each for each in desk.campaign.aboard(ship) if not each.down]
    if not aboard:
        raise Refusal(f"No named person is aboard {ship.name}.")
    items = [Item(each.name, partial(then, each), keys[each.id], target=spell_name(each)) for each in aboard]
    desk.modes.open(MenuMode(title, items))
