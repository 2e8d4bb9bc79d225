"""Moving and deleting a save, together with its backups."""

from contextlib import suppress
from pathlib import Path

from engine.errors import SaveInUse
from engine.log import disk
from engine.log.backup import backups_of, campaign_in, note_place, place_record
from engine.log.lines import BODY, id_of
from engine.log.lock import lock


def _own_backups(path: Path) -> list[Path]:
    """Without those of other campaigns that once had its name."""
    campaign = campaign_in(path)
    return [backup for backup in backups_of(path) if campaign in backup.name]


def move_save(path: Path, to: Path) -> None:
    """A backup that stayed behind would be taken for the lost future of any older copy of the campaign."""
    with lock(path, []), disk.refusing("move", path):
        backups, old_place = _own_backups(path), disk.key(path)
        path.rename(to)
        with suppress(OSError):  # the save has moved, and finds a backup that has not
            note_place(to)
            for backup in backups:
                moved = backup.with_name(backup.name.replace(old_place, disk.key(to), 1))
                backup.rename(disk.beside(moved, "aside") if moved.exists() else moved)


def _erase(path: Path) -> None:
    for file in (*_own_backups(path), place_record(disk.key(path)), path):
        file.unlink(missing_ok=True)


def erase_save(path: Path) -> None:
    with lock(path, []), disk.refusing("delete", path):
        _erase(path)


def _records(data: bytes) -> list[bytes]:
    """Without their CRCs, which differ from copy to copy."""
    return [line[BODY] if id_of(line) else line for line in data.splitlines()[1:]]


def discard_if_unplayed(path: Path, sample: bytes = b"") -> None:
    """Delete a save and its backup, if neither holds anything but a header and the sample's entries."""
    with suppress(SaveInUse, OSError), lock(path, []):
        unplayed = (_records(disk.read(file)[0]) == _records(sample) for file in (path, *_own_backups(path)))
        if campaign_in(path) and all(unplayed):
            _erase(path)
