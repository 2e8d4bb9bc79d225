"""The second copy of each save, in the data folder. A backup is itself a save, named PLACE-CAMPAIGN.jsonl."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.folders import data_folder
from engine.log import disk
from engine.log.lines import id_of, joined, split
from engine.writing import write_whole


def folder() -> Path:
    return data_folder() / "backups"


def backups_of(path: Path) -> list[Path]:
    """The backups of every save that has stood at this path, newest first."""
    return _found(f"{disk.key(path)}-*.jsonl")


def spare_lines(path: Path, campaign: str) -> list[list[bytes]]:
    """The lines of each backup that could mend this save, which may have been moved or have lost its header."""
    files = dict.fromkeys(backups_of(path) + _found(f"*-{campaign}*.jsonl" if campaign else "none"))
    return [intact_lines(file) for file in files]


def intact_lines(file: Path, besides: Iterable[bytes] = ()) -> list[bytes]:
    try:
        lines, _ = split(disk.read(file)[0])
    except OSError:
        return []
    known = set(besides)
    return [line for line in lines if line not in known and id_of(line) is not None]


def _found(pattern: str) -> list[Path]:
    try:
        return sorted(folder().glob(pattern), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


class Backup:
    def __init__(self, save: Path, campaign: str) -> None:
        self.path = folder() / f"{disk.key(save)}-{campaign}.jsonl"
        self._level: disk.Mark | None = None  # the file as it was when it last matched the save

    def matches(self, data: bytes) -> bool:
        """Whether the backup is these very bytes."""
        with suppress(OSError), disk.opened(self.path) as file:
            seen = disk.mark(file)
            file.seek(0)
            step = 1 << 16
            if seen.size == len(data) and all(data.startswith(file.read(step), at) for at in range(0, len(data), step)):
                self._level = seen
                return True
        return False

    def extend(self, lines: list[bytes]) -> bool:
        """Add the save's newest lines, unless the backup did not match the save before them."""
        level, self._level = self._level, None
        with suppress(OSError), disk.opened(self.path, write=True) as file:
            if level == disk.mark(file):
                disk.write_at(file, level.size, joined(lines))
                self._level = disk.mark(file)
        return self._level is not None

    def rewrite(self, lines: list[bytes]) -> None:
        """Match the save again. A backup with lines that the save lacks is set aside for `repair`, never replaced."""
        data = joined(lines)
        if self.matches(data):
            return
        if self.path.exists():
            disk.opened(self.path).close()  # one that cannot be read may hold anything
            if intact_lines(self.path, besides=lines):
                self.path.rename(disk.beside(self.path, "aside"))
        write_whole(self.path, data, replace=True)
        self.matches(data)
