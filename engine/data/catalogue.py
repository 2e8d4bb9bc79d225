"""Every class, region and calendar that can be named. Each is one file, and the file's name is its name."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from attrs import evolve

from engine.data.calendar_toml import calendar_document, read_calendar
from engine.data.class_toml import class_document, read_class
from engine.data.files import contents, decoded
from engine.data.region_toml import read_region, region_document
from engine.data.tables import TomlTable, as_toml, parsed, within
from engine.errors import NotUnderstood, SaveError
from engine.folders import data_folder, file_stem
from engine.model.calendar import Calendar
from engine.model.region import Region
from engine.model.ship import StatBlock
from engine.words import CONTROL, nearest, numbered, one_of, printable
from engine.writing import write_whole

NOUNS = {"ships": "class of ship", "regions": "region", "calendars": "calendar"}


def class_names() -> list[str]:
    return sorted(_built_in("ships") | own_files("ships"))


def region_names() -> list[str]:
    return sorted(_built_in("regions") | own_files("regions"))


def calendar_names() -> list[str]:
    return sorted(_built_in("calendars") | own_files("calendars"))


def class_name(said: str) -> str:
    return one_of(said.replace(" ", "-"), class_names(), "ship class")


def ship_class(name: str) -> StatBlock:
    document = _document("ships", name)
    with within(f"{name}.toml"):
        return evolve(read_class(document, name)[0], kind=name)


def region(name: str) -> Region:
    document = _document("regions", name)
    with within(f"{name}.toml"):
        return evolve(read_region(document, name), name=name)


def calendar(name: str) -> Calendar:
    document = _document("calendars", name)
    with within(f"{name}.toml"):
        return read_calendar(document)


def keep_class(name: str, block: StatBlock) -> Path:
    """Keeps a ship, whole and undamaged, for any campaign. The stem of the path is the new class's name."""
    name = file_name(name)
    return _keep("ships", name, class_document(name, block))


def keep_region(region: Region) -> Path:
    name = file_name(region.name)
    return _keep("regions", name, region_document(evolve(region, name=name)))


def keep_calendar(name: str, calendar: Calendar) -> str:
    """Returns its name, numbered if that is another's: a tablet could not delete the other."""
    stem, document = file_name(name), calendar_document(calendar)
    written = as_toml(document).encode()
    others = _built_in("calendars") | {key: at for key, at in own_files("calendars").items() if contents(at) != written}
    free = next(each for each in numbered(stem, f"{stem}-") if each not in others)
    return _keep("calendars", free, document).stem


def file_name(name: str) -> str:
    """`Sea Wolf` is kept, and afterwards named, as `sea-wolf`."""
    if not (stem := file_stem(name)):
        raise NotUnderstood("The name must have a letter or a digit in it.")
    return stem


def _built_in(folder: str) -> dict[str, Traversable]:
    found = (files("engine.data") / folder).iterdir()
    return {file.name.removesuffix(".toml"): file for file in found if file.name.endswith(".toml")}


def own_files(folder: str) -> dict[str, Path]:
    found = (data_folder() / folder).glob("[!.]*.toml")
    return {path.stem: path for path in found if not CONTROL.search(path.stem)}


def own_document(path: Path) -> TomlTable:
    with within(str(path)):
        return parsed(decoded(contents(path)).text)


def _document(folder: str, name: str) -> TomlTable:
    own, built_in = own_files(folder), _built_in(folder)
    if name in own:
        return own_document(own[name])
    if name in built_in:
        return parsed(built_in[name].read_text(encoding="utf-8"))
    raise NotUnderstood(f"There is no {NOUNS[folder]} “{printable(name)}”.{nearest(name, built_in | own)}")


def _keep(folder: str, name: str, document: TomlTable) -> Path:
    if name in _built_in(folder):
        raise NotUnderstood(f"“{name}” is a built-in {NOUNS[folder]}. Choose another name.")
    path, written = data_folder() / folder / f"{name}.toml", as_toml(document)
    if not path.exists():
        write_own(path, written)
    elif contents(path) != written.encode():
        raise NotUnderstood(f"You already keep a {NOUNS[folder]} “{name}”. Choose another name, or delete {path}.")
    return path


def write_own(path: Path, text: str, *, replace: bool = False) -> None:
    try:
        write_whole(path, text.encode(), replace=replace)
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {error.strerror}.") from error
