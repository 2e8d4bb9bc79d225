"""Creatures' abilities, played from the vocabulary. The figures are those of the SRD 5.2.1's stat blocks."""

import pytest

from engine.errors import NotUnderstood
from tests.engine.rules.combat.brigs import asked, objects, offered, on_to
from tests.table import loaded_dice

DECK = "ship add Petrel brig; crew add Wren pc hp=90 ac=14; crew add Kit pc hp=90 ac=14"


def against(kind, count=1):
    """It is the foe's turn, and then Wren's, Kit's and Petrel's."""
    return f"{DECK}; foe {kind} {count} name=Foe aboard=Petrel; fight start Foe=20 Wren=15 Kit=14 Petrel=10"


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
    assert table.view(players=True).effects[0].lasts == "from Foe's Tentacles"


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
    assert table.view().effects[0].lasts == ""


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


@pytest.mark.parametrize(("line", "dice", "after"), [("", "1d6+1", []), ("without no charge", "1d6+1d6+1", ["prone"])])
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
    assert table.person("Foe")["legendary"]["actions"] == 3


def test_one_that_cannot_be_repeated_waits_for_its_turn(table):
    table(against("kraken"), "next; attack Wren with=toxic-ink by=Foe; 30")
    objects(table, "attack Kit with=toxic-ink by=Foe", "must wait for its next turn")


def test_a_legendary_resistance_works_the_save_out_again(table):
    table(against("kraken"), "save Foe wis 20 damage=40 half effect=stunned; 3")
    assert (hp(table, "Foe"), offered(table)) == (441, ["resist Foe"])
    table("resist")
    assert (hp(table, "Foe"), conditions(table, "Foe"), offered(table)) == (461, [], [])
    assert table.person("Foe")["legendary"]["resistances"] == 3
    table("undo")
    assert (conditions(table, "Foe"), table.person("Foe")["legendary"]["resistances"]) == (["stunned"], 4)


@pytest.mark.parametrize("before", ["save Foe wis 20; 20", "set Foe.resistances-used 4; save Foe wis 20; 3"])
def test_there_is_nothing_to_resist(table, before):
    table(against("kraken"), before)
    with pytest.raises(NotUnderstood):
        table("resist Foe")


DUEL = f"{against('pirate-captain')}; foe ogre aboard=Petrel; set Ogre.enemy no; attack Foe with=greatclub by=Ogre"


def test_a_parry_is_offered_when_it_would_turn_the_hit(table):
    table(DUEL, "19")  # against AC 17, and 3 more
    assert "misses" in table(offered(table)[0])
    assert (table.question, hp(table, "Foe")) == (None, 84)
    table("attack Foe with=greatclub by=Ogre; 19")
    assert offered(table) == []  # its reaction is spent


def test_no_parry_is_offered_that_would_not(table):
    table(DUEL, "20")
    assert offered(table) == []


def test_what_is_not_played_is_said_on_the_hit(table):
    assert "for you to play" in table(against("cockatrice"), "attack Wren; yes; 2")


def test_captains_take_legendary_actions(table):
    table(against("kraken"), "next; next; auto")
    assert table.person("Foe")["legendary"]["actions"] == 2
