"""What spells add to the vocabulary. The figures are the SRD 5.2.1's."""

import pytest

from tests.engine.rules.combat.brigs import objects, offered, on_to, running
from tests.engine.rules.combat.test_players_turn import BOARDED, FIGHT, HELD, PARTY, hp
from tests.table import loaded_dice

APART = "place Petrel; place Widow 400 e"


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("cast healing word Kit level=3", "6d4+5"),
        ("set Wren.level 9; cast healing word Kit", "2d4+3"),  # her proficiency bonus is then 4
        ("cast flame strike Rusk level=6", "6d6+6d6"),
        ("cast ice knife Rusk level=3; 20", "1d10"),
        ("cast ice knife Rusk level=3; 20; 5", "4d6"),
        ("cast false life level=3", "2d4+14"),
        ("cast hex Rusk; cast fire bolt Rusk; 20", "1d10+1d6"),
        ("cast hex Rusk; cast fire bolt Cut1; 20", "1d10"),
    ],
)
def test_the_dice_that_are_asked_for(table, line, dice):
    table(FIGHT, line)
    assert table.question["dice"] == dice


def test_a_total_that_is_called_includes_the_mark(table):
    table(FIGHT, "cast hunter's mark Rusk; attack Rusk; 20; 9")
    assert hp(table, "Rusk") == 75


def test_aid_raises_the_maximum_for_eight_hours(table):
    table(PARTY, "cast aid Wren,Kit level=3 by=Wren; set Wren.hp 38; wait 7h")
    table.reopen()
    assert (hp(table, "Kit"), table.person("Kit")["max"]) == (40, 40)
    table("wait 1h")
    assert (hp(table, "Kit"), table.person("Kit")["max"]) == (30, 30)


def test_shield_turns_the_hit_and_lasts_to_her_next_turn(table):
    table(FIGHT, "next; next; attack Wren with=pistol times=1; 18; cast shield by=Wren")
    assert (hp(table, "Wren"), table.question) == (30, None)
    table("attack Wren with=pistol times=1")
    assert table.question["dc"] == 19
    table("1")
    on_to(table, "Wren")
    assert not running(table)


@pytest.mark.parametrize(("total", "on_offer"), [(18, True), (19, False)])
def test_whoever_has_cast_shield_is_offered_it_where_it_would_help(table, total, on_offer):
    table(FIGHT, "cast shield")
    on_to(table, "Wren")
    table(f"attack Wren with=pistol times=1 by=Rusk; {total}")
    assert ("cast shield by=Wren" in offered(table)) == on_offer


def test_spare_the_dying_and_revivify(table):
    table(FIGHT, "damage Kit 30")
    assert "Kit is stable" in table("cast spare the dying Kit")
    table("damage Kit 30; yes")
    objects(table, "cast healing word Kit", "Kit is dead")
    on_to(table, "Wren")
    table("cast revivify Kit")
    assert hp(table, "Kit") == 1


@pytest.mark.parametrize(
    ("spell", "blow", "left"),
    [
        ("stoneskin Kit", "slashing", 25),
        ("stoneskin Kit", "fire", 20),
        ("protection from energy Kit as=fire", "fire", 25),
        ("protection from energy Kit as=fire", "acid", 20),
        ("mind blank Kit", "psychic", 30),
    ],
)
def test_a_ward_against_a_type_of_damage(table, spell, blow, left):
    table(FIGHT, f"cast {spell}; damage Kit 10 {blow}")
    assert hp(table, "Kit") == left


def test_heroism_keeps_off_fear(table):
    table(FIGHT, "cast heroism Kit")
    objects(table, "effect Kit frightened", "immune")


def test_a_spell_that_lasts_is_repeated_at_its_level_for_its_own_cost(table):
    table(FIGHT, "cast spiritual weapon Rusk level=4; 1")
    on_to(table, "Wren")
    assert "cast spiritual-weapon by=Wren " in offered(table)
    table("cast fire bolt Rusk; 1; cast spiritual weapon Rusk; 20")
    assert table.question["dice"] == "3d8+5"


def test_a_web_can_wait_for_someone_to_walk_in(table):
    table(FIGHT, "cast web; cast web Rusk; 2; cast web Cut1; 2")
    assert [table.person(name)["conditions"] for name in ("Rusk", "Cut1")] == [["restrained"]] * 2


def test_concentration_ends_when_nobody_is_held(table):
    table(HELD, "next; next")
    assert table.person("Wren")["conditions"] == ["concentrating"]
    with loaded_dice(20):
        table("next")
    assert not running(table)


def test_a_sleeper_wakes_when_concentration_ends(table):
    table(FIGHT, "cast sleep Rusk; 2; next; next")
    with loaded_dice(1):
        table("next")
    assert table.person("Rusk")["conditions"] == ["unconscious"]
    table("lift Wren")
    assert "unconscious" not in table.person("Rusk")["conditions"]


@pytest.mark.parametrize(("before", "after"), [(100, 0), (101, 41)])
def test_power_word_kill(table, before, after):
    table(FIGHT, f"set Rusk.max 200; set Rusk.hp {before}; cast power word kill Rusk; 60")
    assert hp(table, "Rusk") == after


def test_help_for_a_deck_leaves_out_the_enemy(table):
    table(BOARDED, "cast pass without trace Widow")
    assert [each.on for each in table.view().effects if each.text.startswith("Pass")] == ["Wren"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cast cure wounds Petrel.sails", "for someone with a name"),
        ("cast hex Widow.hands", "for someone with a name"),
        ("cast hex", "Say on whom"),
        ("cast fireball Rusk as=cold", "no such choice"),
        ("cast chromatic orb Rusk as=force", "acid, cold"),
        ("cast cure wounds by=Kit", "DC is not known"),
    ],
)
def test_bad_input_changes_nothing(table, line, message):
    table(FIGHT)
    table.refuses(line, message)


@pytest.mark.parametrize(
    ("first", "line", "reason"),
    [
        (APART, "cast fireball Kit,Rusk", "Fireball reaches 150 ft"),
        ("note a", "cast fire bolt Rusk,Cut1", "takes 1 target"),
        ("note a", "cast magic missile Rusk,Cut,Kit", "takes 3 targets"),
        ("note a", "cast prayer of healing", "10 min"),
        ("damage Wren 60; yes", "cast bless by=Wren", "is dead"),
    ],
)
def test_the_rules_object(table, first, line, reason):
    table(FIGHT, first)
    objects(table, line, reason)
