"""A whole forecast, in this process and with no estimates on the way."""

from engine.forecast.running import DEFAULT_RUNS, in_batches, play


def forecast(trial, runs=DEFAULT_RUNS):
    return trial.sum_up([run for batch in in_batches(runs) for run in play(trial, batch)])
