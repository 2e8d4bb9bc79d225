"""Foundry VTT exports for dnd5e: one actor, a list of them, or a pack with one to a line."""

from functools import partial

from engine.importers import foundry_character, foundry_vehicle
from engine.importers.candidates import Candidate, Contents
from engine.importers.json_values import JsonObject, at, tidy, token


def recognises(document: JsonObject) -> bool:
    actor = _unwrapped(document)
    return "type" in actor and isinstance(at(actor, "system", "data"), dict)


def contents(documents: list[JsonObject]) -> Contents:
    # A pack is a journal: a later line replaces, or deletes, an earlier one with the same id.
    latest = {tidy(each.get("_id")) or place: each for place, each in enumerate(map(_unwrapped, documents))}
    found = Contents()
    for actor in filter(recognises, latest.values()):
        name, kind, system = tidy(actor.get("name")), token(actor, "type"), at(actor, "system", "data")
        game = token(actor, "_stats.systemId", "flags.exportSource.system") or "dnd5e"
        if game != "dnd5e":
            found.others[name] = f"made for the game system {game}"
        elif kind == "vehicle" and foundry_vehicle.medium(system) == "land":
            found.others[name] = "a land vehicle"
        elif kind == "vehicle":
            found.append(Candidate(name, "ship", partial(foundry_vehicle.read, actor, system)))
        elif kind == "character" or (kind == "npc" and _is_humanoid(system)):
            found.append(Candidate(name, "people", partial(foundry_character.read, actor, system)))
        else:
            found.others[name] = "a creature" if kind == "npc" else f"a Foundry {kind or 'document'}"
    return found


def _unwrapped(document: JsonObject) -> JsonObject:
    return inner if isinstance(inner := document.get("actor"), dict) else document


def _is_humanoid(system: JsonObject) -> bool:
    kind = token(system, "details.type.value") or token(system, "details.type")
    return not kind or "humanoid" in kind
