"""Creatures' abilities, played from the vocabulary. The figures are those of the SRD 5.2.1's stat blocks."""

import pytest

from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import asked, objects, offered, on_to
from tests.table import loaded_dice

DECK = "ship add Petrel brig; crew add Wren pc hp=90 ac=14; crew add Kit pc hp=90 ac=14"


def against(kind, count=1):
    """It is the foe's turn, and then Wren's, Kit's and Petrel's."""
    return f"{DECK}; foe {kind} {count} name=Foe aboard=Petrel; fight start Foe=20 Wren=15 Kit=14 Petrel=10"


def in_the_sea(kind, start="fight start"):
    return f"{DECK}; foe {kind} name=Foe; {start} Foe=20 Wren=15 Kit=14 Petrel=10"


def conditions(table, name="Wren"):
    return table.person(name)["conditions"]


def hp(table, name="Wren"):
    return table.person(name)["hp"]


HELD = f"{against('giant-octopus')}; attack Wren; yes; 7"


def test_a_hit_brings_its_hold_and_says_whose_it_is_and_how_it_ends(table):
    table(HELD)
    assert (hp(table), conditions(table)) == (80, ["grappled", "restrained"])
    assert table.view().effects[0].lasts == "from Foe's Tentacles, escape DC 13"


def test_the_players_are_told_who_holds_them_and_not_the_dc(table):
    table(HELD)
    assert table.view(players=True).effects[0].lasts == "from Foe's Tentacles, breaking free ends it"


@pytest.mark.parametrize(("total", "after"), [(13, []), (12, ["grappled", "restrained"])])
def test_breaking_free_is_offered_and_takes_the_action(table, total, after):
    table(HELD, "next")
    assert offered(table) == ["break-free Wren"]
    table("break-free")
    assert asked(table) == ("break-free", "Wren", 13, "flat")
    table(str(total))
    assert conditions(table) == after
    assert table.view().fight.order[1].actions == (0, 1)


@pytest.mark.parametrize("line", ["damage Foe 99", "effect Foe stunned", "offstage Foe", "remove Foe"])
def test_a_hold_ends_with_its_holder(table, line):
    table(HELD, line)
    assert conditions(table) == []


def test_it_holds_no_more_than_it_can(table):
    table(HELD, "attack Kit; yes; 7")
    assert (hp(table, "Kit"), conditions(table, "Kit")) == (80, [])


def test_a_creature_that_is_too_large_is_not_held(table):
    table(against("giant-octopus"), "foe ogre aboard=Petrel; attack Ogre; yes; 7")
    assert conditions(table, "Ogre") == []


def test_nobody_breaks_free_of_nothing(table):
    with pytest.raises(NotUnderstood, match="Nobody is held"):
        table(against("giant-octopus"), "break-free")


def test_a_grapple_that_the_dm_gives_on_their_own_turn_is_not_their_own(table):
    table(against("ogre"), "next; effect Wren grappled")
    assert table.view().effects[0].lasts == "until free"


def test_a_save_follows_the_hit_and_its_condition_ends_with_their_next_turn(table):
    table(against("ghast"), "attack Wren with=claw; yes; 7")
    assert asked(table) == ("save", "Wren", 10, "flat")
    table("9; next")
    assert conditions(table) == ["paralyzed"]
    table("next")
    assert conditions(table) == []


def test_an_aura_is_offered_as_a_turn_starts_and_a_success_keeps_it_off(table):
    table(against("ghast"), "next")
    assert offered(table) == ["attack Wren with=stench by=Foe"]
    table(offered(table)[0], "10")
    on_to(table, "Wren")
    assert offered(table) == []


def test_a_save_is_repeated_as_their_turn_ends(table):
    table(against("harpy"), "attack Wren with=luring-song; 2; next; next")
    assert asked(table) == ("save", "Wren", 11, "flat")
    table("10")
    assert conditions(table) == ["charmed", "incapacitated"]
    on_to(table, "Kit")
    table("11")
    assert conditions(table) == []


