"""The second copy of each save, in the data folder. A backup is itself a save, named PLACE-CAMPAIGN.jsonl."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.folders import data_folder
from engine.log import disk
from engine.log.lines import campaign_of, id_of, joined, split
from engine.writing import clear_drafts, write_whole


def folder() -> Path:
    return data_folder() / "backups"


def backups_of(path: Path) -> list[Path]:
    """The backups of every save that has stood at this path, newest first."""
    return _found(f"{disk.key(path)}-*.jsonl")


def left_behind(path: Path, campaign: str) -> list[Path]:
    """This campaign's backups from places where its save no longer is. It may have been moved from there to here."""
    here = disk.key(path)
    places = {file: file.name.partition("-")[0] for file in _of_campaign(campaign)}
    return [file for file, place in places.items() if place != here and _campaign_at(place) != campaign]


def spare_lines(path: Path, campaign: str) -> list[list[bytes]]:
    """The lines of each backup that could mend this save, which may have been copied or have lost its header."""
    return [intact_lines(file) for file in dict.fromkeys(backups_of(path) + _of_campaign(campaign))]


def place_record(place: str) -> Path:
    """The file that holds the path for which a PLACE stands."""
    return data_folder() / "places" / place


def note_place(save: Path) -> None:
    write_whole(place_record(disk.key(save)), os.fsencode(os.path.realpath(save)), replace=True)


def campaign_in(save: Path) -> str:
    """From its header alone."""
    with disk.opened(save) as file:
        return campaign_of(file.read(4096))


def intact_lines(file: Path, besides: Iterable[bytes] = ()) -> list[bytes]:
    try:
        lines, _ = split(disk.read(file)[0])
    except OSError:
        return []
    known = set(besides)
    return [line for line in lines if line not in known and id_of(line) is not None]


def _of_campaign(campaign: str) -> list[Path]:
    return _found(f"*-{campaign}*.jsonl") if campaign else []


def _campaign_at(place: str) -> str:
    try:
        return campaign_in(Path(os.fsdecode(place_record(place).read_bytes())))
    except (OSError, ValueError):
        return ""


def _found(pattern: str) -> list[Path]:
    try:
        return sorted(folder().glob(pattern), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []


class Backup:
    def __init__(self, save: Path, campaign: str) -> None:
        self.path = folder() / f"{disk.key(save)}-{campaign}.jsonl"
        self._level: disk.Fingerprint | None = None  # the file as it was when it last matched the save
        self._save = save

    def prepare(self) -> None:
        """Before play, note where the save is, and clear up after any earlier game that was killed."""
        save = Path(os.path.realpath(self._save))
        for each in (save.parent, folder(), data_folder()):
            clear_drafts(each)
        with suppress(OSError):
            if not place_record(disk.key(save)).exists():
                note_place(save)

    def matches(self, data: bytes) -> bool:
        """Whether the backup is these very bytes."""
        with suppress(OSError), disk.opened(self.path) as file:
            seen = disk.fingerprint(file)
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
            if level == disk.fingerprint(file):
                disk.write_at(file, level.size, joined(lines))
                self._level = disk.fingerprint(file)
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
