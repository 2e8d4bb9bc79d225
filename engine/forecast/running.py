"""Many runs of one trial. Each run's dice follow from its number, so it is all one where the runs are played."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, ClassVar, Protocol

from engine.errors import NotUnderstood
from engine.forecast.odds import Forecast
from engine.model.plain import Plain

DEFAULT_RUNS = 1000
MOST_RUNS = 100_000
CUT_SHORT = "The forecast stopped before it was finished."


class Trial(Protocol):
    """Something to play many times from one state. It raises a Refusal when it is made, if it cannot be played."""

    noun: ClassVar[str]  # what one run is
    usual_runs: ClassVar[int]

    @property
    def state(self) -> Plain: ...

    @property
    def name(self) -> str:
        """Tells it from the other trials of the same state."""

    def run(self, number: int) -> Any:
        """How that run ended."""

    def sum_up(self, runs: Sequence[Any]) -> Forecast: ...


Player = Callable[[Trial, list[range]], Iterator[list[Any]]]  # gives each batch's runs, in any order


def play(trial: Trial, batch: range) -> list[Any]:
    return [trial.run(number) for number in batch]


def in_this_process(trial: Trial, batches: list[range]) -> Iterator[list[Any]]:
    return (play(trial, batch) for batch in batches)


def in_batches(runs: int) -> list[range]:
    """Single runs at first, for an early estimate, and then up to a hundredth of them at a time."""
    if not 1 <= runs <= MOST_RUNS:
        raise NotUnderstood(f"A forecast takes 1 to {MOST_RUNS:,} runs, not {runs:,}.")
    batches, done = [], 0
    while done < runs:
        size = max(1, min(done // 4, runs // 100, runs - done))
        batches.append(range(done + 1, done + size + 1))
        done += size
    return batches


class Tally:
    """The runs so far."""

    def __init__(self, trial: Trial, runs: int) -> None:
        self._trial, self._runs = trial, runs
        self._ended: list[Any] = []
        self._due = 0.0

    def add(self, batch: list[Any]) -> Forecast | None:
        """A new estimate now and then, since summing up takes time too; and always with the last batch."""
        self._ended += batch
        if (count := len(self._ended)) < self._due:
            return None
        self._due = min(2 * count, count + self._runs / 40, self._runs)
        return self._trial.sum_up(self._ended)


def estimates(
    trial: Trial, runs: int = DEFAULT_RUNS, player: Player = in_this_process
) -> Generator[Forecast, None, None]:
    """The forecast so far, as the runs come in. The last has them all. Closing it stops the player."""
    tally = Tally(trial, runs)
    for batch in player(trial, in_batches(runs)):
        if estimate := tally.add(batch):
            yield estimate
