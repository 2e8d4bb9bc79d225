"""How well the captains fight, what `auto` costs beside a plain next turn, and how that grows with the fight."""

import os
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from string import ascii_uppercase
from time import perf_counter, process_time
from unittest.mock import patch

from engine.errors import AgainstRules
from tests.bench.counts import sized
from tests.duels import WINDS, duel, fleets, in_the_way, plain_gunner, random_sailor
from tests.table import Table

DUELS = sized(400, brief=4)
FLEET_ACTIONS = sized(100, brief=1)
BATTLES = sized(4, brief=1)
ROUNDS = sized(5, brief=1)
TIMES_AS_MANY = sized(9, brief=2)
TRIES = sized(7, brief=1)


def share(part, whole):
    return f"{part / whole:.1%}" if whole else "–"


def against(name, opponent, budget):
    tally = Counter(duel(seed, opponent)[:2] for seed in range(DUELS))
    for wind in ("", *WINDS):
        won, lost, neither = (
            sum(count for (blowing, winner), count in tally.items() if winner == side and wind in ("", blowing))
            for side in ("captain", "opponent", "none")
        )
        fought, label = won + lost + neither, f"  wind {wind}".replace("wind calm", "calm") if wind else name
        shares = f"{share(won, won + lost):>12}{share(neither, fought):>11}"
        print(f"{label:<44}{fought:>7}{shares}{'' if wind else budget:>9}")


def seamanship(name, rocks):
    """A turn that stalled would never let the fight reach its end."""
    turns = objections = stopped = 0
    for seed in range(FLEET_ACTIONS):
        sea = fleets(seed, rocks)
        try:
            sea.fight(rounds=20)
        except AgainstRules:
            objections += 1
        turns += sum(command.verb == "next" for command in sea.commands)
        stopped += len(in_the_way(sea))
    print(f"{name:<44}{turns:>7}{objections:>12}{stopped:>15}")


def timed(table, line):
    start = perf_counter()
    table(line)
    return perf_counter() - start


def eight_ships(folder, seed):
    """One key plays all eight, since the party's own ship is the first in the order."""
    enemies = [f"Widow{number}" for number in range(7)]
    with Table(Path(folder, f"{seed}.jsonl"), seed) as table:
        table("ship add Petrel brig", *(f"ship add {name} brig enemy" for name in enemies))
        table(*(f"set {name}.hull.max 9000; set {name}.flood-max 9000" for name in ("Petrel", *enemies)))
        table("engage 600 e wind=s Petrel=40")
        for _ in range(ROUNDS):
            plain = median(timed(table, "next") for _ in range(8))
            table(*["undo"] * 8)
            yield timed(table, "auto"), plain
            assert table.state["fight"]["turn"] == "Petrel"


def boarders(folder, groups):
    """The processor time to work out `auto`, where each group of six pirates falls on six people. Nothing is saved."""
    bands = [f"Band{letter}" for letter in ascii_uppercase[:groups]]
    crew = [f"Sailor{number:02}" for number in range(6 * groups)]
    with Table(Path(folder, f"boarders{groups}.jsonl")) as table:
        table("ship add Gannet brig", *(f"crew add {name} hp=900 ac=14" for name in crew))
        table(*(f"foe pirate 6 name={name} aboard=Gannet" for name in bands))
        table("fight start " + " ".join(f"{name}={90 - n}" for n, name in enumerate([*bands, *crew, "Gannet"])))
        for _ in range(TRIES):
            start = process_time()
            table.game.plan(table.game.read("auto"))
            yield process_time() - start


def main():
    print(f"{'The gunner, in like brigs':<44}{'duels':>7}{'of decided':>12}{'undecided':>11}{'budget':>9}")
    against("against one who turns, fires and loads", plain_gunner, "60%")
    against("against one who plays at random", random_sailor, "95%")
    print(f"\n{f'{FLEET_ACTIONS} fleet actions':<44}{'turns':>7}{'objections':>12}{'stopped short':>15}")
    seamanship("in open water", 0)
    seamanship("among a dozen rocks", 12)
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, SALTMARSH_HOME=folder):
        pairs = [pair for seed in range(BATTLES) for pair in eight_ships(folder, seed)]
        few, many = (median(boarders(folder, groups)) for groups in (1, TIMES_AS_MANY))
    auto, plain = map(median, zip(*pairs, strict=True))
    times = f"{1000 * auto:.0f} ms against {1000 * plain:.1f} ms"
    print(f"\nauto for eight ships, against a next turn: {times}, {auto / plain:.0f}× (budget 50×)")
    times = f"{1000 * many:.0f} ms against {1000 * few:.0f} ms"
    print(f"auto for {TIMES_AS_MANY} times the combatants: {times}, {many / few:.0f}× (linear is {TIMES_AS_MANY}×)")


if __name__ == "__main__":
    main()
