"""A blow is the same however it comes."""

import pytest

from engine.views.roles import actions_of
from tests.table import loaded_dice

HOUND = """
name = "Hound"
ac = 12
hp = 20
[attacks.bite]
attack = 5
reach = 5
damage = "4d6"
damage_type = "slashing"
extra_damage = "4d6"
extra_type = "fire"
[save_actions.belch]
ability = "dex"
dc = 15
damage = "4d6"
damage_type = "slashing"
extra_damage = "4d6"
extra_type = "fire"
half = true
"""


@pytest.fixture
def hound(table, home):
    (home / "creatures").mkdir(parents=True)
    (home / "creatures" / "hound.toml").write_text(HOUND)
    table("ship add Petrel brig; crew add Kit pc hp=20 ac=10; set Kit.resistant fire; foe hound aboard=Petrel")
    table("fight start Hound=20 Kit=10 Petrel=5")
    return table


def test_two_types_of_damage_add_up_to_massive_damage(hound):
    said = hound("set Kit.hp 1; attack Kit with=bite; 15; 18; 8")
    assert "Kit takes 22" in said and "Massive damage: 21 past 0" in said


def test_and_call_for_one_save_to_concentrate(hound):
    hound("set Kit.max 50; effect Kit concentrating; attack Kit with=bite; 15; 18; 8")
    assert (hound.question["step"], hound.question["dc"]) == ("concentration", 11)
    hound("20")
    assert hound.question is None


def test_the_first_type_lands_if_the_second_is_skipped(hound):
    hound("attack Kit with=bite; 15; 18; skip")
    assert hound.person("Kit")["hp"] == 2


@pytest.mark.parametrize(("total", "left"), [(14, 20 - 10 - 4), (15, 20 - 5 - 2)])
def test_a_save_against_two_types_is_one_blow_too(hound, total, left):
    hound(f"attack Kit with=belch; 10; 8; {total}")
    assert hound.person("Kit")["hp"] == left


def test_a_threshold_is_judged_on_all_that_a_part_is_not_immune_to(hound):
    hound("set Petrel.immune fire; attack hull with=bite; 25; 14; 20; attack hull with=bite; 25; 15; 20")
    assert hound.hp("Petrel") == 300 - 15


def test_exhaustion_hinders_a_melee_as_it_does_an_attack(table):
    table("ship add Petrel brig; foe bandit aboard=Petrel; set Bandit.exhaustion 4; onstage Bandit")
    assert "some with disadvantage (exhaustion)" in table("melee")


def test_failed_saves_wound_hands_as_attacks_do(table):
    table("ship add Petrel brig")
    with loaded_dice(1, 1, 1):
        table("save Petrel.hands dex 15 damage=10 hands=3")
    assert table.ship("Petrel")["hands"] == 18
    table(*["damage hands 1 hp"] * 4)
    assert table.ship("Petrel")["hands"] == 15


def test_a_called_shot_is_for_a_ships_weapon(table):
    table("ship add Petrel brig; ship add Widow brig enemy; foe bandit aboard=Widow")
    table("fight start Widow=20 Bandit=10 Petrel=5; call-shot Petrel; yes")
    table("attack Petrel with=light-crossbow by=Bandit; 25")
    assert table.question["dice"] == "1d8+1"
    table("skip; fire cannon1 Petrel; 25")
    assert table.question["dice"] == "8d10+1d10"


def test_only_the_actions_that_can_be_taken_are_listed(table):
    table("ship add Petrel brig; crew add Pip pc; crew add Wren pc hp=9; role Pip bard; role Wren pilot")
    table("fight start Pip=20 Wren=3 Petrel=3; battle-shanty; no; damage Wren 9")
    assert table.view().own_actions == ()
    table("next; next; next")
    assert table.view().own_actions == ("Work Song",)
    cards = [list(actions_of(table.game.campaign, id)) for id in table.game.campaign.people]
    assert ("Work Song" in cards[0], "Battle Shanty" in cards[0], cards[1]) == (True, False, [])


def test_once_she_strikes_she_no_longer_runs_for_it(table):
    table("ship add Petrel brig; ship add Widow brig enemy; set Widow.hull.hp 20; crew add Kit pc")
    table("fight start Widow=20 Kit=10 Petrel=5; auto")
    assert "Widow runs for it" in dict(table.view().offers)
    table("prize Widow")
    assert "Widow runs for it" not in dict(table.view().offers)
