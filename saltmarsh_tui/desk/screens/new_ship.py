"""From nothing to a named ship and crew, one question at a time."""

from functools import partial

from engine.data import catalogue
from engine.errors import Refusal
from engine.rules.core.roster import missing_at_night
from engine.words import counted, quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.screens.roles import role_items, sign_on


def ship_classes() -> list[str]:
    return sorted(catalogue.class_names(), key=lambda kind: kind not in ("brig", "skyship"))


def _about(kind: str) -> str:
    try:
        block = catalogue.ship_class(kind)
    except Refusal as refusal:
        return str(refusal)
    weapons = len(block.of_kind("weapon"))
    return f"{'sky' if block.sky else 'water'}, crew {block.crew}, hull {block.hull.max}, {counted(weapons, 'weapon')}"


def ask_name(desk: Desk) -> None:
    desk.modes.open(InputMode("Name the ship: ", lambda name: choose_class(desk, name)))


def choose_class(desk: Desk, name: str) -> None:
    def chosen(kind: str) -> None:
        if play(desk, f"ship add {quoted(name)} {quoted(kind)}"):
            desk.viewport.show_ship(list(desk.campaign.ships)[-1])
            ask_for_crew(desk)

    items = [Item(kind, partial(chosen, kind), detail=_about(kind)) for kind in ship_classes()]
    desk.modes.open(MenuMode(f"What is {name}?", items))


def ask_for_crew(desk: Desk, pc: bool = True) -> None:
    """Player characters until the DM gives no name, and then everyone else."""

    def posted(name: str, role: str = "") -> None:
        if role:
            play(desk, f"role {name} {role}")
        ask_for_crew(desk, pc)

    def named(name: str) -> None:
        if not name and pc:
            ask_for_crew(desk, pc=False)
        elif not name:
            _set_the_watch(desk)
        elif sign_on(desk, name, pc=pc):
            then = partial(posted, quoted(name))
            desk.modes.open(MenuMode(f"{name}'s role", [*role_items(desk, then), Item("none", then, "enter")]))
        else:
            ask_for_crew(desk, pc)

    whom = "a player character" if pc else "an NPC officer"
    desk.modes.open(InputMode(f"Name {whom} (Enter if no more): ", named, optional=True))


def _set_the_watch(desk: Desk) -> None:
    needs_a_watch = desk.campaign.rules.officers and not desk.shown.enemy
    missing = missing_at_night(desk.campaign, desk.shown) if needs_a_watch else []
    for role in missing:
        play(desk, f"role hands {role} night ship={quoted(desk.shown.name)}")
    watch = "The hands keep the night watch. " if missing else ""
    desk.say(
        f"{desk.shown.name} is ready. {watch}Press g for a voyage or a fight, or S for modifiers and other figures.",
        "good",
    )
