"""Groups, and a foe's attacks. The figures are those of the System Reference Document 5.2.1."""

import pytest

from engine.errors import AgainstRules, NotUnderstood
from tests.table import loaded_dice

DECK = "ship add Petrel brig; crew add Wren pc hp=30 ac=14; crew add Kit pc hp=30 ac=10"
REAVERS = f"{DECK}; foe sahuagin-warrior 6 name=Reaver aboard=Petrel; fight start Reaver=20 Wren=15 Kit=14 Petrel=10"
SIX = [f"Reaver{number}" for number in range(1, 7)]


def alone(kind):
    return f"{DECK}; foe {kind} name=Foe; fight start Foe=20 Wren=15 Kit=14 Petrel=10"


def hp(table, name):
    return table.person(name)["hp"]


def turn(table):
    return table.state["fight"]["turn"]


def test_a_group_is_numbered_and_has_its_creatures_figures(table):
    table(REAVERS)
    expected = {"hp": 22, "max": 22, "ac": 12, "dead": False, "group": "Reaver", "aboard": "Petrel"}
    assert all(table.person(name).items() >= expected.items() for name in SIX)
    assert table.person("Reaver1")["kind"] == "Sahuagin Warrior"
    assert (table.person("Wren")["kind"], table.person("Wren")["group"]) == (None, None)


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("foe kraken", ["Kraken"]),
        ("foe giant-shark; foe giant-shark", ["Giant Shark", "Shark1"]),
        ("foe kraken; foe kraken", ["Kraken", "Kraken2"]),
        ("foe sahuagin 2", ["Sahuagin1", "Sahuagin2"]),
        ("foe reef-shark 2; foe hunter-shark 2", ["Shark1", "Shark2", "Shark3", "Shark4"]),
        ("foe pirate 2 name=Boat3", ["Boat3-1", "Boat3-2"]),
        ('foe "pirate captain" name=Rusk', ["Rusk"]),
    ],
)
def test_names(table, lines, names):
    table(lines)
    assert list(table.state["people"]) == names


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("foe sahuagn", "sahuagin-warrior"),
        ("foe rat 499", "at most 500 people, so there is room for 498"),
        ("foe rat 501", "from 1 to 500"),
        ("foe rat 0", "from 1 to 500"),
        ("foe rat name=Wren", "already in use"),
        (f"foe rat 2 name={'x' * 60}", "1 to 60 characters"),
    ],
)
def test_what_cannot_be_added_is_refused_whole(table, line, message):
    table(DECK)
    with pytest.raises(NotUnderstood, match=message):
        table(line)
    assert list(table.state["people"]) == ["Wren", "Kit"]


def test_a_group_rolls_initiative_once_and_keeps_one_count(table):
    table(DECK, "fight start Wren=15 Kit=14 Petrel=10")
    with loaded_dice(10):
        table("foe pirate-captain 3 name=Mate")
    assert [table.state["fight"]["counts"][f"Mate{number}"] for number in (1, 2, 3)] == [17] * 3
    table("join Mate2 14; leave Mate3; join Mate3; tie Kit; tie Mate2")
    assert table.state["fight"]["order"] == ["Wren", "Mate1", "Mate2", "Mate3", "Kit", "Petrel"]


def test_the_dead_are_passed_over_and_leave_with_the_fight(table):
    table(REAVERS, "damage Reaver2,Reaver3 22; next")
    assert (turn(table), table.person("Reaver2")["dead"]) == ("Reaver4", True)
    table("fight end !")
    assert [name for name in SIX if name in table.state["people"]] == ["Reaver1", *SIX[3:]]
    table("remove Reaver")
    assert not table.game.campaign.groups


def test_foes_go_with_their_own_ship_and_board_none_that_is_off_stage(table):
    table(DECK, "ship add Widow brig enemy; foe pirate 2 aboard=Widow; remove Widow; ship add Tern skiff hidden")
    with pytest.raises(NotUnderstood, match="Tern is off stage"):
        table("foe pirate aboard=Tern")
    assert list(table.state["people"]) == ["Wren", "Kit"]


