"""The geometry of the chart's picture."""

from itertools import product
from math import dist
from random import Random

import pytest
from rich.cells import cell_len

from engine.model.chart import MILE, POINTS
from saltmarsh_tui.desk.shown.taps import VesselTap
from saltmarsh_tui.terminal.panes.chart.braille import BITS, NO_DOTS
from saltmarsh_tui.terminal.panes.chart.framing import Frame, action, framed
from saltmarsh_tui.terminal.panes.chart.pane import chart_drawing
from saltmarsh_tui.terminal.panes.chart.picture import picture
from saltmarsh_tui.terminal.panes.chart.words import scale_bar
from tests.dashboard.choosing import press
from tests.keyboard import typed

DUEL = "ship add Petrel brig; ship add Widow brig enemy; fight start Petrel=9 Widow=5; place Petrel; wind from s"
ARROWS = {"n": "↑", "ne": "↗", "e": "→", "se": "↘", "s": "↓", "sw": "↙", "w": "←", "nw": "↖"}


@pytest.fixture
def chart(keys):
    """The duel's chart, after some more lines."""
    press(keys, typed(DUEL))

    def after(lines):
        press(keys, typed(lines))
        return keys.desk.view.chart

    return after


def drawn(chart, width=38, height=20):
    frame = framed(action(chart, chart.vessel()), width, height)
    return picture(chart, chart.vessel(), frame), frame


def cells(rows, wanted):
    """The column, row and character of each cell that has a wanted style."""
    spans = ((y, row, span) for y, row in enumerate(rows) for span in row.spans if wanted(span.style))
    return [(x, y, row.plain[x]) for y, row, span in spans for x in range(span.start, span.end)]


def of(vessel):
    return lambda style: not isinstance(style, str) and style.meta["tap"] == VesselTap(vessel.id)


def dots(rows, wanted):
    braille = [(x, y, ord(mark) - NO_DOTS) for x, y, mark in cells(rows, wanted) if "⠀" <= mark <= "⣿"]
    return [(2 * x + a, 4 * y + d) for x, y, bits in braille for a in range(2) for d in range(4) if bits & BITS[a][d]]


def extent(spots):
    return tuple(max(each) - min(each) + 1 for each in zip(*spots, strict=True))


@pytest.mark.parametrize(("heading", "size"), [("n", (20, 4)), ("e", (4, 20))])
def test_a_brig_is_100_ft_by_20_whichever_way_she_lies(chart, heading, size):
    view = chart(f"place Widow 150 e heading={heading}")
    rows = picture(view, None, Frame(75, 0, 5, 40, 12))
    assert extent(dots(rows, of(view.vessels[1]))) == size[::-1]


@pytest.mark.parametrize("heading", POINTS)
def test_a_close_hull_is_fuller_aft_than_forward(chart, heading):
    view = chart(f"place Petrel heading={heading}")
    hull = dots(picture(view, None, Frame(0, 0, 2, 40, 20)), of(view.vessel()))
    east, north = sum(x - 39.5 for x, _ in hull) / len(hull), sum(39.5 - y for _, y in hull) / len(hull)
    assert (east < -1, east > 1, north < -1, north > 1) == tuple(each in heading for each in "ewns")


@pytest.mark.parametrize("heading", POINTS)
def test_a_far_ship_is_an_arrow_on_her_heading(chart, heading):
    view = chart(f"place Widow 1mi e heading={heading}")
    assert {mark for *_, mark in cells(drawn(view)[0], of(view.vessels[1]))} == {*"Widow", ARROWS[heading]}


def test_a_range_ring_is_round_and_at_its_range(chart):
    view = chart("set rules.arcs off; place Widow 900 e")
    ring = dots(picture(view, view.vessel(), Frame(0, 0, 20, 40, 20)), lambda style: style == "$arc")
    assert extent(ring) == pytest.approx((60, 60), abs=3)
    assert all(dist(dot, (39.5, 39.5)) == pytest.approx(600 / 20, abs=1) for dot in ring)


def test_a_broadside_is_shaded_on_the_beams_alone(chart):
    view = chart("place Widow 900 e")
    rows = picture(view, view.vessel(), Frame(0, 0, 20, 40, 20))
    shaded = [(2 * x - 39, 4 * y - 38) for x, y, _ in cells(rows, lambda style: style == "on $near")]
    assert all(abs(y) <= abs(x) + 1 and dist((x, y), (0, 0)) <= 31 for x, y in shaded)
    assert {(-27, 2), (27, 2), (21, 18), (-21, -18)} <= set(shaded)


