"""Roles and shifts."""

from functools import partial

from engine.commands.draft import context_for
from engine.commands.names import PERSON
from engine.model.crew import HANDS, Person
from engine.rules.crew.rest import coming_saves
from engine.rules.crew.shifts import NOBODY
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.screens import conditions, editor
from saltmarsh_tui.desk.screens.roles import role_items, sign_on


def add(desk: Desk, *, pc: bool) -> None:
    def named(name: str) -> None:
        if sign_on(desk, name, pc=pc):
            role(desk, quoted(name))

    desk.modes.open(InputMode("Name: ", named))


def choose(desk: Desk) -> None:
    people = [person.name for person in desk.campaign.crew_of(desk.shown)]
    items = [Item(name, partial(role, desk, quoted(name)), target=quoted(name)) for name in people]
    items += [
        Item("the hands", partial(role, desk, HANDS), "1", heading="or"),
        Item("nobody", partial(role, desk, NOBODY), "0", heading="or"),
        Item("add a player character", partial(add, desk, pc=True), "+", heading="or"),
        Item("add someone else", partial(add, desk, pc=False), "=", heading="or"),
    ]
    desk.modes.open(MenuMode(f"Who takes a role on {desk.shown.name}?", items, in_order=True))


def _person(desk: Desk, who: str) -> Person | None:
    if who in (HANDS, NOBODY):
        return None
    return desk.campaign.people[PERSON.read(who.replace('"', ""), context_for(desk.campaign))]


def role(desk: Desk, who: str) -> None:
    items = role_items(desk, partial(_shift, desk, who))
    if person := _person(desk, who):
        items += [
            Item("is back" if person.absent else "sits out", partial(play, desk, f"sit-out {who}"), "a", heading="or"),
            Item("condition", partial(conditions.choose, desk, who), "n", heading="or"),
        ]
        if not desk.hidden:
            items.append(Item("change their figures", partial(editor.browse, desk, [person.id]), "e", heading="or"))
    desk.modes.open(MenuMode(f"Which role for {person.name if person else who}?", items))


def _shift(desk: Desk, who: str, role: str) -> None:
    person = _person(desk, who)
    ship = desk.campaign.ships.get(person.ship if person else "", desk.shown)

    def item(key: str, label: str, shift: str) -> Item:
        """With the cost, if this would make a double shift."""
        other = {"day": ship.night, "night": ship.day}.get(shift, {})
        cost = " "
        if person and not person.exempt:
            on_the_other_shift = any(id == person.id and held != role for held, id in other.items())
            if shift == "both" or on_the_other_shift:
                cost = f"a double shift: {coming_saves(desk.campaign, person)}"
        return Item(label, partial(play, desk, f"role {who} {role} {shift} ship={quoted(ship.name)}"), key, cost)

    shifts = [item("enter", "by day", "day"), item("n", "by night", "night"), item("b", "both", "both")]
    desk.modes.open(MenuMode(f"{role}: which shift?", shifts))
