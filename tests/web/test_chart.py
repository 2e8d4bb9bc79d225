"""The chart on the players' page."""

import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from saltmarsh_tui.web.chart import draw_chart
from tests.table import Table
from tests.web.test_players import page

BRIGS = "ship add Petrel brig; ship add Widow brig enemy"
FLEET = f"""{BRIGS}; ship add Gannet skyship; ship add "Wandering Albatross of the Western Main" skiff
ship add Harpy galley enemy; monster Kraken hp=90; place Widow 1mi ne; place Gannet 200 n; place Wandering 90 s
place Harpy 300 n from=Widow; place Kraken 2000 se; wind from w; mark Gullholm island 3000 e radius=600
mark Teeth rock 300 w; fight start"""


def drawn(table, players=True):
    return ElementTree.fromstring(draw_chart(table.view(players).chart))


def having(tree, name):
    return [each for each in tree.iter() if name in each.get("class", "").split()]


def figures(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


def hull(tree, side):
    """Her place on the sheet, her heading, her beam and her length."""
    (craft,) = (each for each in having(tree, "craft") if side in each.get("class"))
    x, y, heading = figures(craft.get("transform"))
    return (x, y), heading, *(100 * each for each in figures(craft[0].get("transform")))


def test_there_is_none_until_someone_in_sight_is_placed(table):
    table(BRIGS)
    before = page(table)
    table("ship add Ambush brig enemy hidden; place Ambush 600 e")
    assert page(table) == before
    assert "chart" not in before


def test_hulls_distances_and_the_scale_are_in_true_proportion(table):
    tree = table(f"{BRIGS}; place Widow 300 e heading=sw; fight start") and drawn(table)
    (here, north, beam, length), (there, south_west, *_) = hull(tree, "friend"), hull(tree, "foe")
    assert (north, south_west) == (0, 225)
    assert here[1] == there[1]
    assert [there[0] - here[0], beam] == pytest.approx([3 * length, length / 5], rel=0.01)
    bar, words = having(tree, "ruler")[0]
    assert (words.text, figures(bar.get("d"))[3]) == ("100 ft", pytest.approx(length, rel=0.01))


@pytest.mark.parametrize("place", ["20 e heading=n", "1mi nw", "20mi s"])
def test_both_ships_are_framed_and_legible_at_any_range(table, place):
    tree = table(f"{BRIGS}; place Widow {place}; fight start") and drawn(table)
    for side in ("friend", "foe"):
        spot, _, beam, length = hull(tree, side)
        assert max(map(abs, spot)) < 150
        assert length > 20
        assert length / beam == pytest.approx(5, rel=0.02)
    assert ("hulls enlarged" in "".join(tree.itertext())) == ("mi" in place)


def test_a_broadside_is_drawn_to_its_range_and_only_for_the_players_own_ship(table):
    table(f"{BRIGS}; place Widow 900 e; wind from s; fight start Widow=20 Petrel=10")
    tree = drawn(table)
    assert [each.get("class") for each in having(tree, "arc")] == ["arc short friend", "arc long friend"]
    here, there = hull(tree, "friend")[0], hull(tree, "foe")[0]
    x, y = figures(having(tree, "short")[0].get("d"))[:2]
    reach = dist(here, there) * 600 / 900 / 2**0.5  # it begins on the starboard bow
    assert (x - here[0], here[1] - y) == pytest.approx((reach, reach), rel=0.01)
    assert all(said in page(table) for said in ("Widow 900 ft, starboard beam", "1–4 bear, long range", "S wind"))
    assert having(drawn(table, players=False), "arc")[0].get("class") == "arc short foe"


def test_a_chase_shows_its_gap_and_not_what_the_enemys_speed_will_do(table):
    table(f"{BRIGS}; wind Widow favourable; wind Petrel unfavourable; chase Widow Petrel 1mi; 12; 15")
    assert "Widow is <b>2,580 ft</b> astern of Petrel" in page(table)
    assert "stage 2 of 6" in page(table)
    assert "speed alone" not in page(table)


def test_a_hull_may_be_broader_than_she_is_long(table):
    table(f"{BRIGS}; set Widow.length 10; set Widow.beam 60; place Widow 200 e; fight start")
    *_, beam, length = hull(drawn(table), "foe")
    assert beam / length == pytest.approx(6, rel=0.02)


def test_names_stay_text(table):
    table('ship add Petrel brig; ship add "<b>&" brig enemy; place "<b>&" 600 e; mark "</svg>" rock 300 e; fight start')
    assert {"<b>&", "</svg>"} <= {each.text for each in drawn(table).iter("text")}


def test_no_label_lies_on_another_and_nothing_is_squeezed_out(serve, browser, tmp_path):
    with Table(save := tmp_path / "fleet.jsonl") as table:
        table(FLEET)
    with serve(save) as served:
        for width, height in ((1920, 1080), (1180, 820), (820, 1180), (390, 844)):
            screen = browser.new_page(viewport={"width": width, "height": height})
            screen.goto(served.players)
            names = screen.locator(".sheet .name").all_text_contents()
            assert {"Petrel", "Widow", "Gannet", "Harpy", "Kraken", "Gullholm", "Teeth"} < set(names)
            boxes = [each.bounding_box() for each in screen.locator(".label > g, .compass, .ruler").all()]
            for one, other in combinations(boxes, 2):
                apart = (
                    max(one[at] - other[at] - other[size], other[at] - one[at] - one[size])
                    for at, size in (("x", "width"), ("y", "height"))
                )
                assert max(apart) > -5  # a line's box is a little taller than its letters
            for part in (".sheet", "#ship > figure", "#log"):
                assert screen.locator(part).bounding_box()["height"] > 130
            assert screen.evaluate("document.documentElement.scrollWidth") == width
            screen.close()
