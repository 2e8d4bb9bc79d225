"""Who is on stage, from the menus."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import typed


@pytest.fixture
def petrel(keys):
    keys(typed("ship add Petrel brig; crew add Kit; role Kit lookout"))
    return keys


def test_with_one_ship_the_stage_is_out_of_sight(petrel):
    petrel("g")
    assert not {item.heading for item in choices(petrel).values()} & {"the stage", "spring"}


def test_enemies_are_prepared_unseen_and_sprung_together(petrel):
    press(petrel, "g‹prepare an enemy›‹galley›Shrike\n" + "g‹prepare an enemy›‹monster›Eel\n9\n\n\n‹with Shrike›")
    assert not petrel.state["fight"]
    assert "Shrike" not in petrel("h")
    press(petrel, "hg‹Shrike›")
    assert set(petrel.state["fight"]["order"]) == {"Petrel", "Kit", "Shrike", "Eel"}


def test_the_plan_says_who_sails_in_company_and_a_ship_can_stay_in_port(petrel):
    press(petrel, typed("ship add Tern skiff") + "g‹plan a voyage›6\n")
    assert choices(petrel)["Tern"].detail == "sails in company"
    press(petrel, "‹Tern›")
    assert choices(petrel)["Tern"].detail == "stays in port"
    press(petrel, "‹set sail›g‹brig›Widow\n")
    assert set(petrel.state["fight"]["order"]) == {"Petrel", "Kit", "Widow"}
    press(petrel, "g‹bring on›‹Tern›")
    assert "Tern" in petrel.state["fight"]["order"]
    press(petrel, "g‹send off stage›‹Tern›")
    assert "Tern" not in petrel.state["fight"]["order"]


def test_the_party_moves_to_another_ship(petrel):
    press(petrel, typed("ship add Tern skiff") + "c‹all to another ship›‹Tern›")
    assert [each.name for each in petrel.desk.view.ships if each.crew] == ["Tern"]


def test_a_tie_is_reordered(petrel):
    press(petrel, typed("crew add Ada; crew add Bo; fight start Petrel=20 Kit=3 Ada=10 Bo=10") + "g‹first in a tie›")
    assert set(choices(petrel)) == {"Ada", "Bo"}
    press(petrel, "‹Bo›")
    assert petrel.state["fight"]["order"] == ["Petrel", "Bo", "Ada", "Kit"]


def test_the_crew_is_told_the_new_plan_once_there_is_one(petrel):
    petrel(typed("voyage 9; leg start") + "g")
    assert "tell the new plan" not in choices(petrel)
    press(petrel, "\x1b" + typed("set voyage.days 30") + "g‹tell the new plan›h")
    assert petrel.desk.view.voyage.days == 30


def test_an_unseen_ship_is_given_a_crew_without_being_seen(petrel):
    press(petrel, "g‹prepare an enemy›‹galley›Shrike\n" + "\tc‹add someone else›Rusk\n‹captain›\n")
    assert petrel.state["people"]["Rusk"]["roles"] == ["captain"]
    screen = petrel("h")
    assert "Shrike" not in screen
    assert "Rusk" not in screen


def test_an_encounter_is_built_with_a_place_and_a_note(petrel):
    press(petrel, "g‹build an encounter›‹a new one›Reef\n‹add a ship›‹galley›Shrike\n‹add a ship›‹monster›Eel\n9\n\n\n")
    press(petrel, "‹Shrike›900e‹toward the party›‹note›They want the pilot\n‹rename›Teeth\n")
    assert choices(petrel)["Shrike"].detail == "900 ft east"
    press(petrel, "‹done›" + typed("voyage 6; leg start"))
    assert len(press(petrel, "g‹Teeth›")) <= 3
    assert petrel.state["chart"]["at"]["Shrike"]["x"] == 900
    assert "They want the pilot" in petrel.screen


def test_an_encounter_with_no_places_joins_a_fight_on_the_chart_in_three_keys(petrel):
    petrel(typed("ship add Widow brig enemy; engage 900 w wind=s; ship add Shrike galley enemy hidden"))
    assert len(press(petrel, "g‹Shrike›\n")) <= 3
    assert "Shrike" in petrel.state["chart"]["at"]


def test_a_regions_row_is_on_offer_while_the_leg_goes_on(petrel):
    assert "If it comes to blows: Raider" in petrel(typed("voyage 6 region=coast; leg start; goto encounter; 6"))
    assert "Raider" not in petrel("h")
    press(petrel, "ho\n")
    assert "Raider" in petrel.state["fight"]["order"]
