"""One line of a save: a JSON object that ends in the CRC of the line before it, and then its own."""

import json
import os
import re
from collections.abc import Iterable
from typing import Any
from zlib import crc32

FORMAT = 3
START = b"00000000"  # what the header names as the CRC before it

SEAL = re.compile(rb',"prev":"[0-9a-f]{8}","crc":"[0-9a-f]{8}"\}')
HEADER = re.compile(rb'\{"saltmarsh":"save","format":(\d{1,9}),"campaign":"([0-9a-f]{16})","seed":(-?\d{1,4300}),')
RECORD = re.compile(rb'\{"id":([1-9]\d{0,8}),')
ENTRY_FORMAT = re.compile(rb'\{"id":\d+,"format":(\d{1,9}),')

# The seal has a fixed width, so a line is checked without being parsed.
BODY = slice(None, -36)
PREV = slice(-27, -19)
COVERED = slice(None, -18)
CRC = slice(-10, -2)
ENDING = slice(-18, None)


def body(record: dict[str, Any]) -> bytes:
    """A record as JSON, left open for its seal."""
    return json.dumps(record, separators=(",", ":"), allow_nan=False).encode("ascii")[:-1]


def sealed(bodies: Iterable[bytes], after: bytes = START) -> list[bytes]:
    lines = []
    for text in bodies:
        covered = b'%b,"prev":"%b"' % (text, after)
        after = b"%08x" % crc32(covered)
        lines.append(b'%b,"crc":"%b"}' % (covered, after))
    return lines


def new_seed() -> int:
    return int.from_bytes(os.urandom(6))


def new_header(seed: int | None = None, opening: dict[str, Any] | None = None, format: int = FORMAT) -> bytes:
    """The body of the first line of a new campaign. `opening` is its state before any entry."""
    seed = new_seed() if seed is None else seed
    header = {"saltmarsh": "save", "format": format, "campaign": os.urandom(8).hex(), "seed": seed}
    return body(header | {"opening": opening} if opening else header)


def header_for_copy(header: bytes) -> bytes:
    """The same beginning, for a campaign with an id and dice of its own."""
    held = json.loads(header)
    return new_header(None, held.get("opening"), held["format"])


def format_of(line: bytes) -> int:
    """Of an entry. It stands where a release that reads only format 1 trips on it, and so refuses the save."""
    return int(match[1]) if (match := ENTRY_FORMAT.match(line)) else 1


def campaign_of(header: bytes) -> str:
    return match[2].decode() if (match := HEADER.match(header)) else ""


def seed_of(header: bytes) -> int:
    return int(header.partition(b'"seed":')[2].partition(b",")[0])


def follow(lines: Iterable[bytes], after: bytes = START) -> bool:
    """Whether each line is intact and names the one before it. This loop is most of the cost of opening a save."""
    for line in lines:
        if line[PREV] != after or line[ENDING] != b',"crc":"%08x"}' % crc32(line[COVERED]):
            return False
        after = line[CRC]
    return True


def id_of(line: bytes) -> int | None:
    """The id of an intact line, the header's being 0; None for anything else."""
    if not follow([line], line[PREV]):
        return None
    if match := RECORD.match(line):
        return int(match[1])
    return 0 if HEADER.match(line) else None


def joined(lines: Iterable[bytes]) -> bytes:
    return b"\n".join([*lines, b""])


def split(data: bytes) -> tuple[list[bytes], bytes]:
    """The lines of a file, blank ones included, and the stub of a last line that was cut short."""
    lines = data.split(b"\n")
    lines[0] = lines[0].removeprefix(b"\xef\xbb\xbf")
    stub = b"" if SEAL.search(lines[-1]) else lines.pop()
    return list(map(bytes.strip, lines)), stub
