"""Photographs the real server's two pages, on an emulated tablet and a TV."""

import os
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.web.served import Served, demo_save
from tests.web.tablet import LANDSCAPE, PORTRAIT, Tablet, chromium, touch_context

TV = {"width": 1600, "height": 900}


def make(folder):
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SALTMARSH_HOME=home),
        Served(demo_save(Path(home, "demo.jsonl"))) as served,
        chromium() as browser,
    ):
        for name, size, taps, marker in (
            ("landscape", LANDSCAPE, [], "next turn"),
            ("portrait", PORTRAIT, ["fire"], "%"),
        ):
            with touch_context(browser, size, device_scale_factor=1.5) as context:
                tablet = Tablet(context, served.dm)
                tablet.wait(lambda screen=tablet.screen: "next turn" in screen.display[-2])  # drawn at this size
                tablet.tap(*taps)
                tablet.see(marker)
                tablet.page.wait_for_timeout(500)  # for the canvas to catch up
                tablet.page.screenshot(path=folder / f"tablet-{name}.png")
        tv = browser.new_page(viewport=TV)
        tv.goto(served.players)
        tv.screenshot(path=folder / "players.png")
