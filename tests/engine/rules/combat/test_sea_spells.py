"""The spells of sea, wind and weather. The figures are the SRD 5.2.1's, or else the settings' usual ones."""

import pytest

from tests.engine.rules.combat.brigs import objects, offered, on_to, running, speed, water
from tests.engine.rules.combat.test_players_turn import FIGHT, PARTY, hp
from tests.table import loaded_dice

CHART = f"{FIGHT}; place Petrel; place Widow 120 e"


def fog(table):
    return [(mark.x, mark.radius) for mark in table.game.campaign.chart.marks.values()]


def place(table, name):
    campaign = table.game.campaign
    at = campaign.chart.at[next(id for id, ship in campaign.ships.items() if ship.name == name)]
    return at.x, at.y, at.heading


def stores(table):
    return {item: store.amount for item, store in next(iter(table.game.campaign.ships.values())).stores.items()}


def test_fog_cloud_is_a_mark_that_grows_with_its_level(table):
    table(CHART, "cast fog cloud Widow level=3")
    assert fog(table) == [(120, 60)]
    assert [ship.name for ship in table.view(players=True).ships] == ["Petrel"]
    table("attack Rusk by=Kit")
    assert table.question["mode"] == "disadvantage"


@pytest.mark.parametrize("line", ["damage Wren 30", "cast bless !", "weather squall", "cast gust of wind by=Kit"])
def test_the_fog_goes_with_its_spell(table, line):
    table(CHART, "set Kit.spell-dc 12; cast fog cloud")
    assert fog(table) == [(0, 20)]
    table(line)
    assert not fog(table)
    table("undo")
    assert fog(table)


def test_with_no_chart_fog_hinders_shots_at_her(table):
    table(FIGHT, "cast fog cloud; attack Petrel.hull with=pistol by=Rusk")
    assert table.question["mode"] == "disadvantage"


def test_a_gust_moves_a_becalmed_ship_while_it_lasts(table):
    table(CHART, "wind from s")
    fair = speed(table)
    table("wind calm; cast gust of wind")
    assert (speed(table), speed(table, "Widow")) == (fair, 0)
    table("lift Wren")
    assert speed(table) == 0


def test_a_table_may_rule_that_a_gust_fills_no_sails(table):
    table(FIGHT, "set rules.gust-fills-sails off")
    objects(table, "cast gust of wind", "fills no sails")


def test_a_gust_at_their_deck_is_a_save(table):
    table(FIGHT, "cast gust of wind Widow")
    assert (table.question["step"], table.question["dc"]) == ("save", 15)


@pytest.mark.parametrize(
    ("setting", "line", "hits"),
    [
        ("off", "attack Kit with=pistol times=1 by=Rusk", False),
        ("off", "load cannon1 by=Widow; fire Widow.cannon1 Petrel by=Widow !", True),
        ("on", "load cannon1 by=Widow; fire Widow.cannon1 Petrel by=Widow !", False),
        ("off", "attack Rusk by=Kit", True),
    ],
)
def test_a_wind_wall_stops_what_is_light(table, setting, line, hits):
    table(FIGHT, f"set rules.wall-stops-shot {setting}; cast wind wall", line.split("; ")[-1], "25")
    assert bool(table.question) == hits


@pytest.mark.parametrize(("way", "there"), [("roll", (170, 0)), ("closer", (70, 0)), ("starboard", (120, 50))])
def test_a_wave_carries_her_without_turning_her(table, way, there):
    table(CHART)
    table(f"cast control water Widow; wave; {way}")
    assert place(table, "Widow") == (*there, "w")


@pytest.mark.parametrize(("face", "capsizes"), [(1, True), (2, False)])
def test_a_boat_may_capsize(table, face, capsizes):
    table(FIGHT, "ship add Gig rowboat enemy; cast control water Gig")
    with loaded_dice(face):
        assert "100 ft" in table("wave")
    assert ("overboard Gig" in offered(table)) == capsizes


