"""What static/desk-worker.js calls. Files here are only in memory: it stores them before it asks for a page."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import asdict

from engine.errors import Refusal
from engine.folders import data_folder
from engine.game.game import refusing_faults
from saltmarsh_tui.desk.screens import save_list
from saltmarsh_tui.preferences import recall
from saltmarsh_tui.site import sending
from saltmarsh_tui.site.browser import Browser
from saltmarsh_tui.web.players_page import players_page
from saltmarsh_tui.web.tablet import Tablet

if TYPE_CHECKING:
    from saltmarsh_tui.site.forecasts import Order

FULL = "This device's storage is full, so that was not done, and nothing has changed. Free some space, and try again."
FAILED = "The browser could not store that ({}), so it was not done, and nothing has changed. Try again."


class DeskWorker:
    def __init__(self, order_forecast: "Order") -> None:
        self.browser = Browser(order_forecast)
        reach = [data_folder()]
        last = next((path for path in map(Path, recall("played")) if path in save_list.saves(reach)), None)
        self.tablet = Tablet(last, reach, self.browser)
        self._stored = self.tablet.save  # what was open when the files were last stored
        self._reminder = sending.Reminder()
        self._reminder.give(self.tablet.desk, starting=True)
        self._seen_by_players: object = object()

    @property
    def busy(self) -> bool:
        return self.tablet.desk.busy

    def hear(self, message: str) -> None:
        self.tablet.hear(*json.loads(message))

    def stored(self) -> None:
        self._stored = self.tablet.save

    def not_stored(self, error: str) -> None:
        """The files have been put back as the browser holds them."""
        self.tablet.open(self._stored)
        self.tablet.desk.say(FULL if error == "QuotaExceededError" else FAILED.format(error), "bad")

    def page(self) -> str:
        return json.dumps(self.tablet.page())

    def download(self) -> str:
        """The path and the name of the file that the page offers."""
        assert self.tablet.download
        return json.dumps(asdict(self.tablet.download))

    def sent(self, path: str, size: int) -> bool:
        sending.has_gone(self.tablet.desk, Path(path), size)
        return True

    def remind(self) -> bool:
        return self._reminder.give(self.tablet.desk)

    def players_page(self) -> str | None:
        """None if the game has not moved since it was last drawn."""
        game = self.tablet.desk.game if self.tablet.desk.open_game else None
        if (now := game and game.now) is self._seen_by_players:
            return None
        self._seen_by_players = now
        try:
            with refusing_faults("the players' page"):
                return players_page(game)
        except Refusal:
            return players_page()
