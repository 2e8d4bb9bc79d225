import pytest

from engine.folders import data_folder
from tests.engine.rules.voyage.sailing import BRIG, DAY, SKYSHIP, asking, at, navigate, quiet, voyage

TEETH = 'name = "The Teeth"\nhazardous = true\nnavigation_dc = 17\n'


@pytest.fixture
def teeth():
    (data_folder() / "regions").mkdir(parents=True)
    (data_folder() / "regions" / "teeth.toml").write_text(TEETH)


def test_a_region_rolls_on_its_own_tables(table):
    table(BRIG, "role hands lookout day; set Petrel.sounding-line yes; voyage 3 region=coast; leg start; 16")
    assert table.state["weather"] == "lightly obscured, squall"
    assert "reef" in table("yes; yes; 3")
    assert (asking(table), table.question["mode"]) == ("spot", "advantage")
    assert "revenue cutter" in table("yes; yes; yes; 3")
    assert "tide race" in table("1")
    assert (asking(table), table.question["dc"]) == ("piloting", 15)


def test_a_region_sets_the_surroundings(table):
    table(BRIG, "voyage 3 region=open-ocean", navigate(9))
    assert voyage(table, "tier") == ("long",)


def test_a_prevailing_wind_and_an_off_course_table(table):
    table(SKYSHIP, "voyage 3 region=high-sky", navigate(9), "1; roll")
    assert (voyage(table, "strayed"), asking(table)) == (("east",), "off-course")
    assert "bare island" in table("9")


def test_a_hazardous_region_takes_a_leg_a_day_at_its_own_dc(table, teeth):
    table(BRIG, "voyage 4 region=teeth; leg start")
    assert (voyage(table, "legs"), at(table, "navigation-day")["dc"]) == ((4,), 17)


def test_sailing_into_and_out_of_a_hazardous_region(table, teeth):
    table(BRIG, "voyage 6", quiet(), "region teeth; leg start")
    assert (voyage(table, "leg_minutes"), at(table, "navigation-day")["dc"]) == (([3 * DAY, DAY, DAY, DAY],), 17)
    table("region coast")
    assert voyage(table, "leg_minutes") == ([3 * DAY, DAY, 2 * DAY],)
