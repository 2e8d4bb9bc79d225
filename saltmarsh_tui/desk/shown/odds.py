"""A forecast in words and bars, beside the one before."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from engine.forecast.odds import Ending, Forecast
from engine.words import counted
from saltmarsh_tui.desk.shown.pages import ForecastSoFar, Histogram, OddsRow, Progress

MOST_COLUMNS = 56  # what fits a terminal of 80


class Named(NamedTuple):
    name: str  # of its trial
    forecast: Forecast


def _rows(now: Forecast, before: Forecast | None) -> Iterator[OddsRow]:
    without = now.without.chances | now.without.figures if now.without else {}
    for name, chance in now.chances.items():
        old = before.chances.get(name) if before else None
        points = round(100 * (chance.share - old.share)) if old else 0
        change = f"  ({'+' if points > 0 else '-'}{counted(abs(points), 'point')})" if points else ""
        yield OddsRow(name, str(chance), f"{old or ''}{change}", str(without.get(name, "")))
    for name, figure in now.figures.items():
        yield OddsRow(name, figure, before.figures.get(name, "") if before else "", str(without.get(name, "")))


def _histograms(endings: list[Ending], ticks: range, runs: int) -> Iterator[Histogram]:
    rows = [[sum(each.when.get(tick + more, 0) for more in range(ticks.step)) for tick in ticks] for each in endings]
    for ending, sums in zip(endings, rows, strict=True):
        share, tallest = sum(sums) / runs, max(map(max, rows))
        heights = tuple(each / tallest for each in sums)
        yield Histogram(ending.brief, f"{share:.0%}" if share >= 0.01 else "<1%", ending.tone, heights)


def shown(progress: Progress, now: Named, before: Named | None) -> ForecastSoFar:
    headings = OddsRow("", "now", "the forecast before" if before else "")
    if before and before.name != now.name:
        headings = OddsRow("", now.name, f"before: {before.name}")
    forecast = now.forecast
    if forecast.without:
        headings = headings._replace(without="without characters")
    endings = [ending for ending in forecast.endings if ending.when]
    times = [time for ending in endings for time in ending.when]
    first, last = min(times, default=0), max(times, default=0)
    ticks = range(first, last + 1, ceil((last - first + 1) / MOST_COLUMNS))
    return ForecastSoFar(
        progress,
        headings,
        rows=tuple(_rows(forecast, before.forecast if before else None)),
        histograms=tuple(_histograms(endings, ticks, forecast.runs)),
        axis=forecast.unit,
        ticks=tuple(ticks),
        notes=forecast.notes,
    )
