"""5etools data and homebrew: ships, spelljammers, elemental airships, the ships in tables of items, and creatures."""

from functools import partial
from pathlib import Path

from engine.data.tables import as_list
from engine.errors import NotUnderstood
from engine.importers import fivetools_creature, stat_text
from engine.importers.candidates import CREATURES, Candidate, Contents
from engine.importers.fivetools_copies import Originals, identity, lineage, resolved
from engine.importers.json_formats import FIVETOOLS
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, as_objects, tidy, token
from engine.importers.result import Imported
from engine.importers.ship_builder import ShipBuilder, drive_kind, is_helm
from engine.model.ship import FEET_PER_MPH, MOST_PARTS, Drive

SHIP_TYPES = ("", "ship", "spelljammer", "elemental_airship")
ITEM_TERRAIN = {"shp": "sea", "air": "air", "spc": "space"}
NOT_SHIPS = {
    "infwar": "an infernal war machine",
    "baseitem": "an item",
    "vehicleupgrade": "a vehicle upgrade",
}

MOST_ENTRIES = 50_000
MOST_COMPONENTS = 2 * MOST_PARTS  # enough to fill a ship, and to say that more were left out


def contents(documents: list[JsonObject], folder: Path) -> Contents:
    sections: dict[str, list[JsonObject]] = {"vehicle": [], "item": []}
    for document in documents:
        for section, listing in _sections(document).items():
            sections.setdefault("vehicle" if section == "ship" else section, []).extend(as_objects(listing))

    if sum(map(len, sections.values())) > MOST_ENTRIES:
        raise NotUnderstood(f"It has more than {MOST_ENTRIES:,} entries, which is the limit.")

    found, taken, monsters = Contents(), set(), sections.pop("monster", [])
    for section, listing in sections.items():
        originals = {identity(each): each for each in listing} if section in ("vehicle", "item") else {}
        for number, entry in enumerate(listing, 1):
            name = tidy(entry.get("name"))
            if "name" not in entry:
                found.problems += [f"Vehicle {number} in the file has no name."] if section == "vehicle" else []
            elif what := _instead(section, entry, originals):
                if section == "vehicle" or (name and "source" in entry and not section.endswith("fluff")):
                    found.others.setdefault(name, what)
            elif section == "vehicle" or identity(entry) not in taken:  # a full stat block is better than its table row
                taken.add(identity(entry))
                reader = _vehicle if section == "vehicle" else _item
                found.append(
                    Candidate(
                        name, "ship", partial(resolved, entry, originals, FIVETOOLS), reader, tidy(entry.get("source"))
                    )
                )
    sources = fivetools_creature.CopySources(monsters, folder)
    for number, entry in enumerate(monsters, 1):
        if name := tidy(entry.get("name")):
            opened, source = partial(sources.open, entry), tidy(entry.get("source"))
            found.append(Candidate(name, "creature", opened, fivetools_creature.read, source, group=CREATURES))
        else:
            found.problems.append(f"Creature {number} in the file has no name.")
    return found


def _sections(document: JsonObject) -> JsonObject:
    """A document's lists, by name. One that is itself a ship or a creature is a list of one."""
    if "name" in document and document.keys() & {"vehicletype", "hull", "capcrew", "vehhp"}:
        return {"item" if "vehhp" in document else "vehicle": [document]}
    if document.keys() >= {"name", "ac", "hp", "str"}:
        return {"monster": [document]}
    return {section: listing for section, listing in document.items() if isinstance(listing, list)}


def _instead(section: str, entry: JsonObject, originals: Originals) -> str:
    """What an entry is, if it is not a ship."""

    def inherited(key: str) -> object:
        return next((each[key] for each in lineage(entry, originals) if key in each), None)

    if section == "item" and token(inherited("type")).partition("|")[0] in ITEM_TERRAIN:
        return ""
    sort = token(inherited("vehicletype")) if section == "vehicle" else section
    if section == "vehicle" and sort in SHIP_TYPES:
        return "a land vehicle" if list(map(token, as_list(inherited("terrain")))) == ["land"] else ""
    article = "an" if sort[:1] in "aeiou" else "a"
    return NOT_SHIPS.get(sort) or f"{article} {tidy(sort, 40)}"


def _item(ship: JsonNode) -> Imported:
    builder = ShipBuilder(ship.text("name"))
    builder.hull({"ac": ship.integer("vehAc"), "max": ship.integer("vehHp"), "threshold": ship.integer("vehDmgThresh")})
    builder.pace(None, ship.number("vehSpeed"))
    builder.capacity(ship.integer("crew", "crewMax", "crewMin"), ship.integer("capPassenger"), ship.text("capCargo"))
    builder.sky(ITEM_TERRAIN.get(ship.word("type").partition("|")[0]) != "sea")
    return _finish(ship, builder)


