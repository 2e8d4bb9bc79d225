"""Where two features meet: the stage and the order, fog and the log, a prize and her boarders."""

import json

import pytest

from engine.errors import AgainstRules, NotUnderstood
from engine.forecast.fights import fight_trials
from engine.views.as_json import as_json
from engine.views.recap import recap
from tests.table import loaded_dice, tail

WIDOW = "ship add Widow brig enemy"
KIT = "crew add Kit pc hp=20"
DUEL = f"{WIDOW}; fight start Petrel=20 Widow=10"
HIDDEN = "ship add Widow brig enemy hidden"
ABEAM = f"{WIDOW}; wind from s; place Widow 70 e heading={{}}; fight start Petrel=20 Widow=10"


@pytest.fixture
def brig(table):
    table("ship add Petrel brig")
    return table


def heard(table):
    history = table.game.history
    return " ".join(line.text for line in tail(history, len(history), 999, players=True))


def known(table):
    return heard(table) + json.dumps(as_json(table.view(players=True)))


def trials(table):
    return list(fight_trials(table.game.history.state(len(table.game.history)), table.game.campaign))


def offered(table):
    return [label for label, _ in table.view().offers]


def test_a_cannon_bursts_on_a_kraken(brig):
    brig("foe kraken; engage 300 e wind=n Petrel=20 Kraken=1; set Kraken.ac 1")
    assert "Kraken takes" in brig("auto")


def test_one_of_a_group_who_stayed_aboard_stays_with_his_ship(brig):
    brig(WIDOW, "foe pirate 2 aboard=Widow; fight start; board Pirate1 Petrel; fight end !; wait 1d; fight start")
    assert sorted(brig.state["fight"]["order"]) == ["Petrel", "Pirate1"]
    assert brig.person("Pirate2")["stage"] == "off stage"


@pytest.mark.parametrize(
    ("line", "why"), [("voyage 5 !", "The party has no ship"), ("voyage 5 ship=Widow !", "an enemy")]
)
def test_an_enemy_does_not_sail_the_partys_voyage(brig, line, why):
    brig(WIDOW, "damage Petrel 900; yes")
    with pytest.raises(NotUnderstood, match=why):
        brig(line)


def test_a_surgeon_tends_only_those_on_stage(brig):
    brig(KIT, "crew add Orla; role Orla surgeon; damage Kit 5; offstage Kit", WIDOW)
    brig("fight start Orla=20 Petrel=10 Widow=5; auto")
    assert brig.person("Kit")["hp"] == 15


def test_foes_go_off_stage_with_the_ship_that_they_are_aboard(brig):
    brig("ship add Tern skiff; foe pirate aboard=Tern; fight start Petrel=9 Tern=5 Pirate=1; offstage Tern")
    assert brig.state["fight"]["order"] == ["Petrel"]


def test_a_runner_does_not_get_away_from_what_is_aboard_her(brig):
    brig("set Petrel.tactic runner; foe plesiosaurus 2 hidden aboard=Petrel")
    assert trials(brig)[0].run(0)[0].outcome in ("wins", "loses")


def test_hands_who_must_aim_do_so(brig):
    brig("rules broadsides; set rules.aiming required", DUEL)
    assert "Petrel aims 4 cannons, fires 4 cannons" in brig("auto")


@pytest.mark.parametrize(
    "secret",
    [
        "foe pirate name=Rusk aboard=Widow; role Rusk captain",
        "crew add Rusk ship=Widow; set Rusk.enemy no; set Rusk.ac 12",
        "crew add Rusk pc ship=Widow; fight start Petrel=3 Kit=2",
        "crew add Rusk ship=Widow; set Widow.enemy no; fight start Petrel=3 Kit=2",
        "crew add Rusk ship=Widow; set Rusk.enemy no; remove Widow",
    ],
)
def test_nothing_aboard_a_hidden_ship_is_public(brig, secret):
    brig(KIT, "role Kit captain", HIDDEN, secret)
    assert "Rusk" not in known(brig) and "Widow" not in known(brig)
    assert brig.person("Kit")["roles"] == ["captain"]


def test_a_hidden_foe_captains_his_own_ship(brig):
    assert brig(HIDDEN, "foe pirate name=Rusk aboard=Widow; role Rusk captain") == "Rusk is Widow's captain by day."


