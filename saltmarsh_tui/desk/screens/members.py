"""People as the items of a menu, where a group is one item, and a number then picks its member."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.commands.arguments import spell_name
from engine.model.campaign import Actor
from engine.model.crew import Person
from engine.rules.core.groups import group_name, number_of
from engine.views.groups import member_of
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.shown.taps import Item

OnChosen = Callable[[Actor], object]


def _state(desk: Desk, who: Actor) -> str:
    if not isinstance(who, Person) or who.down:
        return "dead"
    return "" if desk.hidden or who.hp is None else f"{who.hp} hp"


def _choose_member(desk: Desk, group: list[Actor], then: OnChosen) -> None:
    name, numbered = group_name(desk.campaign, group[0]), {str(number_of(desk.campaign, who)): who for who in group}

    def label(who: Actor) -> str:
        return f"{who.name} ({state})" if (state := _state(desk, who)) else who.name

    def is_one(number: str) -> bool:
        if number not in numbered:
            desk.say(f"There is no {name}{number}.", "bad")
        return number in numbered

    def preview(number: str) -> str:
        return label(numbered[number]) if number in numbered else f"{group[0].name} to {group[-1].name}"

    if max(map(len, numbered)) > 1:
        ask_until(desk, f"Which {name}?", is_one, lambda number: then(numbered[number]), preview=preview)
    else:
        items = [Item(label(who), partial(then, who), key, target=spell_name(who)) for key, who in numbered.items()]
        desk.modes.open(MenuMode(f"Which {name}?", items))


def actor_items(
    desk: Desk, actors: Iterable[Actor], then: OnChosen, heading: str = "", note: Callable[[Actor], str] = lambda _: ""
) -> list[Item]:
    campaign, keys = desk.campaign, person_keys(desk.campaign)
    groups: dict[object, list[Actor]] = {}
    for who in actors:
        member = member_of(campaign, who)
        groups.setdefault((member.group,) if member else who.id, []).append(who)

    def item(group: list[Actor]) -> Item:
        first = group[0]
        if not member_of(campaign, first):
            return Item(
                first.name, partial(then, first), keys.get(first.id, ""), note(first), heading, spell_name(first)
            )
        key = max(keys[each.id] for each in campaign.fellows(first) if member_of(campaign, each))
        choose = partial(_choose_member, desk, group, then)
        return Item(f"{group_name(campaign, first)}…", choose, key, note(first), heading)

    return list(map(item, groups.values()))
