"""Two whole evenings, by hotkeys. A bar stands between one deed and the next."""

import pytest

from tests.dashboard.choosing import press
from tests.keyboard import Keyboard

BATTLE = [
    ":fight start Kit=21 Ysolde=19 Pip=17 Wren=11 Petrel=16 Brannoc=12 Rusk=8 Widow=10 Voss=5⏎",
    # Round 1
    "a‹Call the Shot›|14⏎| |a‹Take Aim›| |a‹Battle Shanty›|16⏎|2⏎| | |v|18⏎|41+6⏎|12⏎|15⏎|44⏎| ",
    "F‹mast1›|13⏎|18⏎|43⏎| |a‹Rush›|9⏎| |v|21⏎|38⏎|8⏎|17⏎|50⏎|B‹hands›2⏎| | ",
    # Round 2
    "p| |a‹Full Speed›|4⏎| |:work-song cannon4⏎| |a‹Evasive›|16⏎| |l|l|p| |l| | ",
    "F‹helm›|22⏎|31⏎|B‹Wren›|l|p| |a‹Field Dressing›‹Wren›|3⏎| ",
    # Round 3: the ram, and a shot that is voided nine entries later.
    "a‹Call the Shot›|9⏎| |a‹Full Speed›|2⏎| |b| |a‹Ram›|12⏎|+4⏎|24⏎|11⏎|o⏎| |p|p|F‹hull›|20⏎|40⏎| ",
    "a‹board›|m6+0 15 4 17 9 12 2 16⏎|d‹hands›4⏎| |a‹take/leave helm›‹leave›|ekkkkkkkkx⏎| |b|b| | ",
    # Round 4
    "p| |a‹board›| |a‹board›| | |:board 6 Widow⏎|m6+3 12 9 15 3 18 11 6⏎|d‹Widow›‹hands›3⏎| | |b| ",
    # The sinking clock
    ":prize Widow⏎|:stand-down Ysolde Brannoc⏎| |p| |p| |b| | |p| |p| |p| | |p| | |p| | |p",
]

VOYAGE = [
    "g‹plan a voyage›9⏎⏎|⏎|15⏎|⏎|8⏎|18⏎|‹clear›|9⏎|11⏎|‹day›|7⏎|7⏎|9⏎|3⏎|19⏎|8 nat1⏎|4⏎|⏎",
    # Leg 2: the surgeon is skipped, and given his roll seven entries later.
    "c‹Pip›‹sits out›|c‹Brannoc›‹quartermaster›‹both›|⏎|10⏎|16⏎|⏎|‹light›|6⏎|s|11⏎|2⏎|11⏎|⏎|18⏎|+4⏎|20⏎|6⏎",
    "ekkkkkkk14⏎⏎|⏎|11 12 17⏎",
    # Leg 3
    "c‹Pip›‹is back›|⏎|20⏎|⏎|10⏎|13⏎|w‹storm›|16⏎|13⏎|19⏎|g‹climb the rigging›3⏎|12 17 10⏎|8 7 9 18⏎|17⏎",
    ":pilot turbulence⏎|15⏎|⏎|19⏎|11⏎|13⏎|⏎|2⏎|3⏎|16 11 21⏎",
    # Leg 4, and somewhere to land
    "c‹Brannoc›‹quartermaster›⏎|⏎|11⏎|5⏎|10⏎|‹clear›|11⏎|15⏎|⏎|18⏎|10⏎|:set voyage.surroundings rich⏎|⏎|1⏎|4⏎",
    "t‹glide›4h⏎|:sails⏎|16⏎|:pilot moving-island⏎|15⏎|+5⏎|L‹on land›|t‹wait 1d›",
    # Legs 5 to 8
    "⏎|18⏎|⏎|12⏎|‹pilot›|21⏎|‹clear›|19⏎|5⏎|9⏎|⏎|15⏎|16⏎|⏎|g‹find bearings›",
    "⏎|16⏎|⏎|6⏎|15⏎|‹clear›|12⏎|10⏎|⏎|17⏎|H|⏎",
    "⏎|:goto navigation-day⏎|18⏎|:goto navigation-night⏎|16⏎|g‹close the leg›|⏎|g‹close the leg›|⏎",
]


def deeds(evening):
    return "|".join(evening).replace("⏎", "\n").split("|")


def through_the_app(keys, evening):
    keys.desk.game.save.copy_to(copy := keys.path.with_name("rehearsal.jsonl"))
    with Keyboard(copy) as rehearsal:
        pressed = press(rehearsal, "".join(deeds(evening)))
    keys.through_the_app(pressed)


def reopening_after_each(keys, evening):
    for deed in deeds(evening):
        before = keys.desk.game.history.head
        press(keys, deed)
        assert keys.desk.game.history.head != before, f"{deed!r} did nothing:\n{keys.screen}"
        keys.restart()


@pytest.mark.parametrize("play", [through_the_app, reopening_after_each])
def test_the_battle(keys, setting_up, play):
    keys(setting_up("battle", "fight start"))
    play(keys, BATTLE)
    widow, petrel = keys.ship("Widow"), keys.ship("Petrel")
    assert keys.state["fight"]["round"] == 8
    assert (keys.hp("Widow"), widow["holes"], widow["flooding"]) == (185, 0, 18)
    assert (keys.hp("Petrel"), petrel["holes"], petrel["flooding"], keys.hp("Petrel", "helm")) == (212, 0, 0, 9)
    assert (petrel["hands"], keys.state["people"]["Wren"]["hp"]) == (10, 12)


@pytest.mark.parametrize("play", [through_the_app, reopening_after_each])
def test_the_voyage(keys, setting_up, play):
    keys(setting_up("voyage", "voyage 9"))
    play(keys, VOYAGE)
    gannet = keys.ship("Gannet")
    assert keys.state["voyage"] is None
    assert keys.state["minutes"] == (22 * 24 + 23) * 60
    assert (gannet["flight_minutes"], gannet["quality"], gannet["bill_gp"]) == (0, 3, 100)
    assert keys.hp("Gannet", "sails") == 83
