"""The whole log on a few rows: its legs and fights, and how hull, flooding and flight time ran."""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil

from textual.content import Content

from engine.views.timeline import Point
from saltmarsh_tui.desk.shown.display import TimelineBar
from saltmarsh_tui.desk.shown.taps import TimelineTap
from saltmarsh_tui.terminal.rows import block, faint, line, styled, tappable
from saltmarsh_tui.terminal.theme import TITLE

LABEL = 9
MARKS = {"voyage": ("◆", "$brass"), "fight": ("✕", "$bad"), "leg": ("┃", "$brass"), "round": ("╷", "$faint")}


def _level(series: Sequence[Point], position: int) -> str:
    if not (index := bisect_right(series, position, key=lambda point: point.position)):
        return " "
    _, value, most = series[index - 1]
    return block(1 + ceil(7 * value / most))  # nought is a sliver, to tell it from no figure at all


def timeline_rows(bar: TimelineBar, width: int) -> list[Content]:
    """Each column stands for the same number of entries; a tap on one jumps there."""
    track, position, length, across = bar.track, bar.position, bar.length, width - LABEL
    ends = [max(ceil((column + 1) * length / across), 1) for column in range(across)]

    def column_of(entry: int) -> int:
        return min(max(entry - 1, 0) * across // max(length, 1), across - 1)

    now = across - 1 if position == length else column_of(position)
    ruler = [("─", "$rope")] * across
    for kind in reversed(MARKS):
        for mark in bar.timeline.marks:
            if mark.kind == kind:
                ruler[column_of(mark.position)] = MARKS[kind]
    ruler[now] = ("▼", TITLE)

    def row(label: str, cells: Sequence[tuple[str, str]]) -> Content:
        columns = [tappable(styled(*cell), TimelineTap(end)) for cell, end in zip(cells, ends, strict=True)]
        return line(faint(f"{label:<{LABEL}}"), *columns)

    def plot(series: Sequence[Point], style: str) -> list[tuple[str, str]]:
        return [(_level(series, end), style if column <= now else "$rope") for column, end in enumerate(ends)]

    if not track:
        return [row("", ruler)]
    plots = ("hull", track.hull, "$good"), ("flooding", track.flooding, "$water"), ("flight", track.flight, "$crystal")
    return [row("", ruler), *(row(label, plot(series, style)) for label, series, style in plots if series)]
