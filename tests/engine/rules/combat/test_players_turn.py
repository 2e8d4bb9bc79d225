"""A character's own attacks and spells. The player calls the numbers, and the figures are the SRD 5.2.1's."""

import pytest

from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import asked, objects, offered, on_to
from tests.table import loaded_dice

PARTY = """
ship add Petrel brig; crew add Wren pc hp=30 ac=14; crew add Kit pc hp=30 ac=14; set Wren.spell-dc 15
ship add Widow brig enemy; foe pirate-captain name=Rusk aboard=Widow; foe pirate 2 name=Cut aboard=Widow
"""
FIGHT = f"{PARTY}; fight start Wren=20 Kit=18 Rusk=15 Cut=12 Petrel=10 Widow=8"
BOARDED = f"{FIGHT}; board Widow !"


def hp(table, name):
    return table.person(name)["hp"]


@pytest.mark.parametrize(("total", "left"), [("17; 9", 75), ("16", 84)])
def test_an_attack_is_judged_against_the_ac(table, total, left):
    table(FIGHT, "attack Rusk")
    assert asked(table) == ("attack", "Wren", 17, "flat")
    table(total)
    assert (hp(table, "Rusk"), table.question) == (left, None)


def test_the_program_makes_up_no_damage(table):
    table(FIGHT, "attack Rusk; 20")
    with pytest.raises(NotUnderstood, match="the total that the player calls"):
        table("roll")


@pytest.mark.parametrize(
    ("start", "how", "mode"),
    [(BOARDED, "", "advantage"), (BOARDED, "ranged", "disadvantage"), (FIGHT, "", "disadvantage")],
)
def test_a_prone_target_is_easier_only_from_beside_it(table, start, how, mode):
    table(start, f"effect Rusk prone; attack Rusk {how}")
    assert table.question["mode"] == mode


def test_resistance_goes_by_the_type_that_is_given(table):
    table(FIGHT, "foe skeleton aboard=Petrel; attack Skeleton type=bludgeoning; 20; 5")
    assert hp(table, "Skeleton") == 3


def test_a_part_keeps_its_threshold(table):
    table(FIGHT, "attack hull; 20; 9")
    assert table.hp("Widow") == 300


@pytest.mark.parametrize(("damage", "lost"), [(10, 0), (11, 1), (30, 1)])
def test_hit_points_dealt_to_hands_are_hit_points(table, damage, lost):
    table(FIGHT)
    before = table.ship("Widow")["hands"]
    table(f"attack Widow.hands; 12; {damage}")
    assert table.ship("Widow")["hands"] == before - lost


def test_a_captain_may_parry_a_blade_and_not_an_arrow(table):
    table(BOARDED, "attack Rusk ranged; 18")
    assert not any("riposte" in line for line in offered(table))
    table("4; attack Rusk; 18")
    assert "attack with=riposte by=Rusk" in offered(table)


def test_fireball_asks_for_the_dice_and_then_the_saves(table):
    table(FIGHT, "cast fireball Rusk,Cut1,Widow.sails")
    assert table.question["dice"] == "8d6"
    table("28; 15 14")
    assert (hp(table, "Rusk"), hp(table, "Cut1"), table.hp("Widow", "sails")) == (70, 5, 72)


@pytest.mark.parametrize(
    ("line", "dice"),
    [
        ("cast fireball Rusk level=5", "10d6"),
        ("cast fire bolt Rusk level=4; 20", "1d10"),
        ("cast fire bolt Rusk level=5; 20", "2d10"),
        ("set Wren.level 17; cast fire-bolt Rusk; 20", "4d10"),
        ("cast cure wounds Kit level=2", "4d8+5"),  # DC 15, less 8, less a proficiency bonus of 2
    ],
)
def test_a_spell_grows_with_its_level(table, line, dice):
    table(FIGHT, line)
    assert table.question["dice"] == dice


def test_healing_is_the_total_that_is_called(table):
    table(FIGHT, "damage Kit 20; cast cure-wounds Kit; 12")
    assert hp(table, "Kit") == 22


