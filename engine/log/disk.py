"""Careful reading and appending: when a write returns it is on the disk, and when it fails it left no trace."""

import errno
import hashlib
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.errors import SaveError
from engine.words import printable
from engine.writing import sync

SIZE_LIMIT = 200_000_000


class Fingerprint(NamedTuple):
    """Enough about a file to tell, at a cost that does not grow with it, that it has changed."""

    inode: int
    size: int
    modified: int
    tail: bytes


def fingerprint(file: BinaryIO) -> Fingerprint:
    status = os.fstat(file.fileno())
    file.seek(max(status.st_size - 64, 0))
    return Fingerprint(status.st_ino, status.st_size, status.st_mtime_ns, file.read(min(status.st_size, 64)))


def shown(path: Path) -> str:
    return printable(str(path))


def key(path: Path) -> str:
    """A name for a save's lock and backups that is the same however the save is reached."""
    return hashlib.sha256(os.fsencode(os.path.normcase(os.path.realpath(path)))).hexdigest()[:16]


@contextmanager
def refusing(doing: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"Could not {doing} {shown(path)}: {reason(error)}.") from error


def reason(error: OSError) -> str:
    return printable(error.strerror or str(error)).lower()


def opened(path: Path, *, write: bool = False) -> BinaryIO:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EINVAL, "it is a folder" if path.is_dir() else "it is not a file")
    if write and not status.st_mode & 0o222:  # the system itself would let an administrator through
        raise OSError(errno.EACCES, "the file is read-only")
    _check_size(status.st_size)
    return path.open("r+b" if write else "rb", buffering=0)


def read(path: Path) -> tuple[bytes, Fingerprint]:
    with opened(path) as file:
        seen = fingerprint(file)
        file.seek(0)
        return file.read(seen.size), seen


def write_at(file: BinaryIO, offset: int, data: bytes) -> None:
    """Make `data` all that the file holds from `offset` on; on failure the file ends at `offset`."""
    _check_size(offset + len(data))
    try:
        if file.seek(0, os.SEEK_END) > offset:
            file.truncate(offset)
        file.seek(offset)
        rest = memoryview(data)
        while rest:
            rest = rest[os.write(file.fileno(), rest) :]
        sync(file.fileno())
    except BaseException:
        with suppress(OSError):
            file.truncate(offset)
            sync(file.fileno())
        raise


def beside(path: Path, label: str) -> Path:
    """An unused name such as voyage.damaged-2.jsonl."""
    labels = chain([label], (f"{label}-{number}" for number in count(2)))
    names = (path.with_name(f"{path.stem}.{each}{path.suffix}") for each in labels)
    return next(name for name in names if not os.path.lexists(name))


def _check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise OSError(errno.EFBIG, f"a save can hold at most {SIZE_LIMIT // 1_000_000} megabytes")
