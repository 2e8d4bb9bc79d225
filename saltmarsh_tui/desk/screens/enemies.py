"""A new enemy, ship or foe: to fight now, or to keep unseen until she is sprung."""

from collections.abc import Callable
from functools import partial

from engine.commands.registry import Command
from engine.data import bestiary
from engine.data.bestiary import Listing, creature_listings
from engine.model.ship import Ship
from engine.rules.core.sizes import at_home_on
from engine.rules.dm.stage import lying_in_wait
from engine.words import first_free, folded
from engine.work import finish
from saltmarsh_tui.desk.commands.asking import ask_until
from saltmarsh_tui.desk.commands.playing import do, drafted, lacking, planning, play
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import digit_key
from saltmarsh_tui.desk.modes.menu import FinderMode, MenuMode
from saltmarsh_tui.desk.screens.new_ship import ship_classes
from saltmarsh_tui.desk.shown.taps import Item

MONSTER_FIGURES = {"hp": "Its HP", "ac": "Its AC", "damage": "Its attack's damage, such as 2d6+3"}

OnEnemy = Callable[[str, Command], object]  # gets her name, and the command that would add her


def _new_ship(desk: Desk, kind: str, then: OnEnemy, *, hidden: bool) -> None:
    spare = first_free("Stranger", "Stranger", {folded(actor.name) for actor in desk.campaign.actors})

    def named(name: str) -> None:
        adding = drafted(desk, "ship add", None, name=name or spare, enemy=True, hidden=hidden, **{"class": kind})
        if adding and finish(planning(desk, adding)):
            then(adding.args["name"], adding)
        elif not desk.current.objected_to:
            _new_ship(desk, kind, then, hidden=hidden)

    desk.modes.open(InputMode(f"Her name ({desk.name_of('enter')} for {spare}): ", named, optional=True))


def _new_monster(desk: Desk, then: OnEnemy, given: dict[str, object]) -> None:
    """Ask for the next thing that is not given; a slip is asked for again."""
    labels = {"name": "The monster's name: "} | {
        key: f"{it} ({desk.name_of('enter')} for none): " for key, it in MONSTER_FIGURES.items()
    }
    if not (wanted := next((key for key in labels if key not in given), "")):
        if (adding := drafted(desk, "monster", None, **given)) and finish(planning(desk, adding)):
            then(adding.args["name"], adding)
        return

    def answered(word: str) -> None:
        more = given | {wanted: word or None}
        _new_monster(desk, then, more if drafted(desk, "monster", None, **more) else given)

    desk.modes.open(InputMode(labels[wanted], answered, keyboard=wanted == "name", optional=wanted != "name"))


def _new_foes(desk: Desk, then: OnEnemy, creature: Listing, *, hidden: bool, decks: bool) -> None:
    """How many; and then where, if they may be on one of the `decks`."""

    def add(count: str, aboard: Ship | None) -> None:
        adding = drafted(desk, "foe", None, kind=creature.key, count=count or None, aboard=aboard, hidden=hidden)
        if adding and finish(planning(desk, adding)):
            then(f"the {creature.name}", adding)

    def ask_which(count: str, ships: list[Ship]) -> None:
        """Enter puts it where it belongs. `w` is always the water, and each other ship keeps her digit."""
        on_deck, swim = at_home_on(bestiary.creature(creature.key), ships[0]), partial(add, count, None)
        keys = ["enter" if on_deck else "a", *map(digit_key, range(1, len(ships)))]
        aboard = [Item(f"aboard {it.name}", partial(add, count, it), key) for it, key in zip(ships, keys, strict=True)]
        water = Item("in the water, or the air", swim, "w" if on_deck else "enter")

        def other(key: str) -> None:
            if key == "w":
                menu.pick(desk, water)

        menu = MenuMode(f"{creature.name}: where?", [*aboard, water] if on_deck else [water, *aboard], other)
        desk.modes.open(menu)

    def ask_where(count: str) -> None:
        ships = [ship for ship in desk.campaign.ships.values() if not ship.lost and (hidden or not ship.offstage)]
        if decks and ships:
            ships.sort(key=lambda ship: (ship.enemy, ship is not desk.shown))
            ask_which(count, ships)
        else:
            add(count, None)

    label = f"{creature.name}: how many ({desk.name_of('enter')} for one)?"
    ask_until(desk, label, lacking(desk, "count", "foe", kind=creature.key), ask_where, optional=True)


def find_creature(desk: Desk, choose: Callable[[Listing], object]) -> None:
    found = [
        Item(each.name, partial(choose, each), detail="" if desk.hidden else each.about) for each in creature_listings()
    ]
    desk.modes.open(FinderMode("Which creature?", found))


def ship_items(desk: Desk, then: OnEnemy, *, hidden: bool = False) -> list[Item]:
    return [Item(kind, partial(_new_ship, desk, kind, then, hidden=hidden)) for kind in ship_classes()]


def items(desk: Desk, then: OnEnemy, *, hidden: bool = False, decks: bool = True) -> list[Item]:
    monster = Item("monster", partial(_new_monster, desk, then, {"hidden": hidden}), "M")
    creatures = Item(
        "creatures…", partial(find_creature, desk, partial(_new_foes, desk, then, hidden=hidden, decks=decks)), "c"
    )
    usual, *others = ship_items(desk, then, hidden=hidden)
    return [creatures, usual, *(item._replace(now=False) for item in (*others, monster))]


def _lie_in_wait(desk: Desk, name: str, adding: Command) -> None:
    before, others = desk.campaign, list(lying_in_wait(desk.campaign))
    if play(desk, adding) and others:
        new = [who for who in desk.campaign.actors if not before.has(who.id)]
        items = [
            Item(f"with {other}", partial(do, desk, "offstage", None, who=new, **{"as": other}), digit_key(number))
            for number, other in enumerate(others, 1)
        ]
        desk.modes.open(MenuMode(f"How is {name} sprung?", [Item("alone", lambda: None, "enter"), *items]))


def prepare(desk: Desk) -> None:
    choices = items(desk, partial(_lie_in_wait, desk), hidden=True)
    desk.modes.open(MenuMode("Prepare an enemy, unseen until sprung", choices))
