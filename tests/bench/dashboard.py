"""Launch, key to repaint and idling, through a real pseudo-terminal, against the floor in the same run."""

import compileall
import sys
import tempfile
from pathlib import Path
from statistics import median
from string import ascii_uppercase

import psutil

from tests.bench.counts import sized
from tests.remake import played
from tests.terminal import SALTMARSH, Terminal
from tests.web.served import until

FLOOR = [sys.executable, "-P", str(Path(__file__).with_name("floor.py"))]
PAINTED = ("Crew", "Components", "Flight time", "Flooding", "quit")
SIZE = (120, 40)
LAUNCHES = sized(11, brief=1)
PRESSES = sized(40, brief=2)
IDLE_SECONDS = sized(5, brief=0.2)
FLEET, ARMADA = sized((8, 50), brief=(2, 3))
FOE_GROUPS = sized(10, brief=2)
IN_A_GROUP = sized(6, brief=2)
PEOPLE = [f"Sailor{number:02}" for number in range(sized(30, brief=2))]
SHIPS = ["Gannet", "Petrel", "Widow", "Shrike"]


def big_fight():
    """Four ships and the named people, in the middle of a voyage that takes long to forecast."""
    lines = ["ship add Gannet galley", "ship add Petrel skyship", "ship add Widow brig enemy"]
    lines += ["ship add Shrike warship enemy", "set Petrel.status afloat"]
    lines += [f"crew add {name} ship={SHIPS[n % 4]} hp=30" for n, name in enumerate(PEOPLE)]
    lines += [f"set {ship}.holes 1" for ship in SHIPS]
    counts = " ".join(f"{name}={90 - n}" for n, name in enumerate(PEOPLE + SHIPS))
    return played("\n".join([*lines, "voyage 300 region=open-ocean", "leg start !", f"fight start {counts}"]))


def fleet_action(count):
    """Two lines of ships closing through marks, with the named people. Returns the save, and the order of turns."""
    ships = [f"Ship{number:02}" for number in range(count)]
    classes = ("brig", "warship enemy", "galley", "brig enemy")
    lines = [f"ship add {ship} {classes[n % 4]}" for n, ship in enumerate(ships)]
    lines += [f"crew add {name} ship={ships[n % count]} hp=30" for n, name in enumerate(PEOPLE)]
    order = PEOPLE + ships
    lines += ["fight start " + " ".join(f"{name}={90 - n}" for n, name in enumerate(order)), f"place {ships[0]}"]
    for n, ship in enumerate(ships[1:], 1):
        where = f"700 n from={ships[n - 1]} heading=s" if n % 2 else f"200 e from={ships[n - 2]} heading=n"
        lines.append(f"place {ship} {where}")
    lines += ["wind from sw", "mark Teeth rock 400 nw radius=40", "mark Murk fog 500 ne radius=150"]
    return played("\n".join(lines)), order


def boarded():
    """Groups of foes, half of them aboard and half in the water. Returns the save, and the order of turns."""
    kinds = ("sahuagin-warrior", "pirate", "merrow", "harpy", "hunter-shark")
    groups, party = [f"Foe{letter}" for letter in ascii_uppercase[:FOE_GROUPS]], PEOPLE[:6]
    lines = ["ship add Gannet brig", "ship add Widow brig enemy", *(f"crew add {name} hp=30" for name in party)]
    for n, name in enumerate(groups):
        lines.append(f"foe {kinds[n % 5]} {IN_A_GROUP} name={name} {'aboard=Gannet' * (n % 2)}")
    counts = " ".join(f"{name}={90 - n}" for n, name in enumerate([*groups, *party, "Gannet", "Widow"]))
    lines += [f"fight start {counts}", "place Widow 700 n"]
    lines += [f"place {name} {100 + 40 * n} e" for n, name in enumerate(groups[::2])]
    return played("\n".join(lines)), [f"{name}{number}" for name in groups for number in range(1, IN_A_GROUP + 1)]


def launch(argv, markers, **env):
    with Terminal(argv, SIZE, **env) as terminal:
        return terminal.wait_for(*markers) - terminal.started


