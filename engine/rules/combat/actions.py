"""What each combatant may still do this round. Outside a fight, nothing is counted."""

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.rules.roster import at_helm, ship_actions
from engine.rules.scene import Scene, doer
from engine.words import counted


def spent(campaign: Campaign, actor: Actor, what: str) -> int:
    return campaign.fight.spent.get(actor.id, []).count(what) if campaign.fight else 0


def mark(campaign: Campaign, actor: Actor, what: str) -> None:
    if campaign.fight:
        campaign.fight.spent.setdefault(actor.id, []).append(what)


def actions_left(campaign: Campaign, actor: Actor) -> int:
    allowed = 1 if isinstance(actor, Person) else ship_actions(campaign, actor).total
    return max(0, allowed - spent(campaign, actor, "action"))


def spend(scene: Scene, actor: Actor, *costs: str) -> None:
    campaign = scene.campaign
    if isinstance(actor, Person):
        scene.forbid(actor.hp == 0, f"{actor.name} is down.")
    if not campaign.fight:
        return
    for cost in costs:
        if isinstance(actor, Person):
            scene.forbid(spent(campaign, actor, cost), f"{actor.name} has no {cost} left this round.")
        elif cost == "action":
            allowed = ship_actions(campaign, actor).total
            reason = f"has used all {counted(allowed, 'action')}" if allowed else "has too few hands to act"
            scene.forbid(not actions_left(campaign, actor), f"{doer(actor)} {reason}.")
        mark(campaign, actor, cost)


def work(scene: Scene, actor: Actor, *costs: str) -> None:
    """Spend an action on something that cannot be done from the helm."""
    campaign = scene.campaign
    ship = campaign.ship_of(actor)
    steering = campaign.fight and not campaign.fight.over and ship and at_helm(campaign, ship) is actor
    scene.forbid(steering and scene.rules.seamanship, f"{actor.name} is at the helm, and must leave it first.")
    spend(scene, actor, *costs)
