import pytest

from tests.engine.rules.combat.brigs import SKY, asked, led_by, objects, offered, on_to, running, speed, with_officer


def shot_mode(table, line):
    table(line)
    mode = table.question["mode"]
    table("no")
    return mode


@pytest.mark.parametrize(
    ("line", "role", "dc"),
    [
        ("evasive", "pilot", 15),
        ("call-shot Widow", "lookout", 13),
        ("read-wind", "quartermaster", 15),
        ("plot-escape", "quartermaster", 15),
        ("triage Ash", "surgeon", 12),
        ("battle-shanty", "bard", 12),
    ],
)
def test_a_check_has_its_actions_name_and_a_failure_only_costs_the_action(table, line, role, dc):
    table(led_by(role), line)
    assert asked(table) == (line.split()[0], "Ash", dc, "flat")
    table(str(dc - 1))
    assert (table.question, running(table)) == (None, [])
    objects(table, line, "no action left|already tried")


@pytest.mark.parametrize(
    "line", ["take-aim cannon1", "full-speed", "evasive", "hard-about", "dressing Ash", "work-song"]
)
def test_it_takes_the_role_and_rules_that_have_roles(table, line):
    table(led_by("cook"))
    objects(table, line, "Ash is not")
    table("rules broadsides")
    objects(table, line, "no role actions")
    table(f"{line} !")
    assert table.view().fight.order[0].actions == (0, 1)


def test_take_aim_waits_for_that_weapons_attack(table):
    table(led_by("first-mate"), "take-aim cannon2; next; next; next; next")
    assert [shot_mode(table, f"fire cannon{n} Widow") for n in (1, 2)] == ["flat", "advantage"]
    assert running(table) == []


def test_take_aim_does_not_aim_the_weapon(table):
    table(with_officer("captain"), "take-aim cannon1; fire cannon1 Widow by=Ash; skip")
    assert table.question["mode"] == "flat"


def test_full_speed_lasts_to_the_end_of_the_ships_next_turn(table):
    table(with_officer("captain"), "fight start Petrel=16 Ash=12 Widow=10; next; full-speed; 4; next; next")
    assert speed(table) == 80
    table("next")
    assert speed(table) == 60


def test_evasive_maneuvers_shield_the_ship_and_not_her_people_until_the_pilots_turn(table):
    table(led_by("pilot"), "evasive; 15; next; next")
    assert [shot_mode(table, f"fire {mark}") for mark in ("Petrel.mast1", "Ash")] == ["disadvantage", "flat"]
    table("next")
    assert running(table) == []


def test_a_ship_at_anchor_cannot_weave(table):
    table(with_officer("pilot"), "anchor drop")
    objects(table, "evasive", "not moving")


def test_hard_about_gives_one_more_turn(table):
    assert "DC 10 Dexterity" in table(led_by("pilot"), "hard-about")
    table("turn; turn")
    objects(table, "turn", "2 turns")
    table("next; next")
    assert running(table) == []


def test_hard_about_after_her_move_is_kept_for_the_next(table):
    table(led_by("pilot"), "move; hard-about; next; next")
    assert running(table) == ["Hard About"]


def test_a_called_shot_outlasts_a_miss_and_serves_one_hit(table):
    table(led_by("lookout"), "call-shot Widow; 13; next; volley Widow; no; yes")
    assert table.question["dice"] == "8d10+1d10"
    table("40; yes")
    assert table.question["dice"] == "8d10"


def test_a_called_shot_lapses_at_the_end_of_the_lookouts_next_turn(table):
    table(led_by("lookout"), "call-shot Widow; 13; next; next; next")
    assert running(table) == ["Call the Shot"]
    table("next")
    assert running(table) == []


UNDER_FIRE = f"{led_by('lookout', 'ac=14 hp=50')}; next; next"


@pytest.mark.parametrize("lines", ["fire cannon1 Ash; warning-cry", "warning-cry Ash; fire cannon1 Ash"])
def test_a_warning_cry_is_a_reaction_worth_2_ac_against_one_attack(table, lines):
    table(UNDER_FIRE, lines)
    assert table.question["dc"] == 16
    table("15; fire cannon2 Ash")
    assert table.question["dc"] == 14
    objects(table, "warning-cry Ash", "no reaction")


@pytest.mark.parametrize(("total", "hit"), [("15", False), ("16", True), ("14 nat20", True)])
def test_a_warning_cry_after_the_roll(table, total, hit):
    table(UNDER_FIRE, f"fire cannon1 Ash; {total}; warning-cry Ash")
    assert (bool(table.question), running(table)) == (hit, [])


