"""A brig meets a kraken and then a pirate, where spells, secrets, boarding and the books all touch."""

import re
from html import unescape

import pytest

from saltmarsh_tui.web.players_page import players_page
from tests.dashboard.choosing import choices, message, press
from tests.keyboard import typed

PARTY = (
    "ship add Gull brig; crew add Ilsa pc hp=52 ac=13; crew add Borin pc hp=95 ac=18; set Ilsa.spell-dc 17; "
    "purse 100; stock food 200"
)
KRAKEN = f"{PARTY}; foe kraken; fight start Ilsa=20 Borin=15 Gull=10 Kraken=5"
PIRATES = (
    f"{PARTY}; ship add Eel brig enemy; set Eel.hands 14; foe pirate 4 aboard=Eel; "
    "fight start Ilsa=20 Borin=15 Gull=10 Eel=5 Pirate1=3; lock Gull Eel"
)
BOARDED = f"{PIRATES}; board Borin Eel"


def play(keys, script):
    for line in script.split(";"):
        keys.desk.game.submit(keys.desk.game.read(line.strip()))
    keys.desk.viewport.refresh()


def overlay(keys):
    return keys.desk.display().prompt.overlay


def page(keys):
    return unescape(players_page(keys.desk.game))


def headline(keys):
    return re.search(r'<p class="latest" data-who="">.*?</p>', page(keys), re.S)[0]


def offers(keys):
    return " ".join(label for label, _ in keys.desk.view.offers)


@pytest.mark.parametrize(("then", "heard", "unheard"), [("resist", "Saved", "Failed"), ("next", "Failed", "Saved")])
def test_the_players_hear_of_a_save_once_the_dm_has_chosen_whether_to_resist(keys, then, heard, unheard):
    play(keys, f"{KRAKEN}; cast banishment Kraken")
    before = page(keys)
    play(keys, "12")
    assert page(keys) == before
    play(keys, then)
    assert heard in page(keys)
    assert unheard not in page(keys)
    assert "Resistance" not in page(keys)


def test_the_log_tells_of_the_resistance(keys):
    play(keys, f"{KRAKEN}; cast banishment Kraken; 12; resist")
    assert "12 against DC 17, with Legendary Resistance" in keys.desk.display().panes.log.doings(1)[0][0].brief


def test_with_secrets_hidden_every_foe_gets_the_same_question_of_damage(keys):
    play(keys, f"{KRAKEN}; foe pirate aboard=Gull")
    keys.desk.use_hotkey("hide")
    press(keys, "a1‹Pirate›")
    for_a_pirate = list(choices(keys))
    press(keys, "\x1ba1‹Kraken›")
    assert list(choices(keys)) == for_a_pirate
    press(keys, "‹cold›25\n20\n")
    assert keys.state["people"]["Kraken"]["hp"] == 481


def test_the_wrap_up_brings_a_boarder_home_reloads_and_counts_the_winnings(keys):
    play(keys, f"{BOARDED}; fire Eel.hull by=Ilsa !; skip !; skip !")
    press(keys, "g\n‹money won›50\n")
    assert "800 XP" in " ".join(overlay(keys).result)  # four of CR 1
    press(keys, "\n")
    assert keys.desk.view.ships[0].crew[1].aboard == "Gull"
    assert "empty" not in [part.state for part in keys.desk.view.ships[0].parts]
    assert keys.state["purse_gp"] == 150


def test_boarders_are_still_fed_from_their_own_ship(keys):
    play(keys, PIRATES)
    before = keys.desk.view.ships[0].stores
    play(keys, "board Borin Eel; board 5 Eel from=Gull")
    assert keys.desk.view.ships[0].stores == before


def test_one_left_in_a_prize_is_told_of_and_comes_back_when_she_is_sold(keys):
    play(keys, f"{BOARDED}; surrender; fight end; voyage 3")
    press(keys, typed("leg start"))
    assert "Borin is still aboard Eel" in message(keys)
    press(keys, "uu$P‹Eel›\n")
    assert list(keys.state["ships"]) == ["Gull"]
    assert keys.desk.view.ships[0].crew[1].aboard == "Gull"


