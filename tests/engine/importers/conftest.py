import json

import pytest

from engine.importers import choose, read


@pytest.fixture
def file(tmp_path):
    """Writes bytes, text or JSON to a file whose name gives no hint of its format."""

    def write(content):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (path := tmp_path / "brought.dat").write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


@pytest.fixture
def load(file):
    return lambda content, name=None: choose(read(file(content)), name).load()
