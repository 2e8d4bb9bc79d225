"""Who is against whom."""

from engine.model.campaign import Actor, Campaign
from engine.rules.chart.places import carrier
from engine.rules.core.needs import total_cover
from engine.rules.crew.drowning import floundering, has_speed


def opponents(campaign: Campaign, who: Actor) -> list[Actor]:
    """The other side's ships, and its creatures that are on no ship, while they are in the fight and out of cover.

    Those who are floundering are prey only to what swims.
    """
    if not (campaign.fight and campaign.still_fighting):
        return []
    others = (each for each in campaign.actors if each.enemy != who.enemy and each.id in campaign.fight.rolls)
    if not (has_speed(campaign, who, "swim") and carrier(campaign, who) is who):
        others = (each for each in others if not floundering(campaign, each))
    others = (each for each in others if not each.down and carrier(campaign, each) is each)
    return [each for each in others if campaign.in_sight(each) and not total_cover(campaign, who, each)]
