"""The players' characters in a forecast, and the search for a fair fight."""

import re
from pathlib import Path

import pytest

from engine.captains.gunnery import average
from engine.captains.turns import plan_turn
from engine.errors import NotUnderstood
from engine.forecast.characters import characters, estimate, fill_in
from engine.forecast.fair_fights import MOST_FOES, FairTrial
from engine.model.soundness import campaign_from
from tests.engine.forecast.test_fights import BRIGS, odds, state_of
from tests.forecasting import forecast

MANUAL = (Path(__file__).parents[3] / "docs/forecast.md").read_text(encoding="utf-8")
BY_LEVEL = [tuple(map(int, row)) for row in re.findall(r"\| (\d+)–(\d+) \| \+(\d+) \| (\d+) \| (\d+) \|", MANUAL)]
ALONE = "ship add Petrel rowboat; set Petrel.hands 0; crew add Kit pc"


def estimates(table):
    campaign = table.game.campaign
    return [estimate(campaign, each) for each in characters(campaign)]


def armed(table):
    fill_in(campaign := campaign_from(state_of(table)), armed=True)
    return campaign


def first_deed(table):
    return plan_turn(armed(table))[0]


def test_the_estimates_are_the_manuals(table):
    table(ALONE)
    assert [level for first, last, *_ in BY_LEVEL for level in range(first, last + 1)] == list(range(1, 21))
    for first, last, hit, damage, ac in BY_LEVEL:
        for level in (first, last):
            table(f"prowess Kit level={level}")
            (kit,) = estimates(table)
            assert (kit.figures, kit.hp) == ((hit, damage, 120, ac), 3 + 7 * level)
            (group,) = armed(table).groups.values()
            assert average(group.creature.attacks["rough-attack"].damages[0][0]) == damage


@pytest.mark.parametrize(
    ("others", "level"), [("say Alone", 5), ("crew add Pip pc hp=10", 1), ("crew add Pip pc hp=10; set Pip.level 9", 9)]
)
def test_a_level_that_nobody_gave_is_assumed_and_said(table, others, level):
    table(ALONE, others, "foe bandit aboard=Petrel")
    found = odds(table, 1)
    assert found["characters"][0]["assumed"] == ("level", "hit", "damage", "range", "ac", "hp")
    assert re.search(rf"Kit: .*level {level}, AC \d+ and {3 + 7 * level} HP assumed", found["notes"][1])


def test_what_is_given_is_not_assumed_and_no_real_roll_uses_it(table):
    table(
        ALONE, "set Kit.max 9; set Kit.hp 9; set Kit.ac 0; prowess Kit hit=0 damage=0 range=5; foe bandit aboard=Petrel"
    )
    assert odds(table, 1)["notes"][1] == "Kit: +0, 0 a round, 5 ft."
    table("prowess Kit hit=30; fight start Kit=20 Bandit=1; attack Bandit")
    assert not table.view().question.own


@pytest.mark.parametrize("line", ["prowess Kit", "prowess Kit Petrel level=3", "prowess Kit level=21"])
def test_bad_figures_change_nothing(table, line):
    table(ALONE)
    with pytest.raises(NotUnderstood):
        table(line)
    assert "level" in estimates(table)[0].assumed


@pytest.mark.parametrize("foe", ["foe bandit 2 aboard=Petrel", "foe reef-shark"])
def test_a_hero_wins_what_would_not_be_won_without(table, foe):
    table(ALONE, "ship add Tern rowboat; set Tern.hands 1; prowess Kit level=20", foe)
    found = odds(table, 4)
    assert found["wins"] == 1 > found["without_characters"]["wins"]


def test_with_no_characters_there_is_one_set_of_odds(table):
    table(BRIGS, "crew add Orla; crew add Kit pc; sit-out Kit")
    assert [odds(table, 1)[key] for key in ("characters", "without_characters")] == [[], None]


@pytest.mark.parametrize(
    ("role", "feet", "also", "verb"),
    [
        ("captain", 100, "say Ho", "attack"),
        ("captain", 900, "say Ho", "take-aim"),
        ("pilot", 100, "say Ho", "evasive"),
        ("captain", 100, "set Petrel.holes 8", "patch"),
    ],
)
def test_they_keep_their_posts(table, role, feet, also, verb):
    table(BRIGS, f"crew add Kit pc; role Kit {role}; engage {feet} e wind=n Kit=20 Petrel=10 Widow=1", also)
    assert first_deed(table).verb == verb


def test_they_waste_no_blow_on_a_hull_or_on_someone_who_cannot_fall(table):
    table(BRIGS, "crew add Kit pc; prowess Kit damage=90; crew add Rusk ship=Widow")
    table("engage 100 e wind=n Kit=20 Petrel=10 Widow=1 Rusk=0")
    assert first_deed(table).values["target"].id == list(table.game.campaign.ships)[1]


def test_at_0_they_are_dying_and_not_dead(table):
    table(BRIGS, "crew add Kit pc hp=5; damage Kit 5")
    (kit,) = armed(table).people.values()
    assert kit.group and kit.dying and not kit.dead


@pytest.mark.parametrize(
    "so_far", ["attack Bandit", "attack Bandit; 25", "attack Bandit; 25; 3", "cast fire-bolt Bandit"]
)
def test_it_plays_on_from_the_middle_of_a_players_own_attack(table, so_far):
    table(ALONE, "prowess Kit level=20; foe bandit aboard=Petrel; fight start Kit=20 Bandit=1 Petrel=0", so_far)
    assert odds(table, 3)["wins"] == 1


@pytest.mark.parametrize("foe", ["pirate-captain", "bandit-captain"])
def test_a_parry_that_comes_too_late_does_not_stop_it(table, foe):
    table(ALONE, f"crew add Pip pc; foe {foe} 2 aboard=Petrel")
    assert odds(table, 10)["runs"] == 10


class KnownTipping(FairTrial):
    def _loses_to(self, count, number):
        return count > self.state["minutes"]


@pytest.mark.parametrize("most", [0, 1, 7, 15, MOST_FOES])
def test_the_search_finds_where_the_fight_tips(table, most):
    table("ship add Petrel brig")
    found = forecast(KnownTipping(state_of(table) | {"minutes": most}, "bandit"), 3)
    assert (found.count, found.between) == (most, (most, most))


def test_lucky_wins_do_not_make_a_lost_fight_fair(table):
    table("ship add Petrel brig")
    searches = [{4: False, 8: True}, {4: True, 2: False}, {4: True, 2: True, 1: True}]
    assert FairTrial(state_of(table), "bandit").sum_up(searches).count == 0


def test_the_doubt_is_that_of_a_median(table):
    table("ship add Petrel brig")
    found = FairTrial(state_of(table), "bandit").sum_up([{held: False, held + 1: True} for held in range(1, 21)])
    assert found.between == (5, 16)  # the sign test gives the 6th to the 15th of 20
    assert found.as_json()["tried"][7]["fights"] == 2


@pytest.mark.parametrize("fight", ["say Ho", "foe rat aboard=Petrel; fight start"])
def test_a_stronger_party_is_a_match_for_more(table, fight):
    table(ALONE, "prowess Kit level=1", fight)
    weak = forecast(FairTrial(state_of(table), "bandit"), 3).count
    table("prowess Kit level=12")
    assert weak < forecast(FairTrial(state_of(table), "bandit"), 3).count < 20
