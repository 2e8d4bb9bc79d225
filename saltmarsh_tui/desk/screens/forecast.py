"""A forecast, worked out in the background while the game goes on."""

from typing import TYPE_CHECKING

from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.display import ForecastSoFar, Page, Prompt
from saltmarsh_tui.desk.modes.menu import Item
from saltmarsh_tui.desk.modes.page import PageMode

if TYPE_CHECKING:
    from engine.forecast import Forecast


class Forecasting:
    def __init__(self, desk: Desk, earlier: "Forecasting | None") -> None:
        from engine.forecast import Forecaster

        self.state = desk.game.history.state(desk.viewport.position)
        self.worker = Forecaster(self.state)
        self.before: Forecast | None = None
        if earlier:
            self.before = earlier.worker.poll() if earlier.finished else earlier.before
        self.ticks = True
        self._drawn: Forecast | None = None

    @property
    def finished(self) -> bool:
        return (found := self.worker.poll()) is not None and found.runs == self.worker.runs

    def serves(self, desk: Desk) -> bool:
        """Whether it is of the game as it now stands, and was not cut short."""
        cut_short = self.worker.done and not self.finished
        return self.state == desk.game.history.state(desk.viewport.position) and not cut_short

    def tick(self, desk: Desk) -> bool:
        if not self.ticks:
            return False
        if self.worker.done:
            self.ticks = False
            if self.worker.failure:
                desk.say(self.worker.failure, "bad", public="")
        drawn, self._drawn = self._drawn, self.worker.poll()
        return self.worker.done or drawn is not self._drawn

    def stop(self) -> None:
        self.worker.cancel()
        self.ticks = False

    @property
    def so_far(self) -> ForecastSoFar:
        from saltmarsh_tui.desk.odds import so_far

        return so_far(self.worker.poll(), self.before, self.worker.runs)


class ForecastMode(PageMode):
    def __init__(self, forecasting: Forecasting) -> None:
        super().__init__("Forecast", forecasting.so_far, [Item("cancel it", forecasting.stop, "x")])
        self.forecasting = forecasting

    def prompt(self, desk: Desk) -> Prompt:
        self.page = Page(self.page.title, self.forecasting.so_far)
        if self.forecasting.worker.done:
            self.items = ()
        return super().prompt(desk)


def show(desk: Desk) -> None:
    latest = desk.current.forecast
    if not latest or not latest.serves(desk):
        earlier, latest = latest, Forecasting(desk, latest)
        desk.current.forecast = latest
        if earlier:
            earlier.stop()
    desk.modes.open(ForecastMode(latest))
