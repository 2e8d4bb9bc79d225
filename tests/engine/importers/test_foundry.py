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
        ({"type": "vehicle", "system": {"vehicleType": "land"}}, "a land vehicle"),
        ({"type": "spell", "system": {}}, "a Foundry spell"),
        ({"type": "character", "system": {}, "_stats": {"systemId": "other"}}, "made for the game system other"),
    ],
)
def test_other_things_are_refused_by_name(load, actor, what):
    with pytest.raises(NotUnderstood, match=f"“Thing” is {what}"):
        load(actor | {"name": "Thing"})


def character(*changes, rules="2014", system=None, items=()):
    """A sorcerer of level 5, so proficiency +3, with every score 10 but Dexterity 12 and Charisma 16."""
    scores = {"str": 10, "dex": 12, "con": 10, "int": 10, "wis": 10, "cha": 16}
    dice = {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": "avg", "4": "avg", "5": "avg"}}
    levels = {"levels": 5, "hd": {"denomination": "d6"}, "advancement": [dice], "source": {"rules": rules}}
    effect = {"name": "Gift", "changes": [{"key": key, "mode": mode, "value": value} for key, mode, value in changes]}
    return {
        "name": "Ivo",
        "type": "character",
        "system": {
            "abilities": {ability: {"value": score} for ability, score in scores.items()},
            "attributes": {"ac": {"calc": "default"}},
            **(system or {}),
        },
        "effects": [effect] if changes else [],
        "items": [{"name": "Sorcerer", "type": "class", "system": levels}, *items],
    }


def flag(name):
    return f"flags.dnd5e.{name}", 5, "true"


@pytest.mark.parametrize(
    ("changes", "field", "value"),
    [
        ([("system.attributes.ac.min", 5, "10 + @abilities.dex.mod + @abilities.cha.mod")], "ac", 14),
        ([("system.attributes.ac.min", 5, "9")], "ac", 11),
        ([("system.attributes.ac.bonus", 2, "max(1, floor(@abilities.cha.mod / 2)) + 1[ring]")], "ac", 13),
        ([("system.attributes.hp.bonuses.overall", 2, "@classes.sorcerer.levels")], "max", 22 + 5),
        ([("system.attributes.hp.bonuses.overall", 2, "2 * @details.level")], "max", 22 + 10),
        ([("system.abilities.con.value", 5, "1")], "max", 5),  # each level gives at least 1
        ([("system.abilities.con.value", 4, "14"), ("system.abilities.con.value", 2, "2")], "max", 22 + 10),
        ([("system.attributes.hp.temp", 5, "7")], "temp_hp", 7),
        ([("system.attributes.prof", 2, "1")], "proficiency", 4),
    ],
)
def test_effects_on_a_sheet(load, changes, field, value):
    result = load(character(*changes))
    assert (getattr(result.people[0].sheet, field), result.unused) == (value, [])


@pytest.mark.parametrize(
    ("change", "rules", "rolls"),
    [
        (flag("jackOfAllTrades"), "2014", {"medicine": 1, "navigation": 1, "initiative": 2}),
        (flag("jackOfAllTrades"), "2024", {"medicine": 1, "navigation": 0, "initiative": 1}),
        (("flags.dnd5e.jackOfAllTrades", 5, "false"), "2014", {"medicine": 0}),
        (flag("diamondSoul"), "2014", {"str-save": 3, "dex-save": 4, "con-save": 3}),
        (flag("toolExpertise"), "2014", {"carpentry": 6, "navigation": 0}),
        (flag("remarkableAthlete"), "2014", {"athletics": 2, "initiative": 3, "medicine": 0, "str-save": 0}),
        (flag("initiativeAlert"), "2014", {"initiative": 6}),
        (flag("initiativeAlert"), "2024", {"initiative": 4}),
        (("system.attributes.init.ability", 5, "cha"), "2024", {"initiative": 3}),
        (("system.skills.arc.ability", 5, "cha"), "2024", {"arcana": 3}),
    ],
)
def test_what_changes_a_roll(load, change, rules, rolls):
    result = load(character(change, rules=rules, system={"tools": {"carpenter": {"value": 1}}}))
    assert ({roll: result.people[0].sheet.modifier(roll) for roll in rolls}, result.unused) == (rolls, [])


def test_advantage_and_reliable_talent_are_named(load):
    modes = [(f"system.{path}.roll.mode", 2, "1") for path in ("attributes.init", "abilities.dex.save", "skills.prc")]
    result = load(character(*modes, flag("reliableTalent")))
    assert result.unused == [
        "Gift: advantage on initiative, advantage on Dexterity saves, "
        "advantage on Perception checks and Reliable Talent."
    ]
    assert result.people[0].sheet.passive == 15


def test_enchanted_armour(load):
    change = {"key": "system.armor.magicalBonus", "mode": 4, "value": "2"}
    shield = {
        "name": "Shield",
        "type": "equipment",
        "system": {"equipped": True, "type": {"value": "shield"}, "armor": {"value": 2}},
        "effects": [{"name": "+2", "type": "enchantment", "origin": "Item.x", "transfer": True, "changes": [change]}],
    }
    assert load(character(items=[shield])).people[0].sheet.ac == 11 + 2 + 2


def test_a_hull_item_fills_the_actors_gaps_and_its_disagreement_is_named(load):
    hull = {"name": "Hull", "type": "equipment", "system": {"armor": {"value": 16}, "hp": {"max": 120, "dt": 8}}}
    system = {"attributes": {"ac": {"flat": 12}, "hp": {"value": 70, "max": 70, "dt": None}}}
    result = load({"name": "Lark", "type": "vehicle", "system": system, "items": [hull]})
    hull = result.ships[0][1].hull
    assert (hull.ac, hull.max, hull.threshold) == (12, 70, 8)
    assert result.unused == [
        "Hull: the Hull item disagrees with the actor, which is followed. "
        "It says AC 16, not 12; hit point maximum 120, not 70."
    ]


def test_a_ship_travels_at_the_speed_of_her_own_element(load):
    system = {
        "details": {"type": "water"},
        "attributes": {"travel": {"speeds": {"land": 9, "water": 4}, "units": "mph"}},
    }
    result = load({"name": "Duck", "type": "vehicle", "system": system})
    assert result.ships[0][1].parts["propulsion"].speed == 40
    assert result.unused == ["Other figures: attributes.travel.speeds.land 9."]
