"""Monsters against the ship: areas, holes and the grip. A brig's hull has 300 hit points and a threshold of 15."""

import shutil
from pathlib import Path

import pytest

from engine.errors import NotUnderstood
from engine.log.formats import to_format3
from tests.engine.rules.combat.brigs import asked, objects, offered, on_to, speed
from tests.table import Table


def against(kind, ship="brig"):
    """It is the foe's turn, and then Kit's and Petrel's."""
    crew = f"ship add Petrel {ship}; crew add Kit pc hp=90 ac=14"
    return f"{crew}; foe {kind} name=Foe; fight start Foe=20 Kit=15 Petrel=10"


DRAGON = against("adult-red-dragon")
GRIPPED = f"{against('kraken')}; attack Petrel with=tentacle times=1; yes; 10"


def test_one_breath_catches_parts_people_and_hands(table):
    hands = table(DRAGON) and table.ship("Petrel")["hands"]
    table("attack Petrel.sails,Petrel.hull,Kit,Petrel.hands with=fire-breath hands=2; 60; yes")
    assert (table.hp("Petrel", "sails"), table.hp("Petrel"), table.person("Kit")["hp"]) == (40, 240, 60)
    assert (table.ship("Petrel")["hands"], table.ship("Petrel")["holes"], table.question) == (hands - 2, 0, None)


@pytest.mark.parametrize("line", ["save {} dex 15 damage=20", "attack {} with=fire-breath; 20"])
def test_a_bare_name_is_those_aboard_and_the_hull_must_be_spelled_out(table, line):
    table(DRAGON, line.format("Petrel"))
    assert (asked(table)[:2], table.hp("Petrel")) == (("save", "Kit"), 300)
    table("no", line.replace("breath", "breath !").format("Petrel.hull"))
    assert (table.question, table.hp("Petrel"), table.person("Kit")["hp"]) == (None, 280, 70)


@pytest.mark.parametrize(("blow", "left"), [("14", 300), ("15 half", 285), ("40 type=poison", 300)])
def test_a_part_fails_but_keeps_its_threshold_and_immunities(table, blow, left):
    table(f"ship add Petrel brig; save Petrel.hull dex 1 damage={blow}")
    assert table.hp("Petrel") == left


def test_a_siege_monsters_bolt_is_doubled_before_the_threshold(table):
    table(against("kraken"), "attack Petrel.hull with=lightning-strike; 8")
    assert (table.hp("Petrel"), table.ship("Petrel")["holes"]) == (284, 0)


@pytest.mark.parametrize(
    ("kind", "attack", "part", "damage", "holes"),
    [
        ("giant-shark", "bite", "hull", 9, 1),
        ("giant-shark", "bite", "hull", 8, 0),
        ("giant-shark", "bite", "sails", 20, 0),
        ("hunter-shark", "bite", "hull", 20, 0),
        ("stone-giant", "boulder", "hull", 20, 0),
    ],
)
def test_only_a_great_beasts_melee_hit_that_damages_a_hull_holes_it(table, kind, attack, part, damage, holes):
    """The damage is what the dice show. A giant shark adds 6."""
    table(against(kind), f"attack Petrel.{part} with={attack} times=1; yes; {damage}")
    assert table.ship("Petrel")["holes"] == holes


def test_the_size_and_the_number_of_holes_are_settings(table):
    table(against("hunter-shark"), "set rules.holing-size large; set rules.holes-a-hit 3; attack Petrel; yes; 20")
    assert table.ship("Petrel")["holes"] == 3


def test_a_grip_stops_her_moving_and_turning_but_not_shooting(table):
    table(GRIPPED, "attack Petrel.mast1 with=tentacle times=1; yes; 14")
    assert (speed(table), table.state["effects"]) == (0, [{"on": "Petrel", "text": "held fast"}])
    on_to(table, "Petrel")
    objects(table, "turn", "Petrel is held fast")
    table("fire cannon1 Foe")
    assert table.question["mode"] == "flat"


def test_a_held_skyship_cannot_launch(table):
    table(against("kraken", "skyship"), "land water; attack Petrel with=tentacle times=1; yes; 10")
    objects(table, "launch", "held fast")


def test_she_breaks_free_with_an_action_and_the_crews_quality(table):
    table(GRIPPED, "set Petrel.quality 3")
    on_to(table, "Petrel")
    actions = table.ship("Petrel")["actions_left"]
    assert "break-free Petrel" in offered(table)
    table("break-free")
    assert (table.question["dc"], table.question["needed_on_die"]) == (20, 17)
    table("no")
    assert (speed(table), "break-free Petrel" in offered(table)) == (0, True)
    table("break-free; yes")
    assert (speed(table), table.ship("Petrel")["actions_left"]) == (60, actions - 2)


@pytest.mark.parametrize("line", ["damage Foe 500", "effect Foe stunned", "remove Foe", "lift Petrel"])
def test_a_grip_ends_as_any_hold_does(table, line):
    table(GRIPPED, line)
    assert speed(table) == 60


@pytest.mark.parametrize(("length", "held"), [(20, True), (21, False)])
def test_a_roc_can_hold_only_a_hull_that_is_huge(table, length, held):
    table(against("roc"), f"set Petrel.length {length}; attack Petrel with=talons times=1; yes; 13")
    assert (speed(table) == 0) is held


def test_a_smaller_creature_holds_no_ship_and_a_hull_is_not_swallowed(table):
    table(GRIPPED)
    objects(table, "attack Petrel.hull with=swallow", "not grappled")
    table("lift Petrel; foe aboleth name=Ab; set Petrel.length 20; attack Petrel with=tentacle times=1 by=Ab; yes; 15")
    assert speed(table) == 60


@pytest.mark.parametrize("off", ["rules voyages", "set rules.beast-holes off; set rules.beast-grip off"])
def test_with_the_switches_off_a_tentacle_only_damages(table, off):
    table(off, GRIPPED)
    assert (table.hp("Petrel"), table.ship("Petrel")["holes"], table.state["effects"]) == (260, 0, [])


def test_an_older_save_has_none_of_it_and_its_saves_still_mean_those_aboard(tmp_path):
    old = shutil.copy(Path(__file__).parents[3] / "saves/format2/everything.jsonl", tmp_path)
    with Table(Path(old)) as table:
        rules = table.game.campaign.rules
    assert not (rules.beast_holes or rules.beast_grip or rules.catching_fire)
    saved = to_format3.command({"verb": "save", "args": {"targets": ["s1.hull", "p2"]}})
    assert saved["args"]["targets"] == ["s1.*", "p2"]


def test_a_part_alone_needs_damage_to_take(table):
    with pytest.raises(NotUnderstood, match="takes only damage"):
        table("ship add Petrel brig; save Petrel.hull wis 12 effect=stunned")


def test_a_captain_sends_a_kraken_at_the_hull_and_has_a_held_ship_struggle_once(table):
    table(
        against("kraken"), "remove Kit; set Petrel.hull.max 2000; set Petrel.hull.hp 2000; set Petrel.hull.ac 1; auto"
    )
    assert (speed(table), table.ship("Petrel")["holes"] > 0) == (0, True)
    table("saved; set Petrel.quality -10")
    assert table("auto").count("tries to break free in vain") == 1
