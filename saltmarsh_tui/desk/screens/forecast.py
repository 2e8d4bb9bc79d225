"""A forecast, worked out in the background while the game goes on."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from attrs import evolve

from engine.game import Game
from saltmarsh_tui.desk.desk import Desk
from saltmarsh_tui.desk.menus import Item
from saltmarsh_tui.desk.mode import Chore
from saltmarsh_tui.desk.pages import Page
from saltmarsh_tui.terminal.panes.forecast import forecast_rows
from saltmarsh_tui.terminal.panes.screen import Prompt
from saltmarsh_tui.terminal.panes.text import Line

if TYPE_CHECKING:
    from engine.forecast import Forecast


class Forecasting(Chore):
    def __init__(self, desk: Desk, earlier: "Forecasting | None") -> None:
        from engine.forecast import Forecaster

        self.state = desk.game.history.state(desk.position)
        self.worker = Forecaster(self.state)
        self.before: Forecast | None = None
        if earlier:
            self.before = earlier.worker.poll() if earlier.finished else earlier.before
        self._drawn: Forecast | None = None

    @property
    def finished(self) -> bool:
        return (found := self.worker.poll()) is not None and found.runs == self.worker.runs

    def serves(self, desk: Desk) -> bool:
        """Whether it is of the game as it now stands, and was not cut short."""
        cut_short = self.worker.done and not self.finished
        return self.state == desk.game.history.state(desk.position) and not cut_short

    def tick(self, desk: Desk) -> bool:
        if self.worker.done:
            desk.chore = None
            if self.worker.failure:
                desk.say(self.worker.failure, "bad", public="")
        drawn, self._drawn = self._drawn, self.worker.poll()
        return self.worker.done or drawn is not self._drawn

    def stop(self) -> None:
        self.worker.cancel()


class Odds(Page):
    def __init__(self, desk: Desk, forecasting: Forecasting) -> None:
        def draw(width: int) -> list[Line]:
            height = desk.size[1] - 8  # less the header, the frame and the dock
            return forecast_rows(self.worker.poll(), forecasting.before, self.worker.runs, width, height)

        super().__init__("Forecast", draw, [Item("cancel it", partial(desk.set_chore, None), "x")])
        self.worker = forecasting.worker

    def prompt(self, desk: Desk) -> Prompt:
        prompt = super().prompt(desk)
        return evolve(prompt, hints=()) if self.worker.done else prompt


_latest: WeakKeyDictionary[Game, Forecasting] = WeakKeyDictionary()


def show(desk: Desk) -> None:
    latest = _latest.get(desk.game)
    if not latest or not latest.serves(desk):
        latest = _latest[desk.game] = Forecasting(desk, latest)
        desk.set_chore(latest)
    desk.push(Odds(desk, latest))