def test_a_groups_name_means_all_its_living_members(table):
    table(REAVERS, "damage Reaver1 30; damage Reaver 2; heal Reaver 1")
    assert [hp(table, name) for name in SIX] == [0, *[21] * 5]
    assert "at Reaver2" in table("fire cannon1 Reaver by=Petrel")


def test_a_hidden_group_is_sprung_as_one(table):
    table(DECK, "foe merrow 3 aboard=Petrel hidden")
    assert table.view(players=True).strangers == ()
    assert "Merrow1 to Merrow3 come aboard Petrel." in table("spring Merrow")


def test_a_second_wave_stays_hidden_while_the_first_fights(table):
    table(REAVERS, "foe sahuagin-warrior 2 name=Reaver hidden; damage Reaver 1")
    assert (hp(table, "Reaver6"), hp(table, "Reaver7"), table.person("Reaver7")["stage"]) == (21, 22, "off stage")


def test_one_answer_rolls_all_its_attacks(table):
    table(REAVERS, "attack Wren")
    with loaded_dice(11, 4, 10, 3):  # +3 against 14: a hit for 1d6+1, and a miss even with Blood Frenzy
        assert "1 of 2 hit, 5 damage." in table("roll")
    assert (hp(table, "Wren"), table.question) == (25, None)


def test_its_dice_can_be_typed_and_corrected(table):
    table(REAVERS, "attack Wren; 14 23 nat20; 6")
    assert table.question["dice"] == "2d6+1"
    table("8")
    assert hp(table, "Wren") == 30 - 7 - 9
    table(f"amend {len(table.game.history)} 2")
    table.reopen()
    assert hp(table, "Wren") == 30 - 7 - 3


@pytest.mark.parametrize(
    ("kind", "line", "attacks"),
    [
        ("pirate-captain", "attack Wren", ["rapier at Wren"] * 3),
        ("pirate-captain", "attack Wren with=pis", ["pistol at Wren"] * 3),
        ("pirate-captain", "attack Wren times=1", ["rapier at Wren"]),
        ("pirate-captain", "attack Wren,Kit", ["rapier at Wren", "rapier at Kit", "rapier at Wren"]),
        ("wyvern", "attack Wren", ["bite at Wren", "sting at Wren"]),
        ("bandit", "attack Wren with=light-crossbow", ["light-crossbow at Wren"]),
        ("kraken", "attack hull", ["tentacle at Petrel's hull"] * 2),
    ],
)
def test_which_attacks_it_makes(table, kind, line, attacks):
    table(alone(kind), line)
    asked = []
    while table.question:
        asked.append(table.question["title"])
        table("no")
    assert asked == attacks


def test_the_attacks_stop_when_the_target_drops(table):
    table(alone("pirate-captain"), "set Wren.hp 6; attack Wren")
    with loaded_dice(15, 1, 1):
        assert "Foe has 2 attacks left" in table("roll")
    assert table.person("Wren")["death_saves"] == {"passed": 0, "failed": 0}
    assert "attack with=rapier times=2 by=Foe " in [line for _, line in table.view().offers]


def test_a_blow_wounds_a_hand_and_never_fells_two(table):
    table(REAVERS, "attack hands; 12 12; 4")
    assert table.ship("Petrel")["hands"] == 18
    table("5")  # 5 and 6 of a hand's 11
    assert table.ship("Petrel")["hands"] == 17
    table("attack hands; yes; =40; no")
    assert table.ship("Petrel")["hands"] == 16


def test_on_its_own_sides_deck_it_attacks_the_boarders(table):
    table(DECK, "ship add Widow brig enemy; foe ogre aboard=Widow; onstage Widow")
    with pytest.raises(NotUnderstood, match="no boarders"):
        table("attack Widow.hands by=Ogre")
    table("board 4 Widow; attack Widow.hands by=Ogre; yes; =13")
    assert (table.view().ships[1].boarders, table.ship("Widow")["hands"]) == (3, 18)


def test_a_siege_monster_deals_double_to_a_hull_and_not_to_a_person(table):
    table(alone("kraken"), "attack hull; yes; =14; no")
    assert table.hp("Petrel") == 300 - 28
    table("attack Wren; yes; =14; no")
    assert hp(table, "Wren") == 16
    assert ("Foe: Lightning Strike on Wren", "attack Wren with=lightning-strike by=Foe") in table.view().offers


