"""The one mechanism behind every role action: who may take it, what it costs, its check and its dice."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal

from attrs import define, evolve, frozen

from engine.commands.arguments import ArgType
from engine.commands.registry import OWN_VERBS, VERBS, Param, Verb, params_of
from engine.dice import Dice
from engine.events.facts import Attempted
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import ABILITIES, Person
from engine.model.effect import Effect
from engine.model.figure import Figure
from engine.model.own_rules import RoleAction
from engine.model.ship import PartOf, Ship
from engine.model.steps import ActionTargets, Step
from engine.rules.chart.chases import boost_used
from engine.rules.core.checks import check
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Question, Result, Throw
from engine.rules.core.roster import at_helm, helmsman, holds, on_duty
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew import effects
from engine.rules.crew.actions import spend, spent
from engine.rules.ship.piloting import steer
from engine.words import listed

OWN_STEP = "role-action"  # the kind of step for all of the table's own; each of ours has one under its own name


@frozen
class ActionEffect:
    """What a role action can do when it succeeds."""

    summary: str  # with a place for its {dice}, if it needs any
    params: tuple[Param, ...]
    apply: Callable[["Attempt"], str]
    unless: Callable[["Attempt"], str]
    on_any_deck: bool


EFFECTS: dict[str, ActionEffect] = {}
ROLE_ACTIONS: dict[str, RoleAction] = {}


@define
class Attempt:
    """A role action being taken."""

    scene: Scene
    action: RoleAction
    ship: Ship
    actor: Actor
    targets: list[Target]
    amount: int = 0  # what its dice came to

    @property
    def campaign(self) -> Campaign:
        return self.scene.campaign

    @property
    def target(self) -> Target:
        return self.targets[0]

    @property
    def person(self) -> Person:
        assert isinstance(self.target, Person)
        return self.target

    @property
    def objection(self) -> str:
        """Why its effect is against the rules now, if it is."""
        if boost_used(self.campaign, self.ship, self.action.effect):
            return f"{self.action.name} has had its one stage of this chase."
        return EFFECTS[self.action.effect].unless(self)

    def succeed(self) -> str:
        return EFFECTS[self.action.effect].apply(self)

    def lasting(self, kind: str, on: Target, does: str, amount: int = 0) -> Effect:
        return effects.begin(self.scene, kind, on, self.action.name, does, source=self.ship, amount=amount)


def role_actions(campaign: Campaign) -> dict[str, RoleAction]:
    """Ours, and the table's own."""
    return ROLE_ACTIONS | campaign.own_rules.actions


def can_take(campaign: Campaign, person: Person, action: RoleAction) -> bool:
    ship = campaign.ship_of(person)
    if unable(campaign, person):
        return False
    if action.from_the_helm and campaign.fight:
        return ship is not None and at_helm(campaign, ship) is person
    return any(holds(each, person, role) for each in campaign.ships.values() for role in action.roles)


def open_to(campaign: Campaign, person: Person) -> list[RoleAction]:
    """The role actions that they can take on their turn: not one that is used up, nor any once its cost is spent."""
    fight = campaign.fight

    def spent_already(action: RoleAction) -> bool:
        if not fight:
            return False
        for_a_patient = any(param.name == "person" for param in EFFECTS[action.effect].params)
        used_up = not for_a_patient and person.id in fight.once.get(action.id, ())
        return used_up or (fight.turn == person.id and spent(campaign, person, action.cost) > 0)

    actions = role_actions(campaign).values() if campaign.rules.officers else ()
    return [action for action in actions if can_take(campaign, person, action) and not spent_already(action)]


def _taker(scene: Scene, action: RoleAction, ship: Ship) -> Actor:
    """The person acting; but a reaction, or an action outside anyone's turn, falls to whoever has the role."""
    campaign, actor = scene.campaign, scene.actor
    if isinstance(actor, Person) and (action.cost != "reaction" or can_take(campaign, actor, action)):
        return actor
    if action.from_the_helm:
        return helmsman(campaign, ship)
    holders = (on_duty(campaign, ship, role) for role in action.roles)
    return next(filter(None, holders), ship)


def _object_to_taker(attempt: Attempt) -> None:
    campaign, action, actor = attempt.campaign, attempt.action, attempt.actor
    if not isinstance(actor, Person):
        return
    ship = attempt.ship
    attempt.scene.require_able(actor)
    if not EFFECTS[action.effect].on_any_deck:
        attempt.scene.forbid(actor.aboard != ship.id, f"{actor.name} is not aboard {ship.name}.")
        hostile = actor.enemy != ship.enemy and not action.from_the_helm
        attempt.scene.forbid(hostile, f"{actor.name} gives no orders aboard {ship.name}.")
    if can_take(campaign, actor, action):
        return
    if action.anyone_may_cover and not any(on_duty(campaign, attempt.ship, role) for role in action.roles):
        return
    post = "at the helm" if action.from_the_helm and campaign.fight else f"the {listed(action.roles, 'or')}"
    attempt.scene.protest(f"{actor.name} is not {post}.")


def _use_once(attempt: Attempt, patient: Person | None) -> None:
    """An action that is done to a person counts against that person; any other, against whoever takes it."""
    fight, action = attempt.scene.fight, attempt.action
    subject = patient or attempt.actor
    used, how = fight.once.setdefault(action.id, []), "had" if patient else "tried"
    attempt.scene.forbid(subject.id in used, f"{subject.doer} has already {how} {action.name} in this fight.")
    used.append(subject.id)


def _targets(named: Target | list[Target] | None) -> list[Target]:
    if named is None:
        return []
    return named if isinstance(named, list) else [named]