def test_darts_and_rays_are_dealt_round_their_targets(table):
    table(FIGHT, "cast magic missile Rusk,Cut1; 4")
    assert (hp(table, "Rusk"), hp(table, "Cut1")) == (76, 29)
    table("cast scorching ray Rusk level=3 !; 1 1 1 20; 7")
    assert (hp(table, "Rusk"), table.question) == (69, None)


HELD = f"{FIGHT}; cast hold person Rusk; 14"


def test_hold_person_is_shaken_off_by_a_later_save(table):
    table(HELD, "next; next")
    assert table.person("Rusk")["conditions"] == ["paralyzed"]
    with loaded_dice(10):  # +5 against 15
        table("next")
    assert table.person("Rusk")["conditions"] == []


@pytest.mark.parametrize("line", ["damage Wren 5; 9", "damage Wren 30", "cast bless !", "lift Wren", "fight end !"])
def test_hold_person_ends_with_the_casters_concentration(table, line):
    table(HELD, line)
    assert table.person("Rusk")["conditions"] == []


def test_the_players_see_their_own_spell_on_an_enemy(table):
    table(HELD)
    assert ("Rusk", "paralyzed") in [(each.on, each.text) for each in table.view(players=True).effects]


def test_bless_adds_to_the_rolls_that_the_program_makes(table):
    table(FIGHT, "cast bless Wren,Kit; save Kit wis 12")
    with loaded_dice(9, 3):
        assert "Saved" in table("roll")


def test_bless_lasts_ten_rounds(table):
    table(FIGHT, "cast bless")
    for _ in range(10):
        on_to(table, "Wren")
    assert table.view().effects
    table("next")
    assert not table.view().effects


def test_a_spell_that_is_not_played_keeps_its_name_and_its_time(table):
    table(PARTY, "cast tongues Kit by=Wren; wait 59m")
    assert [(each.on, each.text) for each in table.view().effects] == [("Kit", "Tongues")]
    table("wait 1m")
    assert not table.view().effects


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("cast firebal1 Rusk", "fireball"),
        ("cast fireball", "Say on whom"),
        ("cast fireball Rusk level=2", "level 3 to 9"),
        ("cast fireball Rusk by=Kit", "spell save DC is not known"),
        ("attack Rusk,Cut1", "one target"),
    ],
)
def test_bad_input_changes_nothing(table, line, message):
    table(FIGHT)
    table.refuses(line, message)


@pytest.mark.parametrize(
    ("first", "line", "reason"),
    [
        ("damage Wren 30", "cast bless", "is down"),
        ("cast bless", "cast bless", "no action left"),
        ("note a", "cast hold person Rusk,Cut1", "takes 1 target"),
        ("foe reef-shark", "cast hold person Reef", "is no humanoid"),
        ("place Petrel; place Widow 400 e", "cast fireball Rusk", "reaches 150 ft"),
        ("note a", "cast fireball Kit by=Rusk", "not among"),
    ],
)
def test_the_rules_object(table, first, line, reason):
    table(FIGHT, first)
    objects(table, line, reason)


def test_a_table_can_add_its_own_spell(table, tmp_path):
    (file := tmp_path / "ours.toml").write_text(
        '[[spell]]\nname = "Salt Lash"\nlevel = 1\nability = "con"\nrange = 60\ndamage = "3d6"\nmore_dice = "1d6"\n'
    )
    table(FIGHT, f"import {file}; cast salt lash Rusk level=2")
    assert table.question["dice"] == "4d6"
    table.reopen()
    table("13; 14")
    assert hp(table, "Rusk") == 71


def test_healing_that_is_rolled_for_the_dead_raises_nobody_and_leaves_no_roll_waiting(table):
    table(FIGHT, "cast cure wounds Kit; damage Kit 60; goto death; yes")
    assert table.person("Kit")["dead"]
    assert "Kit is dead, and regains no hit points" in table("9")
    assert (hp(table, "Kit"), table.person("Kit")["dead"], table.question) == (0, True, None)
