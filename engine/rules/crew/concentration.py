"""Concentration, from the System Reference Document 5.2.1. It is a condition that the DM puts on someone."""

from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.figure import Figure
from engine.model.steps import Concentration, Step
from engine.rules.core.checks import check
from engine.rules.core.conditions import unable
from engine.rules.core.questions import Question, Result
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.rules.crew import effects
from engine.words import titled

LEAST_DC, MOST_DC = 10, 30


def _dc(damage: int) -> Figure:
    dc = min(max(damage // 2, LEAST_DC), MOST_DC)
    return Figure.of(dc, f"half of {damage} damage" if dc == damage // 2 else "")


def _held(campaign: Campaign, person: Person) -> list[Effect]:
    return [each for each in campaign.effects if each.on == person.id and each.kind == "concentrating"]


def threaten_concentration(scene: Scene, person: Person, damage: int) -> None:
    """Each blow calls for its own save, even one that temporary hit points absorb."""
    if damage and _held(scene.campaign, person) and not person.down:
        scene.tell_dm(
            f"{person.name} is concentrating: a DC {_dc(damage).total} Constitution save keeps it.", "warning"
        )
        scene.ask_afterwards("concentration", person, Concentration(damage))


@step("concentration", optional=True)
def concentration(scene: Scene, step: Step) -> Question | None:
    person = scene.campaign.people[step.who]
    if not (held := _held(scene.campaign, person)):
        return None

    def then(result: Result) -> str:
        if not result.passed:
            effects.expire(scene, lambda effect: effect in held)
        return "kept" if result.passed else "broken"

    dc = _dc(step.about(Concentration).damage)
    asked = check(scene.campaign, "concentration", person, "con-save", dc, then, also=("concentration",))
    asked.secret = person.enemy
    return asked


def concentrate(scene: Scene, person: Person, cause: str, minutes: int = 0) -> None:
    """On an ability, and no longer on anything else."""
    held = _held(scene.campaign, person)
    effects.expire(scene, lambda effect: effect in held and effect.cause != cause)
    if not _held(scene.campaign, person):
        title = f"concentrating on {titled(cause)}"
        scene.campaign.effects.append(held_up := Effect(kind="concentrating", on=person.id, title=title, cause=cause))
        if minutes:
            effects.for_a_time(scene.campaign, held_up, minutes, person)


def _played_out(campaign: Campaign, effect: Effect) -> bool:
    """Whether it is concentration on a spell that was only for its targets, and has ended for all of them."""
    spell = campaign.ability(f"{effect.on}.{effect.cause}") if effect.kind == "concentrating" else None
    if not (spell and spell.spell and any(each.concentration for each in spell.then)) or spell.area or spell.again:
        return False
    still_on = any((each.by, each.cause) == (effect.on, effect.cause) for each in campaign.effects)
    return not (still_on or pending(campaign, "attack", "shot-damage", "save-damage", "save", "spell-dice"))


def _ends_with_death(campaign: Campaign, effect: Effect) -> bool:
    """A body can still be held, and a Hex outlasts its victim, to be moved to another."""
    person, outcome = campaign.people.get(effect.on), effect.outcome
    if not (person and person.dead and outcome) or effect.holds:
        return False
    return not any("marked" in each.to for each in outcome.modifiers)


def break_if_incapacitated(scene: Scene) -> None:
    """After every command. What needed their concentration ends with it, and what was on the dead is forgotten."""
    campaign = scene.campaign
    if not campaign.effects:
        return

    def broken(effect: Effect) -> bool:
        person = campaign.people.get(effect.on)
        return bool(person and effect.kind == "concentrating" and unable(campaign, person))

    campaign.effects = [each for each in campaign.effects if not _ends_with_death(campaign, each)]
    effects.expire(scene, lambda each: broken(each) or _played_out(campaign, each))
    kept_up = {(each.on, each.cause) for each in campaign.effects if each.kind == "concentrating"}
    effects.expire(
        scene, lambda each: bool(each.outcome and each.outcome.concentration) and (each.by, each.cause) not in kept_up
    )
