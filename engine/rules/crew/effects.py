"""Effects that last for a turn, a fight or a span of time."""

import re
from collections.abc import Callable

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import area
from engine.durations import in_days
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import WORST_EXHAUSTION, Person
from engine.model.effect import Effect, Expiry
from engine.model.modifier import CONDITIONS
from engine.model.ship import Ship
from engine.rules.core.conditions import begins_with, condition_in, immune_to
from engine.rules.core.scene import Scene
from engine.rules.crew.exhaustion import exhaust
from engine.words import capital, counted, matches, whole, with_commas

command = area("People", prepares=True)

SHIPS_IGNORE = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "incapacitated"),
    *("paralyzed", "petrified", "poisoned", "prone", "stunned", "unconscious"),
)
EXHAUSTION = re.compile(r"(?i)exhaust(?:ion|ed)(?: (?:level )?(?P<level>\d+))?")
ROUNDS_A_MINUTE = 10
COUNTED_IN_ROUNDS = 10  # minutes; in a fight, a longer effect goes by the clock


def begin(
    scene: Scene, kind: str, on: Target, title: str, does: str, *, source: Actor | None = None, amount: int = 0
) -> Effect:
    """Start an effect that lasts until the fight ends. One of the same kind from the same side gives way to it."""
    effect = Effect(kind=kind, on=on.id, title=title, does=does, source=source.id if source else "", amount=amount)
    effects = scene.campaign.effects
    effects[:] = [old for old in effects if (old.kind, old.on, old.source) != (kind, effect.on, effect.source)]
    effects.append(effect)
    return effect


def until(effect: Effect, edge: Expiry, whose: Actor, turns: int = 1) -> None:
    """End it at the `start` or `end` of their next turn."""
    effect.until, effect.whose, effect.left = edge, whose.id, turns


def for_the_move(scene: Scene, kind: str, ship: Ship, title: str, does: str) -> None:
    """Start an effect on the first move that the ship has not yet made."""
    turns = 1
    if fight := scene.campaign.fight:
        turns = 0 if fight.turn == ship.id else 1
        if "move" in fight.spent.get(ship.id, ()):
            turns += 1
    until(begin(scene, kind, ship, title, does), "end", ship, turns)


def inflict(scene: Scene, person: Person, condition: str) -> None:
    """Until it is lifted. But whoever falls prone is taken to get up on their turn, or at once outside a fight."""
    campaign = scene.campaign
    if immune_to(campaign, person, condition):
        scene.report(person, f"{person.name} is immune to being {condition}.", "aside")
        return
    if condition == "exhaustion":
        exhaust(scene, person, 1)
        return
    effect = Effect(kind=condition, on=person.id, title=condition, by=scene.by, until="never")
    in_the_fight = campaign.fight and person.id in campaign.fight.rolls
    if condition == "prone":
        until(effect, "start", person)
    if (in_the_fight or condition != "prone") and effect not in campaign.effects:
        campaign.effects.append(effect)
    scene.show(person, f"{person.name} {'falls' if condition == 'prone' else 'is'} {condition}.", "harm")


def wake(scene: Scene, person: Person) -> None:
    """Whoever comes round in a fight lies prone until their turn, which is when they are taken to get up."""
    campaign, fight = scene.campaign, scene.campaign.fight
    if not fight or person.id not in fight.rolls or fight.turn == person.id or immune_to(campaign, person, "prone"):
        return
    if not (person.down or campaign.effect("prone", person.id) or campaign.effect("unconscious", person.id)):
        effect = Effect(kind="prone", on=person.id, title="prone", until="never")
        until(effect, "start", person)
        campaign.effects.append(effect)
        scene.report(person, f"{person.name} is still prone.", "aside")


def secret(campaign: Campaign, effect: Effect) -> bool:
    """Whether it is the enemy's own affair, which the players are not shown."""
    owner = campaign.find(effect.source if campaign.has(effect.source) else effect.on)
    on = campaign.find(effect.on)
    return owner.enemy or not campaign.seen(on) or campaign.in_fog(on)


def forget(campaign: Campaign, gone: Actor) -> None:
    """Drop, without a word, all that is on them or that waits for their turn."""
    campaign.effects = [effect for effect in campaign.effects if gone.id not in (owner_of(effect.on), effect.whose)]


