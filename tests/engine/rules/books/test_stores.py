import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.forecast.voyages import VoyageTrial
from tests.duels import Sea
from tests.forecasting import forecast

TWENTY = "ship add Petrel brig; crew add Ana pc; crew add Bo pc; role hands lookout night"  # 18 hands, and two more
STOCKED = f"{TWENTY}; purse 0; stock food 140; stock water 45; stock rum 50 daily=3; stock grudges 0 daily=-2"


def stores(table, ship="Petrel"):
    return table.ship(ship)["stores"]


def offers(table):
    return dict(table.view().offers)


@pytest.mark.parametrize(
    "three_days",
    [
        "wait 3d",
        "wait 1m; wait 7m; wait 52m; wait 47h; wait 1d",
        "; ".join(["wait 432m"] * 10),
        "voyage 3; leg start; leg end",
        "voyage 3 legs=3; " + "leg start; leg end; " * 3,
        "voyage 3; leg start; leg sail 13m; leg sail 2d; leg end",
        "wait 1d; rest; fight start Petrel=9 Ana=8 Bo=7; next; next; next; fight end; wait 2d",
        "wait 1d; wait 9d; amend 11 wait 1h; wait 47h",
        "damage sails 90; repair sails; 1; collide glancing; 3; wait 68h",
    ],
)
def test_time_costs_the_same_however_it_is_cut_up(table, three_days):
    table(STOCKED, three_days)
    assert stores(table) == {"food": 80, "water": 0, "rum": 41, "grudges": 6}
    assert table.ship("Petrel")["wages_gp"] == 108
    (petrel,) = table.game.campaign.ships.values()
    assert petrel.hungry == 18 * 60  # 45 water lasts twenty people for 2 d 6 h


def test_setting_the_clock_costs_nothing(table):
    table(STOCKED, "set clock 30d")
    assert (stores(table)["food"], table.ship("Petrel")["wages_gp"]) == (140, 0)


def test_only_what_is_stocked_is_counted_and_only_those_aboard_eat(table):
    table(TWENTY, "stock Food 10d; offstage Bo; foe merrow 3 aboard=Petrel hidden; ship add Widow brig enemy")
    table("stock food 50 Widow; wait 2d")
    assert (stores(table), stores(table, "Widow")) == ({"food": 200 - 2 * 19}, {"food": 50})
    table("unstock food; wait 30d")
    assert (stores(table), offers(table)) == (None, {})


@pytest.mark.parametrize(
    "line", ["stock food 1000001", "stock food 999999", "stock 140 food", "stock silk 3d", "unstock silk", "stock food"]
)
def test_bad_stock_is_refused(table, line):
    table(STOCKED)
    with pytest.raises(NotUnderstood):
        table(line)


def test_stores_are_bought_and_given_up(table):
    table(STOCKED, "earn 50 fish; stock silk 4 cost=50; stock silk -3")
    assert (stores(table)["silk"], table.state["purse_gp"]) == (1, 0)
    with pytest.raises(AgainstRules, match="only 1 silk"):
        table("stock silk -2")


def test_lost_supplies_takes_a_quarter_of_all_but_cargo(table):
    assert "takes 35 food, 11 water and 2 shot" in table(STOCKED, "stock shot 8; mishap lost-supplies")
    assert stores(table) == {"food": 105, "water": 34, "shot": 6, "grudges": 0, "rum": 50}


def test_running_out_offers_a_point_of_quality_for_each_three_days_begun(table):
    assert "runs out of food on Day 3" in table(TWENTY, "stock food 40; wait 2d")
    assert not offers(table)  # nobody has gone without yet
    table("wait 1m")
    assert offers(table) == {"Petrel has no food: lower quality to +3": "hunger Petrel"}
    assert table.ship("Petrel")["quality"] == 4
    table("hunger; wait 2d 23h 59m")
    assert (table.ship("Petrel")["quality"], offers(table)) == (3, {})
    table("wait 4d; hunger")
    assert table.ship("Petrel")["quality"] == 1
    table("wait 9d; stock food 100; wait 1h")
    with pytest.raises(AgainstRules):
        table("hunger")


def test_the_plan_warns_and_counts_the_nights_that_she_must_hold(table):
    assert "food for 7 d and water for 2 d 6 h, with 2 d to go." in table(STOCKED, "voyage 2")
    assert "with 2 d 12 h to go: 6 h short" in table("role nobody lookout night; voyage 2")


def test_the_forecast_gives_the_chance_of_going_hungry(table):
    def odds():
        return forecast(VoyageTrial(table.game.history.state(len(table.game.history))), 400)

    table("ship add Petrel brig; role hands lookout night; role hands quartermaster both; voyage 2; leg start")
    table("weather clear; goto maintenance; skip; goto obstacle; skip; goto navigation-night; skip")
    assert odds().as_json()["hungry"] is None
    assert "Goes hungry" not in odds().chances
    table("stock water 2d")  # not an hour to spare, and at +4 against DC 14 they drift or are lost on 9 or less
    assert odds().chances["Goes hungry"].share == pytest.approx(9 / 20, abs=0.07)
    table("stock water 400d")
    assert odds().as_json()["hungry"] == 0


def test_a_prizes_stores_are_taken_in_one_command(table):
    table(STOCKED, "ship add Widow brig enemy; stock food 60 Widow; stock silk 12 Widow; onstage Widow")
    with pytest.raises(AgainstRules, match="not been taken"):
        table("plunder Widow")
    table("prize Widow")
    table(offers(table)["Take Widow's stores"])
    assert (stores(table)["food"], stores(table)["silk"], stores(table, "Widow")) == (200, 12, None)


def test_loading_a_cannon_uses_one_shot(table):
    table(TWENTY, "part add ballista; stock shot 1")
    table(*(f"set Petrel.{gun}.loaded no" for gun in ("cannon1", "cannon2", "ballista1")))
    assert "last of Petrel's shot" in table("load")
    assert "loads ballista1" in table("load")
    with pytest.raises(AgainstRules, match="no shot left"):
        table("load cannon2")
    table("load cannon2 !")
    assert stores(table) == {"shot": 0}


def test_a_crew_that_loads_as_it_fires_uses_shot_too(table):
    table(TWENTY, "rules voyages; ship add Widow brig enemy; stock shot 2")
    table(*(f"set Petrel.cannon{n}.loaded no" for n in range(1, 5)))
    assert "fires cannon1 and cannon2 at" in table("volley Widow")
    assert stores(table) == {"shot": 0}


@pytest.mark.parametrize("rules", ["combined", "voyages", "broadsides"])
@pytest.mark.parametrize("start", ["engage 300 e wind=s", "fight start"])
@pytest.mark.parametrize("shot", [0, 1, 2])
def test_captains_make_do_when_the_shot_runs_out(rules, start, shot):
    sea = Sea(shot, f"rules {rules}; ship add Petrel brig; ship add Widow brig enemy; crew add Gunner ship=Widow")
    sea(
        f"stock shot {shot} Petrel; stock shot {shot} Widow; set Petrel.hull.max 9000; set Widow.hull.max 9000; {start}"
    )
    sea.fight(rounds=6)  # an objection would be an error
    assert not any(command.overruled for command in sea.commands)
    fired = [len(each.fact.weapons) for each in sea.reports if hasattr(each.fact, "weapons")]
    assert 0 < sum(fired) <= 2 * (4 + shot)
