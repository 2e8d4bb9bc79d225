"""What a table meets between a kraken's stomach and the sale of a prize."""

import pytest

from saltmarsh_tui.desk.screens import tapped
from tests.dashboard.choosing import all_choices, choices, press
from tests.engine.rules.combat.brigs import objects, offered, on_to
from tests.export.test_export import exported
from tests.keyboard import typed

PARTY = "ship add Gull brig; crew add Isa pc hp=200 ac=5; crew add Brom pc hp=200 ac=5; set Isa.spell-dc 17"
KRAKEN = f"{PARTY}; foe kraken; fight start Isa=20 Kraken=15 Brom=10 Gull=5"
SWALLOWED = f"{KRAKEN}; next; attack Brom times=1; 30; 10; attack Brom with=swallow; 10; 2"
WIDOW = f"{PARTY}; ship add Widow brig enemy"


def test_a_kraken_cannot_reach_whom_it_has_swallowed(table):
    table(SWALLOWED, "next; next")
    assert "attack Isa with=storm-bolt by=Kraken" in offered(table)
    objects(table, "attack Brom with=storm-bolt by=Kraken", "Total Cover")
    assert "attacks Kraken" in table("attack Kraken by=Brom")


def test_whoever_a_swimmer_spits_out_may_be_in_the_water(table):
    table(SWALLOWED, "lift Brom swallowed")
    assert "overboard Brom" in offered(table)


def test_the_players_log_says_what_hurt_them_and_what_their_spell_dealt(table):
    table(SWALLOWED, "next; cast fireball Kraken by=Isa !; 29; 2; cast fireball Kraken by=Isa !; 21; 30")
    log = exported(table, players=True)
    assert "Brom suffers from Swallow. Brom takes" in log
    assert "Kraken takes 29 damage" in log
    assert "Kraken takes 10 damage" in log


@pytest.mark.parametrize(
    ("given", "modifier"),
    [("spell-dc 13", 3), ("spell-dc 17", 5), ("spell-dc 21", 7), ("level 1", 7), ("proficiency 6", 3)],
)
def test_a_casters_proficiency_is_guessed_only_where_nothing_gives_it(table, given, modifier):
    assert f"taken to be +{modifier}" in table(PARTY, f"set Isa.{given}; cast healing-word Brom by=Isa")


@pytest.mark.parametrize(
    ("spell", "turn"), [("spirit-guardians", "Brom"), ("moonbeam", "Brom"), ("cloudkill", "Brom"), ("web", "Kraken")]
)
def test_an_area_is_offered_as_an_enemys_turn_starts_or_ends(table, spell, turn):
    table(KRAKEN, f"cast {spell}")
    line = f"cast {spell} Kraken by=Isa"
    for name in ("Kraken", "Brom", "Gull"):
        on_to(table, name)
        assert [each for each in offered(table) if each.startswith("cast")] == [line] * (name == turn)
    on_to(table, turn)
    assert "save against" in table(line)


def test_an_area_is_still_offered_after_the_captains_have_played_on(table):
    table(WIDOW, "foe pirate aboard=Widow; damage Widow.hands 1; fight start Isa=20 Pirate=15 Widow=12 Brom=10 Gull=5")
    table("effect Pirate stunned; cast moonbeam; next; auto")
    assert "cast moonbeam Pirate by=Isa" in offered(table)


def test_the_wait_for_short_spells_lapses_with_them(table):
    table(KRAKEN, "cast spirit-guardians; offstage Kraken; fight end")
    assert "wait 10m" in offered(table)
    table("lift Isa")
    assert "wait 10m" not in offered(table)


def test_only_beaten_foes_give_experience_and_only_the_dm_reads_of_it(table):
    table(KRAKEN, "foe pirate 2 aboard=Gull; damage Pirate1,Pirate2 99; leave Kraken; fight end")
    assert "400 XP: 200 each for 2 characters" in exported(table)  # two of CR 1
    assert "XP" not in exported(table, ".html", players=True)


def test_a_ship_with_no_hands_is_said_to_have_none_and_is_towed_in(table):
    table(WIDOW, "voyage 1; fight start Widow=20 Gull=10 Isa=5 Brom=4; damage Widow.hands 99")
    assert "she has no hands left" in table.game.now.intent
    assert "Widow loses every hand left aboard" in exported(table, players=True)
    assert "Widow, with nobody to sail her, comes in under tow." in table("prize Widow; fight end; arrive !")
    assert table("set Widow.prisoners 2; set Widow.prisoners 0") == "Widow hands over 2 prisoners."


def test_a_fights_aftermath_is_not_told_under_the_next_sighting(table):
    table(KRAKEN, "offstage Kraken; fight end; say They bail.; ship add Widow brig enemy; engage 60 e")
    log = exported(table, players=True)
    assert log.index("## After the fight") < log.index("They bail") < log.index("## First sight of Widow")


def test_ships_on_opposite_headings_lie_bow_to_stern(table):
    table(WIDOW, "place Gull; place Widow 60 e heading=s; fight start Gull=20 Widow=10 Isa=5 Brom=4; alongside; yes")
    campaign = table.game.campaign
    assert [campaign.chart.at[id].heading for id in campaign.ships] == ["n", "s"]
    assert all(ship.locked for ship in campaign.ships.values())


def test_a_legendary_resistance_is_told_plainly(table):
    said = table(KRAKEN, "cast banishment Kraken; 2; resist")
    assert said.endswith("Isa: no longer concentrating on Banishment.\nKraken: no longer incapacitated.")


def test_a_rapier_gives_advantage(table):
    table(PARTY, "foe pirate-captain name=Rusk aboard=Gull; fight start Rusk=20 Isa=5 Brom=4 Gull=3")
    assert "Rusk has advantage from Rapier" in table("attack Isa times=1; 20; 5")


def test_enter_takes_an_attackers_last_type_of_damage(keys):
    keys(typed(f"{KRAKEN}; attack Kraken type=slashing magic; 2"))
    keys.desk.use_hotkey("hide")
    press(keys, "j‹Kraken›")
    assert choices(keys)["magic slashing again"].key == "enter"
    keys("\n")
    assert keys.lines[-1] == "attack Kraken type=slashing magic"


@pytest.mark.parametrize(
    ("sought", "shown"),
    [
        ("spirit guardians", "ends a turn"),
        ("web", "escape at the caster's DC"),
        ("kraken", "Tentacle: +17"),
        ("charmed", "charmer"),
        ("pirate captain", "return"),
    ],
)
def test_the_help_looks_up_spells_creatures_and_conditions(keys, sought, shown):
    assert shown in keys(f"?/{sought}\n")


def test_a_tapped_creature_shows_its_stat_block_unless_secrets_are_hidden(keys):
    keys(typed(KRAKEN))
    kraken = next(each for each in keys.desk.campaign.people.values() if each.enemy)
    tapped.choose(keys.desk, kraken)
    press(keys, "‹stat block›")
    assert "tentacle" in keys.screen
    keys("\x1b")
    keys.desk.use_hotkey("hide")
    tapped.choose(keys.desk, kraken)
    assert "stat block" not in all_choices(keys)


@pytest.mark.parametrize(("total", "hinted"), [(9, True), (11, False)])
def test_a_natural_one_is_asked_after_only_where_the_total_allows_it(table, total, hinted):
    table("ship add Gull brig; crew add Wren pc navigation=+8; role Wren quartermaster; voyage 3; leg start")
    table("goto navigation-day; dc 17")
    assert ("If the die showed 1" in table(str(total))) == hinted
