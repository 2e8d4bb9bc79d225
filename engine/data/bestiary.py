"""Every creature that can be named: the System Reference Document's, and the DM's own, one TOML file each."""

import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from engine.data.catalogue import own_document, own_files, write_own
from engine.data.creature_toml import creature_document, read_creature
from engine.data.files import contents, decoded
from engine.data.tables import TomlTable, as_toml, within
from engine.errors import NotUnderstood
from engine.folders import LONGEST_STEM, data_folder, file_stem
from engine.model.creature import Creature
from engine.words import listed, numbered, printable, titled

FOLDER = "creatures"
MOST_SUGGESTED = 5
FEW = 12
LONGEST_NOTES = 20_000


class Listing(NamedTuple):
    """A line of the finder."""

    key: str
    name: str
    about: str


def creature_keys() -> list[str]:
    return sorted({*_srd(), *own_files(FOLDER)})


def creature_key(said: str) -> str:
    """The key that is meant by a key, a name, or a part of one that only one creature has."""
    keys, wanted = creature_keys(), file_stem(said)
    if said in keys:
        return said
    holding = [key for key in keys if wanted and f"-{wanted}" in f"-{file_stem(key)}"]
    if found := [key for key in holding if file_stem(key) == wanted] or (holding if len(holding) == 1 else []):
        return found[0]
    near = sorted(holding, key=lambda key: not key.startswith(wanted))[:MOST_SUGGESTED] or _nearest(wanted, keys)
    advice = f" Did you mean {listed(near, 'or')}?" if near else ""
    raise NotUnderstood(f"There is no creature “{printable(said[:60])}”.{advice}")


def creature(said: str) -> Creature:
    """A new copy of the creature. The DM's own is taken before a built-in one of the same key."""
    key = creature_key(said)
    if path := own_files(FOLDER).get(key):
        return _own(path)
    return read_creature(_srd()[key], key)


def built_in(key: str) -> Creature | None:
    return read_creature(_srd()[key], key) if key in _srd() else None


def successor(key: str) -> Creature | None:
    """The built-in creature with this key, or the one that took its place when the rules of 2014 were revised."""
    former = json.loads((files("engine.data") / FOLDER / "former-names.json").read_bytes())
    return built_in(former.get(key, key))


def keep_creature(kept: Creature, notes: Iterable[str] = ()) -> str:
    """Keeps it for any campaign, with the notes as comments. Returns its key, numbered if that is another's."""
    stem = (file_stem(kept.name) or "creature")[: LONGEST_STEM - 5].rstrip("-")
    for key in numbered(stem, f"{stem}-"):
        path = data_folder() / FOLDER / f"{key}.toml"
        if path.exists():
            with suppress(NotUnderstood):
                if _own(path) == kept:
                    break
        elif key not in _srd():
            comments = "".join(f"# {printable(note)}\n" for note in notes)
            write_own(path, f"{comments[:LONGEST_NOTES].rstrip()}\n{as_toml(creature_document(kept))}".lstrip())
            break
    return key


def change_creature(key: str, changed: Creature) -> str:
    """In its own file, whose opening comments stay. A built-in one, or one with a new name, is kept as another."""
    path = data_folder() / FOLDER / f"{key}.toml"
    if not path.exists() or _own(path).name != changed.name:
        return keep_creature(changed)
    comments = takewhile(lambda line: line.startswith("#"), decoded(contents(path)).text.splitlines())
    write_own(path, "\n".join([*comments, as_toml(creature_document(changed))]), replace=True)
    return key


def _own(path: Path) -> Creature:
    document = own_document(path)
    with within(str(path)):
        return read_creature(document, titled(path.stem))


def creature_listings() -> list[Listing]:
    """Sailors, swimmers and fliers, then the rest. The DM's own come first, unless there are enough to bury those."""
    own, srd = own_files(FOLDER), _srd()
    ranks = {key: _rank(document) for key, document in srd.items()} | dict.fromkeys(own, 0 if len(own) <= FEW else 4)
    return [
        Listing(key, titled(key), "your own") if key in own else Listing(key, srd[key]["name"], _about(srd[key]))
        for key in sorted(ranks, key=lambda key: (ranks[key], key))
    ]


@cache
def _srd() -> dict[str, TomlTable]:
    """They have the fields of a DM's own file, but in JSON, which is much quicker to read."""
    documents = json.loads((files("engine.data") / FOLDER / "srd.json").read_bytes())
    return {file_stem(document["name"]): document for document in documents}


def _rank(document: TomlTable) -> int:
    speeds = document["speeds"]
    return 1 if document.get("sailor") else 3 if "fly" in speeds else 2 if "swim" in speeds else 5


def _about(document: TomlTable) -> str:
    return f"CR {document.get('challenge', 0)} · AC {document['ac']} · {document['hp']} HP"


def _nearest(wanted: str, keys: list[str]) -> list[str]:
    """Those that a slip of the finger, in the whole name or in one word of it, could have turned into this."""
    from difflib import get_close_matches

    words = get_close_matches(wanted, {word for key in keys for word in key.split("-")}, n=1, cutoff=0.75)
    near = get_close_matches(wanted, keys, n=3, cutoff=0.7) + [key for key in keys if {*words} & {*key.split("-")}]
    return list(dict.fromkeys(near or get_close_matches(wanted, keys, n=3, cutoff=0.5)))[:MOST_SUGGESTED]
