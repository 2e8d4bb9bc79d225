"""The queue of steps, and the registry of the rules that turn each into a question."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import NamedTuple

from engine.dice import Cup
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.figure import Figure
from engine.model.steps import ActionTargets, Procedure, Step, StepStatus
from engine.rules.core.questions import Check, Question
from engine.rules.core.scene import Scene

Asker = Callable[[Scene, Step], Question | None]


class StepRule(NamedTuple):
    name: str  # as the DM knows it; several kinds are all called `damage`
    ask: Asker
    optional: bool  # `next` passes it by, with no objection


INTERRUPTING: tuple[Procedure, ...] = ("chase", "fight")  # a leg holds nothing up
STEPS: dict[str, StepRule] = {}
FELT = ("attack", "shot-damage", "save-damage", "ram")  # rolls that reach the party, even out of fog
BY_RANK = attrgetter("rank")


def step(kind: str, name: str = "", *, optional: bool = False) -> Callable[[Asker], Asker]:
    """Register the rule for a kind of step. It returns None while the step does not apply, and changes nothing."""

    def register(ask: Asker) -> Asker:
        STEPS[kind] = StepRule(name or kind, ask, optional)
        return ask

    return register


def name_of(step: Step) -> str:
    own = step.details.action if isinstance(step.details, ActionTargets) else ""
    return own or STEPS[step.kind].name


def optional(step: Step) -> bool:
    return STEPS[step.kind].optional


def question_for(scene: Scene, step: Step) -> Question | None:
    """The step as it would be asked now, with the DM's changes to it."""
    campaign = scene.campaign
    if not (campaign.has_subjects(step) and (question := STEPS[step.kind].ask(scene, step))):
        return None
    if question.who:
        befogged = campaign.in_fog(question.who) and step.kind not in FELT
        question.secret |= befogged or not campaign.seen(question.who)
    if isinstance(question, Check):
        question.ruled = step.mode
        if step.without:
            question.switch_off(step.without)
            question.dc = question.dc and question.dc.without(step.without)
        if question.dc and step.dc is not None:
            question.dc = Figure.of(step.dc, "DM's ruling")
            question.guess = None if question.guess and question.guess.figure == "ac" else question.guess
    return question


def in_order(campaign: Campaign) -> list[Step]:
    return sorted(campaign.steps.values(), key=BY_RANK)


def suspended(campaign: Campaign, step: Step) -> bool:
    """Whether its procedure has been interrupted by one above it. What an ended procedure left owing is the table's."""
    if step.urgent or not (campaign.chase or campaign.fight):
        return False
    stack = campaign.procedures
    place = stack.index(step.procedure) if step.procedure in stack else 0
    return any(above in INTERRUPTING for above in stack[place + 1 :])


def waiting(scene: Scene, first: str = "") -> Iterator[tuple[Step, Question]]:
    """The questions to be asked, first to last. `first` is a key to put first."""
    steps = [step for step in scene.campaign.steps.values() if step.status == "waiting"]
    steps.sort(key=BY_RANK)
    if first:
        steps.sort(key=lambda step: step.key != first)
    for step in steps:
        if not suspended(scene.campaign, step) and (question := question_for(scene, step)):
            yield step, question


def current(scene: Scene) -> tuple[Step, Question] | None:
    return next(waiting(scene), None)


def ac_wanted(campaign: Campaign, question: Question) -> Person | None:
    """The player character whose AC it needs, if nobody has given that."""
    guess = question.guess if isinstance(question, Check) else None
    struck = campaign.people[guess.who] if guess and guess.figure == "ac" else None
    return struck if struck and struck.pc else None


def waits_for_an_ac(campaign: Campaign) -> Person | None:
    return ac_wanted(campaign, asked[1]) if (asked := current(looking_at(campaign))) else None


_UNROLLED = Cup("")


def looking_at(campaign: Campaign) -> Scene:
    """A scene for reading questions, not for answering them."""
    return Scene(campaign, _UNROLLED)


def pending(campaign: Campaign, *kinds: str) -> list[Step]:
    found = [step for step in campaign.steps.values() if step.kind in kinds and step.status == "waiting"]
    found.sort(key=BY_RANK)
    return found


def close(campaign: Campaign, step: Step, status: StepStatus, result: str = "") -> None:
    step.status, step.result = status, result
    if not step.listed:
        campaign.steps.pop(step.key, None)


def drop_lapsed(scene: Scene) -> None:
    """Forget what no longer applies. The checklist stays, since a step on it may come to apply."""
    for step in list(scene.campaign.steps.values()):
        about_to_be_rolled = scene.silent and step.kind == "attack" and step.key.startswith(f"{scene.origin}/")
        if not (step.listed or about_to_be_rolled) and not question_for(scene, step):
            del scene.campaign.steps[step.key]
