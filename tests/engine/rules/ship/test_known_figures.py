"""A prediction counts all that is known, and a ruling changes no more than it says."""

import pytest

from engine.forecast.voyages import VoyageTrial
from tests.forecasting import forecast

HOUR = 60


def test_the_nights_that_she_must_hold_are_counted(table):
    assert "needs 90 h of flight time, and has 72 h: 18 h short" in table("ship add G skyship; voyage 9")
    table("leg start")
    assert table.view().ships[0].flight.needed == 90 * HOUR
    table("leg end")
    assert (table.ship("G")["flight_minutes"], table.view().ships[0].flight.needed) == (42 * HOUR, 60 * HOUR)
    table("role hands lookout night; role hands pilot night")
    assert table.view().ships[0].flight.needed == 36 * HOUR


def test_a_skyship_in_company_is_warned_of_too(table):
    assert "Gannet needs 90 h" in table("ship add Petrel brig; ship add Gannet skyship; voyage 9")


def test_setting_the_clock_passes_no_time(table):
    table("ship add P brig; role hands lookout night; effect P cursed for=30d; voyage 6; set clock 100d")
    assert table.view().effects[0].lasts == "30 d left"
    assert "arrives after 6 d." in table("leg start; leg end; leg start; leg end; yes")


@pytest.mark.parametrize("damage", ["9", "20 poison"])
def test_what_she_would_shrug_off_can_be_overruled(table, damage):
    table(f"ship add P brig; damage P.hull {damage}")
    assert table.hp("P") == 300
    table(f"damage P.hull {damage} !")
    assert table.hp("P") == 300 - int(damage.split()[0])


@pytest.mark.parametrize("rest", ["rest", "wait 8h"])
def test_a_long_rest_ends_temporary_hit_points(table, rest):
    table("ship add P brig; crew add A; set A.temp-hp 5", rest)
    assert table.person("A")["temp_hp"] == 0


@pytest.mark.parametrize(("edition", "level", "most"), [("2014", 3, 41), ("2014", 4, 20), ("2024", 4, 41)])
def test_exhaustion_4_halves_the_maximum_under_the_2014_rules(table, edition, level, most):
    table(f"ship add P brig; crew add A hp=41; set rules.exhaustion {edition}; set A.exhaustion {level}; heal A 99")
    assert (table.person("A")["hp"], table.person("A")["max"]) == (most, most)
    table("rest")
    assert (table.person("A")["hp"], table.person("A")["max"]) == (41, 41)


@pytest.mark.parametrize(("answer", "status"), [("land", "landed"), ("water", "afloat"), ("yes", "fallen")])
def test_a_ship_that_runs_dry_may_land(table, answer, status):
    table("ship add G skyship; wait 4d")
    assert answer in table.question["options"]
    table(answer)
    assert (table.ship("G")["status"], table.question) == (status, None)


def test_a_forecast_says_whose_modifiers_it_lacks(table):
    table("ship add P brig; crew add Ann; role Ann quartermaster; crew add Bo rally=+3; role Bo captain; voyage 3")
    notes = forecast(VoyageTrial(table.game.history.state(len(table.game.history))), 5).notes
    assert notes == ("Rolled at +0, for want of a modifier: Ann's navigation.",)


def test_keeping_a_class_says_that_undo_will_not_take_it_back(table):
    assert "undo does not take it back" in table("ship add P brig; keep P wolf")
