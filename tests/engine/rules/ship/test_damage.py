import pytest

from tests.engine.rules.combat.brigs import BRIGS, DUEL, led_by, water
from tests.table import loaded_dice


@pytest.mark.parametrize(
    ("blows", "left"),
    [(["14 piercing"], 300), (["15 piercing"], 285), (["10", "10"], 300), (["40 poison"], 300), (["40 psychic"], 300)],
)
def test_threshold_and_immunity(table, blows, left):
    table("ship add Petrel brig", *(f"damage Petrel.hull {blow}" for blow in blows))
    assert table.hp("Petrel") == left


def test_a_wrecked_hull_sinks_her_dry_but_only_on_a_yes(table):
    table("ship add Petrel brig; set Petrel.hull.hp 15; damage Petrel 15")
    assert (table.hp("Petrel"), table.question["step"], table.ship("Petrel")["status"]) == (0, "sink", "afloat")
    table("yes")
    assert (table.ship("Petrel")["status"], water(table, "Petrel")) == ("sunk", (0, 0))


@pytest.mark.parametrize("harm", ["Gannet.hull 200", "Gannet.crystal1,Gannet.crystal2 50"])
def test_a_skyship_falls(table, harm):
    table(f"ship add Gannet skyship; damage {harm}")
    assert table.question["step"] == "fall"
    table("yes")
    assert table.ship("Gannet")["status"] == "fallen"


def test_healing_withdraws_the_question(table):
    table("ship add Petrel brig; damage Petrel 300; heal Petrel 1")
    assert table.question is None


def test_a_fight_does_not_hide_the_question(table):
    table(BRIGS, "damage Widow 300; fight start")
    assert table.question["step"] == "sink"


def test_without_hit_points_only_water_sinks_her(table):
    table("rules broadsides; ship add Petrel brig; damage Petrel 300; damage Petrel.helm 1")
    assert (table.question, table.hp("Petrel", "helm")) == (None, 0)


@pytest.mark.parametrize(("kind", "left"), [("poison and psychic", 300), ("piercing and poison", 280)])
def test_mixed_damage_is_shrugged_off_only_if_all_of_it_is(table, kind, left):
    table(BRIGS, f"set Petrel.cannon1.damage-type {kind}; fire cannon1 Widow; yes; 20")
    assert table.hp("Widow") == left


def test_a_hull_of_unknown_strength_is_holed_but_never_lost(table):
    table(DUEL, "set Widow.hull.max 0; set Widow.flood-max 0; fire cannon1 Widow; yes; 80; next")
    assert (water(table, "Widow"), table.question) == ((1, 1), None)


def test_temporary_hit_points_go_first_and_healing_stops_at_the_maximum(table):
    table("ship add Petrel brig; crew add Wren hp=32; set Wren.temp-hp 6; damage Wren 31")
    assert (table.person("Wren")["hp"], table.person("Wren")["temp_hp"]) == (7, 0)
    table("heal Wren 99")
    assert table.person("Wren")["hp"] == 32


def test_one_roll_meets_each_threshold_on_its_own(table):
    table("ship add Petrel brig; crew add Kit")
    with loaded_dice(6, 6):
        table("damage Petrel.hull,Petrel.mast1,Petrel.sails,Kit 2d6 fire")
    assert [table.hp("Petrel", part) for part in ("hull", "mast1", "sails")] == [300, 28, 88]
    assert table.person("Kit")["hp"] is None


@pytest.mark.parametrize(
    ("total", "dice", "roll", "left"), [(15, "2d10", 14, 300), (15, "2d10", 15, 285), (11, "4d10", 22, 278)]
)
def test_a_collision_in_a_fight_costs_hit_points_and_no_gold_or_time(table, total, dice, roll, left):
    said = table(led_by("lookout"), f"obstacle; no; no; {total}")
    assert ("DC 13 Dexterity" in said) == (total == 11)
    assert (table.question["step"], table.question["dice"]) == ("damage", dice)
    table(str(roll))
    petrel = table.ship("Petrel")
    assert (table.hp("Petrel"), petrel["bill_gp"], petrel["holes"], table.state["minutes"]) == (left, 0, 0, 0)
    assert table.question is None
