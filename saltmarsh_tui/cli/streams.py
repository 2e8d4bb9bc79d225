"""Standard streams as they come: closed, full, or in an encoding with no arrows, such as a pipe's on Windows."""

import codecs
import errno
import os
import sys
from io import TextIOWrapper

# One character for one, so that the panes keep their shape. Later rows overrule earlier ones.
LOOK_ALIKES = {
    "+": [*map(chr, range(0x2500, 0x2580)), "✓"],  # box drawing
    "#": [*map(chr, range(0x2580, 0x25A1))],  # blocks
    "-": "─━═╌┄−–—",
    "|": "│┃║▏▕",
    ".": "░·…",
    ">": "→▶▸►",
    "<": "←◀◂◄",
    "^": "↑▲▴",
    "v": "↓▼▾",
    "*": "●◆◉",
    "o": "○◇",
    "x": "✕✗×",
    "~": "≈≋",
    "'": "‘’",
    '"': "“”",
}
PLAIN = {fancy: plain for plain, alike in LOOK_ALIKES.items() for fancy in alike}


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(PLAIN.get(each, "?") for each in error.object[error.start : error.end]), error.end


def accept_any_text() -> None:
    codecs.register_error("look-alike", _look_alike)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="look-alike")


def reader_left(error: OSError) -> bool:
    """Click ends quietly at a closed pipe, but does not know Windows' way of reporting one."""
    return sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename


def drop_unwritten_output() -> None:
    """Python would try it again as it exits, and print a traceback."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
