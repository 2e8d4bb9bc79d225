"""A forecast worked out in another process, so that the dashboard never waits for it."""

import json
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from engine.forecast.odds import Forecast
from engine.forecast.running import DEFAULT_RUNS, check_request
from engine.model.plain import Plain, from_plain


class Forecaster:
    """Starts at once, or raises a Refusal. Once `done`, `poll` has its last word, and `failure` says if it broke."""

    def __init__(self, state: Plain, runs: int = DEFAULT_RUNS) -> None:
        check_request(state, runs)
        self.runs = runs
        self.done = False
        self.failure = ""
        self._latest: Forecast | None = None
        self._cancelled = False
        # A group of its own, but not a session: Linux shares the processor between sessions before it looks at nice.
        self.process = Popen(
            [sys.executable, "-P", "-m", "engine.forecast.worker"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            process_group=0,
        )
        Thread(target=self._listen, args=(state,), name="forecast", daemon=True).start()

    def poll(self) -> Forecast | None:
        """The latest estimate. Its `runs` are those made so far."""
        return self._latest

    def cancel(self) -> None:
        self._cancelled = self.done = True
        self.process.kill()

    def _listen(self, state: Plain) -> None:
        failure = "The forecast stopped before it was finished."
        with suppress(OSError, ValueError), self.process as worker:  # it may be killed in mid-sentence
            assert worker.stdin and worker.stdout
            worker.stdin.write(json.dumps({"state": state, "runs": self.runs}).encode())
            worker.stdin.close()
            for line in worker.stdout:
                if isinstance(said := json.loads(line), str):
                    failure = said
                elif not self._cancelled:
                    self._latest = from_plain(said, Forecast)
        if not self._cancelled and not (self._latest and self._latest.runs == self.runs):
            self.failure = failure
        self.done = True
