"""Choosing what to forecast, and its page."""

from functools import partial

from engine.errors import Refusal
from engine.forecast.fights import fight_trials
from engine.forecast.running import Trial
from engine.forecast.voyages import voyage_trials
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.forecasting import Forecasting
from saltmarsh_tui.desk.modes.menu import MenuMode
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.shown.display import Prompt
from saltmarsh_tui.desk.shown.pages import Page
from saltmarsh_tui.desk.shown.taps import Item


class ForecastMode(PageMode):
    shows_the_forecast = True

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
