"""A real program on a pseudo-terminal, with an emulated screen.

Output is timestamped as it is read and parsed only afterwards, so that the emulator stays out of any measurement.
"""

import os
import re
import select
import sys
import time

import pexpect
import pyte
import pytest

SALTMARSH = [sys.executable, "-P", "-m", "saltmarsh_tui"]
KITTY_KEYBOARD = re.compile(rb"\x1b\[[<>=][0-9;]*u")  # pyte would print these


class Terminal:
    def __init__(self, argv, size=(120, 36), **env):
        if sys.platform == "win32":
            pytest.skip("needs a POSIX pseudo-terminal")
        columns, rows = size
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = bytearray()
        self.closed = False
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES", "NO_COLOR")}
        env = inherited | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"} | env
        self.started = time.perf_counter()
        self.child = pexpect.spawn(argv[0], [str(arg) for arg in argv[1:]], dimensions=(rows, columns), env=env)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, keys):
        """Write the keys all at once, and return the time."""
        now = time.perf_counter()
        os.write(self.child.child_fd, keys if isinstance(keys, bytes) else keys.encode())
        return now

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def wait_for(self, *markers, timeout=60):
        """The arrival time of the bytes that first put all the markers on the screen."""
        deadline = time.perf_counter() + timeout
        while time.perf_counter() < deadline and not self.closed:
            found = None
            for arrived, data in self._read(quiet=0.12, limit=3):
                self._feed(data)
                if found is None and all(marker in self.text for marker in markers):
                    found = arrived
            if found is not None or all(marker in self.text for marker in markers):
                return found
        raise TimeoutError(f"{markers} never showed; the screen was:\n{self.text}")

    def settle(self, quiet=0.3, limit=10):
        for _, data in self._read(quiet, limit):
            self._feed(data)

    def wait_for_exit(self):
        self.settle(quiet=60, limit=60)
        assert self.closed, f"It did not exit; the screen was:\n{self.text}"
        return self.child.wait()

    def _feed(self, data):
        self.raw += data
        self._stream.feed(KITTY_KEYBOARD.sub(b"", data))

    def _read(self, quiet, limit):
        chunks, deadline = [], time.perf_counter() + limit
        while (left := deadline - time.perf_counter()) > 0:
            if not select.select([self.child.child_fd], [], [], min(quiet, left))[0]:
                break
            try:
                data = os.read(self.child.child_fd, 1 << 16)
            except OSError:
                data = b""
            if not data:
                self.closed = True
                break
            chunks.append((time.perf_counter(), data))
        return chunks
