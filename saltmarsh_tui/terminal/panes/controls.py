"""What the next key will do: as a hint line, or as a menu."""

from collections.abc import Sequence
from itertools import groupby

from saltmarsh_tui.desk.display import KEY_NAMES, Hint
from saltmarsh_tui.terminal.panes.text import Line, Span, columns, cut, faint, fit, flow, line, restyled, width_of, wrap


def chip(hint: Hint) -> Line:
    name = KEY_NAMES.get(hint.key, hint.key)
    key = Span(f"{name} " if name else "", "key")
    return restyled(line(key, hint.label), tap=hint.action)


def hint_rows(hints: Sequence[Hint], always: Sequence[Hint], width: int, height: int) -> list[Line]:
    """As many hints as fit, most useful first, and then those that are always shown."""
    chips, last = [chip(hint) for hint in hints], [chip(hint) for hint in always]
    while len(rows := flow(chips + last, width, Span("  "))) > height and chips:
        chips.pop()
    return rows[:height]


def menu_rows(hints: Sequence[Hint], width: int) -> list[Line]:
    """Bare choices run in columns beside their heading; a choice with a detail has a row of its own."""
    rows: list[Line] = []
    gutter = max((width_of(line(hint.heading)) + 2 for hint in hints if hint.heading and not hint.detail), default=0)
    if gutter > width // 5:  # such long headings go above their choices
        gutter = 0
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        if heading and (detailed or not gutter):
            rows.append([faint(heading)])
        if detailed:
            named = min(max(width_of(chip(hint)) for hint in group), width // 2) + 2
            texts = [restyled(line(fit(chip(hint), named), faint(hint.detail)), tap=hint.action) for hint in group]
            rows += [row for text in texts for row in wrap(text, width, named)]
        else:
            chips = columns([cut(chip(hint), width - gutter) for hint in group], width - gutter)
            rows += [line(fit([faint(heading if n == 0 else "")], gutter), row) for n, row in enumerate(chips)]
    return rows
