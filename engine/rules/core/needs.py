"""Whether what an ability needs is so."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.model.ability import SIZES, Needs
from engine.model.campaign import Actor, Campaign, Target
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.ship import PartOf
from engine.rules.core.conditions import unable
from engine.rules.core.modifiers import InForce, cause, in_force
from engine.rules.core.sizes import length_and_beam
from engine.words import capital, listed


class Circumstances(NamedTuple):
    """Of the roll."""

    advantage: bool = False
    fails_by: int = 0
    given: tuple[str, ...] = ()  # what only the DM knows
    damage: tuple[str, ...] = ()  # the types that the user has just taken


USUAL = Circumstances()


def size_of(campaign: Campaign, target: Target) -> str:
    if isinstance(target, PartOf):
        return "huge" if length_and_beam(target.ship)[0] <= campaign.rules.huge_hull else "gargantuan"
    return creature.size if (creature := campaign.creature(target)) else "medium"


def at_least(campaign: Campaign, who: Actor, size: str) -> bool:
    """Whether it is a creature of that size or larger."""
    return bool(campaign.creature(who)) and SIZES.index(size_of(campaign, who)) >= SIZES.index(size)


def _type_of(campaign: Campaign, target: Target) -> str:
    creature = campaign.creature(target)
    return target.part.kind if isinstance(target, PartOf) else creature.type.lower() if creature else "humanoid"


def has_condition(campaign: Campaign, target: Target, condition: str) -> bool:
    if isinstance(target, Person) and condition == "incapacitated":
        return bool(unable(campaign, target))
    fallen = isinstance(target, Person) and target.down and condition in ("unconscious", "prone")
    return fallen or campaign.effect(condition, target.id) is not None


def holds_of(campaign: Campaign, holder: Actor) -> list[Effect]:
    """On those who are still on stage."""
    holds = (each for each in campaign.effects if each.by == holder.id and each.holds)
    return [each for each in holds if campaign.has(each.on) and campaign.on_stage(campaign.find(each.on))]


def swallowed(campaign: Campaign) -> dict[str, str]:
    """Who is inside whom."""
    return {each.on: each.by for each in campaign.effects if each.outcome and each.outcome.swallow}


def total_cover(campaign: Campaign, attacker: Actor, target: Target) -> str:
    """Why nothing of the one's can get at the other, if that is so. A stomach shuts out even its owner."""
    if not campaign.effects:
        return ""
    inside = swallowed(campaign)
    ours, theirs = inside.get(attacker.id), inside.get(target.id)
    if ours != theirs and target.id != ours:
        return f"{(target if theirs else attacker).name} is swallowed, which is Total Cover."
    why = cause(campaign, target, "forbid", "attacked")
    return f"{target.name} is beyond reach: {why}." if why else ""


def _bloodied(who: Target) -> bool:
    return isinstance(who, Person) and who.hp is not None and 2 * who.hp <= (who.max or 0)


def _hurt(target: Target) -> bool:
    if isinstance(target, Person):
        return target.hp is not None and target.hp < (target.max or 0)
    return isinstance(target, PartOf) and target.part.damaged


def at_hand(campaign: Campaign, who: Person, *, enemy: bool) -> Iterator[Person]:
    """The able of that side who share their deck, or their place off every deck."""
    at = campaign.chart.at
    for each in campaign.people.values():
        beside = each.aboard == who.aboard and (who.aboard or at.get(each.id) == at.get(who.id))
        taking_part = each is not who and each.enemy == enemy and not (each.absent or each.prisoner)
        if beside and taking_part and campaign.in_sight(each) and not unable(campaign, each):
            yield each


def _of_the_target(campaign: Campaign, needs: Needs, user: Actor, target: Target) -> Iterator[str]:
    kind = _type_of(campaign, target)
    if needs.size and SIZES.index(size_of(campaign, target)) > SIZES.index(needs.size):
        yield f"is larger than {capital(needs.size)}"
    if needs.type and not any(each.lower() in kind for each in needs.type):
        yield f"is no {listed(needs.type, 'or')}"
    if any(each.lower() in kind for each in needs.not_type):
        yield f"is of the wrong type ({kind})"
    if needs.has and not any(has_condition(campaign, target, each) for each in needs.has):
        yield f"is not {listed(needs.has, 'or')}"
    doing = {kind for each in campaign.effects if (each.on, each.by) == (target.id, user.id) for kind in each.kinds}
    if needs.own and doing.isdisjoint(needs.has):
        yield f"is not {listed(needs.has, 'or')} by {user.name}"
    if needs.held and "grappled" not in doing:
        yield f"is not grappled by {user.name}"
    if needs.not_held and "grappled" in doing:
        yield f"is grappled by {user.name}"
    if needs.bloodied_target and not _bloodied(target):
        yield "has more than half its hit points"
    if needs.hurt and not _hurt(target):
        yield "is not hurt"
    if needs.hp and not (isinstance(target, Person) and target.hp is not None and target.hp <= needs.hp):
        yield f"is not known to have {needs.hp} hit points or fewer"


def _of_the_user(campaign: Campaign, needs: Needs, user: Actor) -> Iterator[str]:
    if needs.bloodied and not _bloodied(user):
        yield "has more than half its hit points"
    if needs.ally and not (isinstance(user, Person) and any(at_hand(campaign, user, enemy=user.enemy))):
        yield "has no ally at hand"
    if needs.able and (why := unable(campaign, user)):
        yield f"is {why}"
    if needs.underwater and campaign.ship_of(user):
        yield "is not under water"
    if needs.unfed and any(each.outcome and each.outcome.swallow for each in holds_of(campaign, user)):
        yield "has someone swallowed"


def unmet(campaign: Campaign, needs: Needs | None, user: Actor, target: Target, so: Circumstances = USUAL) -> str:
    """Why not, if it is not so."""
    if not needs:
        return ""
    if why := next(_of_the_target(campaign, needs, user, target), ""):
        return f"{target.name} {why}."
    if why := next(_of_the_user(campaign, needs, user), ""):
        return f"{user.name} {why}."
    if needs.damage and {*needs.damage}.isdisjoint(so.damage):
        return f"{user.name} has taken no {listed(needs.damage, 'or')} damage."
    as_rolled = so.advantage >= needs.advantage and so.fails_by >= needs.fails_by
    return "" if as_rolled and needs.given in ("", *so.given) else "The roll does not bring it about."


def bearing_on(
    campaign: Campaign, who: Actor, other: Target, *selectors: str, given: tuple[str, ...] = ()
) -> list[InForce]:
    """The modifiers on them whose needs are met, in a roll that concerns the other."""
    modifiers = in_force(campaign, who, *selectors)
    return [each for each in modifiers if not unmet(campaign, each.needs, who, other, Circumstances(given=given))]