@pytest.mark.parametrize("line", ["damage Foe 4; 9", "damage Foe 99", "fight end !"])
def test_a_song_ends_with_its_singers_concentration_or_the_fight(table, line):
    table(against("harpy"), "attack Wren with=luring-song; 2", line)
    assert conditions(table) == []


def test_a_second_failure_is_worse(table):
    table(against("cockatrice"), "attack Wren; yes; 2; 10")
    assert conditions(table) == ["restrained"]
    table("next; next; 10")
    assert conditions(table) == ["petrified"]


def test_a_charm_ends_as_its_users_next_turn_starts(table):
    table(against("pirate-captain"), "attack Wren with=captains-charm; 13; next; next; next")
    assert conditions(table) == ["charmed"]
    table("next")
    assert conditions(table) == []


def test_a_glare_needs_someone_frightened_and_drops_the_weak(table):
    table(against("sea-hag"))
    objects(table, "attack Wren with=death-glare", "not frightened")
    table("effect Wren frightened; set Wren.hp 20; attack Wren with=death-glare; 9; 10")
    assert hp(table) == 0


def test_a_glare_only_hurts_the_strong(table):
    table(against("sea-hag"), "effect Wren frightened; set Wren.hp 21; attack Wren with=death-glare; 9; 10")
    assert hp(table) == 12


@pytest.mark.parametrize(("before", "mode"), [("damage Wren 1", "advantage"), ("damage Kit 1", "flat")])
def test_blood_frenzy(table, before, mode):
    table(against("sahuagin-warrior"), before, "attack Wren")
    assert table.question["mode"] == mode


@pytest.mark.parametrize(
    ("line", "mode"), [("note nothing", "advantage"), ("effect Foe2 stunned", "flat"), ("damage Foe2 99", "flat")]
)
def test_pack_tactics_needs_an_able_ally(table, line, mode):
    table(against("wolf", 2), line, "attack Wren")
    assert table.question["mode"] == mode


def test_pack_tactics_is_only_assumed(table):
    table(against("wolf", 2), "attack Wren; without Pack Tactics")
    assert table.question["mode"] == "flat"


@pytest.mark.parametrize(
    ("line", "dice", "after"), [("", "1d6+1", []), ("without no 20-ft charge", "1d6+1d6+1", ["prone"])]
)
def test_a_charge_is_off_until_the_dm_says(table, line, dice, after):
    table(against("boar"), "attack Wren", line, "yes")
    assert table.question["dice"] == dice
    table("4")
    assert conditions(table) == after


@pytest.mark.parametrize(("left", "dice"), [(8, "2d4"), (7, "1d4")])
def test_a_bloodied_swarm_bites_for_less(table, left, dice):
    table(against("swarm-of-rats"), f"set Foe.hp {left}; attack Wren; yes")
    assert table.question["dice"] == dice


def test_a_swarm_is_not_healed(table):
    table(against("swarm-of-rats"), "set Foe.hp 3; heal Foe 5")
    assert hp(table, "Foe") == 3


@pytest.mark.parametrize(("magic", "mode"), [("magic", "advantage"), ("", "flat")])
def test_magic_resistance(table, magic, mode):
    table(against("djinni"), f"save Foe wis 15 {magic}")
    assert table.question["mode"] == mode


@pytest.mark.parametrize(("total", "left"), [(15, 90), (14, 80)])
def test_evasion(table, total, left):
    table(DECK, f"set Wren.evasion yes; save Wren dex 15 damage=21 half; {total}")
    assert hp(table) == left


@pytest.mark.parametrize(("kind", "after"), [("slashing", 89), ("fire", 74)])
def test_regeneration_unless_it_was_burnt(table, kind, after):
    table(against("troll"), f"next; damage Foe 20 {kind}")
    on_to(table, "Foe")
    assert hp(table, "Foe") == after
    on_to(table, "Foe")
    assert hp(table, "Foe") == min(after + 15, 94)


def test_a_death_burst_is_offered(table):
    table(against("magmin"), "next; damage Foe 99")
    assert "attack with=death-burst by=Foe " in offered(table)
    table("attack Wren,Kit with=death-burst by=Foe; 8; 11 10")
    assert (hp(table), hp(table, "Kit")) == (86, 82)


