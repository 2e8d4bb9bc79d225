"""What the next key will do: as a hint line, as a menu, or as buttons big enough for a finger."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from saltmarsh_tui.panes.text import (
    Line,
    Span,
    beside,
    centred,
    columns,
    cut,
    faint,
    fit,
    flow,
    line,
    restyled,
    width_of,
    wrap,
)

KEY_NAMES = {" ": "Space", "enter": "Enter", "backspace": "⌫", "tab": "Tab"}
NUMBER_PAD = (("7", "8", "9", "backspace"), ("4", "5", "6", "+"), ("1", "2", "3", "-"), ("0", " ", "=", "enter"))
PAD_KEY = 8


class Hint(NamedTuple):
    key: str
    label: str
    detail: str = ""
    heading: str = ""  # in a menu, what this and its neighbours are
    tap: str = ""  # if a tap does something other than press the key

    @property
    def action(self) -> str:
        return self.tap or f"key {self.key}"


def chip(hint: Hint) -> Line:
    key = Span(KEY_NAMES.get(hint.key, hint.key) + " " * bool(hint.key), "key")
    return restyled(line(key, hint.label), tap=hint.action)


def hint_rows(hints: Sequence[Hint], always: Sequence[Hint], width: int, height: int) -> list[Line]:
    """As many hints as fit, most useful first, and then those that are always shown."""
    chips, last = [chip(hint) for hint in hints], [chip(hint) for hint in always]
    while len(rows := flow(chips + last, width, Span("  "))) > height and chips:
        chips.pop()
    return rows[:height]


def menu_rows(hints: Sequence[Hint], width: int) -> list[Line]:
    rows: list[Line] = []
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        if heading and (not rows or heading != hints[hints.index(group[0]) - 1].heading):
            rows.append([faint(heading)])
        if not detailed:
            rows += columns([cut(chip(hint), width) for hint in group], width)
            continue
        named = min(max(width_of(chip(hint)) for hint in group), width // 2) + 2
        for hint in group:
            text = restyled(line(fit(chip(hint), named), faint(hint.detail)), tap=hint.action)
            rows += wrap(text, width, named)
    return rows


def button(label: Line, tap: str, width: int, tall: bool, style: str = "bar") -> list[Line]:
    face = restyled(fit(centred(cut(label, width - 1), width - 1), width - 1), style)
    rims = [[Span(half * (width - 1), "edge" if style == "bar" else "brass")] for half in "▄▀"]
    return [restyled(line(row, " "), tap=tap) for row in ([rims[0], face, rims[1]] if tall else [face])]


def button_rows(hints: Sequence[Hint], width: int, tall: bool, least: int = 12) -> list[Line]:
    size = min(max([least, *(width_of(line(hint.label)) + 3 for hint in hints)]), max(width // 2, least), 30)
    count = max(width // size, 1)
    buttons = [button(line(hint.label), hint.action, width // count, tall) for hint in hints]
    return [row for start in range(0, len(buttons), count) for row in beside(*buttons[start : start + count])]


def touch_menu_rows(hints: Sequence[Hint], width: int, tall: bool) -> list[Line]:
    rows: list[Line] = []
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        rows += [[faint(heading)]] * bool(heading)
        if not detailed:
            rows += button_rows(group, width, tall)
            continue
        size = min(max(width_of(line(hint.label)) for hint in group) + 5, width // 2)
        for hint in group:
            face, words = button(line(hint.label), hint.action, size, tall), wrap([faint(hint.detail)], width - size)
            words = [[]] * (tall and len(words) < 3) + words + [[], []]
            rows += [restyled(row + text, tap=hint.action) for row, text in zip(face, words, strict=False)]
    return rows


def touch_pad(hints: Sequence[Hint], width: int, tall: bool) -> list[Line]:
    """The buttons for what can be done now, beside a number pad."""

    def key(name: str) -> list[Line]:
        label = line(Span(KEY_NAMES.get(name, name), "bold"))
        return button(label, f"key {name}", PAD_KEY, tall, "flag" if name == "enter" else "bar")

    pad = [row for keys in NUMBER_PAD for row in beside(*map(key, keys))]
    room = width - 4 * PAD_KEY - 2
    across = max(room // 13, 1)
    buttons = [
        button(line(hint.label), hint.action, room // across, tall) for hint in hints[: across * len(NUMBER_PAD)]
    ]
    rows = [row for start in range(0, len(buttons), across) for row in beside(*buttons[start : start + across])]
    rows += [[]] * (len(pad) - len(rows))
    return [line(" ", fit(row, room + 1), keys) for row, keys in zip(rows, pad, strict=True)]
