"""The table's own rules, from the file to the log."""

import re

import pytest

from engine.commands.completion import complete
from engine.errors import NotUnderstood
from engine.forecast.fights import FightTrial
from engine.rules.combat.taking_actions import EFFECTS
from engine.words import quoted
from engine.work import finish
from saltmarsh_tui.export.log import write_log
from tests.engine.rules.combat.brigs import BRIGS, DUEL, asked, led_by, objects, on_to, speed, with_officer
from tests.engine.rules.voyage.sailing import BRIG, SKYSHIP, at, post
from tests.forecasting import forecast
from tests.manual import section
from tests.simulator.endings import check_the_log
from tests.simulator.sitting import OWN_RULES
from tests.table import Table

MANUAL = section("homebrew.md", "Your own rules")
IMPORT = f"import {quoted(str(OWN_RULES))}"
SOUP = '[[role_action]]\nname = "Soup"\nrole = "cook"\neffect = "temp-hp"\ndice = "1d4"\n'


@pytest.fixture
def file(tmp_path):
    """Writes a file, and gives the line that imports it."""

    def write(text, name="ours.toml", encoding="utf-8"):
        (tmp_path / name).write_text(text, encoding=encoding)
        return f"import {quoted(str(tmp_path / name))}"

    return write


def loads(table, ship="Petrel"):
    return [table.ship(ship)["parts"][f"cannon{number}"]["shot"] for number in (1, 2, 3, 4)]


def test_chain_shot_tears_sails_and_makes_no_hole(table):
    table(BRIGS, "rules example; load cannon1 chain")
    assert "fires Chain shot from cannon1 at Widow's sails" in table("fire cannon1 Widow")
    table("=12")
    assert table.question["dice"] == "6d10"
    table("30")
    assert (table.hp("Widow", "sails"), table.hp("Widow"), table.ship("Widow")["holes"]) == (70, 300, 0)

    table("set Widow.sails.hp 0; load cannon1 chain; fire cannon1 Widow; =15; 30")
    assert (table.hp("Widow"), table.ship("Widow")["holes"]) == (270, 0)
    table("load cannon1; fire cannon1 Widow; =15; 30")
    assert table.ship("Widow")["holes"] == 1


def test_with_no_hit_points_chain_shot_fells_a_mast(table):
    table("rules broadsides", BRIGS, "rules example; load cannon1 chain; fire cannon1 Widow; skip; =18")
    assert (table.hp("Widow", "mast1"), table.ship("Widow")["holes"]) == (0, 0)


def test_grape_strikes_several_hands_and_carries_less_far(table):
    table(BRIGS, "rules example; load cannon1 grape")
    objects(table, "fire cannon1 Widow range=605", "cannon1 reaches 600 ft")
    table("fire cannon1 Widow range=155")
    assert table.question["mode"] == "disadvantage"
    table("=12; 11")
    assert (table.ship("Widow")["hands"], table.hp("Widow")) == (15, 300)


def test_a_kind_of_shot_is_for_its_own_weapon_and_changes_the_roll(table):
    table(BRIGS, IMPORT, "part add ballista")
    objects(table, "load ballista1 chain", "Chain shot is for a cannon")
    assert "loads ballista1" in table("load fire-arrow")
    assert "A miss" in table("fire ballista1 Widow; 16")  # 16 − 2 against AC 15


def test_changing_a_load_takes_an_action_and_is_never_done_by_accident(table):
    table("rules example", DUEL, "load chain; load grape")
    assert (loads(table), table.ship("Petrel")["actions_left"]) == (["chain", "grape", None, None], 1)
    for line in ("load cannon1", "load cannon1 chain", "load cannon3 plain"):
        objects(table, line, "already loaded")
    table("load cannon1 plain")
    assert loads(table) == [None, "grape", None, None]


def test_they_come_out_of_her_stores(table):
    table(BRIGS, IMPORT, "purse 0; stock shot 10 Petrel; stock food 100 Petrel; load cannon1 chain")
    assert table.ship("Petrel")["stores"]["shot"] == 10
    table("set Petrel.cannon2.loaded no; load grape")
    assert table.ship("Petrel")["stores"]["shot"] == 9
    table("mishap torn-net")
    assert table.ship("Petrel")["stores"]["food"] < 100


def test_a_volley_of_mixed_shot_leaves_out_what_cannot_reach(table):
    table(BRIGS, "rules example; load cannon1 chain; load cannon2 grape; onstage Widow")
    assert table("volley Widow range=700") == (
        "Petrel's crew fires Chain shot from cannon1 at Widow's sails, "
        "and cannon3 and cannon4 at Widow's hull, 700 ft off."
    )
    assert loads(table) == [None, "grape", None, None]