def test_a_crossbow_beside_an_enemy(table):
    table(against("bandit"), "attack Wren with=light-crossbow")
    assert table.question["mode"] == "disadvantage"


def test_whoever_is_prone_and_held_stays_down(table):
    table(HELD, "save Wren str 30 effect=prone; 1; next")
    assert "prone" in conditions(table)


SWALLOWED = f"{against('kraken')}; set Wren.max 300; attack Wren times=1; yes; 10; attack Wren with=swallow; 10; 2"


def test_only_someone_held_is_swallowed(table):
    table(against("kraken"))
    objects(table, "attack Wren with=swallow", "not grappled by Foe")


def test_the_swallowed_are_digested_as_their_turn_starts(table):
    table(SWALLOWED)
    assert (hp(table), conditions(table)) == (260, ["restrained"])
    with loaded_dice(*[3] * 7):
        table("next")
    assert hp(table) == 239


def test_fifty_damage_from_inside_calls_for_its_save(table):
    table(SWALLOWED, "next; damage Foe 20; damage Foe 30")
    with loaded_dice(9):  # +15 against 25
        table("next")
    assert "restrained" not in conditions(table)


def test_less_from_inside_does_not(table):
    table(SWALLOWED, "next; damage Foe 49; next; damage Foe 49; next")
    assert conditions(table) == ["restrained"]


def test_legendary_actions_are_offered_after_another_turn_and_counted(table):
    table(against("kraken"), "next")
    assert offered(table) == []
    table("next")
    assert "attack Wren with=storm-bolt by=Foe" in offered(table)
    table("attack Wren with=storm-bolt by=Foe; 10; 30")
    assert (hp(table), offered(table), table.person("Foe")["legendary"]["actions"]) == (85, [], 2)
    table("attack Wren with=storm-bolt by=Foe; 10; 30; attack Wren with=storm-bolt by=Foe; 10; 30")
    objects(table, "attack Wren with=storm-bolt by=Foe", "too few legendary actions")
    on_to(table, "Foe")
    assert (table.person("Foe")["legendary"]["actions"], offered(table)) == (3, [])


def test_one_that_cannot_be_repeated_waits_for_its_turn(table):
    table(in_the_sea("kraken"), "next; attack Wren with=toxic-ink by=Foe; 30")
    objects(table, "attack Kit with=toxic-ink by=Foe", "must wait for its next turn")


def test_the_rest_of_a_multiattack_is_offered_after_a_single_blow_and_only_once(table):
    table(against("kraken"), "attack Kit times=1; 1")
    assert any("with=lightning-strike" in line for line in offered(table))
    table("attack Kit with=lightning-strike; 20; 5", "attack Kit times=1; 1")
    assert not any("with=lightning-strike" in line for line in offered(table))


@pytest.mark.parametrize("failure", ["3", "no"])
def test_a_legendary_resistance_works_the_save_out_again(table, failure):
    table(against("kraken"), f"save Foe wis 20 damage=40 half effect=stunned; {failure}")
    assert (hp(table, "Foe"), offered(table)) == (441, ["resist Foe"])
    assert "Foe spends a Legendary Resistance" in table("resist")
    assert (hp(table, "Foe"), conditions(table, "Foe"), offered(table)) == (461, [], [])
    assert table.person("Foe")["legendary"]["resistances"] == 3
    table("undo")
    assert (conditions(table, "Foe"), table.person("Foe")["legendary"]["resistances"]) == (["stunned"], 4)


def test_a_legendary_resistance_leaves_no_offer_for_a_save_that_was_let_stand(table):
    table(against("kraken"), "save Foe wis 20 effect=poisoned; 3; save Foe wis 20 effect=stunned; 3; resist")
    assert (conditions(table, "Foe"), offered(table)) == (["poisoned"], [])


@pytest.mark.parametrize("before", ["save Foe wis 20; 20", "set Foe.resistances-used 4; save Foe wis 20; 3"])
def test_there_is_nothing_to_resist(table, before):
    table(against("kraken"), before)
    with pytest.raises(NotUnderstood):
        table("resist Foe")


