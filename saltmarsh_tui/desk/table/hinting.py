"""When a hotkey earns its place in the hint line.

On a turn that the panes may not show, every key that could play it is hinted, so that the hints tell nothing.
"""

from collections.abc import Callable, Container

from engine.commands.arguments import Context
from engine.commands.registry import VERBS
from engine.model.crew import Person
from engine.rules.chart.places import carrier
from engine.rules.combat.melee_sides import contested
from engine.rules.combat.weapons import ready_to_fire
from engine.rules.core.roster import at_helm, dm_runs
from engine.rules.dm.stage import lying_in_wait
from saltmarsh_tui.desk.commands.acting import (
    acting_ship,
    attacker,
    foe_acting,
    swimmer,
    turn_is_unseen,
    whose_turn,
)
from saltmarsh_tui.desk.commands.bearing import contact_with, foes_of, usual_target
from saltmarsh_tui.desk.commands.playing import begin
from saltmarsh_tui.desk.core.desk import Desk

WITHOUT_A_DC = ("initiative", "chase")


def asked(*forms: str) -> Callable[[Desk], bool]:
    return lambda desk: desk.view.question is not None and desk.view.question.form in forms


def asked_at_night(desk: Desk) -> bool:
    return desk.view.question is not None and desk.view.question.step == "navigation-night"


def lacks_an_ac(desk: Desk) -> bool:
    question = desk.view.question
    return question is not None and question.lacks_an_ac


def assumes(desk: Desk) -> bool:
    return desk.view.question is not None and bool(desk.view.question.assumed)


def can_say_yes(desk: Desk) -> bool:
    if not (question := desk.view.question):
        return False
    return question.options == ("yes", "no") or (question.form == "check" and question.step not in WITHOUT_A_DC)


def can_accept(desk: Desk) -> bool:
    if desk.view.question:
        return bool(desk.view.question.suggested)
    return not desk.campaign.ships or on_voyage(desk) or run_down(desk)


def has_a_ship(desk: Desk) -> bool:
    return desk.viewport.ship is not None


def idle(desk: Desk) -> bool:
    return has_a_ship(desk) and not desk.view.question


def idle_in_a_skyship(desk: Desk) -> bool:
    return idle(desk) and acting_ship(desk).sky


def keeps_books(desk: Desk) -> bool:
    return has_time(desk) and desk.view.keeps_books


def can_trade(desk: Desk) -> bool:
    return keeps_books(desk) or (has_time(desk) and not desk.view.voyage)


def at_peace(desk: Desk) -> bool:
    return not desk.view.fight and not desk.view.question


def has_time(desk: Desk) -> bool:
    """During a leg too, though one of its questions is always waiting."""
    return has_a_ship(desk) and (at_peace(desk) or on_voyage(desk))


def free_to_go(desk: Desk) -> bool:
    return has_a_ship(desk) and not (desk.view.question and desk.view.fight)


def on_voyage(desk: Desk) -> bool:
    return desk.view.voyage is not None and not desk.view.fight and not desk.view.chase


def can_forecast(desk: Desk) -> bool:
    return on_voyage(desk) or (has_time(desk) and bool(lying_in_wait(desk.campaign)))


def chasing(desk: Desk) -> bool:
    return desk.view.chase is not None and not desk.view.chase.caught


def run_down(desk: Desk) -> bool:
    return desk.view.chase is not None and desk.view.chase.caught


def free_to_act(desk: Desk) -> bool:
    """In a chase a pilot's check is always waiting, and the crew acts before it."""
    return idle(desk) or chasing(desk)


def can_go_on(desk: Desk) -> bool:
    return taking_turns(desk) or chasing(desk)


def taking_turns(desk: Desk) -> bool:
    return idle(desk) and desk.view.fight is not None


def dms_turn(desk: Desk) -> bool:
    return taking_turns(desk) and (turn := whose_turn(desk)) is not None and dm_runs(desk.campaign, turn)


def on_the_sinking_clock(desk: Desk) -> bool:
    return idle(desk) and desk.view.fight is not None and desk.view.fight.over


