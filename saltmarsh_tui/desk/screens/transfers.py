"""Files on their way to or from the device in the DM's hand. Each is a copy, and is kept only until the next."""

import atexit
import os
import shutil
from pathlib import Path

from engine.folders import data_folder, file_stem
from engine.log import disk
from engine.words import printable
from saltmarsh_tui.desk.core.desk import Desk
from saltmarsh_tui.desk.screens.save_list import stem_to_send
from saltmarsh_tui.desk.shown.taps import DownloadTap, Hint


def _folder() -> Path:
    return data_folder() / "transfers" / str(os.getpid())


def clear_transfers() -> None:
    shutil.rmtree(_folder(), ignore_errors=True)


def transfer_path(name: str) -> Path:
    """Another device chose the name, so only its letters and digits are kept."""
    clear_transfers()
    with disk.refusing("create", _folder()):
        _folder().mkdir(parents=True)
    atexit.register(shutil.rmtree, _folder(), ignore_errors=True)  # a terminal has no other time to tidy up
    stem, dot, suffix = name.rpartition(".") if "." in name else (name, "", "")
    return _folder() / f"{file_stem(stem) or 'file'}{dot}{file_stem(suffix[:10])}"


def hand_over(desk: Desk, path: Path, what: str, name: str = "") -> None:
    """A browser with no laptop may ask where to send it, and so it says later that the file has gone."""
    done, again = ("is downloaded to this device", "download it again") if desk.host.laptop else ("is ready", "send it")
    file = DownloadTap(str(path), name or path.name)
    desk.say(f"{what} {done}, as {printable(file.name)}.", "good", button=Hint("", again, tap=file))


def hand_over_save(desk: Desk, path: Path, title: str) -> None:
    hand_over(desk, path, f"A copy of {title}", stem_to_send(path, title) + path.suffix)
