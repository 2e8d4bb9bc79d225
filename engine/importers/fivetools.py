"""5etools data and homebrew: ships, spelljammers, elemental airships, and the ships in tables of items."""

import re
from functools import partial

from engine.errors import NotUnderstood
from engine.importers import stat_text
from engine.importers.candidates import Candidate, Contents
from engine.importers.fivetools_copies import Index, identity, lineage, resolved
from engine.importers.json_values import JsonObject, amount, at, entries, integer, many, members, tidy, token
from engine.importers.result import Imported
from engine.importers.ship_builder import ShipBuilder, drive_kind, is_helm
from engine.model.ship import MOST_PARTS
from engine.words import listed

SHIP_TYPES = ("", "ship", "spelljammer", "elemental_airship")
ITEM_TERRAIN = {"shp": "sea", "air": "air", "spc": "space"}
NOT_SHIPS = {
    "infwar": "an infernal war machine",
    "monster": "a creature",
    "baseitem": "an item",
    "vehicleupgrade": "a vehicle upgrade",
}

MOST_ENTRIES = 50_000
MOST_COMPONENTS = 2 * MOST_PARTS  # enough to fill a ship, and to say that more were left out


def contents(documents: list[JsonObject]) -> Contents:
    sections: dict[str, list[JsonObject]] = {"vehicle": [], "item": []}
    for document in documents:
        for section, listing in _listings(document).items():
            named = [each for each in entries(listing) if "name" in each]
            sections.setdefault("vehicle" if section == "ship" else section, []).extend(named)

    if sum(map(len, sections.values())) > MOST_ENTRIES:
        raise NotUnderstood(f"It has more than {MOST_ENTRIES:,} entries, which is the limit.")

    found, taken = Contents(), set()
    for section, listing in sections.items():
        index = {identity(each): each for each in listing} if section in ("vehicle", "item") else {}
        for entry in listing:
            name = tidy(entry["name"])
            if what := _instead(section, entry, index):
                if section == "vehicle" or (name and "source" in entry and not section.endswith("fluff")):
                    found.others.setdefault(name, what)
            elif section == "vehicle" or identity(entry) not in taken:  # a full stat block is better than its table row
                taken.add(identity(entry))
                found.append(Candidate(name, "ship", partial(_ship, section, entry, index), tidy(entry.get("source"))))
    return found


def _listings(document: JsonObject) -> JsonObject:
    """A document's lists, by name. One that is itself a ship is a list of one."""
    if "name" in document and document.keys() & {"vehicletype", "hull", "capcrew", "vehhp"}:
        return {"item" if "vehhp" in document else "vehicle": [document]}
    return {section: listing for section, listing in document.items() if isinstance(listing, list)}


def _instead(section: str, entry: JsonObject, index: Index) -> str:
    """What an entry is, if it is not a ship."""

    def inherited(key: str) -> object:
        return next((each[key] for each in lineage(entry, index) if key in each), None)

    if section == "item" and token(inherited("type")).partition("|")[0] in ITEM_TERRAIN:
        return ""
    sort = token(inherited("vehicletype")) if section == "vehicle" else section
    if section == "vehicle" and sort in SHIP_TYPES:
        return "a land vehicle" if list(map(token, many(inherited("terrain")))) == ["land"] else ""
    article = "an" if sort[:1] in "aeiou" else "a"
    return NOT_SHIPS.get(sort) or f"{article} {tidy(sort, 40)}"


def _ship(section: str, entry: JsonObject, index: Index) -> Imported:
    builder = ShipBuilder(tidy(entry["name"]))
    ship = resolved(entry, index, builder.result)
    if section == "item":
        ship = _as_vehicle(ship)
    builder.hull(_defences(at(ship, "hull")))
    for control in _components(ship, "control", "station"):
        name = tidy(control.get("name")) or "helm"
        if attack := _attack(control, builder.result):
            builder.part("weapon", name, _defences(control) | attack, integer(control, "count"))
        else:
            builder.part("helm" if is_helm(name) else "other", name, _defences(control), integer(control, "count"))
    for movement in _components(ship, "movement"):
        name, ways = tidy(movement.get("name")), at(movement, "speed", "locomotion", "entries")
        figures = stat_text.speeds(f"{stat_text.plain(ways)}; {stat_text.plain(movement.get('hpnote'))}")
        builder.part(drive_kind(name), name, _defences(movement) | figures, integer(movement, "count"))
    for weapon in _components(ship, "weapon"):
        figures = _defences(weapon) | _attack(weapon, builder.result)
        builder.part("weapon", tidy(weapon.get("name")), figures, integer(weapon, "count"))
    builder.pace(_best(ship.get("speed")), _best(ship.get("pace")))
    builder.capacity(integer(ship, "capCrew"), integer(ship, "capPassenger"), at(ship, "capCargo"))
    builder.actions(*_actions(ship))
    builder.dexterity(integer(ship, "dex"))
    builder.defences(ship.get("immune"), [ship.get("resist"), ship.get("vulnerable")])
    _sky_or_water(ship, builder)
    _passed_over(ship, builder.result)
    return builder.finish()


