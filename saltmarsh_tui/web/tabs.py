"""One browser tab's socket. Each message is `[kind, detail]`, as JSON."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

TAKEN_OVER = 4001  # the close code after which a page does not reconnect by itself
LONGEST_MESSAGE = 256 * 1024
SECONDS_TO_CLOSE = 0.5


class Tab:
    def __init__(self, request: web.Request) -> None:
        self.id = request.query.get("tab", "")
        self.returning = "again" in request.query
        self.socket = web.WebSocketResponse(heartbeat=30, max_msg_size=LONGEST_MESSAGE, compress=False)
        self.stale = asyncio.Event()  # set it, and the tab is sent the page as it then stands
        self.heard = 0  # messages, by which the page knows which of them it is being shown the result of
        self._transport = request.transport

    async def _send(self, kind: str, detail: object) -> None:
        with suppress(ConnectionError):
            await self.socket.send_json([kind, detail])

    async def _keep_showing(self, page: Callable[[], dict[str, object]]) -> None:
        """At the tab's own pace, so a burst of keys is drawn once and a slow tab holds nobody up."""
        while await self.stale.wait():
            self.stale.clear()
            await self._send("page", page() | {"heard": self.heard})

    async def messages(self, page: Callable[[], dict[str, object]]) -> AsyncIterator[tuple[str, object]]:
        """Until it closes. Pings, by which a page knows that its connection is alive, are answered here."""
        self.stale.set()
        showing = asyncio.create_task(self._keep_showing(page))
        try:
            async for message in self.socket:
                with suppress(ValueError, RecursionError):
                    match json.loads(message.data) if message.type is WSMsgType.TEXT else None:
                        case ["ping", detail]:
                            await self._send("pong", detail)
                        case [str(kind), detail]:
                            yield kind, detail
        finally:
            showing.cancel()

    async def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        """A sleeping tablet never answers, and must hold nobody up."""
        try:
            await asyncio.wait_for(self.socket.close(code=code), SECONDS_TO_CLOSE)
        except TimeoutError:
            if self._transport:
                self._transport.abort()
