"""Two evenings' small troubles: a hydra on deck, a storm, a pirate taken prisoner, and the call in port."""

import pytest

from engine.events import Report
from engine.events.facts import Rolled
from engine.work import finish
from saltmarsh_tui.export.prose import retell
from saltmarsh_tui.export.story import chapters_of
from saltmarsh_tui.export.summaries import headings
from tests.keyboard import Keyboard, typed

SHIP = "ship add Ghost brig; crew add Wren pc hp=38 ac=16; role Wren captain; purse 2000"
PIRATES = "ship add Gull brig enemy; foe pirate-captain aboard=Gull; foe bandit 3 aboard=Gull"
HYDRA = "foe hydra aboard=Ghost; fight start; 30"


@pytest.fixture
def keys(tmp_path):
    with Keyboard(tmp_path / "game.jsonl", (80, 24)) as keyboard:
        keyboard(typed(SHIP))
        yield keyboard


def people(keys):
    return {each.name: each for each in keys.desk.campaign.people.values()}


def chapters(keys, players=True):
    return headings(finish(chapters_of(keys.desk.game.history, players=players)))


def test_a_lone_foe_is_kept_prisoner_and_can_be_made_cook(keys):
    keys(typed(f'{PIRATES}; set "Pirate Captain".hp 24; set Bandit1.hp 5; rename Bandit1 Jim; prize Gull'))
    assert {name for name, each in people(keys).items() if each.prisoner} == {"Pirate Captain", "Jim"}
    assert "Pirate Captain" in keys("c")
    keys("\x1b" + typed('role "Pirate Captain" cook ship=Ghost'))
    cook = people(keys)["Pirate Captain"]
    assert (cook.hp, cook.enemy, keys.desk.campaign.creature(cook).name) == (24, False, "Pirate Captain")


def test_a_prize_is_sold_at_a_haggled_price_and_without_her_prisoner(keys):
    keys(typed(f"{PIRATES}; prize Gull; stock silk 20 Ghost"))
    screen = keys("$P1S300\ngG1000\n")
    assert "In all, 1,300 gp comes in." in screen and "price of 20 silk 300 gp" in " ".join(screen.split())
    keys("\n")
    assert keys.desk.campaign.purse == 3300 * 100
    assert keys.desk.message.text.count("The purse holds") == 1
    assert keys.desk.campaign.ship_of(people(keys)["Pirate Captain"]).name == "Ghost"
    assert "Pirate Captain, a prisoner" in keys("$P")
    keys("p\n")
    assert "Pirate Captain" not in people(keys)


@pytest.mark.parametrize(
    ("step", "title", "passed", "outcome", "told"),
    [
        ("save", "shaking off Hold Person", False, "failed", "Kraken fails to shake off Hold Person"),
        ("save", "shaking off Hold Person", True, "saved", "Kraken shakes off Hold Person"),
        ("save", "keeping its prey down", False, "failed", "Kraken cannot keep its prey down"),
        ("save", "falling rocks", False, "failed", "Kraken fails to save"),
        ("attack", "attack at Wren", True, "a critical hit", "Kraken's attack is a critical hit"),
    ],
)
def test_the_captains_log_tells_what_came_of_a_roll(step, title, passed, outcome, told):
    paragraph = []
    retell(Report("roll", "", "", Rolled("", step, title, "Kraken", passed=passed, outcome=outcome)), paragraph)
    assert paragraph[0].text == told


def test_a_melee_says_that_it_takes_a_foes_turn_and_its_attacks_are_counted(keys):
    keys(typed(f"{HYDRA}; melee"))
    assert "Hydra has now had its turn for this round." in keys.desk.message.text
    told = ""
    while keys.desk.campaign.fight.round == 1:
        keys(" ")
        told += keys.desk.message.text
    assert "Hydra spent its turn in the melee." in told
    assert "of 5 attacks" in chapters(keys, players=False)[-1].summary


def test_no_other_question_shows_while_a_figure_is_asked_for(keys):
    assert "Rally · " in keys(typed("voyage 3; next"))
    screen = keys("R")
    assert "modifier (Enter for +0):" in screen
    assert "Rally · " not in screen


@pytest.mark.parametrize("cast", ["cast bless Wren by=Wren", "fight start; 30; cast bless Wren by=Wren; fight end"])
def test_a_short_spell_ends_as_a_leg_begins(keys, cast):
    keys(typed(f"voyage 3; cast mage-armor Wren by=Wren; {cast}"))
    assert "Bless" in keys.screen
    keys(typed("leg start"))
    assert [each.title for each in keys.desk.campaign.effects] == ["Mage Armor"]


