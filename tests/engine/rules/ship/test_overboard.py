"""Going over the side, swimming, drowning, and being hauled back."""

import pytest

from engine.errors import AgainstRules
from engine.rules.core.roster import holder
from tests.table import loaded_dice, tail

CREW = """
ship add Petrel brig; set Petrel.hands 18
crew add Kit pc hp=40 ac=12 con=-1 athletics=+2; crew add Brannoc pc hp=40 ac=15 athletics=+5; role Kit lookout
"""
WIDOW = "ship add Widow brig enemy; set Widow.hands 12; crew add Varga ship=Widow hp=20"
COUNTS = "Brannoc=20 Kit=15 Petrel=10"
FIGHT = f"fight start {COUNTS}"
ENGAGED = f"{WIDOW}; engage 900 n {COUNTS} Widow=5 Varga=4"


@pytest.fixture
def table(table):
    table(CREW)
    return table


def offered(table):
    return [line for _, line in table.view().offers]


def round_to(table, name):
    table("next")
    while table.state["fight"]["turn"] != name:
        table("next")


def test_someone_overboard_is_aboard_nothing_and_holds_no_post_until_they_are_back(table):
    table("voyage 4; leg start; overboard Kit")
    assert (table.person("Kit")["overboard"], table.person("Kit")["aboard"]) == (True, None)
    assert holder(table.game.campaign, table.game.campaign.ships[table.view().ship().id], "lookout", "day") is None
    table.reopen()
    table("rescue Kit")
    assert [table.person("Kit")[key] for key in ("overboard", "aboard", "roles")] == [False, "Petrel", ["lookout"]]


def test_hands_are_a_count(table):
    table("overboard 5; rescue 2")
    assert (table.ship("Petrel")["hands"], table.ship("Petrel")["overboard"]) == (15, 3)
    assert [side.hands for side in table.view().water] == [(("Petrel", 3),)]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("overboard Kit", "in the water already"),
        ("overboard 17", "has 16 hands aboard"),
        ("overboard 0", "number of hands"),
        ("overboard -2", "number of hands"),
        ("overboard Nemo", "Nemo"),
        ("overboard Brannoc,Kit", "in the water already"),
        ("overboard Brannoc,Varga", "one ship at a time"),
        ("overboard Brannoc from=Widow", "aboard Petrel"),
        ("rescue Brannoc", "has not gone overboard"),
        ("rescue 3", "has 2 hands in the water"),
        ("rescue Widow", "Nobody from Widow"),
    ],
)
def test_bad_input_changes_nothing(table, line, why):
    table(WIDOW, "onstage Widow; onstage Varga; overboard Kit; overboard 2")
    table.refuses(line, why)


def test_she_leaves_them_astern_and_they_swim_at_half_speed(table):
    table(ENGAGED, "overboard Kit; next")
    with pytest.raises(AgainstRules, match="15 ft left"):
        table("move 31 heading=s")
    fell = table.state["chart"]["at"]["Kit"]
    table("next; next")
    assert table.state["chart"]["at"]["Kit"] == fell != table.state["chart"]["at"]["Petrel"]
    round_to(table, "Kit")
    table("place Kit 200 s; move")
    assert table.state["chart"]["range"]["Kit"]["Petrel"] == 185


def test_a_rescue_is_an_action_at_dc_10_within_50_ft_of_the_hull(table):
    table(ENGAGED, "set Petrel.beam 20; overboard Kit; place Kit 66 e")  # 10 of her beam, and 5 of Kit's own space
    with pytest.raises(AgainstRules, match="51 ft"):
        table("rescue Kit")
    table("place Kit 65 e; rescue Kit")
    assert (table.question["who"], table.question["dc"]) == ("Brannoc", 10)
    table("9")
    assert table.person("Kit")["overboard"]
    with pytest.raises(AgainstRules, match="no action left"):
        table("rescue Kit")
    table("next; rescue; 10")  # on Kit's own turn, the hands throw the line
    assert not table.person("Kit")["overboard"]
    assert "Kit" not in table.state["chart"]["at"]


def test_in_a_storm_they_go_under_and_run_out_of_breath_and_air_takes_the_exhaustion_off(table):
    table("set Kit.exhaustion 1; weather storm", FIGHT, "overboard Kit; next")
    assert (table.question["step"], table.question["dc"]) == ("swim", 15)
    for _ in range(5):  # 30 seconds, with a Constitution modifier of -1
        table("14")
        round_to(table, "Kit")
    assert table.person("Kit")["exhaustion"] == 1
    table("14")
    round_to(table, "Kit")
    assert table.person("Kit")["exhaustion"] == 2
    with pytest.raises(AgainstRules, match="Kit is under water"):
        table("fight end")
    table("damage Kit 10 fire")
    assert table.person("Kit")["hp"] == 35
    table("15")
    assert (table.person("Kit")["exhaustion"], table.state["effects"]) == (1, [])


