"""TOML tables, read and written as the fields of the model declare."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar, get_args, get_origin

from attrs import has

from engine.data.parts import part_name
from engine.errors import NotUnderstood
from engine.model.fields import Declared, Setting, declared
from engine.words import listed, nearest, printable

LONGEST_TOML = 100_000
LONGEST_LIST = 100
STRAIGHTENED = str.maketrans("“”„«»‘’‚", '"' * 5 + "'" * 3)
CURLY_QUOTES = 'That line has curly quotes (“ ” or ‘ ’), as a tablet types them. Use straight ones: ".'
TomlTable = dict[str, Any]
Fields = Mapping[str, Declared]
Convert = Callable[[Any], Any]
T = TypeVar("T")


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


def read(cls: type[T], table: object, /, *shorthand: str, **readers: Setting | Convert) -> T:
    """The thing that the table describes, apart from its `shorthand`."""
    values = values_of(declared(cls), table, *shorthand, **readers)
    return cls(**{name: value for name, value in values.items() if name not in shorthand})


def values_of(fields: Fields, table: object, /, *shorthand: str, **readers: Setting | Convert) -> TomlTable:
    """What the table gives, by attribute name, with the keys of `shorthand` left as they were written.

    One of the `readers` reads each value or row of the field that it is named for, or a key that has no field.
    """
    fields = {**fields, **{key: Declared(key=key) for key in readers if key not in fields}}
    given = keyed(table, [*(field.key for field in fields.values()), *shorthand])
    values = {key: given[key] for key in shorthand if key in given}
    for name, field in fields.items():
        if field.key in given:
            values[name] = _read_field(field, given[field.key], readers.get(name) or field.setting)
    require(given, *(field.key for field in fields.values() if field.required))
    return values


def read_by(fields: Fields, **settings: Setting) -> Fields:
    """With a setting for each of those fields. One that the model lacks is added."""
    changed = {name: fields.get(name, Declared(key=name))._replace(setting=each) for name, each in settings.items()}
    return {**fields, **changed}


def require(table: TomlTable, *keys: str) -> None:
    if missing := [f"“{key}”" for key in dict.fromkeys(keys) if not str(table.get(key, "")).strip()]:
        raise NotUnderstood(f"It needs {listed(missing)}.")


def _read_field(field: Declared, value: object, reader: Setting | Convert | None) -> Any:
    shape, inner = get_origin(field.annotation), get_args(field.annotation)
    table = next(filter(has, inner), None)  # the class of what it holds, if that has fields of its own
    read_one = partial(_read_word, reader) if isinstance(reader, Setting) else reader or partial(read, table or object)
    if shape is dict and table:
        return _named_tables(field.key, value, read_one)
    if shape is list and table:
        return _rows(field.row or f"{field.key}, row", value, read_one)
    with within(field.key):
        if shape is dict:
            return {key: _placed(key, read_one, each) for key, each in keyed(value, field.keys).items()}
        if shape in (list, tuple):
            if shape is tuple and value == []:  # a rule with no role or weapon could never apply
                raise NotUnderstood("The list is empty.")
            items = map(read_one, short_list(value))
            return shape(dict.fromkeys(items) if field.distinct else items)
        return read_one(value)


def _read_word(setting: Setting, value: object) -> Any:
    return setting.read(word(" ".join(value.split()) if setting.wraps and isinstance(value, str) else value))


def _placed(place: str, read_one: Convert, value: object) -> Any:
    with within(place):
        return read_one(value)


def _rows(row: str, rows: object, read_one: Convert) -> list[Any]:
    return [_placed(f"{row} {number}", read_one, each) for number, each in enumerate(as_list(rows), 1)]


def _named_tables(heading: str, tables: object, read_one: Convert) -> TomlTable:
    if not isinstance(tables, dict) or not all(isinstance(table, dict) for table in tables.values()):
        raise NotUnderstood(f"{heading}: Each needs a table under its own name, such as [{heading}.bite].")
    found = {}
    for key in short_list(list(tables)):
        with within(f"[{heading}.{key[:60]}]"):
            if not (name := part_name(key)) or name in found:
                raise NotUnderstood("It needs a name of its own, with a letter from a to z in it.")
            found[name] = read_one(tables[key])
    return found


def write(thing: object, usual: object, *always: str, fields: Fields | None = None, row: Convert = str) -> TomlTable:
    """What must be written down for `thing` to be read back. `row` writes each table that it holds."""
    fields = fields or declared(usual)
    required = [name for name, field in fields.items() if field.required]
    unusual = [name for name in fields if getattr(thing, name) != getattr(usual, name)]
    return {
        fields[name].key: _written(getattr(thing, name), fields[name].setting or row)
        for name in (*always, *required, *unusual)
    }


def _written(value: object, writer: Setting | Convert) -> object:
    if isinstance(value, list | tuple):
        return [_written(each, writer) for each in value]
    if isinstance(value, dict):
        return {key: _written(each, writer) for key, each in value.items()}
    if not isinstance(writer, Setting):
        return writer(value)
    shown = writer.show(value)  # a span of time is written in words
    return value if isinstance(value, bool) or shown == str(value) else shown


def as_toml(table: TomlTable) -> str:
    import tomlkit

    return tomlkit.dumps(table)
