import pytest

from tests.engine.rules.voyage.sailing import BRIG, asking, at, post

LOOKOUT = post("Kit", "lookout", "both")
LANTERN, DARKVISION = "set Petrel.lantern yes", "set Kit.darkvision yes"


@pytest.mark.parametrize(
    ("weather", "hour", "aid", "dc"),
    [
        ("clear", "", "", 12),
        ("light", "", "", 16),
        ("heavy", "", "", 20),
        ("light", "", LANTERN, 16),
        ("clear", "night", "", 16),
        ("light", "night", "", 16),
        ("clear starless", "night", "", 20),
        ("clear starless", "night", LANTERN, 16),
        ("clear starless", "night", DARKVISION, 12),
        ("heavy", "night", LANTERN, 20),
        ("heavy", "night", DARKVISION, 20),
        ("clear", "night", f"{LANTERN}; {DARKVISION}", 12),
    ],
)
def test_the_dc_to_spot(table, weather, hour, aid, dc):
    table(BRIG, LOOKOUT, aid, f"weather {weather}; obstacle {hour}")
    assert (asking(table), table.question["dc"]) == ("spot", dc)


def test_nothing_is_spotted_on_a_thick_night(table):
    assert "cannot be spotted" in table(BRIG, LOOKOUT, "weather heavy; obstacle night")
    assert asking(table) == "sails"
    assert at(table, "piloting")["dc"] == 16


@pytest.mark.parametrize(
    ("lines", "mode"),
    [
        ("set Petrel.spyglass yes; weather light; obstacle", "advantage"),
        ("set Petrel.spyglass yes; weather heavy; obstacle", "flat"),
        (f"set Petrel.spyglass yes; {LANTERN}; weather clear starless; obstacle night", "advantage"),
        ("set Kit.knows-route yes; obstacle", "advantage"),
        ("voyage 3 familiar; obstacle", "advantage"),
        ("set Petrel.sounding-line yes; obstacle shallows", "advantage"),
        ("set Petrel.sounding-line yes; obstacle", "flat"),
    ],
)
def test_aids_that_give_advantage(table, lines, mode):
    table(BRIG, LOOKOUT, lines)
    assert table.question["mode"] == mode


@pytest.mark.parametrize(("blow", "harder"), [("", 0), ("storm", 2)])
@pytest.mark.parametrize(("passive", "warning", "dc"), [(17, "300 ft", 12), (16, "60 ft", 16)])
def test_with_no_lookout_passive_perception_decides(table, blow, harder, passive, warning, dc):
    assert warning in table(BRIG, f"crew add Kit; set Kit.passive {passive}; weather clear {blow}; obstacle")
    assert at(table, "piloting")["dc"] == dc + harder


@pytest.mark.parametrize(("spot", "sails", "dc", "mode"), [(12, 11, 12, "flat"), (11, 12, 16, "advantage")])
def test_lookout_then_sails_then_pilot(table, spot, sails, dc, mode):
    table(BRIG, post("Kit", "lookout"), f"voyage 3; leg start; weather clear; yes; obstacle; {spot}; {sails}")
    assert [table.question[key] for key in ("step", "dc", "mode")] == ["piloting", dc, mode]
    table("yes")
    assert asking(table) == "navigation-day"
    table("obstacle; yes; skip")
    assert table.question["mode"] == "flat"


def test_an_obstacle_is_met_by_the_ship_on_the_voyage(table):
    assert "Petrel's path" in table("ship add Gig rowboat; ship add Petrel brig; voyage 3 ship=Petrel; obstacle")
