import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, SKYSHIP, asking, post


def helm_at(hp):
    return f"{BRIG}; set Petrel.helm.max 50; set Petrel.helm.hp {hp}"


@pytest.mark.parametrize(
    ("hp", "blow", "dc", "after"), [(25, "", 12, 34), (24, "", 15, 24), (25, "storm", 15, 25), (24, "storm", 15, 24)]
)
def test_a_field_repair_costs_an_hour_and_10_gp_pass_or_fail(table, hp, blow, dc, after):
    table(helm_at(hp), f"weather clear {blow}; repair Petrel.helm")
    assert (asking(table), table.question["dc"]) == ("repair", dc)
    table("14")
    if dc == 12:
        assert asking(table) == "repair-amount"
        table("9")
    assert (table.hp("Petrel", "helm"), table.state["minutes"], table.ship("Petrel")["bill_gp"]) == (after, 60, 10)
    assert table.question is None


def test_work_at_sea_stops_at_three_quarters(table):
    table(helm_at(30), "repair Petrel.helm; yes; 15")
    assert table.hp("Petrel", "helm") == 37


@pytest.mark.parametrize("hp", [37, 40])
def test_the_cap_is_said_before_the_hour_is_spent_and_can_be_overruled(table, hp):
    with pytest.raises(AgainstRules, match="above 37"):
        table(helm_at(hp), "repair Petrel.helm")
    assert table.state["minutes"] == 0
    table("repair Petrel.helm !; yes; 7")
    assert table.hp("Petrel", "helm") == hp + 7


def test_a_destroyed_helm_can_be_repaired(table):
    table(helm_at(0), "repair Petrel.helm; 15; 12")
    assert table.hp("Petrel", "helm") == 12


@pytest.mark.parametrize(("part", "needs"), [("mast1", "splint"), ("cannon1", "port")])
def test_other_destroyed_parts_cannot(table, part, needs):
    with pytest.raises(AgainstRules, match=needs):
        table(BRIG, f"set Petrel.{part}.hp 0; repair Petrel.{part}")


def test_waking_the_bosun_for_a_repair(table):
    table(helm_at(30), post("Orla", "bosun"), "repair Petrel.helm night by=Orla")
    assert (table.question["who"], table.question["mode"]) == ("Orla", "disadvantage")


@pytest.mark.parametrize(("rolls", "after"), [("12; 7", 17), ("11", 10)])
def test_mending_is_free_and_needs_shoring(table, rolls, after):
    table(helm_at(10), "mend Petrel.helm")
    assert (asking(table), table.question["dc"]) == ("repair", 12)
    table(rolls)
    assert (table.hp("Petrel", "helm"), table.state["minutes"], table.ship("Petrel")["bill_gp"]) == (after, 0, 0)


def test_long_tears_are_optional(table):
    with pytest.raises(AgainstRules, match="long-tears"):
        table(BRIG, "set Petrel.sails.hp 40; mend Petrel.sails long")
    assert "4 castings" in table("set rules.long-tears on; mend Petrel.sails long; 4")
    table("12; 7")
    assert (table.hp("Petrel", "sails"), table.question) == (47, None)


def test_a_splint(table):
    table(BRIG, "set Petrel.mast1.hp 0; splint Petrel.mast1; 15")
    mast = table.ship("Petrel")["parts"]["mast1"]
    assert (mast["hp"], mast["ac"], table.state["minutes"]) == (20, 13, 60)


def test_port_restores_everything_and_settles_the_bill(table):
    table(SKYSHIP, "collide glancing; 2; mishap cracked-seam; set Gannet.crystal1.hp 0")
    assert "pays 175 gp" in table("port cost=25")
    ship = table.ship("Gannet")
    assert all(part["hp"] == part["max"] for part in ship["parts"].values())
    assert (ship["bill_gp"], ship["mishaps"], ship["flight_minutes"], ship["status"]) == (0, [], 72 * 60, "landed")
