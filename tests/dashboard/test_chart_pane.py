"""Where the chart shows, and what it says."""

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main
from tests.keyboard import Keyboard, typed
from tests.terminal import SALTMARSH, Terminal

SHIPS = "ship add Petrel brig; ship add Widow brig enemy"
DUEL = f"{SHIPS}; fight start Petrel=9 Widow=5; place Widow 640 w heading=e; wind from s"
SENTENCE = "Widow 640 ft, port beam, closing · cannons 1–4 bear, long range"
FOUR = ("Crew", "Components", "Flight time", "Flooding")


def test_at_80x24_the_line_stays_beside_the_four_panes_and_a_key_brings_up_the_picture(keys):
    keys.size = (80, 24)
    assert all(each in keys(typed(DUEL)) for each in (SENTENCE, *FOUR))
    assert SENTENCE in keys("k")
    assert "north ↑" in keys("\bM")
    assert "Flooding" in keys("M")


def test_at_120x36_everything_shows_at_once_and_the_key_makes_it_large(keys):
    assert all(each in keys(typed(DUEL)) for each in ("north ↑", "Round 1", "Log", *FOUR))
    assert "↑ wind from the south" in keys.pane("ChartPane")
    keys("M")
    assert SENTENCE in keys.pane("ChartPane")
    assert "○ port      ← 30 ft Widow 610 ft · nothing bears" in keys.pane("ChartPane")
    assert "Log" in keys.screen


def test_a_long_line_keeps_its_range_its_bearing_and_its_guns(keys):
    keys.size, name = (80, 24), '"Widow of the Long Grey Northern Waves"'
    keys(typed(f"ship add Petrel brig; ship add {name} skyship enemy; fight start Petrel=9 Widow=5"))
    keys(typed("place Widow 1500 e heading=w altitude=300; mark Murk fog 700 e radius=100"))
    line = " ".join(keys.pane("ChartLine").split())
    assert "1,530 ft, starboard beam, 300 ft above, closing cannons 1–4 bear, long range, through fog" in line


def test_the_nearest_enemy_comes_first(keys):
    keys.size = (80, 24)
    keys(typed(f"{DUEL}; ship add Shrike brig enemy; onstage Shrike; place Shrike 300 n"))
    assert "Shrike 300 ft, dead ahead, closing · nothing bears · Widow 640 ft ●" in keys.pane("ChartLine")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)])
def test_a_chase_shows_its_gap_and_what_speed_alone_will_do(keys, size):
    keys.size = size
    keys(typed(f"{SHIPS}; wind Widow favourable; wind Petrel unfavourable; chase Widow Petrel 1mi"))
    assert "Widow is 5,280 ft astern of Petrel" in keys.pane("ChartLine")
    assert "on speed alone: in cannon range in 20 minutes" in keys.pane("ChartLine")


def test_a_click_on_a_ship_turns_the_panes_to_her(keys):
    keys(typed(DUEL))
    keys.headless.click(*keys.where("Widow →"))
    assert "Petrel 640 ft, dead ahead" in keys.pane("ChartPane")


def test_a_name_is_text(keys):
    keys(
        typed(f'{DUEL}; ship add "[b]海[/b]" brig; place "[b]海[/b]" 300 n; mark "[red]$x" rock 350 nw radius=20') + "M"
    )
    assert keys.pane("ChartPane").count("[b]海[/b]") == 3
    assert "[red]$x rock" in keys.pane("ChartPane")


def test_not_even_the_frame_tells_the_players_of_a_ship_in_fog(keys):
    keys(typed(f"{DUEL}; mark Murk fog 640 w radius=200; ship add Tern brig; place Tern 500 n") + "h")
    seen = keys.pane("ChartPane")
    assert "Widow" not in seen
    keys.__exit__()
    with Keyboard(keys.path) as fresh:
        assert fresh.pane("ChartPane") == seen


def test_a_replay_moves_the_ships_back(keys):
    keys(typed(DUEL) + "  ")
    assert "Widow 640 ft" not in keys.pane("ChartPane")
    keys("rkk")
    assert "Widow 640 ft" in keys.pane("ChartPane")


def test_a_finger_can_bring_up_the_picture(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", size=(90, 60), touch=True) as keys:
        keys(typed(DUEL))
        keys.headless.click(*keys.where(" chart   "))
        assert "north ↑" in keys.screen


def test_show_prints_it(keys):
    keys(typed(DUEL))
    assert SENTENCE in CliRunner().invoke(main, ["show", str(keys.path)]).output


def test_without_colour_the_party_is_in_reverse_video_and_the_arcs_are_dotted(keys):
    keys(typed(f"{DUEL}; place Widow 1500 w heading=e"))
    with Terminal([*SALTMARSH, "watch", keys.path], size=(80, 24), NO_COLOR="1") as terminal:
        terminal.wait_for("Widow 1,500 ft, port beam")
        terminal.send("M")
        terminal.wait_for("north ↑", "600 ft")
        picture = [terminal.screen.buffer[y][x] for y in range(3, 17) for x in range(38)]
    assert {cell.data: cell.reverse for cell in picture if cell.data in "↑→"} == {"↑": True, "→": False}
    assert sum("⠀" < cell.data <= "⣿" for cell in picture) > 20
