"""One desk for the whole evening, shown in whichever of the DM's tabs came last."""

import asyncio
from pathlib import Path

from aiohttp import web
from aiohttp.helpers import content_disposition_header

from engine.folders import data_folder
from saltmarsh_tui.web.links import Links
from saltmarsh_tui.web.tablet import Tablet
from saltmarsh_tui.web.tabs import TAKEN_OVER, Tab

TICK = 0.1


class DmTabs:
    """The desk outlives its tabs, so a tab that comes back finds even a half-typed answer as it was.

    It takes the save only when the first tab comes. Until then a terminal can play it, with the players watching.
    """

    def __init__(self, links: Links) -> None:
        self.links = links  # its save follows the DM from one campaign to another
        self.tablet: Tablet | None = None
        self._tab: Tab | None = None

    @property
    def save(self) -> Path | None:
        return Path(self.links.save) if self.links.save else None

    def _changed(self) -> None:
        if self.tablet and (save := self.tablet.save) and save != self.save:
            self.links.save = str(save)
            self.links.keep()
        if self._tab:
            self._tab.stale.set()

    async def serve(self, tab: Tab) -> None:
        """Until the tab closes, or another takes over."""
        if tab.returning and self._tab and self._tab.id != tab.id:  # it slept through the takeover
            await tab.close(TAKEN_OVER)
            return
        last, self._tab = self._tab, tab
        if last:
            await last.close(TAKEN_OVER)
        reach = [data_folder().resolve(), *([Path(self.links.folder)] if self.links.folder else [])]
        tablet = self.tablet = self.tablet or Tablet(self.save, reach)
        async for kind, detail in tab.messages(tablet.page):
            if tab is self._tab:
                tablet.hear(kind, detail)
                tab.heard += 1
                self._changed()

    async def keep_ticking(self) -> None:
        while True:
            await asyncio.sleep(TICK)
            if self.tablet and self.tablet.desk.busy and self.tablet.tick():
                self._changed()

    async def upload(self, request: web.Request) -> web.Response:
        if not (tablet := self.tablet) or not (wanted := tablet.file_wanted) or request.content_length is None:
            raise web.HTTPConflict
        screen = tablet.screen
        try:
            if not tablet.takes(request.content_length):
                raise web.HTTPRequestEntityTooLarge(wanted.most, request.content_length)
            data = await request.clone(client_max_size=wanted.most + 1).read()
            tablet.receive(screen, request.query.get("name", ""), data)
        finally:
            self._changed()
        return web.Response(status=204)

    async def download(self, _: web.Request) -> web.Response:
        """Read at once, so that a save is whole though the game goes on."""
        if not (self.tablet and (file := self.tablet.download) and (path := Path(file.path)).is_file()):
            raise web.HTTPNotFound
        disposition = content_disposition_header("attachment", filename=file.name)
        return web.Response(body=path.read_bytes(), headers={"Content-Disposition": disposition})

    def close(self) -> None:
        if self.tablet:
            self.tablet.close()
