"""A new enemy, ship or monster: to fight now, or to keep unseen until she is sprung."""

from functools import partial
from itertools import count

from engine.model.campaign import Actor
from engine.rules.dm.stage import encounters
from engine.words import folded
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.letters import digit_key
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import do, drafted
from saltmarsh_tui.desk.screens.new_ship import ship_classes

MONSTER_FIGURES = {"hp": "Its HP", "ac": "Its AC", "damage": "Its attack's damage, such as 2d6+3"}


def _choose_encounter(desk: Desk, who: Actor) -> None:
    if others := [name for name in encounters(desk.campaign) if name != who.name]:
        items = [
            Item(f"with {name}", partial(do, desk, "offstage", None, who=[who], **{"as": name}), digit_key(number))
            for number, name in enumerate(others, 1)
        ]
        desk.modes.open(MenuMode(f"How is {who.name} sprung?", [Item("alone", lambda: None, "enter"), *items]))


def _new_ship(desk: Desk, kind: str, *, hidden: bool) -> None:
    taken = {folded(actor.name) for actor in desk.campaign.actors}
    names = (f"Stranger{number}" if number > 1 else "Stranger" for number in count(1))
    spare = next(name for name in names if folded(name) not in taken)

    def named(name: str) -> None:
        if not do(desk, "ship add", None, name=name or spare, enemy=True, hidden=hidden, **{"class": kind}):
            if not desk.current.objected_to:
                _new_ship(desk, kind, hidden=hidden)
        elif hidden:
            _choose_encounter(desk, list(desk.campaign.ships.values())[-1])
        elif not desk.campaign.fight:
            do(desk, "fight start")

    desk.modes.open(InputMode(f"Her name (Enter for {spare}): ", named, keyboard=False, optional=True))


def _new_monster(desk: Desk, given: dict[str, object]) -> None:
    """Ask for the next thing that is not given; a slip is asked for again."""
    labels = {"name": "The monster's name: "} | {key: f"{it} (Enter for none): " for key, it in MONSTER_FIGURES.items()}
    if not (wanted := next((key for key in labels if key not in given), "")):
        if do(desk, "monster", None, **given) and given["hidden"]:
            _choose_encounter(desk, list(desk.campaign.people.values())[-1])
        return

    def answered(word: str) -> None:
        more = given | {wanted: word or None}
        _new_monster(desk, more if drafted(desk, "monster", None, **more) else given)

    desk.modes.open(InputMode(labels[wanted], answered, keyboard=wanted == "name", optional=wanted != "name"))


def items(desk: Desk, *, hidden: bool) -> list[Item]:
    ships = [Item(kind, partial(_new_ship, desk, kind, hidden=hidden)) for kind in ship_classes()]
    return [*ships, Item("monster", partial(_new_monster, desk, {"hidden": hidden}), "M")]


def prepare(desk: Desk) -> None:
    desk.modes.open(MenuMode("Prepare an enemy, unseen until sprung", items(desk, hidden=True)))
