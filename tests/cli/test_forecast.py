import json

import pytest
from click.testing import CliRunner

from saltmarsh_tui.cli import main

# One leg with no check left in it, so that every run is the same.
CERTAIN = "ship add Petrel brig; voyage 2; leg start; weather clear; goto navigation-day; skip"


def saltmarsh(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_forecast_as_json(table):
    table(CERTAIN)
    saved = table.path.read_bytes()
    found = json.loads(saltmarsh("forecast", table.path, "--runs", 30, "--json").stdout)
    assert (found["runs"], found["lost"], found["runs_dry"], found["exhaustion"]) == (30, 0, 0, 0)
    assert found["arrival"] == {"on_course": {"3": 30}, "lost": {}}  # she holds overnight, for want of a lookout
    assert table.path.read_bytes() == saved


def test_forecast_in_words(table):
    table(CERTAIN)
    said = " ".join(saltmarsh("forecast", table.path, "--runs", 100).stdout.split())
    assert "Gets lost 0.0% ± 3.7" in said
    assert "day 3 100.0% █" in said


@pytest.mark.parametrize(("script", "runs", "cause"), [("say Ahoy.", 10, "no voyage"), (CERTAIN, 0, "1 to 100,000")])
def test_forecast_refusals(table, script, runs, cause):
    table(script)
    result = saltmarsh("forecast", table.path, "--runs", runs)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


UNARMED = "ship add Petrel brig; ship add Widow rowboat enemy hidden"


def test_the_odds_of_the_only_prepared_encounter(table):
    table(UNARMED)
    saved = table.path.read_bytes()
    found = json.loads(saltmarsh("forecast", table.path, "--fight", "--runs", 5, "--json").stdout)
    assert (found["runs"], found["wins"], found["loses"], found["undecided"]) == (5, 1, 0, 0)
    assert table.path.read_bytes() == saved


def test_one_of_several_encounters_must_be_named(table):
    table(UNARMED, "ship add Shrike brig enemy hidden")
    assert "--encounter: Widow or Shrike" in saltmarsh("forecast", table.path, "--fight").stderr
    said = " ".join(saltmarsh("forecast", table.path, "--encounter", "widow", "--runs", 5).stdout.split())
    assert "Party wins 100.0%" in said
    assert "no player character" in said


def test_the_plan_to_recharge(table):
    table("ship add Gannet skyship; voyage 1; set Gannet.flight 1h")
    plans = [saltmarsh("forecast", table.path, "--runs", 5, "--json", *plan).stdout for plan in ([], ["--recharge"])]
    assert [(each["runs_dry"], each["recharges"]) for each in map(json.loads, plans)] == [(1, 0), (0, 1)]


def test_the_odds_with_and_without_the_characters_and_a_fair_fight(table):
    table("ship add Petrel rowboat; crew add Kit pc; foe bandit aboard=Petrel hidden")
    assert "without their attacks" in saltmarsh("forecast", table.path, "--fight", "--runs", 2).stdout
    found = json.loads(saltmarsh("forecast", table.path, "--fair", "ogre", "--runs", 2, "--json").stdout)
    assert found["between"][0] <= found["count"] <= found["between"][1] < 9
    assert "Fair fight" in saltmarsh("forecast", table.path, "--fair", "ogre", "--runs", 1).stdout
    assert "no creature" in saltmarsh("forecast", table.path, "--fair", "ogle").stderr
