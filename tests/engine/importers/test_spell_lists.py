"""A Spellcasting trait gives a creature its spells. The stat blocks are made up."""

from engine.importers.spell_lists import spellcasting

BLOCK = """Tide Caller
Medium humanoid, neutral
Armor Class 12
Hit Points 40 (9d8)
Speed 30 ft.
STR DEX CON INT WIS CHA
10 (+0) 14 (+2) 10 (+0) 12 (+1) 16 (+3) 11 (+0)
Challenge 2 (450 XP)
Spellcasting. The caller's spellcasting ability is Wisdom (spell save DC 13, +5 to hit with spell attacks).
Cantrips (at will): ray of frost, brine spit
2nd level (1 slot): hold person, Melf's acid arrow
Actions
Club. Melee Weapon Attack: +2 to hit, reach 5 ft., one target. Hit: 2 (1d4) bludgeoning damage.
"""


def test_the_wording_of_2024():
    text = "(spell save DC 15): At Will: Light (a lamp, or a star), Shatter (level 3 version) 2/Day Each: Fly, Web"
    spells = {"light": {}, "shatter": {"level": 3}, "fly": {"per_day": 2}, "web": {"per_day": 2}}
    assert spellcasting(text) == (15, None, spells)


def test_a_spell_with_no_heading_is_not_guessed_at():
    assert spellcasting("It knows fireball, and light.") == (None, None, {})


def test_an_imported_caster_casts_and_shares_its_slots(table, tmp_path):
    (file := tmp_path / "caller.txt").write_text(BLOCK)
    table(f"ship add Petrel brig; crew add Kit pc hp=30 ac=14; import {file}; foe tide-caller name=Foe aboard=Petrel")
    table("fight start Foe=20 Kit=9 Petrel=5; cast hold person Kit")
    assert table.question["dc"] == 13
    assert "Overruled: Foe's acid-arrow is used up" in table("15; cast acid arrow Kit !")
