"""The subcommand that gives the odds for the rest of the voyage."""

import json
import sys
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.words import counted
from saltmarsh_tui.cli.common import json_option, open_game, save_argument, say

if TYPE_CHECKING:
    from engine.forecast import Forecast

BAR = 40
MOST_ROWS = 12


def _rows(days: dict[int, int]) -> dict[str, int]:
    """Runs by day, or by a few days at a time where there are many."""
    first, last = min(days), max(days)
    width = (last - first) // MOST_ROWS + 1
    spans = (range(start, min(start + width, last + 1)) for start in range(first, last + 1, width))
    return {
        f"days {span[0]}–{span[-1]}" if span[1:] else f"day {span[0]}": sum(days.get(day, 0) for day in span)
        for span in spans
    }


def _in_words(forecast: "Forecast") -> Iterator[str]:
    from engine.forecast import spread

    times = f"{forecast.runs:,} times" if forecast.runs > 1 else "once"
    yield f"{forecast.ship}'s voyage of {counted(forecast.days, 'day')}, sailed {times}:"
    for name, chance in forecast.chances.items():
        yield f"  {name:<12} {chance.share:>6.1%} ± {100 * chance.margin:.1f}"
    longest = max(count for days in forecast.endings.values() if days for count in _rows(days).values())
    for name, days in forecast.endings.items():
        if usual := spread(days):
            share = sum(days.values()) / forecast.runs
            yield f"\n{name}, {share:.1%}: half by day {usual.median}, 9 in 10 by day {usual.nine_in_ten}"
            for label, count in _rows(days).items():
                yield f"  {label:<12} {count / forecast.runs:>6.1%} {'█' * ceil(BAR * count / longest)}".rstrip()
    if forecast.notes:
        yield "\n" + "\n".join(forecast.notes)


def _as_json(forecast: "Forecast") -> dict[str, Any]:
    chances = {name: getattr(forecast, name) for name in ("lost", "runs_dry", "exhaustion", "wrecked")}
    return {
        "runs": forecast.runs,
        **{name: chance.share for name, chance in chances.items()},
        "margins": {name: round(chance.margin, 4) for name, chance in chances.items()},
        "ship": forecast.ship,
        "days": forecast.days,
        "already_lost": forecast.already_lost,
        "arrival": {"on_course": forecast.on_course, "lost": forecast.astray},
        "stopped": forecast.stopped,
        "notes": forecast.notes,
    }


@click.command()
@save_argument
@click.option("--runs", type=int, metavar="N", help="How many times to sail it: 1,000 unless given, at most 100,000.")
@json_option
def forecast(save: Path, runs: int | None, as_json: bool) -> None:
    """Give the odds for the rest of the voyage. They are the DM's secret."""
    from engine.forecast import DEFAULT_RUNS, estimates

    history = open_game(save).history
    runs = DEFAULT_RUNS if runs is None else runs
    coming = estimates(history.state(len(history)), runs)
    odds = next(coming)  # a refusal comes before the bar is drawn
    watched = sys.stderr and sys.stderr.isatty()
    with click.progressbar(length=runs, label="Sailing", file=sys.stderr, hidden=not watched) as bar:
        for odds in coming:
            bar.update(odds.runs - bar.pos)
    if as_json:
        say(json.dumps(_as_json(odds), indent=2))
    else:
        say("\n".join(_in_words(odds)))
