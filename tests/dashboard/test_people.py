"""Saves, conditions and dying, by keys."""

import pytest

from tests.dashboard.choosing import choices, press
from tests.keyboard import typed


@pytest.fixture
def deck(keys):
    keys.size = (80, 24)
    keys(
        typed(
            "ship add Petrel brig; crew add Kit pc hp=20; crew add Doc pc hp=20; role Kit captain; "
            "ship add Widow brig enemy; monster Shark hp=40; fight start Doc=20 Kit=15 Petrel=10 Shark=5 Widow=1"
        )
    )
    return keys


def hit_points(keys, *names):
    return [keys.state["people"][name]["hp"] for name in names]


def test_the_whole_party_saves_in_eleven_keys(deck):
    assert len(press(deck, "T‹the whole party›‹Dexterity›15\n18\n‹half›")) <= 11
    deck("4\n15\n")
    assert hit_points(deck, "Kit", "Doc", "Shark") == [2, 11, 40]


def test_names_are_ticked_and_unticked_and_a_slip_is_asked_again(deck):
    press(
        deck,
        "a‹saving throw›‹Kit›‹Shark›‹Kit›‹Widow›‹✓ Shark and Widow's hands›‹Wisdom›2\n99\n60\n3x\n30 fire\n‹none›\n",
    )
    assert hit_points(deck, "Kit", "Shark") == [20, 10]
    assert deck.ship("Widow")["hands"] == deck.ship("Petrel")["hands"] - 2


def test_a_condition_shows_among_the_parts_of_a_roll(deck):
    press(deck, "a‹add condition›‹Kit›‹stunned›\n" + "T‹Kit›\n‹Dexterity›12\n\n")
    assert "fails by itself (stunned)" in deck.screen


def test_a_dying_player_has_a_tally_and_is_offered_nothing(deck):
    deck(typed("damage Kit 20; damage Kit 1") + " 12\n")
    assert "✓·· ✗··" in deck.pane("Crew")
    assert not {"fire", "load", "aim", "choose gun…", "fire at…"} & set(choices(deck))
    assert "Take Aim" not in deck.screen + deck("a")


def test_enter_never_kills(deck):
    deck(typed("damage Kit 40") + "\n\n")
    assert "Does Kit die?" in deck.screen
    assert not deck.state["people"]["Kit"]["dead"]
    deck("y")
    assert "dead" in deck.pane("Crew")


def test_first_aid_is_in_the_menu_only_while_someone_is_dying(deck):
    deck("a")
    assert "stabilise" not in choices(deck)
    press(deck, "\x1b" + typed("damage Kit 20") + "a‹stabilise›y")
    assert "stable" in deck.pane("Crew")


def test_a_player_whose_hit_points_are_on_their_own_sheet_can_go_down(keys):
    assert "set Bo.hp 0" in keys(typed("ship add Tern brig; crew add Bo pc; death-save Bo"))
    press(keys, "d‹Bo›")
    assert "(or down)" in keys.screen
    keys("down\n")
    assert "dying" in keys.pane("Crew")


@pytest.mark.parametrize("secrets", ["", "h"])
@pytest.mark.parametrize(
    "lines",
    [
        "damage Kit 20; next",
        "damage Kit 40",
        "effect Kit concentrating on Bless; damage Kit 5",
        "save Kit dex 12",
        "save Kit dex 12 damage=2d6",
    ],
)
def test_a_space_too_many_skips_no_save(deck, lines, secrets):
    deck(typed(lines) + secrets)
    played, turn = deck.lines, deck.state["fight"]["turn"]
    assert "A question is waiting" in deck("  ")
    assert deck.lines == played
    deck("!")
    assert deck.state["fight"]["turn"] != turn
