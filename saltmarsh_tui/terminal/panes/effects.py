"""The effects that are running, and on whom."""

from engine.views.fight import EffectView
from saltmarsh_tui.terminal.panes.text import Line, Span, aside, faint, fit, joined, line, wrap


def effect_rows(effects: tuple[EffectView, ...], width: int) -> list[Line]:
    texts = [line(Span(each.on, "bold"), " ", each.text, aside(each.lasts, ", {}")) for each in effects]
    return [row for text in texts for row in wrap(text, width, 2)]


def effects_strip(effects: tuple[EffectView, ...], width: int) -> Line:
    chips = [line(Span(each.text.partition(":")[0], "crystal"), faint(f" on {each.on}")) for each in effects]
    return fit(line(" ", joined(chips)), width)
