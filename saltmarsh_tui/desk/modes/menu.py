"""Things to pick from: a menu, where one key picks, and a finder, which narrows as the DM types."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial

from attrs import evolve

from engine.commands.arguments import spell_name
from engine.errors import Refusal
from engine.words import folded
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.keymap import FIXED
from saltmarsh_tui.desk.core.mode import CLOSE, Mode, scrolled
from saltmarsh_tui.desk.modes.input import CANCEL, InputMode
from saltmarsh_tui.desk.modes.letters import free_key
from saltmarsh_tui.desk.shown.display import Menu, Prompt
from saltmarsh_tui.desk.shown.taps import Hint, Item, ItemTap, LineTap, Tap, TargetTap, UploadTap

LONG_MENU = 20  # items; a longer one offers its search
SHORT_MENU = 12
MORE = "*"
PATH_STARTS = ("/", "~", "'", '"')
MOVES = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


def under_headings(groups: dict[str, list[Item]]) -> list[Item]:
    return [item._replace(heading=heading) for heading, group in groups.items() for item in group]


def _keyed(items: Iterable[Item], *, in_order: bool = False) -> list[Item]:
    items = list(items)
    taken = {*FIXED, *(item.key for item in items)}
    for index, item in enumerate(items):
        if not item.key:
            items[index] = item._replace(key=free_key("" if in_order else item.label.lower(), taken))
            taken.add(items[index].key)
    return items


def on_a_digit(desk: Desk, ask: Callable[[str], object]) -> Callable[[str], None]:
    """A menu's `other`, by which a number can be typed straight over it. `ask` gets the first digit."""

    def heard(key: str) -> None:
        if key.isdecimal():
            desk.modes.close()
            ask(key)

    return heard


def _latest_entry(desk: Desk) -> object:
    return desk.game.history.head if desk.open_game else None


class MenuMode(Mode):
    """One key picks. `other` hears any key that picks nothing."""

    def __init__(
        self,
        title: str,
        items: Iterable[Item],
        other: Callable[[str], object] | None = None,
        *,
        in_order: bool = False,
        listed: bool = False,
    ) -> None:
        """Keys that are not given go by the labels, or else `in_order`. `listed` gives each item a row."""
        self.title, self.listed = title, listed
        self.items = _keyed(items, in_order=in_order)
        self.other = other

    def prompt(self, desk: Desk) -> Prompt:
        hints = [] if desk.touch else [Hint("", "press the key beside your choice")]
        if len(self.items) > LONG_MENU and all(item.key != "/" for item in self.items):
            hints.append(Hint("/", "search"))
        always = [CLOSE] if len(desk.modes) > 1 else []
        return Prompt(hints, always, overlay=self.menu(), asks=False)

    def menu(self) -> Menu:
        rows = (Hint(each.key, each.label, each.detail, each.heading, ItemTap(n)) for n, each in enumerate(self.items))
        return Menu(self.title, tuple(rows), listed=self.listed)

    def pick(self, desk: Desk, item: Item) -> None:
        """If the item opens something in this menu's place, Backspace there comes back here."""
        desk.modes.close()
        beneath = desk.modes.top  # the start screen cannot be popped, and so is beneath itself
        latest = _latest_entry(desk)
        item.run()
        replaced = beneath is not self and len(desk.modes) > 1 and desk.modes[-2] is beneath
        if replaced and _latest_entry(desk) == latest:  # once the game has changed, this menu is out of date
            desk.modes.top.came_from = self

    def press(self, desk: Desk, key: str) -> None:
        if item := next((item for item in self.items if item.key == key), None):
            self.pick(desk, item)
        elif key == "backspace":
            desk.modes.back()
        elif key == "escape":
            desk.modes.close()
        elif key == "/":
            desk.modes.close()
            desk.modes.open(FinderMode(self.title, self.items))
        elif not scrolled(desk, key) and self.other:
            self.other(key)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, ItemTap) and tap.index < len(self.items):
            self.pick(desk, self.items[tap.index])
        elif isinstance(tap, TargetTap) and (item := self._item_for(spell_name(desk.campaign.find(tap.id)))):
            self.pick(desk, item)
        else:
            super().tap(desk, tap)

    def _item_for(self, word: str) -> Item | None:
        return next((item for item in self.items if word in (item.target, item.target.removesuffix(".hull"))), None)


class ShortMenuMode(MenuMode):
    """It opens with the first few that can be done now. The rest are one key away, and their own keys work at once."""

    def __init__(
        self,
        desk: Desk,
        title: str,
        items: Iterable[Item],
        other: Callable[[str], object] | None = None,
        *,
        in_order: bool = False,
    ) -> None:
        super().__init__(title, items, other, in_order=in_order)
        self.first = [index for index, item in enumerate(self.items) if item.now]
        if len(self.first) < len(self.items) or len(self.first) > SHORT_MENU:
            self.first[SHORT_MENU - 1 :] = [len(self.items)]
            self.items.append(Item("the rest…", partial(self.show_all, desk), MORE, heading="or"))

    def show_all(self, desk: Desk) -> None:
        whole = copy(self)
        whole.items = [item for item in self.items if item.key != MORE]
        whole.first = list(range(len(whole.items)))
        desk.modes.open(whole)

    def menu(self) -> Menu:
        menu = super().menu()
        return menu._replace(items=tuple(menu.items[index] for index in self.first))