def test_a_hydras_multiattack_can_be_found_and_set(keys):
    keys(typed(HYDRA))
    screen = keys("/multiattack\nH")
    assert "bite" in screen
    assert "attack: +2" not in screen
    keys("37\n")
    assert people(keys)["Hydra"].multiattack == 7


def test_a_type_after_a_damage_total_is_told_where_it_goes(keys):
    keys(typed(f"{HYDRA}; attack Hydra; 19") + "12 fire\n")
    assert "damage TARGET 12 fire" in keys.desk.message.text
    keys("s" + typed("damage Hydra 12 fire"))
    assert people(keys)["Hydra"].hp == 172


def test_an_objection_is_forgotten_once_a_page_is_taken(keys):
    keys(typed("pay 5000"))
    assert "! do it anyway" in keys.screen
    keys.desk.use_hotkey("books")
    assert "do it anyway" not in keys("P\n")


def test_a_search_of_the_log_marks_the_roll_that_has_the_words(keys):
    keys(typed("ship add Gull brig enemy; fight start; 30; volley Gull by=Ghost guns=3 !; roll"))
    assert "cannon1 at Gull" in keys("e/cannon1 at\n")
    assert keys.desk.modes.top.roll == 1


def test_a_chase_after_landfall_has_a_chapter_of_its_own(keys):
    keys(typed("voyage 3; arrive !; ship add Gull brig enemy; chase Gull Ghost 900"))
    assert [each.title for each in chapters(keys)][-2:] == ["Landfall", "The chase of Ghost"]


def test_a_long_question_is_not_cut(keys):
    keys(typed("rename Wren Wrenifer-of-the-Seven-Isles-and-the-Marshes; voyage 3; next"))
    assert "for +0):" in keys("R")


def test_the_crew_pane_scrolls_by_whole_people(keys):
    names = [f"Hand{letter}" for letter in "abcdefgh"]
    keys(
        typed(";".join(f"crew add {name} pc hp=9; effect {name} poisoned; effect {name} frightened" for name in names))
    )
    keys(typed("fight start; " + " ".join(map(str, range(20, 11, -1)))))
    for name in names:
        rows = keys(" ").splitlines()
        crew = rows[next(y for y, row in enumerate(rows) if "─ Crew" in row) + 1 :]
        assert not crew[0].startswith("│   ")
        assert any(row.startswith(f"│ {name}") for row in crew)


def test_one_under_their_own_spell_has_it_named_once(keys):
    keys(typed("fight start; 30; cast bless Wren by=Wren"))
    assert "Bless, Bless" not in keys.screen
    assert "Bless (conc" in keys.screen


def test_a_boarders_own_keys_come_before_those_of_an_unseen_ship(keys):
    screen = keys(typed("ship add Gull brig enemy; board Wren Gull !; fight start; 30") + "h")
    assert screen.index("j attack…") < screen.index("Gull:  ")


def test_offers_that_do_not_fit_are_counted_and_not_cut(keys):
    keys(typed("ship add Gull brig enemy; fight start; 30; damage Ghost.hands 3; set Ghost.flooding 2; fight end"))
    (row,) = (row for row in keys.screen.splitlines() if row.startswith(" o "))
    assert row.rstrip().endswith("+1 more")


BOARDED = (
    "ship add Gull brig enemy; fight start Gull=9 Ghost=5 Wren=1; lock Ghost Gull !; board 6 Gull from=Ghost by=Wren !"
)


def test_the_hands_of_a_prize_are_not_sold_with_her(keys):
    before = keys.ship("Ghost")["hands"]
    keys(typed(f"{BOARDED}; prize Gull; fight end; sell ship Gull"))
    assert "Gull" not in keys.state["ships"] and keys.ship("Ghost")["hands"] == before


def test_the_wrap_up_brings_hands_back_from_a_ship_that_gets_away_on_her_own_turn(keys):
    before = keys.ship("Ghost")["hands"]
    keys(typed(BOARDED))
    assert "6 hands, aboard Gull" in keys("g\n1")
    keys("\n")
    assert keys.ship("Ghost")["hands"] == before and not keys.desk.campaign.fight


@pytest.mark.parametrize(("total", "warned"), [(6, True), (7, False), (30, False)])
def test_a_called_total_below_what_the_dice_can_give_is_warned_of(keys, total, warned):
    keys(typed(f"set Wren.spell-dc 15; damage Wren 35; cast healing word Wren by=Wren; {total}"))
    assert ("2d4+5 cannot show" in keys.desk.message.text) == warned
