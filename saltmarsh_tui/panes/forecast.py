"""The odds for the rest of the voyage, beside those of the forecast before."""

from typing import TYPE_CHECKING

from saltmarsh_tui.panes.text import Line, Span, faint, fit, gauge, line, wrap

if TYPE_CHECKING:
    from engine.forecast import Forecast

LEVELS = " ▁▂▃▄▅▆▇█"
LABEL = 12
COLUMN = 24


def _arrival(days: dict[int, int]) -> str:
    from engine.forecast import spread

    found = spread(days)
    if not found:
        return "no arrival"
    return f"day {found.median}" + f", 9 in 10 by {found.nine_in_ten}" * (found.nine_in_ten != found.median)


def _plot(now: "Forecast", width: int) -> list[Line]:
    """One row of columns for each way that the voyage ends, each on its own scale so that a rare one still shows."""
    series = {"on course": (now.on_course, "good"), "lost": (now.astray, "bad"), "dry, wrecked": (now.stopped, "warn")}
    days = [day for counts, _ in series.values() for day in counts]
    if not days:
        return []
    first, last, across = min(days), max(days), width - LABEL - 6
    span = -(-(last - first + 1) // across)  # days to a column
    count = (last - first) // span + 1
    cell, rows = min(across // count, 3), []
    for label, (counts, style) in series.items():
        sums = [sum(runs for day, runs in counts.items() if (day - first) // span == column) for column in range(count)]
        if counts:
            bars = "".join(LEVELS[-(-total * (len(LEVELS) - 1) // max(sums))] * cell for total in sums)
            rows.append(line(fit([faint(label)], LABEL), f"{sum(sums) / now.runs:>4.0%} ", Span(bars, style)))
    ends = f"{first:<{max(count * cell - len(str(last)), len(str(first)) + 1)}}{last if last > first else ''}"
    return [*rows, line(fit([faint("day")], LABEL + 5), faint(ends))]


def forecast_rows(now: "Forecast | None", before: "Forecast | None", runs: int, width: int) -> list[Line]:
    done = now.runs if now else 0
    rows = [line(gauge(done, runs, 30, "brass"), faint(f" {done:,} of {runs:,} voyages"))]
    if not now:
        return rows

    def row(label: str, new: Span, old: str) -> Line:
        return line(fit(line(label), LABEL), fit([new], COLUMN), faint(old))

    rows.append(row("", Span("now", "title"), "the forecast before" * bool(before)))
    earlier = list(before.chances.values()) if before else []
    for index, (name, chance) in enumerate(now.chances.items()):
        old = earlier[index] if index < len(earlier) else None
        change = f"  ({100 * (chance.share - old.share):+.0f} points)" if old else ""
        rows.append(row(name, Span(str(chance), "bold"), f"{old or ''}{change}"))
    rows.append(row("On course", Span(_arrival(now.on_course)), _arrival(before.on_course) if before else ""))
    rows.append(row("If lost", Span(_arrival(now.astray)), _arrival(before.astray) if before else ""))
    return [*rows, [], *_plot(now, width), *(each for note in now.notes for each in wrap([faint(note)], width))]
