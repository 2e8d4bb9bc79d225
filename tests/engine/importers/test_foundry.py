import json

import pytest

from engine.errors import NotUnderstood
from engine.importers import read
from tests.engine.importers.made_up import CHARACTER, NEW_VEHICLE, OLD_VEHICLE


def test_an_old_vehicle_keeps_its_damage(load):
    result = load(OLD_VEHICLE)
    ship = result.ships[0][1]
    assert " ".join(ship.parts) == "hull helm sails ballista1 ballista2"
    assert (ship.hull.ac, ship.hull.hp, ship.hull.max, ship.parts["helm"].destroyed) == (14, 210, 240, True)
    assert (ship.crew, ship.passengers, ship.dex, ship.actions, ship.crew_per_action) == (16, 8, -2, 3, [2, 6, 12])
    sails, ballista = ship.parts["sails"], ship.parts["ballista1"]
    assert (sails.hp, sails.speed, sails.with_wind, sails.into_wind, sails.loss, sails.loss_per) == (
        55,
        35,
        45,
        10,
        10,
        20,
    )
    assert (ballista.attack, ballista.damage, ballista.long_range, ballista.tethers) == (7, "3d8", 400, True)
    assert result.unsure_of_sky and "Salt Pork" in result.unused[0]


def test_a_new_vehicle_is_read_from_its_biography_too(load):
    ship = load(NEW_VEHICLE).ships[0][1]
    assert (ship.sky, ship.crew, ship.hull.ac, ship.hull.hp, ship.parts["propulsion"].speed) == (True, 9, 16, 150, 70)
    gun = ship.parts["spark-thrower1"]
    assert (gun.attack, gun.damage, gun.damage_type, gun.range, gun.long_range) == (8, "4d6", "lightning", 100, 300)


def test_a_new_character_is_worked_out(load):
    result = load({"actor": CHARACTER})
    sheet = result.people[0].sheet
    assert (sheet.pc, sheet.proficiency, sheet.darkvision) == (True, 3, True)
    assert (sheet.hp, sheet.max) == (20, 8 + 5 + 7 + 2 + 5 + 5 * 2)
    assert sheet.ac == 14 + 2 + 1  # the ring counts once, and the stowed shield not at all
    rolls = {
        "perception": 8,
        "rally": 3,
        "performance": 1,
        "navigation": 5,
        "piloting": 4,
        "dex-save": 6,
        "initiative": 5,
    }
    assert {roll: sheet.modifier(roll) for roll in rolls} == rolls
    assert sheet.modifier("piloting", sky=True) == 1
    assert "1d4" in result.unused[0] and "Armor Class 17" in " ".join(result.derived)


def test_an_old_character(load):
    data = {
        "abilities": {"int": {"value": 14}, "con": {"value": 12}},
        "attributes": {"ac": {"value": 15}, "hp": {"value": 50, "max": 44}, "prof": 3},
        "traits": {"toolProf": {"value": ["carpenter"], "custom": "Vehicles (Air)"}},
    }
    items = [{"name": "Cook's Utensils", "type": "tool", "data": {"proficient": 2}}]
    result = load({"name": 'Tam "Tar" Oakum', "type": "character", "data": data, "items": items})
    sheet = result.people[0].sheet
    assert (sheet.name, sheet.ac, sheet.hp) == ("Tam “Tar” Oakum", 15, 44)
    assert [sheet.modifier(roll, sky=True) for roll in ("carpentry", "piloting", "cooking")] == [5, 5, 7]
    assert any("more than the maximum" in each for each in result.unused)


def test_the_last_line_of_a_pack_wins(file):
    lines = [
        OLD_VEHICLE | {"_id": "a"},
        CHARACTER | {"_id": "b"},
        NEW_VEHICLE | {"_id": "c"},
        OLD_VEHICLE | {"_id": "a", "name": "Renamed"},
        {"_id": "c", "$$deleted": True},
    ]
    found = read(file("\n".join(map(json.dumps, lines))))
    assert [(each.name, each.kind) for each in found] == [("Renamed", "ship"), ("Isolde Reed", "people")]


@pytest.mark.parametrize(
    ("actor", "what"),
    [
        ({"type": "npc", "system": {"details": {"type": {"value": "dragon"}}}}, "a creature"),
        ({"type": "vehicle", "system": {"vehicleType": "land"}}, "a land vehicle"),
        ({"type": "spell", "system": {}}, "a Foundry spell"),
        ({"type": "character", "system": {}, "_stats": {"systemId": "other"}}, "made for the game system other"),
    ],
)
def test_other_things_are_refused_by_name(load, actor, what):
    with pytest.raises(NotUnderstood, match=f"“Thing” is {what}"):
        load(actor | {"name": "Thing"})
