"""What someone's roles let them do in a fight, for a player to read."""

from engine.commands.registry import VERBS
from engine.model.campaign import Campaign
from engine.rules.combat.taking_actions import role_actions
from engine.views.people import PersonView
from engine.views.ships import ShipView

AT_THE_HELM = ("turn", "rush", "about", "ram")


def actions_of(campaign: Campaign, ship: ShipView, person: PersonView) -> dict[str, str]:
    """By title, a line on each."""
    own = [action for action in role_actions(campaign).values() if set(action.roles) & set(person.roles)]
    actions = {action.name: action.summary for action in own if ship.quality is not None}  # the officers' rules
    return actions | {verb.title(): VERBS[verb].summary for verb in AT_THE_HELM if "pilot" in person.roles}
