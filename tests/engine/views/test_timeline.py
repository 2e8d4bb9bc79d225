from engine.views.timeline import tracing
from engine.work import finish

FIGHT = "ship add Petrel brig; ship add Widow brig enemy; fight start Petrel=20 Widow=10; damage Widow 40"


def tracks(table, players=False):
    return {track.name: track for track in finish(tracing(table.game.history, players=players)).ships.values()}


def test_a_series_has_a_point_wherever_its_figure_changes(table):
    table("ship add Gannet skyship; note Quiet.; damage Gannet 30; wait 2h; set Gannet.flooding 3; heal Gannet 5")
    gannet = tracks(table)["Gannet"]
    assert gannet.hull == [(1, 200, 200), (3, 170, 200), (6, 175, 200)]
    assert gannet.flight == [(1, 72 * 60, 72 * 60), (4, 70 * 60, 72 * 60)]
    assert gannet.flooding == [(1, 0, 13), (5, 3, 13)]


def test_figures_that_the_rules_do_not_use_are_left_out(table):
    table("rules voyages; ship add Petrel brig")
    assert tracks(table)["Petrel"].flooding == tracks(table)["Petrel"].flight == []


def test_it_follows_the_line_being_played(table):
    table("ship add Petrel brig; damage Petrel 50; undo; damage Petrel 20; remove Petrel !")
    assert tracks(table)["Petrel"].hull == [(1, 300, 300), (2, 280, 300)]


def test_marks(table):
    table(FIGHT, "next")
    marks = finish(tracing(table.game.history, players=False)).marks
    assert [mark[:2] for mark in marks] == [(3, "fight"), (3, "round"), (3, "turn"), (5, "turn")]


def test_players_do_not_learn_how_many_legs_there_are(table):
    table("ship add Petrel brig; voyage 9; leg start")
    dm, players = (finish(tracing(table.game.history, players=each)).marks[-1].text for each in (False, True))
    assert "of 3" in dm
    assert "3" not in players


def test_players_follow_an_enemy_only_once_she_is_theirs(table):
    table(FIGHT)
    assert tracks(table)["Widow"].enemy
    assert list(tracks(table, players=True)) == ["Petrel"]
    table("prize Widow")
    assert tracks(table, players=True)["Widow"].hull == [(5, 260, 300)]