DUEL = f"{against('pirate-captain')}; foe ogre aboard=Petrel; set Ogre.enemy no; attack Foe with=greatclub by=Ogre"


def test_a_parry_is_offered_when_it_would_turn_the_hit(table):
    table(DUEL, "19")  # against AC 17, and 3 more
    assert "misses" in table(offered(table)[0])
    assert (table.question["title"], hp(table, "Foe")) == ("rapier at Ogre", 84)  # the riposte
    table("no; attack Foe with=greatclub by=Ogre; 19")
    assert offered(table) == []  # its reaction is spent


def test_no_parry_is_offered_that_would_not(table):
    table(DUEL, "20")
    assert offered(table) == []


def test_what_is_not_played_is_said_on_the_hit(table):
    assert "for you to play" in table(against("werewolf"), "attack Wren with=bite times=1; yes; 2")


def test_captains_take_legendary_actions(table):
    table(against("kraken"), "next; next; auto")
    assert table.person("Foe")["legendary"]["actions"] == 2


def test_a_move_before_an_attack_is_made_on_the_chart(table):
    table(in_the_sea("adult-black-dragon", "engage 80 n"), "next")  # it flies 80 ft, and reaches 10
    objects(table, "attack Petrel.hull with=rend by=Foe", "reaches 10 ft")
    assert "Foe flies" in table("attack Petrel.hull with=pounce by=Foe")
    assert table.question["title"] == "rend at Petrel's hull"


@pytest.mark.parametrize(("bonus", "feet"), [("", 40), ("attack with=aquatic-charge", 80)])
def test_a_bonus_move_adds_to_its_move(table, bonus, feet):
    assert f"swims {feet} ft" in table(in_the_sea("sahuagin-warrior", "engage 500 n"), bonus, "move Foe")


def test_a_captain_takes_a_bonus_move_to_close(table):
    assert "Aquatic Charge" in table(in_the_sea("sahuagin-warrior", "engage 500 n"), "auto")


@pytest.mark.parametrize(
    ("kind", "first", "provokes"),
    [("harpy", "", True), ("hippogriff", "", False), ("giant-seahorse", "attack with=bubble-dash", False)],
)
def test_leaving_the_ships_side_provokes(table, kind, first, provokes):
    table(in_the_sea(kind, "engage 60 n"), "move Foe 100 !; next; next; next; next")
    assert ("opportunity attack from Wren or Kit" in table(first, "move Foe 40 heading=e !")) == provokes


@pytest.mark.parametrize(("total", "after"), [(15, ["invisible"]), (14, [])])
def test_hiding_is_a_dc_15_stealth_check_and_lasts_until_it_attacks(table, total, after):
    table(against("goblin-warrior"), "attack with=nimble-escape")
    assert table.question["options"] == ["disengage", "hide"]
    table("hide")
    assert table.question["needed_on_die"] == 15 - 6
    table(str(total))
    assert conditions(table, "Foe") == after
    table("attack Wren; no")
    assert conditions(table, "Foe") == []


def test_burning_ends_by_an_action_which_leaves_them_prone(table):
    table(against("magmin"), "attack Wren; yes; 2; next")
    assert offered(table) == ["snap-out Wren"]
    table("snap-out Wren")
    assert [each.title for each in table.view().effects] == ["prone"]
    assert table.view().fight.order[1].actions == (0, 1)
    with pytest.raises(NotUnderstood, match="Nothing is on Wren"):
        table("snap-out Wren")


ASLEEP = f"{against('brass-dragon-wyrmling')}; attack Wren with=sleep-breath; 1"


def test_a_worse_stage_has_endings_of_its_own(table):
    table(ASLEEP, "damage Wren 1")
    assert conditions(table) == ["incapacitated"]
    table("next; next; 1")
    assert conditions(table) == ["unconscious"]
    table("damage Wren 1")
    assert conditions(table) == ["prone"]


def test_a_friend_shakes_a_sleeper_awake(table):
    table(ASLEEP, "next; next; 1; next; next; next; next")
    assert offered(table) == ["snap-out Wren"]
    table("snap-out Wren")
    assert (conditions(table), table.view().fight.order[2].actions) == (["prone"], (0, 1))


