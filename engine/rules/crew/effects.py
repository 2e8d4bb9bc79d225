"""How an effect begins and ends."""

from collections.abc import Callable
from math import ceil
from typing import TypeVar

from attrs import evolve

from engine.durations import in_days
from engine.events.facts import Befell
from engine.model.ability import CONDITIONS, Outcome
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import Person
from engine.model.effect import Effect, Expiry
from engine.model.ship import Ship
from engine.rules.core.conditions import immobile, immune_to
from engine.rules.core.modifiers import cause
from engine.rules.core.scene import Scene
from engine.rules.crew.exhaustion import exhaust
from engine.words import capital, counted, listed, quoted, titled, with_commas

T = TypeVar("T")
PRONE = Outcome(conditions=["prone"])
AFFLICTIONS = {*CONDITIONS} - {"invisible"}
WAITING_OUT = "for the short spells to run out"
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


def for_a_time(campaign: Campaign, effect: Effect, minutes: int, whose: Actor, edge: Expiry = "end") -> None:
    if campaign.fight and minutes <= COUNTED_IN_ROUNDS:
        until(effect, edge, whose, minutes * ROUNDS_A_MINUTE)
        effect.timed = True
    else:
        effect.until, effect.left = "clock", campaign.minutes + minutes


def moment(name: str, source: T, target: T) -> tuple[Expiry, T]:
    """The edge of a turn that one of MOMENTS means, and whose turn that is."""
    return "start" if name.endswith("start") else "end", source if name.startswith("source") else target


def _set_ending(campaign: Campaign, effect: Effect, outcome: Outcome, who: Actor) -> None:
    if outcome.until == "this-turn":
        turn = campaign.fight and campaign.fight.turn
        until(effect, "end", campaign.actor(turn or who.id), 0)
    elif outcome.until:
        until(effect, *moment(outcome.until, campaign.actor(effect.by or who.id), who))
    elif outcome.time:
        for_a_time(campaign, effect, outcome.time, who)
    elif outcome.conditions == ["prone"] and not outcome.escape:
        until(effect, "start", who)
    elif (outcome.repeat or outcome.concentration or outcome.each_turn) and not outcome.holds:
        effect.until = "fight"


def _comes_under(campaign: Campaign, effect: Effect, outcome: Outcome) -> str:
    """One is under a spell, but not under a rapier."""
    ability = campaign.ability(f"{effect.by}.{effect.cause}") if effect.by else None
    if not ability or ability.spell:
        return "is under"
    aids = [(each.does, each.to) for each in outcome.modifiers] == [("advantage", ("attack",))]
    return "has advantage from" if aids else "is affected by"


def impose(scene: Scene, on: Target, outcome: Outcome, by: str = "", cause: str = "") -> None:
    """Begin what lasts of an outcome. It takes the place of the same from the same cause."""
    campaign = scene.campaign
    who = campaign.actor(owner_of(on.id))
    immune = [each for each in outcome.conditions if immune_to(campaign, who, each)]
    if immune:
        scene.tell_veiled(on, f"{on.name} is immune to being {listed(immune, 'or')}.", "aside")
    if "exhaustion" in set(outcome.conditions) - set(immune) and isinstance(on, Person):
        exhaust(scene, on, 1)
    kinds = [each for each in outcome.conditions if each not in (*immune, "exhaustion")]
    if not (outcome := evolve(outcome, conditions=kinds, needs=None)).lasts or "grappled" in immune:
        return
    title = listed(kinds) or titled(cause)
    effect = Effect(kind=[*kinds, "ability"][0], on=on.id, title=title, by=by, cause=cause, until="never")
    effect.title, effect.outcome = "swallowed" if outcome.swallow else title, outcome
    _set_ending(campaign, effect, outcome.stages[0], who)
    if kinds != ["prone"] or (campaign.fight and who.id in campaign.fight.rolls):  # with no turns, they get up at once
        same = (effect.on, effect.title, by, cause)
        campaign.effects = [
            *(old for old in campaign.effects if (old.on, old.title, old.by, old.cause) != same),
            effect,
        ]
    verb = (
        "falls" if kinds == ["prone"] else "is" if kinds or outcome.swallow else _comes_under(campaign, effect, outcome)
    )
    seen, ending = f"{on.name} {verb} {effect.title}", "" if kinds == ["prone"] else lasts(campaign, effect)
    shows = kinds or outcome.swallow or not on.enemy  # what else is on an enemy is not there to be seen
    public = f"{seen}." if shows and campaign.in_plain_view(on) else ""
    fact = None if by == on.id and not kinds else Befell(on.name, seen.removeprefix(f"{on.name} "))
    helps = campaign.has(by) and campaign.actor(by).enemy == on.enemy and not outcome.harms
    scene.tell_dm(f"{with_commas(seen, ending)}.", "boon" if helps else "harm", public, fact)
    aloft = isinstance(on, Person) and (at := campaign.chart.at.get(on.id)) and at.altitude
    if aloft and kinds and ("prone" in kinds or immobile(campaign, who)):
        scene.tell_dm(f"{on.name} is {aloft:,} ft up, and falls unless it hovers or is held there.", "warning")


