"""The effects that are running, and on whom."""

from functools import lru_cache

from textual.content import Content

from engine.views.fight import EffectView
from saltmarsh_tui.desk.shown.display import Display
from saltmarsh_tui.phrases.people import effect
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import faint, hanging, in_a_row, joined, line


def _in_full(what: EffectView) -> Content:
    return in_a_row(effect(what))


@lru_cache(maxsize=4)
def effects_drawing(effects: tuple[EffectView, ...], width: int) -> Drawing:
    return Drawing([row for each in effects for row in hanging(_in_full(each), width)], line("Effects"))


def effects_strip(effects: tuple[EffectView, ...], room: int = 0) -> Content:
    """In full if there is that much `room`, or else by name."""
    if room and (full := joined(map(_in_full, effects))).cell_length <= room:
        return full
    return joined(line((each.title, "$crystal"), faint(f" on {each.on}")) for each in effects)


class Effects(Pane):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        return effects_drawing(display.panes.view.effects if display.panes else (), width)
