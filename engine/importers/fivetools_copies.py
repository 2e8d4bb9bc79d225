"""5etools entries that are written as changes to another entry, under `_copy`."""

from collections.abc import Iterator
from typing import Any

from engine.errors import NotUnderstood
from engine.importers.json_values import JsonObject, at, integer, many, tidy, token
from engine.importers.result import Imported

LONGEST_LINEAGE = 10
MOST_CHANGES = 50
Index = dict[tuple[str, str], JsonObject]


def identity(entry: Any) -> tuple[str, str]:
    return token(entry, "name"), token(entry, "source")


def lineage(entry: JsonObject, index: Index) -> Iterator[JsonObject]:
    """The entry, then what it copies, and so on for as far as the file goes."""
    for _ in range(LONGEST_LINEAGE):
        yield entry
        if not entry.get("_copy") or (original := identity(entry["_copy"])) not in index:
            return
        entry = index[original]


def resolved(entry: JsonObject, index: Index, result: Imported) -> JsonObject:
    line = list(lineage(entry, index))
    if missing := line[-1].get("_copy"):
        if identity(missing) in index:
            raise NotUnderstood(f"It copies itself, or copies through more than {LONGEST_LINEAGE} others.")
        original = f"{tidy(at(missing, 'name'))} ({tidy(at(missing, 'source'))})"
        result.unused.append(f"It copies {original}, which is not in this file, so only its own figures are read.")
    elif len(line) > 1:
        result.derived.append(f"What it does not say for itself is copied from {tidy(line[1]['name'])}.")
    whole: JsonObject = {}
    for each in reversed(line):
        whole |= each
        changes = at(each, "_copy._mod")
        listing = changes.items() if isinstance(changes, dict) else ()
        steps = [(key, change) for key, some in listing for change in many(some)]
        if len(steps) > MOST_CHANGES:
            raise NotUnderstood(f"It makes more than {MOST_CHANGES} changes to what it copies.")
        for key, change in steps:
            if not _apply(whole, key, change):
                result.unused.append(f"A change to the copy's “{tidy(key)}” ({tidy(at(change, 'mode'))}) was not made.")
    return whole


def _apply(whole: JsonObject, key: str, change: Any) -> bool:
    """Makes one change without touching the original, if it is of a kind that we know."""
    mode = token(change, "mode") or token(change)
    old, new = many(whole.get(key)), many(at(change, "items"))
    named = {token(name) for name in many(at(change, "names", "replace"))}
    place = next((place for place, each in enumerate(old) if token(each, "name") in named), None)
    place = integer(change, "index", "replace.index") if place is None else place
    match mode:
        case "remove":
            whole.pop(key, None)
        case "setprop":
            path = [step for step in f"{key}.{token(change, 'prop')}".split(".")[:5] if step not in ("", "_", "*")]
            return _set(whole, path, at(change, "value"))
        case "prependarr":
            whole[key] = new + old
        case "insertarr" if place is not None:
            whole[key] = old[:place] + new + old[place:]
        case "replacearr" | "replaceorappendarr" if place is not None:
            whole[key] = old[:place] + new + old[place + 1 :]
        case "appendarr" | "appendifnotexistsarr" | "replaceorappendarr":
            whole[key] = old + new
        case "removearr" if named:
            whole[key] = [each for each in old if token(each, "name") not in named]
        case _:
            return False
    return True


def _set(table: JsonObject, path: list[str], value: Any) -> bool:
    for key in path[:-1]:
        if not isinstance(inner := table.get(key, {}), dict):
            return False
        table[key] = dict(inner)
        table = table[key]
    table.update(dict.fromkeys(path[-1:], value))
    return bool(path)
