"""The whole desk, as a terminal or a tablet holds it: keys and taps go in, and what to show comes out."""

from functools import partial
from pathlib import Path

from engine.game.game import report_fault
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.core.host import Host
from saltmarsh_tui.desk.core.keymap import Keymap
from saltmarsh_tui.desk.core.viewport import Viewport
from saltmarsh_tui.desk.shown.display import Display, Message, Prompt, Status
from saltmarsh_tui.desk.table.hotkeys import HOTKEYS
from saltmarsh_tui.desk.table.mode import TableMode
from saltmarsh_tui.preferences import Preferences

PLAYERS_VIEW = Status("players", "players' view")


class Controller(Desk):
    def __init__(
        self,
        preferences: Preferences,
        *,
        touch: bool = False,
        reach: list[Path] | None = None,
        host: Host | None = None,
    ) -> None:
        """`reach` limits the folders whose files may be opened, and marks a desk that is served to a browser."""
        keymap = Keymap(HOTKEYS, preferences.keys)
        super().__init__(preferences, keymap, TableMode(), touch or preferences.buttons, reach, host or Host())

    def scroll(self, rows: int) -> None:
        """A turn of the wheel that the drawer has no use for: it may step a replay, or move a selection."""
        self._guarded("scroll", partial(self.modes.top.scroll, self, rows))

    def tick(self) -> bool:
        """To be called ten times a second while `busy`. Returns whether there is something new to draw."""
        news = [self._guarded("tick", tick) for tick in (partial(self.modes.top.tick, self), self._follow_forecast)]
        return any(news)

    def _follow_forecast(self) -> bool:
        forecast = self.open_game.forecast if self.open_game else None
        if not (forecast and forecast.ticks):
            return False
        has_grown = forecast.poll()
        if not forecast.ticks and forecast.worker.failure:
            self.say(forecast.worker.failure, "bad", public="")
        return not forecast.ticks or (has_grown and self.modes.top.shows_the_forecast)

    @property
    def busy(self) -> bool:
        forecast = self.open_game.forecast if self.open_game else None
        return self.modes.top.ticks or (forecast is not None and forecast.ticks)

    def display(self) -> Display:
        try:
            prompt = self.modes.top.prompt(self)
        except Exception:
            self.modes.close()
            self.say(report_fault("display"), "alarm")
            prompt = Prompt()
        if self.modes.top.public:
            theirs = Viewport(self.game, hidden=True).panes
            return Display(theirs, PLAYERS_VIEW, Message(), prompt, self.touch, self.preferences.theme)
        panes = self.viewport.panes if self.open_game else None
        return Display(panes, self._status(), self.message, prompt, self.touch, self.preferences.theme)

    def _status(self) -> Status:
        if not self.open_game:
            return Status()
        if (past := self.viewport.past) is not None:
            return Status("past", "THE PAST" if self.hidden else f"THE PAST · entry {past} of {len(self.game.history)}")
        if self.hidden:
            return PLAYERS_VIEW
        return Status("saved", "saved") if self.current.playing else Status()
