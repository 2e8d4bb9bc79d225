"""The one mechanism behind every role action: who may take it, what it costs, its check and its dice."""

from collections.abc import Callable
from typing import Any

from attrs import define, evolve, frozen

from engine.commands.arguments import ArgType
from engine.commands.registry import area
from engine.dice import Dice
from engine.events.facts import Attempted
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import ABILITIES, Person
from engine.model.fight import Cost, Effect, EffectKind
from engine.model.figure import Figure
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
from engine.rules.crew.actions import spend
from engine.rules.ship.piloting import steer
from engine.words import listed

command = area("Role actions")


@frozen
class RoleAction:
    verb: str
    title: str
    roles: tuple[str, ...]
    summary: str
    succeed: Callable[["Attempt"], str]
    check: tuple[str, int] | None
    dice: str
    plus: str
    once: bool
    cost: Cost
    unless: Callable[["Attempt"], str]
    anyone_may_cover: bool
    on_any_deck: bool

    @property
    def from_the_helm(self) -> bool:
        return self.roles == ("pilot",)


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

    def lasting(self, kind: EffectKind, on: Target, does: str, amount: int = 0) -> Effect:
        return effects.begin(self.scene, kind, on, self.action.title, does, source=self.ship, amount=amount)


def can_take(campaign: Campaign, person: Person, action: RoleAction) -> bool:
    ship = campaign.ship_of(person)
    if unable(campaign, person):
        return False
    if action.from_the_helm and campaign.fight:
        return ship is not None and at_helm(campaign, ship) is person
    return any(holds(each, person, role) for each in campaign.ships.values() for role in action.roles)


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
    if not action.on_any_deck:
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
    used, how = fight.once.setdefault(action.verb, []), "had" if patient else "tried"
    attempt.scene.forbid(subject.id in used, f"{subject.doer} has already {how} {action.title} in this fight.")
    used.append(subject.id)


def _targets(named: Target | list[Target] | None) -> list[Target]:
    if named is None:
        return []
    return named if isinstance(named, list) else [named]


def _take(scene: Scene, action: RoleAction, named: Target | list[Target] | None, here: Ship) -> None:
    campaign, targets = scene.campaign, _targets(named)
    if isinstance(named, PartOf) or (isinstance(named, Person) and action.cost == "reaction"):
        here = campaign.ship_of(named) or here
    actor = _taker(scene, action, here)
    attempt = Attempt(scene, action, here, actor, targets)
    scene.forbid(not scene.rules.officers, "These rules have no role actions.")
    _object_to_taker(attempt)
    scene.protest(action.unless(attempt))
    scene.forbid(boost_used(campaign, here, action.verb), f"{action.title} has had its one stage of this chase.")
    if action.once and campaign.fight:
        _use_once(attempt, named if isinstance(named, Person) else None)
    spend(scene, actor, action.cost)
    if action.check or action.dice:
        tries = "tries" if action.check else "uses"
        scene.announce(f"{actor.doer} {tries} {action.title}.", fact=Attempted(action.title))
        kind = action.verb if action.check else f"{action.verb}-dice"
        scene.ask(kind, here, actor, ActionTargets(tuple(target.id for target in targets)))
    else:
        mark = len(scene.reports)
        uses = f"{actor.doer} uses {action.title}"
        scene.report(actor, f"{uses}: {action.succeed(attempt)}.", veiled=f"{uses}.")
        scene.reports.insert(mark, scene.reports.pop())  # the deed is told before what came of it


def _attempt(scene: Scene, action: RoleAction, asked: Step) -> Attempt | None:
    campaign, ids = scene.campaign, asked.about(ActionTargets).targets
    if not all(map(campaign.has, ids)):
        return None
    return Attempt(
        scene, action, campaign.ships[asked.ship], campaign.actor(asked.who), [campaign.find(id) for id in ids]
    )


def _ask_check(scene: Scene, action: RoleAction, asked: Step) -> Question | None:
    if not (attempt := _attempt(scene, action, asked)) or not action.check:
        return None
    roll, dc = action.check

    def then(result: Result) -> str:
        if result.passed and action.dice:
            scene.ask(f"{action.verb}-dice", attempt.ship, attempt.actor, asked.details)
            return "it works"
        return action.succeed(attempt) if result.passed else "no effect"

    if roll == "piloting":
        question = steer(scene, action.title, attempt.ship, attempt.actor, Figure.of(dc, "base"), then)
    else:
        question = check(attempt.campaign, action.title, attempt.actor, roll, dc, then, role=action.roles[0])
    question.veiled = attempt.actor.enemy
    return question


def _ask_dice(scene: Scene, action: RoleAction, asked: Step) -> Question | None:
    if not (attempt := _attempt(scene, action, asked)):
        return None
    actor = attempt.actor
    plus = actor.ability(action.plus) if isinstance(actor, Person) else 0
    dice = Dice.read(action.dice) + Dice(plus=plus or 0)
    throw = Throw(
        action.title, actor, dice=dice, then=lambda total: action.succeed(evolve(attempt, amount=max(total, 0)))
    )
    throw.veiled = actor.enemy
    if action.plus and plus is None:
        throw.notes.append(f"{actor.name}'s {ABILITIES[action.plus]} is not known: add it yourself")
    return throw


def role_action(
    usage: str,
    title: str,
    roles: tuple[str, ...],
    summary: str,
    *,
    check: tuple[str, int] | None = None,
    dice: str = "",
    plus: str = "",
    once: bool = False,
    cost: Cost = "action",
    unless: Callable[[Attempt], str] = lambda _: "",
    anyone_may_cover: bool = False,
    on_any_deck: bool = False,
    **types: ArgType,
) -> Callable[[Callable[[Attempt], str]], RoleAction]:
    """Make a command, and its steps, from the function that says what success does.

    `check` is a roll and its DC. `dice`, plus the modifier of the ability `plus`, become the attempt's amount.
    `unless` gives the reason why it is against the rules now, if it is. With `anyone_may_cover`, anyone may take it
    while nobody has the role. With `on_any_deck`, it needs no ship of their own under them.
    """

    def register(succeed: Callable[[Attempt], str]) -> RoleAction:
        verb = usage.split()[0]
        action = ROLE_ACTIONS[verb] = RoleAction(
            verb, title, roles, summary, succeed, check, dice, plus, once, cost, unless, anyone_may_cover, on_any_deck
        )

        @command(f"{usage} <here:SHIP>", f"{title}. {summary}", **types)
        def take(scene: Scene, *args: Any) -> None:
            *named, here = args
            _take(scene, action, named[0] if named else None, here)

        if check:
            step(verb)(lambda scene, asked: _ask_check(scene, action, asked))
        if dice:
            step(f"{verb}-dice", verb)(lambda scene, asked: _ask_dice(scene, action, asked))
        return action

    return register
