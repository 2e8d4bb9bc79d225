"""Long rests, and what going without sleep costs."""

from engine.commands.registry import area
from engine.durations import HOUR, days_begun
from engine.model.campaign import Campaign
from engine.model.crew import WORST_EXHAUSTION, Person
from engine.model.figure import Figure
from engine.model.ship import Ship
from engine.model.steps import DoubleShift, Step
from engine.rules.core.checks import DOUBLE_SHIFT, check
from engine.rules.core.questions import Question, Result
from engine.rules.core.roster import works_double
from engine.rules.core.scene import Scene
from engine.rules.core.steps import step
from engine.rules.crew.exhaustion import beyond_rest
from engine.words import counted, listed

LONG_REST = 8 * HOUR
SHIFT_SAVE_DC = 10
EACH_EARLIER_DAY = 2  # added to that DC
DCS_SHOWN = 8
HALVES_HIT_POINTS = 4  # this level of exhaustion, under the 2014 rules


def save_dc(streak: int) -> Figure:
    return Figure.of(SHIFT_SAVE_DC, "base").plus("earlier days", EACH_EARLIER_DAY * streak)


def _save_dcs(streaks: range) -> str:
    return ", ".join(str(save_dc(streak).total) for streak in streaks[:DCS_SHOWN])


def coming_saves(campaign: Campaign, person: Person) -> str:
    """What a double shift will cost them at the close of the next leg."""
    ahead = campaign.voyage.ahead if campaign.voyage and campaign.voyage.ship == person.ship else []
    days = days_begun(ahead[0].length) if ahead else 1
    dcs = _save_dcs(range(person.streak, person.streak + days))
    more = "…" if days > DCS_SHOWN or not ahead else ""
    return f"−{-DOUBLE_SHIFT} to checks, and Constitution saves at DC {dcs}{more}"


def hit_point_maximum(campaign: Campaign, person: Person) -> int | None:
    halved = campaign.rules.exhaustion == "2014" and person.exhaustion >= HALVES_HIT_POINTS
    return person.max and max((person.max + campaign.raised(person) - person.drained) // (2 if halved else 1), 1)


def keep_within_maximum(scene: Scene) -> None:
    """After every command: hit points fall with their maximum, however the exhaustion came."""
    for person in scene.campaign.people.values():
        most = hit_point_maximum(scene.campaign, person)
        if most and person.hp and person.hp > most:
            why = "A drain lowers" if person.drained else f"Exhaustion {person.exhaustion} halves"
            why = "The end of a spell lowers" if most >= (person.max or 0) else why
            scene.tell_veiled(person, f"{why} {person.name}'s hit point maximum: {person.hp} → {most}.", "harm")
            person.hp = most


def long_rest(scene: Scene, people: list[Person], nights: int = 1) -> None:
    for person in people:
        if person.exhaustion >= WORST_EXHAUSTION:
            continue
        gains = []
        if person.exhaustion and person.exhaustion > (least := beyond_rest(scene.campaign, person)):
            before, person.exhaustion = person.exhaustion, max(least, person.exhaustion - nights)
            gains.append(f"exhaustion {before} → {person.exhaustion}")
        if person.drained:
            gains.append(f"{person.drained} back on the hit point maximum")
            person.drained = 0
        most = hit_point_maximum(scene.campaign, person)
        if person.hp and most and person.hp != most:
            gains.append(f"{person.hp} → {most} hit points")
            person.hp = most
        if person.temp_hp:
            gains.append(f"{counted(person.temp_hp, 'temporary hit point')} gone")
        if gains:
            scene.tell_veiled(person, f"{person.name} has rested: {listed(gains)}.", "boon")
        elif person.streak:
            scene.tell_veiled(person, f"{person.name} has rested.", "boon")
        person.streak, person.temp_hp, person.feasted = 0, 0, False


@area("Upkeep")("rest [PERSON…]", "A long rest for the party, or those named. The clock is moved by `wait`")
def rest(scene: Scene, people: list[Person]) -> None:
    campaign = scene.campaign
    resting = people or [person for person in campaign.people.values() if not person.enemy]
    sailing = campaign.voyage.ship if campaign.voyage and campaign.voyage.leg else None
    doubling = listed(each.name for each in resting if each.ship == sailing and works_double(campaign, each))
    scene.forbid(campaign.fight, "Nobody rests in a fight.")
    scene.caution(campaign.chase, "Nobody rests in a chase.")
    scene.forbid(doubling, f"A double shift leaves {doubling} no long rest in this leg.")
    names = listed(person.name for person in people) or "The crew"
    scene.tell_all(f"{names} {'take' if len(people) > 1 else 'takes'} a long rest.")
    long_rest(scene, resting)


def end_shifts(scene: Scene, ship: Ship, days: int) -> None:
    """At the close of a leg: those who slept recover, and those who did not owe a save for each day."""
    for person in scene.campaign.crew_of(ship):
        if works_double(scene.campaign, person):
            scene.ask("shift-save", ship, person, DoubleShift(days, person.streak, person.exhaustion))
            person.streak += days
        else:
            long_rest(scene, [person], days)


@step("shift-save")
def shift_save(scene: Scene, step: Step) -> Question | None:
    person, owed = scene.campaign.people[step.who], step.about(DoubleShift)
    if person.dead:
        return None

    def then(result: Result) -> str:
        if result.passed:
            return "holds up"
        person.exhaustion = min(person.exhaustion + 1, WORST_EXHAUSTION)
        return f"exhaustion {person.exhaustion}"

    days = range(owed.streak + step.done, owed.streak + owed.days)
    title = f"double shift, day {days[0] + 1}"
    # What this leg cost counts from the next one, so every save is rolled at the level that the leg began with.
    asked = check(scene.campaign, title, person, "con-save", save_dc(days[0]), then, exhaustion=owed.exhaustion)
    asked.rolls = len(days)
    if person.exhaustion + len(days) >= WORST_EXHAUSTION:
        asked.decision = True
        asked.notes.append(f"At exhaustion {WORST_EXHAUSTION}, {person.name} dies")
    if len(days) > 1:
        asked.notes.append(f"Give them all on one line, for DC {_save_dcs(days)}")
    return asked
