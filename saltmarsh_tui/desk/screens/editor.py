"""Changing ships, people and settings. Each change is a `set` command, so each is logged and can be undone."""

from functools import partial

from engine.commands.draft import Resolved
from engine.durations import read_duration
from engine.model.crew import ABILITIES, ROLLS, Person
from engine.model.house_rules import TITLES
from engine.model.ship import Ship
from engine.rules.dm.paths import Slot, follow, in_words, owner_names, spelled, stat_name
from engine.words import quoted
from saltmarsh_tui.desk.commands.form import guide
from saltmarsh_tui.desk.commands.playing import begin, can_do, deed, do
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.modes.input import InputMode
from saltmarsh_tui.desk.modes.letters import person_keys
from saltmarsh_tui.desk.modes.menu import MenuMode, ShortMenuMode
from saltmarsh_tui.desk.screens import importing, new_ship, own_rules, party, which_rules
from saltmarsh_tui.desk.shown.buttons import DICE, UNITS
from saltmarsh_tui.desk.shown.taps import Hint, Item, Tap, TargetTap, TextTap

HEADINGS = ("more", "rolls", "abilities", "stats")
SPARE_KEYS = "3456789"
MOST_NAMED = 5  # what the set-up menu has room for
# What a person's or a ship's editor opens with.
USUAL = (
    "hp",
    "max",
    "ac",
    "level",
    "initiative",
    "attack",
    "multiattack",
    "spell-dc",
    "hull",
    "hands",
    "holes",
    "flooding",
    "quality",
)


def choose(desk: Desk) -> None:
    campaign, keys = desk.campaign, person_keys(desk.campaign)

    def heading(id: str) -> str:
        if id in campaign.ships:
            return "ships"
        return "people" if id in campaign.people else "the campaign"

    def likely(id: str) -> bool:
        """People are listed only if all of them fit. The party has its sheet."""
        fits = id in campaign.ships or len(campaign.actors) <= MOST_NAMED
        return campaign.has(id) and fits and campaign.on_stage(campaign.actor(id))

    items = [
        Item("new ship", partial(new_ship.ask_name, desk), "1"),
        Item("new crew", partial(new_ship.take_on_crew, desk), "2", now=bool(campaign.ships)),
        Item("import a file", partial(importing.choose, desk), "3"),
        Item(f"rules: {TITLES[campaign.rules.preset]}", partial(which_rules.show, desk), "4"),
        Item("your own rules", partial(own_rules.show, desk), "5"),
        Item("the party", partial(party.show, desk), "6", now=any(each.pc for each in campaign.people.values())),
    ]
    items += [
        Item(
            name,
            partial(browse, desk, [id]),
            keys.get(id, ""),
            heading=heading(id),
            target=quoted(name),
            now=likely(id),
        )
        for name, id in owner_names(campaign).items()
    ]
    desk.modes.open(ShortMenuMode(desk, "Set up", items))


def _then_back(desk: Desk, path: list[str], verb: str, /, **values: object) -> None:
    """Play a command, and go back to the list that has that path, unless there is something to answer first."""
    beneath = desk.modes.top
    do(desk, verb, None, **values)
    if path[1:] and desk.modes.top is beneath and not desk.current.objected_to:
        browse(desk, path[:-1], path[-1])


def _change(desk: Desk, path: list[str], slot: Slot) -> None:
    setting = slot.setting

    def put(value: str) -> None:
        typed = ".".join([quoted(spelled(desk.campaign, path[:1])), *path[1:]])
        _then_back(desk, path, "set", path=Resolved(path, typed), value=value)

    if len(setting.options) == 2:
        put(next(option for option in setting.options if option != slot.shown))
    elif setting.options:
        desk.modes.open(MenuMode(setting.about, [Item(option, partial(put, option)) for option in setting.options]))
    else:
        buttons = UNITS if setting.read is read_duration else (*DICE, Hint("", "none", tap=TextTap("none")))
        label = f"{stat_name(path[-1])} ({setting.about}), now {slot.shown}: "
        desk.modes.open(InputMode(label, put, buttons=buttons, keyboard=False))