def test_captains_and_the_forecast_play_with_them(table):
    table(BRIGS, IMPORT, "load Widow.cannon1 grape; load Widow.cannon2 chain; load Petrel.cannon1 grape")
    table("fight start Widow=20 Petrel=10; place Widow 900 e heading=n")
    odds = forecast(FightTrial(table.game.history.state(len(table.game.history)), ""), 4).as_json()
    assert odds["wins"] + odds["loses"] > 0
    assert "fires 3 cannons" in table("auto")
    assert loads(table, "Widow") == ["grape", None, None, None]  # which cannot reach
    check_the_log(table.game)


def test_a_role_action_is_typed_by_its_name_and_obeys_the_rules_of_ours(table):
    table(IMPORT, led_by("cook", "pc"))
    assert complete("hot", table.game.campaign).words == ["hot-soup"]
    assert "Hot Soup" in table.view().own_actions
    table("hot-soup")
    assert asked(table) == ("hot-soup", "Ash", 12, "flat")
    table.reopen()
    table("12; 3")
    assert table.person("Ash")["temp_hp"] == 3
    objects(table, "hot-soup", "no action left")
    table("crew add Kit")
    objects(table, "hot-soup by=Kit", "Kit is not the cook")


def test_the_effects_that_only_the_tables_own_actions_have(table):
    table(IMPORT, with_officer("cook", "dex=+2"), "monster Eel hp=30; damage Petrel.hull 110; set Petrel.flooding 9")
    table("jury-rig hull")
    assert table.hp("Petrel") == 220
    table("jury-rig hull")
    assert table.hp("Petrel") == 225
    objects(table, "jury-rig hull", "cannot raise it above 225")
    table("grenado Widow.helm")
    assert table.question["dice"] == "2d6+3"
    table("=9; glare Eel; 10; buckets; 4")
    assert (table.hp("Widow", "helm"), table.ship("Petrel")["flooding"]) == (31, 5)
    assert [effect.text for effect in table.view().effects] == ["frightened"]
    assert table("pray") == "Ash uses Pray: <b>[red]{dice} gods</b> listen."


def test_an_effect_of_ours_goes_by_the_name_that_the_table_gave(table):
    table(IMPORT, led_by("cook"), "whistle")
    assert ("Whistle", 15) in table.view().ship("").speed.terms
    on_to(table, "Ash")
    table("set Petrel.flooding 9; buckets; 1")
    assert speed(table) == 60
    on_to(table, "Ash")
    objects(table, "buckets", "already tried Buckets")


def test_mishaps_add_a_face_or_take_one(table):
    table(IMPORT, BRIG, "voyage 9; leg start; weather clear; =9")
    assert table.question["dice"] == "1d7"
    assert "Torn Net (hull loses 5, no fishing)" in table("6")
    table("undo; 7")
    assert (speed(table), at(table, "fix")["dc"]) == (45, 14)
    table("=14")
    assert table.ship("Petrel")["mishaps"] == []
    table("mishap torn-net; mishap torn-sail")
    with pytest.raises(NotUnderstood, match="could be"):
        table("fix torn")
    table("fix net mending")
    assert table.ship("Petrel")["mishaps"] == ["Torn Sail"]


def test_a_water_ships_mishap_is_not_on_a_skyships_die(table):
    table(IMPORT, SKYSHIP, "voyage 9; leg start; weather clear; =9")
    assert table.question["dice"] == "1d6"


@pytest.mark.parametrize(
    ("margin", "meal"),
    [(15, "Banquet"), (14, "Feast"), (5, "Stew"), (0, "Good Meal"), (-2, "Edible"), (-3, "Weevils"), (-5, "Bad Batch")],
)
def test_meals(table, margin, meal):
    table(IMPORT, BRIG, post("Ash", "cook"), "voyage 9; leg start; goto meal")
    assert meal in table(f"={12 + margin}")


def test_they_belong_to_one_campaign_and_its_save_stands_alone(table, file, tmp_path):
    table(with_officer("cook"), file(SOUP))
    (tmp_path / "ours.toml").unlink()
    table.reopen()
    with Table(tmp_path / "other.jsonl") as other, pytest.raises(NotUnderstood, match="no command “soup”"):
        other(with_officer("cook"), "soup")
    assert table("soup") == "Ash uses Soup."
    table("undo; undo")
    with pytest.raises(NotUnderstood, match="no command “soup”"):
        table("soup")


def test_an_edit_changes_only_the_future_and_a_correction_keeps_to_the_rules_of_the_time(table, file):
    chain = '[[shot]]\nname = "Chain"\nstrikes = "sails"\n'
    table(BRIGS, file(chain), "load cannon1 chain; fire cannon1 Widow; =12; 20")
    table(file(chain.replace("sails", "helm")), "load cannon1 chain; fire cannon1 Widow; =21; 10")
    table("amend 7 25")
    assert (table.hp("Widow", "sails"), table.hp("Widow", "helm")) == (75, 30)
    assert "other stats for Chain" in table("strike 8")
    assert "no longer has Chain" in table("strike 3")
    check_the_log(table.game)