def test_the_pilot_of_a_ship_in_a_chase_is_not_named(brig):
    brig(WIDOW, "crew add Rusk ship=Widow; role Rusk pilot; chase Widow Petrel 1mi")
    assert "Rusk" not in known(brig)
    brig("roll; roll")
    assert "Rusk" not in known(brig)


def test_of_a_ship_in_fog_the_players_have_only_what_they_hear(brig):
    brig("ship add Widow galley enemy; crew add Rusk ship=Widow; role Rusk captain; mark Murk fog 100 e radius=50")
    brig("engage 100 e wind=n Widow=20 Rusk=15 Petrel=1; damage Widow 40; set Widow.holes 2; damage Widow.hands 2")
    brig("fire ballista1 Petrel; 30; 20; load; next; take-aim; next; next")
    for word in ("is sighted", "galley", "damaged", "holed", "water", "loses", "loads", "Take Aim"):
        assert word not in known(brig)
    assert "Widow is heard in the fog" in heard(brig) and "Petrel's hull: " in heard(brig)
    assert "The galley Widow looms out of the fog." in brig("unmark Murk")
    assert as_json(brig.view(players=True))["sighted"]["Widow"]["looks"] == "damaged, holed"


def test_auto_stops_for_an_ac_which_is_then_kept(brig):
    assert "Kit's AC is not known" in brig(KIT, "foe pirate aboard=Petrel; fight start Pirate=20 Kit=9 Petrel=5; auto")
    assert (brig.question["step"], brig.person("Kit")["hp"]) == ("attack", 20)
    with pytest.raises(NotUnderstood, match="Kit's AC is not known"):
        brig("auto")
    brig("dc 17")
    assert (brig.person("Kit")["ac"], brig.question["dc"]) == (17, 17)
    brig("auto")
    assert brig.state["fight"]["turn"] == "Kit"


def test_auto_says_whose_ac_it_assumed(brig):
    said = brig("crew add Orla hp=40; foe pirate aboard=Petrel; fight start Pirate=20 Orla=9 Petrel=5; auto")
    assert "AC 10 was assumed for Orla." in said


def test_hit_points_dealt_to_hands_are_hit_points(brig):
    brig("damage hands 9 hp")
    assert brig.ship("Petrel")["hands"] == 18
    brig("damage hands 2 hp; damage hands 2")
    assert brig.ship("Petrel")["hands"] == 15


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        (ABEAM.format("e") + "; damage Petrel.helm 99", "alongside", "helm is destroyed"),
        (ABEAM.format("e") + "; rush; yes", "alongside", "in a Rush"),
        (ABEAM.format("e") + "; place Widow 80 e; turn starboard 45", "alongside", "no turn left"),
        (DUEL + "; damage Petrel.helm 99", "alongside", "helm is destroyed"),
        (ABEAM.format("n") + "; set Petrel.hands 0", "turn port", "nobody to work her"),
        (DUEL + "; set Petrel.hands 0", "ram", "nobody to work her"),
        (
            ABEAM.format("n") + "; place Widow 90 n heading=e; ram; yes; 1; 1; next; anchor drop Widow; next",
            "ram",
            "already touches",
        ),
        (ABEAM.format("n") + "; move 55; turn port", "about", "already turned"),
        (WIDOW + "; set Petrel.holes 10", "chase Widow Petrel 1mi", "10 holes, and would sink in 2 rounds"),
        ("set Petrel.holes 1; voyage 3", "leg start", "1 hole"),
        ("voyage 3; leg start; " + DUEL, "hold", "counted in rounds"),
        (DUEL, "wait 1h", "counted in rounds"),
        (WIDOW + "; chase Widow Petrel 1mi", "wait 2d", "counted in stages"),
        (f"{DUEL}; board 5 Widow; fight end; voyage 3", "leg start", "5 hands aboard Widow"),
        ("damage Petrel 999", "port", "going down"),
        (f"{KIT}; damage Kit 20; voyage 3", "leg start", "Kit is dying"),
        ("voyage 3; " + DUEL, "delay 1h", "counted in rounds"),
        ("voyage 6; leg start", "port", "middle of a leg"),
        ("voyage 6; leg start; leg end; set voyage.lost yes", "port", "lost at sea"),
        (f"{KIT}; {DUEL} Kit=1; damage Kit 20", "fight end", "Kit is dying"),
        ("foe pirate 2 aboard=Petrel; fight start", "fight end", "Pirate1 and Pirate2 on deck"),
        (DUEL + "; board 4 Petrel from=Widow", "fight end", "4 boarders on deck"),
    ],
)
def test_the_rules_object_and_the_dm_may_overrule(brig, before, line, why):
    brig(before)
    with pytest.raises(AgainstRules, match=why):
        brig(line)
    assert "Overruled" in brig(f"{line} !")


