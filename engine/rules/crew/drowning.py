"""Keeping one's head above water, and what comes of failing to. Breath is the System Reference Document 5.2.1's."""

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.steps import Step
from engine.rules.core.checks import check
from engine.rules.core.conditions import immobile, immune_to
from engine.rules.core.modifiers import cause
from engine.rules.core.questions import Question, Result
from engine.rules.core.scene import Scene
from engine.rules.core.settling import ask_a_player
from engine.rules.core.steps import step
from engine.rules.crew.effects import ROUNDS_A_MINUTE
from engine.rules.crew.exhaustion import exhaust
from engine.words import counted

UNDER = "under-water"
LEAST_BREATH = 5  # rounds, which is 30 seconds


def has_speed(campaign: Campaign, who: Actor, *ways: str) -> bool:
    creature = campaign.creature(who)
    return creature is not None and any(creature.speeds.get(way) for way in ways)


def floundering(campaign: Campaign, who: Actor) -> bool:
    """Overboard, with no speed for the water or the air."""
    return isinstance(who, Person) and who.overboard and not (who.dead or has_speed(campaign, who, "swim", "fly"))


def _rough(campaign: Campaign) -> bool:
    return campaign.weather.blow != "none"


def _set_breath(under: Effect, rounds: int) -> None:
    under.amount, under.does = rounds, f"breath for {counted(rounds, 'round')}" if rounds else "out of breath"


def _go_under(scene: Scene, person: Person) -> None:
    if not scene.campaign.effect(UNDER, person.id):
        under = Effect(kind=UNDER, on=person.id, title="under water")
        _set_breath(under, max((1 + (person.ability("con") or 0)) * ROUNDS_A_MINUTE, LEAST_BREATH))
        scene.campaign.effects.append(under)
        if cause(scene.campaign, person, "switch", "breathes-water"):
            under.does = "breathing"
            scene.tell_in_sight(person, f"{person.name} goes under, and breathes the water.")
            return
        assumed = " (Constitution +0 is assumed)" if person.ability("con") is None else ""
        seen = f"{person.name} goes under"
        scene.tell_veiled(person, f"{seen}, with {under.does}{assumed}.", "warning", f"{seen}.")


def _come_up(scene: Scene, person: Person) -> None:
    if under := scene.campaign.effect(UNDER, person.id):
        scene.campaign.effects.remove(under)
        scene.tell_in_sight(person, f"{person.name} comes up for air.", "boon")


def tread_water(scene: Scene, person: Person) -> None:
    """As their turn starts."""
    if cause(scene.campaign, person, "switch", "walks-on-water"):
        _come_up(scene, person)
    elif immobile(scene.campaign, person):
        _go_under(scene, person)
    elif _rough(scene.campaign):
        ask_a_player(scene, "swim", person)
    else:
        _come_up(scene, person)


@step("swim", optional=True)
def stay_afloat(scene: Scene, step: Step) -> Question | None:
    campaign, person = scene.campaign, scene.campaign.people[step.who]
    if not (floundering(campaign, person) and _rough(campaign)):
        return None

    def then(result: Result) -> str:
        (_come_up if result.passed else _go_under)(scene, person)
        return "afloat" if result.passed else "failed"

    return check(campaign, f"swimming in the {campaign.weather.blow}", person, "athletics", scene.rules.swim_dc, then)


def hold_breath(scene: Scene, person: Person) -> None:
    """As their turn ends."""
    if not (under := scene.campaign.effect(UNDER, person.id)):
        return
    if cause(scene.campaign, person, "switch", "breathes-water"):
        under.does = "breathing"
    elif under.amount:
        _set_breath(under, under.amount - 1)
    elif not immune_to(scene.campaign, person, "exhaustion"):
        person.breathless += exhaust(scene, person, 1, "for want of air")


def _has_air(campaign: Campaign, person: Person) -> bool:
    return not campaign.effect(UNDER, person.id) or bool(cause(campaign, person, "switch", "breathes-water"))


def breathe(scene: Scene) -> None:
    """After every command: whoever is out of the water is not under it, and air takes off what the want of it gave."""
    campaign = scene.campaign
    for person in campaign.people.values():
        if (under := campaign.effect(UNDER, person.id)) and not floundering(campaign, person):
            campaign.effects.remove(under)
        if person.breathless and not person.dead and _has_air(campaign, person):
            exhaust(scene, person, -person.breathless, "on breathing again")
            person.breathless = 0
