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
    for name, chance in now.chances.items():
        old = before.chances.get(name) if before else None
        points = round(100 * (chance.share - old.share)) if old else 0
        change = f"  ({'+' if points > 0 else '-'}{counted(abs(points), 'point')})" if points else ""
        yield OddsRow(name, str(chance), f"{old or ''}{change}")
    for name, figure in now.figures.items():
        yield OddsRow(name, figure, before.figures.get(name, "") if before else "")


def _histogram(ending: Ending, ticks: range, runs: int) -> Histogram:
    sums = [sum(ending.when.get(each, 0) for each in range(tick, tick + ticks.step)) for tick in ticks]
    share = sum(sums) / runs
    return Histogram(
        ending.brief, f"{share:.0%}" if share >= 0.01 else "<1%", ending.tone, tuple(each / max(sums) for each in sums)
    )


def shown(progress: Progress, now: Named, before: Named | None) -> ForecastSoFar:
    headings = OddsRow("", "now", "the forecast before" if before else "")
    if before and before.name != now.name:
        headings = OddsRow("", now.name, f"before: {before.name}")
    forecast = now.forecast
    endings = [ending for ending in forecast.endings if ending.when]
    first, last = min(min(ending.when) for ending in endings), max(max(ending.when) for ending in endings)
    ticks = range(first, last + 1, ceil((last - first + 1) / MOST_COLUMNS))
    return ForecastSoFar(
        progress,
        headings,
        rows=tuple(_rows(forecast, before.forecast if before else None)),
        histograms=tuple(_histogram(ending, ticks, forecast.runs) for ending in endings),
        axis=forecast.unit,
        ticks=tuple(ticks),
        notes=forecast.notes,
    )
