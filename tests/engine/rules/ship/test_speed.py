import pytest

from tests.engine.rules.combat.brigs import speed


@pytest.mark.parametrize(
    ("wind", "speeds"),
    [("favourable", [60, 40, 20, 5]), ("unfavourable", [30, 20, 10, 0]), ("ahead", [30, 20, 10, 0]), ("calm", [0] * 4)],
)
def test_the_speed_table(table, wind, speeds):
    table(f"ship add Petrel brig; wind Petrel {wind}")
    found = [speed(table)]
    for mast in (1, 2, 3):
        table(f"furl Petrel.mast{mast}")
        found.append(speed(table))
    assert found == speeds


def test_with_every_mast_down_not_even_an_order_moves_her(table):
    table("ship add Petrel brig; damage mast1,mast2,mast3 40")
    assert speed(table) == 0
    table("full-speed; 6")
    assert speed(table) == 0


@pytest.mark.parametrize(("harm", "feet"), [(24, 60), (25, 55), (75, 45), (100, 0)])
def test_torn_sails(table, harm, feet):
    table(f"ship add Petrel brig; damage Petrel.sails {harm}")
    assert speed(table) == feet


@pytest.mark.parametrize(("preset", "feet"), [("combined", 15), ("voyages", 55), ("broadsides", 20)])
def test_each_preset_has_its_own_formula(table, preset, feet):
    table("ship add Petrel brig; wind Petrel unfavourable; furl mast1; damage sails 25", f"rules {preset}")
    assert speed(table) == feet


@pytest.mark.parametrize(("wind", "feet"), [("favourable", 60), ("unfavourable", 45), ("ahead", 30), ("calm", 30)])
def test_a_skyship_takes_the_faster_of_sails_and_crystals(table, wind, feet):
    table(f"ship add Gannet skyship; wind Gannet {wind}")
    assert speed(table, "Gannet") == feet


def test_the_dm_may_choose_her_drive_for_as_long_as_it_lasts(table):
    table("ship add Petrel galley; set Petrel.drive oars")
    assert speed(table) == 30
    table("damage oars 100")
    assert speed(table) == 40


def test_oars_need_rowers(table):
    table("ship add Petrel galley; wind Petrel calm; set Petrel.hands 39")
    assert speed(table) == 0


@pytest.mark.parametrize(("wind", "feet"), [("favourable", 100), ("unfavourable", 80), ("ahead", 50), ("calm", 80)])
def test_an_engine_feels_the_wind_where_its_stat_block_says_so(table, wind, feet):
    table(
        "ship add Petrel airship; set Petrel.engine.with-wind 100; set Petrel.engine.into-wind 50",
        f"wind Petrel {wind}",
    )
    assert speed(table) == feet
