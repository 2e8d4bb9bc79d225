"""A few of the duels that `make bench` fights by the hundred. An objection to any command fails them."""

from collections import Counter

from tests.duels import captain, duel, plain_gunner, random_sailor


def won(opponent, duels):
    winners = Counter(duel(seed, opponent).winner for seed in range(duels))
    return winners["captain"] / (winners["captain"] + winners["opponent"])


def test_the_gunner_beats_one_who_only_turns_fires_and_loads():
    assert won(plain_gunner, 40) >= 0.6


def test_the_gunner_beats_one_who_plays_at_random():
    assert won(random_sailor, 10) >= 0.9


def test_two_gunners_fight_it_out():
    assert all(duel(seed, captain).sea.decided for seed in range(10))
