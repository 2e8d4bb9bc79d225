"""The odds of a voyage or a fight, beside those of the forecast before."""

from math import ceil

from textual.content import Content

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.desk.shown.pages import ForecastSoFar, Histogram, OddsRow
from saltmarsh_tui.terminal.rows import BLANK, block, faint, fit, gauge, line, styled
from saltmarsh_tui.terminal.theme import TITLE

LABEL = 13
SHARE = 5  # columns for a percentage
COLUMN = 32
NARROW = 19  # where there are three


def _row(row: OddsRow, style: str, *, without: bool) -> Content:
    cells = [styled(row.now, style), line(row.without)] if without else [styled(row.now, style)]
    figures = (fit(cell, NARROW if without else COLUMN) for cell in cells)
    return line(fit(line(row.label), LABEL), *figures, faint(row.before))


def _histogram(histogram: Histogram, cell: int, tall: int) -> list[Content]:
    eighths = [ceil(8 * tall * height) for height in histogram.heights]
    *upper, base = (
        styled("".join((block(n - 8 * row) * max(cell - 1, 1)).ljust(cell) for n in eighths), f"${histogram.tone}")
        for row in reversed(range(tall))
    )
    label = line(fit(faint(histogram.label), LABEL), f"{histogram.share:>4} ")
    return [*(row.pad_left(LABEL + SHARE) for row in upper), line(label, base)]


def _plot(forecast: ForecastSoFar, width: int, height: int) -> list[Content]:
    cell = clamp((width - LABEL - SHARE - 1) // len(forecast.ticks), 1, 6)
    tall = clamp((height - 1) // len(forecast.histograms), 1, 3)
    every = ceil(4 / cell)  # columns to a label
    axis = "".join(str(tick).ljust(cell * every) for tick in forecast.ticks[::every])
    rows = [row for histogram in forecast.histograms for row in _histogram(histogram, cell, tall)]
    return [*rows, faint(forecast.axis.ljust(LABEL + SHARE) + axis)]


def forecast_rows(forecast: ForecastSoFar, width: int, height: int) -> list[Content]:
    rows = [line(gauge(forecast.progress.done, 1, 30, "$brass"), " ", faint(forecast.progress.label))]
    if not forecast.headings:
        return rows
    without = bool(forecast.headings.without)
    rows.append(_row(forecast.headings, TITLE, without=without))
    rows += [*(_row(row, "bold", without=without) for row in forecast.rows), BLANK]
    notes = [row for note in forecast.notes for row in faint(note).wrap(width)]
    plot = _plot(forecast, width, height - len(rows) - len(notes)) if forecast.histograms else []
    return [*rows, *plot, *notes]