def press(terminal, marker):
    sent = terminal.send(" ")
    return terminal.wait_for(marker) - sent


def presses(terminal, bare, markers, done=0):
    """Each of ours is followed by one of the floor's, which has had `done` already, so that both meet the same load."""
    return [(press(terminal, each), press(bare, f"row 33 press {n};")) for n, each in enumerate(markers, done + 1)]


def idle(terminal):
    process = psutil.Process(terminal.child.pid)
    before = sum(process.cpu_times()[:2])
    terminal.settle(quiet=IDLE_SECONDS, limit=IDLE_SECONDS)
    return (sum(process.cpu_times()[:2]) - before) / IDLE_SECONDS


def row(name, pairs, budget):
    ours, floor = map(median, zip(*pairs, strict=True))
    print(f"{name:<36}{1000 * ours:>8.1f} ms{1000 * floor:>8.1f} ms{ours / floor:>8.2f}×{budget:>9}")


def on_the_chart(home, count, budget):
    """A whole round, so that every ship moves, and the rings and arcs pass from one to the next at each key."""
    data, order = fleet_action(count)
    (save := Path(home, f"fleet{count}.jsonl")).write_bytes(data)
    with Terminal([*SALTMARSH, "play", save], SIZE, SALTMARSH_HOME=home) as terminal, Terminal(FLOOR, SIZE) as bare:
        terminal.wait_for(*PAINTED, "Chart")
        bare.wait_for("row 33 press 0;")
        pairs = presses(terminal, bare, [f"▶ {90 - order.index(who)} {who}" for who in (*order[1:], order[0])])
    row(f"the chart, {count} ships, {len(PEOPLE)} people", pairs, budget)
    row("  only the keys that move a ship", pairs[len(PEOPLE) :], budget)


def among_foes(home):
    """Every foe's turn, each of which brings up its own figures."""
    data, order = boarded()
    (save := Path(home, "foes.jsonl")).write_bytes(data)
    with Terminal([*SALTMARSH, "play", save], SIZE, SALTMARSH_HOME=home) as terminal, Terminal(FLOOR, SIZE) as bare:
        terminal.wait_for(*PAINTED, "Chart")
        bare.wait_for("row 33 press 0;")
        pairs = presses(terminal, bare, [f"{who} · AC" for who in order[1:]])
    row(f"key to repaint, {len(order)} foes", pairs, "3×")


def main():
    for package in ("engine", "saltmarsh_tui"):  # as pip does on installing
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    print(f"{'Dashboard, medians':<36}{'ours':>11}{'floor':>11}{'ratio':>9}{'budget':>9}")
    with tempfile.TemporaryDirectory() as home:
        pairs = [
            (launch([*SALTMARSH, "demo"], PAINTED, SALTMARSH_HOME=home), launch(FLOOR, ["row 33 press 0;"]))
            for _ in range(LAUNCHES)
        ]
        row("launch to full paint, the demo", pairs, "2×")
        (save := Path(home, "fight.jsonl")).write_bytes(big_fight())
        order = PEOPLE + SHIPS
        turns = [f"{order[n % len(order)]}'s turn" for n in range(1, 2 * PRESSES + 1)]
        with Terminal([*SALTMARSH, "play", save], SIZE, SALTMARSH_HOME=home) as terminal, Terminal(FLOOR, SIZE) as bare:
            terminal.wait_for(*PAINTED)
            bare.wait_for("row 33 press 0;")
            row(f"key to repaint, 4 ships, {len(PEOPLE)} people", presses(terminal, bare, turns[:PRESSES]), "3×")
            print(f"{'idle':<36}{idle(terminal):>10.2%} of a core")
            terminal.send("O\x7f")
            until(forecasts := psutil.Process(terminal.child.pid).children, lambda: "no forecast began")
            terminal.settle()
            row("the same, while a forecast runs", presses(terminal, bare, turns[PRESSES:], PRESSES), "3×")
            if not forecasts():
                print("  That is too low: the forecast ended before the keys did.")
        on_the_chart(home, FLEET, "3×")
        on_the_chart(home, ARMADA, "")
        among_foes(home)


if __name__ == "__main__":
    main()
