"""Both ends of a forecast whose runs are shared among Workers. static/forecasts.js carries the pickles between them."""

import pickle
from collections.abc import Callable
from functools import lru_cache
from itertools import count

from engine.errors import Refusal
from engine.forecast.background import Background
from engine.forecast.running import CUT_SHORT, Tally, Trial, in_batches, play

Order = Callable[[int, bytes, list[list[int]]], None]  # a job's id, trial and batches, in place of the last job
MOST_ACTORS = 40  # with more, one run could keep the desk from the DM for seconds

_ids = count(1)
_trial_in = lru_cache(maxsize=1)(pickle.loads)


class WorkerForecaster(Background):
    def __init__(self, trial: Trial, order: Order) -> None:
        super().__init__(trial.usual_runs)
        self.id, self._order = next(_ids), order
        self._trial, self._tally = trial, Tally(trial, self.runs)
        self._batches = [[batch.start, batch.stop] for batch in in_batches(self.runs)]  # not yet ordered

    def _is_quick(self) -> bool:
        """A trial that is seldom run is a long one."""
        return self.runs >= 100 and len(self._trial.state["ships"]) + len(self._trial.state["people"]) <= MOST_ACTORS

    def tick(self) -> None:
        """The first run is played here, since a Worker takes longer than that to start."""
        batches, self._batches = self._batches, []
        if batches and not self.done:
            job = pickle.dumps(self._trial)
            if self._is_quick():
                self.hear(self.id, played(job, *batches.pop(0)))
            if not self.done:
                self._order(self.id, job, batches)

    def hear(self, id: int, answer: bytes) -> None:
        """An empty answer means that a Worker broke."""
        if id != self.id or self.done:
            return
        said = pickle.loads(answer) if answer else Refusal(CUT_SHORT)
        if isinstance(said, Refusal):
            self.failure = str(said)
            self.cancel()
        else:
            self._latest = self._tally.add(said) or self._latest
            self.done = self.finished

    def cancel(self) -> None:
        if not self.done:
            self._order(self.id, b"", [])
        super().cancel()


def played(job: bytes, start: int, stop: int) -> bytes:
    try:
        return pickle.dumps(play(_trial_in(job), range(start, stop)))
    except Refusal as refusal:
        return pickle.dumps(refusal)
