"""The three things that open over the table: a line to type, a menu to pick from, and a page to read."""

from collections.abc import Callable, Iterable, Sequence
from string import ascii_letters
from typing import NamedTuple

from attrs import Factory, define

from engine.commands.parser import LONGEST_LINE
from engine.errors import Refusal
from engine.words import CONTROL, folded
from saltmarsh_tui.keys.desk import Desk, Mode
from saltmarsh_tui.panes.controls import Hint, menu_rows
from saltmarsh_tui.panes.screen import Prompt, Sheet, Typing
from saltmarsh_tui.panes.text import Line
from saltmarsh_tui.panes.touch import touch_menu_rows

BACK = ("backspace", "escape")
CLOSE = Hint("backspace", "back")
KEYBOARD = Hint("", "keyboard", tap="type")
PAGES = {"[": -1, "pageup": -1, "]": 1, "pagedown": 1}
ROWS = {"up": -1, "down": 1}


@define(eq=False, slots=False)
class Ask(Mode):
    """A line to type. Backspace on an empty one closes it."""

    label: str
    then: Callable[[str], object]
    text: str = ""
    hints: Sequence[Hint] = ()
    wants_text: bool = True
    optional: bool = False  # whether an empty line is an answer too
    cursor: int = Factory(lambda self: len(self.text), takes_self=True)

    def prompt(self, desk: Desk) -> Prompt:
        hints = [Hint("enter", "done"), *self.hints, *[KEYBOARD] * (desk.touch and not self.wants_text)]
        always = [Hint("escape", "cancel") if desk.touch else Hint("backspace", "erase" if self.text else "close")]
        return Prompt(hints, always, Typing(self.label, self.text, self.cursor))

    def put(self, text: str) -> None:
        self.text, self.cursor = text, len(text)

    def paste(self, desk: Desk, text: str) -> None:
        text = text[: LONGEST_LINE + 1 - len(self.text)]  # one past the limit, so that it is refused and not cut short
        self.text = self.text[: self.cursor] + text + self.text[self.cursor :]
        self.cursor += len(text)

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        self.wants_text |= what == "type"
        if what in ("text", "target"):
            self.paste(desk, detail + " " * (what == "target"))

    def press(self, desk: Desk, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        kept = {"backspace": before[:-1], "ctrl+u": "", "ctrl+w": before[: before.rstrip().rfind(" ") + 1]}
        moves = {"left": self.cursor - 1, "right": self.cursor + 1, "home": 0, "end": len(self.text)}
        if key == "escape":
            desk.pop()
        elif key == "backspace" and not self.text:
            desk.back()
        elif key == "enter":
            desk.pop()
            if self.text.strip() or self.optional:
                self.then(self.text.strip())
        elif key in kept:
            self.text, self.cursor = kept[key] + after, len(kept[key])
        elif key == "delete":
            self.text = before + after[1:]
        elif key in moves:
            self.cursor = min(max(moves[key], 0), len(self.text))
        elif len(key) == 1 and not CONTROL.match(key):
            self.paste(desk, key)


class Scrolling(Mode):
    """A mode whose sheet may be longer than the screen."""

    first = 0

    def rows(self, desk: Desk) -> Sequence[Line]:
        return []

    def scroll(self, desk: Desk, rows: int) -> None:
        self.first = max(min(self.first + rows, len(self.rows(desk)) - desk.sheet_size[1]), 0)

    def scrolled(self, desk: Desk, key: str) -> bool:
        if rows := ROWS.get(key) or PAGES.get(key, 0) * max(desk.sheet_size[1] - 1, 1):
            self.scroll(desk, rows)
        return bool(rows)


class Item(NamedTuple):
    label: str
    run: Callable[[], object]
    key: str = ""  # given one if it has none
    detail: str = ""
    heading: str = ""
    target: str = ""  # the part or person whose row in a pane also picks it


def free_key(label: str, taken: Iterable[str], *, cased: bool = False) -> str:
    """The first free initial, else any free letter of the label, else any free letter."""
    words, used = (label if cased else label.lower()).replace("-", " ").split(), set(taken)
    choices = [*(word[0] for word in words), *"".join(words), *ascii_letters]
    return next((key for key in choices if key in ascii_letters and key not in used), "")


def keyed(items: Iterable[Item], *, in_order: bool = False) -> list[Item]:
    items = list(items)
    taken = {item.key for item in items}
    for index, item in enumerate(items):
        if not item.key:
            items[index] = item._replace(key=free_key("" if in_order else item.label, taken))
            taken.add(items[index].key)
    return items


def item_rows(desk: Desk, hints: Sequence[Hint]) -> list[Line]:
    width, height = desk.size
    return touch_menu_rows(hints, width - 4, height) if desk.touch else menu_rows(hints, width - 4)


class Menu(Scrolling):
    """One key picks. `other` hears any key that picks nothing."""

    advice = "press the key beside your choice"

    def __init__(
        self, title: str, items: Iterable[Item], other: Callable[[str], object] | None = None, *, in_order: bool = False
    ) -> None:
        self.title, self.items, self.other = title, keyed(items, in_order=in_order), other

    def rows(self, desk: Desk) -> list[Line]:
        hints = [
            Hint(each.key, each.label, each.detail, each.heading, f"pick {n}") for n, each in enumerate(self.items)
        ]
        return item_rows(desk, hints)

    def prompt(self, desk: Desk) -> Prompt:
        hints = [] if desk.touch else [Hint("", self.advice)]
        hints += [Hint("/", "search")] * (len(self.items) > 20)
        return Prompt(
            hints, [CLOSE] * (len(desk.modes) > 1), sheet=Sheet(self.title, self.rows(desk), self.first), asks=False
        )

    def pick(self, desk: Desk, item: Item) -> None:
        desk.pop()
        beneath, head = desk.mode, desk.open_game and desk.game.history.head
        item.run()
        # Once the game has changed, this menu is out of date and there is no going back to it.
        if desk.mode is not beneath and beneath is not self and head == (desk.open_game and desk.game.history.head):
            desk.mode.came_from = self if desk.modes[-2:-1] == [beneath] else None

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
        elif item := next(
            (
                item
                for item in self.items
                if what == "target" and detail in (item.target, item.target.removesuffix(".hull"))
            ),
            None,
        ):
            self.pick(desk, item)


class Finder(Scrolling):
    """A long list that narrows as the DM types. Enter takes the marked row."""

    def __init__(self, title: str, items: Sequence[Item], texts: Sequence[str] = ()) -> None:
        """`texts` are searched too, one for each item."""
        self.title, self.items, self.texts = title, items, texts or [""] * len(items)
        self.typing, self.at = Ask("find: ", str), 0

    @property
    def found(self) -> list[Item]:
        wanted = folded(self.typing.text).strip()

        def rank(item: Item, text: str) -> int:
            places = [folded(each) for each in (item.label, f"{item.label} {item.detail} {item.heading}", text)]
            hits = [places[0].startswith(wanted), *(all(word in place for word in wanted.split()) for place in places)]
            return hits.index(True) if any(hits) else -1

        ranked = [(rank(item, text), item) for item, text in zip(self.items, self.texts, strict=True)]
        return [item for place, item in sorted(ranked, key=lambda pair: pair[0]) if place >= 0]

    def rows(self, desk: Desk) -> list[Line]:
        hints = [
            Hint("▶" if n == self.at else "·", item.label, item.detail or " ", tap=f"pick {n}")
            for n, item in enumerate(self.found)
        ]
        return item_rows(desk, hints) or [[]]

    def prompt(self, desk: Desk) -> Prompt:
        narrow = KEYBOARD if desk.touch else Hint("", "type to narrow the list")
        hints = [Hint("enter", "choose"), Hint("tab", "next"), narrow]
        sheet = Sheet(self.title, self.rows(desk), self.first)
        return Prompt(
            hints,
            [Hint("escape", "cancel") if desk.touch else CLOSE],
            self.typing.prompt(desk).typing,
            sheet,
            asks=False,
        )

    def tap(self, desk: Desk, what: str, detail: str) -> None:
        self.wants_text |= what == "type"
        if what == "pick":
            self.at = int(detail)
            self.press(desk, "enter")

    def paste(self, desk: Desk, text: str) -> None:
        self.typing.paste(desk, text)

    def press(self, desk: Desk, key: str) -> None:
        found = self.found
        if key == "enter":
            desk.pop()
            if not found:
                raise Refusal(f"Nothing there matches “{self.typing.text}”.")
            found[self.at].run()
        elif key in ("tab", "down", "up", "shift+tab"):
            self.at = (self.at + (1 if key in ("tab", "down") else -1)) % max(len(found), 1)
            row = next((y for y, spans in enumerate(self.rows(desk)) if spans and spans[0].tap == f"pick {self.at}"), 0)
            self.scroll(desk, row - desk.sheet_size[1] // 2 - self.first)
        elif not self.scrolled(desk, key):
            self.typing.press(desk, key)
            self.at = self.first = 0


class Page(Scrolling):
    """Something to read. A key that means nothing here closes it, and then does what it does at the table."""

    def __init__(
        self, title: str, draw: Callable[[int], Sequence[Line]], items: Sequence[Item] = (), *, insists: bool = False
    ) -> None:
        """With `insists`, the page waits for one of its own keys."""
        self.title, self.draw, self.items, self.insists = title, draw, items, insists

    def rows(self, desk: Desk) -> Sequence[Line]:
        return self.draw(desk.size[0] - 4)

    def prompt(self, desk: Desk) -> Prompt:
        sheet = Sheet(self.title, self.rows(desk), self.first)
        return Prompt([Hint(item.key, item.label) for item in self.items], [CLOSE], sheet=sheet, asks=False)

    def press(self, desk: Desk, key: str) -> None:
        item = next((item for item in self.items if item.key == key), None)
        if not item and (
            self.scrolled(desk, {"j": "down", "k": "up", " ": "]"}.get(key, key)) or (self.insists and key not in BACK)
        ):
            return
        desk.pop()
        if item:
            item.run()
        elif key not in (*BACK, "enter", "?"):
            desk.press(key)
