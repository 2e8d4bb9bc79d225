"""What each combatant may still do. Outside a fight, nothing is counted.

A person's action, bonus action and reaction come back when their turn starts. A ship's actions come back with the
round, so that what her pilot asks of the hands before her turn counts against it.
"""

from engine.commands.arguments import Context
from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.model.fight import Cost, Fight
from engine.rules.core.conditions import unable
from engine.rules.core.modifiers import cause
from engine.rules.core.roster import at_helm, ship_actions
from engine.rules.core.scene import Scene
from engine.words import counted

ACTIONS: tuple[Cost, ...] = ("action", "bonus action", "reaction")
MOVEMENT: tuple[Cost, ...] = ("move", "turn")
EITHER: set[Cost] = {"action", "bonus action"}  # to someone who is slowed


def spent(campaign: Campaign, actor: Actor, what: Cost) -> int:
    return campaign.fight.spent.get(actor.id, []).count(what) if campaign.fight else 0


def mark(campaign: Campaign, actor: Actor, what: Cost) -> None:
    if campaign.fight:
        campaign.fight.spent.setdefault(actor.id, []).append(what)


def renew_actions(fight: Fight, who: str) -> None:
    fight.spent[who] = [what for what in fight.spent.get(who, []) if what in MOVEMENT]


def renew_movement(fight: Fight, who: str) -> None:
    fight.spent[who] = [what for what in fight.spent.get(who, []) if what not in MOVEMENT]
    fight.moved.pop(who, None)


def actions_left(campaign: Campaign, actor: Actor) -> int:
    if unable(campaign, actor):
        return 0
    allowed = 1 if isinstance(actor, Person) else ship_actions(campaign, actor).total
    return max(0, allowed - spent(campaign, actor, "action"))


def can_act(context: Context) -> bool:
    """Whether whoever a command would set to work has an action left."""
    campaign = context.campaign
    who = campaign.actor(context.by) if context.by else context.at
    return bool(who and not who.down and (not campaign.fight or actions_left(campaign, who)))


def someone_able(context: Context) -> bool:
    """Whether it is a named person who acts, and they can."""
    person = context.campaign.people.get(context.by)
    return bool(person and not unable(context.campaign, person))


def barred(campaign: Campaign, actor: Actor, cost: Cost) -> str:
    """Why an effect keeps them from it, if one does."""
    why = cost not in MOVEMENT and cause(campaign, actor, "forbid", cost.replace(" ", "-"))
    if not why and cost in EITHER and any(spent(campaign, actor, other) for other in EITHER - {cost}):
        why = cause(campaign, actor, "switch", "action-or-bonus")
    return f"{actor.name} can take no {cost}: {why}." if why else ""


def none_left(campaign: Campaign, actor: Actor, cost: Cost) -> str:
    """The objection, if they have spent it."""
    if isinstance(actor, Person):
        return f"{actor.name} has no {cost} left until their next turn." if spent(campaign, actor, cost) else ""
    if cost != "action" or not campaign.fight or actions_left(campaign, actor):
        return ""
    allowed = ship_actions(campaign, actor).total
    reason = f"has used {counted(allowed, 'action')} of {allowed}" if allowed else "has too few hands to act"
    return f"{actor.doer} {reason}."


def spend(scene: Scene, actor: Actor, *costs: Cost) -> None:
    campaign = scene.campaign
    scene.require_able(actor)
    if not campaign.fight:
        return
    for cost in costs:
        scene.protest(barred(campaign, actor, cost))
        scene.protest(none_left(campaign, actor, cost))
        mark(campaign, actor, cost)


def work(scene: Scene, actor: Actor, *costs: Cost) -> None:
    """Spend an action on something that cannot be done from the helm."""
    campaign = scene.campaign
    ship = campaign.ship_of(actor)
    steering = campaign.still_fighting and ship and at_helm(campaign, ship) is actor
    scene.forbid(
        steering and scene.rules.seamanship, f"{actor.name} is at the helm, and must let go of it first (helm leave)."
    )
    spend(scene, actor, *costs)
