"""5etools data and homebrew: ships, spelljammers, elemental airships, and the ships in tables of items."""

import re
from functools import partial

from engine.errors import NotUnderstood
from engine.importers import prose
from engine.importers.candidates import Candidate, Contents
from engine.importers.fivetools_copies import Shelf, identity, lineage, resolved
from engine.importers.haul import Haul
from engine.importers.loose import Entry, amount, at, entries, integer, many, members, tidy, token
from engine.importers.shipwright import Shipwright, drive_kind, is_helm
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


def contents(documents: list[Entry]) -> Contents:
    shelves: dict[str, list[Entry]] = {"vehicle": [], "item": []}
    for document in documents:
        for shelf, listing in _listings(document).items():
            named = [each for each in entries(listing) if "name" in each]
            shelves.setdefault("vehicle" if shelf == "ship" else shelf, []).extend(named)

    if sum(map(len, shelves.values())) > MOST_ENTRIES:
        raise NotUnderstood(f"It has more than {MOST_ENTRIES:,} entries, which is the limit.")

    found, taken = Contents(), set()
    for shelf, listing in shelves.items():
        index = {identity(each): each for each in listing} if shelf in ("vehicle", "item") else {}
        for entry in listing:
            name = tidy(entry["name"])
            if what := _instead(shelf, entry, index):
                if shelf == "vehicle" or (name and "source" in entry and not shelf.endswith("fluff")):
                    found.others.setdefault(name, what)
            elif shelf == "vehicle" or identity(entry) not in taken:  # a full stat block is better than its table row
                taken.add(identity(entry))
                found.append(Candidate(name, "ship", partial(_ship, shelf, entry, index), tidy(entry.get("source"))))
    return found


def _listings(document: Entry) -> Entry:
    """A document's lists, by name. One that is itself a ship is a list of one."""
    if "name" in document and document.keys() & {"vehicletype", "hull", "capcrew", "vehhp"}:
        return {"item" if "vehhp" in document else "vehicle": [document]}
    return {shelf: listing for shelf, listing in document.items() if isinstance(listing, list)}


def _instead(shelf: str, entry: Entry, index: Shelf) -> str:
    """What an entry is, if it is not a ship."""

    def inherited(key: str) -> object:
        return next((each[key] for each in lineage(entry, index) if key in each), None)

    if shelf == "item" and token(inherited("type")).partition("|")[0] in ITEM_TERRAIN:
        return ""
    sort = token(inherited("vehicletype")) if shelf == "vehicle" else shelf
    if shelf == "vehicle" and sort in SHIP_TYPES:
        return "a land vehicle" if list(map(token, many(inherited("terrain")))) == ["land"] else ""
    article = "an" if sort[:1] in "aeiou" else "a"
    return NOT_SHIPS.get(sort) or f"{article} {tidy(sort, 40)}"


def _ship(shelf: str, entry: Entry, index: Shelf) -> Haul:
    wright = Shipwright(tidy(entry["name"]))
    ship = resolved(entry, index, wright.haul)
    if shelf == "item":
        ship = _as_vehicle(ship)
    wright.hull(_defences(at(ship, "hull")))
    for control in _components(ship, "control", "station"):
        name = tidy(control.get("name")) or "helm"
        if attack := _attack(control, wright.haul):
            wright.part("weapon", name, _defences(control) | attack, integer(control, "count"))
        else:
            wright.part("helm" if is_helm(name) else "other", name, _defences(control), integer(control, "count"))
    for movement in _components(ship, "movement"):
        name, ways = tidy(movement.get("name")), at(movement, "speed", "locomotion", "entries")
        figures = prose.speeds(f"{prose.plain(ways)}; {prose.plain(movement.get('hpnote'))}")
        wright.part(drive_kind(name), name, _defences(movement) | figures, integer(movement, "count"))
    for weapon in _components(ship, "weapon"):
        figures = _defences(weapon) | _attack(weapon, wright.haul)
        wright.part("weapon", tidy(weapon.get("name")), figures, integer(weapon, "count"))
    wright.pace(_best(ship.get("speed")), _best(ship.get("pace")))
    wright.company(integer(ship, "capCrew"), integer(ship, "capPassenger"), at(ship, "capCargo"))
    wright.actions(*_actions(ship))
    wright.dexterity(integer(ship, "dex"))
    wright.defences(ship.get("immune"), [ship.get("resist"), ship.get("vulnerable")])
    _sky_or_water(ship, wright)
    _passed_over(ship, wright.haul)
    return wright.launch()


