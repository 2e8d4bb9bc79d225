"""The web server: one page and one socket, each of which is the DM's or the players' by the token shown."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler
from markupsafe import Markup

from engine.game.game import report_fault
from saltmarsh_tui.web.access import DM, Access
from saltmarsh_tui.web.dm_tabs import DmTabs
from saltmarsh_tui.web.links import Links
from saltmarsh_tui.web.players_feed import PlayersFeed
from saltmarsh_tui.web.rendering import render
from saltmarsh_tui.web.tabs import Tab

ASSETS = {asset.name: asset for asset in (files("saltmarsh_tui.web") / "static").iterdir()}
ASSETS["sea_drawing.css"] = files("saltmarsh_tui.export") / "sea_drawing.css"
# Not guessed: Windows' registry may call a script plain text, and then no browser runs it.
ASSET_TYPES = {"css": "text/css", "js": "text/javascript"}
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'; connect-src 'self'"
)
SECONDS_BETWEEN_KEEPING = 300  # the links' age counts from then, if the server is killed


class Server:
    def __init__(self, links: Links, listener: socket.socket) -> None:
        self.links, self.listener = links, listener
        self.access = Access(links)
        self.dm = DmTabs(links)
        self.players = PlayersFeed(lambda: self.dm.save)
        self.tabs: set[Tab] = set()

    def serve(self, announce: Callable[[], None]) -> None:
        """Until Ctrl+C, or SIGTERM."""
        app = web.Application(middlewares=[self._guard])
        app.add_routes(
            [
                web.get("/", self._page),
                web.get("/ws", self._socket),
                web.get("/static/{name}", self._asset),
                web.post("/file", self.dm.upload),
                web.get("/file", self.dm.download),
                web.get("/{code}", self._page),
                web.get("/{code}/", self._without_the_slash),
            ]
        )
        app.cleanup_ctx.append(self._background)
        app.on_shutdown.append(self._close)
        logging.getLogger("aiohttp").addHandler(logging.NullHandler())  # it quotes bad requests, token and all
        self.links.keep()
        web.run_app(app, sock=self.listener, access_log=None, shutdown_timeout=1, print=lambda _: announce())

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self.access.identify(request) != DM and request.path == "/file":
            raise web.HTTPForbidden
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            report_fault(f"serving {request.path}")
            raise web.HTTPInternalServerError from error

    async def _page(self, request: web.Request) -> web.Response:
        if (who := self.access.identify(request)) != DM:
            await self.players.refresh()
        page = Markup(self.players.html if who != DM else "")
        headers = {
            "Content-Security-Policy": f"{POLICY} ws://{request.host}",  # to older Safari, a socket is not 'self'
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
        }
        html = render(f"{who}/shell", token=self.access.tokens[who], page=page)
        response = web.Response(text=html, content_type="text/html", headers=headers)
        self.access.set_cookie(response, who)
        return response

    async def _without_the_slash(self, _: web.Request) -> web.Response:
        """The page finds its files by their relative addresses. The guard has checked the code."""
        raise web.HTTPFound(f"/{self.links.code}")

    async def _asset(self, request: web.Request) -> web.FileResponse:
        if not (asset := ASSETS.get(request.match_info["name"])):
            raise web.HTTPNotFound
        kind = ASSET_TYPES[asset.name.rpartition(".")[2]]
        return web.FileResponse(str(asset), headers={"Cache-Control": "no-cache", "Content-Type": kind})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        tab = Tab(request)
        await tab.socket.prepare(request)
        self.tabs.add(tab)
        try:
            await (self.dm if self.access.identify(request) == DM else self.players).serve(tab)
        finally:
            self.tabs.discard(tab)
        return tab.socket

    async def _keep_links(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_KEEPING)
            self.links.keep()

    async def _background(self, _: web.Application) -> AsyncIterator[None]:
        tasks = [
            asyncio.create_task(each) for each in (self.players.poll(), self.dm.keep_ticking(), self._keep_links())
        ]
        yield
        for task in tasks:
            task.cancel()
        self.dm.close()
        self.links.keep()

    async def _close(self, _: web.Application) -> None:
        await asyncio.gather(*(tab.close() for tab in self.tabs))
