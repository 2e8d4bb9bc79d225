"""The whole log on a few rows: its legs and fights, and how hull, flooding and flight time ran."""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil

from engine.views.timeline import Point, Timeline, Track
from saltmarsh_tui.desk.display import TimelineTap
from saltmarsh_tui.terminal.panes.text import Line, Span, block, faint, line

LABEL = 9
MARKS = {"voyage": ("◆", "brass"), "fight": ("✕", "bad"), "leg": ("┃", "brass"), "round": ("╷", "faint")}


def _level(series: Sequence[Point], position: int) -> str:
    if not (index := bisect_right(series, position, key=lambda point: point.position)):
        return " "
    _, value, most = series[index - 1]
    return block(1 + ceil(7 * value / most))  # nought is a sliver, to tell it from no figure at all


def timeline_rows(timeline: Timeline, track: Track | None, position: int, length: int, width: int) -> list[Line]:
    """Each column stands for the same number of entries; a tap on one jumps there."""
    across = width - LABEL
    ends = [max(ceil((column + 1) * length / across), 1) for column in range(across)]

    def column_of(entry: int) -> int:
        return min(max(entry - 1, 0) * across // max(length, 1), across - 1)

    now = across - 1 if position == length else column_of(position)
    ruler = [("─", "rope")] * across
    for kind in reversed(MARKS):
        for mark in timeline.marks:
            if mark.kind == kind:
                ruler[column_of(mark.position)] = MARKS[kind]
    ruler[now] = ("▼", "title")

    def row(label: str, cells: Sequence[tuple[str, str]]) -> Line:
        spans = [Span(text, style, TimelineTap(end)) for (text, style), end in zip(cells, ends, strict=True)]
        return line(faint(f"{label:<{LABEL}}"), spans)

    def plot(series: Sequence[Point], style: str) -> list[tuple[str, str]]:
        return [(_level(series, end), style if column <= now else "rope") for column, end in enumerate(ends)]

    if not track:
        return [row("", ruler)]
    plots = {"hull": (track.hull, "good"), "flooding": (track.flooding, "water"), "flight": (track.flight, "crystal")}
    return [row("", ruler), *(row(label, plot(series, style)) for label, (series, style) in plots.items() if series)]
