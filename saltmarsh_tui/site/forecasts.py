"""Both ends of a forecast that is worked out in a second Worker. The page carries the pickles between them."""

import pickle
from collections.abc import Callable, Iterator
from itertools import count

from engine.errors import Refusal
from engine.forecast.background import Background
from engine.forecast.running import CUT_SHORT, Trial, estimates

_ids = count(1)


class WorkerForecaster(Background):
    def __init__(self, trial: Trial, order: Callable[[int, bytes], None]) -> None:
        """`order` puts a job in place of the other Worker's last. An empty one only stops that."""
        super().__init__(trial.usual_runs)
        self.id, self._order = next(_ids), order
        order(self.id, pickle.dumps((trial, self.runs)))

    def hear(self, id: int, answer: bytes) -> None:
        """An empty answer means that the other Worker broke."""
        if id != self.id or self.done:
            return
        said = pickle.loads(answer) if answer else Refusal(CUT_SHORT)
        if isinstance(said, Refusal):
            self.failure = str(said)
        else:
            self._latest = said
        self.done = self.finished or bool(self.failure)

    def cancel(self) -> None:
        if not self.done:
            self._order(self.id, b"")
        super().cancel()


def answers(job: bytes) -> Iterator[bytes]:
    try:
        yield from map(pickle.dumps, estimates(*pickle.loads(job)))
    except Refusal as refusal:
        yield pickle.dumps(refusal)
