"""Each common operation, within the number of keys that makes it faster than paper."""

import pytest

from tests.dashboard.choosing import press
from tests.keyboard import Keyboard, typed

FIGHT = "fight start Petrel=20 Brannoc=19 Kit=18 Ysolde=17 Widow=10 Rusk=5 Pip=4 Wren=3 Voss=2"
# Wren has the helm, so the order is Wren, Petrel, Brannoc, Kit, Ysolde, Rusk, Widow, Pip, Voss.
PETREL, BRANNOC, KIT, YSOLDE, WIDOW = ("; next" * count for count in (1, 2, 3, 4, 6))
REAVERS = "; foe sahuagin-warrior 6 name=Reaver aboard=Petrel hidden; join Reaver 19"


@pytest.fixture
def keys(tmp_path, shared_app):
    with Keyboard(tmp_path / "game.jsonl", borrowed=shared_app) as keyboard:
        yield keyboard


def hull(ship, hp, part="hull"):
    return lambda keys: keys.hp(ship, part) == hp


def figure(ship, name, value):
    return lambda keys: keys.ship(ship)[name] == value


def gun(ship, name, state):
    return lambda keys: keys.ship(ship)["parts"][name]["state"] == state


def asked(name, value):
    return lambda keys: keys.state["question"][name] == value


def person(name, figure, value):
    return lambda keys: keys.state["people"][name][figure] == value


def effect(text):
    return lambda keys: any(text in each["text"] for each in keys.state["effects"])


def settled(test=lambda _: True):
    return lambda keys: keys.state["question"] is None and test(keys)


