"""A hand has AC 12 and 11 hit points, and at quality +4 strikes at +4 for 1d6+1."""

import pytest

from engine.errors import NotUnderstood
from tests.table import loaded_dice

BRIGS = "ship add Petrel brig; crew add Wren pc hp=30; ship add Widow brig enemy; fight start Wren=15 Petrel=10 Widow=5"
HIT, MISS = (8, 5), (7,)  # the first for 6


def boarding(boarders, defenders):
    return f"{BRIGS}; set Widow.hands {defenders}; lock Petrel Widow; board {boarders} Widow"


def boarders(table):
    return next(ship.boarders for ship in table.view().ships if ship.name == "Widow")


def offered(table):
    return [line for _, line in table.view().offers]


def test_both_sides_strike_before_either_falls_and_wounds_carry_over(table):
    table(boarding(4, 4))
    with loaded_dice(*HIT * 3, *MISS, *HIT * 2, *MISS * 2):
        said = table("melee Widow")
    assert "The boarders lose 1 of 4, and the defenders lose 1 of 4." in said
    assert (boarders(table), table.ship("Widow")["hands"], offered(table)) == (3, 3, [])
    with loaded_dice(*HIT, *MISS * 5):
        assert "In another melee this round" in table("melee")
    assert table.ship("Widow")["hands"] == 2


@pytest.mark.parametrize(("quality", "least"), [(4, 8), (10, 5), (-4, 12), (1, 10)])
def test_quality_counts_for_half(table, quality, least):
    table(boarding(2, 1), f"set Petrel.quality {quality}")
    with loaded_dice(least, 1, least - 1, 1):
        assert "1 of 2 hit, 2 damage" in table("melee Widow")


def test_a_20_doubles_the_dice_and_a_1_misses(table):
    table(boarding(1, 1), "set rules.hand-attack 30")
    with loaded_dice(20, 5, 5, 1):
        table("melee Widow")
    assert (boarders(table), table.ship("Widow")["hands"], offered(table)) == (1, 0, ["prize Widow"])


def test_only_two_can_get_at_each(table):
    table(boarding(1, 18))
    with loaded_dice(*MISS * 3):
        assert "2 of Widow's hands" in table("melee Widow")


def test_the_broken_defenders_give_up_the_ship(table):
    table(boarding(4, 2))
    with loaded_dice(*HIT * 2, *MISS * 4):
        assert "The defenders break." in table("melee Widow")
    table(*offered(table))
    assert (table.ship("Widow")["enemy"], table.ship("Widow")["hands"]) == (False, 4)


def test_named_crew_on_the_deck_keep_a_side_from_breaking(table):
    table(boarding(4, 2), "crew add Rusk ship=Widow hp=33")  # with the hand that is left, as many as the boarders' 44
    with loaded_dice(*HIT * 2, *MISS * 4):
        table("melee Widow")
    assert (table.ship("Widow")["hands"], offered(table)) == (1, [])


def test_broken_boarders_surrender_or_fall_back(table):
    table(boarding(2, 4))
    with loaded_dice(*MISS * 2, *HIT * 2, *MISS * 2):
        table("melee Widow")
    surrender, fall_back = offered(table)
    table(fall_back)
    assert (boarders(table), table.ship("Petrel")["hands"]) == (0, 17)
    table("undo", surrender)
    assert (boarders(table), table.ship("Petrel")["hands"], table.ship("Widow")["enemy"]) == (0, 16, True)
    table("fight end")
    assert "set Petrel.quality 3" in offered(table)


def test_foes_fight_with_their_own_figures_and_have_then_had_their_turn(table):
    table(BRIGS, "foe sahuagin-warrior 2 name=Reaver aboard=Petrel hidden; join Reaver 12")
    with loaded_dice(*HIT * 4, 9, 6, 9, 3, 8, 8):  # four hands; then two claws each, at +3
        table("melee Petrel")
    assert [table.person(name)["hp"] for name in ("Reaver1", "Reaver2", "Wren")] == [0, 22, 30]
    assert table.ship("Petrel")["hands"] == 17
    assert table("next") == "Reaver2 spent its turn in the melee.\nPetrel's turn."
    table("next; next; next")
    assert table.state["fight"]["turn"] == "Reaver2"
    table("surrender Petrel")
    assert (table.state["fight"]["turn"], "Reaver2" in table.state["people"]) == ("Petrel", False)


@pytest.mark.parametrize("why", ["next; attack Wren; no", "effect Foe incapacitated"])
def test_a_foe_who_has_attacked_or_cannot_does_not_strike(table, why):
    table(BRIGS, "foe bandit name=Foe aboard=Petrel hidden; join Foe 12", why)
    with loaded_dice(*MISS * 2):
        table("melee Petrel")


def test_resistance_tells_in_a_melee(table):
    table(BRIGS, "foe swarm-of-rats name=Rats aboard=Petrel")
    with loaded_dice(*HIT, 2, 2):
        assert "3 damage, Rats resists slashing" in table("melee Petrel")


def test_thousands_are_as_quick_as_a_hundred(table):
    table(BRIGS, "set Widow.hands 10000; set Widow.boarders 10000; melee Widow")
    assert sum(sides == 20 for sides, _ in table.game.last.dice) == 200


def test_it_needs_both_sides(table):
    table(BRIGS)
    with pytest.raises(NotUnderstood, match="The party has no hands, boarders or foes on Widow's deck"):
        table("melee Widow")
    with pytest.raises(NotUnderstood, match="No deck has both sides"):
        table("melee")


def test_the_players_hear_only_of_their_own_losses(table):
    table(boarding(4, 7))
    with loaded_dice(*HIT * 4, *MISS * 7):
        heard = table.submit("melee Widow").public
    assert heard == ["There is a melee on Widow's deck.", "Widow loses hands.", "The boarders lose none of 4."]
