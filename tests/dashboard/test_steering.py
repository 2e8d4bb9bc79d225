"""Turning, moving and firing on the chart: what is hinted, and what each choice says."""

import pytest

from tests.dashboard.choosing import choices, message, press
from tests.keyboard import typed

SHIPS = "ship add Petrel brig; ship add Widow brig enemy"
DUEL = f"{SHIPS}; engage 600 e wind=s Petrel=20 Widow=10"
FIRING = {"fire", "volley", "fire at…", "choose gun…", "volley at…"}


def after(keys, script, presses=""):
    press(keys, typed(script) + presses)
    return choices(keys)


def test_each_course_says_where_it_ends_and_what_bears_there(keys):
    courses = {label: item.detail for label, item in after(keys, DUEL, "‹turn›").items()}
    assert courses["straight on"] == "60 ft N · Widow 605 ft · cannons 1–4 bear, long range"
    assert courses["starboard"] == "30 ft E · Widow 570 ft, dead ahead · nothing bears"
    assert courses["port"] == "30 ft W · Widow 630 ft, dead astern · nothing bears"
    assert courses["45° starboard"] == "60 ft NE · Widow 560 ft · cannons 1–4 bear"


def test_a_turn_says_so_if_the_guns_bear_only_before_or_only_after_the_move(keys):
    courses = after(keys, f"{DUEL}; place Widow 600 ne; move 10", "‹turn›")
    assert courses["starboard"].detail.endswith("cannons 1–4 bear (only once she has moved)")
    courses = after(keys, "", "\x1b" + typed("place Widow 600 sw") + "‹turn›")
    assert courses["starboard"].detail.endswith("nothing bears (so fire before she moves)")


def test_typed_feet_say_the_same_before_enter(keys):
    after(keys, DUEL, "‹turn›20")
    assert "20 ft N · Widow 600 ft · cannons 1–4 bear" in keys.screen


def test_a_second_turn_says_why_not_and_can_be_overruled(keys):
    assert "has made her 1 turn" in after(keys, f"{DUEL}; turn port", "‹turn›")["port"].detail
    press(keys, "‹port›!")
    assert keys.state["chart"]["at"]["Petrel"]["heading"] == "s"


def test_the_one_enemy_within_reach_of_a_ram_is_named(keys):
    assert "ram" in after(keys, f"{DUEL}; ship add Shrike brig enemy", "‹turn›")
    press(keys, "\x1b" + typed("place Shrike 110 n heading=e") + "‹turn›‹ram Shrike›")
    assert keys.state["question"]["step"] == "ram"


def test_steering_is_hinted_to_a_ship_and_her_pilot_while_she_has_a_move_or_a_turn(keys):
    crew = "crew add Wren; role Wren pilot; crew add Kit"
    assert "turn/move" in after(keys, f"{SHIPS}; {crew}; engage 600 e wind=s Petrel=20 Kit=15 Widow=10")
    assert keys.state["fight"]["turn"] == "Wren"
    assert "turn/move" in after(keys, "next")
    assert "turn/move" not in after(keys, "move; turn port")
    assert "turn/move" not in after(keys, "next")
    assert keys.state["fight"]["turn"] == "Kit"


def test_with_no_chart_nothing_of_it_is_hinted(keys):
    assert not {"turn/move", "chart", "volley at…"} & set(after(keys, f"{SHIPS}; fight start Petrel=20 Widow=10"))


def test_the_ship_in_the_panes_is_the_one_that_turns(keys):
    after(keys, DUEL, ".k")
    assert "Steer Widow" in keys.screen
    press(keys, "‹port›")
    assert {name: at["heading"] for name, at in keys.state["chart"]["at"].items()} == {"Petrel": "n", "Widow": "s"}


def test_with_secrets_hidden_an_enemy_is_steered_and_her_speed_is_not_told(keys):
    assert not {"fire", "volley"} & set(after(keys, f"{DUEL}; next", "h"))
    courses = after(keys, "", "‹turn›")
    assert (courses["straight on"].detail, courses["starboard"].detail) == ("", "Petrel 605 ft off the port beam")
    press(keys, "‹starboard›")
    assert keys.state["chart"]["at"]["Widow"]["heading"] == "n"


@pytest.mark.parametrize("where", ["600 e", "300 n", "300 ne", "2405 w", "300 s"])
@pytest.mark.parametrize("looking", ["", ".", "h"])
@pytest.mark.parametrize(("key", "label"), [("f", "fire"), ("v", "volley")])
def test_a_shot_is_hinted_just_when_the_key_would_fire(keys, where, looking, key, label):
    hinted = label in after(keys, f"{DUEL}; place Widow {where} heading=n", looking)
    press(keys, key)
    assert hinted == bool(keys.state["question"]), message(keys)


def test_when_the_guns_bear_only_on_another_ship_the_keys_that_choose_are_hinted(keys):
    hints = after(keys, f"{DUEL}; place Widow 300 n; ship add Shrike brig enemy; place Shrike 700 w")
    assert FIRING & set(hints) == {"fire at…", "volley at…"}
    press(keys, "‹volley at›")
    assert "Volley at Shrike: 700 ft, port beam · cannons 1–4 bear, long range" in keys.screen
    assert choices(keys)["Widow"].detail == "300 ft, dead ahead · nothing bears"


def test_a_friend_among_the_targets_is_called_one(keys):
    targets = after(keys, f"{DUEL}; ship add Tern brig; place Tern 200 w", "F")
    assert targets["Tern"].detail == "200 ft, port beam · a friend"


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("600 e", "600 ft, starboard beam · bears, short range"),
        ("605 w", "605 ft, port beam · bears, long range"),
        ("300 n", "300 ft, dead ahead · does not bear, short range"),
        ("2405 e", "2,405 ft, starboard beam · out of range"),
    ],
)
def test_each_gun_says_its_range_band_and_whether_it_bears(keys, where, said):
    assert after(keys, f"{DUEL}; place Widow {where}", "G")["cannon1 (loaded)"].detail == f"Widow {said}"


def test_a_duel_is_fought_to_a_sinking_by_the_hinted_keys_alone(keys):
    press(keys, typed("ship add Petrel brig") + "g‹on the chart›‹brig›Widow\n400‹north (›‹west›")
    for _ in range(300):
        hints = choices(keys)
        if any(ship.lost for ship in keys.desk.view.ships):
            break
        if question := keys.desk.view.question:
            press(keys, "~" if question.form == "dice" else "y")
        elif wanted := next((label for label in ("volley", "fire", "load") if label in hints), None):
            press(keys, f"‹{wanted}›")
            assert not keys.desk.current.objected_to
        elif "turn/move" in hints and keys.desk.viewport.ship.actions_left:
            courses = after(keys, "", "‹turn›")
            bearing = [label for label, item in courses.items() if "cannons" in item.detail]
            press(keys, f"‹{(bearing or ['straight on'])[0]}›" + ("" if bearing else " "))
        else:
            press(keys, " ")
    assert "sunk" in {ship.status for ship in keys.desk.view.ships}
