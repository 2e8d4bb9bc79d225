"""Reading a file that a person saved, whatever program they saved it with."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import NotUnderstood
from engine.words import printable

LARGEST_FILE = 20_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252"]


def contents(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # opening a pipe would wait for ever
            raise NotUnderstood("It is a folder or a device, not a file.")
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise NotUnderstood(f"It cannot be read: {error.strerror}.") from error
    if len(raw) > LARGEST_FILE:
        raise NotUnderstood(f"It is larger than the limit of {LARGEST_FILE // 1_000_000} MB.")
    return raw


def checked_encoding(name: str) -> str:
    try:
        "".encode(name)
    except (LookupError, ValueError):
        raise NotUnderstood(f"There is no encoding “{printable(name[:40])}”. Name one such as cp1250.") from None
    return name


class Decoded(NamedTuple):
    text: str
    assumed: str  # the encoding, if it was a guess that may have been wrong


def decoded(raw: bytes, named: str | None = None) -> Decoded:
    import chardet

    encoding = named or chardet.detect(raw, max_bytes=LARGEST_FILE, include_encodings=ENCODINGS)["encoding"] or "utf-8"
    with suppress(UnicodeError):
        if "\0" not in (text := raw.decode(checked_encoding(encoding))):
            unsure = not named and not raw.isascii() and encoding.lower().startswith("windows")
            return Decoded(text.removeprefix("\ufeff"), encoding if unsure else "")
    raise NotUnderstood(f"It is not text in {named or 'UTF-8, UTF-16, Windows-1251 or Windows-1252'}.")
