"""Picking a part or a person: to damage, to heal, or to shoot at."""

from collections.abc import Callable
from functools import partial

from engine.commands.draft import context_for
from engine.commands.names import TARGET, foe
from engine.model.campaign import Campaign
from engine.model.ship import PartOf, Ship, Weapon
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import Tap, TargetTap
from saltmarsh_tui.desk.modes.input import as_typed
from saltmarsh_tui.desk.modes.menu import Item, MenuMode, digit_key
from saltmarsh_tui.desk.playing import finish, for_shown_ship, play
from saltmarsh_tui.desk.screens import conditions, crew, editor


class Targets(MenuMode):
    """A letter for each part of one ship and each person aboard, and a digit for each other ship."""

    def __init__(self, desk: Desk, title: str, ship: Ship, then: Callable[[str], object], *, hands: bool) -> None:
        self.then = then
        campaign, name = desk.campaign, quoted(ship.name)
        parts = [*ship.parts, "hands"] if hands else ship.parts
        items = [Item(part, partial(then, f"{name}.{part}"), heading=ship.name) for part in parts]
        items += [Item(person, partial(then, quoted(person)), heading="people") for person in _people(campaign, ship)]
        others = [other for other in campaign.ships.values() if other is not ship and not other.lost]

        def turn_to(other: Ship) -> None:
            desk.modes.open(Targets(desk, title, other, then, hands=hands))

        items += [
            Item(other.name, partial(turn_to, other), digit_key(number), heading="other ships")
            for number, other in enumerate(others, 1)
        ]
        super().__init__(title, items, in_order=True)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, TargetTap):
            desk.modes.close()
            self.then(as_typed(desk, tap.id))
        else:
            super().tap(desk, tap)


def _people(campaign: Campaign, ship: Ship) -> list[str]:
    return [person.name for person in campaign.people.values() if person.aboard in (ship.id, "")]


def harm(verb: str, desk: Desk) -> None:
    def amount(target: str) -> None:
        finish(desk, f"{verb} {target}", f"{verb} {target}, how much?")

    desk.modes.open(Targets(desk, verb.title(), desk.shown, amount, hands=True))


def shoot(verb: str, desk: Desk) -> None:
    enemy = foe(context_for(desk.campaign, "" if desk.view.fight else desk.shown.id))

    def at(target: str) -> None:
        play(desk, for_shown_ship(desk, f"{verb} {target}"))

    desk.modes.open(Targets(desk, f"{verb.title()} at", enemy, at, hands=False))


def blast(desk: Desk) -> None:
    campaign, last = desk.campaign, desk.campaign.blast
    if not last:
        play(desk, "blast")
        return

    def caught(target: str) -> None:
        if target.endswith(".hands"):
            finish(desk, "blast", "How many hands die?", joint=" hands=")
        else:
            play(desk, f"blast {target}")

    desk.modes.open(Targets(desk, "Caught in the blast", campaign.ships.get(last.ship, desk.shown), caught, hands=True))


def tapped(desk: Desk, target: str) -> None:
    """What can be done to the part or person under a finger."""
    campaign = desk.campaign
    found = campaign.find(TARGET.read(target.replace('"', ""), context_for(campaign)))

    def commands(*verbs: str, label: str = "{}") -> list[Item]:
        return [Item(label.format(verb), partial(play, desk, f"{verb} {target}")) for verb in verbs]

    items = [Item(verb, partial(finish, desk, f"{verb} {target}")) for verb in ("damage", "heal")]
    if isinstance(found, PartOf) and isinstance(found.part, Weapon):
        items += commands("fire", "load", "aim", label="{} it")
    items += commands("fire", "volley", label="{} at it")
    if isinstance(found, PartOf):
        if found.part.kind == "mast":
            items += commands("furl", "unfurl", "readjust", "splint")
        items += commands("repair", "mend")
    else:
        items.append(Item("role", partial(crew.role, desk, target)))
        items.append(Item("condition", partial(conditions.choose, desk, target)))
    if not desk.hidden:
        items.append(Item("change", partial(editor.browse, desk, found.id.split("."))))
    desk.modes.open(MenuMode(found.name, items))
