"""Exhaustion, and going without food or water, from the System Reference Document 5.2.1."""

from engine.durations import DAY
from engine.events.facts import Died
from engine.model.campaign import Campaign
from engine.model.crew import WORST_EXHAUSTION, Person
from engine.model.steps import Step
from engine.model.stores import Want
from engine.rules.core.conditions import immune_to
from engine.rules.core.questions import Choice, Question
from engine.rules.core.scene import Scene
from engine.rules.core.steps import pending, step
from engine.words import counted, with_commas

DAYS_BORNE = {"water": 0, "food": 4}  # with none of it; each whole day after these costs a level


def exhaust(scene: Scene, person: Person, levels: int, why: str = "") -> int:
    """Give them so many levels, or take some off. Returns by how many it changed."""
    before, person.exhaustion = person.exhaustion, min(max(person.exhaustion + levels, 0), WORST_EXHAUSTION)
    if person.exhaustion != before:
        change = with_commas(f"exhaustion {before} → {person.exhaustion}", why)
        scene.tell_veiled(person, f"{person.name}: {change}.", "harm" if levels > 0 else "boon")
    return person.exhaustion - before


def go_without(scene: Scene, person: Person, item: str, lacking: int, minutes: int) -> None:
    """So many minutes have passed, and for the last of them the item was `lacking`. Half rations stop the harm."""
    if lacking < minutes and (earlier := person.wants.pop(item, None)) and scene.rules.ration < 1:
        person.wants[item] = Want(0, earlier.exhaustion)
    if not lacking:
        return
    want = person.wants.setdefault(item, Want())
    paid_for = max(want.minutes // DAY, DAYS_BORNE[item])
    want.minutes += lacking
    if (levels := want.minutes // DAY - paid_for) > 0 and not immune_to(scene.campaign, person, "exhaustion"):
        want.exhaustion += exhaust(scene, person, levels, f"after {counted(want.minutes // DAY, 'day')} with no {item}")


def beyond_rest(campaign: Campaign, person: Person) -> int:
    """The levels that no rest takes off, until they have their fill again."""
    stores = ship.stores if (ship := campaign.ship_of(person)) else {}
    short = (item for item in person.wants if item in stores and (not stores[item].held or campaign.rules.ration < 1))
    return sum(person.wants[item].exhaustion for item in short)


def watch_the_worst(scene: Scene) -> None:
    """After every command: ask about anyone whom exhaustion would kill, however it came."""
    for person in scene.campaign.people.values():
        if _at_deaths_door(person) and all(each.who != person.id for each in pending(scene.campaign, "exhausted")):
            scene.ask("exhausted", None, person).urgent = True


def _at_deaths_door(person: Person) -> bool:
    return person.exhaustion == WORST_EXHAUSTION and not person.dead


@step("exhausted", "death")
def exhausted(scene: Scene, step: Step) -> Question | None:
    person = scene.campaign.people[step.who]
    if not _at_deaths_door(person):
        return None

    def spare() -> None:
        exhaust(scene, person, -1, "by the DM's ruling")

    def then(word: str) -> str:
        if word == "yes":
            person.hp, person.died = 0, True
            scene.tell_in_sight(
                person, f"{person.name} dies of exhaustion.", "harm", None if person.enemy else Died(person.name)
            )
        else:
            spare()
        return ""

    about = f"at exhaustion {WORST_EXHAUSTION}, by the rules, yes; no leaves them at {WORST_EXHAUSTION - 1}"
    secret = person.enemy or not scene.campaign.seen(person)
    return Choice(f"does {person.name} die?", about=about, then=then, decision=True, secret=secret, skipped=spare)
