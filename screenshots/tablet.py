"""Photographs the real server's two pages, on an emulated tablet, a phone and a TV."""

import os
import shutil
import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.remake import SAMPLES
from tests.web.served import Served
from tests.web.tablet import LANDSCAPE, PHONE, PORTRAIT, Tablet, chromium, touch_context

TV = (1600, 900)


def make(folder):
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SALTMARSH_HOME=home),
        Served(Path(shutil.copy(SAMPLES / "demo.jsonl", home))) as served,
        chromium() as browser,
    ):
        for name, size, taps in (("landscape", LANDSCAPE, ["fire"]), ("portrait", PORTRAIT, ["campaigns", "light"])):
            with touch_context(browser, size, device_scale_factor=1.5) as context:
                tablet = Tablet(context, served.dm)
                tablet.tap(*taps)
                tablet.page.screenshot(path=folder / f"tablet-{name}.png")
        for name, size, who in (("players", TV, ""), ("players-phone", PHONE, "Ysolde")):
            with touch_context(browser, size, device_scale_factor=2 if who else 1) as context:
                (page := context.new_page()).goto(served.players)
                page.get_by_label("Who are you?").select_option(who)
                page.screenshot(path=folder / f"{name}.png")