class FormMode(MenuMode):
    """Fields to change in any order, and what would come of them. It stays open beneath whatever asks for one."""

    def __init__(self, desk: Desk, title: str) -> None:
        super().__init__(title, (), listed=True)
        self.desk = desk

    def fields(self) -> list[Item]:
        """As they stand. The one with Enter for its key takes the form, and is to call `close`."""
        raise NotImplementedError

    def result(self) -> list[str]:
        return []

    def menu(self) -> Menu:
        self.items = _keyed(self.fields())
        return super().menu()._replace(result=tuple(self.result()))

    def pick(self, desk: Desk, item: Item) -> None:
        item.run()

    def press(self, desk: Desk, key: str) -> None:
        self.items = _keyed(self.fields())  # keys may come faster than it is drawn
        super().press(desk, key)

    def open(self) -> None:
        self.desk.modes.open(self)

    def close(self) -> None:
        if self in self.desk.modes:
            self.desk.modes.remove(self)

    def done(self) -> Item:
        return Item("done", self.close, "enter")


class PathMenuMode(MenuMode):
    """A menu of files, into which a path can also be typed or dropped. `ask_for_path` gets its beginning."""

    def __init__(self, title: str, items: Iterable[Item], ask_for_path: Callable[[str], object]) -> None:
        super().__init__(title, items, in_order=True)
        self.ask_for_path = ask_for_path

    def paste(self, desk: Desk, text: str) -> None:
        desk.modes.close()
        self.ask_for_path(text)

    def press(self, desk: Desk, key: str) -> None:
        if key in PATH_STARTS and not (key == "/" and len(self.items) > LONG_MENU):  # there it searches
            self.paste(desk, key)
        else:
            super().press(desk, key)


class UploadMenuMode(MenuMode):
    """In a browser: a menu that begins with the device's own file picker. `then` gets the path of what it sent."""

    def __init__(self, title: str, items: Iterable[Item], label: str, most: int, then: Callable[[str], object]) -> None:
        super().__init__(title, items, in_order=True)
        self.fields, self.then = [Hint("", label, tap=UploadTap(most))], then

    def prompt(self, desk: Desk) -> Prompt:
        prompt = super().prompt(desk)
        menu = prompt.overlay
        assert isinstance(menu, Menu)
        return evolve(prompt, overlay=menu._replace(items=(*self.fields, *menu.items), listed=True))

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, UploadTap):
            self.pick(desk, Item("", partial(self.then, tap.path)))
        else:
            super().tap(desk, tap)


class FinderMode(Mode):
    """A long list that narrows as the DM types. Enter takes the marked row."""

    def __init__(self, title: str, items: Sequence[Item], texts: Sequence[str] = ()) -> None:
        """`texts` are searched too, one for each item."""
        self.title, self.items = title, items
        self.texts = texts or [""] * len(items)
        self.typing = InputMode("find: ", then=lambda _: None, keyboard=False)  # Enter never reaches it
        self.at = 0

    @property
    def found(self) -> list[Item]:
        """First what goes by that name, or one that begins so; then every word in the label, detail or text."""
        wanted = folded(self.typing.text).strip()
        ranks: list[list[Item]] = [[], [], [], [], [], []]
        for item, text in zip(self.items, self.texts, strict=True):
            places = [folded(each) for each in (item.label, f"{item.label} {item.detail} {item.heading}", text)]
            label, fully, further = (all(word in place for word in wanted.split()) for place in places)
            begun = any(name.startswith(wanted) for name in item.names)
            hits = [wanted in item.names, places[0].startswith(wanted), label, begun, fully, further]
            if any(hits):
                ranks[hits.index(True)].append(item)
        return [item for rank in ranks for item in rank]

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("enter", "choose")]
        if not desk.touch:
            hints += [Hint("tab", "next"), Hint("", "type to narrow the list")]
        rows = tuple(Hint("", item.label, item.detail, tap=ItemTap(n)) for n, item in enumerate(self.found))
        menu = Menu(self.title, rows, self.at if rows else None, listed=True)
        always = [CANCEL if desk.touch else CLOSE]
        return Prompt(hints, always, self.typing.shown, menu, asks=False)

    def tap(self, desk: Desk, tap: Tap) -> None:
        if isinstance(tap, LineTap):
            self.typing.tap(desk, tap)
            self.at = 0
        elif isinstance(tap, ItemTap) and tap.index < len(self.found):
            self.at = tap.index
            self.press(desk, "enter")
        else:
            super().tap(desk, tap)

    def paste(self, desk: Desk, text: str) -> None:
        self.typing.paste(desk, text)
        self.at = 0

    def press(self, desk: Desk, key: str) -> None:
        if key == "enter":
            desk.modes.close()
            if not (found := self.found):
                raise Refusal(f"Nothing there matches “{self.typing.text}”.")
            found[self.at].run()
        elif key in MOVES:
            self.at = (self.at + MOVES[key]) % max(len(self.found), 1)
        elif not scrolled(desk, key):
            self.typing.press(desk, key)
            self.at = 0
