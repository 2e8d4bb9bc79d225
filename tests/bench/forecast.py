"""How fast a forecast runs, how soon it first answers, and what it costs the program that started it."""

import os
import tempfile
from importlib.resources import files
from pathlib import Path
from statistics import median
from time import perf_counter, process_time, sleep
from unittest.mock import patch

from engine.forecast import MOST_RUNS, Forecaster, forecast
from engine.game import Game
from engine.views.table import view_of

RUNS = 300


def voyages(folder):
    """The sample's crew as they set out, and a crew of hands alone, who nearly always get lost."""
    sample = files("saves").joinpath("voyage.txt").read_text(encoding="utf-8").partition("leg start")[0]
    scripts = {
        "Gannet, 9 days": sample,
        "Hands alone, open ocean": "ship add Petrel brig\nrole hands lookout night\nvoyage 9 region=open-ocean",
    }
    for number, (name, script) in enumerate(scripts.items()):
        with Game.open(Path(folder, f"{number}.jsonl"), seed=1) as game:
            for line in script.splitlines():
                if line and not line.startswith("#"):
                    game.submit(game.read(line))
            yield name, game


def view_time(game):
    """Median seconds to build the dashboard's view, with pauses between as between keys."""
    times = []
    for _ in range(100):
        sleep(0.005)
        start = perf_counter()
        view_of(game.campaign, len(game.history))
        times.append(perf_counter() - start)
    return median(times)


def in_background(game, state):
    alone, start = view_time(game), perf_counter()
    forecaster = Forecaster(state, MOST_RUNS)
    started = perf_counter() - start
    while not forecaster.poll() and not forecaster.done:
        sleep(0.002)
    first, beside = perf_counter() - start, view_time(game)
    forecaster.cancel()
    return started, first, beside / alone


def main():
    print(f"{'Forecast':<26}{'runs a second':>14}{'to start':>11}{'first estimate':>16}{'a view takes':>14}")
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
        for name, game in voyages(folder):
            state, start = game.history.state(len(game.history)), process_time()
            forecast(state, RUNS)
            rate = RUNS / (process_time() - start)
            started, first, slowed = map(median, zip(*(in_background(game, state) for _ in range(5)), strict=True))
            print(f"{name:<26}{rate:>14.0f}{1000 * started:>8.1f} ms{1000 * first:>13.0f} ms{slowed:>13.2f}×")


if __name__ == "__main__":
    main()
