"""Setting up on the chart by keys: fights, places, marks, the wind and chases."""

import pytest

from engine.model.chart import POINT_NAMES
from tests.dashboard.choosing import choices, key_for, message, press
from tests.keyboard import typed

CHART = "g‹on the chart›"
DUEL = typed("ship add Widow brig enemy; engage 600 e wind=s Petrel=20 Widow=10")


@pytest.fixture
def keys(keys):
    press(keys, typed("ship add Petrel brig"))
    return keys


def at(keys, name):
    return tuple(keys.state["chart"]["at"][name].values())


@pytest.mark.parametrize("presses", ["g‹brig›Widow\n", typed("ship add Widow brig enemy") + "g\n"])
def test_the_short_ways_into_a_fight_have_no_chart(keys, presses):
    press(keys, presses)
    assert keys.state["fight"]
    assert keys.state["chart"] is None


@pytest.mark.parametrize("so_far", ["‹brig›Widow\n", "‹brig›Widow\n90", "‹brig›Widow\n\n", "‹monster›Eel\n\n\n\n\n"])
@pytest.mark.parametrize("leaving", ["\x1b", "\b" * 7])
def test_a_cancelled_set_up_leaves_nothing(keys, so_far, leaving):
    press(keys, CHART + so_far + leaving)
    assert (keys.lines, len(keys.desk.modes)) == (["ship add Petrel brig"], 1)


@pytest.mark.parametrize(
    ("slip", "why", "erasing"),
    [("5\n\n", "on top of Petrel", ""), ("21m\n", "20 miles", "\b\b\b"), ("1..\n", "not a distance", "\b\b\b")],
)
def test_a_place_that_is_refused_is_asked_for_again_and_nothing_is_written(keys, slip, why, erasing):
    press(keys, f"{CHART}‹brig›Widow\n{slip}")
    assert why in message(keys)
    assert len(keys.lines) == 1
    press(keys, erasing + "300‹west›\n")
    assert at(keys, "Widow") == (-300, 0, 0, "e")


@pytest.mark.parametrize("wind", ["favourable", "unfavourable", "ahead", "calm"])
def test_the_usual_wind_is_the_one_that_the_party_has(keys, wind):
    press(keys, typed(f"wind Petrel {wind}") + f"{CHART}‹brig›\n\n\n")
    assert keys.state["chart"]["wind"]
    assert next(iter(keys.desk.campaign.ships.values())).wind == wind


def test_a_newcomer_to_a_fight_on_the_chart_is_placed(keys):
    press(keys, DUEL + "g‹galley›Shrike\n800‹south (›")
    assert at(keys, "Shrike") == (0, -800, 0, "n")
    assert "Shrike" in keys.state["fight"]["order"]


def test_a_ship_that_is_sprung_into_a_fight_on_the_chart_is_offered_a_place(keys):
    press(keys, DUEL + typed("ship add Shrike galley enemy hidden") + "g‹Shrike›")
    assert "Shrike" in keys.state["fight"]["order"]
    press(keys, "‹west›")
    assert at(keys, "Shrike") == (-600, 0, 0, "e")


def test_a_ship_is_placed_from_another_or_only_given_a_heading(keys):
    press(keys, f"{DUEL}{CHART}‹place›‹Petrel›‹from another›‹Widow›200‹north (›‹south-east›")
    assert at(keys, "Petrel") == (600, 200, 0, "se")
    press(keys, f"{CHART}‹place›‹Widow›‹where she is›‹south›")
    assert at(keys, "Widow") == (600, 0, 0, "s")


def test_a_monster_is_placed_and_taken_off(keys):
    press(keys, DUEL + typed("monster Kraken") + f"{CHART}‹place›‹Kraken›90‹west›")
    assert at(keys, "Kraken")[:2] == (-90, 0)
    press(keys, f"{CHART}‹take someone off›‹Kraken›")
    assert "Kraken" not in keys.state["chart"]["at"]


def test_marks_are_added_and_removed(keys):
    press(keys, f"{DUEL}{CHART}‹add rock›200‹north (›\n{CHART}‹add rock›400‹west›5x\n50\n")
    marks = [(mark.name, mark.x, mark.y, mark.radius) for mark in keys.desk.view.chart.marks]
    assert marks == [("Rock", 0, 200, 20), ("Rock2", -400, 0, 50)]
    press(keys, f"{CHART}‹remove a mark›‹Rock›")
    assert [mark.name for mark in keys.desk.view.chart.marks] == ["Rock2"]


@pytest.mark.parametrize(
    "menu", ["w‹from›", f"{CHART}‹add fog›", f"{CHART}‹place›‹Widow›\n", "g‹brig›\n", "/wind from\n"]
)
def test_a_point_has_the_same_key_in_every_menu(keys, menu):
    press(keys, DUEL + menu)
    offered = {item.label.split()[0]: item.key for item in reversed(keys.desk.display().prompt.overlay.items)}
    assert "".join(offered.get(name) or offered[point] for point, name in POINT_NAMES.items()) == "nNeEsSwW"


def test_on_the_chart_the_wind_menu_sets_the_one_wind(keys):
    press(keys, DUEL + "w")
    assert "favourable" not in choices(keys)
    press(keys, "‹calm›")
    assert keys.state["chart"]["wind"] == "calm"


def test_a_chase_with_a_new_enemy_is_played_to_a_fight(keys):
    press(keys, f"{CHART}‹start a chase›‹brig›Widow\n‹Widow chases›1500\n=15\n=10\n")
    assert keys.state["chase"] == {"gap": 1000, "stage": 2}
    assert "Space on speed alone  a actions" in keys.screen
    press(keys, "‹on speed alone›=20\n=10\n")
    assert key_for(keys, "start the fight") == "enter"
    press(keys, "\n")
    assert keys.state["fight"]
    assert at(keys, "Widow") == (0, -600, 0, "n")
    press(keys, "w‹the chart's›‹west›")
    assert keys.state["chart"]["wind"] == "w"


def test_a_chase_brings_a_prepared_ship_on_and_can_be_broken_off(keys):
    press(keys, typed("ship add Widow brig enemy hidden") + f"{CHART}‹start a chase›‹Widow›‹Petrel chases›\n")
    assert keys.state["chase"] == {"gap": 5280, "stage": 1}
    press(keys, "g‹end the chase›")
    assert keys.state["chase"] is None
