"""Which rules are played, and the table's own, with no text editor."""

from pathlib import Path

import pytest
from attrs import evolve

from engine.data import bestiary
from engine.data.creature_toml import read_creature
from engine.data.spellbook import spell_keys, spell_named
from engine.data.tables import as_toml, parsed
from engine.importers.rules_toml import READERS, read_rules
from engine.importers.rules_writing import rule_table, rules_document
from saltmarsh_tui.desk.screens import homebrew
from tests.dashboard.choosing import message, press
from tests.keyboard import typed

OWN_RULES = Path(__file__).parents[1] / "own_rules.toml"


@pytest.fixture
def keys(keys):
    press(keys, typed("ship add Petrel brig"))
    return keys


def own(keys):
    return keys.desk.campaign.own_rules


def test_each_difference_says_whose_way_it_goes_and_changes_alone(keys):
    assert "unless aimed, our blend of the two" in keys("S4")
    before = keys.desk.campaign.rules
    press(keys, "‹any hit›")
    assert keys.desk.campaign.rules == evolve(before, fragile_helm=True)
    press(keys, "‹start from›‹Ship Combat›")
    assert "always, as in Ship Combat" in keys.screen
    assert keys.lines[-1] == "rules broadsides"


def test_a_new_kind_of_shot_takes_ten_keys_and_one_undo(keys):
    assert "Bar shot: shot for a cannon, 5d10." in keys("S5sBar shot\nd5d10\n")
    keys("\n")
    assert own(keys).shots["bar"].damage == "5d10"
    keys("u")
    assert not own(keys).every


def test_what_the_reader_refuses_is_shown_and_loses_nothing(keys):
    press(keys, "S5aHot soup\n‹role›‹cook›\n‹effect›‹heal›")
    assert "The effect heal needs dice" in keys("\n")
    press(keys, "‹dice›1d4\n\n")
    action = own(keys).actions["hot-soup"]
    assert (action.roles, action.effect, action.dice) == (("cook",), "heal", "1d4")


def test_changing_one_rule_of_a_file_leaves_the_others(keys):
    press(keys, typed("rules example") + "\bS5‹Chain›‹name›Bar shot\n‹the rest›‹fells masts›\n")
    assert sorted(own(keys).shots) == ["bar", "grape"]
    assert (own(keys).shots["bar"].strikes, own(keys).shots["bar"].fells_masts) == ("sails", True)


def test_a_spell_has_its_outcome_one_level_down(keys):
    press(keys, "S5pBrine\n‹level›2\n‹save›‹con›‹then›+‹conditions›‹poisoned›\n‹repeat›\n+\n\n\n")
    (outcome,) = own(keys).spells["brine"].ability.then
    assert (outcome.conditions, outcome.repeat) == (["poisoned"], True)


def test_a_creature_is_written_and_then_changed_in_its_own_file(keys):
    press(keys, "S5rReef hag\n‹AC›14\n‹HP›40\n‹abilities›+claw\n‹attack›5\n‹damage›2d6+3\n\n\n‹multiattack›c2\n\n\n")
    hag = bestiary.creature("reef-hag")
    assert (hag.ac, hag.hp, hag.abilities["claw"].attack, hag.multiattack) == (14, 40, 5, [["claw"], ["claw"]])
    press(keys, "S5breef hag\n‹HP›52\n\n")
    assert bestiary.creature("reef-hag") == evolve(hag, hp=52)


def test_no_built_in_creature_loses_anything_by_being_opened(keys):
    for key in bestiary.creature_keys():
        homebrew.write_creature(keys.desk, key)
        assert read_creature(keys.desk.modes.pop().writing.filled, key) == bestiary.creature(key)


def test_rules_are_saved_as_a_file_that_replaces_no_other(keys, home):
    press(keys, "S5eStew\n‹passes by›3\n‹bonus›1\n\nS5fS5f")
    first, second = sorted(home.glob("*-rules*.toml"))
    assert "saved as" in message(keys)
    assert parsed(first.read_text("utf-8")) == {"meal": [{"name": "Stew", "bonus": 1, "passes_by": 3}]}
    assert second.read_text("utf-8") == first.read_text("utf-8")


def test_every_sort_of_rule_is_read_back_as_it_was_written():
    rules = read_rules(parsed(OWN_RULES.read_text("utf-8")), "file")
    assert read_rules(parsed(as_toml(rules_document(rules))), "file") == rules


def test_every_spell_is_read_back_as_it_was_written():
    spells = [spell_named(key, {}) for key in spell_keys({})]
    assert [spell.name for spell in spells if READERS["spell"](rule_table(spell)[1]) != spell] == []
