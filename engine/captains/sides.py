"""Who is against whom."""

from engine.model.campaign import Actor, Campaign
from engine.rules.chart.places import carrier


def opponents(campaign: Campaign, who: Actor) -> list[Actor]:
    """The other side's ships, and its creatures that are on no ship, while they are in the fight."""
    if not (campaign.fight and campaign.still_fighting):
        return []
    others = (each for each in campaign.actors if each.enemy != who.enemy and each.id in campaign.fight.rolls)
    return [each for each in others if not each.down and carrier(campaign, each) is each and campaign.in_sight(each)]
