"""What someone can do with their turn, their own role actions first; and what the engine has offered."""

from functools import partial

from engine.commands.registry import VERBS
from engine.errors import AgainstRules, Refusal
from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.rules.combat.deeds import ROLE_ACTIONS, RoleAction, can_take
from engine.rules.roster import at_helm
from engine.words import quoted
from saltmarsh_tui.keys.desk import Desk
from saltmarsh_tui.keys.lines import guide, open_command, play
from saltmarsh_tui.keys.modes import Item, Menu, free_key
from saltmarsh_tui.screens import targets

AT_THE_HELM = {"rush": "Rush", "about": "About (anchor 180°)", "turn": "Turn 90°", "ram": "Ram"}
ANYONE = (
    "alongside",
    "board",
    "cast-off",
    "move",
    "helm",
    "order",
    "escape",
    "effect",
    "lift",
    "repair",
    "mend",
    "fix",
    "splint",
)


def _keys() -> dict[str, str]:
    """The same key for the same action, whoever's turn it is."""
    keys: dict[str, str] = {}
    for verb in (*ROLE_ACTIONS, *AT_THE_HELM, *ANYONE):
        keys[verb] = free_key(f"{verb} {verb.upper()}", keys.values(), cased=True)
    return keys


def _take(desk: Desk, verb: str, by: str = "") -> None:
    """With its defaults if it has them all, and otherwise by asking."""
    tail = f"by={quoted(by)}" if by else ""
    try:
        desk.game.plan(f"{verb} {tail}")
    except AgainstRules:
        pass
    except Refusal:
        if (
            verb == "ram"
            and len(others := [s for s in desk.campaign.ships.values() if not s.lost and s is not desk.shown]) == 1
        ):
            guide(desk, verb, quoted(others[0].name), tail=tail)
        else:
            guide(desk, verb, tail=tail, choose=verb in ROLE_ACTIONS or verb == "board")
        return
    play(desk, f"{verb} {tail}".strip())


def _holder(campaign: Campaign, desk: Desk, action: RoleAction) -> Person | None:
    return next(
        (each for each in campaign.crew_of(desk.shown) if not each.absent and can_take(campaign, each, action)), None
    )


def choose(desk: Desk) -> None:
    campaign, keys = desk.campaign, _keys()
    person = campaign.people.get(campaign.fight.turn) if campaign.fight else None
    own: list[Item] = []
    others: list[Item] = []
    for verb, action in ROLE_ACTIONS.items() if campaign.rules.officers else ():
        if person and can_take(campaign, person, action):
            own.append(Item(action.title, partial(_take, desk, verb), keys[verb], action.summary, person.name))
        elif holder := _holder(campaign, desk, action):
            others.append(
                Item(action.title, partial(_take, desk, verb, holder.name), keys[verb], heading="other roles")
            )
    pilot = at_helm(campaign, desk.shown)
    for verb, label in AT_THE_HELM.items():
        if person and person is pilot:
            own.append(Item(label, partial(_take, desk, verb), keys[verb], VERBS[verb].summary, person.name))
        else:
            others.append(
                Item(label, partial(_take, desk, verb, pilot.name if pilot else ""), keys[verb], heading="the helm")
            )
    others += [Item(verb, partial(_take, desk, verb), keys[verb], heading="anyone") for verb in ANYONE]
    aimed = [
        Item(f"{ROLE_ACTIONS[verb].title} on…", partial(guide, desk, verb, choose=1), heading="other targets")
        for verb, key in keys.items()
        if verb in ROLE_ACTIONS and any(item.key == key for item in own) and VERBS[verb].params[0].form == "word"
    ]
    desk.push(Menu("Actions", own + aimed + others))


def _take_up(desk: Desk, line: str) -> None:
    if line == "blast ":
        targets.blast(desk)
    elif line.endswith(" "):
        verb, _, rest = line.strip().partition(" ")
        guide(desk, verb, rest) if rest else open_command(desk, verb)
    else:
        play(desk, line)


def offers(desk: Desk) -> None:
    if not desk.view.offers:
        raise Refusal("Nothing is on offer just now.")
    items = [
        Item(label, partial(_take_up, desk, line), "" if n else "enter", line)
        for n, (label, line) in enumerate(desk.view.offers)
    ]
    desk.push(Menu("On offer", items, in_order=True))
