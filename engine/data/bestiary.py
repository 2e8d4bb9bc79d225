"""Every creature that can be named: the System Reference Document's, and the DM's own, one TOML file each."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from engine.data.catalogue import own_document, own_files
from engine.data.creature_toml import read_creature
from engine.data.tables import TomlTable, within
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.creature import Creature
from engine.words import listed, printable

FOLDER = "creatures"
MOST_SUGGESTED = 5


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
        document = own_document(path)
        with within(str(path)):
            return read_creature(document, key.replace("-", " ").title())
    return read_creature(_srd()[key], key)


def creature_listings() -> list[Listing]:
    """The DM's own, then sailors, swimmers and fliers, then the rest. One's own file is read only once it is picked."""
    own, srd = own_files(FOLDER), _srd()
    ranked = sorted((key for key in srd if key not in own), key=lambda key: (_rank(srd[key]), key))
    return [Listing(key, key.replace("-", " ").title(), "your own") for key in sorted(own)] + [
        Listing(key, srd[key]["name"], _about(srd[key])) for key in ranked
    ]


@cache
def _srd() -> dict[str, TomlTable]:
    """They have the fields of a DM's own file, but in JSON, which is read fifty times as fast."""
    documents = json.loads((files("engine.data") / FOLDER / "srd.json").read_bytes())
    return {file_stem(document["name"]): document for document in documents}


def _rank(document: TomlTable) -> tuple[bool, ...]:
    swims, flies = "swim" in document["speeds"], "fly" in document["speeds"]
    return not document.get("sailor"), not (swims and not flies), not flies


def _about(document: TomlTable) -> str:
    return f"CR {document.get('challenge', 0)} · AC {document['ac']} · {document['hp']} HP"


def _nearest(wanted: str, keys: list[str]) -> list[str]:
    """Those that a slip of the finger, in the whole name or in one word of it, could have turned into this."""
    from difflib import get_close_matches

    words = get_close_matches(wanted, {word for key in keys for word in key.split("-")}, n=1, cutoff=0.75)
    near = get_close_matches(wanted, keys, n=3, cutoff=0.7) + [key for key in keys if {*words} & {*key.split("-")}]
    return list(dict.fromkeys(near or get_close_matches(wanted, keys, n=3, cutoff=0.5)))[:MOST_SUGGESTED]
