"""A forecast, worked out in the background while the game goes on."""

from functools import partial

from engine.errors import Refusal
from engine.forecast.background import Background
from engine.forecast.fights import fight_trials
from engine.forecast.running import Trial
from engine.forecast.voyages import voyage_trials
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import Prompt
from saltmarsh_tui.desk.modes.menu import Item, MenuMode
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.odds import Named, shown
from saltmarsh_tui.desk.pages import ForecastSoFar, Page, Progress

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

    def tick(self, desk: Desk) -> bool:
        if not self.ticks:
            return False
        if self.worker.done:
            self.ticks = False
            if self.worker.failure:
                desk.say(self.worker.failure, "bad", public="")
        drawn, self._drawn = self._drawn, self.worker.poll()
        return self.worker.done or (drawn is not self._drawn and isinstance(desk.modes.top, ForecastMode))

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


class ForecastMode(PageMode):
    def __init__(self, forecasting: Forecasting, choices: list[Item]) -> None:
        cancel = Item("cancel it", forecasting.stop, "x")
        super().__init__(f"Forecast: {forecasting.trial.name}", forecasting.so_far, [*choices, cancel])
        self.forecasting, self.choices = forecasting, choices

    def prompt(self, desk: Desk) -> Prompt:
        self.page = Page(self.page.title, self.forecasting.so_far)
        if self.forecasting.worker.done:
            self.items = self.choices
        return super().prompt(desk)


def _choices(desk: Desk, trial: Trial, trials: list[Trial]) -> list[Item]:
    others = [Item(other.name, partial(_open, desk, other, trials)) for other in trials if other is not trial]
    if len(others) > 1:
        menu = MenuMode("Forecast what?", others, in_order=True, listed=True)
        return [Item("forecast another…", partial(desk.modes.open, menu), "c")]
    return [other._replace(label=f"forecast {other.label}", key="c") for other in others]


def _open(desk: Desk, trial: Trial, trials: list[Trial]) -> None:
    latest = desk.current.forecast
    if not latest or latest.trial != trial or latest.cut_short:
        if latest:
            latest.stop()
        latest = desk.current.forecast = Forecasting(trial, desk.host.forecaster(trial), latest)
    desk.modes.open(ForecastMode(latest, _choices(desk, trial, trials)))


def show(desk: Desk) -> None:
    """The same as last time, to compare after a change, unless a fight has begun or ended since."""
    state = desk.game.history.state(desk.viewport.position)
    fights, voyages = fight_trials(state, desk.campaign), voyage_trials(state, desk.campaign)
    trials: list[Trial] = [*fights, *voyages] if desk.campaign.fight else [*voyages, *fights]
    if not trials:
        raise Refusal("There is nothing to forecast: no voyage, and no enemy for a ship of the party to fight.")
    last = desk.current.forecast and desk.current.forecast.trial
    same = last.name if last and bool(last.state["fight"]) == bool(state["fight"]) else ""
    _open(desk, next((trial for trial in trials if trial.name == same), trials[0]), trials)
