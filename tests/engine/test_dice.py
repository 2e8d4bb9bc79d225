from collections import Counter
from random import Random

import icepool
import pytest

from engine.dice import LARGEST, Cup, Dice
from engine.errors import NotUnderstood
from engine.model.figure import Figure
from engine.rules.core.questions import Check


@pytest.mark.parametrize(
    ("text", "spelled", "least", "most"),
    [
        ("12", "12", 12, 12),
        ("d20", "1d20", 1, 20),
        ("1D6 × 5", "1d6 × 5", 5, 30),
        ("1d6x5", "1d6 × 5", 5, 30),
        ("2d10 + 3", "2d10+3", 5, 23),
        ("2d10−1", "2d10-1", 1, 19),
        ("8d10+1d4+2", "8d10+1d4+2", 11, 86),
        ("d%", "1d100", 1, 100),
        ("1000d1000", "1000d1000", 1000, 1_000_000),
    ],
)
def test_dice_are_read_as_people_write_them(text, spelled, least, most):
    dice = Dice.read(text)
    assert (str(dice), dice.total(dice.count), dice.total(dice.most)) == (spelled, least, most)


@pytest.mark.parametrize("text", ["1001d6", "1d1001", "600d6+600d4", "0d6", "1d0", "9" * 20 + "d6", "1d6×999999"])
def test_dice_past_a_limit_are_refused(text):
    with pytest.raises(NotUnderstood, match="limit"):
        Dice.read(text)


@pytest.mark.parametrize("text", ["", "d", "2d", "six", "1d6+", "-3", "3-5", "1d6-1d4", "1.5", "1 d6", "9" * 5000])
def test_what_is_not_dice_is_refused(text):
    with pytest.raises(NotUnderstood):
        Dice.read(text)


def test_a_critical_hit_doubles_the_dice_and_not_the_bonus():
    assert str(Dice.read("2d10+3").doubled()) == "4d10+3"


def test_rolls_follow_the_true_odds():
    cup, dice, rolls = Cup("odds"), Dice.read("2d6+1"), 20_000
    seen, truth = Counter(cup.total(dice) for _ in range(rolls)), 2 @ icepool.d6 + 1
    assert sorted(seen) == list(truth.outcomes())
    for total, times in seen.items():
        assert times / rolls == pytest.approx(float(truth.probability(total)), abs=0.01)


def test_a_cup_uses_recorded_faces_of_the_same_die_first():
    cup = Cup("any", [(20, 7), (6, 2), (20, 19)])
    assert [cup.die(6), cup.die(20), cup.die(20)] == [2, 7, 19]


@pytest.mark.parametrize("test", ["check", "attack"])
@pytest.mark.parametrize(
    ("mode", "die"),
    [("flat", icepool.d20), ("advantage", icepool.d20.highest(2)), ("disadvantage", icepool.d20.lowest(2))],
)
def test_the_chance_of_a_check(test, mode, die):
    for dc in range(1, 32):
        check = Check("any", then=str, test=test, dc=Figure.of(dc), own=4, adds=Figure.of(1), ruled=mode)
        passing = [face for face in range(1, 21) if face + 5 >= dc]
        passing = {*passing, 20} - {1} if test == "attack" else passing
        assert check.chance() == pytest.approx(float(sum(map(die.probability, passing))))


def fuzz(seed, rounds):
    random, read = Random(seed), 0
    pieces = [*"dddD++-−x×*% 0123456", "10", "999", "1000", "1001", "999999", "9" * 12, "٣", "²", ".", "\0"]
    for _ in range(rounds):
        try:
            dice = Dice.read("".join(random.choices(pieces, k=random.randint(1, 8))))
        except NotUnderstood:
            continue
        read += 1
        assert Dice.read(str(dice)) == dice
        assert dice.total(dice.count) <= Cup("").total(dice) <= dice.total(dice.most) <= LARGEST
    return read


def test_any_text_is_refused_or_is_dice_that_read_back_the_same():
    assert fuzz(1, 5000) > 100


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [("2d20kh1", [4, 17], 17), ("2d20kl1+3", [4, 17], 7), ("2D20KH", [9, 2], 9), ("4d6kh3+1d4", [1, 6, 3, 3, 2], 14)],
)
def test_only_the_highest_or_lowest_dice_are_kept(text, faces, total):
    dice = Dice.read(text)
    assert dice.total(dice.shown(faces)) == total
    assert Dice.read(str(dice)) == dice


def test_kept_dice_know_their_range_and_their_average():
    best, worst = Dice.read("2d20kh1"), Dice.read("2d20kl1")
    assert (best.count, best.most, best.average, worst.average, Dice.read("4d6kh3").average) == (1, 20, 13, 7, 12)
    assert str(best.doubled()) == "2d20kh1+2d20kh1"


@pytest.mark.parametrize("text", ["2d20kh3", "2d20kh0", "21d6kh1", "2d20k1", "5kh1"])
def test_dice_that_cannot_be_kept_are_refused(text):
    with pytest.raises(NotUnderstood):
        Dice.read(text)
