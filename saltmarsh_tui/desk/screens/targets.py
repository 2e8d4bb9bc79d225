"""Picking a part or a person: to damage, to heal, or as one caught in a blast."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.draft import Resolved
from engine.commands.registry import Command
from engine.model.campaign import Actor, Target
from engine.model.crew import HANDS, Person
from engine.model.ship import PartOf, Ship
from engine.words import folded, listed
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.playing import do, drafted, lacking
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.shown.buttons import DICE
from saltmarsh_tui.desk.shown.taps import Hint, Item, Tap, TargetTap, TextTap

DOWN = "down"  # in place of an amount, for someone whose hit points are kept on their own sheet
DAMAGE_TYPE = re.compile(r"(.+?)(?:\s+([A-Za-z]{2,}))?")  # after the amount, as in `2d6 fire`


def hull_of(ship: Ship) -> PartOf:
    return PartOf(ship, ship.hull)


class TargetMenuMode(MenuMode):
    """A letter for each part of one ship and each person aboard, and a digit for each other ship.

    With `hands`, they are a choice too, and `then` gets their ship for them. `note` says how a ship or a foe lies.
    Only people who pass `among` are listed, and `more` gives other items for whichever ship is shown.
    """

    def __init__(
        self,
        desk: Desk,
        title: str,
        ship: Ship,
        then: Callable[[Target], object],
        *,
        hands: bool,
        more: Callable[[Ship], Sequence[Item]] = lambda _: (),
        note: Callable[[Actor], str] = lambda _: "",
        among: Callable[[Person], bool] = lambda _: True,
    ) -> None:
        self.then = then
        campaign = desk.campaign
        items = [Item(name, partial(then, PartOf(ship, part)), heading=ship.name) for name, part in ship.parts.items()]
        if hands:
            items.append(Item(HANDS, partial(then, ship), heading=ship.name))
        near = (each for each in campaign.people.values() if each.aboard in (ship.id, "") and among(each))
        people = [each for each in near if campaign.on_stage(each) == campaign.on_stage(ship)]
        items += actor_items(desk, people, then, "people", lambda who: "" if campaign.ship_of(who) else note(who))

        def turn_to(other: Ship) -> None:
            desk.modes.open(TargetMenuMode(desk, title, other, then, hands=hands, more=more, note=note, among=among))

        others = [each for each in campaign.ships.values() if each.id != ship.id and not (each.lost or each.offstage)]
        others.sort(key=lambda other: other.enemy != ship.enemy)
        items += [
            Item(other.name, partial(turn_to, other), digit_key(number), note(other), "other ships")
            for number, other in enumerate(others, 1)
        ]
        super().__init__(
            f"{title} {ship.name}: {note(ship)}" if note(ship) else title, [*items, *more(ship)], in_order=True
        )
        self.items.sort(key=lambda item: not item.now)  # once they have their letters, so that each keeps its own

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, TargetTap):
            desk.modes.close()
            self.then(tapped_target(desk, tap))
        else:
            super().tap(desk, tap)


def tapped_target(desk: Desk, tap: TargetTap) -> Target:
    found = desk.campaign.find(tap.id)
    return hull_of(found) if isinstance(found, Ship) else found


def amount_and_type(text: str) -> tuple[str, str | None]:
    found = DAMAGE_TYPE.fullmatch(text)
    return (found[1], found[2]) if found else (text, None)


def _count_hands(desk: Desk, verb: str, ship: Ship) -> None:
    label = f"How many of {ship.name}'s hands {'are lost' if verb == 'damage' else 'return'}?"
    ask_for(desk, label, lacking(desk, "amount", verb, targets=ship))


def ask_how_much(desk: Desk, verb: str, target: Target) -> None:
    """`verb` is damage or heal."""
    if isinstance(target, Ship) and verb == "heal":
        _count_hands(desk, verb, target)
        return
    name = f"{spell_name(target)}.{HANDS}" if isinstance(target, Ship) else spell_name(target)
    uncounted = verb == "damage" and isinstance(target, Person) and target.hp is None and not target.enemy

    def make(text: str) -> Command | None:
        if uncounted and folded(text) == DOWN:
            return drafted(desk, "set", path=Resolved([target.id, "hp"], f"{name}.hp"), value="0")
        amount, kind = amount_and_type(text)
        given = (
            {"amount": amount, "type": kind, "hp": isinstance(target, Ship)} if verb == "damage" else {"amount": text}
        )
        return drafted(desk, verb, None, targets=Resolved([target.id], name), **given)

    label = f"{verb.title()} {target.name} by how much?"
    if isinstance(target, Ship):
        ask_for(desk, f"A blow to {target.name}'s hands: how many hit points?", make)
    elif uncounted:
        ask_for(desk, f"{label} (or {DOWN})", make, buttons=(*DICE, Hint("", DOWN, tap=TextTap(DOWN))))
    else:
        ask_for(desk, label, make)


def harm(desk: Desk, verb: str) -> None:
    def lost(ship: Ship) -> list[Item]:
        return [Item("hands lost…", partial(_count_hands, desk, verb, ship), "#", heading="or")] * (verb == "damage")

    then = partial(ask_how_much, desk, verb)
    desk.modes.open(TargetMenuMode(desk, verb.title(), desk.shown, then, hands=True, more=lost))


def blast(desk: Desk, so_far: Sequence[Target] = ()) -> None:
    """A key picks one. A finger picks all who were caught, since it has no key to come back by."""
    campaign, last = desk.campaign, desk.campaign.blast
    if not last:
        do(desk, "blast")
        return

    def caught(target: Target) -> None:
        others = [each for each in so_far if each.id != target.id]
        if isinstance(target, Ship):
            ask_for(desk, "How many hands die?", lacking(desk, "hands", "blast", targets=others or None))
        elif desk.pointing:
            blast(desk, [*others, target] if len(others) == len(so_far) else others)
        else:
            do(desk, "blast", targets=[*others, target])

    ship = campaign.ships.get(last.ship) or desk.shown
    title = f"Caught in the blast: {listed([each.name for each in so_far])}" if so_far else "Caught in the blast"
    done = [Item("that is all", partial(do, desk, "blast", targets=list(so_far)), "enter")] if so_far else []
    desk.modes.open(TargetMenuMode(desk, title, ship, caught, hands=True, more=lambda _: done))
