"""The players' screens. The save is read and drawn once for all of them, apart from the DM's desk."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from engine.errors import Refusal
from engine.game import Game
from engine.game.game import refusing_faults
from saltmarsh_tui.web.players_page import players_page
from saltmarsh_tui.web.tabs import Tab

POLL_SECONDS = 0.2


class PlayersFeed:
    def __init__(self, save: Callable[[], Path | None]) -> None:
        """`save` gives the campaign that the DM has open."""
        self._save = save
        self._game: Game | None = None
        self._refreshing = asyncio.Lock()
        self._watchers: set[Tab] = set()
        self.html = players_page()

    async def refresh(self) -> None:
        """Nothing is sent unless the picture changed, so not even the timing of a secret entry shows."""
        async with self._refreshing:
            if (html := await asyncio.to_thread(self._draw, self._save())) != self.html:
                self.html = html
                for tab in self._watchers:
                    tab.stale.set()

    async def poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if self._watchers:
                await self.refresh()

    async def serve(self, tab: Tab) -> None:
        """Nothing that it says is acted on."""
        await self.refresh()
        self._watchers.add(tab)
        try:
            async for _ in tab.messages(lambda: {"html": self.html}):
                pass
        finally:
            self._watchers.discard(tab)

    def _draw(self, save: Path | None) -> str:
        try:
            with refusing_faults("the players' page"):
                if save and self._game and self._game.save.path == save:
                    if not self._game.refresh():
                        return self.html
                else:
                    self._game = Game.open(save, write=False) if save else None
                return players_page(self._game)
        except Refusal:  # its words are for the DM, who hears them from the dashboard
            self._game = None
        return players_page()
