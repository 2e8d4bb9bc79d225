"""An emulated touch tablet. Its terminal is a canvas, so what it shows is read from the bytes that it is sent."""

import json
import re
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import pyte
from playwright.sync_api import sync_playwright

from tests.web.served import PATIENCE, until

LANDSCAPE, PORTRAIT, SMALL = (1180, 820), (820, 1180), (1024, 768)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        quiet = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        yield browser
        browser.close()


def touch_context(browser, size=LANDSCAPE, **more):
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True, **more
    )
    context.set_default_timeout(PATIENCE * 1000)
    return context


def buttons_in(rows):
    """Each button's label, and the cell at its middle. A button is what lies between two rims."""
    found = {}
    for y in range(1, len(rows) - 1):
        for rim in re.finditer("▄{4,}", rows[y - 1]):
            if set(rows[y + 1][rim.start() : rim.end()]) == {"▀"}:
                found.setdefault(rows[y][rim.start() : rim.end()].strip(), ((rim.start() + rim.end()) // 2, y))
    return found


class Tablet:
    def __init__(self, context, link):
        self.page, self.screen = context.new_page(), pyte.Screen(80, 24)
        self.connections, self.requests, self.errors = 0, [], []
        self.page.on("websocket", self._listen)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(link)
        self.see("╰")

    def _listen(self, socket):
        def resize(size):
            self.screen.resize(int(size["height"]), int(size["width"]))

        def sent(message):
            kind, detail = json.loads(message)
            if kind == "resize":
                resize(detail)

        self.connections += 1
        self.requests.append(socket.url)
        self.screen.reset()
        resize(dict(parse_qsl(urlsplit(socket.url).query)))
        stream = pyte.ByteStream(self.screen)
        socket.on("framesent", sent)
        socket.on("framereceived", lambda data: isinstance(data, bytes) and stream.feed(data))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def wait(self, test):
        return until(
            test, lambda: f"{self.errors}\n{self.text}", lambda pause: self.page.wait_for_timeout(pause * 1000)
        )

    def see(self, text):
        self.wait(lambda: text in self.text)

    def buttons(self):
        return buttons_in(self.screen.display)

    def pixel(self, x, y):
        box = self.page.evaluate("document.querySelector('.xterm-screen').getBoundingClientRect().toJSON()")
        across, down = (x + 0.5) / self.screen.columns, (y + 0.5) / self.screen.lines
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def tap(self, *labels):
        for label in labels:
            self.page.touchscreen.tap(*self.pixel(*self.wait(lambda label=label: self.buttons().get(label))))

    def tap_on(self, text):
        """The first place where the panes say that."""
        self.see(text)
        y, row = next((y, row) for y, row in enumerate(self.screen.display) if text in row)
        self.page.touchscreen.tap(*self.pixel(row.index(text), y))

    def swipe(self, pixels):
        """Down the screen; or up, if negative."""
        session, (x, y) = self.page.context.new_cdp_session(self.page), self.pixel(40, self.screen.lines // 2)
        for step, kind in enumerate(("touchStart", "touchMove", "touchMove", "touchEnd")):
            points = [] if kind == "touchEnd" else [{"x": x, "y": y + pixels * step / 2}]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @property
    def link(self):
        return self.page.evaluate("document.body.dataset.link")

    @property
    def keyboard_is_asked_for(self):
        return self.page.evaluate("document.activeElement.inputMode === 'text'")
