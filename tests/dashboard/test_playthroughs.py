"""Two whole evenings, by hotkeys. A bar stands between one deed and the next."""

import pytest

BATTLE = [
    ":fight start Kit=21 Ysolde=19 Pip=17 Wren=11 Petrel=16 Brannoc=12 Rusk=8 Widow=10 Voss=5⏎",
    # Round 1: Call the Shot, Take Aim, Battle Shanty, a volley, a mast, and Widow's reply.
    "ac|14⏎| |at| |ab|16⏎|2⏎| | |v|18⏎|41+6⏎|12⏎|15⏎|44⏎| ",
    "Fd|13⏎|18⏎|43⏎| |au|9⏎| |v|21⏎|38⏎|8⏎|17⏎|50⏎|Bk2⏎| | ",
    # Round 2
    "p| |af|4⏎| |:work-song cannon4⏎| |ae|16⏎| |l|l|p| |l| | |Fb|22⏎|31⏎|Bm|l|p| |adw|3⏎| ",
    # Round 3: the ram, and a shot that is voided nine entries later.
    "ac|9⏎| |af|2⏎| |b| |am|12⏎|+4⏎|24⏎|11⏎|o⏎| |p|p|Fa|20⏎|40⏎| ",
    "aB|m6+0 15 4 17 9 12 2 16⏎|dk4⏎| |aHl|ekkkkkkkkx⏎| |b|b| | ",
    # Round 4
    "p| |aB| |aB| | |:board 6 Widow⏎|m6+3 12 9 15 3 18 11 6⏎|d1k3⏎| | |b| ",
    # The sinking clock
    ":prize Widow⏎|:stand-down Ysolde Brannoc⏎| |p| |p| |b| | |p| |p| |p| | |p| | |p| | |p",
]

VOYAGE = [
    "gv9⏎⏎|⏎|15⏎|⏎|8⏎|18⏎|c|9⏎|11⏎|d|7⏎|7⏎|9⏎|3⏎|19⏎|8 nat1⏎|4⏎|⏎",
    # Leg 2: the surgeon is skipped, and given his roll seven entries later.
    "cca|cbqb|⏎|10⏎|16⏎|⏎|l|6⏎|s|11⏎|2⏎|11⏎|⏎|18⏎|+4⏎|20⏎|6⏎|ekkkkkkk14⏎⏎|⏎|11 12 17⏎",
    # Leg 3
    "cca|⏎|20⏎|⏎|10⏎|13⏎|ws|16⏎|13⏎|19⏎|gC3⏎|12 17 10⏎|8 7 9 18⏎|17⏎",
    ":pilot turbulence⏎|15⏎|⏎|19⏎|11⏎|13⏎|⏎|2⏎|3⏎|16 11 21⏎",
    # Leg 4, and somewhere to land
    "cbq⏎|⏎|11⏎|5⏎|10⏎|c|11⏎|15⏎|⏎|18⏎|10⏎|:set voyage.surroundings rich⏎|⏎|1⏎|4⏎",
    "tg4h⏎|:sails⏎|16⏎|:pilot moving-island⏎|15⏎|+5⏎|Ll|td",
    # Legs 5 to 8
    "⏎|18⏎|⏎|12⏎|p|21⏎|c|19⏎|5⏎|9⏎|⏎|15⏎|16⏎|⏎|gB",
    "⏎|16⏎|⏎|6⏎|15⏎|c|12⏎|10⏎|⏎|17⏎|H|⏎",
    "⏎|:goto navigation-day⏎|18⏎|:goto navigation-night⏎|16⏎|gE|⏎|gE|⏎",
]


def deeds(evening):
    return "|".join(evening).replace("⏎", "\n").split("|")


def through_the_app(keys, evening):
    keys.through_the_app("".join(deeds(evening)))


def reopening_after_each(keys, evening):
    for deed in deeds(evening):
        before = keys.desk.game.history.head
        screen = keys(deed)
        assert keys.desk.game.history.head != before, f"{deed!r} did nothing:\n{screen}"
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
