"""Roles and shifts."""

from functools import partial

from engine.commands.arguments import spell_name
from engine.model.crew import HANDS, Person
from engine.model.ship import Ship
from engine.rules.crew.rest import coming_saves
from engine.rules.crew.shifts import NOBODY
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import SHORT_MENU, MenuMode, ShortMenuMode
from saltmarsh_tui.desk.screens import conditions, editor, water
from saltmarsh_tui.desk.screens.roles import role_items, sign_on
from saltmarsh_tui.desk.shown.taps import Item


def _add(desk: Desk, *, pc: bool) -> None:
    def named(name: str) -> None:
        if person := sign_on(desk, name, pc=pc):
            choose_role(desk, person)

    desk.modes.open(InputMode("Name: ", named))


def choose(desk: Desk) -> None:
    keys, crew = person_keys(desk.campaign), desk.campaign.crew_of(desk.shown)
    likeliest = sorted(crew, key=lambda person: not person.pc)[: SHORT_MENU - 6]  # which leaves room for what follows
    items = [
        Item(
            person.name,
            partial(choose_role, desk, person),
            keys[person.id],
            target=spell_name(person),
            now=person in likeliest,
        )
        for person in crew
    ]
    items += [
        Item("the hands", partial(choose_role, desk, HANDS), "1", heading="or"),
        Item("nobody", partial(choose_role, desk, NOBODY), "0", heading="or"),
        Item("add a player character", partial(_add, desk, pc=True), "+", heading="or"),
        Item("add someone else", partial(_add, desk, pc=False), "=", heading="or"),
        Item("someone goes overboard", partial(water.choose, desk), "~", heading="or"),
    ]
    if len(ships := [ship for ship in desk.campaign.ships.values() if not ship.enemy and not ship.lost]) > 1:
        whither = MenuMode(
            "The party moves to", [Item(ship.name, partial(do, desk, "transfer", ship=ship)) for ship in ships]
        )
        items.append(Item("all to another ship", partial(desk.modes.open, whither), ">", heading="or"))
    desk.modes.open(ShortMenuMode(desk, f"Who takes a role on {desk.shown.name}?", items, in_order=True))


def choose_role(desk: Desk, who: Person | str) -> None:
    """`who` may be the hands, or nobody."""
    ship = desk.campaign.ships.get(who.ship if isinstance(who, Person) else "") or desk.shown
    items = role_items(desk, ship, partial(_choose_shift, desk, ship, who))
    if isinstance(who, Person):
        items += [
            Item("is back" if who.absent else "sits out", partial(do, desk, "sit-out", person=who), "a", heading="or"),
            Item("condition", partial(conditions.choose, desk, who), "n", heading="or"),
        ]
        if not desk.hidden:
            items.append(Item("change their stats", partial(editor.browse, desk, [who.id]), "e", heading="or"))
    desk.modes.open(MenuMode(f"Which role for {who.name if isinstance(who, Person) else who}?", items))


def _choose_shift(desk: Desk, ship: Ship, who: Person | str, role: str) -> None:
    def item(key: str, label: str, shift: str) -> Item:
        """With the cost, if this would make a double shift."""
        other = {"day": ship.night, "night": ship.day}.get(shift, {})
        cost = ""
        if isinstance(who, Person) and not who.exempt:
            on_the_other_shift = any(id == who.id and held != role for held, id in other.items())
            if shift == "both" or on_the_other_shift:
                cost = f"a double shift: {coming_saves(desk.campaign, who)}"
        return Item(label, partial(do, desk, "role", holder=who, role=role, shift=shift, ship=ship), key, cost)

    shifts = [item("enter", "by day", "day"), item("n", "by night", "night"), item("b", "both", "both")]
    desk.modes.open(MenuMode(f"{role}: which shift?", shifts, listed=True))