@pytest.mark.parametrize(
    "script",
    [
        ABEAM.format("n") + "; damage Petrel.helm 99; alongside; yes",
        ABEAM.format("s") + "; hard-about; alongside; yes",
    ],
)
def test_she_comes_alongside_if_she_could_make_the_turns(brig, script):
    brig(script)
    assert brig.ship("Petrel")["locked"] == ["Widow"]


def test_a_port_of_call_between_legs_stays(brig):
    assert "made whole" in brig("voyage 6; leg start; leg end; port")


def test_a_ship_with_nobody_aboard_drifts_straight_on(brig):
    brig(ABEAM.format("n"), "set Widow.hands 0; set Widow.tactic raider; next; auto")
    assert brig.state["chart"]["at"]["Widow"] == {"x": 70, "y": 60, "altitude": 0, "heading": "n"}


@pytest.mark.parametrize(("total", "locked"), [(14, []), (15, ["Petrel"])])
def test_a_dismasted_ship_grapples_on_a_check(brig, total, locked):
    brig(WIDOW, "place Widow 50 e heading=s; set Widow.tactic raider; fight start Widow=20 Petrel=10")
    brig("damage Widow.mast1,Widow.mast2,Widow.mast3 999")
    assert "try a grapple on Petrel" in brig.game.now.intent
    brig(f"alongside; ={total}")
    assert (brig.ship("Widow")["locked"], brig.state["chart"]["at"]["Widow"]["x"]) == (locked, 50)


def test_a_runner_makes_her_best_speed_away(brig):
    brig(WIDOW, "set Widow.tactic runner; place Widow 500 ne; wind from n; anchor drop Petrel")
    brig("set Petrel.hull.threshold 999; fight start Widow=20 Petrel=10", *["auto; next"] * 8)
    assert brig.ship("Widow")["speed"] == 60
    assert brig.state["chart"]["range"]["Petrel"]["Widow"] > 500 + 8 * 30


def test_a_preview_tells_of_a_new_order(brig):
    said = brig(WIDOW, KIT, "fight start Petrel=20 Widow=10; 15; amend 5 5")
    assert "The fight: initiative of Kit 15 → 5, the order is now Petrel, Widow and Kit." in said


def test_a_preview_tells_of_a_sale_that_no_longer_holds(brig):
    said = brig(WIDOW, "stock silk 12 Widow; prize Widow; plunder Widow; stock silk -12 Petrel; strike 5")
    assert "Entry 6 (stock silk -12 Petrel) stands, though it is now against the rules. Petrel has only 0 silk." in said


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("lock", "locked Widow → none"),
        ("offstage Widow", "offstage yes → no"),
        ("furl", "mast1 canvas 0.0 → 1.0"),
        ("role hands lookout night", "no longer with the hands as night lookout"),
        ("set Kit.perception +3", "modifiers perception 3 → none"),
        ("set Kit.resistant fire", "resistant fire → none"),
    ],
)
def test_a_preview_omits_no_kind_of_change(brig, line, told):
    assert told in brig(WIDOW, KIT, "onstage Widow", line, "strike 5")


@pytest.mark.parametrize("engage", ["engage 500 e", "engage 500 e Magpie=3", "engage 500 e lead=Magpie Widow=3"])
def test_the_place_goes_to_the_ship_that_is_new_or_named(brig, engage):
    brig(DUEL, "fight end; ship add Magpie brig enemy", engage)
    assert [brig.state["chart"]["at"]["Magpie"][axis] for axis in "xy"] == [500, 0]


def test_whoever_was_left_behind_is_not_forecast(brig):
    brig("foe adult-bronze-dragon name=Old; fight start; fight end; wait 14d; foe kraken hidden")
    assert [trial.encounter for trial in trials(brig)] == ["Kraken"]


