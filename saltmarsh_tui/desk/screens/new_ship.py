"""From nothing to a named ship and crew, one question at a time."""

from collections.abc import Callable
from functools import partial

from engine.data import catalogue
from engine.errors import Refusal
from engine.model.crew import HANDS, Person, checked_name
from engine.rules.core.roster import missing_at_night
from engine.words import counted
from saltmarsh_tui.desk.commands.playing import do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.roles import role_items, sign_on
from saltmarsh_tui.desk.shown.taps import Item


def ship_classes() -> list[str]:
    return sorted(catalogue.class_names(), key=lambda kind: kind not in ("brig", "skyship"))


def _about(kind: str) -> str:
    try:
        block = catalogue.ship_class(kind)
    except Refusal as refusal:
        return str(refusal)
    weapons = len(block.of_kind("weapon"))
    return f"{'sky' if block.sky else 'water'}, crew {block.crew}, hull {block.hull.max}, {counted(weapons, 'weapon')}"


def ask_name(desk: Desk, label: str = "Name the ship: ", prepare: Callable[[str], object] = lambda _: None) -> None:
    """`prepare` gets her name once her class is chosen, so that cancelling before then leaves nothing behind."""

    def add(name: str, kind: str) -> None:
        prepare(name)
        if do(desk, "ship add", None, name=name, **{"class": kind}):
            desk.viewport.show_ship(list(desk.campaign.ships)[-1])
            take_on_crew(desk)

    def named(typed: str) -> None:
        name = checked_name(typed)
        items = [Item(kind, partial(add, name, kind), detail=_about(kind)) for kind in ship_classes()]
        desk.modes.open(menu := MenuMode(f"What is {name}?", items))
        menu.came_from = naming

    desk.modes.open(naming := InputMode(label, named))


def take_on_crew(desk: Desk) -> None:
    """The night watch is set first, so that it is the same however the questions end."""
    ship = desk.shown
    if desk.campaign.rules.officers and not ship.enemy:
        for role in missing_at_night(desk.campaign, ship):
            do(desk, "role", holder=HANDS, role=role, shift="night", ship=ship)
    _ask_for_someone(desk, pc=True)


def _ask_for_someone(desk: Desk, *, pc: bool) -> None:
    """Player characters until the DM gives no name, and then everyone else."""

    def posted(person: Person, role: str = "") -> None:
        if role:
            do(desk, "role", holder=person, role=role)
        _ask_for_someone(desk, pc=pc)

    def named(name: str) -> None:
        if not name and pc:
            _ask_for_someone(desk, pc=False)
        elif not name:
            _say_she_is_ready(desk)
        elif person := sign_on(desk, name, pc=pc):
            then = partial(posted, person)
            items = [*role_items(desk, desk.shown, then), Item("none", then, "enter")]
            desk.modes.open(MenuMode(f"{person.name}'s role", items))
        else:
            _ask_for_someone(desk, pc=pc)

    whom = "a player character" if pc else "an NPC officer"
    desk.modes.open(InputMode(f"Name {whom} ({desk.name_of('enter')} if no more): ", named, optional=True))


def _say_she_is_ready(desk: Desk) -> None:
    watch = "The hands keep the night watch. " if HANDS in desk.shown.night.values() else ""
    go, edit = desk.name_of("go"), desk.name_of("edit")
    onward = f"Press {go} for a voyage or a fight, or {edit} for modifiers and other figures."
    desk.say(f"{desk.shown.name} is ready. {watch}{onward}", "good")
