"""The way into the rules: from a line to a command, and from a command to what it does."""

import re
from collections.abc import Iterator

from attrs import evolve

from engine.commands.arguments import ArgType
from engine.commands.draft import context_for
from engine.commands.parser import parse, parse_start
from engine.commands.registry import Command, Verb, area, verb_named
from engine.errors import NotUnderstood
from engine.model.campaign import Actor, Campaign, Offer, Target, owner_of
from engine.rules.chart import chases
from engine.rules.combat import turns
from engine.rules.combat.initiative import dead_foes
from engine.rules.core.answers import is_answer
from engine.rules.core.scene import Scene
from engine.rules.core.settling import pass_optional
from engine.rules.core.stage import in_the_fog, tell_who_emerged
from engine.rules.core.steps import current
from engine.rules.dm.stage import take_part
from engine.rules.rulebook import AFTER_EVERY_COMMAND
from engine.rules.voyage import legs
from engine.words import checked_line

AFTER_THE_FACT = re.compile(r"[+\-−]\s*\d")


# Both are stored with the command, so that a correction never turns the next turn of a fight into the next leg, or
# shifts every later turn by bringing a foe back to life.
@area("Any time")(
    "next <FIGHTING> <DEAD>",
    "The next turn; outside a fight, the chase's next stage or the voyage's next leg",
    FIGHTING=ArgType(lambda word, _: word, default=lambda context: bool(context.campaign.fight)),
    DEAD=ArgType(lambda word, _: word, default=lambda context: dead_foes(context.campaign)),
)
def carry_on(scene: Scene, fighting: bool, dead: list[str] | None) -> None:
    scene.move_on()
    if fighting != bool(scene.campaign.fight):
        raise NotUnderstood("There is no fight." if fighting else "A fight is under way.")
    if fighting:
        turns.next_turn(scene, dead or [])
    elif chase := scene.campaign.chase:
        chases.pass_by(scene, chase)
    elif not scene.campaign.voyage:
        raise NotUnderstood("There is no fight or voyage to go on with.")
    else:
        pass_optional(scene)
        if not scene.retelling and (asked := current(scene)):
            raise NotUnderstood(f"A question is waiting: {asked[1].title.rstrip('?')}. Answer it or skip it first.")
        legs.sail_on(scene)


def resolve(line: str, campaign: Campaign, *, players: bool = False, question: str = "") -> Command:
    """A bare answer needs no verb, and neither does `+4`."""
    verb = ""
    if AFTER_THE_FACT.match(line := checked_line(line)):
        verb = "add "
    elif is_answer(line, context_for(campaign, players=players, question=question)):
        verb = "answer "
    return evolve(parse(verb + line, campaign, players=players, question=question), line=line)


def _left_over(campaign: Campaign, offer: Offer, command: Command) -> bool:
    """Whether it is for attacks that remain of a Multiattack, when the command makes those of another kind."""
    if not (offer.unfinished and offer.verb == command.verb == "attack" and command.args.get("times")):
        return False
    try:
        draft, _ = parse_start(offer.line, campaign)
    except NotUnderstood:
        return False
    theirs = draft.context.by == command.by and "times" in draft.args
    return theirs and draft.args.get("with") != command.args.get("with")


def _take_up(scene: Scene, command: Command) -> None:
    """An offer lapses once it, or another of its choice, is taken.

    One that needs finishing lapses at the next deed; or if it is someone's choice, at their own next.
    """
    campaign = scene.campaign
    for offer in [each for each in campaign.offers if not _left_over(campaign, each, command)]:
        try:
            offered = None if offer.unfinished else resolve(offer.line, campaign)
        except NotUnderstood:
            offered = None
        taken = offered and (offered.verb, offered.args) == (command.verb, command.args)
        waits = offer.unfinished and (command.verb == "answer" or offer.choice not in ("", command.by))
        if taken or not (offered or waits):
            campaign.offers = [each for each in campaign.offers if each is not offer]
        if taken and offer.choice:
            scene.settle_choice(offer.choice)


def _targets_in(value: object) -> Iterator[Target]:
    if isinstance(value, Target):
        yield value
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _targets_in(each)


def _named(scene: Scene, verb: Verb, arguments: list[object]) -> list[Actor]:
    """Whoever acts, and the ships and people in the command's own words."""
    said = [value for param, value in zip(verb.params, arguments, strict=True) if param.form != "unseen"]
    waits = verb.name in ("next", "answer") and scene.actor and scene.campaign.lurks(scene.actor)  # which is no deed
    ids = dict.fromkeys(owner_of(target.id) for target in _targets_in([None if waits else scene.actor, said]))
    return [scene.campaign.actor(id) for id in ids]


def carry_out(scene: Scene, command: Command) -> None:
    """The command's own rule, which raises any Refusal."""
    verb, campaign = verb_named(scene.campaign, command.verb), scene.campaign
    scene.by = command.by if campaign.has(command.by) else ""
    scene.overruled = command.overruled
    scene.added, scene.amended = command.added, dict(command.amended)
    scene.unforeseen = command.unforeseen
    arguments = verb.arguments(command, campaign)
    if not verb.prepares and any(who.unseen or who.offstage for who in campaign.actors):
        take_part(scene, _named(scene, verb, arguments))
    verb.run(scene, *arguments)


def decide(scene: Scene, command: Command) -> None:
    """Change the scene's campaign as the rules say, or raise a Refusal, after which the scene is thrown away."""
    _take_up(scene, command)
    befogged = in_the_fog(scene.campaign)
    carry_out(scene, command)
    follow_up(scene)
    tell_who_emerged(scene, befogged)


def follow_up(scene: Scene) -> None:
    for follow in AFTER_EVERY_COMMAND:
        follow(scene)
