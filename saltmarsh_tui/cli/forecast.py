"""The subcommand that gives the odds of a voyage or a fight."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

import click

from engine.errors import NotUnderstood
from engine.words import listed, one_of
from saltmarsh_tui.cli.common import json_option, open_game, save_argument, say, starting

if TYPE_CHECKING:
    from engine.forecast.odds import Counts, Forecast
    from engine.forecast.running import Trial
    from engine.model.plain import Plain

BAR = 40
MOST_ROWS = 12


def _rows(when: "Counts", unit: str) -> dict[str, int]:
    """Runs by day or round, or by a few at a time where there are many."""
    first, last = min(when), max(when)
    width = (last - first) // MOST_ROWS + 1
    spans = (range(start, min(start + width, last + 1)) for start in range(first, last + 1, width))
    return {
        f"{unit}s {span[0]}–{span[-1]}" if span[1:] else f"{unit} {span[0]}": sum(when.get(each, 0) for each in span)
        for span in spans
    }


def _figures(forecast: "Forecast") -> dict[str, str]:
    chances = {name: f"{each.share:>6.1%} ± {100 * each.margin:.1f}" for name, each in forecast.chances.items()}
    return chances | forecast.figures


def _in_words(forecast: "Forecast") -> Iterator[str]:
    from engine.forecast.odds import spread

    unit = forecast.unit
    yield f"{forecast.title}:"
    without = _figures(forecast.without) if forecast.without else {}
    if without:
        yield f"  {'':<12} {'with the characters':<24} without their attacks"
    for name, figure in _figures(forecast).items():
        yield f"  {name:<12} {figure:<24} {without.get(name, '')}".rstrip()
    counts = [count for each in forecast.endings if each.when for count in _rows(each.when, unit).values()]
    for ending in forecast.endings:
        if usual := spread(ending.when):
            share = sum(ending.when.values()) / forecast.runs
            yield f"\n{ending.name}, {share:.1%}: half by {unit} {usual.median}, 9 in 10 by {unit} {usual.nine_in_ten}"
            for label, count in _rows(ending.when, unit).items():
                yield f"  {label:<12} {count / forecast.runs:>6.1%} {'█' * ceil(BAR * count / max(counts))}".rstrip()
    if forecast.notes:
        yield "\n" + "\n".join(forecast.notes)


def _fight(state: "Plain", encounter: str | None) -> "Trial":
    """The one named; or else the one on stage, or the only one that is prepared."""
    from engine.forecast.fights import FightTrial, fight_trials
    from engine.model.soundness import campaign_from

    trials = {trial.encounter: trial for trial in fight_trials(state, campaign_from(state))}
    prepared = list(filter(None, trials))
    if encounter is not None and prepared:
        return trials[one_of(encounter, prepared, "encounter")]
    if encounter is not None and trials:
        raise NotUnderstood("No encounter is prepared. For the enemies on stage, use --fight alone.")
    if prepared[1:] and "" not in trials:
        raise NotUnderstood(f"Say which fight with --encounter: {listed(prepared, 'or')}.")
    return next(iter(trials.values()), None) or FightTrial(state)  # which says why there is none


@click.command()
@save_argument
@click.option("--fight", is_flag=True, help="Play out the fight, with captains on both sides.")
@click.option("--encounter", metavar="NAME", help="Play out this prepared encounter.")
@click.option("--fair", metavar="KIND", help="Find how many of this creature make a fair fight.")
@click.option("--recharge", is_flag=True, help="A skyship stops to recharge instead of running dry.")
@click.option("--runs", type=int, metavar="N", help="How many times to play it: 1,000 unless given, at most 100,000.")
@json_option
def forecast(
    save: Path, fight: bool, encounter: str | None, fair: str | None, recharge: bool, runs: int | None, as_json: bool
) -> None:
    """Give the odds for the rest of the voyage, or of a fight. They are the DM's secret."""
    if fair is not None and (encounter is not None or recharge):
        raise click.UsageError("--fair goes with neither --encounter nor --recharge.")
    if (fight := fight or encounter is not None) and recharge:
        raise click.UsageError("--recharge is a plan for a voyage, and not for a fight.")
    with starting():
        from engine.forecast.cores import on_every_core
        from engine.forecast.running import estimates
        from engine.forecast.voyages import VoyageTrial

        history = open_game(save).history
        state = history.state(len(history))
        trial: Trial
        if fair is not None:
            from engine.forecast.fair_fights import FairTrial

            trial = FairTrial(state, fair)
        else:
            trial = _fight(state, encounter) if fight else VoyageTrial(state, recharge)
    runs = trial.usual_runs if runs is None else runs
    watched = sys.stderr and sys.stderr.isatty()
    with closing(estimates(trial, runs, on_every_core)) as coming:
        odds = next(coming)  # a refusal comes before the bar is drawn
        with click.progressbar(length=runs, label="Playing", file=sys.stderr, hidden=not watched) as bar:
            for odds in coming:
                bar.update(odds.runs - bar.pos)
    say(json.dumps(odds.as_json(), indent=2) if as_json else "\n".join(_in_words(odds)))
