"""The DM puts a condition, or any words, on someone, and lifts one."""

import re

from engine.commands.arguments import ArgType, Context, number
from engine.commands.registry import area
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, owner_of
from engine.model.crew import WORST_EXHAUSTION, Person
from engine.model.effect import Effect, Expiry
from engine.model.modifier import CONDITIONS
from engine.model.ship import Ship
from engine.rules.core.conditions import begins_with, condition_in, immune_to
from engine.rules.core.scene import Scene
from engine.rules.crew.effects import expire, for_a_time, lasts, until
from engine.rules.crew.exhaustion import exhaust
from engine.words import matches, whole, with_commas

command = area("People", prepares=True)

SHIPS_IGNORE = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "incapacitated"),
    *("paralyzed", "petrified", "poisoned", "prone", "stunned", "unconscious"),
)
EXHAUSTION = re.compile(r"(?i)exhaust(?:ion|ed)(?: (?:level )?(?P<level>\d+))?")


def _current(context: Context) -> list[str]:
    return [effect.text for effect in context.campaign.effects]


@command(
    "effect WHO CONDITION [rounds=ROUNDS] [until=start|end] [of=WHO] [for=DURATION]",
    "Put a condition, or any words, on someone: for some rounds, to the start or end of a turn, or for a time",
    "add condition",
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
    by = scene.by if scene.actor and scene.actor.enemy != who.enemy else ""
    effect = Effect(kind=condition or "dm", on=who.id, title=text, by=by, until="never")
    if minutes:
        for_a_time(campaign, effect, minutes, of or who, edge or "end")
    elif rounds or edge or of:
        until(effect, edge or "end", of or who, rounds or 1)
    campaign.effects.append(effect)
    scene.tell_veiled(
        of if of and not campaign.seen(of) else who, f"{who.name}: {with_commas(text, lasts(campaign, effect))}."
    )
    if not condition and (seeming := begins_with(text)):
        scene.tell_dm(f"Those are only words. For the condition, put a comma after “{seeming}”.", "warning")


@command(
    "lift WHO [EFFECT]",
    "End an effect, or all of them",
    "lift condition",
    lambda context: context.campaign.effects,
    EFFECT=ArgType(lambda text, _: text, _current, takes="rest"),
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
