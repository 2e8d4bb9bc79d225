"""The desk's host when there is no computer behind the page."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from engine.errors import SaveError
from engine.folders import data_folder
from engine.game import Game
from saltmarsh_tui import shelf
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.host import Host
from saltmarsh_tui.desk.modes.page import PageMode
from saltmarsh_tui.desk.screens import start
from saltmarsh_tui.desk.screens.transfers import hand_over
from saltmarsh_tui.desk.shown.pages import MarkdownText
from saltmarsh_tui.desk.shown.taps import Hint, Item, LinkTap
from saltmarsh_tui.site import sending

if TYPE_CHECKING:
    from engine.forecast.running import Trial
    from saltmarsh_tui.site.forecasts import Order, WorkerForecaster

WILL_ERASE = """\
Safari erases what a tab has stored after a week without a visit, and your campaign would go with it. \
Installed, Saltmarsh keeps it, and works with no network.

- **On an iPad or iPhone:** tap **Share**, then **Add to Home Screen**.
- **On a Mac:** choose **File**, then **Add to Dock**.

Then open Saltmarsh by its new icon, and begin there. The demo can be played here.
"""
MAY_ERASE = """\
This browser has not promised to keep your campaign. It may erase it when the device is short of space, \
and a private window erases it on closing.

- **To install Saltmarsh:** open the browser's menu, and choose **Install** or **Add to Home screen**.
- **If you go on here:** after each evening, tap **send a copy**.
"""


class Browser(Host):
    laptop = False

    def __init__(self, order_forecast: "Order") -> None:
        self.erases: Literal["will", "may", "no"] = "will"  # until the page has found out
        self.forecast: WorkerForecaster | None = None  # the latest
        self._order_forecast = order_forecast
        self._warned = False

    def forecaster(self, trial: "Trial") -> "WorkerForecaster":
        from saltmarsh_tui.site.forecasts import WorkerForecaster

        self.forecast = WorkerForecaster(trial, self._order_forecast)
        return self.forecast

    def open_to_play(self, path: Path) -> Game:
        """There is no `saltmarsh repair` here, and nobody puts back an old copy on purpose."""
        with suppress(SaveError):
            if not (game := Game.open(path)).save.warnings:
                return game
            game.close()
        from engine.game.salvage import salvage

        said = " ".join(salvage(path)).replace(f"{path.parent}/", "")
        game = Game.open(path)
        game.save.warnings.insert(0, f"The save was damaged, and has been repaired. {said}")
        return game

    def before_a_campaign(self, desk: Desk, begin: Callable[[], object]) -> None:
        def go_on() -> None:
            self._warned = True
            begin()

        if self.erases == "will":
            advice, items = (
                WILL_ERASE,
                [] if desk.open_game else [Item("play the demo", partial(start.demo, desk), "enter")],
            )
        elif self.erases == "may" and not self._warned:
            advice, items = MAY_ERASE, [Item("go on here", go_on, "enter")]
        else:
            begin()
            return
        desk.modes.open(PageMode("Install Saltmarsh first", MarkdownText(advice), items, insists=True))

    def items(self, desk: Desk) -> list[Item]:
        window = Hint("", "open the players' screen", tap=LinkTap("players.html"))
        offer = partial(desk.say, "It is a second window, with no secrets, to put on a TV.", button=window)
        items = [Item("the players' screen", offer, "p")]
        if (faults := data_folder() / "errors.log").exists():
            items.append(Item("download errors.log", partial(hand_over, desk, faults, "The log of faults"), "e"))
        return items

    def buttons(self, desk: Desk) -> list[Hint]:
        return [sending.SEND] if shelf.is_unsent(desk.game.save.path) else []

    def end_the_evening(self, desk: Desk) -> None:
        sending.send_a_copy(desk)