def _actions(desk: Desk, path: list[str]) -> list[Item]:
    owner = desk.campaign.find(path[0]) if desk.campaign.has(path[0]) else None
    if isinstance(owner, Ship) and len(path) > 1:
        part = desk.campaign.find(".".join(path))
        remove = partial(_then_back, desk, path, "part remove", part=part)
        return [Item("remove it", remove, "-", now=can_do(desk, "part remove", part=part))]
    if not isinstance(owner, Ship | Person) or len(path) > 1:
        return []
    items = [
        Item("rename", partial(guide, desk, "rename", who=owner), "1"),
        deed(desk, "remove", "-", "remove", who=[owner]),
    ]
    if isinstance(owner, Ship):
        sorts = begin(desk, desk.campaign, "part add").choices("sort")
        fit = [
            Item(sort, partial(_then_back, desk, [*path, sort], "part add", sort=sort, ship=owner)) for sort in sorts
        ]
        items.append(Item("fit a part", partial(desk.modes.open, MenuMode("Which part?", fit)), "+"))
        items.append(Item("keep as a class", partial(guide, desk, "keep", ship=owner), "2", now=False))
    return items


class FiguresMode(ShortMenuMode):
    """Going back leads to the list above as it now stands."""

    def __init__(self, desk: Desk, title: str, items: list[Item], path: list[str]) -> None:
        super().__init__(desk, title, items, in_order=True)
        self.path = path
        keyless = (index for index in self.first if not self.items[index].key)  # there are more figures than letters
        for index, key in zip(keyless, SPARE_KEYS, strict=False):
            self.items[index] = self.items[index]._replace(key=key)

    def show_all(self, desk: Desk) -> None:
        desk.current.edits_all = True
        super().show_all(desk)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, TargetTap):
            desk.modes.close()
            browse(desk, tap.id.split("."))
        else:
            super().tap(desk, tap)

    def press(self, desk: Desk, key: str) -> None:
        if key != "backspace":
            super().press(desk, key)
            return
        desk.modes.close()
        if self.path[1:]:
            browse(desk, self.path[:-1], self.path[-1])
        else:
            choose(desk)


def _item(desk: Desk, path: list[str], entry: object) -> Item:
    name = path[-1]
    run = partial(browse, desk, path)
    if not isinstance(entry, Slot):
        return Item("proficiencies" if name == "proficient" else name, run, heading="more")
    label = f"{stat_name(name)}: {entry.shown}"
    if path[0] in desk.campaign.people and (name in ROLLS or name in ABILITIES or len(path) > 2):
        return Item(label, run, heading="abilities" if name in ABILITIES else "rolls")
    return Item(label, run, detail=entry.setting.about, heading="stats")


def browse(desk: Desk, path: list[str], back_from: str = "") -> None:
    """Back from something that waits under “the rest”, all are listed."""
    node = follow(desk.campaign, path)
    if isinstance(node, Slot):
        _change(desk, path, node)
        return
    someone = len(path) == 1 and desk.campaign.has(path[0])
    usual = set(USUAL)
    if (person := desk.campaign.people.get(path[0])) and (creature := desk.campaign.creature(person)):
        usual = usual - {"attack", "level"} | set(creature.attacks)  # each of its attacks has a bonus of its own
    items = [
        _item(desk, [*path, name], entry)._replace(now=name in usual or not someone) for name, entry in node.items()
    ]
    items.sort(key=lambda item: HEADINGS.index(item.heading))
    menu = FiguresMode(desk, in_words(desk.campaign, path), _actions(desk, path) + items, path)
    if back_from and (desk.current.edits_all or back_from not in usual):
        menu.show_all(desk)
    else:
        desk.current.edits_all &= not someone
        desk.modes.open(menu)
