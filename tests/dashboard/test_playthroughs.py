"""Two whole evenings, by hotkeys. Each string is one thing that the DM does."""

import pytest

BATTLE = [
    ":fight start Kit=21 Ysolde=19 Pip=17 Wren=11 Petrel=16 Brannoc=12 Rusk=8 Widow=10 Voss=5\n",
    # Round 1: Call the Shot, Take Aim, Battle Shanty, a volley, a mast, and Widow's reply.
    *["ac", "14\n", " ", "at", " ", "ab", "16\n", "2\n", " ", " "],
    *["v", "18\n", "41+6\n", "12\n", "15\n", "44\n", " "],
    *["Fd", "13\n", "18\n", "43\n", " ", "au", "9\n", " "],
    *["v", "21\n", "38\n", "8\n", "17\n", "50\n", "Bk2\n", " ", " "],
    # Round 2
    *["p", " ", "af", "4\n", " ", ":work-song cannon4\n", " ", "ae", "16\n", " ", "l", "l", "p", " ", "l", " ", " "],
    *["Fb", "22\n", "31\n", "Bm", "l", "p", " ", "adw", "3\n", " "],
    # Round 3: the ram, and a shot that is voided nine entries later.
    *["ac", "9\n", " ", "af", "2\n", " ", "b", " ", "am", "12\n", "+4\n", "24\n", "11\n", "o\n", " "],
    *["p", "p", "Fa", "20\n", "40\n", " ", "aB", "m6+0 15 4 17 9 12 2 16\n", "dk4\n", " ", "aHl"],
    *["ekkkkkkkkx\n", " ", "b", "b", " ", " "],
    # Round 4
    *[
        "p",
        " ",
        "aB",
        " ",
        "aB",
        " ",
        " ",
        ":board 6 Widow\n",
        "m6+3 12 9 15 3 18 11 6\n",
        "d1k3\n",
        " ",
        " ",
        "b",
        " ",
    ],
    *[":prize Widow\n", ":stand-down Ysolde Brannoc\n", " "],
    # The sinking clock
    *["p", " ", "p", " ", "b", " ", " ", "p", " ", "p", " ", "p", " ", " ", "p", " ", " ", "p", " ", " ", "p"],
]

VOYAGE = [
    "gv9\n\n",
    *[
        "\n",
        "15\n",
        "\n",
        "8\n",
        "18\n",
        "c",
        "9\n",
        "11\n",
        "d",
        "7\n",
        "7\n",
        "9\n",
        "3\n",
        "19\n",
        "8 nat1\n",
        "4\n",
        "\n",
    ],
    # Leg 2: the surgeon is skipped, and given his roll seven entries later.
    *[
        "cca",
        "cbqb",
        "\n",
        "10\n",
        "16\n",
        "\n",
        "l",
        "6\n",
        "s",
        "11\n",
        "2\n",
        "11\n",
        "\n",
        "18\n",
        "+4\n",
        "20\n",
        "6\n",
    ],
    *["ekkkkkkk14\n\n", "\n", "11 12 17\n"],
    # Leg 3
    *[
        "cca",
        "\n",
        "20\n",
        "\n",
        "10\n",
        "13\n",
        "ws",
        "16\n",
        "13\n",
        "19\n",
        "gC3\n",
        "12 17 10\n",
        "8 7 9 18\n",
        "17\n",
    ],
    *[":pilot turbulence\n", "15\n", "\n", "19\n", "11\n", "13\n", "\n", "2\n", "3\n", "16 11 21\n"],
    # Leg 4, and somewhere to land
    *["cbq\n", "\n", "11\n", "5\n", "10\n", "c", "11\n", "15\n", "\n", "18\n", "10\n"],
    *[":set voyage.surroundings rich\n", "\n", "1\n", "4\n"],
    *["tg4h\n", ":sails\n", "16\n", ":pilot moving-island\n", "15\n", "+5\n", "Ll", "td"],
    # Legs 5 to 8
    *["\n", "18\n", "\n", "12\n", "p", "21\n", "c", "19\n", "5\n", "9\n", "\n", "15\n", "16\n", "\n", "gB"],
    *["\n", "16\n", "\n", "6\n", "15\n", "c", "12\n", "10\n", "\n", "17\n", "H", "\n"],
    *["\n", ":goto navigation-day\n", "18\n", ":goto navigation-night\n", "16\n", "gE", "\n", "gE", "\n"],
]


def through_the_app(keys, deeds):
    keys.through_the_app("".join(deeds))


def reopening_after_each(keys, deeds):
    for deed in deeds:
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