def test_the_paralyzed_go_on_saving(table):
    table(against("silver-dragon-wyrmling"), "attack Wren with=paralyzing-breath; 1; next; next; 1")
    assert conditions(table) == ["paralyzed"]
    on_to(table, "Wren")
    table("next; 13")
    assert conditions(table) == []


def test_a_drain_lowers_the_maximum_until_a_long_rest(table):
    table(against("specter"), "attack Wren; yes; 9; heal Wren 50")
    assert hp(table) == 81
    table("damage Foe 99; fight end; rest")
    assert hp(table) == 90


@pytest.mark.parametrize(("total", "most"), [(12, 84), (13, 90)])
def test_a_save_may_keep_a_drain_off(table, total, most):
    table(against("wight"), f"attack Wren with=life-drain; 4; {total}")
    assert table.person("Wren")["max"] == most


def test_only_the_type_that_drains_does(table):
    table(against("clay-golem"), "attack Wren with=slam times=1; yes; 4; 7")
    assert (hp(table), table.person("Wren")["max"]) == (90 - 9 - 7, 83)


def test_a_drain_to_nothing_asks_whether_they_die(table):
    table(against("specter"), "set Wren.max 9; set Wren.hp 9; attack Wren; yes; 9")
    assert table.question["step"] == "death"


def test_absorbed_damage_heals(table):
    table(against("shambling-mound"), "damage Foe 30; damage Foe 12 lightning")
    assert hp(table, "Foe") == 110 - 30 + 12


@pytest.mark.parametrize(("kind", "feet"), [("cold", 70), ("slashing", 90)])
def test_a_trait_answers_only_its_type_of_damage(table, kind, feet):
    assert f"swims {feet} ft" in table(in_the_sea("water-elemental", "engage 500 n"), f"damage Foe 5 {kind}; move Foe")


def test_what_needs_water_is_not_done_on_deck(table):
    table(against("kraken"), "next")
    objects(table, "attack Wren with=toxic-ink by=Foe", "not under water")


IN_A_TOAD = f"{against('giant-toad')}; foe bandit aboard=Petrel; attack Wren by=Foe; yes; 2; attack Wren with=swallow"


def test_the_swallowed_have_total_cover_and_come_out_prone(table):
    table(IN_A_TOAD)
    objects(table, "attack Wren by=Bandit", "Total Cover")
    objects(table, "attack Kit with=bite by=Foe", "has someone swallowed")
    assert "Wren" not in table("save Petrel dex 10; 10")
    table("damage Foe 99")
    assert conditions(table) == ["prone"]


def test_damage_that_comes_as_it_ends_comes_once(table):
    table(against("giant-frog"), "foe goblin-boss name=Goblin aboard=Petrel; set Goblin.enemy no; join Goblin 1")
    table("attack Goblin; yes; 1; attack Goblin with=swallow; next")
    assert hp(table, "Goblin") == 21 - 3
    on_to(table, "Foe")
    table("next")
    assert (21 - 3 - 8 <= hp(table, "Goblin") <= 21 - 3 - 2, conditions(table, "Goblin")) == (True, ["prone"])


def test_a_fling_lets_go_even_of_one_who_saves(table):
    table(against("kraken"), "attack Wren with=tentacle times=1; yes; 4; attack Wren with=fling; 10; 30")
    assert conditions(table) == []


def test_a_tail_cannot_strike_the_one_in_its_jaws(table):
    table(against("giant-crocodile"), "attack Wren with=bite times=1; yes; 3")
    objects(table, "attack Wren with=tail times=1", "is grappled by Foe")


def test_the_hold_must_be_its_own(table):
    table(against("aboleth"), "next; effect Wren charmed")
    objects(table, "attack Wren with=consume-memories by=Foe", "by Foe")


def test_a_swarm_gets_no_temporary_hit_points(table):
    table(against("frost-giant"), "foe swarm-of-rats aboard=Petrel; foe ogre aboard=Petrel")
    table("attack Swarm with=war-cry; attack Ogre with=war-cry !")
    assert [bool(table.person(name)["temp_hp"]) for name in ("Swarm of Rats", "Ogre", "Foe")] == [False, True, False]


