"""The web server: one page and one socket, each of which is the DM's or the players' by the token shown."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from importlib.resources import files
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from engine.folders import data_folder
from engine.game.game import report_fault
from saltmarsh_tui.web.access import DM, Access
from saltmarsh_tui.web.dashboard_process import DashboardProcess
from saltmarsh_tui.web.players_feed import PlayersFeed
from saltmarsh_tui.web.tabs import Tab

OURS, TEXTUALS = files("saltmarsh_tui.web") / "static", files("textual_serve") / "static"
ASSETS = {name: OURS / name for name in ("link.js", "players.js", "players.css", "tablet.js", "tablet.css")}
ASSETS |= {"textual.js": TEXTUALS / "js/textual.js", "xterm.css": TEXTUALS / "css/xterm.css"}
ASSETS["sea_drawing.css"] = files("saltmarsh_tui.export") / "sea_drawing.css"
POLICY = (
    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'; connect-src 'self'"
)


class Server:
    def __init__(self, save: Path | None, listener: socket.socket) -> None:
        save = save.resolve() if save else None
        self.listener = listener
        self.access = Access(listener.getsockname()[1])
        self.dashboard = DashboardProcess(save, [data_folder().resolve(), *([save.parent] if save else [])])
        self.players = PlayersFeed(lambda: self.dashboard.save)
        self.tabs: set[Tab] = set()

    def serve(self, announce: Callable[[], None]) -> None:
        """Until Ctrl+C, or SIGTERM."""
        app = web.Application(middlewares=[self._guard])
        app.add_routes([web.get("/", self._page), web.get("/ws", self._socket), web.get("/static/{name}", self._asset)])
        app.cleanup_ctx.append(self._polling)
        app.on_shutdown.append(self._close)
        logging.getLogger("aiohttp").addHandler(logging.NullHandler())  # it quotes bad requests, token and all
        web.run_app(app, sock=self.listener, access_log=None, shutdown_timeout=1, print=lambda _: announce())

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self.access.identify(request)
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            report_fault(f"serving {request.path}")
            raise web.HTTPInternalServerError from error

    async def _page(self, request: web.Request) -> web.Response:
        if (who := self.access.identify(request)) == DM:
            html = (OURS / "tablet.html").read_text(encoding="utf-8")
        else:
            await self.players.refresh()
            html = (OURS / "players.html").read_text(encoding="utf-8").replace("<!-- page -->", self.players.html)
        headers = {
            "Content-Security-Policy": f"{POLICY} ws://{request.host}",  # to older Safari, a socket is not 'self'
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
        }
        response = web.Response(text=html, content_type="text/html", headers=headers)
        self.access.set_cookie(response, who)
        return response

    async def _asset(self, request: web.Request) -> web.FileResponse:
        if not (asset := ASSETS.get(request.match_info["name"])):
            raise web.HTTPNotFound
        return web.FileResponse(str(asset), headers={"Cache-Control": "no-cache"})

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        tab = Tab(request)
        await tab.socket.prepare(request)
        self.tabs.add(tab)
        try:
            if self.access.identify(request) == DM:
                await self.dashboard.serve(tab, request)
            else:
                await self.players.serve(tab)
        finally:
            self.tabs.discard(tab)
        return tab.socket

    async def _polling(self, _: web.Application) -> AsyncIterator[None]:
        polling = asyncio.create_task(self.players.poll())
        yield
        polling.cancel()

    async def _close(self, _: web.Application) -> None:
        await asyncio.gather(*(tab.close() for tab in self.tabs))
        await self.dashboard.stop()