def _as_vehicle(item: Entry) -> Entry:
    return item | {
        "terrain": ITEM_TERRAIN.get(token(item, "type").partition("|")[0]),
        "hull": {"ac": at(item, "vehAc"), "hp": at(item, "vehHp"), "dt": at(item, "vehDmgThresh")},
        "capcrew": at(item, "crew", "crewMax", "crewMin"),
        "pace": at(item, "vehSpeed"),
        "weapon": None,  # among items this is a flag
    }


def _components(ship: Entry, *keys: str) -> list[Entry]:
    return [each for key in keys for each in entries(ship.get(key))][:MOST_COMPONENTS]


def _defences(part: object) -> Entry:
    return {"ac": integer(part, "ac"), "max": integer(part, "hp"), "threshold": integer(part, "dt")}


def _attack(weapon: Entry, haul: Haul) -> Entry:
    """The first of a component's attacks that deals damage."""
    ways = [*entries(weapon.get("action"))[:20], weapon]
    attacks = ((way, prose.attack(prose.plain(way))) for way in ways)
    used, attack = next(((way, attack) for way, attack in attacks if "damage" in attack), ({}, {}))
    if others := [tidy(way.get("name")) for way in ways[:-1] if way is not used]:
        haul.unused.append(f"{tidy(weapon.get('name'))}: {listed(others)}.")
    if re.search(r"saving throw|grapple|harpooned|half as much|prone", prose.plain(used)):
        haul.unused.append(f"{tidy(weapon.get('name'))}: what it does besides its damage is left for you to apply.")
    return attack


def _best(speed: object) -> float | None:
    """One figure from a speed or a pace, which may be given for each way of moving."""
    if isinstance(speed, dict):
        speed = at(speed, "fly", "swim") or next(iter(members(speed)), None)
    return amount(at(speed, "number") or speed)


def _actions(ship: Entry) -> tuple[int | None, list[int]]:
    if isinstance(table := ship.get("actionthresholds"), dict):
        fewest = {count: integer(crew) or 0 for key, crew in table.items() if (count := integer(key))}
        if fewest:
            return max(fewest), list(fewest.values())
    said = [each for each in entries(ship.get("other")) if token(each, "name") == "actions"]
    return prose.actions(prose.plain([ship.get("action"), said]))


def _sky_or_water(ship: Entry, wright: Shipwright) -> None:
    terrain = [token(each) for each in many(ship.get("terrain"))]
    if {"air", "space"} & set(terrain):
        wright.sky(True, "" if terrain[0] in ("air", "space") else "she can fly, though that is not listed first")
    elif "sea" in terrain:
        wright.sky(False)
    else:
        ways = [way for each in _components(ship, "movement") for way in entries(at(each, "speed", "locomotion"))]
        hints = " ".join([token(ship, "name"), token(ship, "vehicleType"), *(token(way, "mode") for way in ways)])
        flies = bool(at(ship, "speed.fly") or re.search(r"\b(air|fly|sky)|airship|spelljammer", hints))
        wright.sky(flies, f"no terrain is given, and {'she seems to fly' if flies else 'nothing says that she flies'}")


def _passed_over(ship: Entry, haul: Haul) -> None:
    names = [tidy(each.get("name"), 60) for each in _components(ship, "trait", "other", "reaction", "actionstation")]
    if names := [name for name in names if name and name.casefold() != "actions"]:
        haul.unused.append(f"Traits and special rules: {listed(names)}.")
    if any(at(each, "crew") for each in _components(ship, "weapon")):
        haul.unused.append("Each weapon's own crew and loading time: the ship's actions work her weapons.")
    if at(ship, "initiative"):
        haul.unused.append("Her own initiative bonus: a ship adds her Dexterity and her crew's quality.")
