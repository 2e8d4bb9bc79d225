"""How a save's costs grow with its length: python -m tests.bench.scale"""

import json
import os
import tempfile
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from unittest.mock import patch

import psutil

from engine.errors import Refusal
from engine.folders import data_folder
from engine.game import Game
from engine.log.savefile import copy_save
from engine.views.table import view_of
from saltmarsh_tui import shelf
from saltmarsh_tui.web.tablet import Tablet
from tests.bench.counts import sized
from tests.remake import SAMPLES
from tests.table import tail
from tests.terminal import SALTMARSH, Terminal

CAMPAIGNS = sized(50, brief=2)
SIZES = sized((2_500, 25_000), brief=(120, 240))  # a correction goes 100 entries back


def evenings(game):
    """The samples' lines over and over, less their corrections, with the table cleared between them."""
    for name in cycle(("voyage", "battle")):
        for line in (SAMPLES / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            if line and not line.startswith(("#", "amend", "strike")):
                yield line + " !" * (not line.startswith(("note", "say")))
        yield from ["fight end !"] * bool(game.campaign.fight)
        while game.campaign.actors:
            yield f'remove "{game.campaign.actors[-1].name}" !'


def grow(path):
    """Yields a save of each size, in which every entry was really played."""
    with Game.open(path, seed=1) as game, patch("os.fsync"):
        lines = evenings(game)
        for size in SIZES:
            while len(game.history) < size:
                with suppress(Refusal):
                    game.submit(game.read(next(lines)))
            copy_save(path, copy := path.with_name(f"{size}.jsonl"))
            Game.open(copy).close()  # which makes its backup
            yield copy


def timed(job):
    start = perf_counter()
    job()
    return perf_counter() - start


def jobs(path):
    game, random, lines = Game.open(path), Random(1), path.read_text(encoding="utf-8").splitlines()
    history = game.history
    game.submit(game.read("ship add Bench brig"))
    game.submit(game.read("rush Bench !"))
    game.submit(game.read("12"))

    def step():
        position = random.randrange(len(history))
        view_of(history.campaign(position), position)
        tail(history, position, 20, players=False)

    numbers = count()
    return game, {
        "json.loads": (7, lambda: [json.loads(line) for line in lines]),
        "open": (7, lambda: Game.open(path, write=False)),
        "replay step": (300, step),
        "+4": (100, lambda: game.plan(game.read("+4"))),
        "correction": (7, lambda: game.plan(game.read(f"insert {len(history) - 100} note forgotten"))),
        "new entry": (200, lambda: game.submit(game.read(f"set Bench.holes {next(numbers)}"))),
    }


def measure(paths):
    """Median seconds for each job at each size. The sizes take turns, so that a busy machine slows both alike."""
    games, (small, large) = zip(*map(jobs, paths), strict=True)
    times = {}
    for name, (repeats, _) in small.items():
        runs = [(timed(small[name][1]), timed(large[name][1])) for _ in range(sized(repeats, brief=1))]
        times[name] = [median(each) for each in zip(*runs, strict=True)]
    for game in games:
        game.close()
    return times


def peak_memory(path):
    """Of the whole dashboard, after an entry and a replay. Only Linux keeps the peak; elsewhere it is the size now."""
    with Terminal([*SALTMARSH, "play", path]) as terminal:
        terminal.wait_for("Flooding")
        terminal.send(":note measured\rrg")
        terminal.wait_for("entry 1 of")
        status = Path(f"/proc/{terminal.child.pid}/status")
        if status.exists():
            return int(status.read_text("utf-8").split("VmHWM:")[1].split()[0]) * 1024
        return psutil.Process(terminal.child.pid).memory_info().rss


def listing(save):
    """Seconds to draw the start screen, and then the list: with saves never seen, and once each has its card."""
    (folder := data_folder() / "campaigns").mkdir()
    paths = [folder / f"{number}.jsonl" for number in range(CAMPAIGNS)]
    for path in paths:
        path.hardlink_to(save)
    tablet = Tablet(None, [data_folder()])

    def times():
        start = timed(lambda: (tablet.open(None), tablet.page()))
        return start, timed(lambda: (tablet.hear("key", "o"), tablet.page()))

    unseen = [times() for _ in range(sized(15, brief=1))]
    shelf.note(Game.open(paths[0], write=False))
    for path in paths:
        shelf.put(path, shelf.card_of(paths[0]))
    return [list(map(median, zip(*each, strict=True))) for each in (unseen, [times() for _ in unseen])]


def main():
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
        paths = list(grow(Path(folder, "game.jsonl")))
        times = measure(paths)
        peaks = [peak_memory(path) / 1e6 for path in paths]
        sizes = [path.stat().st_size / 1e6 for path in paths]
        lists = listing(paths[-1])

    def row(name, figures, unit, goal=""):
        small, large = figures
        print(f"{name:<28}{small:>8.1f} {unit:<3}{large:>8.1f} {unit:<3}{large / small:>7.2f}×  {goal}")

    def milliseconds(name):
        return [1000 * each for each in times[name]]

    print(f"{'Entries':<28}{SIZES[0]:>8,}    {SIZES[1]:>8,}      growth  goal")
    row("Save", sizes, "MB")
    row("Opening", milliseconds("open"), "ms", "linear: 10×")
    row(
        "Opening ÷ json.loads",
        [a / b for a, b in zip(times["open"], times["json.loads"], strict=True)],
        "×",
        "5 at most",
    )
    row("Replay step", milliseconds("replay step"), "ms", "the same")
    row("New entry, on disk", milliseconds("new entry"), "ms", "the same")
    row("Deciding +4", milliseconds("+4"), "ms")
    row("Deciding 100 entries again", milliseconds("correction"), "ms")
    row("Peak memory, dashboard", peaks, "MB", "150 at most")
    for which, (start, listed) in zip(("never opened here", "opened before"), lists, strict=True):
        print(
            f"The list of {CAMPAIGNS} of the longer, {which}: {1000 * listed:.1f} ms, "
            f"{listed / start:.1f}× the start screen's {1000 * start:.1f} ms; 3× at most"
        )


if __name__ == "__main__":
    main()
