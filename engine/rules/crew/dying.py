"""A player at 0 hit points, from the System Reference Document 5.2.1. Nobody dies until the DM says so."""

from attrs import evolve

from engine.commands.arguments import Context
from engine.commands.names import PERSON
from engine.commands.registry import area
from engine.dice import Dice
from engine.durations import HOUR, in_hours
from engine.errors import NotUnderstood
from engine.events.facts import Attempted, Died, Healed
from engine.model.campaign import Actor, Campaign
from engine.model.crew import DEATH_SAVES, Person
from engine.model.figure import Figure
from engine.model.steps import FirstAid, LastBlow, Step
from engine.rules.core.checks import check
from engine.rules.core.modifiers import cause
from engine.rules.core.questions import Choice, Question, Result
from engine.rules.core.roster import on_duty
from engine.rules.core.scene import Scene
from engine.rules.core.settling import roll_at_once
from engine.rules.core.steps import close, pending, step
from engine.rules.crew.actions import spend
from engine.rules.crew.effects import wake
from engine.rules.crew.rest import hit_point_maximum
from engine.words import counted, quoted

DEATH_SAVE_DC = 10
FIRST_AID_DC = 10
FORTITUDE_DC = 5
HOURS_TO_COME_ROUND = Dice.read("1d4")


def the_dying(campaign: Campaign) -> list[Person]:
    return [person for person in campaign.people.values() if person.dying and campaign.on_stage(person)]


command = area("People", the_dying)


def _tally(person: Person) -> str:
    return f"{person.death_passes} passed, {person.death_failures} failed"


def ask_fate(scene: Scene, person: Person) -> None:
    """A death save; or after the third failure, the DM's word, which outlasts the fight."""
    for earlier in pending(scene.campaign, "death-save", "death"):
        if earlier.who == person.id:
            close(scene.campaign, earlier, "done")
    if person.death_failures < DEATH_SAVES:
        scene.ask("death-save", None, person)
    else:
        scene.ask_afterwards("death", person).urgent = True


def _fail(scene: Scene, person: Person, failures: int) -> None:
    person.stable_until = None
    person.death_failures = min(person.death_failures + failures, DEATH_SAVES)
    if person.death_failures == DEATH_SAVES:
        ask_fate(scene, person)


def make_stable(scene: Scene, person: Person) -> None:
    minutes = scene.cup.total(HOURS_TO_COME_ROUND) * HOUR
    person.death_passes = person.death_failures = 0
    person.stable_until = scene.campaign.minutes + minutes
    text = f"{person.name} is stable"
    scene.tell_dm(f"{text}, and comes round in {in_hours(minutes)} ({HOURS_TO_COME_ROUND}).", "boon", f"{text}.")


def _come_round(scene: Scene, person: Person) -> None:
    person.hp = 1
    scene.tell_veiled(person, f"{person.name} comes round: 0 → 1.", "boon", fact=Healed(person.name, "", 0, 1))
    wake(scene, person)


def strike_the_fallen(scene: Scene, person: Person, beyond: int, *, was_down: bool, critical: bool) -> None:
    """What follows damage that leaves a player at 0 hit points, with so much of it `beyond` that."""
    if not (person.pc and person.down) or person.dead:
        return
    most = hit_point_maximum(scene.campaign, person)
    if most and beyond >= most:
        scene.tell_all(f"Massive damage: {beyond} past 0, and {person.name}'s maximum is {most}.", "warning")
        _fail(scene, person, DEATH_SAVES)
    elif was_down:
        _fail(scene, person, failures := 2 if critical else 1)
        scene.tell_all(f"{person.name} fails {counted(failures, 'death save')}: {_tally(person)}.", "harm")


def slay(scene: Scene, person: Person) -> None:
    """Outright. Even so, a player dies only on the DM's word."""
    person.hp = 0
    if person.pc and not person.dead:
        _fail(scene, person, DEATH_SAVES)
    elif not person.dead:
        person.died = True
        scene.tell_all(f"{person.name} dies.", "harm", Died(person.name))


def drain(scene: Scene, person: Person, amount: int) -> None:
    """Until a long rest. With no maximum left, they die."""
    if amount and not person.dead:
        person.drained += amount
        scene.tell_veiled(person, f"{person.name}'s hit point maximum drops by {amount}, until a long rest.", "harm")
        if person.max and person.drained >= person.max:
            slay(scene, person)


def cling_on(scene: Scene, person: Person, damage: int) -> None:
    """Undead Fortitude: rolled at once, so that nobody is told of a fall that does not happen."""
    if cause(scene.campaign, person, "switch", "fortitude"):
        roll_at_once(scene, scene.ask("fortitude", None, person, LastBlow(damage)))


