"""Starting and ending things: a fight, a voyage, a leg."""

from functools import partial
from itertools import count

from engine.commands.registry import VERBS
from engine.data import catalogue
from engine.model.region import SURROUNDINGS
from engine.model.voyage import ROUTES
from engine.words import quoted
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.lines import guide, open_command, play
from saltmarsh_tui.keys.modes import Ask, Item, Menu

IN_A_FIGHT = {
    "e": "fight end",
    "j": "join",
    "x": "leave",
    "M": "monster",
    "P": "prize",
    "S": "stand-down",
    "H": "all-hands",
    "V": "saved",
    "U": "pump",
}
IN_A_LEG = {
    "E": "leg end",
    "G": "goto",
    "O": "obstacle",
    "H": "hold",
    "P": "pilot",
    "D": "detour",
    "C": "climb",
    "B": "bearings",
    "M": "mishap",
    "S": "leg sail",
}
BETWEEN_LEGS = {"L": "leg start", "A": "arrive", "P": "pilot", "B": "bearings", "R": "region"}
ROUTE_WORDS = {
    "charted": "charted, no landmarks: DC 14",
    "landmarks": "charted, with landmarks: DC 10",
    "uncharted": "uncharted: DC 18",
}


def _new_enemy(desk: Desk, kind: str) -> None:
    taken = {actor.name.casefold() for actor in desk.campaign.actors}
    spare = next(name for n in count(1) if (name := f"{kind.title()}{n if n > 1 else ''}").casefold() not in taken)

    def named(name: str) -> None:
        if play(desk, f"ship add {quoted(name or spare)} {quoted(kind)} enemy") and not desk.campaign.fight:
            play(desk, "fight start")

    desk.push(Ask(f"Her name (Enter for {spare}): ", named, wants_text=False, optional=True))


def _plan(desk: Desk, days: str, words: dict[str, str]) -> None:
    """The plan so far, which Enter accepts; each other key changes one thing in it."""

    def change(key: str, label: str, name: str, options: tuple[str, ...], shown: str = "") -> Item:
        now = words.get(name, options[0])
        following = options[(options.index(now) + 1) % len(options)]
        return Item(label, partial(_plan, desk, days, words | {name: following}), key, shown or now or "none")

    def flag(key: str, label: str, name: str) -> Item:
        return change(key, label, name, ("", name), "yes" if words.get(name) else "no")

    said = [word if word == name else f"{name}={quoted(word)}" for name, word in words.items() if word]
    text = " ".join(["voyage", days, *said, f"ship={quoted(desk.shown.name)}"])
    if not (plan := desk.plan(text)) and not desk.refused:
        return
    items = [
        Item(
            "set sail",
            partial(play, desk, text),
            "enter",
            " ".join(plan.public if desk.hidden else plan.told) if plan else "…",
        ),
        change("r", "route", "route", ROUTES, ROUTE_WORDS[words.get("route", ROUTES[0])]),
        change("g", "region", "region", ("", *catalogue.region_names())),
        change(
            "s",
            "surroundings",
            "surroundings",
            ("", *SURROUNDINGS),
            words.get("surroundings") or "the region's, or plain",
        ),
        change("z", "hazardous, at DC", "hazardous", ("", "18", "20", "14", "16")),
        flag("c", "good charts", "charts"),
        flag("b", "sailed before", "familiar"),
        *[flag("p", "on crystals alone", "powered")] * desk.shown.sky,
    ]
    desk.push(Menu("Plan the voyage", items))


def plan_voyage(desk: Desk) -> None:
    desk.push(Ask("How many days? ", lambda days: _plan(desk, days, {}), wants_text=False))


def choose(desk: Desk) -> None:
    campaign, voyage = desk.campaign, desk.campaign.voyage

    def verbs(names: dict[str, str], heading: str) -> list[Item]:
        plain = {
            "fight end",
            "stand-down",
            "leg end",
            "leg start",
            "arrive",
            "all-hands",
            "hold",
            "obstacle",
            "detour",
            "bearings",
        }
        return [
            Item(name, partial(guide if name in plain else open_command, desk, name), key, heading=heading)
            for key, name in names.items()
            if name in VERBS
        ]

    items = []
    if campaign.fight:
        items += verbs(IN_A_FIGHT, "the fight")
    else:
        items.append(Item("start a fight", partial(play, desk, "fight start"), "enter"))
        if voyage:
            items += verbs(IN_A_LEG if voyage.leg else BETWEEN_LEGS, "the voyage")
        else:
            items.append(Item("plan a voyage", partial(plan_voyage, desk), "v"))
    heading = "a new enemy"
    items += [Item(kind, partial(_new_enemy, desk, kind), heading=heading) for kind in catalogue.class_names()]
    desk.push(Menu("Fights and voyages", items))
