"""Mend a save from its backups, and keep all that is sound where there are none. Nothing is deleted."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from engine.errors import SaveError
from engine.log import disk
from engine.log.backup import Backup, backups_of, intact_lines, left_behind, spare_lines
from engine.log.lines import BODY, body, campaign_of, id_of, joined, new_header, sealed
from engine.log.lock import lock
from engine.log.reading import Reading, links, numbered, read, sequel, trace
from engine.words import counted
from engine.writing import write_whole

MOST_RECORDS = disk.SIZE_LIMIT // 100  # no real save has a higher id


def repair(path: Path, stranded: list[bytes] | None = None) -> list[str]:
    """Make a save whole, and say what was done. Intact entries that it had to leave out are added to `stranded`."""
    warnings: list[str] = []
    with lock(path, warnings), disk.refusing("repair", path):
        data = b"" if not path.exists() and backups_of(path) else disk.read(path)[0]
        reading = read(data, path)
        if not reading.header_filled:
            reading.check_format(path)
        campaign = campaign_of(reading.lines[0]) if reading.lines else ""
        backups = {file: intact_lines(file) for file in backups_of(path) + left_behind(path, campaign)}
        lines, said = _mended(reading, path, list(backups.values()))
        if stranded is not None and said:
            stranded += _stranded(reading.lines, lines)
        if said:
            said += _replace(path, data, lines)
        said += _recover_others(path, [*reading.lines, *lines], list(reading.strays.values()), backups)
        with suppress(OSError):  # opening the save tries again, and warns
            _start_backups_afresh(path, lines, backups)
    return said or [f"{disk.shown(path)} is sound. Nothing needed repair."]


def _mended(reading: Reading, path: Path, spares: list[list[bytes]]) -> tuple[list[bytes], list[str]]:
    lines, said = reading.lines, _damage(reading)
    if not lines:
        lines = next(filter(None, (sequel([], spare) for spare in spares)), [])
        if not lines:
            raise SaveError(f"Nothing in {disk.shown(path)} can be read as a Saltmarsh save, and it has no backup.")
        return lines, [f"Restored the whole save, {counted(len(lines) - 1, 'entry', 'entries')}, from its backup."]
    if reading.lost:  # another copy's backup helps with damage, but never moves a sound copy on
        spares = spare_lines(path, campaign_of(lines[0]))
    for spare in spares:
        lines = lines + sequel(lines, spare)
    if newer := len(lines) - len(reading.lines):
        said.append(f"Brought back {counted(newer, 'newer entry', 'newer entries')} from the backup.")
    if id_of(lines[-1]) != len(lines) - 1:
        lines, losses = _salvaged(lines)
        said += losses
    return lines, said


def _damage(reading: Reading) -> list[str]:
    faults = [
        (reading.filled, "Filled in the damage at {} from the backup."),
        (reading.misplaced, "Cleared up {}: repeated, out of order or no part of the save."),
        (reading.lost, "Could not read the save at {}, and no backup has a line known to fit there."),
        (list(reading.strays), "Took out {}: from another version of the save."),
    ]
    said = [sentence.format(numbered("line", numbers)) for numbers, sentence in faults if numbers]
    if reading.stub_filled:
        said.append("Completed the last line, which was cut short, from the backup.")
    elif reading.stub.strip():
        said.append("Left out the last line, which was cut short and is in no backup.")
    return said


def _salvaged(lines: list[bytes]) -> tuple[list[bytes], list[str]]:
    """Close the gaps. Entries refer to each other by id, so a line that moves nothing stands in for each one lost."""
    found = {id: line for line in lines if (id := id_of(line)) is not None and id <= MOST_RECORDS}
    bodies = [found[0][BODY] if 0 in found else new_header()]
    entries, head, end = {0}, 0, 1
    missing, orphans = list[int](), list[int]()
    for id in range(1, max(found, default=0) + 1):
        record = _record(found.get(id, b""))
        if record and record.get("parent", record.get("head")) in entries:
            if "parent" in record:
                entries.add(id)
                if not record.get("draft"):
                    head = id
            else:
                record["was"] = head
                head = record["head"]
            end = id + 1
        else:
            if record:
                orphans.append(id)
            else:
                missing.append(id)
            record = {"id": id, "head": head, "was": head, "why": "branch"}
        bodies.append(body(record))

    said = []
    if 0 not in found:
        said.append("The header was lost, so the save has a new campaign id and seed. No past roll changes.")
    if missing:
        said.append(f"Lost {numbered('entry', missing, 'entries')}: damaged or missing.")
    if orphans:
        said.append(f"Could not keep {numbered('entry', orphans, 'entries')}: intact, but built on what was lost.")
    place = f"entry {head}" if head else "its beginning"
    said.append(f"Kept {counted(len(entries) - 1, 'entry', 'entries')}. The campaign now stands at {place}.")
    return sealed(bodies[:end]), said


def _stranded(found: list[bytes], kept: list[bytes]) -> list[bytes]:
    """The entries of the line last played that came after a lost one, in order."""
    lines = {id: line for line in found if (id := id_of(line)) and id <= MOST_RECORDS}
    parents: dict[int, int] = {}
    head = 0
    for id in range(1, max(lines, default=0) + 1):
        record = _record(lines.get(id, b""))
        parents[id] = record.get("parent", head)  # a lost entry most likely followed the head
        if not record.get("draft"):
            head = record.get("head", id)
    left_out = []
    while 0 < head <= len(parents) and parents[head] < head:
        survived = head < len(kept) and "parent" in _record(kept[head])
        if not survived and "parent" in _record(lines.get(head, b"")):
            left_out.append(lines[head])
        head = parents[head]
    return left_out[::-1]


def _record(line: bytes) -> dict[str, Any]:
    try:
        return dict(json.loads(line[BODY] + b"}"))
    except ValueError:
        return {}


def _replace(path: Path, data: bytes, lines: list[bytes]) -> list[str]:
    said = []
    if data:
        disk.opened(path, write=True).close()  # a read-only save stays as it is
        kept = disk.beside(path, "before-repair")
        write_whole(kept, data)
        said.append(f"The file as it was is kept as {disk.shown(kept)}.")
    write_whole(path, joined(lines), replace=True)
    return said


def _recover_others(path: Path, kept: list[bytes], strays: list[bytes], backups: dict[Path, list[bytes]]) -> list[str]:
    """Two versions that have both been played on use the same ids, so the other becomes a save of its own."""
    others = links([*strays, *(line for lines in backups.values() for line in lines)])
    known, safe = {**links(kept), **others}, set(kept)
    said = []
    for _, tip in sorted(others.items(), reverse=True):
        if tip in safe:
            continue
        version = trace(tip, known)
        own = sum(line not in safe for line in version[1:])
        safe.update(version)
        if own and id_of(version[0]) == 0:
            recovered = disk.beside(path, "recovered")
            write_whole(recovered, joined(version))
            said.append(
                f"Another version has {counted(own, 'entry', 'entries')} that this one lacks. "
                f"It is now a save of its own: {disk.shown(recovered)}."
            )
    return said


def _start_backups_afresh(path: Path, lines: list[bytes], backups: dict[Path, list[bytes]]) -> None:
    """Backups of other versions have given what they had. They are kept, under names that are not searched."""
    current = set(lines)
    for file, held in backups.items():
        if not current.issuperset(held):
            file.rename(disk.beside(file.with_suffix(".old"), "repaired"))
    Backup(path, campaign_of(lines[0])).rewrite(lines)
