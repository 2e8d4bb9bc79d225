"""The table's own rules: reading them, bringing them in, and loading a kind of shot."""

from functools import partial

from engine.data.catalogue import write_own
from engine.errors import Refusal
from engine.game.files import EXAMPLE_RULES, example_text
from engine.model.campaign import Actor
from engine.model.own_rules import PLAIN, RoleAction
from engine.model.ship import PartOf, Weapon
from engine.rules.combat.kinds_of_shot import would_change
from engine.rules.dm.own_rules import described, in_a_sentence
from saltmarsh_tui.desk.commands.acting import acting_ship, turn_is_unseen
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import deed, do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import MenuMode, under_headings
from saltmarsh_tui.desk.modes.page import PageMode, paragraphs
from saltmarsh_tui.desk.screens import enemies, homebrew, importing
from saltmarsh_tui.desk.screens.transfers import hand_over, transfer_path
from saltmarsh_tui.desk.shown.taps import Item


def _download_example(desk: Desk) -> None:
    write_own(path := transfer_path(EXAMPLE_RULES), example_text())
    hand_over(desk, path, "The example")


def show(desk: Desk) -> None:
    campaign = desk.campaign
    rules = [
        Item(rule.name, partial(homebrew.change_rule, desk, rule), digit_key(number), described(campaign, rule))
        for number, rule in enumerate(campaign.own_rules.every, 1)
    ]
    new = [
        Item(called, partial(homebrew.write_rule, desk, sort), key) for sort, (called, key, _) in homebrew.SORTS.items()
    ]
    change_creature = partial(enemies.find_creature, desk, lambda found: homebrew.write_creature(desk, found.key))
    others = [
        Item("change a creature", change_creature, "b"),
        Item("chain and grape", partial(do, desk, "rules example"), "c"),
        Item("import a file", partial(importing.choose, desk), "i"),
        *([Item("download the example", partial(_download_example, desk), "d")] if desk.served else []),
        *([Item("save as a file", partial(homebrew.save_rules, desk), "f")] if rules else []),
        *([Item("take one out", partial(guide, desk, "rules remove"), "-")] if rules else []),
    ]
    creature = Item("creature", partial(homebrew.write_creature, desk), "r")
    groups = {"write a new": [*new, creature], "or": others, "change": rules}
    desk.modes.open(MenuMode("The table's own rules", under_headings(groups)))


def to_look_up(desk: Desk) -> list[Item]:
    """A role action is among the commands."""
    items = []
    for rule in desk.campaign.own_rules.every if desk.open_game else ():
        if not isinstance(rule, RoleAction):
            page = PageMode(rule.name, paragraphs([in_a_sentence(desk.campaign, rule)]))
            items.append(Item(rule.name, partial(desk.modes.open, page), detail="the table's own rule"))
    return items


def choose_shot(desk: Desk) -> None:
    """For the weapon that most needs it: an empty one, or else one with plain shot."""
    campaign = desk.campaign
    if not campaign.own_rules.shots:
        raise Refusal("This campaign has only plain shot.", "Add chain and grape", "rules example")
    items = [
        Item(kind.name, partial(do, desk, "load", shot=id), detail=described(campaign, kind))
        for id, kind in campaign.own_rules.shots.items()
        if turn_is_unseen(desk) or any(map(kind.suits, acting_ship(desk).every(Weapon)))
    ]
    desk.modes.open(
        MenuMode("Load with", [*items, Item("plain shot", partial(do, desk, "load", shot=PLAIN))], listed=True)
    )


def loads_for(desk: Desk, place: PartOf, by: Actor) -> list[Item]:
    """What else that weapon could hold. An enemy's load is secret, so with secrets hidden all are listed."""
    campaign, weapon = desk.campaign, place.part
    if not isinstance(weapon, Weapon):
        return []
    kinds = [id for id, kind in campaign.own_rules.shots.items() if kind.suits(weapon)]
    return [
        deed(desk, f"load {id}", "", "load", by, weapon=place, shot=id)
        for id in ([*kinds, PLAIN] if kinds else ())
        if (desk.hidden and place.enemy) or (would_change(campaign, weapon, id) and (id != PLAIN or weapon.loaded))
    ]
