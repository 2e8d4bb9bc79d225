"""When a hotkey earns its place in the hint line.

On a turn that the panes may not show, every key that could play it is hinted, so that the hints tell nothing.
"""

from collections.abc import Callable

from engine.model.crew import Person
from engine.views.ships import FloodView
from saltmarsh_tui.desk.acting import acting_ship, attacker, stand_in, turn_is_unseen, whose_turn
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
    return idle(desk) and acting_ship(desk).sky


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


def _hands_act(desk: Desk) -> bool:
    return not isinstance(whose_turn(desk), Person) or stand_in(desk, acting_ship(desk)) is not None


def _weapons(desk: Desk, *states: str, least: int = 1) -> bool:
    """Whether so many in those states could be worked now."""
    if not (fighting(desk) and (ship := desk.viewport.ship)):
        return False
    return turn_is_unseen(desk) or sum(part.state in states for part in ship.parts) >= least


def can_fire(desk: Desk) -> bool:
    return _weapons(desk, *READY_TO_FIRE) or (fighting(desk) and attacker(desk) is not None)


def can_choose_a_target(desk: Desk) -> bool:
    return can_fire(desk) and not attacker(desk)


def can_choose_a_gun(desk: Desk) -> bool:
    return _weapons(desk, *READY_TO_FIRE, least=2)


def can_volley(desk: Desk) -> bool:
    return can_choose_a_gun(desk) and _hands_act(desk)


def can_load(desk: Desk) -> bool:
    return _weapons(desk, "empty")


def can_aim(desk: Desk) -> bool:
    return _weapons(desk, "loaded") and not _hands_act(desk)


def _flooding(desk: Desk, has: Callable[[FloodView], int]) -> bool:
    if not (idle(desk) and (ship := desk.viewport.ship) and ship.flood):
        return False
    return turn_is_unseen(desk) or has(ship.flood) > 0


def can_bail(desk: Desk) -> bool:
    return _flooding(desk, lambda flood: flood.points)


def can_patch(desk: Desk) -> bool:
    return _flooding(desk, lambda flood: flood.holes)
