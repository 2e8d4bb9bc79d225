import pytest

from tests.engine.rules.voyage.sailing import BRIG, DAY, HOUR, SKYSHIP, asking, at, post

UNSPOTTED = f"{BRIG}; voyage 3; leg start; weather clear; yes; obstacle; skip"


@pytest.mark.parametrize(
    ("total", "die", "gold", "dc"), [(16, 0, 0, 14), (15, 3, 100, 14), (12, 3, 100, 14), (11, 5, 400, 16)]
)
def test_collisions(table, total, die, gold, dc):
    said = table(UNSPOTTED, str(total))
    assert ("DC 13 Dexterity save, or takes 2d6 bludgeoning and falls prone" in said) == (gold == 400)
    if die:
        assert (asking(table), table.question["dice"]) == ("delay", "1d6" if gold == 400 else "1d4")
        table(str(die))
    assert (asking(table), table.question["dc"]) == ("navigation-day", dc)
    table("leg end")
    assert (table.ship("Petrel")["bill_gp"], table.hp("Petrel")) == (gold, 300)
    assert table.state["minutes"] == 3 * DAY + die * HOUR


@pytest.mark.parametrize(
    ("situation", "calm", "storm"),
    [
        ("docking", 10, 12),
        ("turbulence", 12, 14),
        ("manoeuvre", 15, 17),
        ("downdraft", 16, 18),
        ("channel", 16, 16),
        ("threading", 18, 20),
        ("moving-island dc=20", 20, 22),
    ],
)
def test_the_table_of_situations(table, situation, calm, storm):
    table(BRIG, f"pilot {situation}")
    assert table.question["dc"] == calm
    table("weather clear storm")
    assert table.question["dc"] == storm


def test_other_failures_only_offer_a_collision(table):
    assert "fails by 5" in table(BRIG, "pilot docking; 5")
    assert (table.question, table.ship("Petrel")["bill_gp"]) == (None, 0)
    table(table.view().offers[-1][1])
    assert table.ship("Petrel")["bill_gp"] == 400


@pytest.mark.parametrize(
    ("lines", "mode"),
    [
        ("set Gannet.helm.hp 20", "flat"),
        ("set Gannet.helm.hp 19", "disadvantage"),
        ("damage Gannet.crystal1 1", "disadvantage"),
        ("damage Gannet.crystal1 1; rebalance; 13", "flat"),
        ("damage Gannet.crystal1 1; rebalance; 13; damage Gannet.crystal1 1", "disadvantage"),
        ("mishap jammed-steering", "disadvantage"),
        ("sails; 12", "advantage"),
        ("mishap jammed-steering; sails; 12", "flat"),
    ],
)
def test_what_helps_and_hinders_the_pilot(table, lines, mode):
    table(SKYSHIP, lines, "pilot docking")
    assert table.question["mode"] == mode


def test_by_night_the_day_pilot_is_woken(table):
    table(BRIG, post("Wren", "pilot"), "obstacle night")
    assert [at(table, "piloting")[key] for key in ("who", "mode")] == ["Wren", "disadvantage"]
    table(post("Hale", "pilot", "night"))
    assert [table.question[key] for key in ("who", "mode")] == ["Hale", "flat"]


def test_anyone_may_take_the_helm_for_one_check(table):
    table(BRIG, post("Wren", "pilot"), "crew add Ysolde; pilot docking by=Ysolde")
    assert table.question["who"] == "Ysolde"


@pytest.mark.parametrize(("setting", "own"), [("as-written", 3), ("int", 3), ("wis", 1)])
def test_the_ability_for_piloting(table, setting, own):
    table(BRIG, post("Wren", "pilot", sheet="int=16 wis=12"), f"set rules.piloting {setting}; pilot docking")
    assert table.view().question.own == own
