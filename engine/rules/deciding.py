"""The way into the rules: from a line to a command, and from a command to what it does."""

import pkgutil
import re
from importlib import import_module

from attrs import evolve

import engine.rules
from engine.commands.arguments import ArgType
from engine.commands.draft import context_for
from engine.commands.parser import parse
from engine.commands.registry import VERBS, Command, area
from engine.errors import NotUnderstood
from engine.model.campaign import Campaign, Offer
from engine.rules.combat import turns
from engine.rules.core.answers import is_answer
from engine.rules.core.scene import Scene
from engine.rules.core.steps import current, drop_lapsed
from engine.rules.ship import wrecks
from engine.rules.voyage import legs, weather
from engine.words import checked_line

for _module in pkgutil.walk_packages(engine.rules.__path__, "engine.rules."):
    import_module(_module.name)

# What follows from the state itself, whichever command brought it about.
AFTER_EVERY_COMMAND = (
    turns.begin_when_ready,
    weather.weather_the_storm,
    legs.clear_checklist,
    drop_lapsed,
    wrecks.watch,
)


AFTER_THE_FACT = re.compile(r"[+\-−]\s*\d")

# Stored with the command, so that a correction never turns the next turn of a fight into the next leg.
FIGHTING = ArgType(lambda word, _: word, default=lambda context: bool(context.campaign.fight))


@area("Any time")("next <FIGHTING>", "The next turn; outside a fight, the voyage's next leg", FIGHTING=FIGHTING)
def carry_on(scene: Scene, fighting: bool) -> None:
    scene.move_on()
    if fighting != bool(scene.campaign.fight):
        raise NotUnderstood("There is no fight." if fighting else "A fight is under way.")
    if fighting:
        turns.next_turn(scene)
    elif not scene.campaign.voyage:
        raise NotUnderstood("There is no fight or voyage to go on with.")
    elif not scene.retelling and (asked := current(scene)):
        raise NotUnderstood(f"A question is waiting: {asked[1].title.rstrip('?')}. Answer it or skip it first.")
    else:
        legs.sail_on(scene)


def resolve(line: str, campaign: Campaign, *, players: bool = False, question: str = "") -> Command:
    """A bare answer needs no verb, and neither does `+4`."""
    verb = ""
    if AFTER_THE_FACT.match(line := checked_line(line)):
        verb = "add "
    elif is_answer(line, context_for(campaign, players=players, question=question)):
        verb = "answer "
    return evolve(parse(verb + line, campaign, players=players, question=question), line=line)


def _still_open(offer: Offer, command: Command, campaign: Campaign) -> bool:
    """An offer lapses once it is taken up. One that needs finishing is about the last deed, and lapses at the next."""
    if offer.line.endswith(" "):
        return command.verb == "answer"
    if not offer.line.startswith(command.verb):
        return True
    try:
        return resolve(offer.line, campaign).args != command.args
    except NotUnderstood:
        return False


def decide(scene: Scene, command: Command) -> None:
    """Change the scene's campaign as the rules say, or raise a Refusal, after which the scene is thrown away."""
    if command.verb not in VERBS:
        raise NotUnderstood(f"This version of Saltmarsh has no command “{command.verb}”.")
    verb, campaign = VERBS[command.verb], scene.campaign
    scene.by = command.by if campaign.has(command.by) else ""
    scene.overruled = command.overruled
    scene.added = command.added
    scene.unforeseen = command.unforeseen
    campaign.offers = [offer for offer in campaign.offers if _still_open(offer, command, campaign)]
    verb.run(scene, *verb.arguments(command, campaign))
    for follow in AFTER_EVERY_COMMAND:
        follow(scene)
