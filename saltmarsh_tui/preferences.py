"""What is remembered outside any save: the user's config file, and which campaigns were last played."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from attrs import Factory, define

from engine.data.tables import parsed
from engine.errors import Refusal
from engine.folders import config_folder, data_folder
from engine.words import nearest, one_of
from engine.writing import write_whole

THEMES = ("dark", "light")
SETTINGS = ("theme", "buttons", "keys")
REMEMBERED = 20
STRAY_BYTES = "surrogateescape"  # a comment in another encoding is written back as it was


def config_path() -> Path:
    return config_folder() / "config.toml"


def _config_text() -> str:
    if not config_path().exists():
        return ""
    from engine.data.files import contents

    raw = contents(config_path())
    text = raw.decode(json.detect_encoding(raw), STRAY_BYTES)  # a fuller detector would slow the launch by a sixth
    return re.sub("\r+", "\r", text)  # 1.0.0 doubled them on Windows


def _memory_path() -> Path:
    return data_folder() / "memory.json"


@define
class Preferences:
    theme: str = "dark"
    buttons: bool = False
    keys: dict[str, str] = Factory(dict)
    problems: list[str] = Factory(list)  # with the config file; the defaults stand in

    @classmethod
    def load(cls) -> Self:
        preferences = cls()
        try:
            if text := _config_text():
                preferences._read({name.lower(): value for name, value in parsed(text).items()})
        except (Refusal, ValueError) as error:
            preferences.problems.append(str(error))
        return preferences

    def _read(self, config: dict[str, Any]) -> None:
        self.problems += [
            f"There is no setting “{name}”.{nearest(name, SETTINGS)}" for name in config if name not in SETTINGS
        ]
        self.buttons = str(config.get("buttons")).lower() in ("true", "yes", "on")
        if not isinstance(keys := config.get("keys", {}), dict):
            raise Refusal('Keys go under [keys], as in: fire = "x"')
        self.keys = {name.lower(): str(key) for name, key in keys.items()}
        self.theme = one_of(str(config.get("theme", self.theme)), THEMES, "theme")

    def keep(self, name: str, value: str | bool, *, table: str = "") -> None:
        """Change one setting in the config file, and leave the rest of it as the user wrote it."""
        import tomlkit

        try:
            text = _config_text()
            config = tomlkit.parse(text.replace("\r\n", "\n"))
            section = config.setdefault(table, {}) if table else config
            section[name] = value
            line_end = "\r\n" if "\r\n" in text else "\n"
            write_whole(
                config_path(), tomlkit.dumps(config).replace("\n", line_end).encode(errors=STRAY_BYTES), replace=True
            )
        except (OSError, ValueError, TypeError) as error:
            raise Refusal(f"That holds until you quit, but {config_path()} could not be changed: {error}") from error


def recall(what: str) -> list[str]:
    """`played` and `moved` are paths, the latest first; `hidden` is the ids of campaigns whose secrets are hidden."""
    try:
        return [str(each) for each in json.loads(_memory_path().read_bytes())[what]]
    except (OSError, ValueError, LookupError, TypeError):
        return []


def remember(what: str, item: str, *, keep: bool = True) -> None:
    memory = {name: recall(name) for name in ("played", "moved", "hidden")}
    others = [each for each in memory[what] if each != item]
    changed = memory | {what: [item, *others] if keep else others}
    changed["played"] = changed["played"][:REMEMBERED]
    if changed != memory:
        with suppress(OSError):
            write_whole(_memory_path(), json.dumps(changed).encode(), replace=True)
