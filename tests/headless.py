"""The real Textual app with no terminal, for tests that are not coroutines. It runs only while it is being asked."""

import asyncio
from contextvars import copy_context
from unittest.mock import patch

from textual import events

from saltmarsh_tui.terminal.app import Dashboard


class StillDashboard(Dashboard, inherit_bindings=False):
    """Time does not pass in it, and it can still be looked at after a quit."""

    def _tick(self): ...

    def exit(self, *_, **__): ...


class Headless:
    def __init__(self, desk, size):
        self._runner = asyncio.Runner()
        self._context = copy_context()  # Textual keeps the active app in it
        self.app = StillDashboard(desk)
        self._running = self.app.run_test(size=size)
        with patch("textual.screen.UPDATE_PERIOD", 1e-4):  # or each look would wait for the next frame
            self._pilot = self._run(self._running.__aenter__())

    def _run(self, coroutine):
        """`Runner.run` swaps the handler of Ctrl+C, which on Python 3.11 makes a `repr` of the whole result."""
        loop = self._runner.get_loop()
        return loop.run_until_complete(loop.create_task(coroutine, context=self._context))

    def close(self):
        self._run(self._running.__aexit__(None, None, None))
        self._runner.close()

    def send(self, *sent):
        """Give it these events in one burst."""

        async def burst():
            for event in sent:
                await self.app.on_event(event)

        self._run(burst())

    def mouse(self, kind, x, y):
        self.send(kind(None, x, y, 0, 0, 1, False, False, False))

    def click(self, x, y):
        self.mouse(events.MouseDown, x, y)
        self.mouse(events.MouseUp, x, y)

    def strips(self, size):
        """The screen at that size, once it has caught up with the desk."""

        async def look():
            if self.app.size != size:
                await self._pilot.resize_terminal(*size)
            if self.app.desk.scrolls:
                await self.app.follow_desk()
            self.app.show()
            await self._pilot.pause(0)
            await self.app.screen.wait_for_refresh()
            return self.app.screen._compositor.render_strips()

        return self._run(look())
