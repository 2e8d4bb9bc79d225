"""Playing while the players can see the screen."""

from tests.keyboard import typed


def test_hidden_secrets_stay_off_every_screen_and_stay_hidden_after_a_restart(keys, setting_up):
    keys(
        setting_up("voyage", "# Leg 4")
        + typed("ship add Widow brig enemy; note a traitor; leg start; goto navigation-day")
    )
    secrets = ("lost", "Lost", "Far", "of 5", "DC", "traitor", "300", "needs", "short")
    assert all(secret in keys.screen for secret in ("lost", "of 5", "DC", "traitor", "300", "needs"))
    keys("h")
    keys.restart()
    for presses in ("", "x", "\be", "O", "S", "o", "rg", "G", "q", ":goto ", "\x1b:arrive\n", "!", "u", "15\n", "+1\n"):
        screen = keys(presses)
        assert not [secret for secret in secrets if secret in screen], screen


def test_with_secrets_hidden_an_answer_lands_on_the_question_in_view(keys, setting_up):
    keys(setting_up("voyage", "yes\n2\n3") + "h\n")  # closing this leg leaves her lost, and Brannoc owing three saves
    assert "double shift, day 4" in keys.screen
    keys("16 11 21\n")
    assert keys.state["people"]["Brannoc"]["exhaustion"] == 1
    assert (keys.state["voyage"]["tier"], keys.state["question"]) == ("far", None)
    assert 11 <= keys.state["voyage"]["days"] <= 20
    keys("\n")
    assert keys.state["question"]["step"] == "rally"


def test_with_secrets_hidden_no_ship_is_sunk_unseen(demo):
    demo(typed("damage Widow 300") + "h")
    assert "h to see it" in demo("y")
    assert demo("\n") and demo.ship("Widow")["status"] == "afloat"
