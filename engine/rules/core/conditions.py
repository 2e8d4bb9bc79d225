"""Conditions: naming one, and what they keep someone from doing."""

import re

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.modifier import CONDITIONS
from engine.rules.core.modifiers import cause

SPELLINGS = {name: name for name in CONDITIONS} | {"paralysed": "paralyzed", "concentration": "concentrating"}


SOMEONES = re.compile(r"\w+ [A-Z]\w*['’]")  # the first word is part of a name


def condition_in(words: str) -> str:
    """The one that the DM's words name, as `poisoned by the eel` does and `Blinded Cyclops' blessing` does not."""
    first = begins_with(words)
    return "" if first != "concentrating" and SOMEONES.match(words) else first


def begins_with(words: str) -> str:
    return SPELLINGS.get(words.partition(" ")[0].rstrip(",:;.").lower(), "")


def immune_to(campaign: Campaign, who: Actor, condition: str) -> bool:
    creature = campaign.creature(who)
    return bool(cause(campaign, who, "forbid", condition) or (creature and condition in creature.immune_conditions))


def unable(campaign: Campaign, who: Actor) -> str:
    """What keeps a person from acting, if anything does: `dead`, `down` or a condition."""
    if not isinstance(who, Person):
        return ""
    if who.down:
        return "dead" if who.died else "down"
    return cause(campaign, who, "forbid", "act")


def immobile(campaign: Campaign, who: Actor) -> str:
    """What keeps a person where they are, if anything does."""
    return unable(campaign, who) or cause(campaign, who, "forbid", "move")
