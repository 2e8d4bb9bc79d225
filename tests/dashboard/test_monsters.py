"""A fight with a great monster, by keys: its stat block, what it does between turns, and what it leaves on people."""

import pytest

from engine.captains.abilities import from_the_offers
from engine.captains.turns import plan_turn
from saltmarsh_tui.desk.table.hinting import can_choose_a_target
from tests.dashboard.choosing import choices, message, press
from tests.keyboard import Keyboard, typed
from tests.simulator.menus import check_the_menu

PARTY = ("Kit", "Wren", "Pip", "Orla")
SET_UP = "ship add Petrel brig" + "".join(f"; crew add {name} pc hp=99 ac=5" for name in PARTY) + "; role Wren bard"
TITLES = ("Crew", "Components", "Flight time", "Flooding")


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        keyboard(typed(SET_UP))
        yield keyboard


def meet(keys, kind):
    """It has the third turn."""
    keys(typed(f"foe {kind} name=Foe aboard=Petrel; fight start Kit=20 Wren=15 Foe=10 Pip=5 Orla=4 Petrel=1"))


def words(text):
    return " ".join(text.replace("│", " ").split())


@pytest.mark.parametrize("size", [(80, 24), (100, 40), (120, 36)])
def test_the_whole_kraken_is_within_a_key_and_every_pane_keeps_its_title(keys, size):
    keys.size = size
    meet(keys, "kraken")
    screen = keys("  ")
    assert all(title in screen for title in TITLES)
    assert "AC 18 · 481/481 hp · legendary 3/3 · resistances 4/4" in screen
    assert "tentacle ×2 +17, 4d6+10 bludgeoning; grappled and restrained, escape DC 20" in words(screen)
    seen = words(screen + keys.through_the_app("}"))
    for part in ("fling holds nobody", "swallow", "storm-bolt", "toxic-ink", "siege-monster", "Amphibious", "Str 30"):
        assert part in seen
    assert "tentacle" not in keys("h")


@pytest.mark.parametrize("size", [(80, 31), (80, 32), (100, 48), (110, 24), (120, 32), (120, 36), (200, 60)])
@pytest.mark.parametrize("buttons", [False, True])
def test_no_size_loses_a_title_or_the_foot_of_the_block(demo, size, buttons):
    demo.size, demo.desk.touch = size, buttons
    screen = demo(typed("foe kraken aboard=Gannet hidden; join Kraken 13; next; effect Pip prone; effect Kit prone"))

    assert all(title in screen for title in (*TITLES, "tentacle ×2", "the DM plays this"))


def test_a_long_name_does_not_cut_off_its_figures(keys):
    keys(typed("foe ancient-black-dragon aboard=Petrel hidden; fight start Kit=20 Wren=5 Pip=4 Orla=3 Petrel=1"))
    assert "legendary 3/3 · resistances 4/4" in keys(typed('join "Ancient Black Dragon" 10; next'))


def test_the_log_can_be_read_on_its_turn(keys):
    meet(keys, "kraken")
    assert "Log" not in keys("  ")
    assert "Wren's turn" in keys.through_the_app("[")


def test_a_dry_water_ship_leaves_room_for_the_log_until_she_is_holed(keys):
    assert all(title in keys.screen for title in (*TITLES, "Log", "sound and dry"))
    assert "╭─ Flooding" not in keys.screen
    assert "╭─ Flooding" in keys(typed("set Petrel.holes 1"))


def test_what_cannot_be_used_comes_last_and_keeps_its_letter(keys):
    meet(keys, "adult-red-dragon")
    keys("  f")
    fresh = choices(keys)
    assert "DC 21 Dex, 17d6 fire, half" in fresh["fire-breath"].detail
    keys("\b" + typed("attack Kit with=fire-breath; 1; 20") + "f!")
    headings = [item.heading for item in choices(keys).values()]
    assert choices(keys)["fire-breath"].heading == choices(keys)["pounce"].heading == "not now"
    assert set(headings[headings.index("not now") :]) == {"not now"}
    assert choices(keys)["fire-breath"].key == fresh["fire-breath"].key


@pytest.mark.parametrize(("presses", "target"), [("o\n", "Kit"), ("o1‹Pip›", "Pip")])
def test_a_legendary_action_between_turns(keys, presses, target):
    meet(keys, "kraken")
    assert "Foe, legendary: Storm Bolt on Kit" in keys(" ")
    assert "Wren can:" in keys.screen
    press(keys, presses)
    assert keys.lines[-1].startswith(f"attack {target} with=storm-bolt")
    assert keys.state["people"]["Foe"]["legendary"]["actions"] == 2


def test_it_comes_before_the_new_turns_offers(keys):
    meet(keys, "kraken")
    keys("  " + typed("attack Orla times=1; 15; 5") + "  ")
    assert "Foe, legendary: Storm Bolt on Pip · Orla tries to break free" in keys.screen


def test_an_offer_does_not_hide_a_captains_plan(keys):
    meet(keys, "kraken")
    screen = keys("  " + typed("attack Orla; 15 2; 5; 5"))
    assert " o Foe: Fling on Orla · Lightning Strike on Orla" in screen
    assert " z Foe: use Swallow on Orla" in screen


