from unittest.mock import patch

import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.game import Game
from tests.table import tail


@pytest.fixture
def table(table):
    """Entries 3 to 5 are a shot that holes Widow, and she floods once in entry 8."""
    table("ship add Petrel brig; ship add Widow brig enemy")
    table("fire cannon1 Widow; 18; 40; set Widow.flooding 2; fight start Petrel=20 Widow=10; next")
    return table


def widow(table):
    return table.hp("Widow"), table.ship("Widow")["holes"], table.ship("Widow")["flooding"]


def test_undo_and_redo_walk_the_log_across_restarts(table):
    states = []
    while table.state["entry"]:
        states.append(table.state)
        table("undo")
        table.reopen()
    with pytest.raises(NotUnderstood, match="nothing to undo"):
        table("undo")
    for state in reversed(states):
        table("redo")
        table.reopen()
        assert table.state == state
    with pytest.raises(NotUnderstood, match="nothing to redo"):
        table("undo; note something else; redo")


def test_undo_does_not_reroll(table):
    assert table("roll 20d20") == table("undo; roll 20d20") != table("roll 20d20")


def test_amending_a_roll_decides_the_later_entries_again(table):
    assert widow(table) == (260, 1, 3)
    said = table("amend 4 9")
    assert widow(table) == (300, 0, 2)
    assert "Widow: 1 → 0 holes, flooding 3 → 2, hull hp 260 → 300." in said
    assert "damage to Widow's hull: 40 on 8d10) no longer applies" in said
    assert table.state["entry"] == 7


@pytest.mark.parametrize(
    "correction", ["amend 5 20", "strike 3", "insert 3 set Widow.holes 4", "strike 1", "amend 4 -9"]
)
def test_a_correction_is_one_undo_step(table, correction):
    before = table.state
    table(correction)
    after = table.state
    table.reopen()
    assert table("undo") == "Undone: the correction"
    assert table.state == before != after
    table.reopen()
    table("redo")
    assert table.state == after


def test_a_preview_writes_nothing(table):
    before = table.path.read_bytes()
    assert table.game.plan(table.game.read("strike 3")).previewed
    assert table.path.read_bytes() == before


def test_later_entries_keep_their_dice(table):
    rolled = table("roll 20d20")
    table("insert 9 roll 20d20; strike 6")
    assert table.game.last.reports[0].text == rolled


def test_an_answer_never_lands_on_another_question(table):
    table("insert 4 fire cannon2 Widow")
    assert widow(table) == (260, 1, 3)
    table("branch 6")
    assert table.question["title"] == "cannon2 at Widow's hull"


def test_a_roll_that_is_newly_needed_waits_and_holds_up_no_turn(table):
    table("fire cannon1 Petrel; 3; next")
    assert "Now needed: Widow's crew, cannon1 damage" in table("amend 10 19")
    assert (table.state["fight"]["turn"], table.question["step"]) == ("Petrel", "damage")
    assert "rules have changed" not in table("amend 6 set Widow.flooding 1")


def test_a_correction_that_changes_nothing_repeats_what_was_overruled(table):
    table("fire cannon1 Petrel; next !")
    before = table.state
    assert table("amend 6 set Widow.flooding 2").endswith("No number changes.")
    assert table.state == before


def test_closing_a_leg_skips_again_what_it_skipped_but_not_what_is_newly_needed(table):
    table("branch 1; role hands quartermaster both; voyage 9; leg start; goto navigation-day; =13; leg end")
    assert table("insert 2 note nothing").endswith("No number changes.")
    assert table.question is None
    table("branch 6; =20; leg end")
    assert "Now needed: hours of drift" in table("amend 7 =13")
    assert "rules have changed" not in table("strike 2")
    assert table.question["step"] == "drift"


def test_one_total_too_many_leaves_the_others_standing(table):
    table("volley Petrel guns=2; 19 18; amend 9 volley Petrel guns=1")
    assert (table.state["entry"], table.question["step"]) == (10, "damage")


def test_the_turns_of_a_struck_fight_do_not_sail_the_voyage(table):
    assert "Entry 9 (next) no longer applies" in table("insert 7 voyage 3; strike 8")
    assert not table.view().voyage.under_way


def test_later_entries_follow_a_change_of_name(table):
    table("amend 2 ship add Shrike brig enemy")
    assert table.hp("Shrike") == 260


def test_entries_about_a_ship_that_never_was_are_dropped_and_named(table):
    said = table("strike 2")
    assert "Widow is no longer in the campaign" in said
    assert "Entry 3 (fire cannon1 Widow) no longer applies" in said
    assert list(table.state["ships"]) == ["Petrel"]


def test_a_correction_against_the_rules_can_be_overruled(table):
    with pytest.raises(AgainstRules):
        table("insert 6 fire cannon1 Widow")
    assert "Overruled" in table("insert 6 fire cannon1 Widow !")


@pytest.mark.parametrize("line", ["strike 0", "strike 9", "amend 3 undo", "amend 3 +4", "insert 3 17", "return 1"])
def test_a_correction_that_makes_no_sense_is_refused(table, line):
    with pytest.raises(NotUnderstood):
        table(line)


def test_the_preview_owns_up_to_rules_that_have_changed(table):
    with patch("engine.rules.combat.outcomes.hole"):
        assert "The rules have changed since entry 5" in table("insert 3 damage Widow.hull 20")


def test_what_a_correction_does_not_touch_stands_as_the_old_rules_decided_it(table):
    before = widow(table)
    with patch("engine.rules.combat.outcomes.hole"):
        assert table("insert 3 note nothing").endswith("No number changes.")
        assert table("insert 3 damage Petrel.sails 20").endswith("Petrel: sails hp 100 → 80.")
    assert widow(table) == before


def test_what_was_struck_stays_in_the_dms_log_until_undone(table):
    def struck(players=False):
        return [
            line.text for line in tail(table.game.history, table.state["entry"], 99, players=players) if line.struck
        ]

    table("insert 1 say Ahoy; strike 1")
    assert (struck(), struck(players=True)) == (["Ahoy"], [])
    table("undo")
    assert struck() == []
    table("redo")
    assert struck() == ["Ahoy"]


def test_a_line_that_was_left_can_be_listed_and_returned_to(table):
    left = table.state
    table("branch 2; note another way")
    table.reopen()
    assert "Branch 1 parts after entry 2, and ends at 8" in table("branches")
    table("return 1")
    assert table.state == left
    assert "another way" in table("strike 6; branches")
    assert len(table.game.history.branches()) == 1


def test_undoing_a_branch_leaves_none(table):
    assert table("branch 2; undo; strike 1; branches") == "There are no other branches."


def test_a_move_that_goes_nowhere_is_no_undo_step(table):
    table.game.save.append([table.game.move(8, "branch"), table.game.move(8, "undo", after=1)])
    table.reopen()
    table("undo")
    assert table.state["entry"] == 7


def test_an_entry_made_beside_the_head_leaves_the_other_line_as_a_branch(table):
    table("undo")
    [record] = table.game.plan(table.game.read("note beside")).records
    table("redo")
    table.game.save.append([record | {"id": table.game.history.next_id}])
    table.reopen()
    assert (table.game.last.line, table.game.history.branches()) == ("note beside", [8])


def test_a_reader_follows_the_writer(table):
    reader = Game.open(table.path, write=False)
    table("strike 3; note more")
    assert reader.refresh()
    assert reader.campaign == table.game.campaign
