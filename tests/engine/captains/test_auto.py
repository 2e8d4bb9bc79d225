"""`auto`: where it stops, what it says, and what it leaves in the log."""

from unittest.mock import patch

import pytest

from engine.errors import NotUnderstood
from tests.simulator.endings import check_the_log
from tests.table import Table, loaded_dice

FLEET = """
ship add Petrel brig; crew add Kit pc hp=30; ship add Gull brig
ship add Widow brig enemy; crew add Rusk ship=Widow; ship add Shrike brig enemy
engage 500 e wind=s Petrel=20 Widow=18 Rusk=16 Shrike=14 Gull=12 Kit=10
"""
DUEL = "ship add Petrel brig; ship add Widow brig enemy; fight start Widow=20 Petrel=10; place Widow 500 e heading=w"
TWO_HITS = (15, *[5] * 8, 3, 15, *[6] * 8)  # 40 and 48 damage


def turn(table):
    return table.state["fight"]["turn"]


def lines_since(table, start):
    history = table.game.history
    return [history.entry(position).line for position in range(start + 1, len(history) + 1)]


def test_it_plays_every_turn_of_the_dms_up_to_the_players_next(table):
    table(FLEET, "next", "auto")
    assert turn(table) == "Gull"


def test_it_plays_the_turn_in_hand_whoever_has_it(table):
    assert table(FLEET, "auto").startswith("Petrel ")
    assert turn(table) == "Gull"


def test_an_ally_who_is_marked_is_the_dms_to_run_with_her_crew_but_not_her_players(table):
    table(FLEET, "set Gull.dm-runs yes; crew add Tam ship=Gull; join Tam 11; crew add Bo pc ship=Gull; 9; join Bo 11")
    table("tie Tam; next; auto")
    assert turn(table) == "Bo"


def test_with_no_player_in_the_order_it_stops_after_a_round(table):
    table(DUEL, "set Petrel.dm-runs yes", "auto")
    assert (turn(table), table.state["fight"]["round"]) == ("Widow", 2)


def test_it_stops_at_a_players_roll(table):
    table(FLEET, "next; next; next; next; next; auto")
    assert (turn(table), table.question["step"]) == ("Kit", "brace")
    with pytest.raises(NotUnderstood, match="A question is waiting: Kit, bracing"):
        table("auto")


def test_it_stops_at_the_dms_decision_and_goes_on_from_there(table):
    table(DUEL, "set Petrel.hull.hp 10")
    with loaded_dice(*TWO_HITS):
        table("auto")
    assert (turn(table), table.question["step"], table.ship("Petrel")["status"]) == ("Widow", "sink", "afloat")
    table("no; auto")
    assert turn(table) == "Petrel"


def test_it_finishes_a_turn_begun_by_hand(table):
    table(DUEL, "turn port; fire")
    start = len(table.game.history)
    table("auto")
    lines = lines_since(table, start)
    assert lines == ["roll"] * (len(lines) - 3) + ["volley Petrel.hull guns=2", "roll", "next"]


def test_it_needs_a_fight(table):
    with pytest.raises(NotUnderstood, match="There is no fight"):
        table("ship add Petrel brig; auto")


def test_it_is_summed_up_and_the_players_hear_only_what_they_may(table):
    table(DUEL, "wind from n; set Widow.hands 18; set Widow.cannon1.loaded no; set Widow.actions 4")
    with loaded_dice(*TWO_HITS):
        plan = table.submit("auto")
    assert plan.told == [
        "Widow turns to port, fires 3 cannons at Petrel and loads 1 cannon: 2 hits.",
        "Petrel takes 88 damage and 2 holes. Petrel floods 0 → 2 of 20.",
        "Widow is 505 ft off the starboard beam. Petrel's turn.",
    ]
    assert plan.public == ["Widow turns to port and fires 3 cannons at Petrel: 2 hits.", *plan.told[1:]]


def test_the_players_hear_no_figure_of_an_enemys(table):
    table(DUEL, "next")
    with patch("engine.dice.Cup.die", lambda _, sides: sides - 1):
        plan = table.submit("auto")
    assert "Widow takes 216 damage and 3 holes." in plan.message
    assert "Widow is holed." in " ".join(plan.public)
    assert "216" not in " ".join(plan.public)