@step("fortitude", optional=True)
def fortitude(scene: Scene, step: Step) -> Question:
    campaign, person = scene.campaign, scene.campaign.people[step.who]

    def then(result: Result) -> str:
        person.hp = int(result.passed)
        return "it stays up" if result.passed else "failed"

    dc = Figure.of(FORTITUDE_DC, "base").plus("damage", step.about(LastBlow).damage)
    asked = check(campaign, cause(campaign, person, "switch", "fortitude"), person, "con-save", dc, then)
    asked.secret = True
    return asked


@step("death-save", optional=True)
def death_save(scene: Scene, step: Step) -> Question | None:
    campaign, person = scene.campaign, scene.campaign.people[step.who]
    if not person.dying or person.death_failures == DEATH_SAVES:
        return None

    def then(result: Result) -> str:
        if result.natural == 20:
            _come_round(scene, person)
            return "back from the brink"
        if result.passed:
            person.death_passes += 1
        else:
            _fail(scene, person, 2 if result.natural == 1 else 1)
        tally = _tally(person)
        if person.death_passes >= DEATH_SAVES:
            make_stable(scene, person)
        elif not campaign.fight and person.death_failures < DEATH_SAVES:  # there are no turns to wait for
            ask_fate(scene, person)
        return tally

    asked = check(campaign, "death save", person, "con-save", DEATH_SAVE_DC, then)
    asked.about, asked.own, asked.die_alone, asked.decision = _tally(person), 0, True, True
    asked.guess = None
    return asked


@step("death", optional=True)
def death(scene: Scene, step: Step) -> Question | None:
    person = scene.campaign.people[step.who]
    if not person.dying or person.death_failures < DEATH_SAVES:
        return None

    def then(word: str) -> str:
        if word == "yes":
            person.died = True
            scene.tell_all(f"{person.name} dies.", "harm", Died(person.name))
        else:
            make_stable(scene, person)
        return ""

    about = "by the rules, yes; no leaves them stable"
    return Choice(f"does {person.name} die?", about=about, then=then, decision=True)


def _the_one_dying(context: Context) -> str:
    if len(dying := the_dying(context.campaign)) != 1:
        raise NotUnderstood("Name who is dying." if dying else "Nobody is dying.")
    return dying[0].id


def _names(context: Context) -> list[str]:
    return [quoted(person.name) for person in the_dying(context.campaign)]


DYING = evolve(PERSON, default=_the_one_dying, suggest=_names)


def _require_dying(person: Person) -> None:
    if not person.dying:
        if person.pc and person.hp is None:
            raise NotUnderstood(f"{person.name} is not dying.", "Put them at 0", f"set {quoted(person.name)}.hp 0")
        raise NotUnderstood(f"{person.name} is not dying.")


@command(
    "death-save [PERSON]",
    "Ask someone dying for a death save now. A fight asks on their turn",
    "death save",
    PERSON=DYING,
)
def ask_death_save(scene: Scene, person: Person) -> None:
    _require_dying(person)
    scene.tell_all(f"{person.name} is dying: {_tally(person)}.", "aside")
    ask_fate(scene, person)


def _helper(scene: Scene, patient: Person) -> Actor:
    """Whoever acts, if they are a friend; or else the surgeon, or the hands."""
    if scene.actor and scene.actor is not patient and scene.actor.enemy == patient.enemy:
        return scene.actor
    if not (ship := scene.campaign.ships.get(patient.ship)):
        raise NotUnderstood("Say who helps, with by=NAME")
    return on_duty(scene.campaign, ship, "surgeon") or ship


@command("stabilise [PERSON]", "An action: DC 10 Medicine. For a healer's kit or a spell, answer yes", PERSON=DYING)
def stabilise(scene: Scene, person: Person) -> None:
    _require_dying(person)
    helper = _helper(scene, person)
    spend(scene, helper, "action")
    scene.tell_in_sight(helper, f"{helper.doer} gives {person.name} first aid.", fact=Attempted("first aid"))
    scene.ask("stabilise", None, helper, FirstAid(person.id))


@step("stabilise")
def first_aid(scene: Scene, step: Step) -> Question | None:
    campaign, person = scene.campaign, scene.campaign.people[step.about(FirstAid).target]

    def then(result: Result) -> str:
        if result.passed:
            make_stable(scene, person)
        return "it works" if result.passed else "no effect"

    asked = check(campaign, "first aid", campaign.actor(step.who), "medicine", FIRST_AID_DC, then)
    asked.notes.append("With a healer's kit or a spell, answer yes")
    return asked if person.dying else None


def follow_the_fallen(scene: Scene) -> None:
    """After every command: the stable come round in time, and hit points wipe the tally, however they came."""
    campaign = scene.campaign
    for person in campaign.people.values():
        if person.down and person.stable_until is not None and person.stable_until <= campaign.minutes:
            _come_round(scene, person)
        if not person.down:
            person.death_passes, person.death_failures, person.stable_until, person.died = 0, 0, None, False
        elif person.dying and not (campaign.fight and person.id in campaign.fight.rolls):
            scene.offer(f"{person.name} is dying: death saves", f"death-save {quoted(person.name)}")