def test_a_rule_that_leaves_its_file_leaves_nothing_behind(table, file):
    kept = '[[meal]]\nname = "Stew"\npasses_by = 3\n'
    table(with_officer("cook"), "rules example", file(f'{SOUP}{kept}[[shot]]\nname = "Bar"\n[[mishap]]\nname = "Rats"'))
    table("load cannon1 bar; load cannon2 chain; mishap rats; soup")
    assert "Taken out of the rules: Bar, Soup and Rats" in table(file(kept))
    assert (loads(table), table.ship("Petrel")["mishaps"], table.question) == ([None, "chain", None, None], [], None)
    assert "already has these rules" in table(file(kept))
    table("rules remove Chain shot")
    assert loads(table) == [None] * 4


def test_the_export_tells_of_them_as_text(table, tmp_path):
    table(IMPORT, with_officer("cook"), "voyage 9; leg start; mishap sprung-plank; pray; rules remove sprung")
    finish(write_log(table.game.history, tmp_path / "log.html", title="Log", players=False))
    page = (tmp_path / "log.html").read_text(encoding="utf-8")
    assert "sprung plank" in page
    assert "&lt;b&gt;[red]{dice} gods" in page


def test_the_example_leaves_a_copy_that_is_never_written_over(table, home, file):
    table("rules example")
    copy = home / "example-rules.toml"
    copy.write_text(whole := re.sub(r"(?m)^# (?=\[\[|\w+ =)", "", copy.read_text(encoding="utf-8")), encoding="utf-8")
    assert "Grape, Hot Soup, Sprung Plank, Banquet and Salt Lash" in table(f"import {quoted(str(copy))}")
    table("rules example")
    assert copy.read_text(encoding="utf-8") == whole


def test_the_manual_has_a_file_that_works_and_every_effect(table, file):
    assert "Chain shot, Hot Soup, Sprung Plank and Banquet" in table(
        file(re.search(r"```toml(.*?)```", MANUAL, re.S)[1])
    )
    assert [name for name in EFFECTS if f"`{name}`" not in MANUAL] == []


def test_a_name_is_typed_the_same_however_the_file_was_saved(table, file):
    table(with_officer("cook"), file(SOUP.replace("Soup", "Cre\u0300me").replace("\n", "\r\n"), encoding="utf-16"))
    assert table("crème") == "Ash uses Crème."


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SOUP.replace("cook", "cok"), "role_action 1 (Soup): role: There is no role “cok”. Did you mean cook?"),
        (SOUP.replace("dice", "dise"), "role_action 1 (Soup): There is no field “dise”. Did you mean dice?"),
        (SOUP.replace("temp-hp", "temp hpp"), "Did you mean temp-hp?"),
        (SOUP.replace("role_action", "role_actions"), "Did you mean role_action?"),
        (SOUP.replace("role_action", "action"), "Did you mean role_action?"),
        (SOUP.replace("role_action", "actions"), "Did you mean role_action?"),
        ('[[shots]]\nname = "Bar"', "Did you mean shot?"),
        (SOUP.replace("1d4", "__import__('os')"), "dice: “__import__('os')” is not a number or dice"),
        (SOUP.replace("1d4", "200d6"), "more than the limit of 1,000"),
        (SOUP.replace("temp-hp", "evasive"), "dice: The effect evasive has no use for it"),
        (SOUP.replace('dice = "1d4"', ""), "The effect temp-hp needs dice"),
        (SOUP + "dc = 12", "It has dc, so it needs check too"),
        *((SOUP.replace("Soup", name), "already means something") for name in ("Undo", "Skip", "Ship", "Feast")),
        (SOUP.replace("Soup", "17"), "must begin with a letter"),
        (SOUP.replace("Soup", "x" * 31), "longer than 30 characters"),
        (SOUP + SOUP, "role_action 2 (Soup): Soup has the same name"),
        (SOUP.replace('"cook"', "cook"), "line 3"),
        (
            '[[shot]]\nname = "Bar"\nweapon = "canon"',
            "shot 1 (Bar): weapon: No ship has a weapon “canon”. Did you mean cannon?",
        ),
        ('[[shot]]\nname = "Bar"\nrange = 90\nlong_range = 60', "more than its long_range"),
        ('[[shot]]\nname = "Plain shot"', "already means something to load"),
        ('[[mishap]]\nname = "Leak"', "One of ours has it"),
        ('[[mishap]]\nname = "A"\nface = 2\n[[mishap]]\nname = "B"\nface = 2', "A has the same face"),
        ('[[meal]]\nname = "Stew"', "either passes_by or fails_by"),
        ("shot = []", "It holds no rules"),
        ("".join(f'[[shot]]\nname = "s{number}"\n' for number in range(61)), "at most 60 rules"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_refused_with_its_place(table, file, text, said):
    with pytest.raises(NotUnderstood, match=re.escape(said)):
        table(file(text))
    assert not table.game.history.line