def _as_vehicle(item: JsonObject) -> JsonObject:
    return item | {
        "terrain": ITEM_TERRAIN.get(token(item, "type").partition("|")[0]),
        "hull": {"ac": at(item, "vehAc"), "hp": at(item, "vehHp"), "dt": at(item, "vehDmgThresh")},
        "capcrew": at(item, "crew", "crewMax", "crewMin"),
        "pace": at(item, "vehSpeed"),
        "weapon": None,  # among items this is a flag
    }


def _components(ship: JsonObject, *keys: str) -> list[JsonObject]:
    return [each for key in keys for each in entries(ship.get(key))][:MOST_COMPONENTS]


def _defences(part: object) -> JsonObject:
    return {"ac": integer(part, "ac"), "max": integer(part, "hp"), "threshold": integer(part, "dt")}


def _attack(weapon: JsonObject, result: Imported) -> JsonObject:
    """The first of a component's attacks that deals damage."""
    ways = [*entries(weapon.get("action"))[:20], weapon]
    attacks = ((way, stat_text.attack(stat_text.plain(way))) for way in ways)
    used, attack = next(((way, attack) for way, attack in attacks if "damage" in attack), ({}, {}))
    if others := [tidy(way.get("name")) for way in ways[:-1] if way is not used]:
        result.unused.append(f"{tidy(weapon.get('name'))}: {listed(others)}.")
    if re.search(r"saving throw|grapple|harpooned|half as much|prone", stat_text.plain(used)):
        result.unused.append(f"{tidy(weapon.get('name'))}: what it does besides its damage is left for you to apply.")
    return attack


def _best(speed: object) -> float | None:
    """One figure from a speed or a pace, which may be given for each way of moving."""
    if isinstance(speed, dict):
        speed = at(speed, "fly", "swim") or next(iter(members(speed)), None)
    return amount(at(speed, "number") or speed)


def _actions(ship: JsonObject) -> tuple[int | None, list[int]]:
    if isinstance(table := ship.get("actionthresholds"), dict):
        fewest = {count: integer(crew) or 0 for key, crew in table.items() if (count := integer(key))}
        if fewest:
            return max(fewest), list(fewest.values())
    said = [each for each in entries(ship.get("other")) if token(each, "name") == "actions"]
    return stat_text.actions(stat_text.plain([ship.get("action"), said]))


def _sky_or_water(ship: JsonObject, builder: ShipBuilder) -> None:
    terrain = [token(each) for each in many(ship.get("terrain"))]
    if {"air", "space"} & set(terrain):
        builder.sky(True, "" if terrain[0] in ("air", "space") else "she can fly, though that is not listed first")
    elif "sea" in terrain:
        builder.sky(False)
    else:
        ways = [way for each in _components(ship, "movement") for way in entries(at(each, "speed", "locomotion"))]
        hints = " ".join([token(ship, "name"), token(ship, "vehicleType"), *(token(way, "mode") for way in ways)])
        flies = bool(at(ship, "speed.fly") or re.search(r"\b(air|fly|sky)|airship|spelljammer", hints))
        builder.sky(flies, f"no terrain is given, and {'she seems to fly' if flies else 'nothing says that she flies'}")


def _passed_over(ship: JsonObject, result: Imported) -> None:
    names = [tidy(each.get("name"), 60) for each in _components(ship, "trait", "other", "reaction", "actionstation")]
    if names := [name for name in names if name and name.casefold() != "actions"]:
        result.unused.append(f"Traits and special rules: {listed(names)}.")
    if any(at(each, "crew") for each in _components(ship, "weapon")):
        result.unused.append("Each weapon's own crew and loading time: the ship's actions work her weapons.")
    if at(ship, "initiative"):
        result.unused.append("Her own initiative bonus: a ship adds her Dexterity and her crew's quality.")
