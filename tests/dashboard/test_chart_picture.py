"""Asking for the chart's picture, and whom it is about."""

import pytest

from saltmarsh_tui.desk.screens.watch import WatchMode
from saltmarsh_tui.desk.shown.taps import VesselTap
from tests.dashboard.choosing import choices, message, press
from tests.keyboard import typed


@pytest.fixture
def duel(keys):
    press(
        keys, typed("ship add Petrel brig; ship add Widow brig enemy; place Widow 600 e; fight start Petrel=9 Widow=5")
    )
    return keys


def panes(keys):
    return keys.desk.display().panes


def about(keys):
    return panes(keys).view.chart.vessel(panes(keys).chart_about).name


def test_the_picture_stays_up_until_the_key_is_pressed_again(duel):
    assert not panes(duel).chart_large
    for pressed in ("M", " ", "f", "s", "r", "k", "q"):
        press(duel, pressed)
        assert panes(duel).chart_large, pressed
    press(duel, "r‹chart›")
    assert not panes(duel).chart_large


def test_a_watcher_can_ask_for_it(duel):
    duel.desk.modes.reset(WatchMode(lambda: None))
    press(duel, "‹chart›")
    assert panes(duel).chart_large


def test_with_nobody_placed_there_is_no_picture(keys):
    press(keys, typed("ship add Petrel brig"))
    assert "chart" not in choices(keys)
    press(keys, "rM")
    assert (panes(keys).chart_large, message(keys)) == (False, "Nobody is on the chart.")


def test_it_is_about_the_ship_whose_turn_it_is_until_another_is_chosen(duel):
    assert about(duel) == "Petrel"
    press(duel, ".")
    assert about(duel) == "Widow"


def test_a_tap_turns_the_panes_to_a_ship_and_a_second_offers_what_can_be_done_to_her(duel):
    widow = VesselTap(duel.desk.view.ships[1].id)
    duel.desk.tap(widow)
    assert (about(duel), panes(duel).ship.name) == ("Widow", "Widow")
    duel.desk.tap(widow)
    assert "fire at it" in choices(duel)
