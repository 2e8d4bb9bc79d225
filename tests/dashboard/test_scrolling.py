"""Whatever does not fit in a pane can be scrolled to, by key, wheel or tap."""

import pytest
from textual.events import MouseScrollDown, MouseScrollUp

from tests.keyboard import typed

SAILORS = [f"Sailor{number:02}" for number in range(30)]


@pytest.fixture
def crowd(keys):
    counts = " ".join(f"{name}={90 - n}" for n, name in enumerate([*SAILORS, "Petrel"]))
    keys(typed(f"ship add Petrel brig; {'; '.join(f'crew add {name} hp=9' for name in SAILORS)}; fight start {counts}"))
    return keys


@pytest.mark.parametrize("size", [(80, 24), (90, 50), (120, 36)])
def test_whoever_has_the_turn_is_in_view(crowd, size):
    crowd.size = size
    for name in SAILORS:
        assert name in crowd.pane("Crew")
        assert size == (80, 24) or f"{name} ●" in crowd.pane("Order")
        crowd(" ")


def test_a_pane_says_that_there_is_more_and_keys_reach_all_of_it(crowd):
    for pane in ("Crew", "Order"):
        assert "} ▼ more" in crowd.pane(pane)
        assert "▲" not in crowd.pane(pane)
    crowd("}}}")
    for pane in ("Crew", "Order"):
        assert "Sailor29" in crowd.pane(pane)
        assert "{ ▲ more" in crowd.pane(pane)
    crowd("{{{")
    assert "Sailor00" in crowd.pane("Order")


def test_the_wheel_and_a_tap_on_more_scroll_only_the_pane_beneath(crowd):
    order = crowd.pane("Order")
    crowd.headless.mouse(MouseScrollDown, *crowd.where("│ Sailor01"))
    assert "Sailor00" not in crowd.pane("Crew")
    assert "Sailor01" in crowd.pane("Crew")
    crowd.headless.mouse(MouseScrollUp, *crowd.where("│ Sailor01"))
    crowd.headless.click(*crowd.where("▼ more ─╯╰"))
    assert "Sailor20" in crowd.pane("Crew")
    assert crowd.pane("Order") == order


def test_the_log_scrolls_to_its_first_line_and_returns_with_the_next_entry(demo):
    demo("[" * 60)
    assert " 1 " in demo.pane("LogPane").splitlines()[1]
    assert "▲" not in demo.pane("LogPane")
    demo("b")
    assert "bails" in demo.pane("LogPane")


def test_on_a_small_screen_the_log_takes_the_place_of_the_panes_while_it_is_read(demo):
    demo.size = (80, 24)
    assert "[ log" in demo.screen
    assert "Gannet floods 2 → 4" in demo("[").partition("Last time")[0]
    assert "Flooding" not in demo.screen
    assert "Flooding" not in demo("[]")
    assert "Flooding" in demo("]")
    assert "Flooding" in demo.through_the_app("[[b")


def test_a_page_scrolls_though_it_was_opened_in_the_same_burst(demo):
    demo.size = (80, 24)
    assert "[ ▲" in demo.through_the_app("?]")


def test_a_replay_scrolls_its_panes_too(crowd):
    crowd("r}}}")
    assert "Sailor29" in crowd.pane("Crew")
