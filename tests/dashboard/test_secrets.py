"""Playing while the players can see the screen."""

from tests.dashboard.choosing import message, press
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
    demo("y\n\n")
    assert demo.ship("Widow")["status"] == "afloat"
    assert "sink" in demo("h").lower()


def recalled(keys):
    keys(":")
    keys.desk.press("up")
    text = keys.desk.display().prompt.input.text
    keys("\x1b")
    return text


def test_with_secrets_hidden_the_command_line_recalls_only_what_the_players_saw_typed(demo):
    demo(":note Orla is the traitor\nh")
    assert recalled(demo) == ""
    demo(":say Ahoy\n:note So is Kit\n")
    assert recalled(demo) == "say Ahoy"
    demo("h")
    assert recalled(demo) == "note So is Kit"


def test_an_unseen_foe_is_in_no_menu_completion_or_message(demo):
    demo(typed("ship add Ambush galley enemy hidden; monster Kraken hidden") + ":damage Ambsh 5\nh")
    for script in ("", "d", "F", "g", "a‹add condition›", "a‹Ram›", ":damage ", ":spring ", ":damage Ambsh 5\n", "C"):
        press(demo, script)
        shown = repr(demo.desk.display())
        assert "Ambush" not in shown
        assert "Kraken" not in shown
        demo("\x1b")


def test_secrets_stay_hidden_in_a_copy_and_in_another_campaign_until_they_are_shown(demo, tmp_path):
    press(demo, "hC‹save a copy›spare\nC‹open another›\n")
    demo(f"{demo.desk.game.save.path.with_name('spare.jsonl')}\n")
    assert (demo.desk.game.save.path.stem, demo.desk.hidden) == ("spare", True)
    press(demo, "C‹the demo›")
    demo.restart()
    assert demo.desk.hidden
    demo("h")
    demo.restart()
    assert not demo.desk.hidden


def test_a_shortened_undo_is_an_undo_while_a_secret_roll_waits(keys, setting_up):
    keys(setting_up("voyage", "yes\n2\n3") + typed("yes") + "h")
    before = len(keys.lines)
    keys(":und\n")
    assert len(keys.lines) == before - 1


def test_the_players_replay_steps_only_through_what_they_were_told(keys):
    keys(typed("ship add Petrel brig; note a; note b; damage hull 50; note c; say Ahoy; note d") + "hrg")
    told = [message(keys)]
    for _ in range(2):
        keys("j")
        told.append(message(keys))
    bar = keys.desk.display().prompt.timeline
    assert ["Petrel" in told[0], "250" in told[1], told[2]] == [True, True, "Ahoy"]
    assert (bar.position, bar.length) == (3, 3)
    assert [point[:2] for point in bar.track.hull] == [(1, 300), (2, 250)]
    assert "entry 7 of 7" in keys("h")


def test_the_menus_open_with_secrets_hidden_in_a_leg_that_the_crew_never_planned(keys):
    keys(typed("ship add Petrel brig; voyage 1; leg start; set voyage.days 20; leg end; leg start"))
    screen = keys("hg")
    assert "Overdue" in screen and "close the leg" in screen
