import pytest

from engine.errors import NotUnderstood
from tests.table import loaded_dice


@pytest.fixture
def shanty(table):
    """The Shanty gave +1, and the cook's check waits at DC 12."""
    table("ship add Petrel brig; crew add Pip; crew add Tuck cooking=+3; role Pip bard; role Tuck cook")
    table("voyage 3; leg start; goto shanty; 12; goto meal")
    return table


@pytest.fixture
def guns(table):
    table("ship add Petrel brig; ship add Widow brig enemy")
    return table


def test_the_question_says_who_rolls_and_what_is_added(shanty):
    wanted = {"step": "meal", "who": "Tuck", "dc": 12, "adds": 1, "mode": "flat"}
    assert wanted.items() <= shanty.question.items()


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("11", "12 (called 11, shanty +1) against DC 12. Good Meal"),
        ("=11", "11 against DC 12. Edible"),
        ("=-1", "-1 against DC 12. Bad Batch"),
        ("=−1", "-1 against DC 12. Bad Batch"),
        ("4 nat1", "5 (called 4, shanty +1), a natural 1"),
        ("yes", "Good Meal"),
        ("N", "Edible"),
        ("sk", "skipped"),
        ("dc 16; 14", "against DC 16 (DM's ruling). Edible"),
        ("without shanty; 11", "11 against DC 12"),
        ("10; +4", "15 (called 10, shanty +1, added +4) against DC 12. Good Meal"),
        ("11; -1", "11 (called 11, shanty +1, added -1) against DC 12. Edible"),
        ("=10; +4 guidance; +3", "17 (called 10, guidance +4, added +3) against DC 12. Hearty"),
    ],
)
def test_each_kind_of_answer(shanty, answer, said):
    assert said in shanty(answer)


@pytest.mark.parametrize(
    ("mode", "faces", "total"), [("flat", [9], 13), ("advantage", [4, 15], 19), ("disadvantage", [4, 15], 8)]
)
def test_the_program_rolls_in_the_mode_that_was_ruled(shanty, mode, faces, total):
    shanty(mode)
    assert shanty.question["mode"] == mode
    with loaded_dice(*faces):
        assert f"meal: {total} (" in shanty("roll")


@pytest.mark.parametrize("answer", ["12 13", "12+4", "12.5", "999", "average", "goto drift", "12 nat7"])
def test_an_answer_that_does_not_fit_is_refused(shanty, answer):
    with pytest.raises(NotUnderstood):
        shanty(answer)
    assert shanty.question["step"] == "meal"


@pytest.mark.parametrize("answer", ["17", "roll", "yes", "skip", "dc 12", "advantage", "+4"])
def test_an_answer_needs_a_question(guns, answer):
    with pytest.raises(NotUnderstood):
        guns(answer)


def test_a_misspelt_choice_points_to_the_choice(table):
    table("ship add Petrel brig; crew add Ysolde; role Ysolde captain; role hands quartermaster; voyage 3")
    with pytest.raises(NotUnderstood, match="Did you mean quartermaster"):
        table("leg start; 20; quatermaster")


def test_a_table_takes_only_a_face_of_the_d20(shanty):
    with pytest.raises(NotUnderstood, match="from 1 to 20"):
        shanty("goto weather; 21")


def test_another_commands_questions_go_first_and_the_rest_wait(shanty):
    shanty("ship add Widow brig enemy; fire cannon1 Widow")
    assert shanty.question["step"] == "attack"
    shanty("2")
    assert shanty.question["step"] == "meal"


@pytest.mark.parametrize(("answer", "damage"), [("20", 23), ("9 11", 23), ("=20", 20), ("average", 25), ("skip", 0)])
def test_a_dice_question_takes_what_the_dice_show(guns, answer, damage):
    guns(f"set Petrel.cannon1.damage 4d10+3; fire cannon1 Widow; 20; {answer}")
    assert guns.hp("Widow") == 300 - damage


def test_a_natural_roll_decides_an_attack(guns):
    guns("fire cannon1 Widow; 30 nat1")
    assert guns.question is None
    guns("fire cannon2 Widow; 5 nat20")
    assert guns.question["dice"] == "16d10"


def test_a_bonus_amends_the_check_and_adds_no_entry(guns):
    guns("fire cannon1 Widow; 12; note between")
    before = guns.state
    guns("+4")
    assert (guns.state["entry"], guns.question["step"]) == (before["entry"], "damage")
    guns("undo")
    assert guns.state == before


def test_a_bonus_goes_to_the_last_of_several_totals(guns):
    said = guns("volley Widow guns=2; 12 13; +4")
    assert "12 against AC 15. A miss" in said
    assert "17 (called 13, added +4) against AC 15. A hit" in said


def test_a_bonus_goes_to_the_last_shot_of_a_rolled_volley(guns):
    guns("set Petrel.cannon1.attack 0; set Petrel.cannon2.attack 0; volley Widow guns=2")
    with loaded_dice(13, 12):
        guns("roll")
    said = guns("+4")
    assert "13 (the die alone) against AC 15. A miss" in said
    assert "16 (die 12, added +4) against AC 15. A hit" in said


def test_a_bonus_reaches_into_a_rolled_leg_and_keeps_its_dice(shanty):
    shanty("weather clear; goto navigation-day; skip; skip; leg roll")
    before = shanty.game.last
    assert shanty("+1").count("added +1") == 1
    after = shanty.game.last
    assert after.origin == before.origin
    assert [die for die in after.dice if die[0] == 20][:2] == [die for die in before.dice if die[0] == 20][:2]