def test_a_whirlpool_holds_her_until_she_breaks_free(table):
    table(FIGHT, "cast control water Widow; whirlpool")
    on_to(table, "Widow")
    assert speed(table, "Widow") == 0
    table("break-free; 14")
    assert speed(table, "Widow") == 0
    table("break-free !; 15")
    assert speed(table, "Widow") > 0


def test_control_water_drains_her_and_lets_go_of_another(table):
    table(FIGHT, "set Petrel.flooding 12; cast control water Widow; whirlpool")
    on_to(table, "Wren")
    table("cast control water; drain")
    assert (water(table, "Petrel"), speed(table, "Widow") > 0) == ((0, 2), True)


def test_control_weather_stills_a_storm_and_brings_a_wind(table):
    table(PARTY, "weather heavy storm; wind Petrel calm; cast control weather by=Wren; clear")
    assert str(table.game.campaign.weather) == "clear"
    table("cast control weather by=Wren; fair")
    assert speed(table) > 0


@pytest.mark.parametrize(("use", "fires", "flooding"), [("rain", 1, 8), ("destroy", 3, 5)])
def test_water_is_made_to_rain_or_destroyed(table, use, fires, flooding):
    table(FIGHT, "ignite Petrel.sails; ignite Petrel.hull; ignite Petrel.helm; set Petrel.flooding 8")
    table(f"cast create or destroy water; {use}")
    assert (table.ship("Petrel")["fires"], water(table, "Petrel")[1]) == (fires, flooding)


def test_water_is_created_by_the_level(table):
    table(PARTY, "stock water 5; cast create or destroy water level=2 by=Wren")
    assert stores(table) == {"water": 25}


def test_created_food_is_only_a_days(table):
    table(PARTY, "set Petrel.hands 8; stock food 0; stock water 0; cast create food and water by=Wren")
    assert stores(table) == {"food": 10, "water": 30}


def test_a_store_that_is_not_counted_is_not_begun(table):
    table(PARTY, "cast create food and water by=Wren")
    assert stores(table) == {}


def test_mending_is_the_mend_command(table):
    table(PARTY, "damage Petrel.sails 40")
    assert "Mending closes a break" in table("cast mending Petrel.sails by=Wren")
    assert table.question["step"] == "repair"


def test_a_walker_on_water_makes_no_check_to_swim(table):
    table(FIGHT, "weather storm; cast water walk Kit; overboard Kit; next")
    assert table.question is None


def test_whoever_breathes_water_does_not_drown(table):
    table(FIGHT, "cast water breathing Kit; overboard Kit; effect Kit restrained")
    for _ in range(13):
        on_to(table, "Kit")
    assert "under water" in running(table)
    assert table.person("Kit")["exhaustion"] == 0


def test_feather_fall_catches_one_who_is_falling(table):
    table(FIGHT, "overboard Kit,Wren fall=100; cast feather fall Kit by=Wren; 20; 5")
    assert (hp(table, "Kit"), hp(table, "Wren"), table.question) == (30, 10, None)


def test_feather_fall_reaches_them_from_a_skyship(table):
    table("ship add Gannet skyship; crew add Wren pc hp=30; crew add Kit pc hp=30; place Gannet")
    table("fight start Wren=9 Kit=5 Gannet=2")
    table("overboard Kit; cast feather fall Kit; roll")
    assert (hp(table, "Kit"), table.question) == (30, None)


@pytest.mark.parametrize(
    ("first", "line", "message"),
    [
        ("weather squall", "cast fog cloud", "would blow it away"),
        ("overboard Wren", "cast wind wall", "on which ship"),
        ("ship add Gannet skyship", "cast control water Gannet", "not on the water"),
    ],
)
def test_bad_input_changes_nothing(table, first, line, message):
    table(FIGHT, first)
    table.refuses(line, message)
