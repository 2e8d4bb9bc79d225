import pytest

from tests.engine.rules.combat.brigs import BRIGS, DUEL, asked, objects, offered, on_to, speed
from tests.table import loaded_dice

GUNNER = f"{BRIGS}; crew add Ash wis=+2; set Ash.proficiency 3; part add mangonel; part add ballista"


def state(table, weapon):
    return table.ship("Petrel")["parts"][weapon]["state"]


@pytest.mark.parametrize(
    ("brace", "faces", "hit"), [("11", [10], True), ("10", [10, 9], False), ("skip", [10, 9], False)]
)
def test_an_unaimed_shot_has_disadvantage_unless_braced(table, brace, faces, hit):
    table(GUNNER, "fire Petrel.cannon1 Widow by=Ash")
    assert asked(table) == ("brace", "Ash", 11, "flat")
    table(brace)
    with loaded_dice(*faces):
        assert f": {15 if hit else 14} " in table("roll")
    assert (bool(table.question), state(table, "cannon1")) == (hit, "empty")


@pytest.mark.parametrize(
    ("weapon", "modes", "refused"),
    [
        ("cannon1", {600: "flat", 605: "disadvantage", 2400: "disadvantage"}, {2405: "out of range"}),
        ("mangonel1", {65: "flat", 205: "disadvantage"}, {60: "too close", 805: "out of range"}),
        ("ballista1", {120: "flat", 125: "disadvantage"}, {485: "out of range"}),
    ],
)
def test_ranges(table, weapon, modes, refused):
    table(GUNNER, f"aim {weapon}")
    for feet, mode in modes.items():
        table(f"fire {weapon} Widow range={feet} by=Ash")
        assert asked(table) == ("attack", "Ash", 15, mode)
        table("undo")
    for feet, reason in refused.items():
        objects(table, f"fire {weapon} Widow range={feet}", reason)


@pytest.mark.parametrize(
    ("shot", "dice", "damage", "hull", "holes"),
    [
        ("fire cannon1 Widow; 15", "8d10", "44", 256, 1),
        ("fire cannon1 Widow; 15", "8d10", "14", 300, 0),
        ("fire cannon1 Widow; 12 nat20", "16d10", "88", 212, 1),
        ("fire mangonel1 Widow; 15", "5d10", "27", 273, 0),
        ("call-shot Widow; 13; fire ballista1 Widow; 15", "3d10+1d10", "12 3", 285, 0),
    ],
)
def test_hits_on_the_hull(table, shot, dice, damage, hull, holes):
    table(GUNNER, shot)
    assert (table.question["step"], table.question["dice"]) == ("damage", dice)
    table(damage)
    assert (table.hp("Widow"), table.ship("Widow")["holes"], table.question) == (hull, holes, None)


def test_a_natural_1_misses(table):
    table(BRIGS, "fire cannon1 Widow; 25 nat1")
    assert table.question is None


@pytest.mark.parametrize(("damage", "feet"), [(39, 60), (40, 40)])
def test_a_mast_costs_speed_only_when_it_falls(table, damage, feet):
    table(BRIGS, f"fire cannon1 Widow.mast1; 18; {damage}")
    assert (speed(table, "Widow"), table.ship("Widow")["holes"]) == (feet, 0)


def test_a_splint_restores_the_sail_but_not_in_a_fight(table):
    table(DUEL, "damage Petrel.mast1 40")
    objects(table, "splint Petrel.mast1", "in a fight")
    table("fight end; splint Petrel.mast1; 15")
    mast = table.ship("Petrel")["parts"]["mast1"]
    assert (mast["ac"], mast["hp"], speed(table)) == (13, 20, 60)


@pytest.mark.parametrize(("damage", "mode"), [(20, "flat"), (21, "disadvantage")])
def test_a_helm_under_half_hinders_the_pilot(table, damage, mode):
    table(BRIGS, f"fire Widow.cannon1 Petrel.helm; 21; {damage}; rush")
    assert table.question["mode"] == mode


@pytest.mark.parametrize(
    ("weapon", "part", "total", "destroyed"),
    [
        ("ballista1", "helm", 20, False),
        ("ballista1", "helm", 21, True),
        ("ballista1", "mast1", 18, True),
        ("cannon1", "mast1", 18, True),
        ("mangonel1", "mast1", 18, False),
    ],
)
def test_in_broadsides_the_hit_decides(table, weapon, part, total, destroyed):
    table("rules broadsides", GUNNER, f"fire {weapon} Widow.{part} by=Ash; skip; {total}")
    assert (table.hp("Widow", part), table.question) == (0 if destroyed else 40, None)


@pytest.mark.parametrize(("weapon", "holes"), [("cannon1", 1), ("ballista1", 0), ("mangonel1", 0)])
def test_in_broadsides_hands_brace_and_only_a_cannon_holes(table, weapon, holes):
    table("rules broadsides", GUNNER, f"fire {weapon} Widow")
    assert table.question["step"] == "brace"
    table("11; 15")
    assert (table.ship("Widow")["holes"], table.hp("Widow")) == (holes, 300)


