"""What a line means when it leaves the ship out, and how long an offer stands."""

import pytest

from engine.errors import AgainstRules, NotUnderstood

SAILING = "ship add Petrel brig; role hands lookout night; voyage 6; leg start"


def offers(table):
    return [line for _, line in table.view().offers]


def test_a_ship_left_out_is_the_one_of_the_party_that_the_command_can_mean(table):
    table("ship add Petrel brig; ship add Tern skiff; land water; set Tern.holes 2; patch")
    assert (table.ship("Tern")["status"], table.ship("Tern")["holes"]) == ("afloat", 1)


def test_nobody_patches_an_enemy_by_default_but_she_can_be_declared_saved(table):
    table("ship add Petrel brig; ship add Widow brig enemy; set Widow.holes 2")
    with pytest.raises(AgainstRules, match="Petrel has no hole"):
        table("patch")
    table("saved")
    assert table.ship("Widow")["holes"] == 0


def test_a_monster_does_not_fire_the_partys_guns(table):
    table("ship add Petrel brig; ship add Widow brig enemy; monster Kraken; fight start Kraken=40")
    with pytest.raises(AgainstRules, match="Kraken is not aboard Petrel"):
        table("fire")


def test_same_again_objects_when_there_is_nothing_to_repeat(table):
    table("ship add Petrel brig; set Petrel.holes 1; fight start")
    with pytest.raises(AgainstRules, match="Nobody bailed or patched"):
        table("again")


def test_the_offer_of_a_blast_lapses_with_the_next_deed(table):
    table("ship add Petrel brig; ship add Widow brig enemy; fire; 20; 40")
    assert offers(table) == ["blast "]
    table("load")
    assert offers(table) == []


def test_the_offer_of_a_night_lookout_lapses_once_there_is_one(table):
    table("ship add Petrel brig; crew add Kit; voyage 3")
    assert len(offers(table)) == 1
    table("role Kit lookout night")
    assert offers(table) == []


def test_a_ship_casts_off_when_she_sails_on(table):
    table(SAILING, "ship add Widow brig enemy; lock Petrel Widow; leg end")
    assert table.ship("Petrel")["speed"] == 60


def test_rolling_a_leg_stops_before_saves_that_could_kill(table):
    table(SAILING, "crew add Ash; role Ash cook both; set Ash.exhaustion 3; goto close; leg roll")
    assert (table.question["step"], table.person("Ash")["exhaustion"]) == ("shift-save", 3)
    assert "At exhaustion 6, Ash dies" in table.question["notes"]


def test_a_roll_that_a_correction_calls_for_in_an_earlier_leg_is_asked_first(table):
    table(SAILING, "goto navigation-day; 14; leg end; leg start; amend 6 13")
    assert table.question["step"] == "drift"


def test_a_roster_leaves_those_already_aboard_as_they_are_and_says_who_is_relieved(table, tmp_path):
    (roster := tmp_path / "crew.csv").write_text("name,role,hp\nkit,cook,5\nAsh,lookout,9\n")
    table("ship add Petrel brig; crew add Kit hp=20; role Kit lookout")
    said = table(f'import "{roster}"')
    assert "kit is in the campaign already" in said
    assert "Ash takes over as lookout by day." in said
    assert (table.person("Kit")["hp"], table.person("Ash")["hp"]) == (20, 9)
    with pytest.raises(NotUnderstood, match="Nothing was imported"):
        table(f'import "{roster}"')


def test_set_needs_no_ship_and_takes_the_names_of_the_json(table):
    table("ship add Petrel brig; set hull.hp 200; set holes 2; set bill_gp 5")
    assert (table.hp("Petrel"), table.ship("Petrel")["holes"], table.ship("Petrel")["bill_gp"]) == (200, 2, 5)


def test_a_storm_alone_leaves_the_visibility_as_it_was(table):
    table("weather light; weather storm")
    assert table.state["weather"] == "lightly obscured, storm"


def test_a_count_given_for_the_pilot_alone_is_said_to_be_set_aside(table):
    table("ship add Petrel brig; crew add Wren pc; role Wren pilot")
    assert "Wren acts on Petrel's initiative" in table("fight start Wren=16")


def test_a_skipped_fall_is_asked_again_and_a_refused_one_is_not_forgotten(table):
    table("ship add Gull skiff; wait 25h; skip; wait 1h")
    assert table.question["step"] == "fall"
    assert "no flight time, by the DM's ruling" in table("no; wait 1h")


def test_filling_a_night_post_drops_the_offer_for_that_post_alone(table):
    table("ship add Gull skyship; crew add Wren pc; voyage 6")
    lookout, pilot = (f"role hands {role} night ship=Gull" for role in ("lookout", "pilot"))
    assert sorted(offers(table)) == [lookout, pilot]
    table("role Wren lookout night")
    assert offers(table) == [pilot]
