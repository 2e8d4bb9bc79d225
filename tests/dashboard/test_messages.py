"""What the message and the menus say, and for how long."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import Keyboard, typed

TWO = "ship add Petrel brig; ship add Widow brig enemy"


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        yield keyboard


def test_an_enter_too_many_leaves_the_result_or_the_objection(keys):
    assert "300 → 260" in keys(typed(f"{TWO}; damage Petrel.hull 40") + "\n\n")
    assert "do it anyway." in keys(typed("fight start Petrel=20 Widow=10; port") + "\n")


def test_a_refusal_goes_with_the_line_that_it_was_about(keys):
    assert "“lots” is not a sum" in keys(typed("ship add Petrel brig; purse 100") + "$plots\n")
    assert "“lots” is not a sum" in keys("1")
    assert "“lots” is not a sum" not in keys("\x1b")


def test_a_refusal_stays_while_its_command_is_typed_again(keys):
    assert "PURSUER is missing" in keys(typed(f"{TWO}; chase") + ":chase P")


def test_the_start_screens_tip_does_not_follow_into_the_new_campaign():
    with Keyboard() as keys:
        assert "to try the demo" in keys("?")
        assert "to try the demo" not in keys("nPetrel\n")


@pytest.mark.parametrize("secrets", ["", "h"])
def test_a_long_message_loses_whole_sentences(keys, secrets):
    crew = "; ".join(
        f"crew add {name}" for name in ("Alaric", "Beatrix", "Cornelius", "Desdemona", "Evander", "Fenella")
    )
    keys(typed(f"ship add Petrel brig; {crew}") + secrets)
    keys(typed("damage Alaric,Beatrix,Cornelius,Desdemona,Evander,Fenella,hull,helm,sails,mast1,mast2,cannon1 16"))
    first = next(row for row in keys.pane("Dock").splitlines() if row.startswith(" … "))
    assert any(first.removeprefix(" … ").startswith(sentence[:20]) for sentence in keys.desk.message.brief)


def test_a_list_with_nothing_left_says_so(keys):
    assert "Nothing to choose from." in keys(typed(TWO) + "/zzzz")


def test_a_prize_is_chosen_from_the_enemy_under_a_whole_title(keys):
    keys(typed(f"{TWO}; fight start Petrel=20 Widow=10"))
    press(keys, "g‹take a prize›")
    assert "Widow" in choices(keys)
    assert "Petrel" not in choices(keys)
    assert "her crew" in keys.pane("Overlay")


def test_a_command_of_two_ships_says_which_it_asks_for(keys):
    assert "Chase. The pursuer:" in keys(typed(TWO) + "/chase\n")
    press(keys, "‹Petrel›")
    assert "Chase. The quarry:" in keys.screen


@pytest.mark.parametrize("distance", ["2m", "m2"])
def test_miles_may_come_before_the_number_or_after(keys, distance):
    keys(typed(TWO))
    press(keys, f"g \n{distance}")
    assert "600 ft) 2mi" in keys.screen


def test_the_large_chart_gives_the_hulls_that_it_covers(keys):
    keys(typed(f"{TWO}; engage 500 e wind=n Petrel=20 Widow=10; damage Petrel.hull 40; damage Widow.hull 25") + "M")
    assert "Petrel 260/300 · Widow 275/300" in keys.pane("ChartPane")
    assert "275" not in keys("h")
    assert "Petrel 260/300" in keys.pane("ChartPane")


def test_food_is_asked_for_in_rations_or_days_and_missed_in_plain_words(keys):
    assert "food (100, or 7d)?" in keys(typed("ship add Petrel brig") + "$f")
    crew = "; ".join(f"crew add Sailor{letter}" for letter in "abcdefghijkl")
    keys("\x1b" + typed(f"{crew}; stock food 1; stock food -1; role hands lookout night; voyage 6"))
    assert "no food for 6 d" in keys.pane("Crew")


def test_a_ship_is_not_offered_as_her_own_quarry(keys):
    press(keys, typed(f'{TWO}; ship add "Sea Ghost" brig') + "/chase\n‹Sea Ghost›")
    assert set(choices(keys)) == {"Petrel", "Widow"}


def test_an_objection_to_a_chase_with_a_new_enemy_can_be_overruled(keys):
    keys(typed("ship add Petrel brig; anchor drop Petrel"))
    played = keys.lines
    press(keys, "g‹on the chart›‹start a chase›‹brig›Widow\n\n\n")
    assert "at anchor. Press ! to do it anyway." in keys.screen
    assert keys.lines == played
    assert "chasing Petrel" in keys("!")


@pytest.mark.parametrize("answer", ["7\n", "\n"])
def test_a_corrected_answer_is_not_typed_onto_the_old_one(keys, answer):
    keys(typed("ship add Petrel brig; crew add Kit pc; save Kit dex 12") + answer + "e\n14\n\n")
    assert keys.lines[-1] == "14"


def test_a_captains_long_plan_is_shown_whole(keys):
    name = "The Widow of the Western Isles"
    keys(typed(f'ship add Petrel brig; ship add "{name}" brig enemy; engage 600 e wind=s; next'))
    while keys.state["fight"]["turn"] != name:
        keys(" ")
    plan = keys.desk.game.now.intent
    assert len(plan) > 80
    assert plan in " ".join(keys.screen.split())
