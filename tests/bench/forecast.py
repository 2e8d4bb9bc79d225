"""How fast a forecast runs against the first release's, how soon it first answers, and what it costs its caller."""

import compileall
import os
import subprocess
import sys
import tempfile
from importlib.resources import files
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter, process_time, sleep
from typing import NamedTuple
from unittest.mock import patch

from engine.forecast.background import Forecaster
from engine.forecast.cores import cores
from engine.forecast.fights import FightTrial
from engine.forecast.running import DEFAULT_RUNS, MOST_RUNS, play
from engine.forecast.voyages import VoyageTrial
from engine.game import Game
from engine.model.chart import POINTS
from engine.views.table import view_of
from tests.bench.counts import sized
from tests.bench.release import RELEASE, ROOT, SECOND_RELEASE, unpacked
from tests.table import Table

RUNS = sized(DEFAULT_RUNS, brief=10)
REPEATS = sized(3, brief=1)
VIEWS = sized(100, brief=2)
# The sample's crew as they set out, and a crew of hands alone, who nearly always get lost.
VOYAGES = {
    "The sample voyage": files("saves").joinpath("voyage.txt").read_text(encoding="utf-8").partition("leg start")[0],
    "Hands alone, open ocean": "ship add Petrel brig\nrole hands lookout night\nvoyage 9 region=open-ocean",
}
DUELS = sized(100, brief=1)
OLD_DUELS = sized(30, brief=1)
FLEETS = "".join(f"ship add Ship{n} brig {'enemy' * (n % 2)};" for n in range(8)) + "engage 1500 n wind=sw"


class Speed(NamedTuple):
    rate: float  # runs a second, less the time to start
    whole: float  # seconds for the whole command


def saltmarsh(tree, *arguments, script=""):
    """Seconds that the command takes in the program whose source is there.

    A script goes by standard input, since the release reads a file with a library that we no longer install.
    """
    command = [sys.executable, "-m", "saltmarsh_tui", *map(str, arguments)]
    start = perf_counter()
    subprocess.run(command, cwd=tree, input=script.encode(), stdout=subprocess.DEVNULL, check=True)
    return perf_counter() - start


def speeds(trees, save):
    """Of the program in each tree. They take turns, so that all meet the same load."""

    def seconds(runs):
        turns = [[saltmarsh(tree, "forecast", save, "--runs", runs) for tree in trees] for _ in range(REPEATS)]
        return map(median, zip(*turns, strict=True))

    times = zip(seconds(RUNS), seconds(1), strict=True)
    return [Speed((RUNS - 1) / (whole - start), whole) for whole, start in times]


def speed_row(name, ours, theirs=None):
    row = f"{name:<26}{ours.rate:>14.0f}"
    if theirs:
        row += f"{theirs.rate:>9.0f}{ours.rate / theirs.rate:>7.2f}×{theirs.whole / ours.whole:>14.2f}×  2× at least"
    print(row)


def voyages(folder):
    """Prints how fast each is forecast, and yields its name and its save."""
    trees = [ROOT]
    if release := unpacked(folder):
        trees.append(release)
    else:
        print(f"Skipped: the comparison with {RELEASE}. This copy has no git history that holds it.")
    for tree, package in product(trees, ("engine", "saltmarsh_tui")):  # as pip does on installing
        compileall.compile_dir(tree / package, quiet=1)
    title = f"Forecast, on {cores()} cores"
    print(f"{title:<26}{'runs a second':>14}{RELEASE:>9}{'ratio':>8}{'with start-up':>15}  goal")
    for number, (name, script) in enumerate(VOYAGES.items()):
        save = Path(folder, f"{number}.jsonl")
        saltmarsh(release or ROOT, "run", save, script=script)  # the release cannot read a save of today's
        speed_row(name, *speeds(trees, save))
        yield name, save


def duel_script(number):
    """Two like brigs, 200 to 2,000 ft apart, on any bearing and in any wind."""
    random = Random(number)
    place = f"{random.randrange(200, 2001, 5)} {random.choice(POINTS)} wind={random.choice([*POINTS, 'calm'])}"
    return f"ship add Petrel brig; ship add Widow brig enemy; engage {place}"


def duel(folder, number):
    return fight(Path(folder, f"duel{number}.jsonl"), duel_script(number))


def against_the_second_release(folder):
    """The same duels in each tree, which take turns. The least of each's times is the one least disturbed."""
    if not (release := unpacked(folder, SECOND_RELEASE)):
        print(f"Skipped: the comparison with {SECOND_RELEASE}. This copy has no git history that holds it.")
        return
    saves = [Path(folder, f"old-duel{number}.jsonl") for number in range(OLD_DUELS)]
    for number, save in enumerate(saves):
        saltmarsh(release, "run", save, script=duel_script(number).replace("; ", "\n"))

    def cost(tree):
        command = [sys.executable, "-c", Path(__file__).with_name("duel_cost.py").read_text(encoding="utf-8"), *saves]
        return float(subprocess.run(command, cwd=tree, capture_output=True, check=True).stdout)

    ours, theirs = map(min, zip(*((cost(ROOT), cost(release)) for _ in range(REPEATS)), strict=True))
    print(
        f"A duel costs {ours / theirs:.2f}× the {1000 * theirs:.1f} ms that it did at {SECOND_RELEASE}; 1.25× at most"
    )


def fight(path, script):
    with Table(path) as table:
        table(script)
        return table.game, FightTrial(table.game.history.state(len(table.game.history)))


def costs(duels, voyage):
    """Mean seconds of processor time for a duel and for a voyage. They take turns, so that both meet the same load."""

    def cost(trial, batch):
        start = process_time()
        play(trial, batch)
        return (process_time() - start) / len(batch)

    pairs = [(cost(trial, range(2)), cost(voyage, range(10 * n, 10 * n + 10))) for n, (_, trial) in enumerate(duels)]
    return map(mean, zip(*pairs, strict=True))


def view_time(game):
    """Median seconds to build the dashboard's view, with pauses between as between keys."""
    times = []
    for _ in range(VIEWS):
        sleep(0.005)
        start = perf_counter()
        view_of(game.campaign, len(game.history))
        times.append(perf_counter() - start)
    return median(times)


def in_background(game, trial):
    alone, start = view_time(game), perf_counter()
    forecaster = Forecaster(trial, MOST_RUNS)
    while not forecaster.poll() and not forecaster.done:
        sleep(0.002)
    first, beside = perf_counter() - start, view_time(game)
    forecaster.cancel()
    assert not forecaster.failure, forecaster.failure
    return first, beside / alone


def main():
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
        games = {}
        for name, save in voyages(folder):
            game = Game.open(save, write=False)
            games[name] = game, VoyageTrial(game.history.state(len(game.history)))
        duels = [duel(folder, number) for number in range(DUELS)]
        a_duel, a_voyage = costs(duels, games["The sample voyage"][1])
        print(f"A duel costs {1000 * a_duel:.1f} ms, or {a_duel / a_voyage:.1f}× the sample voyage; 10× at most")
        against_the_second_release(folder)
        games |= {"A duel": duels[0], "Eight ships": fight(Path(folder, "fleets.jsonl"), FLEETS)}
        print(f"\n{'In the background':<26}{'first estimate':>16}{'a view takes':>14}")
        for name, (game, trial) in games.items():
            first, slowed = map(median, zip(*(in_background(game, trial) for _ in range(REPEATS)), strict=True))
            print(f"{name:<26}{1000 * first:>13.0f} ms{slowed:>13.2f}×")


if __name__ == "__main__":
    main()
