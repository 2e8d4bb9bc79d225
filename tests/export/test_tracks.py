"""The chart in the captain's log."""

import re
from math import dist
from xml.etree import ElementTree

import pytest

from engine.dice import Cup
from saltmarsh_tui.web.players_page import players_page
from tests.export.test_export import exported, headings
from tests.table import Table
from tests.web.test_chart import BRIGS, figures, having

DUEL = f"{BRIGS}; place Widow 600 e heading=n; wind from s; fight start Petrel=20 Widow=10"


def tracks(table, players=False):
    page = exported(table, ".html", players=players)
    return [ElementTree.fromstring(each) for each in re.findall('<figure class="tracks">.*?</figure>', page)]


def lines(tree, ship):
    paths = (figures(each.get("d")) for each in having(tree, "track") if ship in each.get("class"))
    return [list(zip(each[::2], each[1::2], strict=True)) for each in paths]


def spots(tree, symbol):
    return [tuple(figures(each.get("transform"))) for each in having(tree[0], symbol)]


def test_a_track_follows_her_moves_and_marks_the_rounds_and_the_hits(table):
    table(DUEL, "next; next; damage Petrel 20; move 30; turn starboard; next; next; fight end")
    (tree,) = tracks(table)
    (petrel,), (widow,) = lines(tree, "ship0"), lines(tree, "ship1")
    foot = dist(petrel[0], widow[0]) / 600
    sailed = [(round((x - petrel[0][0]) / foot), round((petrel[0][1] - y) / foot)) for x, y in petrel]
    assert sailed == [(0, 0), (0, 60), (0, 90), (15, 90)]
    assert spots(tree, "start") == [petrel[0], widow[0]]
    assert spots(tree, "hit") == [petrel[1]]
    assert set(widow) <= set(spots(tree, "round"))
    assert {"Petrel", "Widow", "1", "2", "S wind", "200 ft"} <= set(tree.itertext())


def test_only_a_fight_with_a_chart_has_tracks(table):
    table(f"{BRIGS}; fight start Petrel=20 Widow=10; next; fight end")
    assert "tracks" not in exported(table, ".html")
    table("fight start Petrel=20 Widow=10; next; place Widow 600 e; next; next; fight end")
    before, after = exported(table, ".html").split("chapter of-fight")[1:]
    assert ('class="tracks"' in before, 'class="tracks"' in after) == (False, True)


def test_the_players_track_of_a_foe_is_broken_by_fog(table):
    table(DUEL, "mark Haar fog 150 n from=Widow radius=50", "next; next; " * 3)
    assert "last seen" in set(tracks(table, players=True)[0].itertext())
    table("next; next; " * 2)
    assert [len(line) for line in lines(tracks(table, players=True)[0], "ship1")] == [2, 2]
    assert [len(line) for line in lines(tracks(table)[0], "ship1")] == [6]


FOG = f"{DUEL}; mark Haar fog 2000 w radius=900; ship add Lurker brig enemy hidden"
SECRETS = {
    "where a foe is in fog": tuple(
        f"{FOG}; place Lurker {place}; onstage Lurker; {turn}"
        for place, turn in (("2000 w heading=n", "turn Lurker port"), ("2400 w heading=s", ""))
    ),
    "a rock in fog": (f"{FOG}; mark Fang rock 1200 w", FOG),
    "a foe placed while unseen": (f"{FOG}; place Lurker 2mi n", FOG),
    "who was placed first": tuple(
        f"{FOG}; monster Kraken hidden; {one}; {other}; onstage Lurker Kraken"
        for one, other in (("place Lurker 900 n", "place Kraken 500 s"), ("place Kraken 500 s", "place Lurker 900 n"))
    ),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_on_the_chart_changes_nothing_that_the_players_are_sent(secret, tmp_path, monkeypatch):
    monkeypatch.setattr("engine.log.entries.Cup", lambda _, recorded: Cup("alike", recorded))
    seen, known = [], []
    for number, script in enumerate(SECRETS[secret]):
        with Table(tmp_path / f"{number}.jsonl") as table:
            table(script)
            shown = []
            for line in ["next"] * 7 + ["fight end !"]:
                shown.append(players_page(table.game))
                table(line)
            seen.append([*shown, *(exported(table, suffix, players=True) for suffix in (".md", ".html"))])
            known.append(exported(table))
    assert seen[0] == seen[1]
    assert all('class="sheet"' in each for each in (seen[0][0], seen[0][-1]))
    assert known[0] != known[1]


def test_the_range_is_told_once_a_round_and_only_when_it_has_changed(table):
    table(DUEL, "next; next; next; turn Widow port; next")
    ranges = re.findall(r"Widow lies [^.]*", exported(table, players=True))
    assert ranges == [f"Widow lies {feet} ft off the starboard beam" for feet in (600, 575)]


def test_a_chase_names_its_chapter(table):
    table(f"{BRIGS}; wind Widow favourable; wind Petrel unfavourable; chase Widow Petrel 1mi; 12; 15")
    log = exported(table, players=True)
    assert headings(log) == ["The chase of Petrel"]
    assert "has the helm, running from Widow (15). After 10 minutes, the gap closes to 2,580 ft." in log
