import pytest

from engine.data import catalogue
from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import BRIGS, DUEL, asked, led_by, objects, on_to, speed, with_officer
from tests.table import loaded_dice


def counts(table):
    return list(table.state["fight"]["counts"].items())


@pytest.mark.parametrize(
    ("rules", "order"),
    [
        ("rules voyages", [("Wren", 18), ("Petrel", 12)]),
        ("rules combined", [("Wren", 12), ("Petrel", 12)]),
        ("rules broadsides", [("Wren", 30), ("Petrel", 30)]),
        ("set rules.ship-count 30", [("Wren", 30), ("Petrel", 30)]),
    ],
)
def test_the_ships_count_and_the_pilots(table, rules, order):
    table(rules, "ship add Petrel brig; crew add Wren pc; role Wren pilot")
    with loaded_dice(10):
        table("fight start")
    assert asked(table) == ("initiative", "Wren", None, "flat")
    table("18")
    assert counts(table) == order


@pytest.mark.parametrize(("hands", "actions"), [(13, 3), (12, 2), (7, 2), (6, 1), (1, 1), (0, 0)])
def test_fewer_hands_take_fewer_actions(table, hands, actions):
    table(DUEL, f"set Petrel.hands {hands}", *["furl"] * actions)
    assert table.ship("Petrel")["actions"] == actions
    objects(table, "anchor drop", "has used|too few hands")


def test_in_broadsides_every_hand_has_an_action(table):
    table("rules broadsides", DUEL)
    assert table.ship("Petrel")["actions"] == 18


def test_initiatives_come_as_a_list_and_players_win_ties(table):
    table(BRIGS, "crew add Kit; crew add Pip pc; crew add Wren pc; fight start Kit=15 Petrel=15 Widow=3")
    objects(table, "next", "initiative")
    table("15 4")
    assert table.state["fight"]["order"] == ["Pip", "Kit", "Petrel", "Wren", "Widow"]


def test_at_30_the_pilots_own_rolls_part_them(table):
    table(
        "rules broadsides", with_officer("pilot"), "crew add Rusk ship=Widow; role Rusk pilot; fight start Ash=4 Rusk=5"
    )
    assert table.state["fight"]["order"] == ["Rusk", "Widow", "Ash", "Petrel"]


def turns(table, count):
    taken = []
    for _ in range(count):
        table("next")
        taken.append(table.state["fight"]["turn"])
    return taken


def test_leaving_the_helm_gives_no_second_turn(table):
    table(with_officer("pilot"), "fight start Ash=3 Petrel=16 Widow=10; helm leave")
    assert turns(table, 5) == ["Petrel", "Widow", "Petrel", "Widow", "Ash"]


def test_taking_the_helm_moves_their_count_from_the_next_round(table):
    table(with_officer("cook"), "fight start Ash=20 Petrel=6 Widow=10; helm take")
    assert turns(table, 5) == ["Widow", "Petrel", "Widow", "Ash", "Petrel"]


@pytest.mark.parametrize(("face", "taken"), [(20, ["Widow", "Kraken", "Petrel"]), (12, ["Kraken", "Widow", "Petrel"])])
def test_a_latecomer_whose_count_has_gone_by_waits_a_round(table, face, taken):
    table(DUEL)
    with loaded_dice(face):
        table("monster Kraken hp=400")
    assert turns(table, 3) == taken


def test_leaving_on_their_own_turn_passes_it_on(table):
    table(led_by("cook"), "leave Ash")
    assert (table.state["fight"]["turn"], table.state["fight"]["order"]) == ("Petrel", ["Petrel", "Widow"])
    with pytest.raises(NotUnderstood, match="Nobody would be left"):
        table("leave Petrel Widow")


def test_acting_out_of_turn_leaves_the_marker_and_counts_against_the_round(table):
    table(DUEL, "furl by=Widow")
    assert table.state["fight"]["turn"] == "Petrel"
    table("next")
    assert table.ship("Widow")["actions_left"] == 2
    table("next")
    assert table.ship("Widow")["actions_left"] == 3


def test_a_person_has_one_action_and_none_when_down(table):
    table(led_by("cook", "hp=5"), "furl")
    objects(table, "furl", "no action left")
    on_to(table, "Ash")
    table("damage Ash 5")
    objects(table, "furl", "is down")
    table("furl !")
    assert speed(table) == 20


def test_overruling_next_skips_the_waiting_shot(table):
    table(DUEL, "fire cannon1 Widow; next !")
    assert (table.question, table.state["fight"]["turn"], table.hp("Widow")) == (None, "Widow", 300)


@pytest.mark.parametrize("preset", ["combined", "voyages", "broadsides"])
def test_every_class_of_ship_can_fight_a_round(table, preset):
    names = catalogue.class_names()
    table(f"rules {preset}; ship add Mark galley enemy; set Mark.hull.max 9000; set Mark.flood-max 900")
    table(*(f"ship add {name} {name}" for name in names), "fight start")
    fired = 0
    for _ in range(len(names) + 1):
        ship = table.game.campaign.actor(table.game.campaign.fight.turn)
        if not ship.enemy and ship.of_kind("weapon"):
            table("volley Mark; roll")
            fired += 1
        table("next")
    assert (fired, table.state["fight"]["round"]) == (8, 2)  # the skiff and the rowboat are unarmed
