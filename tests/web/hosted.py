"""The built site, on a plain file server that compresses nothing, under a sub-path."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

SITE = Path(__file__).parents[2] / "build/site"
UNDER = "/our%20table/saltmarsh/"

needs_the_site = pytest.mark.skipif(not SITE.exists(), reason="there is no build/site: `make site` builds it")


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.hosted
        if not host.online:
            return
        if not self.path.startswith(UNDER):
            self.send_error(404)
            return
        self.path, self.directory = self.path.removeprefix(UNDER[:-1]), str(host.folder)
        if (file := Path(self.translate_path(self.path))).is_file():
            host.bytes_sent += file.stat().st_size
        with suppress(ConnectionError):
            super().do_GET()

    def log_message(self, *_): ...


class Hosted:
    def __init__(self, folder=SITE):
        self.folder, self.online, self.bytes_sent = folder, True, 0
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), _Files)
        self.server.hosted = self
        self.origin = f"http://127.0.0.1:{self.server.server_port}"
        self.link = self.origin + UNDER

    def __enter__(self):
        Thread(target=partial(self.server.serve_forever, 0.05), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()
