"""Planning a voyage: the days, and then a plan that one key accepts and each other key changes."""

from collections.abc import Iterable
from functools import partial

from engine.data import catalogue
from engine.model.region import SURROUNDINGS
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.saving import account_of, plan_line

ROUTES = {
    "charted": "charted, no landmarks: DC 14",
    "landmarks": "charted, with landmarks: DC 10",
    "uncharted": "uncharted: DC 18",
}
NONE = "none"


def plan_voyage(desk: Desk) -> None:
    desk.modes.open(InputMode("How many days? ", lambda days: _show(desk, days, {}), keyboard=False))


def _line(desk: Desk, days: str, chosen: dict[str, str]) -> str:
    words = [word if word == name else f"{name}={quoted(word)}" for name, word in chosen.items() if word != NONE]
    return " ".join(["voyage", days, *words, f"ship={quoted(desk.shown.name)}"])


def _show(desk: Desk, days: str, chosen: dict[str, str], otherwise: dict[str, str] | None = None) -> None:
    """`otherwise` is the plan to go back to if this one is not understood."""
    text = _line(desk, days, chosen)
    if not (plan := plan_line(desk, text)) and not desk.current.objected_to:
        if otherwise is not None:
            _show(desk, days, otherwise)
        return

    def change(name: str, word: str) -> None:
        _show(desk, days, chosen | {name: word or NONE}, chosen)

    def pick(key: str, name: str, options: Iterable[str], shown: str) -> Item:
        menu = MenuMode(name, [Item(option, partial(change, name, option)) for option in options])
        return Item(name, partial(desk.modes.open, menu), key, shown)

    def ask(key: str, name: str, label: str, prompt: str) -> Item:
        typing = InputMode(prompt, partial(change, name), keyboard=False, optional=True)
        return Item(label, partial(desk.modes.open, typing), key, chosen.get(name, NONE))

    def switch(key: str, name: str, label: str) -> Item:
        on = chosen.get(name) == name
        return Item(label, partial(change, name, NONE if on else name), key, "yes" if on else "no")

    told = account_of(desk, plan) if plan else ["against the rules"]
    items = [
        Item("set sail", partial(play, desk, text), "enter", " ".join(told)),
        pick("r", "route", ROUTES, ROUTES[chosen.get("route", "charted")]),
        pick("g", "region", (*catalogue.region_names(), NONE), chosen.get("region", NONE)),
        pick("s", "surroundings", SURROUNDINGS, chosen.get("surroundings", "the region's, or plain")),
        ask("z", "hazardous", "hazardous, at DC", "Navigation DC (18 is usual): "),
        ask("y", "hazard-days", "hazardous days", "Which days? (3-5) "),
        switch("c", "charts", "good charts"),
        switch("b", "familiar", "sailed before"),
    ]
    if desk.shown.sky:
        items.append(switch("p", "powered", "on crystals alone"))
    desk.modes.open(MenuMode("Plan the voyage", items))
