"""Fire aboard. Each round the d6s that may spread her fires are rolled, and then their d10s."""

import pytest

from engine.errors import NotUnderstood
from engine.forecast.fights import FightTrial
from engine.views.known import as_known
from tests.engine.rules.combat.brigs import BRIGS, objects, offered
from tests.forecasting import forecast
from tests.table import loaded_dice

WIDOWS_TURN = f"{BRIGS}; fight start Widow=16 Petrel=10"
DRAGON = "ship add Petrel brig; foe adult-red-dragon name=Red; fight start Red=20 Petrel=10"


def fires(table, name="Petrel"):
    return table.ship(name)["fires"]


def alight(table):
    return list(table.view().ships[0].fires)


@pytest.mark.parametrize(
    ("lines", "offers"),
    [
        ("damage Petrel 15 fire", ["ignite Petrel.hull"]),
        ("damage Petrel 14 fire", []),
        ("damage Petrel 15 cold", []),
        ("damage Petrel.sails 100 fire", []),
        ("weather storm; damage Petrel 15 fire", []),
        ("rules voyages; damage Petrel 15 fire", []),
        ("set rules.catching-fire off; damage Petrel 15 fire", []),
    ],
)
def test_fire_is_offered_when_it_gets_through_and_never_starts_by_itself(table, lines, offers):
    table(BRIGS, lines)
    assert ([line for line in offered(table) if line.startswith("ignite")], fires(table)) == (offers, 0)


def test_each_fire_burns_once_a_round_whatever_the_threshold(table):
    table(WIDOWS_TURN, "ignite Petrel.hull; ignite Petrel.sails")
    with loaded_dice(2, 6, 3, 7):
        table("next; next")
    assert (table.hp("Petrel"), table.hp("Petrel", "sails"), fires(table), offered(table)) == (297, 93, 2, [])


def test_it_burns_on_her_captains_turn_and_aloft_too(table):
    table("ship add Gannet skyship; crew add Ash; role Ash captain; ignite Gannet.sails")
    table("crew add Bo; fight start Bo=20 Gannet=15 Ash=10; next")
    with loaded_dice(2, 4):
        table("next")
    assert table.hp("Gannet", "sails") == 96


def test_on_a_1_it_spreads_and_the_new_fire_waits_a_round(table):
    table(WIDOWS_TURN, "ignite Petrel.sails")
    with loaded_dice(1, 5):
        table("next")
    assert (alight(table), table.hp("Petrel")) == (["sails", "hull"], 300)


def test_its_dice_are_settings(table):
    table(WIDOWS_TURN, "set rules.fire-damage 2d4; set rules.fire-spreads 3; ignite Petrel.hull")
    with loaded_dice(3, 4, 4):
        table("next")
    assert (table.hp("Petrel"), fires(table)) == (292, 2)


def test_dousing_takes_an_action_and_saves_the_weakest_part_first(table):
    table(f"{BRIGS}; crew add Kit; fight start Kit=20 Petrel=10 Widow=5; ignite hull; ignite sails; douse")
    assert alight(table) == ["hull"]
    objects(table, "douse", "no action left")
    table("douse by=hands")
    with pytest.raises(NotUnderstood, match="not on fire"):
        table("douse")


def test_a_fire_can_be_lit_and_doused_under_rules_with_no_flooding(table):
    table(BRIGS, "rules voyages; ignite Petrel.sails; ignite Petrel.sails; douse")
    table.reopen()
    assert fires(table) == 1


@pytest.mark.parametrize("line", ["weather storm", "damage Petrel 300; yes", "saved", "port", "lift Petrel fire"])
def test_what_puts_all_out(table, line):
    table(BRIGS, "ignite Petrel.hull; ignite Petrel.sails", line)
    assert fires(table) == 0


def test_nothing_catches_in_a_storm(table):
    with pytest.raises(NotUnderstood, match="storm"):
        table(BRIGS, "weather storm; ignite Petrel.hull")


def test_fires_keep_the_sinking_clock_going_and_again_douses(table):
    table(BRIGS, "set rules.fire-spreads 0; fight start Petrel=16 Widow=10; ignite hull; ignite sails; ignite helm")
    objects(table, "fight end", "fires aboard Petrel")
    table("stand-down; douse; again")
    assert fires(table) == 2
    table("again; again")
    assert (fires(table), offered(table)) == (0, ["fight end"])


@pytest.mark.parametrize("kind", ["brig", "skyship"])
def test_a_leg_waits_for_the_fire_to_be_out(table, kind):
    table(f"ship add Petrel {kind}; voyage 3; ignite Petrel.sails")
    objects(table, "leg start", "Petrel is on fire")


def test_the_players_see_that_an_enemy_burns_unless_fog_hides_her(table):
    table(BRIGS, "place Petrel; place Widow 300 e; ignite Widow.sails")
    assert table.view(players=True).sightings[0].looks == "on fire"
    table("mark Murk fog 300 e radius=150")
    assert table.view(players=True).sightings[0].looks == "heard, but not seen"
    assert not as_known(table.game.campaign).effects


def test_a_captain_douses(table):
    table(WIDOWS_TURN, "ignite Widow.sails")
    assert "douses 1 fire" in table("auto")
    assert fires(table, "Widow") == 0


def test_auto_leaves_the_fire_to_the_dm(table):
    table(DRAGON, "set Petrel.sails.max 500; set Petrel.sails.hp 500; auto")
    assert (table.state["fight"]["turn"], fires(table)) == ("Petrel", 0)
    assert "ignite Petrel.sails" in offered(table)


@pytest.mark.parametrize("switch", ["on", "off"])
def test_the_forecast_says_when_it_lit_fires(table, switch):
    table(DRAGON, f"set rules.catching-fire {switch}")
    notes = forecast(FightTrial(table.game.history.state(len(table.game.history))), 3).notes
    assert any("fire is taken to start" in note for note in notes) is (switch == "on")
