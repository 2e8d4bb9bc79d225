import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, SKYSHIP, asking, at, post


def mishap(face):
    return f"voyage 9; leg start; weather clear; =9; {face}"


@pytest.mark.parametrize(
    ("weather", "total", "fails"),
    [("clear", 9, True), ("clear", 10, False), ("clear storm", 12, True), ("clear storm", 13, False)],
)
def test_the_maintenance_check(table, weather, total, fails):
    table(BRIG, f"voyage 3; leg start; weather {weather}; {total}")
    assert (asking(table) == "mishap") == fails


@pytest.mark.parametrize("strain", ["collide glancing; 1", "weather clear storm", "fight start; fight end"])
def test_strain_after_the_check_counts_once_in_the_next_leg(table, strain):
    table(BRIG, "voyage 9; leg start; weather clear; 11", strain)
    assert table.ship("Petrel")["mishaps"] == []
    for dc in (13, 10):
        table("leg end; leg start; weather clear")
        assert (asking(table), table.question["dc"]) == ("maintenance", dc)
        table("yes")


@pytest.mark.parametrize(
    ("face", "name", "speed", "about"),
    [
        (1, "Jammed Steering", 60, "Intelligence (carpenter's tools)"),
        (2, "Leak", 50, "Intelligence (carpenter's tools)"),
        (3, "Torn Sail", 50, "Intelligence (carpenter's tools)"),
        (4, "Snapped Rigging", 50, "Strength (Athletics)"),
    ],
)
def test_mishaps_that_a_check_fixes(table, face, name, speed, about):
    table(BRIG, mishap(face))
    ship = table.ship("Petrel")
    assert (ship["mishaps"], ship["speed"], ship["holes"]) == ([name], speed, 0)
    assert (asking(table), table.question["dc"], table.view().question.about) == ("fix", 12, about)
    table("12")
    assert (table.ship("Petrel")["mishaps"], table.ship("Petrel")["speed"], table.state["minutes"]) == ([], 60, 0)


def test_an_unbalanced_crystal(table):
    table(SKYSHIP, post("Wren", "kryst-tender"), mishap(2))
    assert (table.question["who"], table.question["dc"]) == ("Wren", 13)
    table("12; pilot docking")
    assert table.question["mode"] == "disadvantage"
    table("skip; fix crystal; 13; pilot docking")
    assert table.question["mode"] == "flat"


def test_two_mishaps_slow_her_twice_and_hinder_navigation_once(table):
    table(BRIG, mishap(3), "no; leg end; leg start; weather clear; =9; 4; no; no")
    assert asking(table) == "obstacle"
    assert table.ship("Petrel")["speed"] == 40
    assert at(table, "navigation-day")["dc"] == 16


@pytest.mark.parametrize("line", ["mend Petrel.hull", "fix cracked-seam"])
def test_a_cracked_seam_is_cleared_though_shoring_heals_nothing(table, line):
    table(BRIG, mishap(5))
    assert table.hp("Petrel") == 290
    table(line, "12; 7")
    assert (table.hp("Petrel"), table.ship("Petrel")["mishaps"]) == (290, [])


def test_lost_supplies_wait_for_a_port(table):
    table(BRIG, mishap(6))
    assert asking(table) == "obstacle"
    with pytest.raises(AgainstRules, match="port"):
        table("fix supplies")
    assert at(table, "navigation-day")["dc"] == 16
    table("port !")
    assert table.question["dc"] == 14


@pytest.mark.parametrize("name", ["leak", "snapped-rigging"])
def test_mending_alone_fixes_some(table, name):
    table(BRIG, f"mishap {name}; fix {name} mending")
    assert (table.ship("Petrel")["mishaps"], table.question) == ([], None)


@pytest.mark.parametrize("name", ["jammed-steering", "unbalanced-crystal", "torn-sail"])
def test_mending_cannot_fix_others(table, name):
    with pytest.raises(AgainstRules):
        table(SKYSHIP, f"mishap {name}; fix {name} mending")


def test_a_torn_sail_is_mended_as_a_long_tear(table):
    table(BRIG, "set rules.long-tears on; mishap torn-sail; fix torn-sail mending; 4")
    assert table.ship("Petrel")["mishaps"] == ["Torn Sail"]
    table("12")
    assert table.ship("Petrel")["mishaps"] == []


def test_a_fix_taken_early_is_the_legs_attempt(table):
    table(BRIG, "crew add Orla; mishap leak; voyage 3; leg start; fix leak by=Orla")
    assert table.question["who"] == "Orla"
    table("5; weather clear; 15")
    assert asking(table) == "obstacle"


def test_ice_slows_her_but_is_no_mishap_to_the_navigator(table):
    table(BRIG, "voyage 3; leg start; mishap ice")
    assert (table.ship("Petrel")["speed"], at(table, "navigation-day")["dc"]) == (50, 14)
    assert at(table, "fix")["dc"] == 12
