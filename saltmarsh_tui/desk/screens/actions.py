"""What someone can do with their turn, their own role actions first; and what the engine has offered."""

from collections.abc import Iterator
from functools import partial

from engine.commands.parser import parse_start
from engine.commands.registry import VERBS, verb_named
from engine.errors import Refusal
from engine.model.campaign import Campaign, Offer
from engine.model.crew import Person
from engine.rules.combat.taking_actions import can_take, role_actions
from engine.rules.core.roster import at_helm
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen, whose_turn
from saltmarsh_tui.desk.commands.form import open_command
from saltmarsh_tui.desk.commands.guide import guide
from saltmarsh_tui.desk.commands.playing import begin, enter
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import FIXED
from saltmarsh_tui.desk.modes.letters import free_key
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.screens import books, conditions, foes, saving, tactics, targets
from saltmarsh_tui.desk.shown.taps import Item

# By command, its key and its label. A role action takes a key that these leave free, so a new one moves none of them.
AT_THE_HELM = {
    "rush": ("u", "Rush"),
    "about": ("a", "About (anchor 180°)"),
    "turn": ("n", "Turn 90°"),
    "ram": ("m", "Ram"),
}
ANYONE = {
    "alongside": ("A", "come alongside"),
    "board": ("B", "board"),
    "cast-off": ("o", "cast off"),
    "move": ("M", "move now"),
    "helm": ("H", "take/leave helm"),
    "order": ("O", "give an order"),
    "escape": ("E", "break away"),
    "effect": ("F", "add condition"),
    "lift": ("l", "lift condition"),
    "save": ("v", "saving throw"),
    "repair": ("i", "field repair"),
    "mend": ("N", "cast mending"),
    "fix": ("x", "fix a mishap"),
    "splint": ("S", "splint a mast"),
    "ignite": ("I", "start a fire"),
}
FOR_THE_DYING = {"stabilise": ("z", "stabilise"), "death-save": ("D", "death save")}
TACTIC_KEY = "Z"
AT_ANOTHER_SHIP = ("ram", "alongside")


def _keys(campaign: Campaign) -> dict[str, str]:
    """The same key for the same action, whoever's turn it is."""
    keys = {verb: key for verb, (key, _) in (AT_THE_HELM | ANYONE | FOR_THE_DYING).items()}
    for verb in role_actions(campaign):
        keys[verb] = free_key(f"{verb} {verb.upper()}", [*keys.values(), *FIXED, TACTIC_KEY])
    return keys


def _needs_more_words(desk: Desk, verb: str, by: Person | None) -> bool:
    try:
        begin(desk, desk.campaign, verb, by).command()
    except Refusal:
        return True
    return False


def take(desk: Desk, verb: str, by: Person | None = None) -> None:
    """With its defaults if it has them all, and otherwise by asking."""
    ours = (by and desk.campaign.ship_of(by)) or acting_ship(desk)
    others = [ship for ship in desk.campaign.ships.values() if not (ship.lost or ship.offstage or ship is ours)]
    if verb == "effect":
        conditions.choose_who(desk)
    elif verb == "lift":
        conditions.lift(desk)
    elif verb == "save":
        saving.choose_who(desk)
    elif verb == "turn" and desk.campaign.chart.in_use:
        desk.use_hotkey("steer")
    elif verb in AT_ANOTHER_SHIP and len(others) == 1:
        guide(desk, verb, by, ship=others[0])
    else:
        guide(desk, verb, by, choose=1 if _needs_more_words(desk, verb, by) else 0)


def _own(desk: Desk, person: Person, keys: dict[str, str]) -> Iterator[Item]:
    campaign = desk.campaign
    theirs = [
        action
        for action in role_actions(campaign).values()
        if campaign.rules.officers and can_take(campaign, person, action)
    ]
    for action in theirs:
        yield Item(action.name, partial(take, desk, action.id, person), keys[action.id], action.summary, person.name)
    if (deck := campaign.ship_of(person)) and person is at_helm(campaign, deck):
        for verb, (_, label) in AT_THE_HELM.items():
            yield Item(label, partial(take, desk, verb, person), keys[verb], VERBS[verb].summary, person.name)
    for action in theirs:
        if (first := verb_named(campaign, action.id).params[0]).form == "word" and not first.required:
            yield Item(f"{action.name} on…", partial(guide, desk, action.id, person, choose=1), heading="or choose")


def _out_of_turn(desk: Desk, keys: dict[str, str]) -> Iterator[Item]:
    campaign = desk.campaign
    crew = [person for person in campaign.crew_of(acting_ship(desk)) if not person.absent and campaign.rules.officers]
    for verb, action in role_actions(campaign).items():
        holder = next((person for person in crew if can_take(campaign, person, action)), None)
        if holder or turn_is_unseen(desk):  # the players do not know who holds an enemy's posts, so all are listed
            yield Item(action.name, partial(take, desk, verb, holder), keys[verb], heading="other roles")
    for verb, (_, label) in AT_THE_HELM.items():
        yield Item(
            label, partial(take, desk, verb, at_helm(campaign, acting_ship(desk))), keys[verb], heading="the helm"
        )


def choose(desk: Desk) -> None:
    keys, person = _keys(desk.campaign), whose_turn(desk)
    items = list(_own(desk, person, keys)) if isinstance(person, Person) else []
    items += [item for item in _out_of_turn(desk, keys) if item.label not in {own.label for own in items}]
    items += [
        Item(label, partial(take, desk, verb), keys[verb], heading="the dying")
        for verb, (_, label) in FOR_THE_DYING.items()
        if VERBS[verb].when(desk.campaign)
    ]
    items += [
        Item(label, partial(take, desk, verb), keys[verb], heading="anyone") for verb, (_, label) in ANYONE.items()
    ]
    if desk.campaign.fight and not desk.hidden:
        items.append(Item("captain's tactic", partial(tactics.choose, desk), TACTIC_KEY, heading="anyone"))
    desk.modes.open(MenuMode("Actions", items))


def _take_up(desk: Desk, offer: Offer) -> None:
    draft, _ = parse_start(offer.line, desk.campaign)
    if draft.verb.name == "port":
        books.put_into_port(desk, draft.context.ship)
    elif not offer.unfinished:
        enter(desk, offer.line)
    elif draft.verb.name == "blast":
        targets.blast(desk)
    elif draft.verb.name == "attack":
        foes.attack(desk, desk.campaign.people[draft.context.by], draft.args["with"])
    elif draft.args:
        guide(desk, draft.verb.name, None, 0, **{name: draft.words_for(name) for name in draft.args})
    else:
        open_command(desk, draft.verb.name)


def offers(desk: Desk) -> None:
    if not desk.view.offers:
        raise Refusal("Nothing is on offer just now.")
    first, *others = (Item(label, partial(_take_up, desk, Offer(label, line))) for label, line in desk.view.offers)
    if desk.pointing and not others and not desk.view.question:  # its words were on the button
        first.run()
        return
    desk.modes.open(MenuMode("On offer", [first._replace(key="enter"), *others], in_order=True, listed=True))
