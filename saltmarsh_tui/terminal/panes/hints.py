"""What the next key will do: as a hint line, or as a menu."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from textual.content import Content

from saltmarsh_tui.desk.shown.display import KEY_NAMES
from saltmarsh_tui.desk.shown.taps import Hint
from saltmarsh_tui.terminal.rows import faint, fit, flow, joined, labelled, line, padded, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE


@lru_cache(maxsize=512)
def _chip(hint: Hint) -> Content:
    name = KEY_NAMES.get(hint.key, hint.key)
    return tappable(line(styled(f"{name} " if name else "", TITLE), hint.label), hint.action)


@lru_cache(maxsize=32)
def hint_rows(hints: tuple[Hint, ...], always: tuple[Hint, ...], width: int, height: int) -> list[Content]:
    """As many hints as fit, most useful first, and then those that are always shown."""
    chips, last = [_chip(hint) for hint in hints], [_chip(hint) for hint in always]
    while len(rows := flow(chips + last, width, "  ")) > height and chips:
        chips.pop()
    return rows[:height]


@lru_cache(maxsize=512)
def _detailed(hint: Hint, named: int, width: int) -> list[Content]:
    chip = _chip(hint)
    if chip.cell_length < named:
        rows = labelled(padded(chip, named), faint(hint.detail), width)
    else:
        rows = [chip, *labelled(Content.blank(named), faint(hint.detail), width)][: 9 if hint.detail.strip() else 1]
    return [tappable(row, hint.action) for row in rows]


def menu_rows(hints: Sequence[Hint], width: int) -> list[Content]:
    """Bare choices run in columns beside their heading; a choice with a detail has a row of its own.

    Rich's `Columns` and `Table` would do this, but take several times a key's budget on a long list.
    """
    rows: list[Content] = []
    above = {hint.heading for hint in hints if hint.heading and hint.detail}  # so that all their choices line up
    beside = {hint.heading for hint in hints if hint.heading} - above
    gutter = max((line(heading).cell_length + 2 for heading in beside), default=0)
    if gutter > width // 5:  # such long headings go above their choices too
        gutter = 0
    last = ""
    for (heading, detailed), run in groupby(hints, lambda hint: (hint.heading, bool(hint.detail))):
        group = list(run)
        widest = max(_chip(hint).cell_length for hint in group)
        indent = 0 if heading in above else gutter
        heading, last = "" if heading == last else heading, heading
        if heading and not indent:
            rows.append(faint(heading))
        if detailed:
            rows += [row for hint in group for row in _detailed(hint, min(widest, width // 2) + 2, width)]
            continue
        across = max((width - indent + 2) // (widest + 2), 1)
        for start in range(0, len(group), across):
            chips = joined((padded(_chip(hint), widest) for hint in group[start : start + across]), "  ")
            rows.append(line(fit(faint("" if start else heading), indent), chips))
    return rows
