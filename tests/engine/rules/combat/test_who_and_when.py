"""The right ship, the right person and the right moment."""

import pytest

from engine.errors import AgainstRules, NotUnderstood

SHIPS = "ship add Petrel brig; crew add Brannoc pc hp=30; role Brannoc captain; ship add Widow brig enemy"
FIGHT = f"{SHIPS}; fight start Brannoc=20 Petrel=16 Widow=10"


def offered(table):
    return [line for _, line in table.view().offers]


@pytest.mark.parametrize(
    "line",
    [
        *("fire Widow.cannon1 Petrel", "furl Widow.mast1", "aim Widow.cannon2", "readjust Widow.mast1"),
        *("anchor drop Widow", "helm take Widow", "take-aim Widow.cannon1", "patch Widow", "bail Widow"),
    ],
)
def test_nobody_works_a_ship_from_another_deck(table, line):
    table(FIGHT, "set Widow.holes 1; set Widow.flooding 3")
    with pytest.raises(AgainstRules, match="Brannoc is not aboard Widow"):
        table(line)
    assert table(f"{line} !").count("Brannoc is not aboard") == 1


def test_a_boarder_is_shown_where_he_stands_and_never_aims_at_a_friend(table):
    table(FIGHT, "board Widow")
    assert [(each.name, each.notes) for each in table.view().ships[1].visitors] == [("Brannoc", ("from Petrel",))]
    with pytest.raises(NotUnderstood, match="no ship of the other side"):
        table("fire")
    for order in ("full-speed", "volley Petrel"):
        with pytest.raises(AgainstRules, match="orders"):
            table(order)
    table("ship add Third brig enemy")
    assert "at Third's hull" in table("fire")


def test_a_fight_does_not_end_on_a_waiting_question(table):
    table(FIGHT, "next; fire; 18")
    with pytest.raises(AgainstRules, match="A question is waiting"):
        table("fight end")
    table("fight end !")
    assert (table.question, table.game.campaign.steps) == (None, {})


def test_the_leg_keeps_its_questions_through_a_fight(table):
    table(SHIPS, "voyage 3; leg start; fight start; fight end")
    assert table.question["step"] == "rally"


@pytest.mark.parametrize("line", ["pump Petrel; cast-off Widow", "cast-off; port"])
def test_an_offer_that_can_no_longer_be_taken_is_gone(table, line):
    table(FIGHT, "lock Petrel Widow; set Petrel.flooding 3; fight end")
    assert offered(table) == ["pump Petrel", "cast-off Petrel", "remove Widow"]
    table(line)
    assert offered(table) == ["remove Widow"]


def test_a_dead_foe_is_passed_over_and_leaves_with_the_fight(table):
    table(SHIPS, "monster Shark hp=5; fight start Brannoc=20 Shark=18 Petrel=16 Widow=10; damage Shark 5")
    assert table("next") == "Petrel's turn."
    table("fight end")
    assert "Shark" not in table.state["people"]


def test_a_dead_captains_ship_still_floods_on_his_count(table):
    table(SHIPS, "crew add Rusk ship=Widow hp=5; role Rusk captain; set Widow.holes 2")
    table("fight start Brannoc=20 Rusk=18 Petrel=16 Widow=10; damage Rusk 5")
    assert table("next") == "Widow floods 0 → 2 of 20.\nPetrel's turn."


def test_bringing_a_foe_back_to_life_shifts_no_later_turn(table):
    table(SHIPS, "monster Shark hp=5; fight start Brannoc=20 Shark=18 Petrel=16 Widow=10; damage Shark 5; next; next")
    table("amend 7 damage Shark 4")
    assert (table.state["fight"]["turn"], table.person("Shark")["hp"]) == ("Widow", 1)


def test_she_floods_once_until_a_turn_is_played(table):
    start = "fight start Brannoc=20 Petrel=16 Widow=10"
    table(SHIPS, "set Petrel.holes 3", start, "fight end !", start, "fight end !", start)
    assert table.ship("Petrel")["flooding"] == 3
    table("next; fight end !", start)
    assert table.ship("Petrel")["flooding"] == 6


def test_a_tie_goes_to_the_higher_modifier_and_the_dm_can_reorder_it(table):
    table("ship add Petrel brig; crew add Slow dex=10; crew add Quick dex=18; fight start Slow=12 Quick=12 Petrel=3")
    assert table.state["fight"]["order"] == ["Quick", "Slow", "Petrel"]
    table("tie Slow")
    assert table.state["fight"]["turn"] == "Slow"
    table("next; next; next")
    assert table.state["fight"]["order"] == ["Slow", "Quick", "Petrel"]
    with pytest.raises(NotUnderstood, match="Nobody on the same initiative"):
        table("tie Petrel")


def test_the_end_is_offered_when_the_last_enemy_is_beaten(table):
    table(FIGHT, "monster Shark hp=5; damage Widow 300; yes")
    assert offered(table) == []
    table("damage Shark 5")
    assert offered(table) == ["fight end"]


@pytest.mark.parametrize("name", ["6", "\u200b", "1\u200b2", "\u3164", "ha\u200bnds"])
def test_a_name_that_would_mean_something_else_is_refused(table, name):
    with pytest.raises(NotUnderstood):
        table(SHIPS, f"crew add {name}")
    assert list(table.state["people"]) == ["Brannoc"]


def test_a_claw_is_rolled_like_a_gun(table):
    table(SHIPS, "set Brannoc.ac 15; monster Shark attack=+6 damage=2d8+4; attack Brannoc by=Shark")
    assert (table.question["dc"], table.question["needed_on_die"]) == (15, 9)
    table("26 nat20")
    assert table.question["dice"] == "4d8+4"
    table("17")
    assert table.person("Brannoc")["hp"] == 9
    table("set Shark.strike.damage 9d6; attack Petrel by=Shark; 19; 31")
    assert table.hp("Petrel") == 269


def test_a_boarder_whose_prize_sinks_is_picked_up_after_the_fight(table):
    assert "In the water: Brannoc" in table(FIGHT, "board Widow; damage Widow 300; yes")
    assert "Hauled aboard Petrel: Brannoc" in table("fight end; rescue")
    assert table.view().ships[0].crew[0].notes == ()