def _fixed_amount(action: RoleAction) -> int | None:
    """None if there are dice to ask for."""
    dice = Dice.read(action.dice or "0")
    return None if dice.groups or action.plus else dice.total(0)


def _ask(attempt: Attempt, what: Literal["", "-dice"]) -> None:
    action, ids = attempt.action, tuple(target.id for target in attempt.targets)
    kind, details = (OWN_STEP, ActionTargets(ids, action.id)) if action.source else (action.id, ActionTargets(ids))
    attempt.scene.ask(kind + what, attempt.ship, attempt.actor, details)


def _take(scene: Scene, action: RoleAction, named: Target | list[Target] | None, here: Ship) -> None:
    campaign, amount = scene.campaign, _fixed_amount(action)
    worked_on = isinstance(named, PartOf) and not EFFECTS[action.effect].on_any_deck
    if isinstance(named, PartOf | Person) and (worked_on or action.effect == "warning-cry"):
        here = campaign.ship_of(named) or here
    actor = _taker(scene, action, here)
    attempt = Attempt(scene, action, here, actor, _targets(named), amount or 0)
    scene.forbid(not scene.rules.officers, "These rules have no role actions.")
    _object_to_taker(attempt)
    scene.protest(attempt.objection)
    if action.once and campaign.fight:
        _use_once(attempt, named if isinstance(named, Person) else None)
    spend(scene, actor, action.cost)
    if action.check or amount is None:
        tries = "tries" if action.check else "uses"
        scene.tell_in_sight(actor, f"{actor.doer} {tries} {action.name}.", fact=Attempted(action.name))
        _ask(attempt, "" if action.check else "-dice")
    else:
        mark, uses = len(scene.reports), f"{actor.doer} uses {action.name}"
        outcome = attempt.succeed()
        scene.tell_veiled(actor, f"{uses}: {outcome}." if outcome else f"{uses}.", veiled=f"{uses}.")
        scene.reports.insert(mark, scene.reports.pop())  # the deed is told before what came of it


def _attempt(scene: Scene, asked: Step) -> Attempt | None:
    campaign, (ids, own) = scene.campaign, asked.about(ActionTargets)
    action = campaign.own_rules.actions.get(own) if own else ROLE_ACTIONS[asked.kind.removesuffix("-dice")]
    if not action or not all(map(campaign.has, ids)):
        return None
    ship, actor, targets = campaign.ships[asked.ship], campaign.actor(asked.who), [campaign.find(id) for id in ids]
    return Attempt(scene, action, ship, actor, targets, _fixed_amount(action) or 0)


@step(OWN_STEP)
def _ask_check(scene: Scene, asked: Step) -> Question | None:
    if not (attempt := _attempt(scene, asked)) or not (action := attempt.action).check:
        return None

    def then(result: Result) -> str:
        if result.passed and _fixed_amount(action) is None:
            _ask(attempt, "-dice")
            return "it works"
        return attempt.succeed() if result.passed else "no effect"

    if action.check == "piloting":
        question = steer(scene, action.name, attempt.ship, attempt.actor, Figure.of(action.dc, "base"), then)
    else:
        role = action.roles[0]
        question = check(attempt.campaign, action.name, attempt.actor, action.check, action.dc, then, role=role)
    question.veiled = attempt.actor.enemy
    return question


@step(f"{OWN_STEP}-dice", OWN_STEP)
def _ask_dice(scene: Scene, asked: Step) -> Question | None:
    if not (attempt := _attempt(scene, asked)) or not (action := attempt.action).dice:
        return None
    actor = attempt.actor
    plus = actor.ability(action.plus) if isinstance(actor, Person) else 0
    dice = Dice.read(action.dice) + Dice(plus=plus or 0)
    throw = Throw(action.name, actor, dice=dice, then=lambda total: evolve(attempt, amount=max(total, 0)).succeed())
    throw.veiled = actor.enemy
    if action.plus and plus is None:
        throw.notes.append(f"{actor.name}'s {ABILITIES[action.plus]} is not known: add it yourself")
    return throw


def effect(
    usage: str,
    summary: str,
    *,
    unless: Callable[[Attempt], str] = lambda _: "",
    on_any_deck: bool = False,
    **types: ArgType,
) -> Callable[[Callable[[Attempt], str]], ActionEffect]:
    """Register the function that says what success does. `usage` is the effect's name, and what it is done to.

    `unless` gives the reason why it is against the rules now, if it is. With `on_any_deck`, whoever acts needs no
    ship of their own under them.
    """

    def register(apply: Callable[[Attempt], str]) -> ActionEffect:
        name, *tokens = usage.split()
        EFFECTS[name] = ActionEffect(summary, params_of([*tokens, "<here:SHIP>"], types), apply, unless, on_any_deck)
        return EFFECTS[name]

    return register


@lru_cache(maxsize=256)
def _verb(action: RoleAction) -> Verb:
    def take(scene: Scene, *args: Any) -> None:
        *named, here = args
        _take(scene, action, named[0] if named else None, here)

    summary = f"{action.name}. {action.summary}"
    return Verb(
        action.id,
        EFFECTS[action.effect].params,
        summary,
        "Role actions",
        take,
        lambda it: it.campaign.rules.officers,
        action.name,
    )


def declare(*actions: RoleAction) -> None:
    """Give each of our own its command and its steps."""
    for action in actions:
        ROLE_ACTIONS[action.id], VERBS[action.id] = action, _verb(action)
        if action.check:
            step(action.id)(_ask_check)
        if action.dice:
            step(f"{action.id}-dice", action.id)(_ask_dice)


OWN_VERBS.append(lambda campaign: map(_verb, campaign.own_rules.actions.values()))
