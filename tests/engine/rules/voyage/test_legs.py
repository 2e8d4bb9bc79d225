import pytest

from engine.errors import AgainstRules
from tests.engine.rules.voyage.sailing import BRIG, DAY, SKYSHIP, asking, navigate, post, quiet, voyage
from tests.table import loaded_dice

OFFICERS = [post(*each) for each in [("Ysolde", "captain"), ("Pip", "bard"), ("Tuck", "cook"), ("Voss", "surgeon")]]


def test_the_steps_of_an_eventful_leg_come_in_order(table):
    table(BRIG, *OFFICERS, post("Kit", "lookout", "both"), "voyage 1; leg start")
    script = (
        "rally yes, rally-role pilot, shanty no, weather storm, meal =5, surgeon yes, maintenance no, mishap 3, "
        "fix yes, reef no, damage 5, obstacle day, spot no, sails no, piloting no, delay 2, navigation-extra no, "
        "drift 1, navigation-day =5, navigation-night yes, close yes, lost-length 1, lost-direction 1, shift-save yes"
    )
    for step, answer in map(str.split, script.split(", ")):
        assert asking(table) == step
        table(answer)
    assert table.question is None


def test_a_skipped_step_stays_in_view_and_can_be_resumed(table):
    table(BRIG, post("Pip", "bard"), "voyage 3; leg start; skip; weather clear")
    assert [(step.name, step.status) for step in table.view().voyage.checklist][:3] == [
        ("shanty", "skipped"),
        ("weather", "done"),
        ("maintenance", "now"),
    ]
    table("goto shanty; 17")
    assert (asking(table), table.question["adds"]) == ("maintenance", 3)


def test_ending_a_leg_skips_an_obstacle_half_met(table):
    table(BRIG, post("Kit", "lookout"), "voyage 6; leg start; obstacle; leg end")
    assert (table.question, table.state["minutes"], table.ship("Petrel")["bill_gp"]) == (None, 3 * DAY, 0)


def test_a_fight_interrupts_a_leg_which_then_resumes(table):
    table(BRIG, post("Pip", "bard"), "voyage 3; leg start; 17; weather clear; fight start")
    assert table.question is None
    table("fight end")
    assert [table.question[key] for key in ("step", "dc", "adds")] == ["maintenance", 13, 3]


def test_one_command_rolls_a_leg_as_far_as_a_decision(table):
    table(BRIG, "voyage 3")
    with loaded_dice(1, 15, 15, 15, 15):
        table("leg roll")
    assert (asking(table), table.state["minutes"]) == ("arrive", 3 * DAY)


def test_rolling_a_leg_stops_short_of_running_dry(table):
    table(SKYSHIP, "set Gannet.flight 10h; voyage 3")
    with loaded_dice(1, 15, 15, 15, 15):
        table("leg roll")
    assert (asking(table), table.state["minutes"]) == ("close", 0)


def test_a_consort_rests_and_arrives_with_her(table):
    table(BRIG, "ship add Gannet skyship; crew add Wren ship=Gannet; set Wren.exhaustion 1; voyage 3", quiet(), "yes")
    assert (table.ship("Gannet")["status"], table.ship("Gannet")["flight_minutes"]) == ("landed", 54 * 60)
    assert table.person("Wren")["exhaustion"] == 0


def test_a_consort_that_runs_dry_does_not_strand_the_leg(table):
    table(BRIG, "ship add Wisp skiff; set Wisp.flight 6h; voyage 3", quiet())
    assert (asking(table), table.state["minutes"]) == ("fall", DAY)
    table("no; yes")
    assert voyage(table, "legs_done") == (1,)


@pytest.mark.parametrize(
    ("lines", "line"),
    [
        ("rules broadsides", "voyage 3"),
        ("voyage 3; set Gannet.status fallen", "leg start"),
        ("voyage 3; fight start", "leg start"),
        ("voyage 3; leg start; fight start", "leg end"),
        ("voyage 3; leg start; fight start", "leg roll"),
        ("voyage 3; leg start; land; set Gannet.flight 0", "leg end"),
        ("voyage 3; leg start; damage Gannet.hull 200", "leg sail 1d"),
        ("voyage 9; leg start", "arrive"),
        ("voyage 9", "bearings 2"),
        (f"voyage 3; {navigate(9)}", "arrive"),
        (f"voyage 9; {navigate(9)}", "leg start"),
        ("land", "land"),
        ("wait 1h", "launch"),
        ("land; damage Gannet.crystal1,Gannet.crystal2 50", "launch"),
        ("wait 1h", "mishap leak"),
        ("mishap torn-sail; fight start", "fix torn-sail"),
        ("mishap lost-supplies", "fix supplies"),
        ("wait 1h", "climb 2"),
        ("wait 1h", "repair Gannet.hull"),
        ("damage Gannet.crystal1 30", "mend Gannet.crystal1"),
        ("fight start", "port"),
        ("fight start", "rest"),
    ],
)
def test_every_objection_can_be_overruled(table, lines, line):
    table(SKYSHIP, lines)
    with pytest.raises(AgainstRules):
        table(line)
    assert "Overruled" in table(f"{line} !")
    while table.question:
        table("skip")
