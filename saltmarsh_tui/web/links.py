"""The two links and the open campaign, kept on disk so that a restart in the same evening changes nothing."""

import json
from contextlib import suppress
from pathlib import Path
from secrets import choice, token_hex
from time import time
from typing import Self

from attrs import Factory, asdict, define
from cattrs import BaseValidationError, structure

from engine.folders import data_folder
from engine.writing import write_whole

KEPT_HOURS = 12  # since the server last ran
CODE_LENGTH = 6
CODE_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"  # none that a TV's viewer could take for another


def _folder() -> Path:
    return data_folder() / "links"


def _recent() -> list[Path]:
    """The latest first."""
    dated = {file: file.stat().st_mtime for file in _folder().glob("*.json")}
    return sorted((file for file in dated if time() - dated[file] < KEPT_HOURS * 3600), key=lambda file: -dated[file])


def last_port() -> int:
    """Or 0, if there is none."""
    return next((int(file.stem) for file in _recent() if file.stem.isdecimal()), 0)


@define
class Links:
    port: int
    dm: str = Factory(lambda: token_hex(16))
    players: str = Factory(lambda: token_hex(16))
    code: str = Factory(lambda: "".join(choice(CODE_LETTERS) for _ in range(CODE_LENGTH)))  # it is traded for `players`
    save: str = ""
    folder: str = ""  # of the save that the server was started with

    @classmethod
    def at(cls, port: int, *, new: bool) -> Self:
        """Those last used on that port, unless they are too old. `new` ones keep only the campaign."""
        links = cls(port)
        with suppress(OSError, ValueError, BaseValidationError):
            if links.file in _recent():
                kept = structure(json.loads(links.file.read_bytes()), cls)
                return cls(port, save=kept.save, folder=kept.folder) if new else kept
        return links

    @property
    def file(self) -> Path:
        return _folder() / f"{self.port}.json"

    def keep(self) -> None:
        """If they cannot be kept, the next start makes new ones."""
        with suppress(OSError):
            _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self.file, json.dumps(asdict(self)).encode(), replace=True)
