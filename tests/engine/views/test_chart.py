"""The chart in words, what the players see of it, and each fight's tracks."""

import pytest

from engine.views.as_json import as_json
from engine.views.chart import weapons_in_words
from engine.views.tracks import fight_tracks
from tests.engine.rules.chart.waters import CHARTED
from tests.engine.rules.combat.brigs import BRIGS, DUEL
from tests.table import Table, tail


@pytest.mark.parametrize(
    ("place", "sentence"),
    [
        ("640 w", "Widow 640 ft, port beam, closing · cannons 1–4 bear, long range"),
        ("300 n heading=n", "Widow 300 ft, dead ahead, steady · nothing bears"),
        ("300 se heading=s", "Widow 300 ft, starboard quarter, opening · cannons 1–4 bear"),
        ("1mi s", "Widow 5,280 ft, dead astern, steady · out of range"),
    ],
)
def test_the_chart_in_words(table, place, sentence):
    table(CHARTED, f"place Widow {place}")
    assert [each.sentence for each in table.view().chart.contacts()] == [sentence]


def test_the_nearest_enemy_comes_first_and_friends_last(table):
    table(CHARTED, "ship add Tern brig; ship add Shrike brig enemy")
    table("place Tern 100 e heading=n; place Widow 900 w; place Shrike 400 n")
    assert [each.name for each in table.view().chart.contacts()] == ["Shrike", "Widow", "Tern"]


def test_weapons_in_words():
    assert weapons_in_words(("cannon1", "cannon3", "ballista1")) == "cannons 1, 3 and ballista1"


@pytest.mark.parametrize("side", ["ahead", "port", "starboard"])
def test_a_course_ends_where_the_move_then_does(table, side):
    table(CHARTED, "wind from w; place Widow 300 n; mark Tooth rock 90 e; readjust; move 10")
    course = next(each for each in table.view().chart.courses if each.side == side)
    table("note on" if side == "ahead" else f"turn {side}", "move")
    chart = table.view().chart
    assert (course.end, course.contacts[0].bears) == (chart.vessel().at, chart.contacts()[0].bears)
    assert (chart.move_left, course.stopped_by) == (0, "Tooth" if side == "starboard" else "")


def seen(table):
    view = table.view(players=True)
    tracks = [each.tracks for each in fight_tracks(table.game.history, players=True)]
    return view, as_json(view), tail(table.game.history, len(table.game.history), 999, players=True), tracks


IN_FOG = f"{CHARTED}; wind from s; mark Murk fog 700 e radius=400"
LURKER = "ship add Lurker brig enemy hidden"


@pytest.mark.parametrize(
    ("before", "secret", "other", "after"),
    [
        (BRIGS, "place Widow 600 e; mark Tooth rock 100 n", "note a; note b", "move; turn"),
        (f"{DUEL}; {LURKER}", "place Lurker 120 n", "note a", "move; turn; volley; 1 1 1; next; next"),
        (f"{CHARTED}; {LURKER}", "place Lurker 120 n", "place Lurker 900 s", "move; turn port; next"),
        (IN_FOG, "place Widow 500 e heading=n", "place Widow 900 e heading=s", "fire; 1; next; fire; 1; move 5; next"),
        (IN_FOG, "place Widow 500 e heading=n", "place Widow 900 e heading=s", "next; turn port; about !; yes; next"),
        (IN_FOG, "mark Tooth rock 600 e", "mark Tooth rock 800 e", "next; unmark Tooth"),
        (f"{CHARTED}; place Widow 300 e", "set Widow.cannon1.arc bow; furl Widow.mast1 by=Widow", "", ""),
    ],
)
def test_two_games_that_differ_in_a_secret_look_the_same(table, tmp_path, before, secret, other, after):
    with Table(tmp_path / "twin.jsonl") as twin:
        table(before, secret), twin(before, other or "set Widow.cannon1.arc all; furl Widow.mast1 by=Widow")
        assert seen(table) == seen(twin)
        for line in filter(None, after.split(";")):
            table(line), twin(line)
            assert seen(table) == seen(twin)


def test_the_players_see_an_enemys_place_but_only_their_own_arcs(table):
    table(CHARTED, "place Widow 300 e; next")
    view = table.view(players=True)
    assert as_json(view)["chart"]["at"]["Widow"] == {"x": 300, "y": 0, "altitude": 0, "heading": "w"}
    assert (list(as_json(view)["chart"]["bears"]), view.chart.vessel().name) == (["Petrel"], "Petrel")


def test_a_wake_and_a_track_begin_where_she_came_out_of_the_fog(table):
    table(CHARTED, "mark Murk fog 500 e radius=100; place Widow 480 e; next; next; next; next; next; next")

    def widow(players):
        (fight,) = fight_tracks(table.game.history, players=players)
        return table.view(players).chart.vessels[1].wake, fight.tracks[1].lines

    assert widow(False) == (wake := ((480, 0), (420, 0), (360, 0), (300, 0)), (wake,))
    assert widow(True) == (wake[2:], (wake[2:],))


def test_the_turn_of_a_swimmer_in_fog_whose_ship_has_gone_seems_still_to_be_the_last_one(table):
    table(CHARTED, "crew add Rusk ship=Widow hp=20; place Widow 500 e; overboard Rusk; join Rusk 12")
    table("mark Murk fog 500 e radius=200; offstage Widow; next; next")
    assert table.game.campaign.actor(table.game.campaign.fight.turn).name == "Rusk"
    assert table.view(True).fight.ship == table.game.campaign.ships_in_sight()[0].id


def test_each_fight_has_its_tracks_and_placing_breaks_one(table):
    table(DUEL, "fight end; fight start Petrel=16 Widow=10; place Petrel; move 30; turn port; move")
    table("place Petrel 100 n; next; next; move; fight end")
    (fight,) = fight_tracks(table.game.history, players=False)
    assert fight.number == 2
    assert fight.tracks[0].lines == (((0, 0), (0, 30), (-30, 30)), ((-30, 130), (-90, 130)))
