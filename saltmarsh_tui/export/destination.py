"""The file that a log goes to. It may replace an earlier log, and nothing that holds someone's work."""

import re
from pathlib import Path
from zlib import crc32

from engine.errors import NotUnderstood
from engine.log import disk
from engine.log.lines import id_of, split
from engine.writing import write_whole

STAMP = b"\n<!-- Saltmarsh export "  # and then the CRC of all before it, which shows whether it was edited
# The first release did not stamp its logs.
UNSTAMPED = re.compile(
    rb"# Captain's log: .*\n## How things stand\n\nThe log closes on Day .*"
    rb"|<!DOCTYPE html>\n.*Kept with Saltmarsh</footer></body></html>\n",
    re.DOTALL,
)


def _stamped(log: bytes) -> bytes:
    return b"%b%b%08x -->\n" % (log, STAMP, crc32(log))


def _is_a_save(data: bytes) -> bool:
    """Known by what it holds, so that no link or other name for it gets past, nor damage to its first line."""
    lines, stub = split(data)
    return any(line.startswith(b'{"saltmarsh":') or id_of(line) is not None for line in (*lines, stub))


def check(out: Path, *, force: bool) -> None:
    with disk.refusing("write", out):
        if not out.exists():
            out.parent.stat()  # a missing folder is most likely a slip
            return
        with disk.opened(out, write=True) as file:
            data = file.read().replace(b"\r\n", b"\n")
    log, stamp, _ = data.rpartition(STAMP)
    if not data or (data == _stamped(log) if stamp else UNSTAMPED.fullmatch(data)):
        return
    if _is_a_save(data):
        raise NotUnderstood(f"{disk.shown(out)} is a save, and the log would overwrite it. Choose another name.")
    if not force:
        what = "has been edited since it was exported" if stamp else "exists, and is not an earlier export"
        raise NotUnderstood(f"{disk.shown(out)} {what}. Move it, choose another name, or export with --force.")


def write(out: Path, log: str, *, force: bool) -> None:
    check(out, force=force)
    with disk.refusing("write", out):
        write_whole(out, _stamped(log.encode()), replace=True)
