"""D&D Beyond's characters, a party at one go, and importing someone again."""

import json

import pytest

from engine.errors import NotUnderstood
from tests.engine.importers.made_up import CHARACTER, NEW_VEHICLE
from tests.engine.importers.made_up_folk import LURKER, WREN, gear, modifier


def wren_with(*modifiers, source="feat", **more):
    return WREN | {"modifiers": WREN["modifiers"] | {source: [*WREN["modifiers"].get(source, []), *modifiers]}} | more


@pytest.mark.parametrize("document", [WREN, {"success": True, "data": WREN}, {"character": WREN}])
def test_a_character_from_beyond(load, document):
    wren = (result := load(document)).people[0].sheet
    assert (wren.pc, wren.max, wren.hp, wren.ac, wren.darkvision) == (True, 23 + 4, 22, 12 + 3, True)
    rolls = {roll: wren.modifier(roll) for roll in ("perception", "dex-save", "navigation", "piloting", "initiative")}
    assert rolls == {"perception": 2 + 4, "dex-save": 3 + 2, "navigation": 2 + 2, "piloting": 2, "initiative": 3}
    assert result.unused == ["Other proficiencies: Stealth."]


RING = modifier("bonus", "armor-class", 1, componentId=9, requiresAttunement=True)
SHIELD = gear(2, "Shield", armorClass=2, armorTypeId=4)


@pytest.mark.parametrize(
    ("character", "ac"),
    [
        (wren_with(inventory=[gear(1, "Breastplate", armorClass=14, armorTypeId=2), SHIELD]), 14 + 2 + 2),
        (wren_with(inventory=[gear(1, "Plate", armorClass=18, armorTypeId=3)]), 18),
        (wren_with(inventory=[gear(1, "Plate", False, armorClass=18, armorTypeId=3)]), 10 + 3),
        (wren_with(modifier("set", "unarmored-armor-class", statId=5), inventory=[]), 10 + 3 + 2),
        (wren_with(RING, source="item", inventory=[gear(9, "Ring") | {"isAttuned": True}]), 10 + 3 + 1),
        (wren_with(RING, source="item", inventory=[gear(9, "Ring")]), 10 + 3),
        (wren_with(modifier("bonus", "armor-class", 2, restriction="against arrows")), 15),
        (wren_with(characterValues=[{"typeId": 1, "value": 19}]), 19),
    ],
)
def test_armor_class_from_beyond(load, character, ac):
    assert load(character).people[0].sheet.ac == ac


def test_feats_and_their_limits(load):
    feats = [
        modifier("bonus", "hit-points-per-level", 2),
        modifier("bonus", "dexterity-score", 6),
        modifier("set", "strength-score", 19),
        modifier("bonus", "initiative", bonusTypes=[1]),
        modifier("half-proficiency", "ability-checks"),
        modifier("resistance", "fire"),
        modifier("resistance", "cold", restriction="while raging"),
        modifier("advantage", "perception", restriction="by smell"),
    ]
    wren = (result := load(wren_with(*feats))).people[0].sheet
    assert (wren.max, wren.scores["dex"], wren.scores["str"]) == (27 + 8, 20, 19)
    assert (wren.modifier("initiative"), wren.modifier("medicine"), wren.modifier("perception")) == (5 + 2, 2 + 1, 6)
    assert wren.resistant == ["fire"]
    assert "advantage: perception (by smell)" in " ".join(result.unused)


def test_a_background_of_2024_takes_the_place_of_a_races_increases(load):
    background = {"definition": {"grantedFeats": [{"name": "Ability Scores"}]}}
    assert load(WREN | {"background": background}).people[0].sheet.scores["dex"] == 15


def pack(*actors):
    return "\n".join(map(json.dumps, actors))


PARTY = [CHARACTER, CHARACTER | {"name": "Tam"}]


def test_a_party_is_one_import_and_one_undo(table, file):
    said = table("ship add Petrel brig", f"import {file(pack(*PARTY, LURKER, PARTY[1]))}")
    assert [person.name for person in table.game.campaign.people.values()] == ["Isolde Reed", "Tam"]
    assert "“Reef Lurker” must be imported by name" in said and "an earlier character has the same name" in said
    table("undo")
    assert not table.game.campaign.people


