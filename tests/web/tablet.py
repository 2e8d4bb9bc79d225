"""An emulated touch tablet, which taps what it can see."""

import re
import shutil
from contextlib import contextmanager
from functools import partial

from playwright.sync_api import expect, sync_playwright

from tests.web.served import PATIENCE

LANDSCAPE, PORTRAIT, SMALL, PHONE, SIDEWAYS = (1180, 820), (820, 1180), (1024, 768), (390, 844), (844, 390)
TV = (1920, 1080)
DOUBLE_TAP_MS = 450

expect.set_options(timeout=PATIENCE * 1000)

# Counts what the page's socket has sent and had answered, and lets a test cut it or hold it up.
WIRETAP = """
window.wire = { sockets: [], sent: 0, heard: 0, pages: 0, held: null };
wire.hold = () => void (wire.held = []);
wire.release = () => wire.held.splice(0).forEach((send) => send()) ?? (wire.held = null);
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    wire.sockets.push(this);
    wire.sent = wire.heard = 0;
    this.addEventListener("message", ({ data }) => {
      const [kind, page] = JSON.parse(data);
      if (kind === "page") Object.assign(wire, { heard: page.heard, pages: wire.pages + 1 });
    });
  }
  send(data) {
    if (data.startsWith('["ping"')) return super.send(data);
    wire.sent += 1;
    if (wire.held) wire.held.push(() => super.send(data));
    else super.send(data);
  }
};
// On the site, a Worker stands where the socket does.
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    if (!(this.isDesk = String(given[0]).includes("desk"))) return;
    wire.sockets.push(this);
    wire.sent = wire.heard = 0;
    this.addEventListener("message", ({ data: [kind, page] }) => kind === "page" && (wire.heard = page.heard));
  }
  postMessage(message) {
    if (this.isDesk && !["erases", "runs", "sent"].includes(message[0])) wire.sent += 1;
    super.postMessage(message);
  }
};
// So that a test need not really wait out a double tap.
const now = performance.now.bind(performance);
wire.skipped = 0;
performance.now = () => now() + wire.skipped;
"""
# In one call, since Playwright's two for this cost more than the tap that follows.
MIDDLE = """async (node) => {
  if (!node.checkVisibility({ visibilityProperty: true })) throw new Error(`${node.outerHTML} cannot be seen`);
  node.scrollIntoViewIfNeeded();
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const { x, y, width, height } = node.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
SETTLED = f"""() => wire.heard >= wire.sent && !document.querySelector("#speech > .bar")
  && (wire.skipped += {DOUBLE_TAP_MS})"""

LAUNCH = {
    "executable_path": shutil.which("chromium"),
    "args": ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
}


@contextmanager
def chromium(*flags):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH | {"args": [*LAUNCH["args"], *flags]})
        yield browser
        browser.close()


@contextmanager
def context_on_disk(profile):
    """Any other keeps its storage in memory."""
    with sync_playwright() as playwright:
        launch = partial(playwright.chromium.launch_persistent_context, profile, **LAUNCH)
        with _by_touch(launch) as context:
            yield context


def touch_context(browser, size=LANDSCAPE, **more):
    return _by_touch(partial(browser.new_context, **more), size)


def _by_touch(new_context, size=LANDSCAPE):
    context = new_context(viewport={"width": size[0], "height": size[1]}, has_touch=True, is_mobile=True)
    context.set_default_timeout(PATIENCE * 1000)
    context.add_init_script(WIRETAP)
    return context


def middle(locator):
    return tuple(locator.evaluate(MIDDLE))


class Tablet:
    def __init__(self, context, link):
        self.page = context.new_page()
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("websocket", lambda socket: self.requests.append(socket.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(link)
        self.page.locator("#app").wait_for()

    def settle(self):
        """Until all that was sent is answered, and a further tap would be no double tap."""
        self.page.wait_for_function(SETTLED, polling=5)

    def button(self, label, within="#dock, nav"):
        """The one whose label is that, or else the first that begins so."""
        self.settle()
        buttons = self.page.locator(within).locator("button:visible, .button:visible")
        text = self.page.locator("xpath=self::*[not(span)] | span[1]")
        for pattern in (rf"^\s*{re.escape(label)}\s*$", rf"^\s*{re.escape(label)}"):
            if (found := buttons.filter(has=text.filter(has_text=re.compile(pattern.replace("/", r"\/"))))).count():
                return found.first
        raise AssertionError(f"There is no {label} among {self.labels}:\n{self.said}")

    def tap(self, *labels, within="#dock, nav"):
        """A number is tapped a digit at a time."""
        for label in labels:
            for each in str(label) if isinstance(label, int) else [label]:
                self.page.touchscreen.tap(*middle(self.button(each, "#pad" if isinstance(label, int) else within)))
        self.settle()

    def type(self, text):
        """With the tablet's own keyboard, which names no keys."""
        self.page.locator("#typed").tap()
        self.page.keyboard.insert_text(text)
        self.tap("done")

    def upload(self, label, name, data):
        """Until the page has sent it, which is when it clears the picker."""
        with self.page.expect_file_chooser() as picking:
            self.tap(label)
        picking.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})
        self.page.wait_for_function("(picker) => !picker.value", arg=picking.value.element, polling=5)
        self.settle()

    def download(self, *labels):
        with self.page.expect_download() as downloading:
            self.tap(*labels)
        return downloading.value.suggested_filename, downloading.value.path().read_bytes()

    def keys(self, text):
        self.page.keyboard.type(text)
        self.settle()

    def touch(self, *paths):
        """Each path is a finger's first and last place."""
        session = self.page.context.new_cdp_session(self.page)
        for step, kind in enumerate(("touchStart", *["touchMove"] * 4, "touchEnd")):
            points = [
                {"id": id, "x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
                for id, ((x, y), (to_x, to_y)) in enumerate(paths)
            ]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [] if step > 4 else points})
        self.page.evaluate("new Promise(requestAnimationFrame)")
        self.settle()

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def see(self, text, within="body"):
        expect(self.page.locator(within)).to_contain_text(text)

    @property
    def labels(self):
        return [text.strip() for text in self.page.locator("#dock button:visible").all_inner_texts()]

    @property
    def said(self):
        return self.page.locator("#speech").text_content()

    @property
    def link(self):
        return self.page.evaluate("document.body.dataset.link")
