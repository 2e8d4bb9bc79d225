"""Fields that the DM may set or write in a file. Each says what it accepts, for `set`, the editors and TOML alike."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, NamedTuple

from attrs import NOTHING, field, fields, frozen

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
    wraps: bool = False  # a file may break it over several lines


class Declared(NamedTuple):
    """How a file gives a field. Whether as one value, a list or a table follows from its annotation."""

    setting: Setting | None = None  # of each value. None for a table, or where the file's own reader must say
    key: str = ""  # if it is not the field's name
    required: bool = False
    offered: bool = False  # by `set` and the editors
    distinct: bool = False  # a list drops what it repeats
    keys: Collection[str] = ()  # that a table of values may have
    row: str = ""  # what a refusal calls one of a list of tables, before its number
    annotation: Any = None


def declared(thing: object) -> dict[str, Declared]:
    """The fields of a model class or instance that a file can give, by attribute name."""
    kind: Any = thing if isinstance(thing, type) else type(thing)
    return dict(_declared(kind))


@cache
def _declared(kind: Any) -> dict[str, Declared]:
    return {
        each.name: how._replace(key=how.key or each.name, annotation=each.type)
        for each in fields(kind)
        if (how := each.metadata.get("declared"))
    }


def settings(thing: object) -> dict[str, Setting]:
    """The settable fields of a model class or instance, by attribute name."""
    return {name: how.setting for name, how in declared(thing).items() if how.offered and how.setting}


def in_file(default: object = NOTHING, setting: Setting | None = None, **how: Any) -> Any:
    """A field that `set` and the editors do not offer. The keywords are those of `Declared`."""
    return field(default=default, metadata={"declared": Declared(setting, **how)})


def _settable(default: object, setting: Setting, **how: Any) -> Any:
    return in_file(default, setting, offered=True, **how)


def bounded(low: int, high: int) -> Setting:
    return Setting("number", lambda word: whole(word, low, high, "It"))


def among(about: str, options: Collection[str]) -> Setting:
    return Setting(about, lambda word: one_of(word[:60], options, about), options=tuple(options))


def short_text(about: str) -> Setting:
    def read(words: str) -> str:
        if len(words) > 200:
            raise NotUnderstood(f"The {about} is longer than 200 characters.")
        return words

    return Setting(about, read)


def prose(longest: int) -> Setting:
    def read(words: str) -> str:
        if len(words) > longest:
            raise NotUnderstood(f"It is longer than {longest:,} characters.")
        return words

    return Setting("text", read, wraps=True)


def number(default: int | None, about: str, low: int = 0, high: int = 100_000, **how: Any) -> Any:
    """A whole number. One whose default is None is optional, and `none` clears it."""

    def read(word: str) -> int | None:
        return None if default is None and word.lower() == "none" else whole(word, low, high, f"The {about}")

    return _settable(default, Setting(about, read, lambda value: "none" if value is None else str(value)), **how)


def portion(default: int, about: str, high: int) -> Any:
    """A whole number, or a half."""

    def read(word: str) -> float:
        return 0.5 if word.lower() in ("half", "0.5", ".5", "1/2", "½") else whole(word, 0, high, f"The {about}")

    return _settable(default, Setting(about, read, lambda value: "half" if value == 0.5 else f"{value:g}"))


def switch(default: bool, about: str) -> Any:
    setting = Setting(about, lambda word: pick(word, SWITCH, "answer"), lambda on: "yes" if on else "no", ("yes", "no"))
    return _settable(default, setting)


def choice(about: str, *options: str, **how: Any) -> Any:
    """One of a few words; the first is the default."""
    return _settable(options[0], Setting(about, lambda word: one_of(word, options, about), options=options), **how)


def hours(default: int, about: str) -> Any:
    return _settable(default, Setting(about, read_duration, in_hours))


def days(default: int, about: str) -> Any:
    return _settable(default, Setting(about, read_duration, in_days))


def dice(default: str, about: str) -> Any:
    """Those with no default are optional, and `none` clears them."""

    def read(text: str) -> str:
        return "" if not default and text.lower() == "none" else str(Dice.read(text))

    return _settable(default, Setting(about, read, lambda value: value or "none"))


def text(default: str, about: str, **how: Any) -> Any:
    return _settable(default, short_text(about), **how)
