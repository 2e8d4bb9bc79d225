"""A forecast in words and bars, beside the one before."""

from math import ceil

from engine.forecast import Forecast, spread
from saltmarsh_tui.desk.display import ForecastSoFar, Histogram, OddsRow, Progress, Tone

MOST_COLUMNS = 56  # what fits a terminal of 80


def _arrival(days: dict[int, int]) -> str:
    found = spread(days)
    if not found:
        return "no arrival"
    if found.nine_in_ten == found.median:
        return f"arrives day {found.median}"
    return f"arrives day {found.median}, 9 in 10 by {found.nine_in_ten}"


def _rows(now: Forecast, before: Forecast | None) -> tuple[OddsRow, ...]:
    rows, earlier = [], list(before.chances.values()) if before else []
    for index, (name, chance) in enumerate(now.chances.items()):
        old = earlier[index] if index < len(earlier) else None
        rows.append(
            OddsRow(name, str(chance), f"{old}  ({100 * (chance.share - old.share):+.0f} points)" if old else "")
        )
    rows.append(OddsRow("If lost", _arrival(now.astray), _arrival(before.astray) if before else ""))
    rows.append(OddsRow("If not", _arrival(now.on_course), _arrival(before.on_course) if before else ""))
    return tuple(rows)


def so_far(now: Forecast | None, before: Forecast | None, runs: int) -> ForecastSoFar:
    done = now.runs if now else 0
    progress = Progress(f"{done:,} of {runs:,} voyages", done / runs)
    if not now:
        return ForecastSoFar(progress)
    series: dict[str, tuple[dict[int, int], Tone]] = {
        "on course": (now.on_course, "good"),
        "lost": (now.astray, "bad"),
        "dry, wrecked": (now.stopped, "warn"),
    }
    days = [day for counts, _ in series.values() for day in counts]
    ticks = range(min(days), max(days) + 1, ceil((max(days) - min(days) + 1) / MOST_COLUMNS))
    histograms = []
    for label, (counts, tone) in series.items():
        if counts:
            sums = [sum(counts.get(day, 0) for day in range(tick, tick + ticks.step)) for tick in ticks]
            histograms.append(Histogram(label, f"{sum(sums) / done:.0%}", tone, tuple(n / max(sums) for n in sums)))
    headings = OddsRow("", "now", "the forecast before" if before else "")
    return ForecastSoFar(progress, headings, _rows(now, before), tuple(histograms), "day", tuple(ticks), now.notes)
