"""What twenty players' screens cost the DM, and how soon they hear of an entry."""

import asyncio
import os
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter
from unittest.mock import patch

from tests.web.served import Served, demo_save, dm_socket, hear, type_in, visit

WATCHERS, ROUNDS, KEYS = 20, 4, 8


async def _arrival(socket, text, start):
    await hear(socket, text)
    return perf_counter() - start


async def _turns(dm, players):
    """Patch a hole and take it back, at a DM's pace: seconds until the DM sees each, and until the last player does."""
    for n in range(KEYS):
        await asyncio.sleep(0.1 + 0.023 * n)  # out of step with the server's looks at the save
        key, holes = ("u", "2 holes") if n % 2 else ("p", "1 hole")
        start = perf_counter()
        await type_in(dm, key)
        own, *theirs = await asyncio.gather(*(_arrival(socket, holes, start) for socket in (dm, *players)))
        yield own, max(theirs, default=0)


async def _measure(served, client):
    dm, times = await dm_socket(served, client), {0: [], WATCHERS: []}
    for count in (0, WATCHERS) * ROUNDS:
        players = [await client.ws_connect(f"/ws?token={served.players_token}") for _ in range(count)]
        await asyncio.gather(*(hear(player, "Gannet") for player in players))
        times[count] += [each async for each in _turns(dm, players)]
        await asyncio.gather(*(player.close() for player in players))
    return times, len(await (await client.get(served.players)).read())


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, SALTMARSH_HOME=folder),
        Served(demo_save(Path(folder, "demo.jsonl"))) as served,
    ):
        times, size = visit(served, lambda client: _measure(served, client))
    alone, watched = (median(own for own, _ in each) for each in times.values())
    delays = [theirs for _, theirs in times[WATCHERS]]
    print(f"The DM's key to repaint, through the server: {1000 * alone:.1f} ms alone")
    print(f"  with {WATCHERS} watching: {1000 * watched:.1f} ms, {watched / alone:.2f}×")
    print(f"Key to the last of their screens: median {1000 * median(delays):.0f} ms, worst {1000 * max(delays):.0f} ms")
    print(f"The players' page: {size / 1000:.1f} kB")


if __name__ == "__main__":
    main()