def wake(scene: Scene, person: Person) -> None:
    """Whoever comes round in a fight lies prone until their turn, which is when they are taken to get up."""
    campaign, fight = scene.campaign, scene.campaign.fight
    if not fight or person.id not in fight.rolls or fight.turn == person.id or immune_to(campaign, person, "prone"):
        return
    if not (person.down or campaign.effect("prone", person.id) or campaign.effect("unconscious", person.id)):
        effect = Effect(kind="prone", on=person.id, title="prone", until="never")
        until(effect, "start", person)
        campaign.effects.append(effect)
        scene.tell_veiled(person, f"{person.name} is still prone.", "aside")


def secret(campaign: Campaign, effect: Effect) -> bool:
    """Whether it is the enemy's own affair, which the players are not shown. Anyone can see a fire."""
    ours = effect.cause and campaign.has(effect.by) and not campaign.actor(effect.by).enemy
    owner = campaign.find(effect.source if campaign.has(effect.source) else effect.by if ours else effect.on)
    on = campaign.find(effect.on)
    return (owner.enemy and effect.kind != "fire") or not campaign.seen(on) or campaign.in_fog(on)


def forget(campaign: Campaign, gone: Actor) -> None:
    """Drop, without a word, all that is on them or that waits for their turn."""
    campaign.effects = [effect for effect in campaign.effects if gone.id not in (owner_of(effect.on), effect.whose)]


def expire(scene: Scene, ended: Callable[[Effect], bool]) -> None:
    campaign = scene.campaign
    for effect in [effect for effect in campaign.effects if ended(effect)]:
        campaign.effects.remove(effect)
        name, swallowed = campaign.find(effect.on).name, effect.outcome and effect.outcome.swallow
        text = f"{name} is swallowed no longer." if swallowed else f"{capital(effect.title)} ends for {name}."
        scene.tell_dm(text, "boon" if swallowed else "turn", "" if secret(campaign, effect) else text)
        if (person := campaign.people.get(effect.on)) and "unconscious" in effect.kinds:
            wake(scene, person)
        elif person and swallowed and not person.down:
            impose(scene, person, PRONE)
        if person and swallowed:
            _offer_the_water(scene, person, campaign.people.get(effect.by))
        if effect.timed and not any(each.timed for each in campaign.effects):
            campaign.offers = [each for each in campaign.offers if not each.label.endswith(WAITING_OUT)]


def _offer_the_water(scene: Scene, person: Person, swallower: Person | None) -> None:
    if scene.rules.offers_overboard and person.aboard and swallower and not swallower.aboard:
        scene.tell_dm(f"{swallower.name} is not aboard, so {person.name} may come out in the water.", "warning")
        scene.offer(f"{person.name} comes out in the water", f"overboard {quoted(person.name)}", pressing=True)


def at_turn(scene: Scene, edge: Expiry, who: str) -> None:
    campaign = scene.campaign
    for effect in campaign.effects if edge == "start" else ():
        if effect.until == "clock" and owner_of(effect.on) == who:  # the clock stands still in a fight
            for_a_time(campaign, effect, effect.left - campaign.minutes, campaign.actor(who))
        if effect.whose == who:
            effect.left -= 1

    def ended(effect: Effect) -> bool:
        due = effect.until == edge and effect.whose == who and effect.left <= 0
        return due and not (effect.kinds == ["prone"] and cause(campaign, campaign.find(effect.on), "forbid", "move"))

    expire(scene, ended)