@pytest.mark.parametrize("point", POINTS)
def test_at_a_mile_both_are_in_the_picture_and_fill_it(chart, point):
    view = chart(f"place Widow 1mi {point}")
    _, frame = drawn(view)
    assert all(frame.holds((each.at.x, each.at.y)) for each in view.vessels)
    assert MILE / frame.scale > 76 / 2


def test_two_hulls_that_touch_are_whole_and_touch(chart):
    view = chart("place Widow 60 n heading=e")
    rows, frame = drawn(view)
    petrel, widow = (dots(rows, of(each)) for each in view.vessels)
    assert frame.scale <= 3
    assert (extent(petrel)[1], extent(widow)[0]) == pytest.approx((100 / frame.scale,) * 2, abs=2)
    assert min(dist(one, other) for one in petrel for other in widow) <= 3
    assert len(widow) < len(petrel) / 2, "an enemy is hollow"


def test_the_frame_holds_still_for_most_moves_as_they_close(chart):
    frames = [None]
    for feet in range(2400, 120, -30):
        view = chart(f"place Widow {feet} e")
        frames.append(framed(action(view, view.vessel()), 38, 20, frames[-1]))
        assert frames[-1].holds((feet + 50, 0))
    scales = [frame.scale for frame in frames[1:]]
    assert scales == sorted(scales, reverse=True)
    assert 3 < len(set(frames)) < 10


def test_a_straggler_waits_at_the_edge(chart):
    rows, frame = drawn(chart("ship add Tern brig; place Widow 200 e; place Tern 3mi w"))
    assert frame.scale < 10
    assert any("Tern (far)" in row.plain for row in rows)


@pytest.mark.parametrize(("scale", "bar"), [(5, "├────┤ 50 ft"), (100, "├────┤ 1,000 ft")])
def test_the_scale_bar_is_as_long_as_it_says(scale, bar):
    assert scale_bar(scale).plain == bar


def test_each_course_is_marked_where_her_bow_would_end(chart):
    view = chart("place Widow 500 n")
    rows = picture(view, view.vessel(), Frame(0, 0, 5, 41, 21))
    ends = {(x, y, mark) for y, row in enumerate(rows) for x, mark in enumerate(row.plain) if mark in "●○"}
    # Half her length, and 60 ft before the wind or 30 across it. A cell is 10 ft by 20.
    assert ends == {(20, 5, "○"), (12, 10, "●"), (28, 10, "●")}


def test_in_a_crowd_every_name_is_whole(chart):
    names = ["Tern", "Skua", "Auk"]
    added = "; ".join(f"ship add {name} brig; place {name} {40 * n} e heading=n" for n, name in enumerate(names, 1))
    rows, _ = drawn(chart(f"{added}; place Widow 900 n; mark Teeth rock 100 ne radius=10"))
    words = " ".join(row.plain for row in rows).split()
    assert {*names, "Petrel", "Widow"} <= set(words)


@pytest.mark.parametrize("seed", range(5))
def test_whatever_lies_where_the_drawing_fills_its_pane_exactly(chart, seed):
    random, lines = Random(seed), ['ship add "海の魔女" skyship enemy', "monster Kraken hp=90"]
    reach = 150 * 4**seed
    for name, kind in zip(("Widow", "海の魔女", "Kraken", "Tern"), ("rock", "island", "shoal", "fog"), strict=True):
        lines.append(f"place {name} {random.randint(120, reach)} {random.choice(POINTS)}")
        lines.append(f"mark M{kind} {kind} {reach} {random.choice(POINTS)} radius={random.randint(5, reach // 8)}")
    view = chart("; ".join(["ship add Tern galley", *lines]))
    assert len(view.vessels) + len(view.marks) > 6
    for vessel, (width, height) in product(view.vessels, [(38, 27), (76, 9), (76, 14), (77, 27), (200, 60)]):
        rows = chart_drawing(view, vessel.id, width, height)[0].rows
        assert len(rows) == height
        assert max(cell_len(row.plain) for row in rows) <= width