COMBAT = {
    "next turn": ("", " ", 1, lambda keys: keys.state["fight"]["turn"] == "Petrel"),
    "roll": ("; evasive", "\n", 1, settled()),
    "a called total": ("; evasive", "17\n", 3, effect("Evasive")),
    "add to the last roll": ("; evasive; 11", "+4\n", 3, effect("Evasive")),
    "someone goes overboard": ("", "J‹Kit›", 3, person("Kit", "overboard", True)),
    "hands go overboard": ("", "J3\n", 3, figure("Petrel", "overboard", 3)),
    "haul someone back": (BRANNOC + "; overboard Kit", "J‹Kit›17\n", 5, person("Kit", "overboard", False)),
    "haul everyone back": (PETREL + "; overboard Kit; overboard 3", "J\n17\n", 5, figure("Petrel", "overboard", 0)),
    "damage a part": ("", "d‹hull›22\n", 5, hull("Petrel", 278)),
    "damage a person": ("", "d‹Wren›22\n", 5, lambda keys: keys.state["people"]["Wren"]["hp"] == 10),
    "damage another ship": ("", "d‹Widow›‹hull›22\n", 6, hull("Widow", 278)),
    "heal a part": ("; damage hull 50", "D‹hull›22\n", 5, hull("Petrel", 272)),
    "fire and hit": (PETREL, "f18\n44\n", 7, hull("Widow", 256)),
    "fire and miss": (PETREL, "f12\n", 4, settled(gun("Petrel", "cannon1", "empty"))),
    "fire at a new target": (PETREL, "F‹mast1›18\n44\n", 9, hull("Widow", 0, "mast1")),
    "fire at a third ship": (
        PETREL + "; ship add Shrike brig enemy",
        "F‹Shrike›‹hull›18\n44\n",
        9,
        hull("Shrike", 256),
    ),
    "brace and fire": (BRANNOC, "f13\n18\n44\n", 10, hull("Widow", 256)),
    "a player's shot with a chosen gun and target, braced": (
        BRANNOC,
        "G‹cannon3›‹mast1›13\n18\n44\n",
        12,
        lambda keys: hull("Widow", 0, "mast1")(keys) and gun("Petrel", "cannon3", "empty")(keys),
    ),
    "a chosen gun at long range": (PETREL, "G‹cannon2›‹give the range›900\n‹hull›", 8, asked("mode", "disadvantage")),
    "correct a roll 22 entries back, by its words": (
        "; evasive; 14" + "; roll 1d6" * 22,
        "e/evas\n15\n\n",
        12,
        effect("Evasive"),
    ),
    "correct a roll 22 entries back, roll by roll": (
        "; evasive; 14" + "; say a; say b; say c; say d; say e; say f; say g" * 3 + "; say h",
        "eK15\n\n",
        6,
        effect("Evasive"),
    ),
    "spring a prepared encounter": (
        "; fight end; ship add Shrike galley enemy hidden",
        "g‹Shrike›",
        3,
        lambda keys: "Shrike" in keys.state["fight"]["order"],
    ),
    "remove the dead": (
        "; monster Eel hp=5; monster Crab hp=5; damage Eel,Crab 9",
        "g‹remove the dead›",
        2,
        lambda keys: not {"Eel", "Crab"} & set(keys.state["people"]),
    ),
    "a monster's attack": (
        "; monster Eel hp=9 damage=2d6; join Eel 19; next; next; next",
        "f‹Wren›",
        2,
        asked("who", "Eel"),
    ),
    "six sahuagin come aboard": (
        "",
        "g‹creatures›sahu\n6\n‹aboard Petrel›",
        12,
        person("Sahuagin6", "aboard", "Petrel"),
    ),
    "a foe's attacks on a chosen person, rolled": (
        REAVERS + "; set Wren.ac 14; next; next; next",
        "f‹Wren›\n",
        3,
        settled(lambda keys: " of 2 hit" in keys.screen),
    ),
    "a round of melee": (REAVERS, "‹melee›", 2, settled(lambda keys: "the boarders lose" in keys.screen)),
    "load": ("; set Petrel.cannon2.loaded no" + PETREL, "l", 1, gun("Petrel", "cannon2", "loaded")),
    "aim": (BRANNOC, "i", 1, gun("Petrel", "cannon1", "aimed")),
    "bail": ("; set Petrel.flooding 5" + PETREL, "b", 1, figure("Petrel", "flooding", 2)),
    "patch": ("; set Petrel.holes 2" + PETREL, "p", 1, figure("Petrel", "holes", 1)),
    "a volley": (PETREL, "v\n", 2, settled(gun("Petrel", "cannon3", "empty"))),
    "six boarders": ("", "m6+3 12\n", 8, lambda keys: "6 at +3 against 12" in keys.screen),
    "a role action": (KIT, "a‹Call the Shot›16\n", 5, effect("Call the Shot")),
    "a role action with no roll": (YSOLDE, "a‹Take Aim›", 2, effect("Take Aim")),
    "undo": ("; damage hull 50", "u", 1, hull("Petrel", 300)),
    "redo": ("; damage hull 50; undo", "U", 1, hull("Petrel", 250)),
    "skip": ("; evasive", "s", 1, settled(lambda keys: not keys.state["effects"])),
    "advantage": ("; evasive", ">", 1, asked("mode", "advantage")),
    "overrule": ("; set Petrel.holes 2; patch", "!", 1, figure("Petrel", "holes", 1)),
    "hide secrets": ("", "h", 1, lambda keys: "players' view" in keys.screen),
    "weather": ("", "w‹heavy›", 2, lambda keys: keys.state["weather"] == "heavily obscured"),
    "wind": ("", "w‹unfavourable›", 2, figure("Petrel", "speed", 30)),
    "a sail": (PETREL, "w‹furl mast1›", 2, figure("Petrel", "speed", 40)),
    "the anchor": (PETREL, "w‹drop anchor›", 2, figure("Petrel", "speed", 0)),
    "reassign a role": (
        "",
        "c‹Brannoc›‹lookout›\n",
        4,
        lambda keys: keys.state["people"]["Brannoc"]["roles"] == ["lookout"],
    ),
    "correct a roll three entries back": ("; evasive; 14; note a; note b", "ekk15\n\n", 7, effect("Evasive")),
    "an enemy's routine turn": (
        "; set Widow.cannon3.loaded no; set Widow.cannon4.loaded no" + WIDOW,
        "v\nl ",
        6,
        lambda keys: keys.state["fight"]["turn"] == "Pip" and gun("Widow", "cannon2", "empty")(keys),
    ),
}


@pytest.mark.parametrize(("before", "presses", "budget", "done"), COMBAT.values(), ids=COMBAT)
def test_in_a_fight(keys, setting_up, before, presses, budget, done):
    keys(setting_up("battle", "fight start") + typed(FIGHT + before))
    pressed = press(keys, presses)
    assert done(keys), keys.screen
    assert len(pressed) <= budget


def test_starting_a_fight_with_a_new_enemy_and_four_typed_initiatives(keys, setting_up):
    keys(setting_up("battle", "ship add Widow"))
    presses = press(keys, "g‹brig›Widow\n19\n11\n12\n17\n")
    assert keys.state["fight"]["turn"]
    assert keys.state["fight"]["counts"].items() >= {"Ysolde": 19, "Brannoc": 12, "Pip": 17}.items()
    assert "Widow" in keys.state["fight"]["order"]
    assert len(presses) <= 20


