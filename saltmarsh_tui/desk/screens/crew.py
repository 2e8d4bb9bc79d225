"""Roles and shifts."""

from functools import partial

from engine.commands.arguments import spell_name
from engine.model.crew import HANDS, ROLE_ROLLS, Person
from engine.model.ship import Ship
from engine.rules.crew.rest import coming_saves
from engine.rules.crew.shifts import NOBODY
from engine.words import folded
from saltmarsh_tui.desk.commands.playing import do, path_to
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import SHORT_MENU, MenuMode, ShortMenuMode
from saltmarsh_tui.desk.screens import conditions, editor, water
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.roles import WITH_FIGURES, name_and_figures, role_items
from saltmarsh_tui.desk.shown.taps import Item


def _add(desk: Desk, *, pc: bool) -> None:
    def named(line: str) -> None:
        name, hp, ac, modifier = name_and_figures(line)
        if prisoner := next((each for each in _prisoners(desk) if folded(each.name) == folded(line)), None):
            choose_role(desk, prisoner)
        elif do(desk, "crew add", name=name, ship=desk.shown, pc=pc, hp=hp, ac=ac):
            choose_role(desk, list(desk.campaign.people.values())[-1], modifier)

    desk.modes.open(InputMode("Name: ", named, preview=lambda _: WITH_FIGURES))


def _prisoners(desk: Desk) -> list[Person]:
    """Those whom a role in the ship in the panes would set free."""
    held = (each for each in desk.campaign.people.values() if each.prisoner and not each.dead)
    return [each for each in held if each.enemy != desk.shown.enemy and each.ship != desk.shown.id]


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
    items += actor_items(
        desk, _prisoners(desk), lambda who: choose_role(desk, desk.campaign.people[who.id]), "prisoners"
    )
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


def choose_role(desk: Desk, who: Person | str, modifier: str | None = None) -> None:
    """`who` may be the hands, or nobody. `modifier` is a newcomer's, for whichever role they are given."""
    ship = desk.campaign.ships.get(who.ship if isinstance(who, Person) and not who.prisoner else "") or desk.shown
    items = role_items(desk, ship, partial(_choose_shift, desk, ship, who, modifier))
    if isinstance(who, Person):
        items += [
            Item("is back" if who.absent else "sits out", partial(do, desk, "sit-out", person=who), "a", heading="or"),
            Item("condition", partial(conditions.choose, desk, who), "n", heading="or"),
        ]
        if not desk.hidden:
            items.append(Item("change their stats", partial(editor.browse, desk, [who.id]), "e", heading="or"))
    desk.modes.open(MenuMode(f"Which role for {who.name if isinstance(who, Person) else who}?", items))


def _choose_shift(desk: Desk, ship: Ship, who: Person | str, modifier: str | None, role: str) -> None:
    def post(shift: str) -> None:
        if modifier and isinstance(who, Person):
            do(desk, "set", path=path_to(who, ROLE_ROLLS[role]), value=modifier)
        do(desk, "role", holder=who, role=role, shift=shift, ship=ship)

    def item(key: str, label: str, shift: str) -> Item:
        """With the cost, if this would make a double shift."""
        other = {"day": ship.night, "night": ship.day}.get(shift, {})
        cost = ""
        if isinstance(who, Person) and not who.exempt:
            on_the_other_shift = any(id == who.id and held != role for held, id in other.items())
            if shift == "both" or on_the_other_shift:
                cost = f"a double shift: {coming_saves(desk.campaign, who)}"
        return Item(label, partial(post, shift), key, cost)

    shifts = [item("enter", "by day", "day"), item("n", "by night", "night"), item("b", "both", "both")]
    desk.modes.open(MenuMode(f"{role}: which shift?", shifts, listed=True))
