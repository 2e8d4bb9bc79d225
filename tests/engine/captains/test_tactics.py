"""What a captain makes of a situation. Petrel is at 0, 0, heading north, and it is Widow's turn."""

import pytest

from engine.captains import intent, second_thoughts
from engine.model.plain import to_plain
from engine.rules.chart.geometry import range_between
from tests.duels import Sea, captain, in_the_way

BRIGS = "ship add Petrel brig; ship add Widow brig enemy; fight start Widow=20 Petrel=10"
EMPTY = "; ".join(f"set Widow.cannon{number}.loaded no" for number in range(1, 5))


def charted(place, more="", wind="s"):
    return Sea(1, f"{BRIGS}; place Widow {place}; wind from {wind}; {more}")


def played(sea):
    """The lines of the turn in hand, without its rolls and its `next`."""
    start = len(sea.commands)
    captain(sea)
    return [command.line for command in sea.commands[start:] if command.verb not in ("answer", "next")]


def verbs(sea):
    return [line.split()[0] for line in played(sea)]


def apart(sea):
    return range_between(*(sea.campaign.chart.at[sea.named(name).id] for name in ("Petrel", "Widow")))


def passive(sea):
    sea.play("next")


def test_she_turns_to_bring_her_guns_to_bear_and_says_so_first():
    sea = charted("500 e heading=w", wind="n")
    before = to_plain(sea.campaign)
    assert intent(sea.campaign) == "Widow: turn to port to bring 4 cannons to bear, then fire"
    assert to_plain(sea.campaign) == before
    assert played(sea) == ["turn Widow port", "volley Petrel.hull guns=3"]


def test_she_waits_for_her_move_to_bring_her_within_normal_range():
    sea = charted("620 s heading=ne")
    assert verbs(sea)[:2] == ["move", "volley"]
    assert not any("disadvantage" in report.text for report in sea.reports)


@pytest.mark.parametrize(("wind", "side"), [("n", "port"), ("s", "starboard")])
def test_far_off_she_closes_on_the_heading_that_has_the_wind(wind, side):
    assert f"turn Widow {side} 45" in played(charted("4000 e heading=w", wind=wind))


def test_with_no_chart_she_loads_fires_and_bails():
    sea = Sea(1, f"{BRIGS}; {EMPTY}; set Widow.holes 1; set Widow.flooding 18; set Widow.actions 4")
    assert sorted(verbs(sea)) == ["bail", "load", "patch", "volley"]


@pytest.mark.parametrize(
    ("water", "work"),
    [("", []), ("holes 1", []), ("holes 5", ["patch"] * 3), ("holes 2; set Widow.flooding 17", ["bail", "patch"])],
)
def test_she_bails_or_patches_only_when_the_water_would_beat_her(water, work):
    done = verbs(Sea(1, f"{BRIGS}; {water and f'set Widow.{water}'}"))
    assert sorted(verb for verb in done if verb in ("bail", "patch"))[: len(work) or None] == work


def test_with_no_enemy_left_she_sees_to_her_holes():
    assert verbs(Sea(1, f"{BRIGS}; set Widow.holes 1; set Widow.flooding 2; set Petrel.status sunk")) == [
        "patch",
        "bail",
    ]


def test_she_shoots_at_a_runners_masts():
    assert "volley Petrel.mast1 guns=3" in played(charted("500 e heading=n", "set Petrel.tactic runner"))


def test_she_takes_the_nearest_enemy_and_never_one_unseen():
    more = "ship add Tern skiff; place Tern 300 e from=Widow; ship add Ghost skiff hidden; place Ghost 150 w from=Widow"
    assert "volley Tern.hull guns=3" in played(charted("500 e heading=n", more))


def test_short_of_actions_she_fires_her_heaviest():
    sea = charted("500 e heading=n", "set Widow.cannon1.damage 1d4")
    assert played(sea)[:3] == [f"fire Widow.cannon{number} Petrel.hull" for number in (2, 3, 4)]


def test_she_rams_what_lies_across_her_bow():
    assert played(charted("110 e heading=w", wind="e"))[0] == "ram Widow Petrel"


