"""Putting ships, monsters and marks on the chart, and taking them off."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import get_args

from engine.model.campaign import Actor
from engine.model.chart import POINT_NAMES, MarkKind, Position
from engine.model.ship import Ship
from engine.rules.chart.marks import USUAL_RADIUS
from engine.rules.chart.places import flagship, placeable
from engine.words import first_free, folded
from saltmarsh_tui.desk.commands.asking import ask_for
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import do, lacking, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.compass import PlaceMenuMode, point_items
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.shown.taps import Item

USUAL_RANGE = 600  # a cannon's short range


def _placed(desk: Desk) -> list[Actor]:
    return [desk.campaign.actor(id) for id in desk.campaign.chart.at]


def _ask_who(desk: Desk, title: str, actors: list[Actor], then: Callable[[Actor], object]) -> None:
    desk.modes.open(MenuMode(title, actor_items(desk, actors, then)))


def _ask_where(
    desk: Desk, what: str, then: Callable[..., object], more: Sequence[Item] = (), origin: Actor | None = None
) -> None:
    """`then` gets the command's values for the place."""
    start = origin or flagship(desk.campaign)
    others = [who for who in _placed(desk) if who is not start]
    choose_origin = partial(_ask_who, desk, "Measured from whom?", others, partial(_ask_where, desk, what, then, more))

    def picked(feet: str, point: str) -> None:
        then(feet=feet, point=point, **{"from": origin})

    title = f"Where is {what}, from {start.name if start and start.name != what else 'where she is now'}?"
    at = desk.campaign.chart.at.get(start.id, Position()) if start else None
    measure = [Item("from another…", choose_origin, "f")] if others else []
    desk.modes.open(PlaceMenuMode(title, at, picked, feet=USUAL_RANGE, more=[*more, *measure]))


def place(desk: Desk, who: Actor) -> None:
    at = desk.campaign.chart.at.get(who.id)

    def ask_heading(**where: object) -> None:
        if not isinstance(who, Ship):
            ask_height(where, None)
            return
        then = partial(ask_height, where)
        usual = Item(f"still {POINT_NAMES[at.heading]}" if at else "toward her", partial(then, None), "enter")
        desk.modes.open(MenuMode(f"Which way does {who.name} head?", [*point_items(then), usual]))

    def ask_height(where: dict[str, object], heading: str | None) -> None:
        make = lacking(desk, "altitude", "place", None, who=who, heading=heading, **where)
        if isinstance(who, Ship) and who.status == "airborne":
            ask_for(desk, f"Her height ({desk.name_of('enter')} to keep it):", make, optional=True, buttons=())
        elif not play(desk, make("")):
            place(desk, who)

    stays = [Item("where she is", ask_heading, "enter")] if at and isinstance(who, Ship) else []
    _ask_where(desk, who.name, ask_heading, stays)


def choose_who(desk: Desk) -> None:
    _ask_who(desk, "Put whom on the chart?", placeable(desk.campaign), partial(place, desk))


def _mark(desk: Desk, kind: str) -> None:
    taken = set(map(folded, desk.game.campaign.chart.marks))  # to reuse the name of one in fog would move it
    name = first_free(kind.title(), kind.title(), taken)

    def ask_radius(**where: object) -> None:
        label = f"Its radius ({desk.name_of('enter')} for {USUAL_RADIUS[kind]} ft):"
        make = lacking(desk, "radius", "mark", None, name=name, kind=kind, **where)
        ask_for(desk, label, make, optional=True, buttons=())

    _ask_where(desk, f"the {kind}'s middle", ask_radius)


def items(desk: Desk) -> list[Item]:
    """Capitals leave the small letters to the classes of ship."""
    chart = desk.campaign.chart
    found = [Item("place someone", partial(choose_who, desk), "P")]
    found += [Item(f"add {kind}", partial(_mark, desk, kind), kind[0].upper()) for kind in get_args(MarkKind)]
    if chart.marks:
        found.append(Item("remove a mark", partial(guide, desk, "unmark"), "-"))
    if chart.at:
        unplace = partial(_ask_who, desk, "Take whom off?", _placed(desk), lambda who: do(desk, "unplace", who=who))
        found += [Item("take someone off", unplace, "X"), Item("wipe the chart", partial(do, desk, "chart clear"), "Z")]
    return found
