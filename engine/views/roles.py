"""What someone's roles let them do in a fight, for a player to read."""

from engine.commands.registry import VERBS
from engine.model.campaign import Campaign
from engine.rules.combat.taking_actions import open_to
from engine.rules.core.conditions import unable
from engine.rules.core.roster import at_helm, holds

AT_THE_HELM = ("turn", "rush", "about", "ram")


def actions_of(campaign: Campaign, id: str) -> dict[str, str]:
    """By title, a line on each."""
    person = campaign.people[id]
    deck = campaign.ship_of(person)
    steers = deck and (at_helm(campaign, deck) is person if campaign.fight else holds(deck, person, "pilot"))
    helm = {verb.title(): VERBS[verb].summary for verb in AT_THE_HELM if steers and not unable(campaign, person)}
    return {action.name: action.summary for action in open_to(campaign, person)} | helm
