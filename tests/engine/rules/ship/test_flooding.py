import pytest

from tests.engine.rules.combat.brigs import BRIGS, DUEL, objects, water, with_officer

HOLED = f"{with_officer('captain', 'hp=9')}; set Petrel.holes 3"
START = "fight start Widow=22 Ash=20 Petrel=16"


def flooding(table):
    return table.ship("Petrel")["flooding"]


@pytest.mark.parametrize("captain", ["note well", "damage Ash 9", "board Ash Widow"])
def test_she_floods_on_her_captains_turn_wherever_and_however_they_are(table, captain):
    table(HOLED, "set Petrel.flooding 16", captain, START)
    assert flooding(table) == 16
    table("next")
    table.reopen()
    assert (flooding(table), table.question) == (19, None)


def test_she_sinks_before_the_captain_acts(table):
    table(HOLED, "set Petrel.flooding 17", START, "next")
    assert (flooding(table), table.question["step"]) == (20, "sink")
    objects(table, "bail", "going down")
    objects(table, "next", "question is waiting")
    table("yes; next")
    assert (table.ship("Petrel")["status"], table.state["fight"]["order"]) == ("sunk", ["Widow", "Ash"])


def test_a_ship_that_was_spared_is_asked_about_when_she_next_floods(table):
    table(HOLED, "set Petrel.flooding 17", START, "next; no; next; next")
    assert table.question is None
    table("next")
    assert table.question["step"] == "sink"


def test_a_skyship_floods_only_on_the_water(table):
    table("ship add Petrel skyship; set Petrel.flood-max 20; set Petrel.holes 3; set Petrel.flooding 16; fight start")
    assert flooding(table) == 16
    table("land water; next")
    assert flooding(table) == 19
    table("launch; next")
    assert flooding(table) == 19


def test_with_no_captain_she_floods_on_her_own_count(table):
    table(BRIGS, "set Petrel.holes 3; fight start Widow=22 Petrel=16; next")
    assert flooding(table) == 3


@pytest.mark.parametrize("turns_first", [0, 1, 2])
@pytest.mark.parametrize(
    "upset",
    [
        "join Ash 1",
        "join Ash 25",
        "join Petrel 25",
        "leave Ash",
        "leave Ash; join Ash 1",
        "leave Ash; join Ash 25",
        "remove Ash",
        "crew add Kit ship=Petrel; join Kit 2; role Kit captain ship=Petrel",
        "crew add Kit ship=Petrel; join Kit 25; role Kit captain ship=Petrel",
        "helm take Petrel by=Ash",
        "next; undo; redo; undo",
    ],
)
def test_she_floods_once_a_round_whatever_is_done_to_the_order(table, turns_first, upset):
    table(HOLED, "monster Gull; fight start Gull=40 Widow=22 Ash=20 Petrel=16; next", *["next"] * turns_first, upset)
    table.reopen()
    for rounds in (1, 2):
        while table.game.campaign.fight.round == rounds:
            table("next")
        assert flooding(table) == 3 * rounds


def test_a_ship_that_joins_late_still_floods_on_a_captain_yet_to_act(table):
    table(HOLED, START, "leave Petrel; join Petrel 25; next")
    assert flooding(table) == 3


CREWED = f"{BRIGS}; crew add Pip; crew add Kit; role Kit lookout; set Petrel.hull.hp 256; set Petrel.holes 1"
BAILED = f"{CREWED}; set Petrel.flooding 2; fight start Pip=20 Kit=18 Petrel=16 Widow=10; bail; next"


def test_bailing_stops_at_0_and_a_patch_takes_the_whole_turn(table):
    table(BAILED, "patch")
    assert (water(table, "Petrel"), table.hp("Petrel")) == ((0, 0), 256)
    objects(table, "warning-cry Pip", "no reaction")
    table("fire cannon1 Widow !")
    assert table.question["step"] == "attack"  # no bonus action to brace with
    table("no; fight end")
    assert table.state["fight"] is None


def test_initiative_goes_on_while_a_hole_remains(table):
    table(BAILED)
    objects(table, "fight end", "holes in Petrel")
    table("next")
    assert water(table, "Petrel") == (1, 1)
    table("fight end !")
    assert table.state["fight"] is None


def test_hands_spend_one_ship_action_on_each_job(table):
    table(BRIGS, "set Petrel.holes 4; set Petrel.flooding 3; fight start Petrel=16 Widow=10; patch; bail; bail")
    assert water(table, "Petrel") == (3, 1)
    objects(table, "patch", "used 3 actions")


def test_on_the_enemys_turn_her_own_hands_do_the_work(table):
    table(DUEL, "set Widow.holes 1; patch Widow")
    assert [table.ship(name)["actions_left"] for name in ("Petrel", "Widow")] == [3, 2]


def test_pumping_needs_a_sound_hull(table):
    table("ship add Petrel brig; set Petrel.holes 1; set Petrel.flooding 9")
    objects(table, "pump", "1 hole")
    table("patch; pump")
    assert water(table, "Petrel") == (0, 0)


def test_the_voyages_preset_has_no_holes(table):
    table("rules voyages", DUEL, "fire cannon1 Widow; yes; 44; next; fight end; rules combined")
    assert (table.hp("Widow"), water(table, "Widow")) == (256, (0, 0))


def test_a_dry_ship_has_nothing_to_pump(table):
    table(BRIGS)
    objects(table, "pump", "Petrel is dry")


@pytest.mark.parametrize("work", ["saved", "pump", "sails", "pilot docking", "fix torn-sail mending"])
def test_no_work_is_done_on_a_ship_that_has_sunk(table, work):
    table(BRIGS, "mishap torn-sail Petrel; set Petrel.holes 3; set Petrel.flooding 20; yes")
    objects(table, f"{work} Petrel", "Petrel is lost")
