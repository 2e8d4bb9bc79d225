"""What someone's roles let them do in a fight, for a player to read."""

from engine.commands.registry import VERBS
from engine.rules.combat.taking_actions import ROLE_ACTIONS
from engine.views.ships import PersonView, ShipView

AT_THE_HELM = ("turn", "rush", "about", "ram")


def actions_of(ship: ShipView, person: PersonView) -> dict[str, str]:
    """By title, a line on each."""
    own = [action for action in ROLE_ACTIONS.values() if set(action.roles) & set(person.roles)]
    actions = {action.title: action.summary for action in own if ship.quality is not None}  # the officers' rules
    return actions | {verb.title(): VERBS[verb].summary for verb in AT_THE_HELM if "pilot" in person.roles}