def on_damage(scene: Scene, person: Person, amount: int) -> None:
    """It wakes a sleeper. It is added up for a trait that the DM plays, and for whoever strikes from inside."""
    fight, creature = scene.campaign.fight, scene.campaign.creature(person)
    if fight and creature and any(each.when == "damage" and each.note for each in creature.abilities.values()):
        fight.taken[person.id] = fight.taken.get(person.id, 0) + amount
        scene.tell_dm(f"{person.name} has taken {fight.taken[person.id]} this turn.", "aside")
    turn = fight and fight.turn
    for effect in scene.campaign.effects:
        if effect.outcome and effect.outcome.disgorge and (effect.by, effect.on) == (person.id, turn):
            effect.amount += amount
    expire(scene, lambda effect: effect.on == person.id and bool(effect.outcome and effect.outcome.stages[0].wakes))


def as_they_leave(scene: Scene, leaving: list[str]) -> None:
    """Whatever waited for a turn of theirs ends, but a duration is counted by its bearer's turns instead."""
    for effect in scene.campaign.effects:
        if effect.timed and effect.whose in leaving:
            effect.whose = owner_of(effect.on)
    expire(scene, lambda effect: effect.whose in leaving and not (effect.timed and _outlasts_the_fight(effect)))


def _outlasts_the_fight(effect: Effect) -> bool:
    """With no turns, nobody could shake off an affliction. So one that has a minute or less to run wears off."""
    if not effect.timed:
        return effect.until in ("clock", "never")
    afflicts = {*effect.kinds} & AFFLICTIONS or (effect.outcome and (effect.outcome.repeat or effect.outcome.damage))
    return effect.left > (ROUNDS_A_MINUTE if afflicts else 0)


def as_the_fight_ends(scene: Scene) -> None:
    expire(scene, lambda effect: not _outlasts_the_fight(effect))
    if rounds := max((each.left for each in scene.campaign.effects if each.timed), default=0):
        minutes = ceil(rounds / ROUNDS_A_MINUTE)
        scene.offer(f"Wait {counted(minutes, 'minute')}, {WAITING_OUT}", f"wait {minutes}m")


def as_a_leg_begins(scene: Scene) -> None:
    """The clock moves only as it closes, but its checks are spread over days."""
    soon = scene.campaign.minutes + COUNTED_IN_ROUNDS
    expire(scene, lambda effect: effect.timed or (effect.until == "clock" and effect.left <= soon))


def as_time_passes(scene: Scene, minutes: int) -> None:
    for effect in scene.campaign.effects:
        if effect.timed:
            effect.left -= minutes * ROUNDS_A_MINUTE

    def ended(effect: Effect) -> bool:
        if effect.timed:
            return effect.left <= 0
        if effect.until == "clock":
            return effect.left <= scene.campaign.minutes
        return effect.until != "never" and not scene.campaign.fight

    expire(scene, ended)


def _time_left(campaign: Campaign, effect: Effect) -> str:
    if effect.timed and not (campaign.fight and effect.whose in campaign.fight.rolls):
        return f"{counted(effect.left, 'round')} left"
    if effect.whose and campaign.has(effect.whose):
        turn = {0: "turn", 1: "next turn"}.get(max(effect.left, 0)) or f"turn, in {counted(effect.left, 'round')}"
        return f"to the {effect.until} of {campaign.actor(effect.whose).name}'s {turn}"
    return f"{in_days(effect.left - campaign.minutes)} left" if effect.until == "clock" else ""


def lasts(campaign: Campaign, effect: Effect) -> str:
    """Every way in which it can end."""
    return with_commas(_time_left(campaign, effect), *(effect.outcome.stages[0].ways_out if effect.outcome else ()))


def origin(campaign: Campaign, effect: Effect) -> str:
    """`Kraken's Tentacle`"""
    if not campaign.has(effect.by) or effect.by == effect.on:
        return ""
    name = campaign.actor(effect.by).name
    return f"{name}'s {titled(effect.cause)}" if effect.cause else name
