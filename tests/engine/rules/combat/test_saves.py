import pytest

from engine.errors import NotUnderstood
from tests.table import loaded_dice

DECK = """
ship add Petrel brig; crew add Kit pc hp=30 dex-save=+5; crew add Wren pc hp=30 wis=16; role Wren pilot
monster Shark hp=40; monster Eel hp=40 dex=14; onstage Shark Eel
"""


def hit_points(table, *names):
    return [table.person(name)["hp"] for name in names]


@pytest.mark.parametrize(("half", "left"), [("half", 20), ("", 30)])
def test_the_damage_is_rolled_once_and_a_success_takes_half_rounded_down_or_none(table, half, left):
    table(DECK, f"save Kit,Wren dex 13 damage=6d6 {half}")
    assert (table.question["step"], table.question["dice"]) == ("damage", "6d6")
    table("21")
    table.reopen()
    table("13 12")
    assert (hit_points(table, "Kit", "Wren"), table.question) == ([left, 9], None)


def test_players_are_asked_first_and_one_answer_rolls_all_the_rest(table):
    table(DECK, "save Shark,Kit,Eel dexterity 13 damage=10 half")
    with loaded_dice(8):
        table("roll")
    assert table.question["who"] == "Shark"
    with loaded_dice(11, 11):
        table("roll")
    assert (hit_points(table, "Kit", "Shark", "Eel"), table.question) == ([25, 30, 35], None)


@pytest.mark.parametrize("ability", ["str", "dex", "con", "int", "wis", "cha"])
def test_each_ability_has_its_save(table, ability):
    table(DECK, f"crew add Sage {ability}-save=+7; save Sage {ability} 15")
    assert table.question["needed_on_die"] == 8


def test_hands_each_roll_and_are_lost_to_a_blow_of_eleven(table):
    table(DECK)
    before = table.ship("Petrel")["hands"]
    with loaded_dice(12, 13, 1, 20):
        said = table("save Petrel.hands dex 13 damage=21 half hands=4")
    assert table.ship("Petrel")["hands"] == before - 2
    assert "2 saved, 2 failed, 2 hurt but standing" in said


def test_a_hard_strike_offers_the_saves_and_whoever_is_below_deck_is_skipped(table):
    table(DECK, "fight start Kit=20 Wren=15 Petrel=10 Shark=5 Eel=4; collide hard; 20")
    [(_, line), *_] = table.view().offers
    table(line, "7", "skip", "12")
    assert hit_points(table, "Kit", "Wren") == [30, 23]
    assert table.state["effects"] == [{"on": "Wren", "text": "prone"}]
    table("next")
    assert table.state["effects"] == []


def test_hard_about_offers_a_save_against_falling_prone(table):
    table(DECK, "hard-about by=Wren")
    [(_, line)] = table.view().offers
    table(line)
    assert (table.question["who"], table.question["dc"]) == ("Kit", 10)
    assert "Kit falls prone." in table("9")
    assert "prone" not in table("10")


@pytest.mark.parametrize("going_on", ["voyage 5", "fight start Kit=20 Wren=15"])
def test_next_passes_the_saves_by(table, going_on):
    table(DECK, going_on, "save Petrel con 12 damage=9", "next")
    assert hit_points(table, "Kit", "Wren") == [30, 30]
    assert not table.question or table.question["step"] != "save"


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("save Petrel.sails dex 12", "makes no save"),
        ("save Kit luck 12", "no ability"),
        ("save Kit dex 12 half", "Give the damage"),
        ("save Kit dex 12 hands=3", "whose hands"),
        ("damage Eel 40; save Eel dex 12", "Nobody"),
    ],
)
def test_a_save_that_means_nothing_is_refused(table, line, why):
    with pytest.raises(NotUnderstood, match=why):
        table(DECK, line)
