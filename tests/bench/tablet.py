"""A tap on the DM's page to its repaint, against a page that only echoes; alone, and with twenty watching."""

import asyncio
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from threading import Event
from unittest.mock import patch

from tests.bench.counts import sized
from tests.web.served import Served, demo_save, players_socket, visit
from tests.web.tablet import Tablet, chromium, middle, touch_context

WATCHERS = sized(20, brief=2)
ROUNDS = sized(5, brief=1)
TAPS = sized(10, brief=2)
# From the click, to a task that runs just after the frame that shows its answer.
STOPWATCH = """() => {
  addEventListener("click", () => (window.began = performance.now()), true);
  wire.sockets.at(-1).addEventListener("message", ({ data }) => {
    if (data[0] !== "page" && !data.startsWith?.('["page"')) return;
    requestAnimationFrame(() => scheduler.postTask(() => window.tell?.(performance.now() - began)));
  });
}"""


@contextmanager
def _echo():
    with subprocess.Popen([sys.executable, "-m", "tests.bench.echo"], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


@contextmanager
def _watching(served, count):
    """They are sockets, and not browsers, since real watchers draw on devices of their own."""
    there, done = Event(), Event()

    async def watch(client):
        async def read(socket):
            async for _ in socket:
                pass

        sockets = [await players_socket(served, client) for _ in range(count)]
        readers = [asyncio.create_task(read(socket)) for socket in sockets]
        there.set()
        await asyncio.to_thread(done.wait)
        await asyncio.gather(*(socket.close() for socket in sockets), *readers)

    with ThreadPoolExecutor() as pool:
        watching = pool.submit(visit, served, watch)
        watching.add_done_callback(lambda _: there.set())  # or a failure to connect would be waited on for ever
        there.wait()
        try:
            yield
        finally:
            done.set()
        watching.result()


def timed_taps(page, places):
    page.bring_to_front()
    for n, place in enumerate(places):
        page.wait_for_timeout(460 + 23 * n)  # at a DM's pace, and out of step with the server's looks at the save
        page.evaluate("void (window.told = new Promise((tell) => (window.tell = tell)))")
        page.touchscreen.tap(*place)
        yield page.evaluate("told")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SALTMARSH_HOME=folder),
        Served(demo_save(Path(folder, "demo.jsonl"))) as served,
        _echo() as address,
        chromium() as browser,
        touch_context(browser) as context,
    ):
        tablet = Tablet(context, served.dm)
        turns = [middle(tablet.button(label)) for label in ("next turn", "undo") for _ in range(TAPS // 2)]
        (floor := context.new_page()).goto(address)
        for page in (tablet.page, floor):
            page.evaluate(STOPWATCH)
        times = {"floor": [], 0: [], WATCHERS: []}
        for _ in range(ROUNDS):
            times["floor"] += timed_taps(floor, [middle(floor.locator("button"))] * TAPS)
            for count in (0, WATCHERS):
                with _watching(served, count):
                    times[count] += timed_taps(tablet.page, turns)
    least, alone, watched = map(median, times.values())
    print(f"A tap to the repaint: {alone:.1f} ms, {alone / least:.2f}× the {least:.1f} ms of a page that only echoes")
    print(f"  with {WATCHERS} watching: {watched:.1f} ms, {watched / alone:.2f}× that with none")


if __name__ == "__main__":
    main()
