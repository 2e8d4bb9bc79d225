"""5etools entries that are written as changes to another entry, under `_copy`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from engine.data.tables import as_list
from engine.errors import NotUnderstood
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy, token
from engine.importers.stat_text import LONGEST_TEXT
from engine.importers.unread import JsonDocument, JsonFormat

LONGEST_LINEAGE = 10
MOST_CHANGES = 50
PROSE = ("entries", "entry", "items")
Originals = dict[tuple[str, str], JsonObject]


def identity(entry: Any) -> tuple[str, str]:
    return (token(entry.get("name")), token(entry.get("source"))) if isinstance(entry, dict) else (token(entry), "")


def lineage(entry: JsonObject, originals: Originals) -> Iterator[JsonObject]:
    """The entry, then what it copies, and so on for as far as the file goes."""
    for _ in range(LONGEST_LINEAGE):
        yield entry
        if not entry.get("_copy") or (original := identity(entry["_copy"])) not in originals:
            return
        entry = originals[original]


def resolved(entry: JsonObject, originals: Originals, json_format: JsonFormat) -> JsonDocument:
    """The entry with all that it copies. Its `_copy` is kept only if the original was found."""
    line, problems = list(lineage(entry, originals)), []
    if missing := JsonNode(line[-1]).at("_copy"):
        if identity(missing.value) in originals:
            raise NotUnderstood(f"It copies itself, or copies through more than {LONGEST_LINEAGE} others.")
        original = f"{missing.text('name')} ({missing.text('source')})"
        problems.append(f"It copies {original}, which is not in this file, so only its own figures are read.")
    whole: JsonObject = {}
    for each in reversed(line):
        whole |= each
        copy = JsonNode(each).at("_copy")
        steps = [(key, change) for key, some in copy.at("_mod").children.items() for change in some.each()]
        if len(steps) > MOST_CHANGES:
            raise NotUnderstood(f"It makes more than {MOST_CHANGES} changes to what it copies.")
        for key, change in sorted(steps, key=lambda step: step[0] in ("_", "*")):
            if not _apply(whole, key, change):
                problems.append(f"A change to the copy's “{tidy(key)}” ({change.text('mode', '')}) was not made.")
        for key in sorted(copy.children.keys() - {"name", "source", "_mod", "_preserve"}):
            problems.append(f"The copy's “{tidy(key)}” was not applied.")
    document = JsonDocument(whole if len(line) > 1 else whole | {"_copy": None}, json_format)
    document.problems = problems
    return document


def _apply(whole: JsonObject, key: str, change: JsonNode) -> bool:
    """Makes one change without touching the original, if it is of a kind that we know."""
    old = as_list(whole.get(key) or [])
    new = [each.value for each in change.each("items")]
    match change.word("mode", ""):
        case "remove":
            whole.pop(key, None)
        case "setprop":
            path = [step for step in f"{key}.{change.word('prop')}".split(".") if step not in ("", "_", "*")]
            return _set(whole, path, change.at("value").value)
        case "replacetxt":
            return _reword(whole, key, change)
        case "prependarr":
            whole[key] = new + old
        case "appendarr":
            whole[key] = old + new
        case "appendifnotexistsarr":
            whole[key] = old + [each for each in new if each not in old]
        case "insertarr" if (index := change.integer("index")) is not None:
            whole[key] = old + new if index == -1 else old[:index] + new + old[index:]
        case "replacearr" | "replaceorappendarr" as mode:
            places = _places(old, change.at("replace"))
            if places is None or (not places and mode == "replacearr"):
                return False
            place = places[0] if places else len(old)
            whole[key] = old[:place] + new + old[place + 1 :]
        case "removearr":
            found = [_places(old, each) for each in change.each("names", "items")]
            gone = {places[0] for places in found if places}
            whole[key] = [each for place, each in enumerate(old) if place not in gone]
            return all(found) or change.is_on("force")
        case _:
            return False
    return True


def _reword(whole: JsonObject, key: str, change: JsonNode) -> bool:
    """Replaces words in the sentences under a key, or under every key. A pattern that repeats anything is not tried."""
    pattern, new = str(change.at("replace").value or "")[:200], str(change.at("with").value or "")[:200]
    if not pattern or re.search(r"[*+{]", re.sub(r"\\.", "", pattern)) or len(re.findall(r"[|?]", pattern)) > 8:
        return False
    try:
        wanted = re.compile(pattern, re.I if "i" in change.word("flags") else 0)
    except re.error:
        return False
    fields = {each.word() for each in change.each("props")} or {"entries", "entry"}

    def filled(found: re.Match[str]) -> str:
        groups = dict(enumerate(found.groups(""), 1))
        return re.sub(r"\$(\d)", lambda group: groups.get(int(group[1]), ""), new)

    def reworded(value: Any, wording: bool) -> Any:
        if isinstance(value, dict):
            return {name: reworded(each, name in fields or (wording and name in PROSE)) for name, each in value.items()}
        if isinstance(value, list):
            return [reworded(each, wording) for each in value]
        return (
            wanted.sub(filled, value[: 2 * LONGEST_TEXT], MOST_CHANGES) if wording and isinstance(value, str) else value
        )

    for name in [name for name in whole if key in (name, "*") and name != "_copy"]:
        whole[name] = reworded(whole[name], False)
    return True


def _places(things: list[Any], wanted: JsonNode) -> list[int] | None:
    """Where a name, an index or a pattern is found; None if we cannot tell."""
    names = [tidy(each.get("name") if isinstance(each, dict) else each, 60) for each in things]
    if (index := wanted.integer("index")) is not None:
        return [index] if 0 <= index < len(things) else None
    if not (pattern := wanted.text("regex")):
        return [place for place, name in enumerate(names) if token(name) == wanted.word()]
    # A repeated group, or many repeats, could take years to match.
    if not re.search(r"\)[*+{]", pattern) and len(re.findall(r"[*+?{]", pattern)) <= 3:
        with suppress(re.error, OverflowError):
            flags = re.I if "i" in wanted.word("flags") else 0
            return [place for place, name in enumerate(names) if re.search(pattern, name, flags)]
    return None


def _set(table: JsonObject, path: list[str], value: Any) -> bool:
    for key in path[:-1]:
        if not isinstance(inner := table.get(key, {}), dict):
            return False
        table[key] = dict(inner)
        table = table[key]
    table.update(dict.fromkeys(path[-1:], value))
    return bool(path)
