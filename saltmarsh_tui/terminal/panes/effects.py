"""The effects that are running, and on whom."""

from functools import lru_cache
from itertools import product

from textual.content import Content

from engine.views.fight import EffectView
from engine.views.table import View
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.desk.shown.taps import HotkeyTap
from saltmarsh_tui.phrases.people import effect
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import UNLIMITED, faint, flow, hanging, in_a_row, joined, line, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE


def _by_name(what: EffectView) -> Content:
    return line((what.title, "$crystal"), faint(f" on {what.on}"))


@lru_cache(maxsize=8)
def effects_drawing(effects: tuple[EffectView, ...], width: int, most: int = UNLIMITED, turn: str = "") -> Drawing:
    """In `most` rows none is cut short. Those on whoever has the turn come first, and the last go by name alone."""
    whole = {each: hanging(in_a_row(effect(each)), width) for each in effects}
    if len(rows := [row for each in effects for row in whole[each]]) <= most:
        return Drawing(rows, line("Effects"))
    ranked = sorted(effects, key=lambda each: (turn not in each.whom, not each.lasts))
    tries = product(range(min(len(ranked) - 1, most), -1, -1), range(min(len(ranked), 3 * most), -1, -1))
    for told, named in tries:
        rest = ranked[told:]
        more = faint(f"+{len(rest) - named} more" if rest[named:] else "")
        key = tappable(line(joined([more, styled("x", TITLE)]), faint(" in full")), HotkeyTap("explain"))
        rows = [row for each in ranked[:told] for row in whole[each]]
        if len(rows) < most and len(rows := rows + flow([*map(_by_name, rest[:named]), key], width)) <= most:
            break
    return Drawing(rows, line("Effects"))


def effects_within(view: View, width: int, most: int) -> Drawing:
    return effects_drawing(view.effects, width, most, (view.fight and view.fight.turn) or "")


class Effects(Pane):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        most = height // 5 if self.styles.is_auto_height else height
        return effects_within(display.panes.view, width, most) if display.panes else Drawing()
