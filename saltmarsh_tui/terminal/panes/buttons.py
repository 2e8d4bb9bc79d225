"""Buttons big enough for a finger: the pad beneath the dock, and menus.

They are rows of text, as mounting a `Button` for each would take many times a key's budget.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, starmap
from math import ceil

from textual.content import Content

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.buttons import ACROSS, ONWARD, PLACES, at_home, home_of
from saltmarsh_tui.desk.shown.display import KEY_NAMES, Display
from saltmarsh_tui.desk.shown.taps import Hint
from saltmarsh_tui.terminal.panes.base import Drawing, PageTap, Rows
from saltmarsh_tui.terminal.rows import BLANK, beside, centred, faint, fit, line, styled, tappable
from saltmarsh_tui.terminal.theme import FLAG, TITLE

PLAIN, NUMBER = "on $deck", f"{TITLE} on $deck"
NEXT_PAGE = "next page"
FINGER_ROWS = 34  # with fewer rows than this, buttons are one row high
NUMBERS_BESIDE = (("7", "8", "9", "backspace"), ("4", "5", "6", "+"), ("1", "2", "3", "-"), ("0", " ", "=", "enter"))
NUMBERS_ABOVE = (("1", "2", "3", "4", "5", "+", "-", "backspace"), ("6", "7", "8", "9", "0", " ", "=", "enter"))


@lru_cache(maxsize=512)
def _button(hint: Hint | None, width: int, tall: bool, style: str = PLAIN) -> list[Content]:
    if not hint:
        return [Content.blank(width)] * (3 if tall else 1)
    onward = style == PLAIN and home_of(hint) == ONWARD
    face = fit(centred(line(hint.label), width - 1), width - 1).stylize(FLAG if onward else style)
    top, bottom = (styled(half * (width - 1), "$brass" if onward else "$deck") for half in "▄▀")
    tap = PageTap(1) if hint.id == NEXT_PAGE else hint.action
    return [tappable(line(row, " "), tap) for row in ([top, face, bottom] if tall else [face])]


def _grid(hints: Sequence[Hint | None], across: int, width: int, tall: bool, style: str = PLAIN) -> list[Content]:
    def draw(column: int, hint: Hint | None) -> list[Content]:
        return _button(hint, (column + 1) * width // across - column * width // across, tall, style)

    runs = (enumerate(hints[start : start + across]) for start in range(0, len(hints), across))
    return [row for run in runs for row in beside(*starmap(draw, run))]


def button_menu_rows(hints: Sequence[Hint], width: int, height: int) -> list[Content]:
    """`height` is the whole screen's."""
    rows: list[Content] = []
    tall = height >= FINGER_ROWS
    longest = max((len(hint.label) for hint in hints if not hint.detail), default=0)
    across = max(width // clamp(longest + 3, 15, 30), 1)
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        if heading:
            rows.append(faint(heading))
        if not detailed:
            rows += _grid(group, across, width, tall)
            continue
        size = min(max(15, *(line(hint.label).cell_length + 5 for hint in group)), width // 2)
        for hint in group:
            face = _button(hint, size, tall)
            words = faint(hint.detail).wrap(width - size - 1)
            if tall and len(words) < len(face):  # level with the label
                words.insert(0, BLANK)
            words += [BLANK] * len(face)
            rows += [tappable(line(row, " ", text), hint.action) for row, text in zip(face, words, strict=False)]
    return rows


def _placed(hints: Sequence[Hint], places: range, page: int) -> dict[int, Hint]:
    """Those with no place of their own fill the free ones, a page at a time."""
    placed, unplaced = at_home(hints, places)
    free = [place for place in places if place not in placed]
    if len(unplaced) > len(free) > 1:
        turner = free.pop()
        pages = ceil(len(unplaced) / len(free))
        unplaced = unplaced[page % pages * len(free) :]
        placed[turner] = Hint("", f"page {page % pages + 1}/{pages} ▸", id=NEXT_PAGE)
    return placed | dict(zip(free, unplaced, strict=False))


def _numbers(keys: Sequence[Sequence[str]], width: int, tall: bool) -> list[Content]:
    hints = [Hint(key, KEY_NAMES.get(key, key)) for row in keys for key in row]
    return _grid(hints, len(keys[0]), width, tall, NUMBER)


@lru_cache(maxsize=16)
def pad(hints: tuple[Hint, ...], width: int, height: int, *, numbers: bool = True, page: int = 0) -> Drawing:
    """The buttons for what can be done now, with the number pad; or, under a menu, their last row alone."""
    stacked = width < (86 if FINGER_ROWS <= height < 46 else 100)  # narrow buttons, sooner than short panes
    tall = height >= (FINGER_ROWS + 6 if stacked else FINGER_ROWS)  # two more tall rows, for the numbers
    places = range(len(PLACES) * ACROSS)
    if not numbers:
        places = places[-ACROSS:]
    side = 32 if width > 112 else 24  # the number pad's width
    room = width - 1 if stacked else width - 3 - side
    placed = _placed(hints, places, page)
    rows = _grid([placed.get(place) for place in places], ACROSS, room, tall)
    if numbers and stacked:
        rows = _numbers(NUMBERS_ABOVE, room, tall) + rows
    elif numbers:
        rows = beside([fit(row, room + 2) for row in rows], _numbers(NUMBERS_BESIDE, side, tall))
    return Drawing([row.pad_left(1) for row in rows])


def has_numbers(display: Display) -> bool:
    return display.prompt.numbers or not display.prompt.overlay


def rows_given_up(display: Display, width: int, height: int) -> int:
    """How many fewer rows the pad has, for being under a menu."""
    if not display.buttons or has_numbers(display):
        return 0
    return len(pad((), width, height).rows) - len(pad((), width, height, numbers=False).rows)


class Buttons(Rows):
    ALLOW_SELECT = False

    _page = 0
    _hints: tuple[Hint, ...] = ()

    def draw(self, display: Display, width: int, height: int) -> Drawing:
        if (hints := display.prompt.always + display.prompt.hints) != self._hints:
            self._hints, self._page = hints, 0
        return pad(hints, width, height, numbers=has_numbers(display), page=self._page)

    def scroll_by(self, rows: int = 0, pages: int = 0) -> None:
        self._page += pages
        self.redraw()
