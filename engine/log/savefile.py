"""A save on disk: verified lines in, appended lines out. What the lines mean is the history's business."""

import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from engine.errors import SaveError
from engine.log import disk
from engine.log.backup import Backup, backups_of, intact_lines, left_behind
from engine.log.lines import (
    BODY,
    CRC,
    body,
    campaign_of,
    follow,
    header_for_copy,
    joined,
    new_header,
    sealed,
    seed_of,
    split,
)
from engine.log.lock import lock
from engine.log.reading import Reading, check_exists, numbered, read, repair_command, sequel
from engine.model.campaign import Campaign
from engine.model.plain import to_plain
from engine.words import counted
from engine.writing import write_whole


class SaveFile:
    """An open save. Make one with `create`, `open` or `open_or_create`."""

    campaign: str
    seed: int

    def __init__(self, path: Path, *, write: bool, prepare: Callable[[Path], None] | None = None) -> None:
        self.path = path
        # lines[i] has id i + 1. The list only grows; a refresh that finds another version makes a new list.
        self.lines: list[bytes] = []
        self.warnings: list[str] = []
        self._file = path.absolute()
        self._backup_failing = False
        self._lock = lock(path, self.warnings) if write else None
        with ExitStack() as on_failure:
            on_failure.callback(self.close)
            if prepare:
                with disk.refusing("create", path):
                    prepare(path)
            self._load()
            on_failure.pop_all()

    @classmethod
    def create(cls, path: Path, seed: int | None = None) -> Self:
        return cls(path, write=True, prepare=lambda path: _begin(path, seed))

    @classmethod
    def open(cls, path: Path, *, write: bool) -> Self:
        return cls(path, write=write)

    @classmethod
    def open_or_create(cls, path: Path, seed: int | None = None) -> Self:
        return cls(path, write=True, prepare=lambda path: _begin_if_empty(path, seed))

    def close(self) -> None:
        if self._lock:
            self._lock.close()
        self._lock = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def append(self, records: Sequence[dict[str, Any]]) -> None:
        """Add all of the records, or raise SaveError and add none. On return they are on the disk."""
        for id, record in enumerate(records, len(self.lines) + 1):
            if next(iter(record.items()), None) != ("id", id) or "prev" in record or "crc" in record:
                raise ValueError(f"The next record must begin with the id {id}, and leave its CRCs to the file.")
        self._add(sealed(map(body, records), self._last_crc))

    def catch_up_with(self, later: "SaveFile") -> None:
        """Add, byte for byte, the lines of a copy that was played on from here."""
        if [later.header, *later.lines[: len(self.lines)]] != [self.header, *self.lines]:
            raise SaveError(f"{disk.shown(self.path)} has entries that the other copy lacks, so it is left as it is.")
        self._add(later.lines[len(self.lines) :])

    def _add(self, new: list[bytes]) -> None:
        if not self._lock:
            raise SaveError(f"{disk.shown(self.path)} is open for reading only.")
        if not new:
            return
        with disk.refusing("write to", self.path):
            self._write(new)
        self.lines += new
        if not self._backup.extend(new):
            self._back_up()

    def has_diverged(self) -> bool:
        """Whether another program has put a version in the file that this one cannot be added to."""
        with suppress(SaveError, OSError):  # a missing file is put back, and any other trouble is told by `append`
            if self._has_changed():
                data = disk.read(self._file)[0]
                return not self._is_older_copy(data, read(data, self.path))
        return False

    def copy_to(self, destination: Path) -> None:
        """Save the game as it is in memory, whatever has happened to its file."""
        _write_copy(destination, self.header, self.lines)

    def write_to(self, destination: Path) -> None:
        """The same campaign, line for line, in a new file."""
        with disk.refusing("create", destination):
            _write_new(destination, [line[BODY] for line in (self.header, *self.lines)])

    def refresh(self) -> bool:
        """Catch up with the game that is writing this save, and say whether `lines` changed."""
        count, last = len(self.lines), self._last_crc
        if not self._lock and not self._read_on():
            self._load(watching=True)
        return (count, last) != (len(self.lines), self._last_crc)

    @property
    def _last_crc(self) -> bytes:
        return (self.lines[-1] if self.lines else self.header)[CRC]

    def _load(self, *, watching: bool = False) -> None:
        check_exists(self.path)
        with disk.refusing("open", self.path):
            data, seen = disk.read(self._file)
        reading = read(data, self.path)
        reading.check(self.path)
        self.header, *lines = reading.lines
        self.campaign, self.seed = campaign_of(self.header), seed_of(self.header)
        if lines[: len(self.lines)] == self.lines:
            self.lines += lines[len(self.lines) :]
        else:
            self.lines = lines
        self._backup = Backup(self.path, self.campaign)
        self._note_end(data, seen, reading)
        self._warn_of_damage(reading, watching=watching)
        if self._lock:
            self._backup.prepare()
        if not watching:
            self._compare_backups(data, reading.lines)

    def _note_end(self, data: bytes, seen: disk.Fingerprint, reading: Reading) -> None:
        """Remember where the next line goes, and what the file must be given before it."""
        self._seen = seen
        self._end = len(data) - len(reading.stub)
        self._before_end = data[max(self._end - 64, 0) : self._end]
        self._owed = b"\n" if self._end and not self._before_end.endswith(b"\n") else b""
        if reading.stub_filled:
            self._owed += joined(reading.lines[-1:])

    def _warn_of_damage(self, reading: Reading, *, watching: bool) -> None:
        mend = f"{repair_command(self.path)} mends the file."
        if reading.filled:
            where = numbered("line", reading.filled)
            self.warnings.append(f"The save is damaged at {where}, which was filled in from the backup. {mend}")
        if reading.misplaced:
            where = numbered("line", reading.misplaced)
            self.warnings.append(f"The save has something out of place at {where}, but nothing is missing. {mend}")
        if reading.stub_filled:
            self.warnings.append("The last line of the save was cut short, and was filled in from the backup.")
        elif reading.stub.strip() and not watching:
            self.warnings.append("The last line of the save was cut short, and is left out. All before it is sound.")

    def _compare_backups(self, data: bytes, lines: list[bytes]) -> None:
        """Say what the backups hold that the file lacks, until the DM repairs it or plays on."""
        in_step = self._backup.matches(data)
        files = left_behind(self.path, self.campaign) + ([] if in_step else [self._backup.path])
        lacking = [intact_lines(file, besides=lines) for file in files]
        newer = max((len(sequel(lines, each)) for each in lacking), default=0)
        others = 0 if in_step else max(map(len, lacking))
        if (newer or others) and (self._lock or not self._has_changed()):  # a live game's backup may be ahead
            which = "newer than this save" if newer else "that this version of the save lacks"
            self._warn_of_backup(newer or others, which)
        if not os.path.lexists(self._backup.path):
            earlier = (file for file in backups_of(self.path) if self.campaign not in file.name)
            if entries := max((len(intact_lines(file)[1:]) for file in earlier), default=0):
                self._warn_of_backup(entries, "of another campaign that was saved under this name")
        if self._lock and not in_step and not newer:
            self._back_up()

    def _warn_of_backup(self, entries: int, which: str) -> None:
        self.warnings.append(
            f"The backup has {counted(entries, 'entry', 'entries')} {which}. "
            f"{repair_command(self.path)} can bring {'it' if entries == 1 else 'them'} back."
        )

    def _is_older_copy(self, data: bytes, reading: Reading) -> bool:
        ours, theirs = [self.header, *self.lines], reading.lines
        return not (reading.lost or reading.strays or (data and not theirs)) and theirs == ours[: len(theirs)]

    def _has_changed(self) -> bool:
        with disk.refusing("open", self.path), disk.opened(self._file) as file:
            return disk.fingerprint(file) != self._seen

    def _back_up(self) -> None:
        try:
            self._backup.rewrite([self.header, *self.lines])
            self._backup_failing = False
        except OSError as error:
            if not self._backup_failing:
                self.warnings.append(
                    f"The backup in {disk.shown(self._backup.path.parent)} could not be written "
                    f"({disk.reason(error)}). The save itself is not affected."
                )
            self._backup_failing = True

    def _read_on(self) -> bool:
        """Read what was appended, unless something else has happened to the file."""
        with disk.refusing("open", self.path), disk.opened(self._file) as file:
            seen = disk.fingerprint(file)
            if seen == self._seen:
                return True
            if seen.inode != self._seen.inode or seen.size <= self._seen.size:
                return False
            file.seek(self._end - len(self._before_end))
            data = file.read()
        raw, stub = split(data[len(self._before_end) :])
        new = list(filter(None, raw))
        if not data.startswith(self._before_end) or not follow(new, self._last_crc):
            return False
        self.lines += new
        self._seen = seen
        self._end += len(data) - len(self._before_end) - len(stub)
        self._before_end = data.removesuffix(stub)[-64:]
        return True

    def _write(self, new: list[bytes]) -> None:
        if not self._file.exists():
            write_whole(self._file, b"")
        with disk.opened(self._file, write=True) as file:
            if disk.fingerprint(file) != self._seen:
                self._meet_replacement()
            data = self._owed + joined(new)
            try:
                disk.write_at(file, self._end, data)
                self._end, self._owed = self._end + len(data), b""
            finally:
                self._seen = disk.fingerprint(file)

    def _meet_replacement(self) -> None:
        """Another program has been at the file. An older copy is brought up to date; any other is left alone."""
        data, seen = disk.read(self._file)
        reading = read(data, self.path)
        ours, theirs = [self.header, *self.lines], reading.lines
        if not self._is_older_copy(data, reading):
            raise SaveError(
                f"Another program has changed {disk.shown(self.path)}, so nothing was added to it. Open it again to "
                f"play on from that version; {repair_command(self.path)} can then bring back this one."
            )
        self._note_end(data, seen, reading)
        self._owed += joined(ours[len(theirs) :])
        if len(theirs) < len(ours):
            self.warnings.append("The save was removed or replaced by an older copy. What it lacked is being put back.")


def copy_save(source: Path | bytes, destination: Path) -> None:
    """Write the same records as a new campaign, with dice of its own."""
    if isinstance(source, Path):
        SaveFile.open(source, write=False).copy_to(destination)
    else:
        reading = read(source, destination)
        reading.check(destination)
        _write_copy(destination, reading.lines[0], reading.lines[1:])


def _write_copy(path: Path, header: bytes, lines: list[bytes]) -> None:
    with disk.refusing("create", path):
        _write_new(path, [header_for_copy(header), *(line[BODY] for line in lines)])


def _write_new(path: Path, bodies: list[bytes]) -> None:
    if os.path.lexists(path):
        raise SaveError(f"{disk.shown(path)} already exists. Choose another name.")
    write_whole(path, joined(sealed(bodies)))


def _begin(path: Path, seed: int | None) -> None:
    _write_new(path, [new_header(seed, to_plain(Campaign()))])


def _begin_if_empty(path: Path, seed: int | None) -> None:
    if not path.exists():
        _begin(path, seed)
    elif path.is_file() and not path.stat().st_size:
        disk.opened(path, write=True).close()
        write_whole(path, joined(sealed([new_header(seed, to_plain(Campaign()))])), replace=True)
