"""Planning a voyage: the days, and then a plan that one key accepts and each other key changes."""

from collections.abc import Iterable
from functools import partial

from engine.data import catalogue
from engine.model.region import SURROUNDINGS
from engine.model.ship import Ship
from engine.work import finish
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import account_of, do, drafted, planning, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.buttons import IN_MILES
from saltmarsh_tui.desk.shown.taps import Item

ROUTES = {
    "charted": "charted, no landmarks: DC 14",
    "landmarks": "charted, with landmarks: DC 10",
    "uncharted": "uncharted: DC 18",
}
NONE = "none"

Chosen = dict[str, str | bool]  # by parameter


def plan_voyage(desk: Desk) -> None:
    label = "How many days, or miles?" if desk.touch else "How many days? (or 300mi)"
    ask_until(desk, label, lambda days: _show(desk, {"days": days}), buttons=[IN_MILES])


def _company(desk: Desk, chosen: Chosen) -> list[Item]:
    """The party's other ships. Each sails in company, or stays in port."""
    flagship = desk.shown

    def switch(ship: Ship) -> None:
        do(desk, "onstage" if ship.offstage else "offstage", who=[ship])
        _show(desk, chosen)

    ships = desk.campaign.ships.values()
    others = [ship for ship in ships if ship.id != flagship.id and ship.enemy == flagship.enemy and not ship.lost]
    return [
        Item(ship.name, partial(switch, ship), digit_key(n), "stays in port" if ship.offstage else "sails in company")
        for n, ship in enumerate(others, 1)
    ]


def _show(desk: Desk, chosen: Chosen) -> bool:
    """Returns whether the plan was understood."""
    command = drafted(desk, "voyage", None, ship=desk.shown, **chosen)
    plan = finish(planning(desk, command)) if command else None
    if not plan and not desk.current.objected_to:
        return False

    def change(name: str, value: str | bool) -> None:
        if not _show(desk, chosen | {name: value if value and value != NONE else False}):
            _show(desk, chosen)

    def pick(key: str, name: str, options: Iterable[str], shown: object) -> Item:
        menu = MenuMode(name, [Item(option, partial(change, name, option)) for option in options])
        return Item(name, partial(desk.modes.open, menu), key, str(shown))

    def ask(key: str, name: str, label: str, prompt: str, *, words: bool = False, usual: str = "") -> Item:
        typing = InputMode(prompt, partial(change, name), keyboard=words, optional=True)
        return Item(label, partial(desk.modes.open, typing), key, str(chosen.get(name) or usual or NONE))

    def switch(key: str, name: str, label: str) -> Item:
        return Item(label, partial(change, name, not chosen.get(name)), key, "yes" if chosen.get(name) else "no")

    told = account_of(desk, plan) if plan else ["against the rules"]
    items = [
        Item("set sail", partial(play, desk, command), "enter", " ".join(told)),
        *_company(desk, chosen),
        ask("f", "from", "from", "From where? ", words=True, usual=desk.campaign.berth),
        ask("t", "to", "to", "To where? ", words=True),
        pick("r", "route", ROUTES, ROUTES[str(chosen.get("route", "charted"))]),
        pick("g", "region", (*catalogue.region_names(), NONE), chosen.get("region") or NONE),
        pick("s", "surroundings", SURROUNDINGS, chosen.get("surroundings") or "the region's, or plain"),
        ask("z", "hazardous", "hazardous, at DC", "Navigation DC (18 is usual): "),
        ask("y", "hazard-days", "hazardous days", "Which days? (3-5) "),
        switch("c", "charts", "good charts"),
        switch("b", "familiar", "sailed before"),
    ]
    if desk.shown.sky:
        items.append(switch("p", "powered", "on crystals alone"))
    desk.modes.open(MenuMode(f"Plan {desk.shown.name}'s voyage", items, listed=True))
    return True
