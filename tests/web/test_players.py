"""What the players' page says."""

import re
from html import unescape
from math import dist

import pytest

from engine.views.known import as_known
from engine.views.roles import AT_THE_HELM, IN_PERSON, ON_DECK, actions_of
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
    assert "<h3>Prize’s flooding</h3>" in page(table)
    assert "2 holes · sinks in 10 rounds" in page(table)
    table("board Kit Prize !")
    assert "<h1>Prize</h1>" in page(table)
    assert "<h3>Petrel’s hull</h3>" in page(table)


def test_a_players_card_has_the_tables_own_role_actions_as_text(table):
    table("ship add Petrel brig; crew add Ash pc; role Ash cook")
    assert "Hot Soup" not in page(table)
    table(f"import {quoted(str(OWN_RULES))}")
    assert "1d4 temporary hit points for friends on deck" in page(table)
    assert "&lt;b&gt;[red]{dice} gods" in page(table)


FIGHT = (
    "ship add Petrel brig; ship add Widow brig enemy; crew add Kit pc hp=30 ac=12 athletics=+5; crew add Pip pc hp=9; "
    "engage 200 e wind=n Kit=20 Widow=15 Pip=10 Petrel=5"
)
HELD = "foe giant-octopus name=Inky aboard=Petrel; join Inky 1; attack Kit by=Inky; 25; 5"


def part(table, start, name):
    """The words of that player's card, or headline."""
    found = re.search(rf'<(\w+) class="{start}" data-who="{name}".*?</\1>', page(table), re.S)[0]
    return " ".join(unescape(re.sub("<.*?>", "", found)).split())


def can(table, name="Kit"):
    known = as_known(table.game.campaign)
    return set(actions_of(known, next(id for id, each in known.people.items() if each.name == name)))


@pytest.mark.parametrize(
    ("script", "action"),
    [
        ("set Petrel.holes 1", "Patch"),
        ("set Petrel.flooding 1", "Bail"),
        ("ignite Petrel.sails", "Douse"),
        ("overboard Pip", "Rescue"),
        ("damage Pip 9", "Stabilise"),
        ("set Petrel.cannon1.loaded no", "Load"),
        ("lock Petrel Widow !", "Board"),
        (HELD, "Break free"),
    ],
)
def test_an_action_is_listed_only_once_it_can_be_taken(table, script, action):
    table(FIGHT)
    assert action not in can(table)
    table(script)
    assert action in can(table)


def test_what_cannot_be_done_is_not_listed(table):
    table(FIGHT, HELD, "set Petrel.flooding 9")
    assert {"Attack", "Cast a spell", "Fire", "Bail"} <= can(table, "Pip")
    assert "Break free" not in can(table, "Pip")
    table("bail")
    assert can(table) <= {"Attack", "Cast a spell", "Take the helm"}
    assert "Only if you have another attack" in part(table, "me", "Kit")
    table("effect Pip stunned")
    assert can(table, "Pip") == set()


def test_a_card_has_no_command_syntax():
    words = " ".join(" ".join(each) for table in (IN_PERSON, AT_THE_HELM, ON_DECK) for each in table.values())
    assert not re.search(r"[`=\[]|\b[A-Z]{3,}\b|answer", words)


def test_a_roll_is_explained_without_its_dc(table):
    table(FIGHT, "cast bless Kit by=Pip", HELD, "save Kit dex 17")
    card = part(table, "me", "Kit")
    assert all(each in card for each in ("Your roll", "Dexterity save", "+1d4 for Bless", "disadvantage (restrained)"))
    assert "17" not in card
    assert "Your roll" not in part(table, "me", "Pip")
    table("skip; break-free")
    assert "d20 +5 · Athletics or Acrobatics" in part(table, "me", "Kit")
    table("skip; damage Kit 25; stabilise Kit by=Pip !")
    assert "Wisdom (Medicine)" in part(table, "me", "Pip")


def test_a_condition_has_its_cause_and_its_end_but_no_figure(table):
    table(FIGHT, HELD)
    card = part(table, "me", "Kit")
    assert "Grappled and restrained, from Inky's Tentacles: disadvantage on your attacks and Dexterity saves" in card
    assert "Breaking free ends it" in card
    assert "escape DC" not in page(table)


def test_the_headline_is_the_weightiest_thing_since_their_own_turn(table):
    table(FIGHT, "next; fire cannon1 Petrel by=Widow !; 25; 40; next; say Pip waves; next; next; say Kit waves")
    for name in ("Kit", ""):
        assert re.match(r"Widow's crew fires.* Petrel's hull.*→", part(table, "latest", name))
    assert "Widow" not in part(table, "latest", "Pip")
    table("damage Kit 25")
    assert part(table, "latest", "Kit").startswith("Kit takes 25")
    assert part(table, "latest", "").startswith("Widow")
    table("next; say All is quiet")
    assert "quiet" in part(table, "latest", "Kit")


def test_an_empty_gun_that_bears_is_not_green(table):
    table("ship add Gannet skyship; ship add Widow brig enemy; engage 100 e wind=n")
    assert '"good">ballista1 bears' in page(table)
    table("set Gannet.ballista1.loaded no")
    assert re.search('"warn">ballista1 bears[^<]*, not loaded', page(table))


@pytest.mark.parametrize("point", ["n", "e", "s", "w", "ne", "sw"])
def test_a_long_name_is_drawn_nearest_to_its_own_ship(table, point):
    table('ship add Petrel brig; ship add Widow brig enemy; ship add "The Unreasonably Long Name" brig')
    table(f'engage 300 e wind=n; place "The Unreasonably Long Name" 130 {point}')
    at = r'transform="translate\((\S+) (\S+)\)'
    hulls = [tuple(map(float, each)) for each in re.findall(rf'class="craft[^>]*{at}', page(table))]
    label = tuple(map(float, re.search(rf'{at}"><text[^>]*>The Unre', page(table)).groups()))
    assert min(hulls, key=lambda hull: dist(hull, label)) == hulls[0]  # they are drawn by name, and her own last


def test_the_players_link_is_theirs_even_in_the_dms_browser(tablet, context, served):
    (tv := context.new_page()).goto(served.players)
    tablet.page.bring_to_front()
    tablet.keys(":note a kraken follows\n:say all is well\n")
    tv.get_by_text("all is well").first.wait_for(state="attached")
    assert "kraken follows" not in tv.content()
