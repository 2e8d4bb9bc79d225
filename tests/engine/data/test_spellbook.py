"""The spells of the SRD 5.2.1: how many are played, and that every one can be cast."""

from collections import Counter

import pytest

from engine.data.spellbook import spell_keys, spell_named
from engine.model.spell import HIGHEST_SLOT
from engine.rules.combat.sea_spells import SEA_SPELLS

SHIPS = """
ship add Petrel brig; crew add Wren pc hp=300 ac=14; crew add Kit pc hp=300 ac=14
set Wren.spell-dc 15; set Wren.spell-attack 7; ship add Widow brig enemy; foe pirate-captain name=Rusk aboard=Widow
"""
FIGHT = "fight start Wren=20 Kit=18 Rusk=15 Petrel=10 Widow=8"


def spells():
    return [spell_named(key, {}) for key in spell_keys({})]


def how_played(spell):
    """A save, or a name that stays on its target, is not enough to count."""
    if not (spell.ability.played or spell.id in SEA_SPELLS):
        return "note only" if spell.ability.note else "name only"
    return "in part" if spell.ability.note else "whole"


def test_how_many_are_played():
    assert Counter(map(how_played, spells())) == {"whole": 71, "in part": 118, "note only": 55, "name only": 95}


def test_every_note_is_short():
    assert max(len(each.ability.note) for each in spells()) < 105


def roll_through(table):
    while table.question:
        table("roll")
    assert table.view().ships
    assert table.view(players=True).ships


@pytest.mark.parametrize("level", range(HIGHEST_SLOT + 1))
def test_every_spell_is_cast_at_its_own_level_and_a_higher_one(table, level):
    table(SHIPS, FIGHT)
    for spell in (each for each in spells() if each.level == level):
        for slot in (level or 1, HIGHEST_SLOT if level else 17):
            made = len(table.game.history)
            whom = "Rusk" if spell.ability.harms else "Kit" if spell.ability.targets else ""
            said = table(f"cast {spell.id} {whom} level={slot} !")
            assert "Wren casts" in said, spell.name
            roll_through(table)
            assert spell.ability.concentration or "concentrating" not in table.person("Wren")["conditions"], spell.name
            if spell.ability.played:
                table("next !; next !; next !")  # to the end of Rusk's turn
                roll_through(table)
            while len(table.game.history) > made:
                table("undo")