@pytest.fixture
def boarded(brig):
    brig(
        WIDOW, "crew add Rusk ship=Widow hp=9; foe pirate 2 aboard=Widow; fight start Petrel=20 Widow=9 Rusk=8 Pirate=7"
    )
    brig("board 5 Petrel from=Widow; board Pirate1 Petrel; board Rusk Petrel")
    return brig


def test_a_prizes_boarders_give_in_with_her(boarded):
    assert "with 20 prisoners" in boarded("prize Widow")
    assert (boarded.view().ships[0].boarders, list(boarded.state["people"])) == (0, ["Rusk"])
    assert boarded.person("Rusk")["aboard"] == "Widow"
    boarded("fight end; fight start")
    assert sorted(boarded.state["fight"]["order"]) == ["Petrel", "Widow"]


def test_a_prisoner_who_is_made_cook_is_one_no_more(boarded):
    boarded("prize Widow; fight end; role Rusk cook ship=Petrel; fight start")
    assert "Rusk" in boarded.state["fight"]["order"]
    assert boarded.view().ships[0].crew[0].notes == ()


@pytest.mark.parametrize("taken", ["surrender Petrel enemy", "surrender", "prize Widow"])
def test_one_of_several_terms_withdraws_the_rest(brig, taken):
    brig(DUEL, "board 5 Widow; board 4 Petrel from=Widow by=Widow; set rules.hand-hp 1; set rules.hand-damage 1")
    with loaded_dice(*[19] * 2, *[1] * 6, *[1] * 4):
        brig("melee Petrel")
    assert "They fall back to Widow" in offered(brig)
    brig(taken.replace("surrender", "surrender Petrel") if taken == "surrender" else taken)
    assert "They fall back to Widow" not in offered(brig)


@pytest.mark.parametrize(
    "meeting", ["foe merrow hidden; encounter place Merrow 100 e; spring Merrow", f"{WIDOW}; chase Widow Petrel 500"]
)
def test_a_consort_is_put_on_the_chart_too(brig, meeting):
    brig("ship add Tern brig", meeting)
    assert brig.state["chart"]["range"]["Petrel"]["Tern"] == 150


def test_an_earlier_enemy_can_be_left_out_of_an_ambush(brig):
    brig(DUEL, "fight end; foe merrow hidden; spring Merrow")
    assert brig.view().offers == (("Widow has no part in this fight", "offstage Widow"),)


FOG = "mark Murk fog 400 e radius=200; engage 400 e wind=n"


def test_nobody_aboard_a_ship_in_fog_is_named(brig):
    brig(WIDOW, "foe pirate-captain name=Rusk aboard=Widow", f"{FOG} Rusk=20 Widow=9 Petrel=1")
    assert as_json(brig.view(players=True))["fight"]["turn"] == "Widow"
    assert "Rusk" not in known(brig) + repr(recap(brig.game.history))


def test_the_end_of_a_fight_does_not_show_what_the_fog_hid(brig):
    brig(WIDOW, FOG, "fight end")
    assert as_json(brig.view(players=True))["sighted"] == {}


def test_the_dead_stay_hidden_in_fog(brig):
    brig("foe kraken", FOG, "damage Kraken 999")
    assert list(as_json(brig.view(players=True))["chart"]["at"]) == ["Petrel"]


def test_several_people_climb_at_once(brig):
    brig(KIT, "crew add Wren; weather storm; climb Kit,Wren; 15")
    assert (brig.question["step"], brig.question["who"]) == ("climb", "Wren")


def test_a_roll_that_a_fight_has_suspended_does_not_hold_up_her_move(brig):
    brig(WIDOW, "rush; engage 300 e wind=s Petrel=20 Widow=10; move")
    assert brig.state["chart"]["at"]["Petrel"]["y"] == 60


def test_an_ambush_is_sprung_off_the_chart_if_the_party_has_no_ship(brig):
    brig(KIT, "foe merrow hidden; encounter place Merrow 100 e; damage Petrel 900; yes; spring Merrow; 12")
    assert (sorted(brig.state["fight"]["order"]), brig.state["chart"]) == (["Kit", "Merrow"], None)
