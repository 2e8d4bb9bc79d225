"""Every d20 roll is built here, so that each gets the same bonuses, penalties and reasons."""

from collections.abc import Callable

from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import ABILITIES, ROLLS, Person
from engine.model.figure import Figure
from engine.rules.core.modifiers import bring_to_bear
from engine.rules.core.needs import bearing_on
from engine.rules.core.questions import Check, Guess, Result
from engine.rules.core.roster import holds, on_duty, quality, works_double

DOUBLE_SHIFT = -2
EXHAUSTION_2024 = -2  # for each level
HINDERED_2014 = {"check": 1, "initiative": 1, "attack": 3, "save": 3}  # the level that brings disadvantage
STEERING = ("piloting", "seamanship")
CREW_BONUSES = ("shanty", "meal")


def check(
    campaign: Campaign,
    title: str,
    who: Actor,
    roll: str,
    dc: Figure | int | None,
    then: Callable[[Result], str],
    *,
    role: str = "",
    bonuses: tuple[str, ...] = CREW_BONUSES,
    woken: bool = False,
    exhaustion: int | None = None,
    at: Target | None = None,
    also: tuple[str, ...] = (),
    given: tuple[str, ...] = (),
) -> Check:
    """`role` is the duty that the roll belongs to, which a Rally may help.

    `at` is whoever it attacks, `also` has more selectors, such as `melee`, and `given` is what only the DM knows.
    """
    roll = _as_house_ruled(campaign, roll)
    ability, label, _, test = ROLLS[roll]
    name = ABILITIES[ability]
    asked = Check(
        title,
        who,
        then=then,
        about=f"{name} ({label})" if test == "check" else f"{name} save" if test == "save" else "",
        test=test,
        dc=Figure.of(dc) if isinstance(dc, int) else dc,
        own=own_modifier(campaign, who, roll),
        skill=roll,
        disadvantage=["woken"] if woken else [],
    )
    if isinstance(who, Person) and who.pc and asked.own is None:
        asked.guess = Guess(who.id, roll)
    selectors = (roll, test, *also) if test == "attack" else (roll, test, ability, *also)
    if own := bearing_on(campaign, who, at or who, *selectors, given=given):
        spared = [it for it in own if it.modifier.spares_source and at and it.effect and it.effect.by == at.id]
        bring_to_bear(asked, [each for each in own if each not in spared])
    if test == "check":
        _add_leg(campaign, asked, who, role, bonuses)
    if isinstance(who, Person):
        _add_exhaustion(campaign, asked, who.exhaustion if exhaustion is None else exhaustion)
    return asked


def own_modifier(campaign: Campaign, who: Actor, roll: str) -> int | None:
    if not isinstance(who, Person):
        return quality(campaign, who) if ROLLS[roll].test == "check" else 0
    ship = campaign.ships.get(who.aboard)
    modifier = who.modifier(roll, sky=bool(ship and ship.sky))
    if roll in STEERING and roll not in who.modifiers:
        # One figure typed for steering serves for both kinds of steering.
        return who.modifiers.get("piloting", who.modifiers.get("seamanship", modifier))
    return modifier


def nimbler(campaign: Campaign, who: Actor) -> str:
    """Athletics or Acrobatics, whichever they are better at."""
    return max(("athletics", "acrobatics"), key=lambda roll: own_modifier(campaign, who, roll) or 0)


def _as_house_ruled(campaign: Campaign, roll: str) -> str:
    if roll in STEERING:
        return {"int": "piloting", "wis": "seamanship"}.get(campaign.rules.piloting, roll)
    return roll


def _add_leg(campaign: Campaign, asked: Check, who: Actor, role: str, bonuses: tuple[str, ...]) -> None:
    ship = campaign.ships.get(who.ship) if isinstance(who, Person) else who
    if not ship or not (leg := campaign.leg_of(ship)):
        return
    if campaign.rules.crew_checks == "everyone" or who is ship:
        for bonus in bonuses:
            asked.adds = asked.adds.plus(bonus, getattr(leg, bonus))
    if isinstance(who, Person) and works_double(campaign, who):
        asked.adds = asked.adds.plus("double shift", DOUBLE_SHIFT)
    if role in leg.rallied and (holds(ship, who, role) or not on_duty(campaign, ship, role)):
        asked.advantage.append("Rally")


def _add_exhaustion(campaign: Campaign, asked: Check, level: int) -> None:
    if campaign.rules.exhaustion == "2024":
        asked.adds = asked.adds.plus("exhaustion", EXHAUSTION_2024 * level)
    elif level >= HINDERED_2014[asked.test]:
        asked.disadvantage.append("exhaustion")
