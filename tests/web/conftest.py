import shutil
import sys
from contextlib import closing
from functools import partial

import pytest

from tests.web.nursery import Nursery
from tests.web.served import Served, demo_save
from tests.web.tablet import Tablet, chromium, touch_context

THRIFTY = (
    # Optimising the site's Python takes longer than a test then runs it.
    "--js-flags=--liftoff-only",
    # Each window would load the list beneath its address bar, as two pages that cost more than ours.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    # The flag takes the place of Playwright's own, so these are from that.
    "AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
)


@pytest.fixture
def save(tmp_path):
    """The demo, under a name that a shell would misread."""
    (folder := tmp_path / "table").mkdir()
    return demo_save(folder / "-Kraken's $(touch wake) & co.jsonl")


@pytest.fixture(scope="session")
def serve():
    """`Served`, but quick to start. A test of how the process starts or ends should launch its own."""
    if sys.platform != "linux":  # Windows cannot fork, and macOS cannot do it safely
        yield Served
        return
    with closing(Nursery()) as nursery:
        yield partial(Served, program=(), start=nursery.start)


@pytest.fixture
def served(serve, save):
    with serve(save) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("the tablet tests drive Chromium, and there is no `chromium` on PATH")
    with chromium(*THRIFTY) as browser:
        yield browser


@pytest.fixture
def context(browser):
    with touch_context(browser) as context:
        yield context


@pytest.fixture
def tablet(context, served):
    return Tablet(context, served.dm)