def test_beside_a_ship_the_party_is_asked_for_by_name(load):
    with pytest.raises(NotUnderstood, match="Name one: All characters, "):
        load(pack(*PARTY, NEW_VEHICLE))
    assert len(load(pack(*PARTY, NEW_VEHICLE), "all").people) == 2


LEVEL_5 = WREN | {"baseHitPoints": 28, "removedHitPoints": 0, "classes": [{"level": 5}]}


@pytest.fixture
def wren(table, file):
    table("ship add Petrel brig", f"import {file(WREN)}", "role Wren lookout", "set Wren.exhaustion 1")
    return lambda: next(iter(table.game.campaign.people.values()))


def test_a_level_up_is_offered_and_not_taken_unasked(table, file, wren):
    with pytest.raises(NotUnderstood, match=r"hit point maximum 27 → 33, proficiency \+2 → \+3.*“update”"):
        table(f"import {file(LEVEL_5)}")
    assert wren().max == 27


def test_an_update_keeps_damage_exhaustion_and_roles(table, file, wren):
    [ship] = table.game.campaign.ships.values()
    table(f"import {file(LEVEL_5)} update")
    assert (wren().max, wren().hp, wren().modifier("perception"), wren().exhaustion) == (33, 33 - 5, 2 + 6, 1)
    assert table.game.campaign.ships[ship.id].posts == ship.posts != []
    table("undo")
    assert (wren().max, wren().hp) == (27, 22)


@pytest.mark.parametrize(("left", "maximum", "after"), [(0, 40, 0), (2, 10, 1)])
def test_an_update_neither_wakes_nor_fells(table, file, wren, left, maximum, after):
    table(f"set Wren.hp {left}", f"import {file(WREN | {'overrideHitPoints': maximum})} update")
    assert (wren().max, wren().hp) == (maximum, after)


def test_a_roster_updates_only_what_it_gives(table, file, wren):
    table(f"import {file('Name,AC' + chr(10) + 'wren hale,17' + chr(10) + 'Tam,12')} update")
    assert (wren().ac, wren().max, wren().darkvision, len(table.game.campaign.people)) == (17, 27, True, 2)


def test_the_same_file_again_changes_nothing(table, file, wren):
    with pytest.raises(NotUnderstood, match=r"already has Wren Hale\.$"):
        table(f"import {file(WREN)} update")


def levels(level, die, first=False):
    return {"level": level, "isStartingClass": first, "definition": {"hitDice": die}}


FIXED, ROLLED = ({"preferences": {"hitPointType": kind}} for kind in (1, 2))


@pytest.mark.parametrize(
    ("more", "maximum"),
    [
        (FIXED | {"classes": [levels(3, 8, True)]}, 8 + 5 + 5 + 3),
        (FIXED | {"classes": [levels(2, 6), levels(2, 12, True)]}, 12 + 7 + 4 + 4 + 4),
        (FIXED | {"classes": [levels(1, 10, True)], "bonusHitPoints": 5}, 10 + 1 + 5),
        (ROLLED | {"classes": [levels(3, 8, True)]}, 23 + 3),
        ({"overrideHitPoints": 30, "bonusHitPoints": 5}, 30),
        ({"modifiers": {"feat": [modifier("bonus", "hit-points", 40)]}}, 23 + 4 + 40),
    ],
)
def test_hit_points_from_beyond(load, more, maximum):
    assert load(WREN | more).people[0].sheet.max == maximum


@pytest.mark.parametrize("listed_with_the_character", [True, False])
@pytest.mark.parametrize(
    ("facts", "applies"),
    [
        ("canAttune isAttuned", True),
        ("canAttune", False),
        ("", True),
        ("isConsumable", False),
        ("canEquip", False),
        ("canEquip equipped", True),
        ("canEquip equipped isConsumable", False),
        ("canEquip equipped canAttune", False),
        ("canEquip canAttune isAttuned", False),
        ("canEquip equipped canAttune isAttuned", True),
    ],
)
def test_when_an_item_gives_its_modifiers(load, facts, applies, listed_with_the_character):
    has = {fact: fact in facts.split() for fact in ("canEquip", "canAttune", "isConsumable", "equipped", "isAttuned")}
    vigour = modifier("set", "constitution-score", 19, componentId=7, requiresAttunement=has["canAttune"])
    boon = has | {"definition": has | {"id": 7, "name": "Boon", "grantedModifiers": [vigour]}}
    character = wren_with(*[vigour] * listed_with_the_character, source="item", inventory=[boon])
    assert load(character).people[0].sheet.scores["con"] == (19 if applies else 12)