def fighting(desk: Desk) -> bool:
    return taking_turns(desk) and not on_the_sinking_clock(desk)


def characters_turn(desk: Desk) -> bool:
    turn = whose_turn(desk) if fighting(desk) else None
    return isinstance(turn, Person) and turn.pc and _worth(desk, "attack")


def facing_foes(desk: Desk) -> bool:
    fight = desk.view.fight
    return fighting(desk) and fight is not None and any(place.enemy and not place.ship for place in fight.order)


def someone_is_overboard(desk: Desk) -> bool:
    return idle(desk) and any(not side.enemy for side in desk.view.water)


def can_melee(desk: Desk) -> bool:
    return idle(desk) and bool(contested(desk.campaign))


def can_steer(desk: Desk) -> bool:
    """On the turn of a ship on the chart, or of her pilot, while she has a move or a turn left."""
    if not (fighting(desk) and (chart := desk.view.chart) and chart.in_use):
        return False
    ship, turn = acting_ship(desk), whose_turn(desk)
    if foe_acting(desk) or swimmer(desk):
        return swimmer(desk) is not None
    if turn_is_unseen(desk):
        return True
    return turn in (ship, at_helm(desk.campaign, ship)) and chart.focus == ship.id and bool(chart.courses)


def _context(desk: Desk, verb: str) -> Context:
    return begin(desk, desk.campaign, verb).context


def _worth(desk: Desk, verb: str) -> bool:
    """By the command's own word."""
    if not desk.viewport.ship or attacker(desk):
        return False
    return turn_is_unseen(desk) or bool(VERBS[verb].when(_context(desk, verb)))


def _ready(desk: Desk, least: int = 1, among: Container[str] | None = None) -> bool:
    """Whether so many weapons could be fired now."""
    if not (fighting(desk) and desk.viewport.ship) or attacker(desk):
        return False
    ready = (each for each in ready_to_fire(_context(desk, "fire")) if among is None or each.name in among)
    return turn_is_unseen(desk) or len(list(ready)) >= least


def _bearing(desk: Desk, *, on_any: bool) -> set[str] | None:
    """The weapons that bear on the last target, or on any enemy. None if the chart has no say."""
    if not (fighting(desk) and desk.view.chart) or attacker(desk):
        return None
    known = desk.viewport.bearing
    if on_any not in known:
        ship = acting_ship(desk)
        marks = foes_of(desk, ship) if on_any else [usual_target(desk)]
        lines = [contact_with(desk, ship, who) for who in marks if who and carrier(desk.campaign, who) is who]
        known[on_any] = {name for line in lines if line for name in line.bears} if lines and all(lines) else None
    return known[on_any]


def can_fire(desk: Desk) -> bool:
    if _ready(desk, among=_bearing(desk, on_any=False)) and (turn_is_unseen(desk) or usual_target(desk)):
        return True
    return fighting(desk) and attacker(desk) is not None


def can_choose_a_target(desk: Desk) -> bool:
    ready = _ready(desk, among=_bearing(desk, on_any=True))
    return ready and (turn_is_unseen(desk) or bool(foes_of(desk, acting_ship(desk))))


def can_choose_a_gun(desk: Desk) -> bool:
    return _ready(desk, 2) and can_choose_a_target(desk)


def can_volley(desk: Desk) -> bool:
    return _ready(desk, 2, _bearing(desk, on_any=False)) and _worth(desk, "volley")


def can_volley_elsewhere(desk: Desk) -> bool:
    """When a volley bears, but not on the last target."""
    return _ready(desk, 2, _bearing(desk, on_any=True)) and _worth(desk, "volley") and not can_volley(desk)


def can_load_with(desk: Desk) -> bool:
    return bool(desk.campaign.own_rules.shots) and fighting(desk) and (_worth(desk, "load") or _ready(desk))


def in_a_fight(verb: str) -> Callable[[Desk], bool]:
    return lambda desk: fighting(desk) and _worth(desk, verb)


def when_idle(verb: str) -> Callable[[Desk], bool]:
    return lambda desk: idle(desk) and _worth(desk, verb)
