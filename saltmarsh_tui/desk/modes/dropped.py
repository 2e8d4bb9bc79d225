"""The path of a file that was dropped on the terminal, which each terminal writes in its own way."""

import re
import shlex
from contextlib import suppress
from urllib.parse import unquote, urlsplit

WINDOWS_PATH = re.compile(r"[A-Za-z]:[\\/]|\\\\")
SHELL_QUOTING = re.compile(r"^['\"]|\\[^\w.]")


def dropped_path(text: str) -> str:
    """A path that was typed plainly is left as it is."""
    text = text.strip()
    bare = text.strip("'\"")
    if bare.startswith("file://"):
        path = unquote(urlsplit(bare).path)
        return path[1:] if WINDOWS_PATH.match(path[1:]) else path
    if WINDOWS_PATH.match(bare):
        return bare
    if SHELL_QUOTING.search(text):
        with suppress(ValueError):
            (text,) = shlex.split(text)
    return text
