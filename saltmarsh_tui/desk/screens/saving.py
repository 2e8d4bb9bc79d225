"""Calling for a saving throw: who, which, against what, and for how much."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.commands.arguments import spell_name
from engine.commands.registry import Command
from engine.errors import Refusal
from engine.model.campaign import Target
from engine.model.crew import ABILITIES, Person
from engine.model.ship import PartOf, Ship
from engine.rules.combat.saves import may_save, name_caught
from engine.rules.core.groups import roll_call
from engine.words import listed
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do, drafted
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.letters import digit_key, part_keys
from saltmarsh_tui.desk.modes.menu import MenuMode, under_headings
from saltmarsh_tui.desk.screens.members import actor_items
from saltmarsh_tui.desk.screens.targets import amount_and_type
from saltmarsh_tui.desk.shown.buttons import DICE
from saltmarsh_tui.desk.shown.taps import Item

PARTY, FOES = "p", "f"
ABILITY_KEYS = {"str": "s", "dex": "d", "con": "c", "int": "i", "wis": "w", "cha": "h"}
NAMES_ON_A_BUTTON = 2
Ticked = tuple[Target, ...]


def choose_who(desk: Desk) -> None:
    tick_names(desk, "Who saves?", partial(_choose_ability, desk), desk.shown if desk.viewport.ship else None)


def tick_names(
    desk: Desk,
    title: str,
    done: Callable[[list[Target]], object],
    near: Ship | None,
    chosen: Ticked = (),
    more: Callable[[Ticked], Sequence[Item]] = lambda _: (),
) -> None:
    """A name is ticked, or unticked, and the menu stays. It lists the parts of one ship at a time: the one `near`."""
    campaign = desk.campaign
    people, ships = may_save(campaign)
    if not (people or ships):
        raise Refusal("Nobody is there to make a save.")

    def toggle(who: Target) -> None:
        others = tuple(each for each in chosen if each.id != who.id)
        tick_names(desk, title, done, near, others if who in chosen else (*chosen, who), more)

    def with_ticks(items: list[Item]) -> list[Item]:
        names = [spell_name(who) for who in chosen]
        return [item._replace(label=f"{item.label} ✓") if item.target in names else item for item in items]

    def all_of(label: str, key: str, side: list[Person]) -> list[Item]:
        everyone = [*side, *(who for who in chosen if who not in side)]
        return [Item(label, partial(done, everyone), key)] if side else []

    party, foes = [each for each in people if not each.enemy], [each for each in people if each.enemy]
    names = roll_call(campaign, (who for who in chosen if isinstance(who, Person)))
    names += [name_caught(who) for who in chosen if not isinstance(who, Person)]
    many = len(chosen) > NAMES_ON_A_BUTTON
    label = f"✓ these {len(chosen)}" if many else f"✓ {listed(names)}"
    ticked = [Item(label, partial(done, list(chosen)), "enter")] if chosen else []
    hands = [
        Item(ship.name, partial(toggle, ship), digit_key(number), target=spell_name(ship))
        for number, ship in enumerate(ships, 1)
    ]
    places = (
        [PartOf(near, part) for part in near.parts.values() if not part.destroyed] if near in ships and near else []
    )
    keys = {name: key for name, key in part_keys(near).items() if key not in (PARTY, FOES)} if near else {}
    parts = [
        Item(it.part.name, partial(toggle, it), keys.get(it.part.name, ""), target=spell_name(it)) for it in places
    ]
    turn_to = partial(tick_names, desk, title, done, chosen=chosen, more=more)
    on_deck: list[Target] = [
        *(each for each in people if near and each.aboard == near.id),
        *([near] if near and near.hands else []),
    ]
    with_them = (*chosen, *(each for each in on_deck if each not in chosen))
    deck = (
        [Item(f"all on {near.name}'s deck", partial(tick_names, desk, title, done, near, with_them, more), " ")]
        if near and on_deck
        else []
    )
    groups = {
        "": [*all_of("the whole party", PARTY, party), *all_of("every foe", FOES, foes), *deck],
        "or tick": with_ticks(actor_items(desk, (*party, *foes), toggle)),
        "the hands of": with_ticks(hands),
        f"{near.name}'s" if near else "parts": with_ticks(parts),
        "the parts of": [Item(f"{ship.name}…", partial(turn_to, ship)) for ship in ships if ship is not near],
        "or": list(more(chosen)),
        "go on with": ticked,
    }
    desk.modes.open(MenuMode(f"{title} {listed(names)}" if many else title, under_headings(groups)))


def _choose_ability(desk: Desk, caught: list[Target]) -> None:
    def then(ability: str) -> None:
        wanted = ["hands", "dc"] if any(isinstance(who, Ship) for who in caught) else ["dc"]
        _ask_numbers(desk, {"targets": caught, "ability": ability}, wanted)

    items = [Item(name, partial(then, ability), ABILITY_KEYS[ability]) for ability, name in ABILITIES.items()]
    desk.modes.open(MenuMode("Which save?", items))


def _ask_numbers(desk: Desk, given: dict[str, object], wanted: list[str]) -> None:
    if not wanted:
        _ask_damage(desk, given)
        return
    name, *rest = wanted

    def drafts(word: str) -> Command | None:
        return drafted(desk, "save", None, **{"dc": 10} | given | {name: word or None})

    def then(word: str) -> None:
        _ask_numbers(desk, given | {name: word or None}, rest)

    label = f"How many hands ({desk.name_of('enter')} for all):" if name == "hands" else "Its DC:"
    ask_until(desk, label, drafts, then, optional=name == "hands")


def _ask_damage(desk: Desk, given: dict[str, object]) -> None:
    def answered(text: str) -> bool:
        damage, kind = amount_and_type(text)
        more = given | {"damage": damage, "type": kind}
        if not text:
            do(desk, "save", None, **given)
        elif drafted(desk, "save", None, **more):
            half = Item("half", partial(do, desk, "save", None, **more, half=True), "enter")
            none = Item("none", partial(do, desk, "save", None, **more), "n")
            desk.modes.open(MenuMode("The damage on a success", [half, none]))
        else:
            return False
        return True

    label = f"Damage, as 28 or 8d6 fire ({desk.name_of('enter')} for none):"
    ask_until(desk, label, answered, buttons=DICE, optional=True)