@pytest.mark.parametrize(
    ("choices", "feet", "wind"),
    [("\n\n", 600, "s"), ("900‹north (›‹west (›", 900, "w"), ("1m‹south-west›‹calm›", 5280, "calm")],
)
def test_starting_a_fight_on_the_chart_with_a_new_enemy_and_four_typed_initiatives(
    keys, setting_up, choices, feet, wind
):
    keys(setting_up("battle", "ship add Widow"))
    presses = press(keys, f"g‹on the chart›‹brig›Widow\n{choices}19\n11\n12\n17\n")
    assert keys.state["fight"]["turn"]
    assert (keys.state["chart"]["range"]["Petrel"]["Widow"], keys.state["chart"]["wind"]) == (feet, wind)
    assert len(presses) <= 26


def lies(ship, **place):
    return lambda keys: keys.state["chart"]["at"][ship].items() >= place.items()


AFLOAT = "ship add Petrel brig; ship add Widow brig enemy; engage 600 e wind=s Petrel=20 Widow=10"
ALOFT = "ship add Petrel skyship; launch; ship add Widow brig enemy; engage 400 e Petrel=20 Widow=10"
ON_THE_CHART = {
    "turn to port": (AFLOAT, "‹turn›‹port›", 2, lies("Petrel", heading="w")),
    "turn to starboard": (AFLOAT, "‹turn›‹starboard›", 2, lies("Petrel", heading="e")),
    "45° to port": (AFLOAT, "‹turn›‹45° port›", 2, lies("Petrel", heading="nw")),
    "45° to starboard": (AFLOAT, "‹turn›‹45° starboard›", 2, lies("Petrel", heading="ne")),
    "straight on": (AFLOAT, "‹turn›‹straight on›", 2, lies("Petrel", y=60)),
    "part of the move": (AFLOAT, "‹turn›25\n", 4, lies("Petrel", y=25)),
    "a new height": (ALOFT, "‹turn/move/climb›‹height›80\n", 5, lies("Petrel", altitude=80)),
    "Rush": (AFLOAT, "‹turn›‹Rush›", 2, asked("step", "rush")),
    "every turn of the DM's ships": (
        AFLOAT + "; ship add Shrike brig enemy; join Shrike 5; next",
        "‹auto›",
        1,
        lambda keys: (keys.state["fight"]["round"], keys.state["fight"]["turn"]) == (2, "Petrel"),
    ),
    "About": (AFLOAT, "‹turn›‹About›", 2, asked("step", "about")),
    "ram": (AFLOAT + "; place Widow 110 n heading=e", "‹turn›‹ram›", 2, asked("step", "ram")),
    "alongside": (AFLOAT + "; place Widow 100 e", "‹turn›‹come alongside›", 2, asked("step", "alongside")),
    "the wind": (AFLOAT, "w‹from›‹north-east›", 3, lambda keys: keys.state["chart"]["wind"] == "ne"),
    "put a ship elsewhere": (AFLOAT, "g‹on the chart›‹place›‹Widow›300‹west›\n", 9, lies("Widow", x=-300, heading="w")),
    "give a fight a chart": (AFLOAT + "; chart clear", "g‹on the chart›‹put Widow›\n\n", 5, lies("Widow", x=600)),
    "spring an encounter that was placed": (
        "ship add Petrel brig; ship add Widow brig enemy hidden; place Widow 900 w",
        "g‹Widow›",
        3,
        lambda keys: keys.state["fight"] and keys.desk.view.chart.in_use,
    ),
}


@pytest.mark.parametrize(("before", "presses", "budget", "done"), ON_THE_CHART.values(), ids=ON_THE_CHART)
def test_on_the_chart(keys, before, presses, budget, done):
    keys(typed(before))
    pressed = press(keys, presses)
    assert done(keys), keys.screen
    assert len(pressed) <= budget


def test_a_quiet_leg_with_seven_typed_rolls(keys, setting_up):
    keys(setting_up("voyage", "leg start"))
    presses = press(keys, "\n15\n\n14\n\n18\n‹clear›14\n15\n\n19\n18\n\n")
    assert keys.state["voyage"]["legs_done"] == 1
    assert len(presses) <= 30


def test_passing_time(keys):
    keys(typed("ship add Gannet skyship") + (presses := "t8h\n"))
    assert keys.ship("Gannet")["flight_minutes"] == 64 * 60
    assert len(presses) <= 4
