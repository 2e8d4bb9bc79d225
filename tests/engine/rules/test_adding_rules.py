"""A new role action or mishap is a change in one place, as docs/architecture.md promises."""

import pkgutil
import re
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pytest

import engine.rules
from engine.commands.completion import complete
from engine.commands.registry import VERBS
from engine.errors import AgainstRules
from engine.model.own_rules import Mishap
from engine.rules.combat import action_effects, role_actions
from engine.rules.combat.taking_actions import EFFECTS, ROLE_ACTIONS
from engine.rules.core.mishaps import CARPENTRY, MISHAPS
from engine.rules.core.steps import STEPS
from engine.rules.rulebook import TOPICS
from tests.engine.rules.voyage.sailing import BRIG, SKYSHIP, at, post

ARCHITECTURE = Path(__file__).parents[3] / "docs" / "architecture.md"
SPRUNG_PLANK = Mishap(7, "Sprung Plank", CARPENTRY, sky=False, slows=15)


@pytest.fixture(autouse=True)
def registries_put_back():
    with patch.dict(VERBS), patch.dict(STEPS), patch.dict(ROLE_ACTIONS), patch.dict(EFFECTS), patch.dict(MISHAPS):
        yield


def test_the_documented_role_action_works_as_written(table):
    effect, row = re.search(
        r"```python\n(@effect.*?)```.*?```python\n(.*?)```", ARCHITECTURE.read_text("utf-8"), re.S
    ).groups()
    exec(effect, vars(action_effects).copy())  # with only the names that its file already has
    exec(f"declare({row})", vars(role_actions).copy())
    table(BRIG, post("Ash", "cook", sheet="pc"), "crew add Kit", "fight start Ash=20 Kit=10 Petrel=5")
    assert table.view().own_actions == ("Hot Soup",)
    assert complete("hot", table.game.campaign).words == ["hot-soup"]

    assert table("hot-soup") == "Ash tries Hot Soup."
    assert (table.question["step"], table.question["dc"]) == ("hot-soup", 12)
    table("12")
    assert table.question["dice"] == "1d4"
    assert "The crew is warmed" in table("3")
    assert [table.person(name)["temp_hp"] for name in ("Ash", "Kit")] == [3, 3]
    with pytest.raises(AgainstRules, match="Kit is not the cook"):
        table("next; hot-soup")


def test_a_new_mishap_is_rolled_felt_and_fixed(table):
    MISHAPS[SPRUNG_PLANK.id] = SPRUNG_PLANK
    table(BRIG, "voyage 9; leg start; weather clear; =9")
    assert table.question["dice"] == "1d7"
    assert "Sprung Plank (−15 ft)" in table("7")
    assert table.ship("Petrel")["speed"] == 45
    assert (at(table, "fix")["title"], table.question["dc"]) == ("fixing Sprung Plank", 12)
    table("=12")
    assert table.ship("Petrel")["mishaps"] == []

    table("mishap sprung-plank")
    assert table.ship("Petrel")["mishaps"] == ["Sprung Plank"]


def test_a_new_mishap_for_water_ships_leaves_a_skyships_die_alone(table):
    MISHAPS[SPRUNG_PLANK.id] = SPRUNG_PLANK
    table(SKYSHIP, "voyage 9; leg start; weather clear; =9")
    assert table.question["dice"] == "1d6"


def test_the_rulebook_lists_every_file_of_rules():
    listed = {topic.__name__ for topic in TOPICS}
    for module in pkgutil.walk_packages(engine.rules.__path__, "engine.rules."):
        import_module(module.name)
    declared = {rule.__module__ for rule in (*(v.run for v in VERBS.values()), *(s.ask for s in STEPS.values()))}
    machinery = {"engine.rules.deciding", "engine.rules.voyage.checklist", "engine.rules.combat.taking_actions"}
    assert {name for name in declared if name.startswith("engine.rules.")} - machinery <= listed
