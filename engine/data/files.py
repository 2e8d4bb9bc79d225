"""Reading a file that a person saved, whatever program they saved it with."""

from pathlib import Path

from engine.errors import NotUnderstood

LARGEST_FILE = 20_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # almost any bytes pass for the last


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


def decoded(raw: bytes) -> str:
    from charset_normalizer import from_bytes

    readings = from_bytes(raw, cp_isolation=ENCODINGS, threshold=100, preemptive_behaviour=False)
    best = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if best is None or "\0" in (text := str(best)):
        raise NotUnderstood("It is not text in UTF-8, UTF-16 or Windows-1252.")
    return text
