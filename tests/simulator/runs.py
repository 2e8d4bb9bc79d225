"""Playing one seed, or one script; and shrinking a failure."""

import gc
from itertools import islice
from typing import NamedTuple

from tests.simulator import reach
from tests.simulator.checks import Broken, fault
from tests.simulator.endings import check_the_end
from tests.simulator.evening import Evening
from tests.simulator.shelving import check_the_shelf
from tests.simulator.sitting import Sitting

MOVES = 160  # in an evening
SHELVED = 5  # one evening in so many ends with a copy and the bin


class Run(NamedTuple):
    seed: int
    moves: list
    reached: set
    what: str = ""  # went wrong
    detail: str = ""


def collect_seldom():
    gc.freeze()
    gc.set_threshold(500_000)  # a tenth of the time would go on it


def _make(sitting, move, past):
    try:
        sitting.make(move)
    except Broken as broken:
        if not any(words in broken.what for words in past):
            raise


def play(seed, script=None, past=()):
    """The evening of that seed, or else those moves with its dice. It plays on `past` failures with those words."""
    reached = set()
    with Sitting(seed) as sitting, reach.noting(reached):
        try:
            for move in islice(Evening(sitting).moves(), MOVES) if script is None else script:
                _make(sitting, move, past)
            check_the_end(sitting)
            if not seed % SHELVED:
                check_the_shelf(sitting)
        except Exception as error:
            broken = error if isinstance(error, Broken) else fault(error)
            return Run(seed, sitting.moves, reached, broken.what, str(broken))
    return Run(seed, sitting.moves, reached)


def shrink(run, past=()):
    """Leave out ever smaller runs of moves, for as long as it still fails in the same way."""
    size = len(run.moves) // 2
    while size:
        length = len(run.moves)
        for start in reversed(range(0, length, size)):
            shorter = play(run.seed, run.moves[:start] + run.moves[start + size :], past)
            if shorter.what == run.what and len(shorter.moves) < len(run.moves):
                run = shorter
        if size > 1 or len(run.moves) == length:
            size //= 2
    return run
