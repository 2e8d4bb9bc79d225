"""The pages for starting a fight, the party, set-up and a voyage."""

import pytest

from tests.dashboard.choosing import message, press
from tests.keyboard import typed

PARTY = typed("ship add Petrel brig; crew add Wren pc hp=30 ac=14; role Wren pilot; crew add Kit pc")


def person(keys, name):
    return next(each for each in keys.desk.campaign.people.values() if each.name == name)


def test_a_fight_is_set_up_on_one_page_and_one_undo_takes_it_back(keys):
    press(keys, typed("ship add Petrel brig; ship add Widow brig enemy; ship add Shrike galley enemy"))
    assert "The party fights Widow." in keys("gF2p\x1bp900wwNs")
    keys("\n")
    assert keys.lines[3:] == ["offstage Shrike", "engage 900 w wind=ne surprised=enemy"]
    assert sorted(keys.state["fight"]["order"]) == ["Petrel", "Widow"]
    assert "The enemy is surprised" in message(keys)
    keys("u")
    assert len(keys.lines) == 3


def test_a_place_can_be_taken_back(keys):
    press(keys, typed("ship add Petrel brig; ship add Widow brig enemy") + "gFp\np-\n")
    assert (keys.lines[-1], keys.state["chart"]) == ("fight start", None)


def test_a_level_is_gained_in_one_line_and_lost_by_one_undo(keys):
    press(keys, PARTY + "S6W6 38 . +6 15\n")
    wren = person(keys, "Wren")
    assert (wren.level, wren.max, wren.hp, wren.ac, wren.modifier("piloting"), wren.spell_dc) == (6, 38, 38, 14, 6, 15)
    assert "level 6 · HP 38 · AC 14 · mod +6 · DC 15" in keys.screen
    keys("\nu")
    assert (person(keys, "Wren").level, person(keys, "Wren").max) == (None, 30)


def test_a_column_can_be_named(keys):
    press(keys, PARTY + "S6Khit 7 18 80 ac=16\n")
    kit = person(keys, "Kit")
    assert (kit.rough_hit, kit.rough_damage, kit.rough_range, kit.ac, kit.level) == (7, 18, 80, 16, None)


@pytest.mark.parametrize(
    ("line", "why"),
    [("5 30 99", "Armor Class"), ("5 30 14 +2", "no role"), ("range 5 5", "no column left"), ("luck 3", "column")],
)
def test_a_row_with_a_slip_changes_nothing(keys, line, why):
    press(keys, f"{PARTY}S6K{line}\n")
    assert why in message(keys)
    assert len(keys.lines) == 4


def test_a_new_campaign_with_four_characters_and_their_figures(keys):
    crew = {"Wren": "p", "Old Tom": "b", "Kit": "l", "Isolde": "m"}
    press(keys, "\nPetrel\nb" + "".join(f"{name} 30 14 +5\n{role}" for name, role in crew.items()) + "\n\n")
    rolls = "piloting", "carpentry", "perception", "navigation"
    for name, roll in zip(crew, rolls, strict=True):
        assert (person(keys, name).max, person(keys, name).ac, person(keys, name).modifiers) == (30, 14, {roll: 5})
    assert len(keys.desk.modes) == 1


def test_going_back_does_not_end_set_up(keys):
    press(keys, "\nPetrel\nb\b\bWran\n\b\b\ben\nc\n\b\bGuard 2\n\n")
    assert [(each.name, each.pc) for each in keys.desk.campaign.people.values()] == [("Wren", True), ("Guard 2", True)]


def test_a_role_is_not_taken_unsaid(keys):
    press(keys, "\nPetrel\nbWren\ncKit 20 12 +1\nc")
    assert "It is taken from Wren." in message(keys)


def test_cancelling_one_field_keeps_the_voyage_plan(keys):
    press(keys, typed("ship add Petrel brig") + "gv5\ntSaltmarsh\nz\x1br\x1bcd6\n\n")
    assert keys.lines[-1] == "voyage 6 to=Saltmarsh charts ship=Petrel"
