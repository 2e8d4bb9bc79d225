"""The moments at which a hotkey earns its place in the hint line."""

from collections.abc import Callable

from engine.views.ships import FloodView
from saltmarsh_tui.desk.desk import Desk

READY_TO_FIRE = ("loaded", "aimed", "tethered")


def asked(*forms: str) -> Callable[[Desk], bool]:
    return lambda desk: desk.view.question is not None and desk.view.question.form in forms


def asked_at_night(desk: Desk) -> bool:
    return desk.view.question is not None and desk.view.question.step == "navigation-night"


def can_say_yes(desk: Desk) -> bool:
    if not (question := desk.view.question):
        return False
    return question.options == ("yes", "no") or (question.form == "check" and question.step != "initiative")


def can_accept(desk: Desk) -> bool:
    if desk.view.question:
        return bool(desk.view.question.suggested)
    return not desk.campaign.ships or on_voyage(desk)


def has_a_ship(desk: Desk) -> bool:
    return desk.viewport.ship is not None


def idle(desk: Desk) -> bool:
    return has_a_ship(desk) and not desk.view.question


def idle_in_a_skyship(desk: Desk) -> bool:
    return idle(desk) and desk.viewport.ship is not None and desk.viewport.ship.sky


def at_peace(desk: Desk) -> bool:
    return not desk.view.fight and not desk.view.question


def has_time(desk: Desk) -> bool:
    return has_a_ship(desk) and at_peace(desk)


def free_to_go(desk: Desk) -> bool:
    return has_a_ship(desk) and not (desk.view.question and desk.view.fight)


def on_voyage(desk: Desk) -> bool:
    return desk.view.voyage is not None and not desk.view.fight


def taking_turns(desk: Desk) -> bool:
    return idle(desk) and desk.view.fight is not None


def on_the_sinking_clock(desk: Desk) -> bool:
    return idle(desk) and desk.view.fight is not None and desk.view.fight.over


def fighting(desk: Desk) -> bool:
    return taking_turns(desk) and not on_the_sinking_clock(desk)


def _aboard(desk: Desk) -> bool:
    """False on the turn of a monster, who has no ship to work."""
    fight = desk.view.fight
    return not fight or not fight.turn or bool(fight.ship)


def _a_ships_turn(desk: Desk) -> bool:
    return desk.view.fight is not None and any(place.now and place.ship for place in desk.view.fight.order)


def _weapons(desk: Desk, *states: str) -> int:
    """How many in those states could be worked now."""
    if not (desk.viewport.ship and fighting(desk) and _aboard(desk)):
        return 0
    return sum(part.state in states for part in desk.viewport.ship.parts)


def can_fire(desk: Desk) -> bool:
    return _weapons(desk, *READY_TO_FIRE) > 0


def can_volley(desk: Desk) -> bool:
    return _weapons(desk, *READY_TO_FIRE) > 1 and _a_ships_turn(desk)


def can_load(desk: Desk) -> bool:
    return _weapons(desk, "empty") > 0


def can_aim(desk: Desk) -> bool:
    return _weapons(desk, "loaded") > 0 and not _a_ships_turn(desk)


def _flood(desk: Desk) -> FloodView | None:
    return desk.viewport.ship.flood if desk.viewport.ship and idle(desk) and _aboard(desk) else None


def can_bail(desk: Desk) -> bool:
    return (flood := _flood(desk)) is not None and flood.points > 0


def can_patch(desk: Desk) -> bool:
    return (flood := _flood(desk)) is not None and flood.holes > 0
