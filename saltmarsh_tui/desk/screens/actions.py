"""What someone can do with their turn, their own role actions first."""

from functools import partial

from engine.commands.registry import verb_named
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.rules.combat.taking_actions import can_take, role_actions
from engine.rules.core.roster import at_helm
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen, whose_turn
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import FIXED
from saltmarsh_tui.desk.modes.letters import free_key
from saltmarsh_tui.desk.modes.menu import ShortMenuMode, under_headings
from saltmarsh_tui.desk.screens import tactics
from saltmarsh_tui.desk.screens.verbs import verb_items
from saltmarsh_tui.desk.shown.taps import Item

# By command, its key. A role action takes a key that these leave free, so a new one moves none of them.
AT_THE_HELM = {"rush": "u", "about": "a", "turn": "n", "ram": "m"}
IN_PERSON = {"attack": "1", "cast": "2"}
IN_TROUBLE = {"break-free": "3", "stabilise": "z", "death-save": "D", "rescue": "4", "longboat": "5"}
ANYONE = {
    "surrender": "7",
    "board": "B",
    "alongside": "A",
    "cast-off": "o",
    "escape": "E",
    "save": "v",
    "effect": "F",
    "lift": "l",
    "helm": "H",
    "fix": "x",
    "repair": "i",
    "mend": "N",
    "splint": "S",
    "move": "M",
    "order": "O",
    "ignite": "I",
    "overboard": "6",
}
TACTIC_KEY = "Z"


def _role_keys(campaign: Campaign) -> dict[str, str]:
    """The same key for the same action, whoever's turn it is."""
    taken, keys = [*(AT_THE_HELM | ANYONE | IN_TROUBLE).values(), *FIXED, TACTIC_KEY], dict[str, str]()
    for verb in role_actions(campaign) if campaign.rules.officers else ():
        keys[verb] = free_key(f"{verb} {verb.upper()}", [*taken, *keys.values()])
    return keys


def _theirs(campaign: Campaign, person: Person, keys: dict[str, str]) -> dict[str, str]:
    return {verb: key for verb, key in keys.items() if can_take(campaign, person, role_actions(campaign)[verb])}


def _on_a_chosen_target(desk: Desk, person: Person, verbs: dict[str, str]) -> list[Item]:
    found = (verb_named(desk.campaign, verb) for verb in verbs)
    defaulted = (verb for verb in found if verb.params[0].form == "word" and not verb.params[0].required)
    return [Item(f"{verb.label} on…", partial(guide, desk, verb.name, person, 1), now=False) for verb in defaulted]


def _of_other_roles(desk: Desk, keys: dict[str, str]) -> list[Item]:
    """On the turn of a named person they are out of turn, and wait under “the rest”. In a chase they come first."""
    campaign, items = desk.campaign, []
    for person in (each for each in campaign.crew_of(acting_ship(desk)) if not each.absent):
        items += verb_items(desk, theirs := _theirs(campaign, person, keys), person)
        keys = {verb: key for verb, key in keys.items() if verb not in theirs}
    if turn_is_unseen(desk):  # the players do not know who holds an enemy's posts
        return items + verb_items(desk, keys)
    return [item._replace(now=False) for item in items] if isinstance(whose_turn(desk), Person) else items


def choose(desk: Desk) -> None:
    campaign, turn = desk.campaign, whose_turn(desk)
    keys, pilot = _role_keys(campaign), at_helm(campaign, acting_ship(desk))
    person = turn if isinstance(turn, Person) else None
    own = _theirs(campaign, person, keys) if person else {}
    steers = person and (deck := campaign.ship_of(person)) and person is at_helm(campaign, deck)
    helm = [] if steers else verb_items(desk, AT_THE_HELM, pilot)
    in_person = verb_items(desk, IN_PERSON, person) if person else []
    tactic = Item("captain's tactic", partial(tactics.choose, desk), TACTIC_KEY, now=False)
    groups = {
        person.name if person else "": [
            *in_person,
            *verb_items(desk, own | (AT_THE_HELM if steers else {}), person, explained=True),
        ],
        "or choose": _on_a_chosen_target(desk, person, own) if person else [],
        "in trouble": verb_items(desk, IN_TROUBLE),
        "the helm": [item._replace(now=item.now and not person) for item in helm],
        "anyone": verb_items(desk, ANYONE) + [tactic] * bool(campaign.fight and not desk.hidden),
    }
    others = under_headings(
        {"other roles": _of_other_roles(desk, {verb: keys[verb] for verb in keys if verb not in own})}
    )
    items = under_headings(groups)
    desk.modes.open(ShortMenuMode(desk, "Actions", others + items if campaign.chase else items + others))