def test_she_keeps_off_a_rock_and_says_so():
    sea = charted("3000 s heading=n", "mark Teeth rock 140 n from=Widow radius=40")
    assert "to keep off Teeth" in intent(sea.campaign)
    sea.fight(rounds=5, Petrel=passive)
    assert in_the_way(sea) == []


def test_with_her_helm_shot_away_she_anchors_short_of_a_rock():
    sea = charted("500 e heading=n", "set Widow.helm.hp 0; mark Teeth rock 200 n from=Widow radius=40")
    sea.fight(rounds=5, Petrel=passive)
    assert sea.named("Widow").anchor
    assert in_the_way(sea) == []


def test_a_raider_goes_round_an_island_and_boards():
    more = "set Widow.tactic raider; anchor drop Petrel; set Petrel.hull.max 9000; set Petrel.flood-max 9000"
    sea = charted("900 e heading=w", f"{more}; mark Cay island 450 e radius=200", wind="e")
    sea.fight(rounds=30, Petrel=passive)
    assert any(command.verb == "board" for command in sea.commands)
    assert in_the_way(sea) == []


def test_a_runner_casts_off_and_gets_away():
    sea = charted("25 e heading=n", "lock Widow Petrel; anchor drop Petrel; set Widow.tactic runner")
    sea.fight(rounds=4, Petrel=passive)
    assert apart(sea) >= 4 * 60


def test_one_who_holds_takes_in_sail_and_goes_on_firing():
    sea = charted("500 e heading=n", "anchor drop Petrel; set Widow.tactic hold")
    sea.fight(rounds=3, Petrel=passive)
    assert [part.canvas for part in sea.named("Widow").of_kind("mast")] == [0, 0, 0]
    assert abs(apart(sea) - 500) <= 60
    assert any(command.verb == "volley" for command in sea.commands)


def test_out_of_range_she_raises_her_anchor_and_makes_sail():
    sea = charted("4000 e heading=w", "set Widow.anchor 1; set Widow.tactic raider; furl Widow.mast1")
    assert verbs(sea)[:2] == ["anchor", "unfurl"]


def test_a_skyship_dives_to_reach_her_enemy():
    script = "ship add Petrel brig; ship add Widow skyship enemy; fight start Widow=20 Petrel=10"
    assert verbs(Sea(1, f"{script}; place Widow 100 e altitude=400; wind from s"))[0] == "altitude"


@pytest.mark.parametrize(
    ("role", "more", "verb"),
    [
        ("captain", "", "take-aim"),
        ("pilot", "", "evasive"),
        ("lookout", "", "call-shot"),
        ("bard", "", "battle-shanty"),
        ("surgeon", "damage Rusk 5", "dressing"),
        ("cook", EMPTY, "load"),
        ("cook", "", "fire"),
        ("captain", "set Widow.holes 9", "patch"),
        ("captain", "set Widow.tactic runner", "full-speed"),
        ("pilot", "set Widow.tactic runner; place Widow 500 n heading=n", "rush"),
        ("quartermaster", "set Widow.tactic runner; wind from n", "read-wind"),
        ("captain", "effect Rusk stunned", None),
    ],
)
def test_an_officer_takes_the_action_of_their_role(role, more, verb):
    crew = f"ship add Petrel brig; ship add Widow brig enemy; crew add Rusk ship=Widow hp=20; role Rusk {role}"
    sea = Sea(1, f"{crew}; fight start Rusk=30 Widow=20 Petrel=10; place Widow 500 e heading=n; wind from s; {more}")
    assert verbs(sea) == ([verb] if verb else [])


@pytest.mark.parametrize(
    ("state", "offered"),
    [
        ("", []),
        ("set Widow.hull.hp 75", []),
        ("set Widow.hull.hp 74", ["prize Widow", "set Widow.tactic runner"]),
        ("set Widow.holes 10; set Widow.tactic runner", ["prize Widow"]),
        ("set Widow.tactic runner; place Widow 2400 e", []),
        ("set Widow.tactic runner; place Widow 2405 e", ["offstage Widow"]),
    ],
)
def test_when_she_has_had_enough(state, offered):
    campaign = charted("500 e", state).campaign
    thoughts = second_thoughts(campaign, campaign.ships)
    assert [offer.line for _, offers in thoughts for offer in offers] == offered
