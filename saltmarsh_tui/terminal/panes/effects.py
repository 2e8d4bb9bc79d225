"""The effects that are running, and on whom."""

from functools import lru_cache

from textual.content import Content

from engine.views.fight import EffectView
from saltmarsh_tui.desk.display import Display
from saltmarsh_tui.terminal.panes.base import Drawing, Pane
from saltmarsh_tui.terminal.rows import aside, faint, hanging, joined, line


@lru_cache(maxsize=4)
def effects_drawing(effects: tuple[EffectView, ...], width: int) -> Drawing:
    texts = [line((each.on, "bold"), " ", each.text, aside(each.lasts, ", {}")) for each in effects]
    return Drawing([row for text in texts for row in hanging(text, width)], line("Effects"))


def effects_strip(effects: tuple[EffectView, ...]) -> Content:
    return joined(line((each.title, "$crystal"), faint(f" on {each.on}")) for each in effects)


class Effects(Pane):
    def draw(self, display: Display, width: int, height: int) -> Drawing:
        return effects_drawing(display.panes.view.effects if display.panes else (), width)
