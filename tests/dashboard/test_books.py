import pytest

from engine.work import finish
from saltmarsh_tui.export.log import write_log
from tests.dashboard.choosing import choices, message, press
from tests.keyboard import typed

BRIG = "ship add Petrel brig; crew add Ana pc; crew add Bo pc; role hands lookout night"


def sail_a_leg(keys, navigation=25):
    keys("\n")
    while (question := keys.state["question"])["step"] != "close":
        step = question["step"]
        press(keys, "s" if not step.startswith("navigation") else f"={navigation if step.endswith('day') else 25}\n")
    keys("\n")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_from_port_to_port(keys, size, tmp_path):
    keys.size = size
    keys(typed(BRIG))
    press(
        keys, "$‹open a purse›900\n$‹hire›2\n$‹food›4d\n\n$‹water›200\n\n$‹pay›30\nbiscuit\n$‹name today›1 Thaw 1492\n"
    )
    press(keys, "g‹plan a voyage›400mi\n‹from›Hythe\n‹to›Gull Rock\n")
    assert "food for 4 d and water for 9 d 2 h, with 3 d to go." in " ".join(keys.screen.replace("│", "").split())
    keys("\n")
    assert all(text in keys.pane("Crew") for text in ("food 4 d", "water 9 d", "to go 3 d", "1 d spare", "870 gp"))

    sail_a_leg(keys, navigation=8)
    keys("=6\n1\n")  # lost, for six days in all
    assert "2 d short" in keys.pane("Crew")
    screen = keys("W")
    assert "From Hythe to Gull Rock" in screen
    assert "lost" not in screen and "short" not in screen
    keys("\b")
    sail_a_leg(keys)
    press(keys, "o‹Petrel has no food›")
    assert keys.ship("Petrel")["quality"] == 3

    keys(typed("ship add Widow brig enemy; stock food 60 Widow; fight start Petrel=9 Widow=8 Ana=7 Bo=6"))
    press(keys, "d‹hull›40\ng‹take a prize›‹Widow›o‹Take Widow's stores›g‹end the fight›")
    while keys.state["voyage"]:
        keys("\n" if (keys.state["question"] or {"step": "arrive"})["step"] == "arrive" else "s")
    assert keys.ship("Petrel")["stores"] == {"food": 60, "water": 200 - 6 * 22}

    press(keys, "o‹Put into port›")
    assert "40 hit points at 5 gp" in keys.screen and "In all, 440 gp goes out" in keys.screen
    press(keys, "‹the price›150\n‹settle up›$‹pay off›2\n$‹share out›100\n")
    assert (keys.state["purse_gp"], keys.ship("Petrel")["hands"], keys.hp("Petrel")) == (900 - 30 - 390 - 100, 18, 300)
    press(keys, "$‹the ledger›")
    assert "biscuit" in keys.screen

    keys.restart()
    assert all(text in keys.screen for text in ("Where we are", "7 Thaw 1492", "Last time", "taken as a prize"))
    finish(write_log(keys.desk.game.history, out := tmp_path / "log.md", title="Log", players=True))
    log = out.read_text(encoding="utf-8")
    assert all(text in log for text in ("from Hythe to Gull Rock", "biscuit", "60 food", "purse stands at 380 gp"))


def test_buying_with_no_purse_says_so_and_can_open_one(keys):
    keys(typed(BRIG))
    assert "none is kept" in keys("$b14\n")
    keys("$500\n\n")
    assert keys.state["purse_gp"] < 500 and keys.ship("Petrel")["stores"]["food"] == 14 * 20
    assert "500 gp" in keys("u") and keys.state["purse_gp"] is None


def test_the_books_are_out_of_sight_until_they_are_kept(keys):
    keys(typed(f"{BRIG}; wait 1d"))
    assert "books" in choices(keys) and "where" not in choices(keys)
    assert "purse" not in keys.screen and "food" not in keys.screen
    keys.restart()
    assert message(keys).startswith("Last time: ") and "Where we are" not in keys.screen
    keys(typed("stock food 5"))
    assert {"books", "where"} <= choices(keys).keys()


def test_one_key_shows_the_same_screen_whatever_the_dm_is_hiding(keys):
    keys(typed(f"{BRIG}; purse 5; stock food 9d; voyage 6 to=Skerry; leg start; goto navigation-day"))
    on_course = keys(typed("=25; leg end") + "W")
    assert "Expected on Day 7, in 3 d" in on_course
    lost = keys("\buu" + typed("2 nat1; leg end; 15; 1; ship add Ambush galley enemy; note A spy") + "W")
    assert lost == on_course
    assert "lost" in keys("\b")


def test_a_slip_loses_nothing_and_a_cancelled_payment_pays_nothing(keys):
    keys(typed(f"{BRIG}; purse 50"))
    press(keys, "$‹pay›1x\n20\n\x1b$‹food›lots\n30\n\n$‹pay›60\n\n")
    assert (keys.state["purse_gp"], keys.ship("Petrel")["stores"]) == (50, {"food": 30})
    keys("!")
    assert keys.state["purse_gp"] == -10


def test_a_crowded_crew_pane_keeps_the_shortest_provision_in_its_title(keys, setting_up):
    keys.size = (80, 24)
    keys(setting_up("voyage", "leg start") + typed("stock food 20d; stock water 5d"))
    assert "water 5 d, needs 9 d" in keys.pane("Crew").splitlines()[0]
