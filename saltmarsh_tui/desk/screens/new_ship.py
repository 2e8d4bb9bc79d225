"""From nothing to a named ship and crew, one question at a time."""

from collections.abc import Callable
from functools import partial

from engine.commands.draft import Resolved
from engine.commands.registry import Command
from engine.data import catalogue
from engine.errors import Refusal
from engine.model.crew import HANDS, ROLE_ROLLS, checked_name
from engine.rules.core.roster import missing_at_night
from engine.words import counted
from engine.work import finish
from saltmarsh_tui.desk.commands.playing import do, drafted, planning, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.roles import WITH_FIGURES, name_and_figures, role_items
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
            if desk.shown.status == "airborne":  # or she would run out of flight time while the party shops
                do(desk, "land", ship=desk.shown)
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
    desk.modes.open(_naming(desk, pc=pc))


def _naming(desk: Desk, *, pc: bool, text: str = "") -> InputMode:
    """Player characters until the DM gives no name, and then everyone else. Going back never ends it."""

    def named(line: str) -> None:
        if line:
            _ask_for_role(desk, line, pc=pc)
        elif pc:
            _ask_for_someone(desk, pc=False)
        else:
            _say_she_is_ready(desk)

    label = f"Name {'a player character' if pc else 'an NPC officer'} ({desk.name_of('enter')} if no more): "
    naming = InputMode(label, named, text, optional=True, preview=lambda _: WITH_FIGURES)
    naming.came_from = naming if pc else _naming(desk, pc=True)
    return naming


def _ask_for_role(desk: Desk, line: str, *, pc: bool) -> None:
    """Nobody signs on until it is answered, so going back is free."""
    name, hp, ac, modifier = name_and_figures(line)

    def adding(role: str) -> Command | None:
        roll = ROLE_ROLLS.get(role)
        known = Resolved([roll, modifier], f"{roll}={modifier}") if roll and modifier else None
        return drafted(desk, "crew add", name=name, ship=desk.shown, pc=pc, hp=hp, ac=ac, roll=known)

    def posted(role: str = "") -> None:
        if play(desk, adding(role)) and role:
            do(desk, "role", holder=list(desk.campaign.people.values())[-1], role=role)
        elif modifier and not role:
            desk.say(f"{name} has no role, so the {modifier} is not kept.", "warn")
        _ask_for_someone(desk, pc=pc)

    if (trial := adding("captain")) and finish(planning(desk, trial)):
        items = [*role_items(desk, desk.shown, posted), Item("none", posted, "enter")]
        desk.modes.open(menu := MenuMode(f"{trial.args['name']}'s role", items))
        menu.came_from = _naming(desk, pc=pc, text=line)
    else:
        _ask_for_someone(desk, pc=pc)


def _say_she_is_ready(desk: Desk) -> None:
    watch = "The hands keep the night watch. " if HANDS in desk.shown.night.values() else ""
    if desk.campaign.rules.officers and "lookout" not in desk.shown.day:
        watch += f"Nobody looks out by day: {desk.name_of('crew')} posts someone. "
    go, edit = desk.name_of("go"), desk.name_of("edit")
    onward = f"Press {go} for a voyage or a fight, or {edit} for stats and for which house rules are played."
    desk.say(f"{desk.shown.name} is ready. {watch}{onward}", "good")
