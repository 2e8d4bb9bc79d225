"""TOML tables, read and written through the settings of the model's own fields."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from engine.errors import NotUnderstood
from engine.model.fields import Setting
from engine.words import nearest, printable

LONGEST_TOML = 100_000
LONGEST_LIST = 100
STRAIGHTENED = str.maketrans("“”„«»‘’‚", '"' * 5 + "'" * 3)
CURLY_QUOTES = 'That line has curly quotes (“ ” or ‘ ’), as a tablet types them. Use straight ones: ".'
TomlTable = dict[str, Any]


@contextmanager
def within(place: str) -> Iterator[None]:
    """Says where in a file a refusal arose."""
    try:
        yield
    except NotUnderstood as error:
        message = f"{place}: {error}"
        raise NotUnderstood(printable(message if len(message) < 600 else f"{message[:400]}…{message[-150:]}")) from None


def parsed(text: str) -> TomlTable:
    import tomllib

    if len(text) > LONGEST_TOML:
        raise NotUnderstood(f"It is longer than the limit for TOML, {LONGEST_TOML:,} characters.")
    lines = text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n").split("\n")
    try:
        if any(line.count(".") > 100 for line in lines):  # a dotted key costs the square of its depth
            raise RecursionError
        return tomllib.loads("\n".join(lines))
    except RecursionError:
        raise NotUnderstood("It is nested too deeply.") from None
    except ValueError as error:
        raise NotUnderstood(f"It is not valid TOML: {error}.{_blame(lines, error)}") from None


def _blame(lines: list[str], error: ValueError) -> str:
    """Names the characters that a tablet types in place of TOML's, where they are at fault."""
    import tomllib

    def place(complaint: Exception) -> tuple[int, int]:
        found = re.search(r"at line (\d+), column (\d+)", str(complaint))
        return (int(found[1]) - 1, int(found[2]) - 1) if found else (len(lines) - 1, LONGEST_TOML)

    line, column = place(error)
    try:  # straight quotes on that line must let it be read further
        tomllib.loads("\n".join([*lines[:line], lines[line].translate(STRAIGHTENED), *lines[line + 1 :]]))
    except (ValueError, RecursionError) as other:
        if place(other) <= (line, column):
            odd = lines[line][column : column + 1]
            return "" if odd.isascii() else f" The character there is: {unicodedata.name(odd, 'unknown').lower()}."
    return f" {CURLY_QUOTES}"


def field_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().casefold())


def keyed(table: object, known: Iterable[str]) -> TomlTable:
    """The table by field name, with every key accounted for."""
    if not isinstance(table, dict):
        raise NotUnderstood("It must be a table of fields.")
    names, found = list(known), {}
    for key, value in table.items():
        if (name := field_name(key)) not in names:
            raise NotUnderstood(f"There is no field “{key[:60]}”.{nearest(name[:60], names)}")
        if name in found:
            raise NotUnderstood(f"“{name}” is given twice.")
        found[name] = value
    return found


def word(value: object) -> str:
    """A value as it would be typed."""
    if isinstance(value, list | dict):
        raise NotUnderstood("It must be one value, not a list or a table.")
    if isinstance(value, int | float) and abs(value) > 1e15:
        raise NotUnderstood("The number is too large.")
    return printable(str(value).removesuffix(".0") if isinstance(value, float) else str(value).strip())


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def short_list(value: object) -> list[Any]:
    if len(items := as_list(value)) > LONGEST_LIST:
        raise NotUnderstood(f"The list is longer than {LONGEST_LIST}.")
    return items


def values_of(table: TomlTable, fields: Mapping[str, Setting]) -> TomlTable:
    """Those of the table's values that are among these fields, each checked by its own setting."""
    values = {}
    for name in filter(table.__contains__, fields):
        with within(name):
            values[name] = fields[name].read(word(table[name]))
    return values


def differences(thing: object, usual: object, fields: Mapping[str, Setting]) -> TomlTable:
    """What must be written down for `thing` to be read back. A span of time is written in words."""
    table = {}
    for name, setting in fields.items():
        if (value := getattr(thing, name)) != getattr(usual, name):
            shown = setting.show(value)
            table[name] = value if isinstance(value, bool) or shown == str(value) else shown
    return table


def as_toml(table: TomlTable) -> str:
    import tomlkit

    return tomlkit.dumps(table)