def test_dice_come_off_a_roll_that_the_program_makes(table):
    table(against("adult-copper-dragon"), "foe ogre aboard=Petrel; attack Ogre with=giggling-magic; 7; 1")
    table("attack Wren with=greatclub by=Ogre")
    assert table.view().question.more_dice == ("−1d6 for Giggling Magic",)
    with loaded_dice(10, 4):
        assert ": 12 (die 10, own +6, Giggling Magic -4)" in table("roll")


def test_the_weakened_have_disadvantage_with_strength_and_deal_less(table):
    table(against("gold-dragon-wyrmling"), "foe ogre aboard=Petrel; attack Ogre with=weakening-breath; 1")
    table("attack Wren with=greatclub by=Ogre")
    assert table.question["mode"] == "disadvantage"
    with loaded_dice(3):
        table("yes; 10")
    assert hp(table) == 90 - (10 + 4 - 3)


def test_an_effect_says_what_it_does(table):
    table(against("adult-black-dragon"), "attack Wren with=cloud-of-insects; 4; 1")
    assert table.view(players=True).effects[0].text == "Cloud of Insects: disadvantage on saves to concentrate"
    table("effect Wren concentrating; damage Wren 2")
    assert table.question["mode"] == "disadvantage"


def test_what_lasts_for_this_turn_ends_with_it(table):
    table(against("pirate-captain"), "attack Wren with=rapier times=1; yes; 2")
    assert len(table.view().effects) == 1
    table("next")
    assert not table.view().effects


@pytest.mark.parametrize(("blow", "face", "left"), [("15", 17, 1), ("15", 16, 0)])
def test_undead_fortitude(table, blow, face, left):
    table(against("zombie"))
    with loaded_dice(face):  # at +3, against DC 5 + 15
        table(f"damage Foe {blow}")
    assert hp(table, "Foe") == left


def test_radiant_damage_allows_no_such_save(table):
    assert "Fortitude" not in table(against("zombie"), "damage Foe 15 radiant")


def test_whoever_a_bite_slays_dies_on_the_dms_word(table):
    table(against("gibbering-mouther"), "set Wren.hp 5; attack Wren; yes; 5")
    assert table.question["step"] == "death"


def test_an_attack_has_advantage_on_the_one_it_holds(table):
    table(against("bugbear-warrior"), "attack Wren with=grab; yes; 2; attack Wren with=light-hammer")
    assert table.question["mode"] == "advantage"


def test_the_slowed_take_an_action_or_a_bonus_action(table):
    table(against("copper-dragon-wyrmling"), "foe spy aboard=Petrel; attack Spy with=slowing-breath; 1")
    table("attack Wren with=shortsword by=Spy; no")
    objects(table, "attack with=cunning-action by=Spy", "no bonus action: Slowing Breath")


@pytest.mark.parametrize(("hurt", "dice"), [(0, "2d4"), (7, "1d4")])
def test_a_bloodied_swarm_does_less_in_a_melee(table, hurt, dice):
    assert f"at +2 for {dice} " in table(against("swarm-of-rats"), f"set Foe.hp {14 - hurt}; melee")


def test_the_summary_of_auto_tells_of_a_hold_and_not_its_dc(table):
    table(against("giant-octopus"))
    with loaded_dice(19, 1, 1):
        assert "Wren is grappled and restrained." in table("auto")


def test_a_captain_does_more_than_hinder(table):
    table(against("copper-dragon-wyrmling"), "attack Wren with=acid-breath; 4; 30; set fight.round 2")
    table("next; next; next; next; set fight.round 4")
    assert "Slowing Breath" not in table("auto")


def test_the_swallowed_go_overboard_only_with_what_holds_them(table):
    table(IN_A_TOAD)
    objects(table, "overboard Wren", "Wren is swallowed, and must get out first")
    table("overboard Foe,Wren")
    assert [table.person(name)["overboard"] for name in ("Foe", "Wren")] == [True, True]


def test_a_fight_does_not_end_unnoticed_with_someone_swallowed(table):
    table(SWALLOWED)
    objects(table, "fight end", "Wren is swallowed")
