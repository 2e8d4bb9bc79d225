"""Expected figures are those printed in SRD 5.2.1."""

import re
import subprocess
import sys

import pytest

from engine.data.bestiary import creature, creature_keys, creature_listings
from engine.data.creature_toml import creature_document, read_creature
from engine.data.tables import as_toml, parsed
from engine.dice import Dice
from engine.errors import NotUnderstood
from tests.manual import section


def test_a_sahuagin_warrior():
    it = creature("sahuagin-warrior")
    claw = it.attacks["claw"]
    assert (it.ac, it.hp, it.challenge, it.speeds) == (12, 22, "1/2", {"walk": 30, "swim": 40})
    assert (claw.attack, claw.damages, claw.melee, claw.ranged) == (3, [("1d6+1", "slashing")], True, False)
    assert (it.multiattack, it.resistant) == ([["claw"], ["claw"]], ["acid", "cold"])
    assert ("blood-frenzy" in it.abilities, it.traits) == (True, ["Limited Amphibiousness"])


def test_a_dragon():
    it = creature("Adult Red Dragon")
    rend, breath = it.attacks["rend"], it.abilities["fire-breath"]
    assert (it.initiative, it.saves, it.immune) == (12, {"dex": 6, "wis": 7}, ["fire"])
    assert (rend.reach, rend.damages) == (10, [("1d10+8", "slashing"), ("2d4", "fire")])
    assert (breath.save, breath.dc, breath.half, breath.recharge) == ("dex", 21, True, 5)
    assert breath.damages == [("17d6", "fire")]


def test_defences():
    assert creature("skeleton").vulnerable == ["bludgeoning"]
    assert creature("swarm-of-piranhas").resistant == ["bludgeoning", "piercing", "slashing"]
    assert creature("kraken").immune_conditions == ["frightened", "grappled", "paralyzed", "restrained"]


def test_a_multiattack_keeps_each_blows_choices():
    assert creature("pirate-captain").multiattack == [["rapier", "pistol"]] * 3
    assert creature("werewolf").multiattack == [["scratch", "longbow"], ["scratch", "longbow", "bite"]]
    dragon, shark = creature("adult-red-dragon"), creature("reef-shark")
    rends = [["rend"], ["rend"], ["rend", "scorching-ray"]]
    assert (dragon.multiattack, "fire-breath" in dragon.actions) == (rends, True)
    assert (shark.multiattack, list(shark.attacks)) == ([], ["bite"])


def test_every_creature_reads_and_has_the_average_of_its_hit_dice():
    assert len(creature_keys()) == 331
    for it in map(creature, creature_keys()):
        dice = Dice.read(it.hit_dice)
        assert it.hp == dice.average, it.name
        assert read_creature(creature_document(it), "") == it


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        ("sahaugin", "Did you mean sahuagin-warrior?"),
        ("shark", "Did you mean giant-shark, hunter-shark or reef-shark?"),
        ("dragon", "Did you mean dragon-turtle, "),
        ("krakn", "Did you mean kraken?"),
    ],
)
def test_an_unknown_creature_gets_the_nearest_names(said, advice):
    with pytest.raises(NotUnderstood, match=re.escape(f"There is no creature “{said}”. {advice}")):
        creature(said)


def test_a_word_that_only_one_name_has_is_enough():
    assert (creature("sahuagin").name, creature("pirate").name) == ("Sahuagin Warrior", "Pirate")


def test_sailors_swimmers_and_fliers_come_first():
    keys = [each.key for each in creature_listings()]
    assert sorted(["ogre", "roc", "merrow", "pirate"], key=keys.index) == ["pirate", "merrow", "roc", "ogre"]


def test_launching_reads_no_creature_and_no_spell():
    script = "import saltmarsh_tui.terminal.app, engine.data.bestiary as it, engine.data.spellbook as book; "
    script += "exit(it._srd.cache_info().misses + book._srd.cache_info().misses)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.fixture
def own(home):
    def write(text, key="bog-hag"):
        (home / "creatures").mkdir(parents=True, exist_ok=True)
        (home / "creatures" / f"{key}.toml").write_text(text, "utf-8")

    return write


def test_ones_own_needs_only_two_figures_and_comes_first(own):
    own("AC = 12\nHP = 30\nscores = { dex = 14 }")
    it = creature("bog-hag")
    assert (it.name, it.initiative, it.passive, it.speeds) == ("Bog Hag", 2, 10, {"walk": 30})
    assert creature_listings()[0].key == "bog-hag"


def test_the_manuals_example(own):
    page = section("homebrew.md", "Creatures")
    own(re.findall(r"```toml\n(.*?)```", page, re.S)[0])
    it = creature("bog-hag")
    assert it.multiattack == [["claw", "harpoon"], ["claw", "harpoon"], ["bite"]]
    assert read_creature(parsed(as_toml(creature_document(it))), "") == it


BITE = 'ac = 1\nhp = 1\n[attacks.bite]\nattack = 3\ndamage = "1d6"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ac = 12", "It needs “hp”"),
        ("ac = 12\nhp = 9\nresistent = []", "no field “resistent”. Did you mean resistant"),
        ('ac = 12\nhp = 9\nimmune = ["fier"]', "immune: There is no damage type “fier”. Did you mean fire"),
        ("ac = 12\nhp = 9\nscores = { dex = 31 }", "scores: dex: It must be from 1 to 30"),
        ("ac = 12\nhp = 9\n[attacks]\nattack = 3", "attacks: Each needs a table under its own name"),
        (BITE.replace("1d6", "d"), "[attacks.bite]: damage: “d” is not a number or dice"),
        (BITE + "range = 60\nlong_range = 20", "[attacks.bite]: The long range cannot be shorter"),
        (BITE + "[multiattack]\nbiet = 2", "multiattack: There is no attack “biet”. Did you mean bite"),
        (BITE + "[multiattack]\nbite = 21", "multiattack: The number of attacks must be from 1 to 20"),
        (BITE + "[save_actions.wail]\ndc = 12", "[save_actions.wail]: It needs “ability”"),
    ],
)
def test_a_mistake_is_refused_with_its_place(own, text, message):
    own(text)
    with pytest.raises(NotUnderstood, match=rf"bog-hag\.toml: .*{re.escape(message)}"):
        creature("bog-hag")
