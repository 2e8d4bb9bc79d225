"""One dashboard process for the whole evening, shown in whichever tab came last."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from saltmarsh_tui.bounds import clamp
from saltmarsh_tui.web.tabs import TAKEN_OVER, Tab

FRESH_SCREEN = b"\x1b[?25l\x1b[?7l"  # no cursor, and no wrapping of a frame drawn for another size
LARGEST = 500  # columns or rows
SECONDS_TO_QUIT = 3


def _cells(given: object, otherwise: int) -> int:
    text = str(given)
    return clamp(int(text), 1, LARGEST) if text.isdecimal() and len(text) < 9 else otherwise


class DashboardProcess(AppService):
    """The process outlives its tabs, so a tab that comes back finds even a half-typed answer as it was."""

    def __init__(self, save: Path | None, reach: list[Path]) -> None:
        super().__init__(
            "saltmarsh",
            write_bytes=self._show,
            write_str=self._show,
            close=self._ignore,
            download_manager=DownloadManager(),
        )
        self.save, self.reach = save, reach  # the save follows the DM from one campaign to another
        self.tab: Tab | None = None
        self._changing = asyncio.Lock()

    async def serve(self, tab: Tab, request: web.Request) -> None:
        """Give the tab the dashboard, until it closes or another takes over."""
        size = _cells(request.query.get("width"), 80), _cells(request.query.get("height"), 24)
        async with self._changing:
            if tab.returning and self.tab and self.tab.id != tab.id:  # it slept through the takeover
                await tab.close(TAKEN_OVER)
                return
            last, self.tab = self.tab, tab
            if last:
                await last.close(TAKEN_OVER)
            await tab.send(FRESH_SCREEN)
            if self._task and not self._task.done():
                await self.set_terminal_size(*size)
                await self.send_meta({"type": "repaint"})
            else:
                await self.start(*size)
        async for kind, detail in tab.messages():
            if tab is not self.tab:
                break
            if kind == "stdin" and isinstance(detail, str):
                await self.send_bytes(detail.encode(errors="replace"))
            elif kind == "resize" and isinstance(detail, dict):
                await self.set_terminal_size(_cells(detail.get("width"), 80), _cells(detail.get("height"), 24))

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        """As textual-serve does it, but with no shell, and out of reach of the terminal's Ctrl+C."""
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "saltmarsh_tui.web.dashboard", self.save or "", *self.reach),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=self._build_environment(width, height),
            process_group=0,
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        """If the dashboard ends, its tab is dropped; it reconnects, and that starts another."""
        await super().run()
        if self._process:
            await self._process.wait()
        if self.tab:
            await self.tab.close()

    async def on_meta(self, data: bytes) -> None:
        news = json.loads(data)
        if news.pop("type") == "desk":
            save = Path(news.pop("save"))
            self.save = save if any(save.is_relative_to(folder) for folder in self.reach) else None
            await self._show(json.dumps(["desk", news]))

    async def stop(self) -> None:
        if self._process and self._task:
            self.stdin.close()
            if not (await asyncio.wait([self._task], timeout=SECONDS_TO_QUIT))[0]:
                with suppress(ProcessLookupError):
                    self._process.kill()
            await self._task

    async def _show(self, data: bytes | str) -> None:
        if self.tab:
            await self.tab.send(data)

    async def _ignore(self) -> None: ...
