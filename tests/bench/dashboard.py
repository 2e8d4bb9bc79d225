"""Launch, key to repaint and idling, through a real pseudo-terminal, against the floor in the same run."""

import compileall
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from tests.remake import played
from tests.terminal import SALTMARSH, Terminal

FLOOR = [sys.executable, "-P", str(Path(__file__).with_name("floor.py"))]
PAINTED = ("Crew", "Components", "Flight time", "Flooding", "quit")
SIZE = (120, 40)
LAUNCHES = 11
PRESSES = 40
IDLE_SECONDS = 5
PEOPLE = [f"Sailor{number:02}" for number in range(30)]
SHIPS = ["Gannet", "Petrel", "Widow", "Shrike"]


def big_fight():
    """Four ships and thirty named people, in the middle of a voyage that takes long to forecast."""
    lines = ["ship add Gannet galley", "ship add Petrel skyship", "ship add Widow brig enemy"]
    lines += ["ship add Shrike warship enemy", "set Petrel.status afloat"]
    lines += [f"crew add {name} ship={SHIPS[n % 4]} hp=30" for n, name in enumerate(PEOPLE)]
    lines += [f"set {ship}.holes 1" for ship in SHIPS]
    counts = " ".join(f"{name}={90 - n}" for n, name in enumerate(PEOPLE + SHIPS))
    return played("\n".join([*lines, "voyage 300 region=open-ocean", "leg start", f"fight start {counts}"]))


def launch(argv, markers, **env):
    with Terminal(argv, SIZE, **env) as terminal:
        return terminal.wait_for(*markers) - terminal.started


def press(terminal, marker):
    sent = terminal.send(" ")
    return terminal.wait_for(marker) - sent


def presses(terminal, markers):
    return median(press(terminal, marker) for marker in markers)


def idle(terminal):
    process = psutil.Process(terminal.child.pid)
    before = sum(process.cpu_times()[:2])
    terminal.settle(quiet=IDLE_SECONDS, limit=IDLE_SECONDS)
    return (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS


def row(name, ours, floor, budget):
    print(f"{name:<36}{1000 * ours:>8.1f} ms{1000 * floor:>8.1f} ms{ours / floor:>8.2f}×{budget:>8}×")


def main():
    for package in ("engine", "saltmarsh_tui"):  # as pip does on installing
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    print(f"{'Dashboard, medians':<36}{'ours':>11}{'floor':>11}{'ratio':>9}{'budget':>9}")
    with tempfile.TemporaryDirectory() as home:
        pairs = [
            (launch([*SALTMARSH, "demo"], PAINTED, SALTMARSH_HOME=home), launch(FLOOR, ["row 33 press 0;"]))
            for _ in range(LAUNCHES)
        ]
        row("launch to full paint, the demo", *map(median, zip(*pairs, strict=True)), 2)
        (save := Path(home, "fight.jsonl")).write_bytes(big_fight())
        turns = [f"{(PEOPLE + SHIPS)[n % 34]}'s turn" for n in range(1, 2 * PRESSES + 1)]
        with Terminal([*SALTMARSH, "play", save], SIZE, SALTMARSH_HOME=home) as terminal, Terminal(FLOOR, SIZE) as bare:
            terminal.wait_for(*PAINTED)
            bare.wait_for("row 33 press 0;")
            pairs = [(press(terminal, turns[n]), press(bare, f"row 33 press {n + 1};")) for n in range(PRESSES)]
            ours, floor = map(median, zip(*pairs, strict=True))
            row("key to repaint, 4 ships, 30 people", ours, floor, 3)
            print(f"{'idle':<36}{idle(terminal):>10.2%} of a core")
            terminal.send("O\x7f")
            terminal.settle()
            busy = presses(terminal, turns[PRESSES:])
            assert psutil.Process(terminal.child.pid).children(), "the forecast ended before the keys did"
            row("the same, while a forecast runs", busy, floor, 3)


if __name__ == "__main__":
    main()