def expire(scene: Scene, ended: Callable[[Effect], bool]) -> None:
    campaign = scene.campaign
    for effect in [effect for effect in campaign.effects if ended(effect)]:
        campaign.effects.remove(effect)
        text = f"{capital(effect.title)} ends for {campaign.find(effect.on).name}."
        scene.tell(text, "turn", "" if secret(campaign, effect) else text)
        if effect.kind == "unconscious" and (sleeper := campaign.people.get(effect.on)):
            wake(scene, sleeper)


def at_turn(scene: Scene, edge: Expiry, who: str) -> None:
    for effect in scene.campaign.effects:
        if edge == "start" and effect.whose == who:
            effect.left -= 1
    expire(scene, lambda effect: effect.until == edge and effect.whose == who and effect.left <= 0)


def as_time_passes(scene: Scene) -> None:
    def ended(effect: Effect) -> bool:
        if effect.until == "clock":
            return effect.left <= scene.campaign.minutes
        return effect.until != "never" and not scene.campaign.fight

    expire(scene, ended)


def lasts(campaign: Campaign, effect: Effect) -> str:
    if effect.whose and campaign.has(effect.whose):
        turn = {0: "turn", 1: "next turn"}.get(effect.left) or f"turn, in {counted(effect.left, 'round')}"
        return f"to the {effect.until} of {campaign.actor(effect.whose).name}'s {turn}"
    return f"{in_days(effect.left - campaign.minutes)} left" if effect.until == "clock" else ""


def _current(context: Context) -> list[str]:
    return [effect.text for effect in context.campaign.effects]


@command(
    "effect WHO CONDITION [rounds=ROUNDS] [until=start|end] [of=WHO] [for=DURATION]",
    "Put a condition, or any words, on someone: for some rounds, to the start or end of a turn, or for a time",
    CONDITION=ArgType(lambda text, _: text, lambda _: CONDITIONS, takes="rest"),
    ROUNDS=number(1, 1000, "The number of rounds"),
)
def add_effect(
    scene: Scene, who: Actor, text: str, rounds: int | None, edge: Expiry | None, of: Actor | None, minutes: int | None
) -> None:
    campaign, condition = scene.campaign, condition_in(text)
    scene.forbid(isinstance(who, Ship) and condition in SHIPS_IGNORE, f"A ship is immune to being {text}.")
    scene.forbid(immune_to(campaign, who, condition), f"{who.name} is immune to being {condition}.")
    if isinstance(who, Person) and (found := EXHAUSTION.fullmatch(text)):
        levels = whole(found["level"], 0, WORST_EXHAUSTION, "A level") - who.exhaustion if found["level"] else 1
        exhaust(scene, who, levels, "until a long rest" if rounds or edge or of or minutes else "")
        return
    effect = Effect(kind=condition or "dm", on=who.id, title=text, by=scene.by, until="never")
    if minutes and campaign.fight and minutes <= COUNTED_IN_ROUNDS:
        rounds, minutes = minutes * ROUNDS_A_MINUTE, None
    if minutes:
        effect.until, effect.left = "clock", campaign.minutes + minutes
    elif rounds or edge or of:
        until(effect, edge or "end", of or who, rounds or 1)
    campaign.effects.append(effect)
    scene.report(
        of if of and not campaign.seen(of) else who, f"{who.name}: {with_commas(text, lasts(campaign, effect))}."
    )
    if not condition and (seeming := begins_with(text)):
        scene.tell(f"Those are only words. For the condition, put a comma after “{seeming}”.", "warning")


@command(
    "lift WHO [EFFECT]", "End an effect, or all of them", EFFECT=ArgType(lambda text, _: text, _current, takes="rest")
)
def lift(scene: Scene, who: Actor, text: str | None) -> None:
    theirs = [effect for effect in scene.campaign.effects if owner_of(effect.on) == who.id]
    texts = [effect.text for effect in theirs]
    wanted = matches(text, texts) if text else texts
    if not wanted and isinstance(who, Person) and EXHAUSTION.fullmatch(text or "") and exhaust(scene, who, -1):
        return
    if not wanted:
        missing = f"effect “{text}”" if text else "effects"
        raise NotUnderstood(f"{who.name} has no {missing} to lift.")
    expire(scene, lambda effect: effect in theirs and effect.text in wanted)
