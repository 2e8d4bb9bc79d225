"""A real `saltmarsh serve`, on loopback, for a test to visit."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time

import psutil
from aiohttp import ClientSession, DummyCookieJar

from engine.game import Game
from engine.log.savefile import copy_save
from tests.keyboard import NAMED
from tests.remake import HOLED

PATIENCE = 30  # seconds; only a failure waits this long


def until(test, failure=lambda: "", pause=time.sleep, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := test()):
        assert time.monotonic() < deadline, failure()
        pause(0.02)
    return result


def demo_save(path):
    copy_save(HOLED.read_bytes(), path)
    return path


def command(*args, program=(sys.executable, "-P", "-m", "saltmarsh_tui")):
    return [*program, "serve", *map(str, args)]


def launch(command):
    env = os.environ | {"PYTHONIOENCODING": "utf-8"}  # as in a terminal, which a pipe on Windows is not
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=env)


class Served:
    def __init__(self, *args, port=0, start=launch, **how):
        self.process = start(command(*args, "--port", port, **how))
        self.greeting = ""
        while "Ctrl+C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, self.greeting
            self.greeting += line
        port, self.dm_token = re.search(r":(\d+)/\?token=(\w+)$", self.greeting, re.M).groups()
        self.code = re.search(r":\d+/(\w+)$", self.greeting, re.M)[1]
        self.port, self.root = int(port), f"http://127.0.0.1:{port}"
        self.dm, self.players = f"{self.root}/?token={self.dm_token}", f"{self.root}/{self.code}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self.process.stdout.close()

    @property
    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def stop(self):
        """Returns all that it printed after its greeting."""
        self.process.terminate()
        self.process.wait(PATIENCE)
        return self.process.stdout.read()


def visit(served, errand):
    """Run `errand(client)` with a plain HTTP client that keeps no cookies."""

    async def run():
        async with ClientSession(served.root, cookie_jar=DummyCookieJar()) as client:
            return await asyncio.wait_for(errand(client), PATIENCE)

    return asyncio.run(run())


async def hear(socket, text):
    """All that a socket says, up to the message with that text in it."""
    heard = ""
    while text not in heard:
        data = (await socket.receive()).data
        assert isinstance(data, str), heard
        heard += str(json.loads(data))
    return heard


async def dm_socket(served, client, more=""):
    socket = await client.ws_connect(f"/ws?token={served.dm_token}{more}")
    await hear(socket, 'id="dock"')
    return socket


async def players_token(served, client):
    """What the short link is traded for."""
    return re.search(r'data-token="(\w+)"', await (await client.get(served.players)).text())[1]


async def players_socket(served, client):
    return await client.ws_connect(f"/ws?token={await players_token(served, client)}")


async def type_in(socket, keys):
    for key in keys:
        await socket.send_json(["key", NAMED.get(key, key)])


def entries(save):
    return len(Game.open(save, write=False).history)
