"""A few of the duels that `make bench` fights by the hundred. An objection to any command fails them."""

from collections import Counter

import pytest

from tests.duels import Sea, captain, duel, fleets, in_the_way, plain_gunner, random_sailor


def won(opponent, duels):
    winners = Counter(duel(seed, opponent).winner for seed in range(duels))
    return winners["captain"] / (winners["captain"] + winners["opponent"])


def test_the_gunner_beats_one_who_only_turns_fires_and_loads():
    assert won(plain_gunner, 40) >= 0.6


def test_the_gunner_beats_one_who_plays_at_random():
    assert won(random_sailor, 10) >= 0.9


def test_two_gunners_fight_it_out():
    assert all(duel(seed, captain).sea.decided for seed in range(10))


@pytest.mark.parametrize("rocks", [0, 12])
@pytest.mark.parametrize("seed", range(8))
def test_fleets_of_every_kind_break_no_rule_and_strike_nothing(seed, rocks):
    sea = fleets(seed, rocks)
    sea.fight(rounds=12)
    assert sea.decided or sea.campaign.fight.round == 13
    assert in_the_way(sea) == []


def test_a_ship_left_to_herself_does_strike():
    sea = Sea(
        1, "ship add Petrel brig; ship add Widow brig enemy; engage 900 e wind=s; mark Teeth rock 100 n radius=20"
    )
    sea.play("next"), sea.play("next")
    assert len(in_the_way(sea)) == 1
