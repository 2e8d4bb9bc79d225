"""How fast a forecast runs against the first release's, how soon it first answers, and what it costs its caller."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import mean, median
from time import perf_counter, process_time, sleep
from unittest.mock import patch

from engine.forecast.background import Forecaster
from engine.forecast.cores import cores
from engine.forecast.fights import FightTrial
from engine.forecast.running import DEFAULT_RUNS, MOST_RUNS, play
from engine.forecast.voyages import VoyageTrial
from engine.game import Game
from engine.model.chart import POINTS
from engine.views.table import view_of
from tests.table import Table

ROOT = Path(__file__).parents[2]
RELEASE = "a480b30"
REPEATS = 3
# The sample's crew as they set out, and a crew of hands alone, who nearly always get lost.
VOYAGES = {
    "The sample voyage": files("saves").joinpath("voyage.txt").read_text(encoding="utf-8").partition("leg start")[0],
    "Hands alone, open ocean": "ship add Petrel brig\nrole hands lookout night\nvoyage 9 region=open-ocean",
}


DUELS = 100
FLEETS = "".join(f"ship add Ship{n} brig {'enemy' * (n % 2)};" for n in range(8)) + "engage 1500 n wind=sw"


def unpacked(folder):
    archive = Path(folder, "release.zip")
    subprocess.run(["git", "archive", "-o", archive, RELEASE, "engine", "saltmarsh_tui", "saves"], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, tree := Path(folder, "release"))
    for package in ("engine", "saltmarsh_tui"):  # as pip does on installing
        compileall.compile_dir(tree / package, quiet=1)
        compileall.compile_dir(ROOT / package, quiet=1)
    return tree


def saltmarsh(tree, *arguments):
    """Seconds that the command takes in the program whose source is there."""
    start = perf_counter()
    subprocess.run(
        [sys.executable, "-m", "saltmarsh_tui", *map(str, arguments)], cwd=tree, check=True, capture_output=True
    )
    return perf_counter() - start


def against(release, save):
    """Runs a second, ours and the release's, less the time to start; and how much sooner the whole command ends."""

    def seconds(runs):
        turns = [
            [saltmarsh(tree, "forecast", save, "--runs", runs) for tree in (ROOT, release)] for _ in range(REPEATS)
        ]
        return [median(each) for each in zip(*turns, strict=True)]

    whole, start = seconds(DEFAULT_RUNS), seconds(1)
    ours, theirs = ((DEFAULT_RUNS - 1) / (all_runs - one) for all_runs, one in zip(whole, start, strict=True))
    return ours, theirs, whole[1] / whole[0]


def duel(folder, number):
    """Two like brigs, 200 to 2,000 ft apart, on any bearing and in any wind."""
    random = Random(number)
    place = f"{random.randrange(200, 2001, 5)} {random.choice(POINTS)} wind={random.choice([*POINTS, 'calm'])}"
    return fight(
        Path(folder, f"duel{number}.jsonl"), f"ship add Petrel brig; ship add Widow brig enemy; engage {place}"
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
    for _ in range(100):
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
    return first, beside / alone


def main():
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
        release, games, title = unpacked(folder), {}, f"Forecast, on {cores()} cores"
        print(f"{title:<26}{'runs a second':>14}{RELEASE:>9}{'ratio':>8}{'with start-up':>15}  goal")
        for number, (name, script) in enumerate(VOYAGES.items()):
            (lines := Path(folder, f"{number}.txt")).write_text(script, encoding="utf-8")
            saltmarsh(release, "run", save := lines.with_suffix(".jsonl"), lines)
            ours, theirs, whole = against(release, save)
            print(f"{name:<26}{ours:>14.0f}{theirs:>9.0f}{ours / theirs:>7.2f}×{whole:>14.2f}×  2× at least")
            game = Game.open(save, write=False)
            games[name] = game, VoyageTrial(game.history.state(len(game.history)))
        duels = [duel(folder, number) for number in range(DUELS)]
        a_duel, a_voyage = costs(duels, games["The sample voyage"][1])
        print(f"A duel costs {1000 * a_duel:.1f} ms, or {a_duel / a_voyage:.1f}× the sample voyage; 10× at most")
        games |= {"A duel": duels[0], "Eight ships": fight(Path(folder, "fleets.jsonl"), FLEETS)}
        print(f"\n{'In the background':<26}{'first estimate':>16}{'a view takes':>14}")
        for name, (game, trial) in games.items():
            first, slowed = map(median, zip(*(in_background(game, trial) for _ in range(REPEATS)), strict=True))
            print(f"{name:<26}{1000 * first:>13.0f} ms{slowed:>13.2f}×")


if __name__ == "__main__":
    main()