def test_in_a_calm_only_the_helpless_go_under(table):
    table("set Kit.con +2", FIGHT, "overboard Kit; next")
    assert (table.question, table.state["effects"]) == (None, [])
    table("effect Kit paralyzed")
    round_to(table, "Kit")
    assert {"on": "Kit", "text": "under water: breath for 30 rounds"} in table.state["effects"]


@pytest.mark.parametrize(("feet", "dice"), [(9, None), (10, "1d6"), (59, "5d6"), (900, "20d6")])
def test_a_fall_is_a_d6_for_each_10_ft_up_to_20(table, feet, dice):
    table(f"overboard Kit fall={feet}")
    assert (table.question and table.question["dice"]) == dice


def test_dc_15_halves_a_fall_from_a_skyship(table):
    table("ship add Lark skyship; transfer Lark; place Lark 100 e altitude=60; overboard Kit,Brannoc")
    assert table.question["dice"] == "6d6"
    table("21; 15; 14")
    assert [table.person(name)["hp"] for name in ("Kit", "Brannoc")] == [30, 19]


@pytest.mark.parametrize(("face", "left"), [(20, 3), (1, 0)])
def test_hands_live_through_a_fall_that_is_under_their_hit_points(table, face, left):
    table("overboard 3 fall=60")
    table.reopen()
    with loaded_dice(face):
        table("21")
    assert table.ship("Petrel")["overboard"] == left


def test_going_back_costs_an_hour_and_a_navigation_check_and_the_offer_says_so(table):
    table("voyage 4; overboard Kit; overboard 2")
    assert ("Petrel picks up the 3 in the water (1 h and a navigation check)", "rescue") in table.view().offers
    with pytest.raises(AgainstRules, match="Kit and 2 of Petrel's hands would be left"):
        table("leg start")
    table("rescue")
    assert table.state["minutes"] == 60
    assert [step.kind for step in table.game.campaign.steps.values()] == ["navigation-extra"]
    assert "rescue" not in offered(table)


def test_those_who_are_left_astern_hold_her_up_no_more(table):
    table("voyage 4; overboard Kit; overboard 2; leg start !")
    assert (table.ship("Petrel")["overboard"], table.ship("Petrel")["hands"]) == (0, 16)
    assert table.person("Kit")["stage"] == "off stage"
    table("rescue Kit")
    assert (table.person("Kit")["stage"], table.person("Kit")["aboard"]) == (None, "Petrel")


def test_in_a_chase_it_costs_a_stage(table):
    table(WIDOW, "chase Widow Petrel 9000; overboard Kit")
    speed = table.ship("Widow")["speed"]
    table("rescue Kit")
    assert (table.state["chase"], table.state["minutes"]) == ({"gap": 9000 - 100 * speed, "stage": 2}, 10)
    assert table.ship("Petrel")["speed"] == speed


def test_a_wreck_puts_all_aboard_in_the_water_and_her_survivors_can_be_taken(table):
    table(WIDOW, FIGHT, "board Brannoc Widow; board 4 Widow from=Petrel; damage Widow 900; yes")
    assert [table.person(name)["overboard"] for name in ("Brannoc", "Varga", "Kit")] == [True, True, False]
    assert [table.ship(name)["overboard"] for name in ("Petrel", "Widow")] == [4, 12]
    assert "fight end" in offered(table)
    table("fight end")
    assert offered(table) == ["rescue", "remove Widow", "rescue Widow"]
    table("rescue")
    assert "taken prisoner" in table("rescue Widow")
    assert (table.ship("Petrel")["hands"], table.person("Varga")["aboard"], table.view().water) == (18, "Petrel", ())


def test_when_the_partys_only_ship_is_lost_they_can_take_to_the_boats(table):
    table("damage Petrel 900; yes")
    assert offered(table) == ["longboat", "ship add "]
    table("longboat; voyage 2; leg start")
    assert (table.ship("Longboat")["hands"], table.person("Kit")["aboard"]) == (18, "Longboat")
    assert table.person("Kit")["roles"] == ["lookout"]


