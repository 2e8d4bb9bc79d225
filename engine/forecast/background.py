"""A forecast worked out in other processes, so that the dashboard never waits for it."""

import pickle
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from engine.errors import Refusal
from engine.forecast.odds import Forecast
from engine.forecast.running import CUT_SHORT, Trial


class Background:
    """A forecast under way elsewhere. Once `done`, `poll` has its last word, and `failure` says if it broke."""

    def __init__(self, runs: int) -> None:
        self.runs = runs
        self.done = False
        self.failure = ""
        self._latest: Forecast | None = None

    def poll(self) -> Forecast | None:
        """The latest estimate. Its `runs` are those made so far."""
        return self._latest

    @property
    def finished(self) -> bool:
        return self._latest is not None and self._latest.runs == self.runs

    def tick(self) -> None:
        """Its turn to work, between keys."""

    def cancel(self) -> None:
        self.done = True


class Forecaster(Background):
    """Starts at once."""

    def __init__(self, trial: Trial, runs: int = 0) -> None:
        super().__init__(runs or trial.usual_runs)
        self._cancelled = False
        # A group of its own, but not a session: Linux shares the processor between sessions before it looks at nice.
        self.process = Popen(
            [sys.executable, "-P", "-m", "engine.forecast.worker"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            process_group=0,
        )
        Thread(target=self._listen, args=(trial,), name="forecast", daemon=True).start()

    def cancel(self) -> None:
        self._cancelled = self.done = True
        self.process.kill()

    def _listen(self, trial: Trial) -> None:
        failure = CUT_SHORT
        # It may be killed at any time.
        with suppress(OSError, EOFError, pickle.UnpicklingError), self.process as worker:
            assert worker.stdin and worker.stdout
            pickle.dump((trial, self.runs), worker.stdin)
            worker.stdin.close()
            while not isinstance(said := pickle.load(worker.stdout), Refusal):
                if not self._cancelled:
                    self._latest = said
            failure = str(said)
        if not self._cancelled and not self.finished:
            self.failure = failure
        self.done = True