def test_a_legendary_resistance_is_one_key_and_the_other_offers_another(keys):
    meet(keys, "adult-red-dragon")
    assert " o Foe: Legendary Resistance (3 left)" in keys(" " + typed("save Foe wis 25; 3"))
    keys("*")
    assert "Foe, legendary: Pounce on Kit" in choices(keys)
    keys("\bo")
    assert keys.state["people"]["Foe"]["legendary"]["resistances"] == 2


def test_a_parry_is_one_key(keys):
    meet(keys, "knight")
    assert " o Foe: Parry" in keys(typed("attack Foe; 19"))  # against AC 18, and 2 more
    keys("o")
    assert "misses" in message(keys)
    assert not keys.desk.view.question


def test_a_parry_that_is_passed_by_stops_nothing(keys):
    meet(keys, "knight")
    assert "Parry" not in keys(typed("attack Foe; 19") + "9\n")
    assert keys.state["people"]["Foe"]["hp"] == 52 - 9


def test_a_condition_is_told_whole_or_by_name_and_never_cut(keys):
    meet(keys, "kraken")
    keys("  " + typed("; ".join(f"attack {name} times=1; 15; 5" for name in PARTY)) + " ")
    strip = keys.pane("Strips").splitlines()[1:]
    assert strip[0].strip() == "Pip grappled and restrained (from Foe's Tentacle, escape DC 20)"  # whose turn it is
    assert "more · x in full" in strip[1] and "…" not in strip[1]
    assert words(keys("x") + keys.through_the_app("]")).count("(from Foe's Tentacle, escape DC 20)") >= len(PARTY)


def test_a_condition_with_no_end_says_so(keys):
    assert "Kit blinded (until lifted)" in keys(typed("effect Kit blinded"))


@pytest.mark.parametrize(
    ("kind", "key", "aboard"),
    [
        ("kraken", "\n", None),
        ("reef shark", "\n", None),
        ("merrow", "\n", None),
        ("kraken", "w", None),
        ("kraken", "‹aboard Petrel›", "Petrel"),
        ("sahuagin warrior", "\n", "Petrel"),
        ("hill giant", "\n", "Petrel"),
        ("harpy", "w", None),
    ],
)
def test_enter_puts_a_creature_where_it_belongs(keys, kind, key, aboard):
    press(keys, f"gc{kind}\n\n{key}")
    assert keys.state["people"][kind.title()]["aboard"] == aboard


@pytest.mark.parametrize("charted", ["note No chart", "place Kraken 200 e", "board Kraken Petrel !"])
def test_a_gun_can_choose_its_target_when_the_only_enemy_is_a_creature(keys, charted):
    keys(typed(f"foe kraken; fight start Petrel=20 Kraken=1 Kit=2 Wren=2 Pip=2 Orla=2; {charted}"))
    press(keys, "F‹Kraken›")
    assert "at Kraken" in keys.desk.view.question.title, keys.screen


def test_a_captain_lets_be_whoever_it_held_and_is_now_off_stage(keys):
    keys(typed("foe kraken aboard=Petrel; fight start Kraken=30 Petrel=1 Kit=2 Wren=2 Pip=2 Orla=2"))
    keys(typed("attack Kit with=tentacle; yes; 1"))
    assert from_the_offers(keys.desk.campaign).what == "Swallow on Kit"
    keys(typed("offstage Kit"))
    assert from_the_offers(keys.desk.campaign) is None


def test_an_encounter_is_sprung_on_the_chart_though_the_party_has_lost_its_ship(keys):
    keys(typed("ship add Widow brig enemy; ship add Reef brig enemy hidden; engage 300 e wind=n; roll"))
    keys(typed("set Petrel.status sunk"))
    press(keys, "g‹Reef›")
    assert "Reef is sighted" in keys.desk.game.last.reports[0].text and keys.desk.message.tone != "bad"


@pytest.mark.parametrize(("slowed", "patches"), [(False, True), (True, False)])
def test_a_captain_sets_nobody_to_patch_who_is_denied_a_reaction(keys, slowed, patches):
    keys(typed("foe mage name=Rusk aboard=Petrel; set Petrel.holes 3; set Petrel.flooding 2; set Petrel.hands 0"))
    keys(typed("set Pip.spell-dc 15; fight start Pip=30 Kit=20 Petrel=1 Wren=2 Orla=2 Rusk=2"))
    keys(typed("cast slow Kit; no; next" if slowed else "next"))
    assert ("patch" in [deed.verb for deed in plan_turn(keys.desk.campaign)]) == patches


def test_no_key_to_choose_a_target_is_hinted_once_the_last_enemy_is_off_stage(keys):
    keys(typed("ship add Widow brig enemy; fight start Petrel=20 Widow=1 Kit=2 Wren=2 Pip=2 Orla=2"))
    keys(typed("load cannon1"))
    assert can_choose_a_target(keys.desk)
    keys(typed("offstage Widow"))
    assert not can_choose_a_target(keys.desk)


def test_coming_alongside_is_listed_by_the_ship_that_it_would_be_tried_on(keys):
    keys(typed("ship add Tern skyship; altitude 100 Tern; ship add Widow brig enemy; offstage Widow"))
    keys(typed("fight start Petrel=20 Tern=1 Kit=2 Wren=2 Pip=2 Orla=2"))
    check_the_menu(keys.desk, "actions")


def test_no_fight_is_listed_with_everyone_off_stage(keys):
    keys(typed("offstage Petrel"))
    check_the_menu(keys.desk, "go")
