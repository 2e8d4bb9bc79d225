"""What each condition does to a roll, from the System Reference Document 5.2.1."""

from typing import NamedTuple

from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.crew import ROLLS, Person
from engine.rules.core.questions import Check


class Condition(NamedTuple):
    """The first three list a kind of test, such as `attack`, or one of ROLLS."""

    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    exposed: bool = False  # attacks on them have advantage
    concealed: bool = False  # attacks on them have disadvantage
    lying: bool = False  # exposed within 5 ft, and concealed from further off
    helpless: bool = False  # a hit from within 5 ft is critical
    incapacitates: bool = False
    holds: bool = False  # their speed is 0


CHECKS = ("check", "initiative")  # initiative is a Dexterity check
BODILY_SAVES = ("str-save", "dex-save")
INERT = Condition(disadvantage=("initiative",), fails=BODILY_SAVES, exposed=True, incapacitates=True)

CONDITIONS = {
    "blinded": Condition(disadvantage=("attack",), fails=("perception",), exposed=True),
    "charmed": Condition(),
    "concentrating": Condition(),
    "deafened": Condition(),
    "exhaustion": Condition(),  # its level is a figure of the person's own
    "frightened": Condition(disadvantage=("attack", *CHECKS)),
    "grappled": Condition(disadvantage=("attack",), holds=True),
    "incapacitated": Condition(disadvantage=("initiative",), incapacitates=True),
    "invisible": Condition(advantage=("attack", "initiative"), concealed=True),
    "paralyzed": INERT._replace(helpless=True),
    "petrified": INERT,
    "poisoned": Condition(disadvantage=("attack", *CHECKS)),
    "prone": Condition(disadvantage=("attack",), lying=True),
    "restrained": Condition(disadvantage=("attack", "dex-save"), exposed=True, holds=True),
    "stunned": INERT,
    "unconscious": INERT._replace(helpless=True, lying=True),
}
SPELLINGS = {name: name for name in CONDITIONS} | {"paralysed": "paralyzed", "concentration": "concentrating"}


def condition_in(words: str) -> str:
    """The condition that the DM's words begin with, as in `poisoned by the eel`; or nothing."""
    return SPELLINGS.get(words.partition(" ")[0].rstrip(",:;.").lower(), "")


def conditions_of(campaign: Campaign, who: Actor) -> dict[str, Condition]:
    names = [condition_in(effect.title) for effect in campaign.effects if effect.on == who.id]
    if isinstance(who, Person) and who.down:
        names.append("unconscious")
    return {name: CONDITIONS[name] for name in names if name}


def immune_to(campaign: Campaign, who: Actor, condition: str) -> bool:
    creature = campaign.creature(who)
    stone = condition == "poisoned" and "petrified" in conditions_of(campaign, who)
    return stone or bool(creature and condition in creature.immune_conditions)


def unable(campaign: Campaign, who: Actor) -> str:
    """What keeps a person from acting, if anything does: `dead`, `down` or a condition."""
    if not isinstance(who, Person):
        return ""
    if who.down:
        return "dead" if who.died else "down"
    if not campaign.effects:
        return ""
    return next((name for name, condition in conditions_of(campaign, who).items() if condition.incapacitates), "")


def immobile(campaign: Campaign, who: Actor) -> str:
    """What keeps a person where they are, if anything does."""
    holds = (name for name, condition in conditions_of(campaign, who).items() if condition.holds)
    return unable(campaign, who) or next(holds, "")


def add_own_conditions(campaign: Campaign, asked: Check, who: Actor, roll: str) -> None:
    kinds = {roll, ROLLS[roll].test}
    for name, condition in conditions_of(campaign, who).items():
        if kinds.intersection(condition.advantage):
            asked.advantage.append(name)
        if kinds.intersection(condition.disadvantage):
            asked.disadvantage.append(name)
        if kinds.intersection(condition.fails):
            asked.fails.append(name)


def add_target_conditions(campaign: Campaign, asked: Check, attacker: Actor, struck: Target, *, close: bool) -> None:
    """`close` is within 5 ft."""
    target = campaign.actor(owner_of(struck.id))
    for name, condition in conditions_of(campaign, target).items():
        if condition.exposed or (condition.lying and close):
            asked.advantage.append(f"target {name}")
        if condition.concealed:
            asked.disadvantage.append(f"target {name}")
        if condition.lying and not close:
            asked.disadvantage.append("target prone")
        if condition.helpless and close:
            asked.critical.append("within 5 ft")
    holds = [each for each in campaign.effects if each.on == attacker.id and condition_in(each.title) == "grappled"]
    if holds and all(hold.by == target.id for hold in holds):  # it does not hinder an attack on the grappler
        asked.disadvantage.remove("grappled")