def _vehicle(ship: JsonNode) -> Imported:
    builder = ShipBuilder(ship.text("name"))
    builder.hull(_defences(ship.at("hull")))
    for control in _components(ship, "control", "station"):
        name, attack = control.text("name") or "helm", _attack(control)
        kind = "weapon" if attack else "helm" if is_helm(name) else "other"
        builder.part(kind, name, _defences(control) | attack, control.integer("count"))
    for movement in _components(ship, "movement"):
        name = movement.text("name")
        figures = stat_text.speeds(movement.stat_text("speed", "locomotion", "entries", "hpNote"))
        builder.part(drive_kind(name), name, _defences(movement) | figures, movement.integer("count"))
    for weapon in _components(ship, "weapon"):
        builder.part("weapon", weapon.text("name"), _defences(weapon) | _attack(weapon), weapon.integer("count"))
    _sky_or_water(ship, builder)
    if not builder.block.every(Drive):
        feet = _best(ship.at("speed"))
        builder.pace(feet, None if feet else _best(ship.at("pace")))
    fastest = max((drive.speed for drive in builder.block.every(Drive)), default=0)
    for key, feet_each in (("speed", 1), ("pace", FEET_PER_MPH)):
        for way in ship.at(key).members() or [ship.at(key)]:
            if (JsonNode(way.value).number() or 0) * feet_each == fastest:  # it only repeats her speed
                way.number()
    builder.capacity(ship.integer("capCrew"), ship.integer("capPassenger"), ship.text("capCargo"))
    length, beam = (ship.stat_text(f"dimensions.{n}").take(r"^(\d{1,5}) ?(?:ft|feet|foot)?\.?$") for n in (0, 1))
    builder.dimensions(length and int(length[1]), beam and int(beam[1]))
    return _finish(ship, builder)


def _finish(ship: JsonNode, builder: ShipBuilder) -> Imported:
    if original := ship.text("_copy.name"):
        ship.use("_copy")
        builder.result.derived.append(f"What it does not say for itself is copied from {original}.")
    ship.stat_text("entries")
    _actions(ship, builder)
    builder.dexterity(ship.integer("dex"))
    builder.immunities(ship.each("immune"))
    return builder.finish()


def _components(ship: JsonNode, *keys: str) -> list[JsonNode]:
    return [each for each in ship.each(*keys) if isinstance(each.value, dict)][:MOST_COMPONENTS]


def _defences(part: JsonNode) -> JsonObject:
    return {"ac": part.integer("ac"), "max": part.integer("hp"), "threshold": part.integer("dt")}


def _attack(component: JsonNode) -> JsonObject:
    """The first of a component's attacks that deals damage."""
    text = component.stat_text("entries")
    for action in component.each("action")[:20]:
        if stat_text.deals_damage(JsonNode(action.value).stat_text()):
            return stat_text.attack(action.stat_text())
    return stat_text.attack(text) if stat_text.deals_damage(text) else {}


def _best(speed: JsonNode) -> float | None:
    """One figure from a speed or a pace, which may be given for each way of moving."""
    way = speed.at("fly", "swim") or next(iter(speed.members()), speed)
    return way.number("number", "")


def _actions(ship: JsonNode, builder: ShipBuilder) -> None:
    holder = next((each for each in ship.each("other") if each.peek("name") == "actions"), None)
    full, fewest = stat_text.actions(
        holder.stat_text() if holder and not ship.at("action") else ship.stat_text("action")
    )
    rows = ship.at("actionThresholds")
    rows.use("0")
    table = sorted(rows.integer(key) or 0 for key in rows.children if key.isdecimal() and key != "0")
    if table:
        said: dict[str, JsonObject] = {
            "her table": {"actions": len(table), "crew": table},
            "her text": {"actions": full, "crew": fewest},
        }
        builder.result.merged("Actions", said)
        full, fewest = len(table), table
    builder.actions(full, fewest)


def _sky_or_water(ship: JsonNode, builder: ShipBuilder) -> None:
    terrain, kind = ship.each("terrain"), ship.word("vehicleType")
    flown = [each.word() for each in terrain if each.peek() in ("air", "space")]
    if flown:
        builder.sky(True, "" if terrain[0].used else "she can fly, though that is not listed first")
    elif [each.word() for each in terrain if each.peek() == "sea"]:
        builder.sky(False)
    else:
        modes = [way.peek("mode") for each in ship.each("movement") for way in each.each("speed", "locomotion")]
        builder.guess_sky([kind, *modes, "fly" if ship.at("speed.fly", "pace.fly") else ""])