@pytest.mark.parametrize(
    ("preset", "song", "actions"),
    [
        ("voyages", [], ["load", "aim", "fire"]),
        ("voyages", ["work-song ballista1 by=Pip"], ["load", "fire"]),
        ("broadsides", [], ["load", "fire"]),
        ("combined", [], ["load", "fire"]),
    ],
)
def test_the_actions_that_a_named_gunner_needs(table, preset, song, actions):
    table(GUNNER, "crew add Pip; role Pip bard; set Petrel.ballista1.loaded no", f"rules {preset}")
    table("fight start Ash=31 Pip=18 Petrel=16 Widow=10", *song)
    for action in actions[:-1]:
        objects(table, "fire ballista1 Widow", "not loaded|not aimed")
        table(f"{action} ballista1")
        objects(table, "fire ballista1 Widow", "no action left|not aimed")
        on_to(table, "Ash")
    table("fire ballista1 Widow")
    assert table.question["step"] == ("attack" if preset == "voyages" else "brace")


def test_in_voyages_one_ship_action_is_a_whole_shot_and_there_are_no_masts(table):
    table("rules voyages", DUEL, "set Petrel.cannon1.loaded no")
    objects(table, "fire cannon1 Widow.mast1", "no masts")
    table("fire cannon1 Widow")
    assert (asked(table), table.ship("Petrel")["actions_left"]) == (("attack", "hands", 15, "flat"), 2)


def test_a_weapon_fires_once_a_round_and_not_at_all_when_destroyed(table):
    table(DUEL, "fire cannon1 Widow; no; load cannon1; damage cannon2 60")
    objects(table, "fire cannon1", "already fired")
    objects(table, "fire cannon2", "destroyed")


def test_left_out_the_weapon_is_the_next_and_the_target_the_last(table):
    table(DUEL, "fire cannon1 Widow.helm; no")
    assert "fires cannon2 at Widow's helm" in table("fire")


def test_a_volley_is_as_many_guns_as_she_has_actions_and_one_roll_settles_it(table):
    table(DUEL, "set Petrel.hands 12; volley Widow")
    with loaded_dice(9, 10, *[5] * 8):
        table("roll")
    assert (table.hp("Widow"), table.ship("Widow")["holes"], table.question) == (260, 1, None)
    assert [state(table, f"cannon{n}") for n in (1, 2, 3, 4)] == ["empty", "empty", "loaded", "loaded"]


def test_a_volley_leaves_out_what_cannot_reach(table):
    table(GUNNER, "set Petrel.cannon1.long-range 0")
    assert "fires cannon2, cannon3, cannon4 and ballista1 at" in table("volley Widow range=50")


def test_a_volley_with_nothing_loaded_can_be_overruled(table):
    table(BRIGS, "volley Widow; 1 1 1 1")
    objects(table, "volley Widow", "not loaded")
    table("volley Widow !")
    assert table.question["step"] == "attack"


def test_the_rest_of_a_volley_is_not_asked_once_she_sinks(table):
    table(DUEL, "set Widow.hull.hp 20; volley Widow; yes; 44; yes")
    assert (table.ship("Widow")["status"], table.question) == ("sunk", None)


def test_a_blast_reuses_the_damage(table):
    table(BRIGS, "crew add Wren hp=32; fire Widow.cannon1 Petrel.helm; 22; 31")
    assert offered(table) == ["blast "]
    table("blast Wren,Petrel.sails hands=2")
    assert (table.person("Wren")["hp"], table.hp("Petrel", "sails"), table.ship("Petrel")["hands"]) == (1, 69, 16)


def test_in_broadsides_damage_is_rolled_only_for_those_in_the_blast(table):
    table("rules broadsides", BRIGS, "crew add Wren hp=50; fire Widow.cannon1 Petrel; skip; 15; blast Wren; 44")
    assert table.person("Wren")["hp"] == 6


def test_a_tethered_bolt(table):
    table(GUNNER, "fire ballista1 Widow; no; fire cannon1; no")
    objects(table, "load cannon1 tethered", "cannot shoot")
    assert "rope" in table("load ballista1 tethered; fire ballista1 Widow; yes")


@pytest.mark.parametrize(
    ("setting", "weapon", "part", "left"),
    [
        ("fragile-helm", "ballista1", "helm", 0),
        ("fragile-helm", "ballista1", "mast1", 28),
        ("fragile-masts", "ballista1", "mast1", 0),
        ("fragile-masts", "mangonel1", "mast1", 28),
        ("fragile-masts", "ballista1", "helm", 28),
    ],
)
def test_one_hit_can_decide_a_part_that_has_hit_points(table, setting, weapon, part, left):
    table(GUNNER, f"set rules.{setting} yes; set Petrel.{weapon}.loaded yes; fire Petrel.{weapon} Widow.{part}; 25")
    if left:
        table("12")
    assert table.ship("Widow")["parts"][part]["hp"] == left
