"""Level, spell figures and a rough attack, from a character sheet."""

import pytest

from tests.engine.importers.made_up import CHARACTER
from tests.engine.importers.test_characters import gear, modifier, wren_with

RAPIER = gear(1, "Rapier", damage={"diceCount": 1, "diceValue": 8}, range=5, properties=[{"name": "Finesse"}])
BOW = gear(2, "Shortbow", False, damage={"diceCount": 1, "diceValue": 6}, range=80, attackType=2)


def rough(sheet):
    return sheet.rough_hit, sheet.rough_damage, sheet.rough_range


def of_class(name, level, *modifiers, carrying=(), **more):
    """With Dexterity +3 and Wisdom +2."""
    classes = [{"level": level, "definition": {"name": name, **more}}]
    return wren_with(*modifiers, classes=classes, inventory=list(carrying))


@pytest.mark.parametrize(
    ("character", "figures"),
    [
        (of_class("Fighter", 4, carrying=[RAPIER]), (2 + 3, 7, 5)),
        (of_class("Fighter", 11, carrying=[RAPIER, BOW]), (4 + 3, int(3 * 6.5), 80)),
        (of_class("Rogue", 5, carrying=[RAPIER]), (3 + 3, 7.5 + 10.5, 5)),
        (of_class("Cleric", 5, carrying=[RAPIER], spellCastingAbilityId=5), (3 + 2, 11, 120)),
        (of_class("Monk", 5), (None, None, None)),
    ],
)
def test_the_best_attack_from_beyond(load, character, figures):
    assert rough(load(character).people[0].sheet) == figures


def test_spell_figures_from_beyond(load):
    sheet = load(of_class("Druid", 9, modifier("bonus", "spell-attacks", 1), spellCastingAbilityId=5)).people[0].sheet
    assert (sheet.level, sheet.spell_dc, sheet.spell_attack) == (9, 8 + 4 + 2, 4 + 2 + 1)


@pytest.mark.parametrize(
    "bow",
    [
        {"damage": {"parts": [["1d8 + @mod", "piercing"]]}, "weaponType": "martialR", "attackBonus": "1"},
        {"damage": {"base": {"number": 1, "denomination": 8}}, "type": {"value": "martialR"}, "magicalBonus": 1},
    ],
)
def test_a_ranger_from_foundry(load, bow):
    ranger = {"levels": 5, "spellcasting": {"progression": "half", "ability": "wis"}}
    items = [("Ranger", "class", ranger), ("Longbow", "weapon", bow | {"range": {"value": 150}})]
    document = CHARACTER | {"items": [{"name": name, "type": kind, "system": data} for name, kind, data in items]}
    sheet = load(document).people[0].sheet
    dex, wis = sheet.ability("dex"), sheet.ability("wis")
    assert rough(sheet) == (3 + dex + 1, 2 * (4.5 + dex + 1), 150)
    assert (sheet.level, sheet.spell_dc, sheet.spell_attack) == (5, 8 + 3 + wis, 3 + wis)


def test_an_update_brings_the_new_level_and_keeps_what_was_typed(table, file):
    table("ship add Petrel brig", f"import {file(of_class('Fighter', 4, carrying=[RAPIER]))}")
    table("set Wren.spell-dc 13", f"import {file(of_class('Fighter', 5, carrying=[RAPIER]))} update")
    (wren,) = table.game.campaign.people.values()
    assert (wren.level, wren.rough_damage, wren.spell_dc) == (5, 15, 13)
