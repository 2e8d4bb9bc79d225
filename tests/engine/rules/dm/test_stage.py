"""Ships left in port, foes not yet met, and enemies left behind."""

import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.views.as_json import as_json
from tests.table import tail

PARTY = "ship add Petrel brig; role hands lookout night"
FOUGHT = f"{PARTY}; ship add Widow brig enemy; monster Shark; fight start; fight end"


def known(table):
    """All that the players have been shown and told."""
    history = table.game.history
    return f"{as_json(table.view(players=True))} {tail(history, len(history), 999, players=True)}"


def order(table):
    return sorted(table.state["fight"]["order"])


@pytest.mark.parametrize(
    "preparing",
    [
        "set Ambush.hands 9; wind Ambush calm; part add cannon Ambush",
        "crew add Ambusher ship=Ambush; role Ambusher captain; rename Ambush Ambushed",
        "effect Ambush invisible; effect Petrel watched of=Ambush; lift Ambush",
        "voyage 3; leg start; leg end; wait 2d",
        "set Ambush.hull.hp 0; yes; bury",
        "offstage Ambush as=Reef; remove Ambush",
    ],
)
@pytest.mark.parametrize("how", ["", "hidden"])
def test_an_enemy_is_prepared_unseen(table, preparing, how):
    table(PARTY, f"ship add Ambush galley enemy {how}; monster Ambuscade {how}", preparing)
    assert "Ambus" not in known(table)


@pytest.mark.parametrize("line", ["fight start", "onstage Ambush", "damage Ambush 30", "volley by=Ambush", "fire"])
def test_she_is_seen_once_she_fights_acts_or_is_acted_on(table, line):
    table(PARTY, "ship add Ambush galley enemy")
    assert table.submit(line).public[0] == "The galley Ambush is sighted."
    assert list(as_json(table.view(players=True))["sighted"]) == ["Ambush"]
    table("undo")
    assert "Ambush" not in known(table)


def test_the_hidden_stay_out_of_a_fight_until_brought_on(table):
    table(PARTY, "ship add Widow brig enemy; ship add Ambush galley enemy hidden; crew add Rusk ship=Ambush")
    table("monster Kraken hidden; fight start")
    assert order(table) == ["Petrel", "Widow"]
    table("ship add Late skiff enemy hidden")
    assert not any(name in known(table) for name in ("Ambush", "Rusk", "Kraken", "Late"))
    table("onstage Ambush; join Kraken 12")
    assert order(table) == ["Ambush", "Kraken", "Petrel", "Rusk", "Widow"]


def test_an_encounter_is_sprung_together_and_starts_the_fight(table):
    table(PARTY, "ship add Widow brig enemy; monster Shark; monster Kraken hidden")
    table("offstage Widow as=Reef; offstage Shark as=reef; spring reef")
    assert order(table) == ["Petrel", "Shark", "Widow"]
    table("spring Kraken")
    assert "Kraken" in order(table)
    with pytest.raises(NotUnderstood, match="no encounter"):
        table("spring reef")


def test_a_ship_left_in_port_takes_no_part(table):
    table("ship add Gannet skyship; ship add Petrel brig; crew add Orla ship=Petrel")
    assert "Petrel sails in company." in table("voyage 5")
    assert ("Leave Petrel in port", "offstage Petrel") in table.view().offers
    assert table("offstage Petrel") == "Petrel goes off stage, with Orla aboard."
    table("ship add Widow brig enemy; fight start Widow=20 Gannet=1")
    assert order(table) == ["Gannet", "Widow"]
    assert "at Gannet's hull" in table("volley")
    with pytest.raises(AgainstRules, match="Petrel is off stage"):
        table("damage Petrel 20")


def test_a_skyship_in_port_does_not_run_dry(table):
    table(PARTY, "ship add Gannet skyship; offstage Gannet; wait 9d")
    assert (table.question, table.ship("Gannet")["flight_minutes"]) == (None, 72 * 60)


def test_the_voyages_ship_cannot_leave_the_stage(table):
    with pytest.raises(NotUnderstood, match="on the voyage"):
        table(PARTY, "voyage 3; offstage Petrel")


@pytest.mark.parametrize(
    ("line", "gone"),
    [("wait 5d", True), ("wait 8h", True), ("voyage 3; leg start", True), ("wait 7h", False), ("set clock 9d", False)],
)
def test_enemies_go_off_stage_once_the_party_sails_on(table, line, gone):
    table(FOUGHT, line)
    assert (not as_json(table.view(players=True))["sighted"]) == gone
    table("fight start")
    assert order(table) == (["Petrel"] if gone else ["Petrel", "Shark", "Widow"])


def test_an_enemy_with_the_party_aboard_stays_unless_she_is_sunk(table):
    table(FOUGHT, "crew add Kit; board Kit Widow; wait 1d")
    assert table.ship("Widow")["stage"] is None
    table("set Widow.status sunk; wait 1d")
    assert (table.ship("Widow")["stage"], table.person("Kit")["stage"]) == ("off stage", None)


def test_going_off_stage_leaves_the_fight_with_her_crew(table):
    table(PARTY, "ship add Widow brig enemy; crew add Rusk ship=Widow; fight start Rusk=20 Widow=15 Petrel=3")
    assert table.submit("offstage Widow").public == ["Widow passes out of sight.", "Petrel's turn."]
    assert order(table) == ["Petrel"]


def test_the_party_moves_to_another_ship_with_its_roles(table):
    table("ship add Gannet skyship; crew add Wren pc; role Wren pilot both; role Wren kryst-tender; crew add Kit")
    table("role hands lookout night; ship add Petrel brig")
    assert table("transfer Petrel") == "Wren and Kit move to Petrel.\nPetrel has no post for a kryst-tender."
    gannet, petrel = table.view().ships
    assert (gannet.crew, petrel.hands_posts) == ((), ("night lookout",))
    assert (table.person("Wren")["roles"], table.person("Wren")["shift"]) == (["pilot"], "day+night")


def test_one_line_clears_the_dead(table):
    table(PARTY, "crew add Kit hp=5; monster A hp=5; monster B hp=5; monster C hp=9; damage Kit,A,B,C 5")
    table("ship add Widow brig enemy; crew add Rusk ship=Widow; set Widow.status sunk; bury")
    assert (list(table.state["people"]), list(table.state["ships"])) == (["Kit", "C"], ["Petrel"])
    table("remove Kit C")
    assert not table.state["people"]


@pytest.mark.parametrize(
    ("lines", "seen"),
    [
        ("foe reef-shark 3 hidden; foe reef-shark 2; fight start", ["Shark1", "Shark2"]),
        ("foe bandit hidden; foe bandit; fight start", ["Bandit1"]),
        ("foe bandit 3 hidden; foe bandit 2 hidden; offstage Bandit4 Bandit5 as=B; spring B", ["Bandit1", "Bandit2"]),
        ("foe bandit 2; fight start; foe bandit 2 hidden; foe bandit 2", ["Bandit1", "Bandit2", "Bandit3", "Bandit4"]),
        ("foe bandit 2; fight start; offstage Bandit1 Bandit2; foe bandit 2", ["Bandit3", "Bandit4"]),
    ],
)
def test_no_number_tells_of_a_hidden_group_and_those_already_met_keep_theirs(table, lines, seen):
    table(PARTY, lines)
    assert order(table) == sorted([*seen, "Petrel"])
