"""What the players' page says."""

from engine.words import quoted
from saltmarsh_tui.web.players_page import players_page
from tests.simulator.sitting import OWN_RULES


def page(table):
    return players_page(table.game)


def test_the_drawing_follows_the_ship(table):
    table("ship add Petrel brig")
    assert [page(table).count(f'class="{each}"') for each in ("hole", "bilge", "rag", "pennant")] == [0, 0, 0, 3]
    table("set Petrel.holes 3; set Petrel.flooding 5; set Petrel.mast1.hp 0")
    assert [page(table).count(f'class="{each}"') for each in ("hole", "bilge", "rag", "pennant")] == [3, 1, 1, 2]
    assert "5/20" in page(table)


def test_the_voyage_is_shown_as_the_crew_believes_it(table):
    table("ship add Petrel brig; voyage 9; leg start")
    on_course = page(table)
    table("set voyage.lost yes")
    assert table.state["voyage"]["lost"]
    assert page(table) == on_course
    assert "Leg 1 of 3" in on_course


def test_it_shows_the_ship_where_the_players_are_and_the_flooding_of_the_others(table):
    table("ship add Petrel brig; crew add Kit pc; crew add Orla; crew add Tam; ship add Prize brig; set Prize.holes 2")
    assert "<h1>Petrel</h1>" in page(table)
    assert "<h3>Prize</h3>" in page(table)
    assert "2 holes · sinks in 10 rounds" in page(table)
    table("board Kit Prize !")
    assert "<h1>Prize</h1>" in page(table)
    assert "<h3>Petrel</h3>" in page(table)


def test_a_players_card_has_the_tables_own_role_actions_as_text(table):
    table("ship add Petrel brig; crew add Ash pc; role Ash cook")
    assert "Hot Soup" not in page(table)
    table(f"import {quoted(str(OWN_RULES))}")
    assert "1d4 temporary hit points for friends on deck" in page(table)
    assert "&lt;b&gt;[red]{dice} gods" in page(table)
