"""Whose turns are the DM's, and who is against whom."""

from engine.model.campaign import Actor, Campaign
from engine.model.crew import Person
from engine.rules.chart.places import carrier, in_sight


def dm_runs(campaign: Campaign, who: Actor) -> bool:
    """An enemy, or an ally who is marked so. Her crew go with her, but never a player character."""
    if who.enemy or who.dm_runs:
        return True
    home = campaign.ships.get(who.ship) if isinstance(who, Person) and not who.pc else None
    return home is not None and home.dm_runs


def opponents(campaign: Campaign, who: Actor) -> list[Actor]:
    """The other side's ships, and its creatures that are on no ship, while they are in the fight."""
    if not (campaign.fight and campaign.still_fighting):
        return []
    others = (each for each in campaign.actors if each.enemy != who.enemy and each.id in campaign.fight.rolls)
    return [each for each in others if not each.down and carrier(campaign, each) is each and in_sight(campaign, each)]