def typed(kind, value, of=None):
    return {"characterValues": [{"typeId": kind, "value": value, "valueId": of and str(of)}]}


@pytest.mark.parametrize(
    ("more", "figure", "value"),
    [
        (typed(4, 17), "ac", 17),
        (typed(3, 2), "ac", 15 + 2),
        (typed(5, 17), "passive", 17),
        (typed(23, 9, 13), "medicine", 9),
        (typed(27, 2, 2), "athletics", 3),
        (typed(34, 3, 105), "carpentry", 0 + 2),
        (typed(34, 4, 419), "cooking", 1 + 4),
        (typed(34, 1, 124), "navigation", 2),
        (typed(41, 3, 3), "con-save", 1 + 2),
        ({"customProficiencies": [{"name": "Cook's Utensils", "proficiencyLevel": 3, "miscBonus": 1}]}, "cooking", 4),
        ({"customProficiencies": [{"name": "Vehicles (Air)", "override": 8}]}, "piloting", 8),
        ({"customDefenseAdjustments": [{"type": 2, "adjustmentId": 7}]}, "resistant", ["cold"]),
        ({"customDefenseAdjustments": [{"type": 2, "adjustmentId": 22}]}, "immune", ["poison"]),
        ({"customDefenseAdjustments": [{"type": 2, "adjustmentId": 49}]}, "vulnerable", ["force"]),
        (typed(8, "Old Faithful", 1), "ac", 15),
    ],
)
def test_what_is_typed_over_the_sheet(load, more, figure, value):
    wren = (result := load(WREN | more)).people[0].sheet
    assert (getattr(wren, figure) if hasattr(wren, figure) else wren.modifier(figure)) == value
    assert result.unused == ["Other proficiencies: Stealth."]


def test_what_is_typed_and_has_no_place_here_is_named(load):
    defences = [{"type": 1, "adjustmentId": 7}, {"type": 2, "adjustmentId": 13}]
    result = load(WREN | typed(7, 15) | {"customDefenseAdjustments": defences})
    assert result.people[0].sheet.resistant == []
    assert all(said in result.unused[-1] for said in ("passive Insight", "defence numbered 7", "numbered 13"))


@pytest.mark.parametrize("line", ["update", ""])
def test_the_report_of_an_update_tells_only_what_is_so(table, file, wren, line):
    roster = file("Name,Role,HP,AC,Exhaustion\nWren Hale,Cook,9/30,15,3\nTam,Bosun,8,12,\n")
    said = table(f"import {roster} {line}")
    assert "hit point maximum 27 → 30 and hit points 22 → 25" in said and "Tam: bosun (day)" in said
    assert "keeps their roles (lookout by day), the damage taken and their exhaustion (1)" in said
    assert "cook" not in said and "9 of 30" not in said
    assert (wren().hp, wren().exhaustion) == (25 if line else 22, 1)


def test_a_roster_that_differs_only_in_a_role_says_that_it_is_kept(table, file, wren):
    roster = file("Name,Role\nWren Hale,Cook\n")
    with pytest.raises(NotUnderstood, match=r"keeps their roles \(lookout by day\)"):
        table(f"import {roster} update")


def test_a_roster_can_take_a_figure_back_to_the_usual_one(table, file, wren):
    table("set Wren.proficiency 3")
    roster = file("Name,Level,Darkvision\nWren Hale,4,no\n")
    assert "darkvision yes → no" in table(f"import {roster} update")
    assert (wren().proficiency, wren().darkvision) == (2, False)


def test_an_update_that_shows_only_in_the_sky_is_one(table, file, wren):
    roster = file("Name,Tools\nWren Hale,Vehicles (air)\n")
    assert "piloting +2 (+0 in the sky) → +2" in table(f"import {roster} update")


@pytest.mark.parametrize(("bypass", "resists"), [("mgc", ["cold", "nonmagical-slashing"]), ("sil", ["cold"])])
def test_a_resistance_that_only_magic_gets_through(load, bypass, resists):
    traits = {"traits": {"dr": {"value": ["cold", "slashing"], "bypasses": [bypass]}}}
    [person] = load(CHARACTER | {"system": CHARACTER["system"] | traits}).people
    assert person.sheet.resistant == resists