def test_a_second_type_of_damage_is_thrown_apart_only_if_it_matters(table):
    table(alone("wyvern"), "attack Wren with=sting times=1; yes")
    assert table.question["dice"] == "2d6+7d6+4"
    table("skip; set Kit.resistant poison; attack Kit with=sting times=1; yes; =10; =21")
    assert hp(table, "Kit") == 30 - 10 - 10


@pytest.mark.parametrize(
    ("kind", "type", "taken", "said"),
    [
        ("sahuagin-warrior", "cold", 4, "Foe resists cold: 9 becomes 4."),
        ("sahuagin-warrior", "fire", 9, "Foe takes 9"),
        ("sahuagin-warrior", "", 9, "Foe takes 9"),
        ("kraken", "lightning", 0, "Foe is immune to lightning: 9 becomes 0."),
        ("minotaur-skeleton", "bludgeoning", 18, "Foe is vulnerable to bludgeoning: 9 becomes 18."),
    ],
)
def test_resistance_applies_and_says_so(table, kind, type, taken, said):
    table(alone(kind))
    assert said in table(f"damage Foe 9 {type}")
    assert table.person("Foe")["max"] - hp(table, "Foe") == taken


def test_resistance_comes_before_vulnerability(table):
    table(REAVERS, "set Reaver1.vulnerable cold; damage Reaver1 9 cold")
    assert hp(table, "Reaver1") == 22 - 8


def test_the_petrified_resist_everything(table):
    assert "Kit resists damage: 9 becomes 4." in table(DECK, "effect Kit petrified; damage Kit 9")


def test_a_guns_damage_is_resisted_too(table):
    table(alone("ghost"), "fire cannon1 Foe by=Petrel; yes; 21")
    assert hp(table, "Foe") == 45 - 10


def test_a_breath_calls_for_saves_and_must_recharge(table):
    table(alone("red-dragon-wyrmling"), "attack Wren,Kit with=fire-breath; 21")
    assert (table.question["step"], table.question["dc"]) == ("save", 13)
    table("13 12")
    assert (hp(table, "Wren"), hp(table, "Kit")) == (20, 9)
    for face in (4, 5):
        with pytest.raises(AgainstRules, match="has not recharged"):
            table("attack Wren with=fire-breath")
        with loaded_dice(face):
            table("next; next; next; next")
    table("attack Wren with=fire-breath; skip; fight end; attack Wren with=fire-breath by=Foe")
    assert table.question["dice"] == "7d6"


def test_a_change_to_an_attack_holds_for_the_whole_group(table):
    table(REAVERS, "set Reaver1.claw.damage 3d6; next; attack Wren; yes")
    assert (table.question["who"], table.question["dice"]) == ("Reaver2", "3d6")


@pytest.mark.parametrize(
    ("line", "refusal", "message"),
    [
        ("attack Wren with=trident", NotUnderstood, "Choose from claw"),
        ("attack Kit with=claw by=Wren", NotUnderstood, "Only a foe"),
        ("attack Reaver1", AgainstRules, "itself"),
        ("effect Reaver1 stunned; attack Wren", AgainstRules, "stunned"),
    ],
)
def test_an_attack_that_cannot_be_made(table, line, refusal, message):
    table(REAVERS)
    with pytest.raises(refusal, match=message):
        table(line)


def test_a_failed_save_brings_all_its_conditions(table):
    table(alone("harpy"), "attack Wren with=luring-song; 2")
    assert table.person("Wren")["conditions"] == ["charmed", "incapacitated"]


@pytest.mark.parametrize(("where", "offered"), [("", True), ("aboard=Petrel", False)])
def test_a_warning_cry_is_offered_only_against_an_attack_from_off_the_ship(table, where, offered):
    table(DECK, f"role Kit lookout; foe scout {where}; fight start Scout=20 Wren=15 Kit=14 Petrel=10; attack Wren")
    assert bool(table.view().offers) == offered
