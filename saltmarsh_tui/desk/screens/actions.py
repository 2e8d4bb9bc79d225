"""What someone can do with their turn, their own role actions first; and what the engine has offered."""

from collections.abc import Iterator
from functools import partial

from engine.commands.registry import VERBS
from engine.errors import AgainstRules, Refusal
from engine.model.crew import Person
from engine.rules.combat.taking_actions import ROLE_ACTIONS, can_take
from engine.rules.core.roster import at_helm
from engine.words import quoted
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.guide import guide, open_command
from saltmarsh_tui.desk.modes.menu import Item, MenuMode, free_key
from saltmarsh_tui.desk.playing import play
from saltmarsh_tui.desk.screens import conditions, targets

AT_THE_HELM = {"rush": "Rush", "about": "About (anchor 180°)", "turn": "Turn 90°", "ram": "Ram"}
ANYONE = {
    "alongside": "come alongside",
    "board": "board",
    "cast-off": "cast off",
    "move": "move now",
    "helm": "take/leave helm",
    "order": "give an order",
    "escape": "break away",
    "effect": "add condition",
    "lift": "lift condition",
    "repair": "field repair",
    "mend": "cast mending",
    "fix": "fix a mishap",
    "splint": "splint a mast",
}
AT_ANOTHER_SHIP = ("ram", "alongside")


def _keys() -> dict[str, str]:
    """The same key for the same action, whoever's turn it is."""
    keys: dict[str, str] = {}
    for verb in (*ROLE_ACTIONS, *AT_THE_HELM, *ANYONE):
        keys[verb] = free_key(f"{verb} {verb.upper()}", keys.values(), cased=True)
    return keys


def _needs_more_words(desk: Desk, text: str) -> bool:
    try:
        desk.game.plan(desk.game.read(text))
    except Refusal as refusal:
        return not isinstance(refusal, AgainstRules)
    return False


def _take(desk: Desk, verb: str, by: Person | None = None) -> None:
    """With its defaults if it has them all, and otherwise by asking."""
    tail = f"by={quoted(by.name)}" if by else ""
    others = [ship for ship in desk.campaign.ships.values() if not ship.lost and ship is not desk.shown]
    if verb == "effect":
        conditions.choose_who(desk)
    elif verb in AT_ANOTHER_SHIP and len(others) == 1:
        guide(desk, verb, quoted(others[0].name), tail=tail)
    elif _needs_more_words(desk, f"{verb} {tail}"):
        guide(desk, verb, tail=tail, choose=1)
    else:
        guide(desk, verb, tail=tail)


def _own(desk: Desk, person: Person, keys: dict[str, str]) -> Iterator[Item]:
    campaign = desk.campaign
    theirs = [
        action for action in ROLE_ACTIONS.values() if campaign.rules.officers and can_take(campaign, person, action)
    ]
    for action in theirs:
        yield Item(action.title, partial(_take, desk, action.verb), keys[action.verb], action.summary, person.name)
    if person is at_helm(campaign, desk.shown):
        for verb, label in AT_THE_HELM.items():
            yield Item(label, partial(_take, desk, verb), keys[verb], VERBS[verb].summary, person.name)
    for action in theirs:
        if VERBS[action.verb].params[0].form == "word":
            yield Item(f"{action.title} on…", partial(guide, desk, action.verb, choose=1), heading="or choose")


def _out_of_turn(desk: Desk, keys: dict[str, str]) -> Iterator[Item]:
    campaign = desk.campaign
    crew = [person for person in campaign.crew_of(desk.shown) if not person.absent and campaign.rules.officers]
    for verb, action in ROLE_ACTIONS.items():
        if holder := next((person for person in crew if can_take(campaign, person, action)), None):
            yield Item(action.title, partial(_take, desk, verb, holder), keys[verb], heading="other roles")
    for verb, label in AT_THE_HELM.items():
        yield Item(label, partial(_take, desk, verb, at_helm(campaign, desk.shown)), keys[verb], heading="the helm")


def choose(desk: Desk) -> None:
    campaign, keys = desk.campaign, _keys()
    person = campaign.people.get(campaign.fight.turn) if campaign.fight else None
    items = list(_own(desk, person, keys)) if person else []
    items += [item for item in _out_of_turn(desk, keys) if item.key not in {own.key for own in items}]
    items += [Item(label, partial(_take, desk, verb), keys[verb], heading="anyone") for verb, label in ANYONE.items()]
    desk.modes.open(MenuMode("Actions", items))


def _take_up(desk: Desk, line: str) -> None:
    verb, _, given = line.strip().partition(" ")
    if not line.endswith(" "):
        play(desk, line)
    elif verb == "blast":
        targets.blast(desk)
    elif given:
        guide(desk, verb, given)
    else:
        open_command(desk, verb)


def offers(desk: Desk) -> None:
    if not desk.view.offers:
        raise Refusal("Nothing is on offer just now.")
    first, *others = (Item(label, partial(_take_up, desk, line), detail=" ") for label, line in desk.view.offers)
    desk.modes.open(MenuMode("On offer", [first._replace(key="enter"), *others], in_order=True))
