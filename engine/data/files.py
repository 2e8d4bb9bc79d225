"""Reading a file that a person saved, whatever program they saved it with."""

from pathlib import Path

from engine.errors import NotUnderstood

LARGEST_FILE = 20_000_000
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1250", "cp1251", "cp1252"]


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


def encoding_of(raw: bytes) -> str:
    """One of ENCODINGS, or nothing for what is not text."""
    import chardet

    return chardet.detect(raw, max_bytes=LARGEST_FILE, include_encodings=ENCODINGS)["encoding"] or ""


def decoded(raw: bytes, encoding: str = "") -> str:
    if not (encoding := encoding or encoding_of(raw)) or "\0" in (text := raw.decode(encoding, errors="replace")):
        raise NotUnderstood("It is not text in UTF-8, UTF-16 or Windows-1250 to 1252.")
    return text
