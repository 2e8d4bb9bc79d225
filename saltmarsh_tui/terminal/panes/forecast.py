"""The odds for the rest of the voyage, beside those of the forecast before."""

from math import ceil
from typing import TYPE_CHECKING

from textual.content import Content

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.terminal.rows import BLANK, block, faint, fit, gauge, line, styled
from saltmarsh_tui.terminal.theme import TITLE

if TYPE_CHECKING:
    from engine.forecast import Forecast

LABEL = 12
SHARE = 5  # columns for a percentage
COLUMN = 32
ROWS_OF_FIGURES = 14  # the three plots share what these leave


def _arrival(days: dict[int, int]) -> str:
    from engine.forecast import spread

    found = spread(days)
    if not found:
        return "no arrival"
    if found.nine_in_ten == found.median:
        return f"arrives day {found.median}"
    return f"arrives day {found.median}, 9 in 10 by {found.nine_in_ten}"


def _columns(sums: list[int], cell: int, tall: int) -> list[str]:
    """Top row first."""
    heights = [ceil(8 * tall * total / max(sums)) for total in sums]
    return [
        "".join((block(height - 8 * row) * max(cell - 1, 1)).ljust(cell) for height in heights)
        for row in reversed(range(tall))
    ]


def _plot(now: "Forecast", width: int, tall: int) -> list[Content]:
    """The day on which the voyage ends. Each way of ending has its own scale, so that a rare one still shows."""
    series = {
        "on course": (now.on_course, "$good"),
        "lost": (now.astray, "$bad"),
        "dry, wrecked": (now.stopped, "$warn"),
    }
    days = [day for counts, _ in series.values() for day in counts]
    if not days:
        return []
    first = min(days)
    across = width - LABEL - SHARE - 1
    span = ceil((max(days) - first + 1) / across)  # days to a column
    starts = range(first, max(days) + 1, span)
    cell = min(across // len(starts), 6)
    rows = []
    for label, (counts, style) in series.items():
        if counts:
            sums = [sum(counts.get(day, 0) for day in range(start, start + span)) for start in starts]
            *upper, base = _columns(sums, cell, tall)
            rows += [line(" " * (LABEL + SHARE), styled(text, style)) for text in upper]
            rows.append(line(fit(faint(label), LABEL), f"{sum(sums) / now.runs:>4.0%} ", styled(base, style)))
    every = ceil(4 / cell)  # columns to a label
    axis = "".join(str(day).ljust(cell * every) for day in starts[::every])
    return [*rows, faint("day".ljust(LABEL + SHARE) + axis)]


def forecast_rows(
    now: "Forecast | None", before: "Forecast | None", runs: int, width: int, height: int
) -> list[Content]:
    done = now.runs if now else 0
    rows = [line(gauge(done, runs, 30, "$brass"), faint(f" {done:,} of {runs:,} voyages"))]
    if not now:
        return rows

    def row(label: str, new: Content, old: str) -> Content:
        return line(fit(line(label), LABEL), fit(new, COLUMN), faint(old))

    rows.append(row("", styled("now", TITLE), "the forecast before" if before else ""))
    earlier = list(before.chances.values()) if before else []
    for index, (name, chance) in enumerate(now.chances.items()):
        old = earlier[index] if index < len(earlier) else None
        change = f"  ({100 * (chance.share - old.share):+.0f} points)" if old else ""
        rows.append(row(name, styled(str(chance), "bold"), f"{old or ''}{change}"))
    rows.append(row("If lost", styled(_arrival(now.astray)), _arrival(before.astray) if before else ""))
    rows.append(row("If not", styled(_arrival(now.on_course)), _arrival(before.on_course) if before else ""))
    return [
        *rows,
        BLANK,
        *_plot(now, width, clamp((height - ROWS_OF_FIGURES) // 3, 1, 3)),
        *(each for note in now.notes for each in faint(note).wrap(width)),
    ]
