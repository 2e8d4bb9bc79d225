"""Things to pick from: a menu, where one key picks, and a finder, which narrows as the DM types."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_letters
from typing import NamedTuple

from engine.errors import Refusal
from engine.words import folded
from saltmarsh_tui.desk.ask import CANCEL, KEYBOARD, Ask
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.sheets import CLOSE, Scrolling
from saltmarsh_tui.terminal.panes.controls import Hint, menu_rows
from saltmarsh_tui.terminal.panes.screen import Prompt, Sheet
from saltmarsh_tui.terminal.panes.text import Line
from saltmarsh_tui.terminal.panes.touch import touch_menu_rows

LONG_MENU = 20  # items; a longer one offers its search
MOVES = {"tab": 1, "down": 1, "shift+tab": -1, "up": -1}


class Item(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""  # given one if it has none
    detail: str = ""
    heading: str = ""
    target: str = ""  # the part or person whose row in a pane also picks it


def free_key(label: str, taken: Iterable[str], *, cased: bool = False) -> str:
    """The first free initial, else any free letter of the label, else any free letter."""
    used = set(taken)
    words = (label if cased else label.lower()).replace("-", " ").split()
    choices = [*(word[0] for word in words), *"".join(words), *ascii_letters]
    return next((key for key in choices if key in ascii_letters and key not in used), "")


def digit_key(number: int) -> str:
    """Past nine there is none, and the menu finds a letter."""
    return str(number) if number < 10 else ""


def _keyed(items: Iterable[Item], *, in_order: bool = False) -> list[Item]:
    items = list(items)
    taken = {item.key for item in items}
    for index, item in enumerate(items):
        if not item.key:
            items[index] = item._replace(key=free_key("" if in_order else item.label, taken))
            taken.add(items[index].key)
    return items


def _item_rows(desk: Desk, hints: Sequence[Hint]) -> list[Line]:
    if desk.touch:
        return touch_menu_rows(hints, desk.sheet_width, desk.size[1])
    return menu_rows(hints, desk.sheet_width)


def _latest_entry(desk: Desk) -> object:
    return desk.game.history.head if desk.open_game else None


class Menu(Scrolling):
    """One key picks. `other` hears any key that picks nothing."""

    def __init__(
        self, title: str, items: Iterable[Item], other: Callable[[str], object] | None = None, *, in_order: bool = False
    ) -> None:
        self.title = title
        self.items = _keyed(items, in_order=in_order)
        self.other = other

    def rows(self, desk: Desk) -> list[Line]:
        hints = [
            Hint(each.key, each.label, each.detail, each.heading, f"pick {n}") for n, each in enumerate(self.items)
        ]
        return _item_rows(desk, hints)

    def prompt(self, desk: Desk) -> Prompt:
        hints = [] if desk.touch else [Hint("", "press the key beside your choice")]
        if len(self.items) > LONG_MENU:
            hints.append(Hint("/", "search"))
        always = [CLOSE] if len(desk.modes) > 1 else []
        return Prompt(hints, always, sheet=Sheet(self.title, self.rows(desk), self.first), asks=False)

    def pick(self, desk: Desk, item: Item) -> None:
        """If the item opens something in this menu's place, Backspace there comes back here."""
        desk.pop()
        beneath = desk.mode  # the start screen cannot be popped, and so is beneath itself
        latest = _latest_entry(desk)
        item.run()
        replaced = beneath is not self and len(desk.modes) > 1 and desk.modes[-2] is beneath
        if replaced and _latest_entry(desk) == latest:  # once the game has changed, this menu is out of date
            desk.mode.came_from = self

    def press(self, desk: Desk, key: str) -> None:
        if item := next((item for item in self.items if item.key == key), None):
            self.pick(desk, item)
        elif key == "backspace":
            desk.back()
        elif key == "escape":
            desk.pop()
        elif key == "/":
            desk.pop()
            desk.push(Finder(self.title, self.items))
        elif not self.scrolled(desk, key) and self.other:
            self.other(key)

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "pick":
            self.pick(desk, self.items[int(detail)])
        elif what == "target":
            meant = (item for item in self.items if detail in (item.target, item.target.removesuffix(".hull")))
            if item := next(meant, None):
                self.pick(desk, item)


class Finder(Scrolling):
    """A long list that narrows as the DM types. Enter takes the marked row."""

    def __init__(self, title: str, items: Sequence[Item], texts: Sequence[str] = ()) -> None:
        """`texts` are searched too, one for each item."""
        self.title, self.items = title, items
        self.texts = texts or [""] * len(items)
        self.typing = Ask("find: ", then=lambda _: None)  # Enter never reaches it
        self.at = 0

    @property
    def found(self) -> list[Item]:
        """Labels that begin so come first; then those with every word in the label, the detail or the text."""
        wanted = folded(self.typing.text).strip()
        ranks: list[list[Item]] = [[], [], [], []]
        for item, text in zip(self.items, self.texts, strict=True):
            places = [folded(each) for each in (item.label, f"{item.label} {item.detail} {item.heading}", text)]
            hits = [places[0].startswith(wanted), *(all(word in place for word in wanted.split()) for place in places)]
            if any(hits):
                ranks[hits.index(True)].append(item)
        return [item for rank in ranks for item in rank]

    def rows(self, desk: Desk) -> list[Line]:
        hints = [
            Hint("▶" if n == self.at else "·", item.label, item.detail or " ", tap=f"pick {n}")
            for n, item in enumerate(self.found)
        ]
        return _item_rows(desk, hints) or [[]]

    def prompt(self, desk: Desk) -> Prompt:
        narrow = KEYBOARD if desk.touch else Hint("", "type to narrow the list")
        hints = [Hint("enter", "choose"), Hint("tab", "next"), narrow]
        sheet = Sheet(self.title, self.rows(desk), self.first)
        always = [CANCEL if desk.touch else CLOSE]
        return Prompt(hints, always, self.typing.prompt(desk).typing, sheet, asks=False)

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        if what == "type":
            self.wants_text = True
        elif what == "pick":
            self.at = int(detail)
            self.press(desk, "enter")

    def paste(self, desk: Desk, text: str) -> None:
        self.typing.paste(desk, text)
        self.at = self.first = 0

    def press(self, desk: Desk, key: str) -> None:
        found = self.found
        if key == "enter":
            desk.pop()
            if not found:
                raise Refusal(f"Nothing there matches “{self.typing.text}”.")
            found[self.at].run()
        elif key in MOVES:
            self.at = (self.at + MOVES[key]) % max(len(found), 1)
            row = next((y for y, spans in enumerate(self.rows(desk)) if spans and spans[0].tap == f"pick {self.at}"), 0)
            self.scroll(desk, row - desk.sheet_height // 2 - self.first)
        elif not self.scrolled(desk, key):
            self.typing.press(desk, key)
            self.at = self.first = 0
