"""A forecast that is being worked out while the game goes on."""

from engine.forecast.background import Background
from engine.forecast.running import Trial
from saltmarsh_tui.desk.shown.odds import Named, shown
from saltmarsh_tui.desk.shown.pages import ForecastSoFar, Progress

WORTH_COMPARING = 100  # runs, if it was cut short


class Forecasting:
    def __init__(self, trial: Trial, worker: Background, earlier: "Forecasting | None") -> None:
        self.trial, self.worker = trial, worker
        self.kept: dict[str, Named] = earlier.to_keep() if earlier else {}  # the last of a voyage, and of a fight
        self.ticks = True
        self._drawn: object = None

    def to_keep(self) -> dict[str, Named]:
        if (found := self.worker.poll()) and found.runs >= WORTH_COMPARING:
            return self.kept | {self.trial.noun: Named(self.trial.name, found)}
        return self.kept

    @property
    def cut_short(self) -> bool:
        return self.worker.done and not self.worker.finished

    def poll(self) -> bool:
        """Whether there is more of it than when this was last asked."""
        self.worker.tick()
        self.ticks = not self.worker.done
        drawn, self._drawn = self._drawn, self.worker.poll()
        return drawn is not self._drawn

    def stop(self) -> None:
        self.worker.cancel()
        self.ticks = False

    @property
    def so_far(self) -> ForecastSoFar:
        found, runs = self.worker.poll(), self.worker.runs
        done = found.runs if found else 0
        progress = Progress(f"{done:,} of {runs:,} {self.trial.noun}s", done / runs)
        if not found:
            return ForecastSoFar(progress)
        return shown(progress, Named(self.trial.name, found), self.kept.get(self.trial.noun))
