"""Writing files so that a crash or a full disk leaves no part of one."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

# A draft's name is the id of the process that is writing it, and then four digits at random.
DRAFTS = f".{'[0-9a-f]' * 12}.part"


def sync(descriptor: int) -> None:
    """Return once the file is on the disk. On macOS, `fsync` gets it only as far as the drive's cache."""
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):  # network disks can do no more
                raise


def write_whole(path: Path, data: bytes, *, replace: bool = False) -> None:
    """Write a file that is never seen in part, making its folder if need be."""
    path = Path(os.path.realpath(path))
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    clear_drafts(path.parent)
    draft = path.with_name(f".{os.getpid():08x}{os.urandom(2).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        if not replace:
            path.touch(exist_ok=False)  # claims the name, on disks without hard links too
        elif path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # not every system can sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            sync(folder)
        finally:
            os.close(folder)


def clear_drafts(folder: Path) -> None:
    """Delete what was left by a process that was killed in `write_whole`."""
    with suppress(OSError):
        for draft in folder.glob(DRAFTS):
            import psutil

            if int(draft.name[1:9], 16) not in psutil.pids():
                draft.unlink(missing_ok=True)
