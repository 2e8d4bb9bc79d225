import shutil

import pytest

from tests.web.served import Served, demo_save
from tests.web.tablet import Tablet, chromium, touch_context


@pytest.fixture
def save(tmp_path):
    """The demo, under a name that a shell would misread."""
    (folder := tmp_path / "table").mkdir()
    return demo_save(folder / "-Kraken's $(touch wake) & co.jsonl")


@pytest.fixture
def served(save):
    with Served(save) as served:
        yield served


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("the tablet tests drive Chromium, and there is no `chromium` on PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def context(browser):
    with touch_context(browser) as context:
        yield context


@pytest.fixture
def tablet(context, served):
    return Tablet(context, served.dm)
