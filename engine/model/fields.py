"""Fields that the DM may set by hand. Each says what it accepts, for `set`, the editors and the TOML reader alike."""

from collections.abc import Callable
from typing import Any

from attrs import field, fields, frozen

from engine.dice import Dice
from engine.durations import in_days, in_hours, read_duration
from engine.errors import NotUnderstood
from engine.words import one_of, pick, whole

SWITCH = {"yes": True, "no": False, "on": True, "off": False, "true": True, "false": False}


@frozen
class Setting:
    about: str
    read: Callable[[str], Any]
    show: Callable[[Any], str] = str
    options: tuple[str, ...] = ()


def settings(thing: object) -> dict[str, Setting]:
    """The settable fields of a model class or instance, by attribute name."""
    kind: Any = thing if isinstance(thing, type) else type(thing)
    return {each.name: each.metadata["setting"] for each in fields(kind) if "setting" in each.metadata}


def _settable(default: object, setting: Setting) -> Any:
    return field(default=default, metadata={"setting": setting})


def number(default: int | None, about: str, low: int = 0, high: int = 100_000) -> Any:
    """A whole number. One whose default is None is optional, and `none` clears it."""

    def read(word: str) -> int | None:
        return None if default is None and word.lower() == "none" else whole(word, low, high, f"The {about}")

    return _settable(default, Setting(about, read, lambda value: "none" if value is None else str(value)))


def portion(default: int, about: str, high: int) -> Any:
    """A whole number, or a half."""

    def read(word: str) -> float:
        return 0.5 if word.lower() in ("half", "0.5", ".5", "1/2", "½") else whole(word, 0, high, f"The {about}")

    return _settable(default, Setting(about, read, lambda value: "half" if value == 0.5 else f"{value:g}"))


def switch(default: bool, about: str) -> Any:
    setting = Setting(about, lambda word: pick(word, SWITCH, "answer"), lambda on: "yes" if on else "no", ("yes", "no"))
    return _settable(default, setting)


def choice(about: str, *options: str) -> Any:
    """One of a few words; the first is the default."""
    return _settable(options[0], Setting(about, lambda word: one_of(word, options, about), options=options))


def hours(default: int, about: str) -> Any:
    return _settable(default, Setting(about, read_duration, in_hours))


def days(default: int, about: str) -> Any:
    return _settable(default, Setting(about, read_duration, in_days))


def dice(default: str, about: str) -> Any:
    return _settable(default, Setting(about, lambda text: str(Dice.read(text))))


def text(default: str, about: str) -> Any:
    def read(words: str) -> str:
        if len(words) > 200:
            raise NotUnderstood(f"The {about} is longer than 200 characters.")
        return words

    return _settable(default, Setting(about, read))
