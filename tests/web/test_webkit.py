"""A short evening in WebKit, which is Safari's engine. Its driver has a mouse, but no touch."""

import os
import re
import shutil
import signal
import socket
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.webkitgtk.options import Options

from engine.game import Game
from tests.web.hosted import Hosted, needs_the_site
from tests.web.served import until
from tests.web.tablet import DOUBLE_TAP_MS

pytestmark = pytest.mark.skipif(
    not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")),
    reason="this drives WebKit, and needs `WebKitWebDriver` and `xvfb-run` on PATH",
)
BUTTON = """return [...document.querySelectorAll("#dock button, nav button")]
  .find((button) => (button.querySelector("span") ?? button).textContent === arguments[0])"""


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def webkit(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    command = ["xvfb-run", "-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", f"--port={port}"]
    driver = subprocess.Popen(command, start_new_session=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        until(lambda: listening(port))
        with webdriver.Remote(f"http://127.0.0.1:{port}", options=Options()) as browser:
            browser.set_window_size(1180, 900)
            yield browser
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        driver.wait()


class Mouse:
    def __init__(self, webkit):
        self.webkit = webkit

    def text(self, selector):
        return self.webkit.execute_script("return document.querySelector(arguments[0])?.textContent ?? ''", selector)

    def see(self, words, selector):
        until(lambda: words in self.text(selector), lambda: self.text(selector) or self.text("body"))

    def press(self, label, then, selector):
        self.webkit.execute_async_script(f"setTimeout(arguments[0], {DOUBLE_TAP_MS})")
        until(lambda: self.webkit.execute_script(BUTTON, label), lambda: self.text("body")).click()
        self.see(then, selector)


def test_a_shot_a_name_a_reload_and_the_players_page(webkit, served, save):
    see, press = Mouse(webkit).see, Mouse(webkit).press
    webkit.get(served.dm)
    press("fire", "ballista1 at Widow", ".question")
    press("1", "done", "#foot")
    webkit.refresh()
    press("9", "done", "#foot")
    press("done", "ballista1 damage", ".question")
    press("average", "hull", "#message")
    press("crew", "Who takes a role", "#menu")
    press("add someone else", "Name", "#line")
    webkit.find_element(By.ID, "typed").send_keys("Tam", Keys.ENTER)
    see("Tam", "#crew")
    dock, pane = (webkit.find_element(By.ID, id).rect for id in ("dock", "right"))
    assert pane["x"] + pane["width"] <= dock["x"]

    campaign = Game.open(save, write=False).campaign
    assert next(ship for ship in campaign.ships.values() if ship.name == "Widow").hull.hp < 281
    webkit.get(served.players)
    see("Tam joins the crew", "#log")
    until(lambda: webkit.execute_script("return document.body.dataset.link") == "live")


@needs_the_site
def test_the_site_plays_without_wasm_gc_resumes_offline_and_keeps_no_campaign_in_a_tab(webkit):
    mouse = Mouse(webkit)
    with Hosted() as hosted:
        webkit.get(hosted.link)
        mouse.press("new", "Add to Home Screen", "#reading")
        mouse.press("play the demo", "Gannet", "#bar")
        assert webkit.execute_script("return document.body.dataset.refused") == "JsvError_Check trampoline_call"
        mouse.press("fire", "cannon1 at Widow", ".question")
        hosted.online = False
        webkit.get("about:blank")
        webkit.get(hosted.link)
        mouse.see("cannon1 at Widow", ".question")
        mouse.press("roll", "cannon1", "#message")
        webkit.find_element(By.TAG_NAME, "body").send_keys(Keys.ESCAPE, "O")
        by_the_workers = re.compile(r"\b([2-9]|\d\d+) of 1,000")  # WebKit starts four, however few the cores
        until(lambda: by_the_workers.search(mouse.text("#reading")), lambda: mouse.text("#message"), patience=120)