@pytest.mark.parametrize(("mark", "offers"), [("Ash", ["warning-cry Ash"]), ("Petrel.helm", [])])
def test_a_warning_cry_is_offered_only_for_a_creature(table, mark, offers):
    table(UNDER_FIRE, f"fire cannon1 {mark}")
    assert offered(table) == offers


def test_reading_the_wind(table):
    table(led_by("quartermaster"), "wind Petrel calm")
    objects(table, "read-wind", "no wind")
    table("wind Petrel ahead; read-wind; 15; next")
    assert speed(table) == 60
    table("next")
    assert speed(table) == 30


def test_a_plotted_escape_helps_one_check(table):
    table(led_by("quartermaster"), "plot-escape; 15; next")
    assert [shot_mode(table, "escape") for _ in range(2)] == ["advantage", "flat"]


WOUNDED = f"{led_by('surgeon', 'wis=+2')}; crew add Kit hp=20; damage Kit 20"


@pytest.mark.parametrize(("total", "hp"), [(11, 0), (12, 1)])
def test_triage(table, total, hp):
    table(WOUNDED, f"triage Kit; {total}")
    assert table.person("Kit")["hp"] == hp


def test_a_dressing_is_once_a_fight_for_each_patient(table):
    table(WOUNDED, "dressing Kit; 4")
    assert table.person("Kit")["hp"] == 6
    on_to(table, "Ash")
    objects(table, "triage Kit", "not at 0")
    objects(table, "dressing Kit", "already had")
    table("dressing Kit !; 4; fight end; fight start Ash=40; dressing Kit; 4")
    assert table.person("Kit")["hp"] == 18


def test_a_dressing_never_wounds(table):
    table(with_officer("surgeon", "wis=-3 hp=20"), "damage Ash 10; dressing Ash; 1")
    assert table.person("Ash")["hp"] == 10


@pytest.mark.parametrize(("flight", "left"), [("5h", 180), ("2h", 0)])
def test_a_kryst_boost_is_two_hours_for_one_move_at_double_crystal_speed(table, flight, left):
    said = table(SKY, f"wind Gannet calm; set Gannet.flight {flight}; fight start Wren=20 Gannet=10; kryst-boost")
    assert ("no flight time left" in said) == (left == 0)
    assert "moves 60 ft" in table("next; next")
    assert (table.ship("Gannet")["flight_minutes"], speed(table, "Gannet")) == (left, 30)


def test_a_boost_needs_two_hours_and_nothing_recharges_aloft(table):
    table(SKY, "set Gannet.flight 1h 45m")
    objects(table, "kryst-boost", "Not enough")
    table("wait 15m")
    assert table.ship("Gannet")["flight_minutes"] == 90
    table("kryst-boost !")
    assert table.ship("Gannet")["flight_minutes"] == 0


def test_a_boost_and_a_rush_double_only_once_and_after_full_speed(table):
    table(SKY, "wind Gannet calm; full-speed; 2; kryst-boost; rush; 15")
    assert speed(table, "Gannet") == 80


def test_a_rebalance_holds_until_the_next_damage_and_heals_nothing(table):
    table(SKY)
    objects(table, "rebalance", "No crystal")
    table("damage crystal1 1; rebalance")
    assert asked(table) == ("rebalance", "Wren", 13, "flat")
    table("13")
    assert (shot_mode(table, "evasive"), table.hp("Gannet", "crystal1")) == ("flat", 49)
    table("damage crystal1 1")
    assert shot_mode(table, "evasive") == "disadvantage"


def test_a_battle_shanty_reaches_friends_on_deck_once_a_fight(table):
    table(with_officer("bard", "cha=+4"), "crew add Kit; crew add Pip; crew add Voss; crew add Rusk ship=Widow")
    table(
        "board Rusk Petrel; board Pip Widow; set Kit.temp-hp 9; fight start Ash=40; battle-shanty without=Voss; 12; 2"
    )
    assert [table.person(name)["temp_hp"] for name in ("Ash", "Kit", "Pip", "Voss", "Rusk")] == [6, 9, 0, 0, 0]
    on_to(table, "Ash")
    objects(table, "battle-shanty", "already tried")


@pytest.mark.parametrize(("turns", "state"), [(3, "aimed"), (4, "loaded")])
def test_a_work_song_lasts_to_the_end_of_the_bards_next_turn(table, turns, state):
    table(led_by("bard"), "set Petrel.cannon1.loaded no; work-song cannon1", *["next"] * turns, "load cannon1")
    assert table.ship("Petrel")["parts"]["cannon1"]["state"] == state
