"""Clearing away saves in which nobody played."""

from contextlib import suppress
from pathlib import Path

from engine.errors import SaveInUse
from engine.log import disk
from engine.log.backup import backups_of, place_record
from engine.log.lines import BODY, campaign_of, id_of
from engine.log.lock import lock


def _records(data: bytes) -> list[bytes]:
    """Without their CRCs, which differ from copy to copy."""
    return [line[BODY] if id_of(line) else line for line in data.splitlines()[1:]]


def discard_if_unplayed(path: Path, sample: bytes = b"") -> None:
    """Delete a save and its backup, if neither holds anything but a header and the sample's entries."""
    with suppress(SaveInUse, OSError), lock(path, []):
        if not (campaign := campaign_of(disk.read(path)[0])):
            return
        files = [path, *(backup for backup in backups_of(path) if campaign in backup.name)]
        if all(_records(disk.read(file)[0]) == _records(sample) for file in files):
            for file in (*files, place_record(disk.key(path))):
                file.unlink(missing_ok=True)
