"""One writer to a save. The system holds the lock, so it ends with the process however that ends."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path

from engine.errors import SaveInUse
from engine.folders import data_folder
from engine.log import disk

SECONDS_AT_THE_GATE = 5


def lock(path: Path, warnings: list[str]) -> ExitStack:
    """Take a save's lock, until the result is closed."""
    if sys.platform == "emscripten":  # a browser has one writer for all its saves: the tab that holds the Web Lock
        return ExitStack()
    from filelock import FileLock, Timeout

    def clear_unused() -> None:
        with suppress(OSError), gate:
            for file in folder.glob("*.lock"):
                with suppress(Timeout):
                    with FileLock(file, timeout=0):
                        pass
                    file.unlink(missing_ok=True)

    held = ExitStack()
    folder = data_folder() / "locks"
    gate = FileLock(folder / "gate", timeout=SECONDS_AT_THE_GATE)  # so that no lock's file is deleted as it is taken
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held.callback(clear_unused)
        with gate:
            try:
                held.enter_context(FileLock(folder / f"{disk.key(path)}.lock", timeout=0, thread_local=False))
            except Timeout:
                raise SaveInUse(f"{disk.shown(path)} is in use: another Saltmarsh is writing to it.") from None
    except OSError as error:
        # The game can go on: each append still checks that nobody else has written.
        warnings.append(
            f"The save could not be locked in {disk.shown(folder)} ({disk.reason(error)}). Play it in one window only."
        )
    return held
