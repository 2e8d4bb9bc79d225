"""How a ship's captain fights when she sails herself, and whether the DM runs an ally."""

from functools import partial

from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.model.ship import TACTICS
from saltmarsh_tui.desk.commands.acting import acting_ship, whose_turn
from saltmarsh_tui.desk.commands.playing import do, path_to
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.taps import Item


def _set(desk: Desk, who: Actor, figure: str, value: str) -> None:
    do(desk, "set", path=path_to(who, figure), value=value)


def _who_runs(desk: Desk, ally: Actor) -> Item:
    label = f"the {'players run' if ally.dm_runs else 'DM runs'} {ally.name}"
    return Item(label, partial(_set, desk, ally, "dm-runs", "no" if ally.dm_runs else "yes"), heading="whose turns")


def choose(desk: Desk) -> None:
    ship, turn = acting_ship(desk), whose_turn(desk)
    items = [
        Item(
            tactic,
            partial(_set, desk, ship, "tactic", tactic),
            detail=f"{about} (now)" if tactic == ship.tactic else about,
        )
        for tactic, about in TACTICS.items()
    ]
    allies: list[Actor] = [ship, turn] if isinstance(turn, Person) and not turn.pc else [ship]
    items += [_who_runs(desk, ally) for ally in allies if not ally.enemy]
    desk.modes.open(MenuMode(f"{ship.name}'s tactic", items))
