"""From the bytes of a save to its lines in order, with what is damaged filled in from the backups."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from attrs import Factory, define

from engine.errors import SaveDamaged, SaveError
from engine.log import disk
from engine.log.backup import backups_of, spare_lines
from engine.log.lines import BODY, CRC, FORMAT, PREV, SEAL, START, campaign_of, follow, format_of, id_of, split
from engine.words import listed, quoted

IntactLines = Mapping[tuple[int, bytes], bytes]  # intact lines, by id and CRC

VERSION = re.compile(rb'\s*\{\s*"saltmarsh"\s*:\s*"save"\s*,\s*"format"\s*:\s*(\d{1,9})')


@define
class Reading:
    """What a file was found to hold. A number is that of a line in the file, as an editor shows it."""

    lines: list[bytes]  # the header, then each record; only those that could be found
    stub: bytes = b""  # a last line that was cut short
    stub_filled: bool = False  # whether the backup had all of that line, now the last of `lines`
    filled: list[int] = Factory(list)  # damaged or missing, and found in a backup
    misplaced: list[int] = Factory(list)  # repeated, out of order or no part of a save, with nothing missing there
    lost: list[int] = Factory(list)  # damaged or missing, and in no backup
    strays: dict[int, bytes] = Factory(dict)  # intact, but from another version of the save
    format: int = FORMAT  # as the file's first line has it, or a newer entry

    def check_format(self, path: Path) -> None:
        if self.format > FORMAT:
            doubt = f" If no newer one wrote it, line 1 is damaged: run {repair_command(path)}."
            raise SaveError(
                f"{disk.shown(path)} is in save format {self.format}, and this Saltmarsh reads only up to format "
                f"{FORMAT}. Upgrade to a newer Saltmarsh to open it.{doubt if self.header_filled else ''}"
            )

    @property
    def header_filled(self) -> bool:
        return 1 in self.filled

    def check(self, path: Path) -> None:
        """Refuse a save that cannot be read in full."""
        self.check_format(path)
        if not self.lines and backups_of(path):
            raise SaveError(f"{disk.shown(path)} holds no Saltmarsh save. {repair_command(path)} restores its backup.")
        if not self.lines:
            raise SaveError(f"{disk.shown(path)} is not a Saltmarsh save, or another program has reformatted it.")
        if faults := [*self.lost, *self.strays]:
            raise SaveDamaged(
                f"{disk.shown(path)} is damaged at {numbered('line', faults)}, and no backup can fill that in. "
                f"{repair_command(path)} keeps all that is sound."
            )


def check_exists(path: Path) -> None:
    if not os.path.lexists(path):
        hint = f" It has a backup, which {repair_command(path)} restores." if backups_of(path) else ""
        raise SaveError(f"There is no file {disk.shown(path)}.{hint}")


def repair_command(path: Path) -> str:
    return f"`saltmarsh repair {quoted(disk.shown(path))}`"


def numbered(noun: str, numbers: Iterable[int], plural: str = "") -> str:
    """Such as "lines 3 to 5 and 9"."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = [f"{run[0]} to {run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:8]]
    if more := sum(map(len, runs[8:])):
        parts.append(f"{more:,} more")
    return f"{noun if len(ordered) == 1 else plural or noun + 's'} {listed(parts)}"


def read(data: bytes, path: Path) -> Reading:
    if b'"crc"' not in data and not backups_of(path):  # some other kind of file, perhaps a large one
        return Reading([], format=_format(data))
    raw, stub = split(data)
    lines = list(filter(None, raw))
    first = lines[0] if lines else b""
    sound = id_of(first) == 0 and follow(lines) and id_of(lines[-1]) == len(lines) - 1
    spares = [] if sound and not stub.strip() else spare_lines(path, campaign_of(first))
    reading = Reading(lines, stub) if sound else _piece_together(raw, stub, spares)
    _complete_stub(reading, spares)
    reading.format = _format(first or stub)
    if max(map(format_of, reading.lines), default=0) > FORMAT:  # a newer release has played on in this file
        reading.format = max(map(format_of, reading.lines))
    return reading


def _format(header: bytes) -> int:
    return int(match[1]) if (match := VERSION.match(header)) else FORMAT


def links(lines: Iterable[bytes]) -> IntactLines:
    return {(id, line[CRC]): line for line in lines if (id := id_of(line)) is not None}


def trace(tip: bytes, known: IntactLines) -> list[bytes]:
    """The lines that lead to this one, from as far back as their CRCs can be followed."""
    chain = [tip]
    for id in reversed(range(id_of(tip) or 0)):
        if not (before := known.get((id, chain[-1][PREV]))):
            break
        chain.append(before)
    return chain[::-1]


def sequel(lines: list[bytes], spare: list[bytes]) -> list[bytes]:
    """What a backup holds straight after these lines."""
    after = {line[PREV]: line for line in spare}
    found: list[bytes] = []
    last = lines[-1][CRC] if lines else START
    while line := after.pop(last, None):
        found.append(line)
        last = line[CRC]
    return found


def _piece_together(raw: list[bytes], stub: bytes, spares: list[list[bytes]]) -> Reading:
    ids = {line: id for line in raw if (id := id_of(line)) is not None}
    chain = _chain(ids, links(line for lines in (*spares, ids) for line in lines))
    reading = Reading(list(chain.values()), stub)

    expected, broken = 0, list[int]()
    present = {id for line, id in ids.items() if chain.get(id) == line}
    for number, line in enumerate(raw, 1):
        if line not in ids:
            if line:
                broken.append(number)
            continue
        id = ids[line]
        if chain.get(id) != line:
            reading.strays[number] = line
        elif id < expected:
            reading.misplaced.append(number)
        else:
            if id - expected > len(chain) or any(each not in chain for each in range(expected, id)):
                reading.lost += broken or [number]
            elif not present.issuperset(range(expected, id)):
                reading.filled += broken or [number]
            else:
                reading.misplaced += broken
            expected, broken = id + 1, []

    # No CRC follows a damaged last line, so the backup's must resemble what is left of it.
    if broken:
        ending = _ending(raw[broken[-1] - 1], reading.lines, spares)
        reading.lines += ending
        if ending:
            reading.filled += broken
        else:
            reading.lost += broken
    return reading


def _chain(ids: dict[bytes, int], known: IntactLines) -> dict[int, bytes]:
    """The version of the save that the file holds, by id, traced back from its end and across any gaps."""
    chain: dict[int, bytes] = {}
    earliest = None
    for line, id in sorted(ids.items(), key=lambda item: item[1])[::-1]:
        if earliest is None or id < earliest:
            if id + 1 == earliest:  # no gap, and yet no fit: the later lines come from somewhere else
                chain.clear()
            run = trace(line, known)
            earliest = id + 1 - len(run)
            chain.update(enumerate(run, earliest))
    return dict(sorted(chain.items()))


def _ending(remains: bytes, lines: list[bytes], spares: list[list[bytes]]) -> list[bytes]:
    """A backup's lines after these, up to the one of which `remains` is a damaged copy."""
    for spare in spares:
        following = sequel(lines, spare)
        for count, line in enumerate(following, 1):
            same_body = remains.startswith(line[BODY]) and not SEAL.search(remains, len(line))
            if same_body or line[CRC] in remains[-16:] or line.endswith(remains):
                return following[:count]
    return []


def _complete_stub(reading: Reading, spares: list[list[bytes]]) -> None:
    if begun := reading.stub.strip():
        for spare in spares:
            following = sequel(reading.lines, spare)
            if following and following[0].startswith(begun):
                reading.lines.append(following[0])
                reading.stub_filled = True
                return
