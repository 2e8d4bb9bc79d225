"""Buttons big enough for a finger: the pad beneath the dock, and menus."""

from collections.abc import Sequence
from itertools import groupby, starmap
from math import ceil

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.display import KEY_NAMES, Hint, Tap
from saltmarsh_tui.terminal.panes.text import (
    Line,
    MoreButtons,
    Span,
    beside,
    blank,
    centred,
    cut,
    faint,
    fit,
    line,
    restyled,
    width_of,
    wrap,
)

FINGER_ROWS = 34  # with fewer rows than this, buttons are one row high
NUMBERS_BESIDE = (("7", "8", "9", "backspace"), ("4", "5", "6", "+"), ("1", "2", "3", "-"), ("0", " ", "=", "enter"))
NUMBERS_ABOVE = (("1", "2", "3", "4", "5", "+", "-", "backspace"), ("6", "7", "8", "9", "0", " ", "=", "enter"))

# Each hotkey's button is always in the same place, which it shares only with those wanted at other moments.
PLACES = (
    ("yes fire", "no fire-at", "advantage average volley time", "disadvantage load", "aim", "overrule skip"),
    ("damage", "heal", "bail hold", "patch forecast", "actions", "roll-leg again group"),
    ("crew", "weather", "launch", "go", "correct", "offers"),
    ("undo", "redo", "hide", "ship", "palette", "enter next"),
)
ACROSS = len(PLACES[0])
HOMES = {id: home for home, ids in enumerate(ids for row in PLACES for ids in row) for id in ids.split()}
ONWARD, BACK = HOMES["enter"], HOMES["palette"]


def button(label: str, tap: Tap | MoreButtons, width: int, tall: bool, style: str = "bar") -> list[Line]:
    face = restyled(fit(centred(cut(line(label), width - 1), width - 1), width - 1), style)
    top, bottom = ([Span(half * (width - 1), "brass" if style == "flag" else "edge")] for half in "▄▀")
    return [restyled(line(row, " "), tap=tap) for row in ([top, face, bottom] if tall else [face])]


def _grid(hints: Sequence[Hint | None], across: int, width: int, tall: bool, style: str = "bar") -> list[Line]:
    def draw(column: int, hint: Hint | None) -> list[Line]:
        size = (column + 1) * width // across - column * width // across
        if not hint:
            return [line(" " * size)] * (3 if tall else 1)
        onward = style == "bar" and _home(hint) == ONWARD
        return button(
            hint.label, MoreButtons() if hint.id == "page" else hint.action, size, tall, "flag" if onward else style
        )

    runs = (enumerate(hints[start : start + across]) for start in range(0, len(hints), across))
    return [row for run in runs for row in beside(*starmap(draw, run))]


def touch_menu_rows(hints: Sequence[Hint], width: int, height: int) -> list[Line]:
    """`height` is the whole screen's."""
    rows: list[Line] = []
    tall = height >= FINGER_ROWS
    longest = max((len(hint.label) for hint in hints if not hint.detail), default=0)
    across = max(width // clamp(longest + 3, 15, 30), 1)
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        if heading:
            rows.append([faint(heading)])
        if not detailed:
            rows += _grid(group, across, width, tall)
            continue
        size = min(max(15, *(width_of(line(hint.label)) + 5 for hint in group)), width // 2)
        for hint in group:
            face = button(hint.label, hint.action, size, tall)
            words = wrap([faint(hint.detail)], width - size - 1)
            if tall and len(words) < len(face):  # level with the label
                words.insert(0, [])
            words += blank(len(face))
            rows += [restyled(line(row, " ", text), tap=hint.action) for row, text in zip(face, words, strict=False)]
    return rows


def _home(hint: Hint) -> int | None:
    return HOMES.get(hint.id) if hint.id else {"enter": ONWARD, "escape": BACK, "backspace": BACK}.get(hint.key)


def _placed(hints: Sequence[Hint], places: range, page: int) -> dict[int, Hint]:
    """Those with no home fill the free places, a page at a time. A hotkey with none is under “more…”."""
    placed: dict[int, Hint] = {}
    loose = []
    for hint in hints:
        if (home := _home(hint)) is not None and home in places and home not in placed:
            placed[home] = hint
        elif home is not None or not hint.id:
            loose.append(hint)
    free = [place for place in places if place not in placed]
    if len(loose) > len(free) > 1:
        turner = free.pop()
        pages = ceil(len(loose) / len(free))
        loose = loose[page % pages * len(free) :]
        placed[turner] = Hint("", f"page {page % pages + 1}/{pages} ▸", id="page")
    return placed | dict(zip(free, loose, strict=False))


def _numbers(keys: Sequence[Sequence[str]], width: int, tall: bool) -> list[Line]:
    hints = [Hint(key, KEY_NAMES.get(key, key)) for row in keys for key in row]
    return _grid(hints, len(keys[0]), width, tall, "bar title")


def touch_pad(hints: Sequence[Hint], width: int, height: int, *, numbers: bool = True, page: int = 0) -> list[Line]:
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
    return [line(" ", row) for row in rows]
