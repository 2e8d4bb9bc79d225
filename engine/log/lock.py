"""One writer to a save. The system holds the lock, so it ends with the process however that ends."""

from contextlib import ExitStack
from pathlib import Path

from engine.errors import SaveInUse
from engine.folders import data_folder
from engine.log import disk


def lock(path: Path, warnings: list[str]) -> ExitStack:
    """Take a save's lock, until the result is closed."""
    import filelock

    held = ExitStack()
    folder = data_folder() / "locks"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held.enter_context(filelock.FileLock(folder / f"{disk.key(path)}.lock", timeout=0, thread_local=False))
    except filelock.Timeout:
        raise SaveInUse(f"{disk.shown(path)} is in use: another Saltmarsh is writing to it.") from None
    except OSError as error:
        # The game can go on: each append still checks that nobody else has written.
        warnings.append(
            f"The save could not be locked in {disk.shown(folder)} ({disk.reason(error)}). Play it in one window only."
        )
    return held
