"""Foundry VTT exports for dnd5e: one actor, a list of them, or a pack with one to a line."""

from functools import partial

from engine.importers import foundry_character, foundry_creature, foundry_vehicle
from engine.importers.candidates import CHARACTERS, CREATURES, Candidate, Contents
from engine.importers.json_formats import FOUNDRY_CHARACTER, FOUNDRY_VEHICLE
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy
from engine.importers.unread import JsonDocument

# What else a pack may hold.
OTHER_TYPES = (
    *("group", "encounter", "spell", "feat", "class", "subclass", "race", "background"),
    *("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack"),
)


def recognises(document: JsonObject) -> bool:
    actor = _unwrapped(document)
    return "type" in actor and isinstance(actor.get("system") or actor.get("data", actor.get("system")), dict)


def contents(documents: list[JsonObject]) -> Contents:
    # A pack is a journal: a later line replaces, or deletes, an earlier one with the same id.
    numbered = enumerate(map(_unwrapped, documents), 1)
    latest = {tidy(each.get("_id")) or number: (number, each) for number, each in numbered}
    found = Contents()
    for number, document in latest.values():
        actor = JsonNode(document)
        name, kind, system = actor.text("name"), actor.word("type"), actor.at("system", "data")
        game = actor.word("_stats.systemId", "flags.exportSource.system") or "dnd5e"
        if actor.at("$$deleted", "$$indexCreated"):
            continue
        if game != "dnd5e":
            found.others[name] = f"made for the game system {game}"
        elif not recognises(document) or kind not in ("vehicle", "character", "npc", *OTHER_TYPES):
            what = f"of the unknown type “{kind}”" if kind and system else "not an actor with a type and figures"
            found.problems.append(f"Entry {number} in the file{f', “{name}”,' if name else ''} is {what}.")
        elif kind == "vehicle" and foundry_vehicle.medium(system) == "land":
            found.others[name] = "a land vehicle"
        elif kind == "vehicle":
            found.append(
                Candidate(name, "ship", partial(JsonDocument, document, FOUNDRY_VEHICLE), foundry_vehicle.read)
            )
        elif kind == "character":
            opened = partial(JsonDocument, document, FOUNDRY_CHARACTER)
            found.append(Candidate(name, "people", opened, foundry_character.read, group=CHARACTERS))
        elif kind == "npc":
            sort = "people" if foundry_creature.is_humanoid(system) else "creature"
            opened = partial(JsonDocument, document, FOUNDRY_CHARACTER)
            found.append(Candidate(name, sort, opened, foundry_creature.read, group=CREATURES))
        else:
            found.others[name] = f"a Foundry {kind}"
    return found


def _unwrapped(document: JsonObject) -> JsonObject:
    return inner if isinstance(inner := document.get("actor"), dict) else document
