"""What the desk asks of the place where it runs. This is a computer; the site has a host of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from engine.game import Game
from saltmarsh_tui.desk.shown.taps import Hint, Item

if TYPE_CHECKING:
    from engine.forecast.background import Background
    from engine.forecast.running import Trial
    from saltmarsh_tui.desk.core.desk import Desk


class Host:
    laptop = True  # whether there is one, with files of its own

    def forecaster(self, trial: "Trial") -> "Background":
        from engine.forecast.background import Forecaster

        return Forecaster(trial)

    def open_to_play(self, path: Path) -> Game:
        return Game.open(path)

    def before_a_campaign(self, desk: "Desk", begin: Callable[[], object]) -> None:
        """Stands between the DM and any campaign that would be a loss."""
        begin()

    def items(self, desk: "Desk") -> list[Item]:
        """For the menu of campaigns."""
        return []

    def buttons(self, desk: "Desk") -> list[Hint]:
        """For the top of the page."""
        return []

    def end_the_evening(self, desk: "Desk") -> None:
        """For a desk that is served to a browser, which cannot quit."""
        desk.say("Everything is saved: just close the tab. To stop the server, press Ctrl+C on the laptop.")