def test_the_players_hear_nothing_of_her_course_in_fog(table):
    plan = table(DUEL, "mark Mist fog 500 e radius=300") and table.submit("auto")
    assert "turns" in plan.told[0]
    assert plan.public[0].startswith("Widow fires 3 cannons at Petrel")
    assert " ft " not in " ".join(plan.public)


def test_the_whole_run_is_one_undo_and_is_not_rolled_again(table):
    table(FLEET, "next")
    before, said, after = table.game.campaign, table("auto"), table.game.campaign
    table.reopen()
    assert table("undo") == "Undone: the captains' turns"
    assert table.game.campaign == before
    table("redo")
    assert table.game.campaign == after
    for _ in range(2):
        assert table("undo; auto") == said
    check_the_log(table.game)


def test_a_correction_keeps_her_commands_and_does_not_ask_her_again(table):
    table(DUEL)
    start = len(table.game.history)
    table("auto")
    given = lines_since(table, start)
    table(f"insert {start} set Widow.tactic runner")
    assert lines_since(table, start + 1) == given
    with pytest.raises(NotUnderstood, match="cannot be put into the past"):
        table(f"insert {start} auto")


def test_she_has_no_sight_of_the_dice_to_come(tmp_path):
    def given(seed):
        with Table(tmp_path / f"{seed}.jsonl", seed) as table:
            table(DUEL, "auto")
            return tuple(lines_since(table, 4)), table.hp("Petrel")

    orders, hulls = zip(*map(given, range(6)), strict=True)
    assert len(set(orders)) == 1 < len(set(hulls))


def test_a_beaten_captains_striking_or_flight_is_offered_and_not_applied(table):
    assert table(DUEL, "set Widow.hull.hp 50", "auto").endswith("Widow is beaten: her hull is nearly gone.")
    assert [label for label, _ in table.view().offers] == ["Widow strikes her colours", "Widow runs for it"]
    assert table.view(players=True).offers == ()
    assert [(ship.enemy, ship.tactic) for ship in table.game.campaign.ships.values()][1] == (True, "gunner")
    check_the_log(table.game)


SHOT_AT = """
ship add Petrel brig; crew add Kit pc hp=30 ac=14; role Kit lookout; ship add Widow brig enemy; foe scout aboard=Widow
engage 100 e wind=n Scout=20 Kit=15 Petrel=10 Widow=5
"""


@pytest.mark.parametrize(("reply", "dice", "hp"), [("warning-cry Kit; auto", (2,), 30), ("auto", (3, 2), 25)])
def test_it_stops_at_a_hit_that_a_players_warning_cry_would_turn_aside(table, reply, dice, hp):
    table(SHOT_AT)
    with loaded_dice(11):  # a scout's longbow is at +4, for 1d8+2
        assert "Warning Cry" in table("auto")
    assert table.view().pressing
    with loaded_dice(*dice):
        table(reply)
    assert (table.person("Kit")["hp"], turn(table)) == (hp, "Kit")


def test_it_does_not_stop_where_a_cry_would_change_nothing(table):
    table(SHOT_AT)
    with loaded_dice(12, 3, 9):
        table("auto")
    assert (table.person("Kit")["hp"], turn(table)) == (25, "Kit")


def test_the_last_burst_is_left_on_offer_where_someone_named_could_be_in_it(table):
    table(DUEL)
    with loaded_dice(*TWO_HITS):
        table("auto")
    assert not table.view().offers
    table("undo; crew add Tam ship=Petrel; join Tam 1")
    with loaded_dice(*TWO_HITS):
        table("auto")
    assert list(table.view().offers) == [("Anyone within 5 ft takes 48 too", "blast ")]


def test_ships_that_did_the_same_are_said_each_to_have_done_it(table):
    table("ship add Petrel galley; ship add Widow brig enemy; ship add Harpy brig enemy")
    table("fight start Widow=20 Harpy=19 Petrel=1")
    assert "Widow and Harpy each fire 3 cannons" in table("auto")