def test_or_they_move_to_a_new_ship_and_sail_on(table):
    table("damage Petrel 900; yes; ship add Tern brig; transfer Tern; voyage 2")
    assert "Petrel loses 18 hands to the sea" in table("leg start")
    assert (table.person("Kit")["aboard"], table.view().water) == ("Tern", ())


def test_a_consort_picks_them_up(table):
    table("ship add Tern brig; set Tern.hands 10; damage Petrel 900; yes")
    assert offered(table) == ["rescue"]
    table("rescue")
    assert (table.ship("Tern")["hands"], offered(table)) == (28, ["transfer Tern from=Petrel"])


def test_a_slip_a_hard_strike_and_a_falling_skyship_only_offer_it(table):
    table("weather storm; climb Kit; 2; climb 1; 2")
    assert {"overboard Kit", "overboard 1 from=Petrel"} <= {*offered(table)}
    table("collide hard; roll")
    assert "overboard " in offered(table)
    table("ship add Lark skyship; transfer Lark; damage Lark 900; yes")
    assert "overboard Lark" in offered(table)
    assert not table.person("Kit")["overboard"]


def test_a_push_on_deck_offers_it_and_auto_keeps_the_offer(table):
    table("foe tough-boss name=Brute aboard=Petrel", f"{FIGHT} Brute=25; attack Kit with=warhammer times=1; 20; 5")
    assert "overboard Kit" in offered(table)
    table("set Kit.ac 0; set Brannoc.ac 0; set Kit.max 400; set Kit.hp 400")
    round_to(table, "Brute")
    table("auto")
    assert "overboard Kit" in offered(table)
    assert not table.person("Kit")["overboard"]


def test_a_character_in_the_water_attacks_a_shark_with_disadvantage(table):
    table("foe hunter-shark name=Fin", f"{FIGHT} Fin=1; overboard Brannoc; attack Fin")
    assert table.question["mode"] == "disadvantage"


def test_those_who_go_down_with_a_skyship_fall_from_her_height(table):
    table("ship add Lark skyship; transfer Lark; place Lark 100 e altitude=60; damage Lark 900; yes")
    table(next(line for line in offered(table) if line.startswith("overboard")))
    assert table.question["dice"] == "6d6"


def test_a_foe_that_can_swim_is_not_taken_with_a_line(table):
    table("foe merrow name=Gill aboard=Petrel; overboard Gill")
    with pytest.raises(AgainstRules, match="no need of a line"):
        table("rescue Gill")


def test_one_document_alone_makes_no_offer(table):
    table("rules voyages; weather storm; climb Kit; 2")
    assert offered(table) == []


def test_a_swimmer_drags_its_prey_over_the_side_and_nobody_is_hauled_out_of_its_grip(table):
    table("foe giant-octopus name=Squid aboard=Petrel", f"{FIGHT} Squid=25; attack Kit; 20; 5")
    assert "overboard Squid,Kit" in offered(table)
    assert not table.person("Kit")["overboard"]
    round_to(table, "Squid")
    table("auto")
    assert table.person("Kit")["overboard"]
    with pytest.raises(AgainstRules, match="Kit is held"):
        table("rescue Kit")


def test_a_shark_goes_for_whoever_is_in_the_water(table):
    table("foe hunter-shark name=Fin", f"engage 40 e {COUNTS} Fin=25; overboard Kit; place Kit 90 e")
    assert "Kit" in table.game.now.intent
    assert [(side.title, [each.name for each in side.people]) for side in table.view().water] == [
        ("In the water", ["Kit"]),
        ("Foes in the sea", ["Fin"]),
    ]


def test_a_crew_hauls_its_own_back_and_does_not_fire_on_swimmers(table):
    table(ENGAGED, "overboard Varga; overboard 2 from=Widow; overboard Kit; set rules.rescue-dc 1")
    round_to(table, "Widow")
    assert "Kit" not in table.game.now.intent
    table("auto")
    assert (table.person("Varga")["aboard"], table.ship("Widow")["overboard"]) == ("Widow", 0)


def test_the_players_cannot_count_the_enemys_swimmers_or_name_those_in_fog(table):
    table(ENGAGED, "overboard 7 from=Widow; mark Murk fog 900 n radius=300; damage Widow 900; yes; fight end")
    history = table.game.history
    heard = " ".join(map(str, tail(history, len(history), 12, players=True)))
    assert "some of Widow's hands" in heard
    assert "Varga" not in heard
    assert "7 of" not in heard
    assert table.view(players=True).water == ()
