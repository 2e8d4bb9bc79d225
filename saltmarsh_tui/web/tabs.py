"""One browser tab's socket. Its messages are textual-serve's: `[kind, detail]`, as JSON."""

import asyncio
import json
from collections.abc import AsyncIterator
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
        self._transport = request.transport

    async def send(self, data: bytes | str) -> None:
        with suppress(ConnectionError):
            if isinstance(data, bytes):
                await self.socket.send_bytes(data)
            else:
                await self.socket.send_str(data)

    async def messages(self) -> AsyncIterator[tuple[str, object]]:
        """Answers pings, by which a page knows that its connection is alive, and passes over what is no message."""
        async for message in self.socket:
            with suppress(ValueError, RecursionError):
                match json.loads(message.data) if message.type is WSMsgType.TEXT else None:
                    case ["ping", detail]:
                        await self.send(json.dumps(["pong", detail]))
                    case [str(kind), detail]:
                        yield kind, detail

    async def close(self, code: int = WSCloseCode.GOING_AWAY) -> None:
        """A sleeping tablet never answers, and must hold nobody up."""
        try:
            await asyncio.wait_for(self.socket.close(code=code), SECONDS_TO_CLOSE)
        except TimeoutError:
            if self._transport:
                self._transport.abort()
