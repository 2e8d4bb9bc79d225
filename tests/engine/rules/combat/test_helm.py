import pytest

from tests.engine.rules.combat.brigs import BRIGS, asked, led_by, objects, offered, on_to, running, speed, with_officer

AT_THE_HELM = led_by("pilot")


def test_a_rush_doubles_one_move_and_forbids_every_turn(table):
    table(AT_THE_HELM, "rush")
    assert asked(table) == ("rush", "Ash", 15, "flat")
    table("15")
    for line in ("turn", "about", "hard-about"):
        objects(table, line, "Rush")
    assert "Petrel moves 120 ft." in table("next; next")
    assert speed(table) == 60


def test_full_speed_takes_the_higher_roll_and_is_then_doubled(table):
    table(with_officer("pilot"), "crew add Kit; crew add Pip; role Kit captain; role Pip first-mate")
    table("fight start Kit=22 Pip=21 Petrel=16 Widow=10; full-speed; 2; next; full-speed; 4; next")
    assert speed(table) == 80
    table("rush; 15")
    assert speed(table) == 160


@pytest.mark.parametrize("manoeuvre", ["rush", "about"])
def test_a_failure_costs_the_action_and_she_moves_as_usual(table, manoeuvre):
    table(AT_THE_HELM, manoeuvre, "14")
    objects(table, manoeuvre, "no action left")
    assert "Petrel moves 60 ft." in table("next; next")


def test_about_halts_her_for_the_turn_and_a_short_anchor_comes_up(table):
    table(AT_THE_HELM, "about; 15; next")
    assert speed(table) == 0
    table("next")
    assert speed(table) == 60


def test_a_long_anchor_stays_down_and_takes_its_length_in_actions(table):
    table(AT_THE_HELM, "set Petrel.anchor-length 5; about; 15; next", *["anchor raise"] * 3)
    on_to(table, "Petrel")
    table("anchor raise")
    assert speed(table) == 0
    table("anchor raise")
    assert speed(table) == 60


def test_outside_a_fight_the_anchor_comes_up_at_once(table):
    table(BRIGS, "anchor drop")
    objects(table, "rush", "at anchor")
    table("anchor raise")
    assert speed(table) == 60


def test_outside_a_fight_a_rush_lasts_one_move(table):
    assert "moves 120 ft" in table(BRIGS, "rush; 15; move")
    assert speed(table) == 60


def test_a_destroyed_helm_stops_turns_but_not_a_rush_or_orders(table):
    table(with_officer("pilot"), "damage Petrel.helm 40")
    objects(table, "turn", "helm is destroyed")
    objects(table, "about", "helm is destroyed")
    table("order hands furl; rush")
    assert asked(table) == ("rush", "Ash", 15, "disadvantage")


def test_one_turn_to_a_move_and_no_rush_after_either(table):
    table(AT_THE_HELM, "turn")
    assert offered(table) == ["wind Petrel "]
    objects(table, "rush", "already turned")
    table("next")
    objects(table, "turn", "1 turn")
    on_to(table, "Ash")
    table("move")
    objects(table, "rush", "already made her move")


def test_with_nobody_at_the_helm_she_goes_straight_on(table):
    table(AT_THE_HELM, "helm leave")
    objects(table, "rush", "not at Petrel's helm")
    table("next")
    objects(table, "turn", "Nobody is at")
    assert "Petrel moves 60 ft." in table("next")


def test_the_pilot_must_leave_the_helm_for_other_work(table):
    table(AT_THE_HELM)
    objects(table, "fire cannon1 Widow", "at the helm")
    table("helm leave; fire cannon1 Widow")
    assert table.question["who"] == "Ash"


def test_in_voyages_the_move_and_its_turn_cost_one_ship_action(table):
    table("rules voyages", AT_THE_HELM, "turn; next; move")
    assert table.ship("Petrel")["actions_left"] == 2
    assert "moves" not in table("next; next")


@pytest.mark.parametrize("line", ["rush", "about", "furl mast1", "anchor drop", "order hands furl", "trim mast1 10"])
def test_voyages_has_no_seamanship(table, line):
    table("rules voyages; ship add Petrel brig")
    objects(table, line, "These rules have no|has no anchor")


def test_one_action_gives_three_orders_each_offered_on_their_turn(table):
    table(AT_THE_HELM, "order hands furl mast1; order hands furl mast2; order hands anchor drop")
    objects(table, "order hands bail", "no action left")
    table("next")
    assert offered(table) == ["furl mast1", "furl mast2", "anchor drop"]
    table("furl mast1")
    assert offered(table) == ["furl mast2", "anchor drop"]
    table("next")
    assert (offered(table), running(table)) == ([], [])


@pytest.mark.parametrize(("then", "feet"), [("wind Petrel unfavourable", 40), ("turn", 30), ("wind Petrel ahead", 30)])
def test_a_readjusted_sail_draws_fully_until_she_turns_or_the_wind_does(table, then, feet):
    table(BRIGS, "wind Petrel unfavourable; readjust Petrel.mast1", then)
    assert speed(table) == feet


def test_readjusting_never_beats_the_maximum_and_fails_dead_ahead(table):
    table(BRIGS, "readjust Petrel.mast1")
    assert speed(table) == 60
    table("wind Petrel ahead")
    objects(table, "readjust Petrel.mast1", "dead ahead")


@pytest.mark.parametrize(("feet", "total", "result"), [("7", 12, 47), ("-13", 12, 47), ("47", 12, 47), ("7", 11, 60)])
def test_a_hand_trims_and_the_pilot_rolls(table, feet, total, result):
    table(AT_THE_HELM, f"trim Petrel.mast1 {feet}")
    assert asked(table) == ("trim", "Ash", 12, "flat")
    table(f"{total}; next")
    assert (speed(table), table.ship("Petrel")["actions_left"]) == (result, 2)


def test_one_sail_gives_only_its_share(table):
    table(BRIGS)
    objects(table, "trim Petrel.mast1 -21", "from 0 to 20 ft")
    table("trim Petrel.mast1 -21 !; yes")
    assert speed(table) == 40


def test_our_dcs_can_be_changed(table):
    table(BRIGS, "set rules.rush-dc 14; rush")
    assert table.question["dc"] == 14