@pytest.mark.parametrize("giving_in", ["a‹surrender›", typed("prize Eel")])
def test_prisoners_are_counted_alike_and_shown_until_they_are_handed_over(keys, giving_in):
    play(keys, BOARDED)
    press(keys, giving_in)
    assert "with 18 prisoners" in message(keys)
    press(keys, "g\n")
    assert "800 XP" in " ".join(overlay(keys).result)
    press(keys, "\n")
    assert "18 aboard Eel" in page(keys)
    press(keys, "$P\n")
    assert "Prisoners" not in page(keys)


def test_ticks_outlast_a_question_about_the_spell(keys):
    play(keys, PIRATES)
    press(keys, "a2fireball\n‹all on Eel's deck›‹so many hands›6\n‹a higher level›4\n")
    assert "Pirate1 to Pirate4 and Eel's hands" in overlay(keys).title
    press(keys, "‹✓ these 5›")
    assert keys.lines[-1].endswith("Pirate4,Eel.hands level=4 hands=6")


@pytest.mark.parametrize(
    ("deed", "adds"), [("fire Kraken; 20", "Wisdom and proficiency"), ("attack Kraken", "their attack bonus")]
)
def test_an_attack_says_what_the_player_adds(keys, deed, adds):
    play(keys, f"{KRAKEN}; {deed}")
    assert f"add {adds}" in keys.screen


def test_a_modifier_that_is_worked_out_says_from_what(keys):
    play(keys, KRAKEN)
    press(keys, typed("cast cure-wounds Borin"))
    assert "+5: spell save DC 17, less 8, less a proficiency bonus of 4" in message(keys)
    press(keys, "9\n")
    assert "Borin is unhurt already" in message(keys)


def test_a_creature_that_leaves_lets_go_and_is_offered_nothing(keys):
    play(keys, f"{KRAKEN}; attack Gull.hull times=1 by=Kraken; 30; 20; next; say Borin shouts")
    assert "Toxic Ink" in offers(keys)
    assert keys.desk.view.effects
    play(keys, "leave Kraken")
    assert (offers(keys), keys.desk.view.effects) == ("", ())


def test_one_legendary_action_takes_the_others_off_offer(keys):
    play(keys, f"{KRAKEN}; next; attack Ilsa with=toxic-ink by=Kraken !")
    assert "legendary" not in offers(keys)


def test_nobody_off_stage_is_listed_to_board(keys):
    play(keys, f"{PIRATES}; foe kraken; offstage Kraken; next; next")
    press(keys, "a‹board›")
    assert "Borin" in choices(keys)
    assert "Kraken" not in choices(keys)


def test_a_spell_on_several_takes_one_line(keys):
    play(keys, f"{KRAKEN}; cast bless Ilsa,Borin")
    assert [each.on for each in keys.desk.view.effects if each.title == "Bless"] == ["Ilsa and Borin"]


def test_the_headline_gives_way_to_later_news_of_the_same(keys):
    play(keys, KRAKEN + "; damage Kraken 5")
    assert "appears" not in headline(keys)
    play(keys, "damage Gull.hull 100; damage Gull.hull 20")
    assert "200 → 180" in headline(keys)


def test_port_is_on_offer_though_the_purse_is_short(keys):
    play(keys, f"{PARTY}; damage Gull.hull 100; voyage 3; arrive !")
    assert "Put into port" in offers(keys)


def test_a_fight_with_no_enemy_can_be_given_one(keys):
    play(keys, PARTY)
    press(keys, "gF‹the enemy›‹creatures›kraken\n\nw")
    assert overlay(keys).result == ("The party fights Kraken.",)
    press(keys, "\n")
    assert keys.state["fight"]
