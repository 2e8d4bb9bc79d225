"""Putting a whole side on the chart at once."""

from attrs import evolve

from engine.model.campaign import Actor, Campaign
from engine.model.chart import Position
from engine.rules.chart.geometry import shifted, turned
from engine.rules.chart.places import beaten, carrier, flagship
from engine.rules.chart.placing import clear_water, put, usual_altitude
from engine.rules.core.roster import party_ships

ABREAST = 150  # feet between the ships of one side


def unplaced(campaign: Campaign, actors: list[Actor]) -> list[Actor]:
    present = [who for who in actors if campaign.on_stage(who) and not beaten(who)]
    return [who for who in present if who.id not in campaign.chart.at and carrier(campaign, who) is who]


def line_abreast(campaign: Campaign, line: list[Actor], middle: Position, first: int) -> None:
    """To starboard and to port in turn. `first` is 1 if the middle is taken."""
    for number, who in enumerate(line, first):
        side = turned(middle.heading, 2 if number % 2 else -2)
        at = evolve(shifted(middle, side, (number + 1) // 2 * ABREAST), altitude=usual_altitude(who))
        at = clear_water(campaign, who, at, side) if number else at
        for each in unplaced(campaign, campaign.fellows(who)):
            put(campaign, each, at)


def place_consorts(campaign: Campaign) -> list[Actor]:
    """Those of the party's ships that have no place go abreast of its first. Returns them."""
    consorts = unplaced(campaign, [ship for ship in party_ships(campaign) if not ship.unseen])
    if (ours := flagship(campaign)) and ours.id in campaign.chart.at:
        line_abreast(campaign, consorts, campaign.chart.at[ours.id], 1)
        return consorts
    return []
