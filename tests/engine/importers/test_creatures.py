import json
from importlib.resources import files

import pytest

from engine.data import bestiary
from engine.data.ability_toml import read_ability
from engine.errors import NotUnderstood
from engine.importers import choose, read
from tests.engine.importers.made_up import HERON
from tests.engine.importers.made_up_folk import EEL, LURKER, OLD_LURKER, WRECKER, entry


def only(result):
    [kept] = result.creatures
    return kept.creature


def melee(bonus, damage, kind, reach, **more):
    return read_ability({"attack": bonus, "damage": damage, "damage_type": kind, "reach": reach, **more})


def test_a_stat_block_of_2024(load):
    eel = only(result := load({"monster": [EEL]}))
    assert (eel.size, eel.type, eel.ac, eel.hp, eel.hit_dice) == ("large", "monstrosity", 14, 60, "8d10+16")
    assert (eel.initiative, eel.saves, eel.speeds) == (2 + 3, {"con": 5}, {"walk": 5, "swim": 50, "fly": 20})
    assert (eel.immune, eel.vulnerable, eel.immune_conditions) == (["lightning"], ["cold"], ["prone"])
    rider = {"extra_damage": "1d6", "extra_type": "lightning", "note": "The target is dragged 10 feet."}
    assert eel.attacks == {"bite": melee(7, "2d8+4", "piercing", 10, **rider)}
    jolt = {"damage": "4d6", "damage_type": "lightning", "range": 20, "area": "20-ft cone", "conditions": ["stunned"]}
    assert eel.abilities["jolt"] == read_ability({"ability": "con", "dc": 13, "half": True, "recharge": 5, **jolt})
    assert (eel.multiattack, eel.abilities["slippery"].when) == ([["bite"], ["bite"], ["jolt"]], "always")
    for left in ("dragged 10 feet", "Slippery", "blindsight 10 ft", "hovering"):
        assert left in " ".join(result.unused)


def test_a_stat_block_of_2014(load):
    wrecker = only(result := load(WRECKER))
    gaff, oil = wrecker.attacks["gaff"], wrecker.abilities["lamp-oil"]
    assert (wrecker.challenge, wrecker.initiative, wrecker.multiattack) == ("1/2", 1, [["hook"], ["hook"], ["gaff"]])
    assert (gaff.reach, gaff.range, gaff.long_range, len(gaff.damages)) == (10, 20, 60, 1)
    assert (oil.save, oil.dc, oil.damages[0][0], oil.half, oil.per_day, oil.area) == (
        "dex",
        11,
        "2d6",
        True,
        2,
        "15-ft line",
    )
    assert (wrecker.resistant, wrecker.traits) == (["cold", "nonmagical-piercing", "nonmagical-slashing"], [])
    for left in ("if the target is asleep", "with a shield"):
        assert left in " ".join(result.unused)


@pytest.mark.parametrize(
    ("sentence", "blows"),
    [
        ("She makes two attacks, using Hook or Gaff in any combination.", ["hook gaff"] * 2),
        ("She makes two melee attacks or one ranged attack.", ["hook gaff"] * 2),
        ("She makes two ranged attacks.", ["gaff"] * 2),
        ("She makes two attacks, only one of which can be a hook attack.", ["gaff", "hook gaff"]),
        ("She makes three hook attacks, each of which she can replace with one use of Lamp Oil.", ["hook"] * 3),
        ("She makes either two attacks—one with her hook and one with her gaff—or two gaff attacks.", ["hook", "gaff"]),
        ("She makes as many attacks as she has friends.", []),
        ("She makes ninety hook attacks.", []),
    ],
)
def test_a_multiattack_is_its_first_routine_or_is_quoted(load, sentence, blows):
    result = load(WRECKER | {"action": [entry("Multiattack", sentence), *WRECKER["action"][1:]]})
    assert [" ".join(blow) for blow in only(result).multiattack] == blows
    assert bool(blows) != ("could not be read" in " ".join(result.derived))


def copy_of(name, source, **changes):
    return {
        "name": "Old Meg",
        "source": "Mine",
        "hp": {"average": 40},
        "_copy": {"name": name, "source": source, "_mod": changes},
    }


def test_a_copy_takes_its_changes(load):
    changes = {
        "*": {"mode": "replaceTxt", "replace": "Slashing", "with": "cold", "flags": "i"},
        "action": {"mode": "removeArr", "names": "Lamp Oil (2/Day)"},
    }
    meg = only(load({"monster": [copy_of("Wrecker", "Fen", **changes), WRECKER]}, "old meg"))
    assert (meg.name, meg.hp, meg.ac, meg.attacks["hook"].damages[0][1], "lamp-oil" in meg.abilities) == (
        "Old Meg",
        40,
        13,
        "cold",
        False,
    )


def test_a_copy_finds_its_original_in_the_file_beside_it(load, tmp_path):
    (tmp_path / "bestiary-fen.json").write_text(json.dumps({"monster": [WRECKER]}))
    assert only(load({"monster": [copy_of("Wrecker", "Fen")]})).multiattack == [["hook"], ["hook"], ["gaff"]]


def test_the_srd_stands_in_for_an_original_that_is_not_at_hand(load):
    swap = {"mode": "replaceArr", "replace": "Pistol", "items": WRECKER["action"][2]}
    meg = only(result := load({"monster": [copy_of("Bandit Captain", "MM", action=swap)]}))
    assert (meg.hp, meg.ac, list(meg.attacks), meg.multiattack) == (40, 15, ["scimitar", "gaff"], [["scimitar"]] * 2)
    assert "Bandit Captain of SRD 5.2.1 stands in" in result.derived[0]


def test_a_copy_of_nothing_known_says_what_it_lacks(load):
    with pytest.raises(NotUnderstood, match=r"no usable number for its Armor Class.*copies Wrecker \(Fen\)"):
        load({"monster": [copy_of("Wrecker", "Fen")]})


@pytest.mark.parametrize("actor", [LURKER, OLD_LURKER])
def test_a_foundry_npc_old_or_new(load, actor):
    lurker = only(result := load(actor))
    assert (lurker.size, lurker.ac, lurker.hp, lurker.saves, lurker.initiative) == ("large", 15, 68, {"wis": 3}, 2)
    assert lurker.attacks == {"claw": melee(4 + 3, "2d6+4", "slashing", 10, extra_damage="1d4", extra_type="acid")}
    spray = {"damage": "6d6", "damage_type": "acid", "range": 30, "area": "30-ft cone", "recharge": 5}
    assert lurker.abilities["spray"] == read_ability({"ability": "dex", "dc": 8 + 3 + 3, "half": True, **spray})
    assert (lurker.multiattack, lurker.resistant, result.people) == (
        [["claw"], ["claw"]],
        ["cold", "nonmagical-slashing"],
        [],
    )
    assert lurker.traits == ["Amphibious"]


HUMANOID = LURKER | {"system": LURKER["system"] | {"details": {"type": {"value": "humanoid"}, "cr": 5}}}


def test_a_humanoid_npc_is_a_person_too(load):
    result = load(HUMANOID)
    assert (result.people[0].sheet.hp, only(result).hp) == (12, 68)


def test_the_one_ship_of_a_collection_still_needs_no_name(file):
    found = read(file({"vehicle": [HERON], "monster": [EEL, WRECKER | {"name": "Marsh Hag"}]}))
    assert "“Storm Eel” and “Marsh Hag” must be imported by name." in choose(found, None).load().unused
    assert choose(found, "marsh").load().ships


def test_a_whole_bestiary_is_kept_and_what_cannot_be_read_is_named(table, file, home):
    spirit = EEL | {"name": "Spirit", "hp": {"special": "half its summoner's"}}
    said = table(f"import {file({'monster': [EEL, spirit, WRECKER]})}")
    assert "Spirit: It gives no usable number for its hit points" in said
    assert (bestiary.creature("storm-eel").hp, bestiary.creature("wrecker").hp) == (60, 27)
    assert "dragged 10 feet" in (home / "creatures" / "storm-eel.toml").read_text("utf-8")


def test_an_import_replaces_no_creature(table, file):
    assert "as kraken-2," in table(f"import {file(EEL | {'name': 'Kraken'})}")
    assert "as kraken-2," in table(f"import {file(EEL | {'name': 'Kraken'})}")
    assert "as kraken-3," in table(f"import {file(WRECKER | {'name': 'Kraken'})}")
    assert [bestiary.creature(key).hp for key in ("kraken", "kraken-2", "kraken-3")] == [481, 60, 27]


def test_with_enemy_one_joins_the_campaign_and_can_attack(table, file):
    table("ship add Widow brig enemy", f"import {file(EEL)} enemy")
    [eel] = table.game.campaign.people.values()
    assert (eel.name, eel.hp, eel.enemy, eel.aboard) == ("Storm Eel", 60, True, "")
    assert list(table.game.campaign.groups[eel.group].creature.attacks) == ["bite"]


def test_a_humanoid_npc_keeps_their_attacks_in_an_enemys_crew(table, file):
    table("ship add Widow brig enemy", f"import {file(HUMANOID)} enemy")
    [mate], [widow] = table.game.campaign.people.values(), table.game.campaign.ships
    assert (mate.ship, list(table.game.campaign.groups[mate.group].creature.attacks)) == (widow, ["claw"])


def acting(load, sentence):
    result = load(WRECKER | {"action": [entry("Deed", sentence)]})
    return only(result).actions["deed"], " ".join(result.unused)


FAILED = (
    "Each creature must make a {@dc 13} Dexterity saving throw, taking 14 ({@damage 4d6}) fire damage on a failed save"
)


@pytest.mark.parametrize(
    ("rest", "half"),
    [
        (", or half as much on a successful one.", True),
        (", or half on a success.", True),
        (" and half that damage if it succeeds.", True),
        (", or half that amount on a success.", True),
        (" (half on a save).", True),
        (". On a success, it takes only half of the fire damage.", True),
        (". On a successful save, a creature takes half as much fire damage.", True),
        (". On a success, the damage is halved.", True),
        (". A successful save halves it.", True),
        (". {@actSaveSuccess} Half.", True),
        (". The eel regains hit points equal to half the damage dealt.", False),
        (", and deals only half damage with its weapons for a minute.", False),
        (", and moves at half speed for half an hour.", False),
    ],
)
def test_what_a_successful_save_leaves(load, rest, half):
    action, _ = acting(load, FAILED + rest)
    assert (action.damages[0][0], action.half) == ("4d6", half)


@pytest.mark.parametrize(
    ("hit", "damages", "reported"),
    [
        ("6 (1d8 + 2) peircing damage.", [("1d8+2", "")], "“peircing” is not a damage type"),
        ("6 (1d8 + 2) Slahsing.", [("1d8+2", "")], "Did you mean slashing?"),
        ("6 (1d8 + 2) peircing damage plus 3 (1d6) fire damage.", [("1d8+2", ""), ("1d6", "fire")], "“peircing”"),
        ("6 (1d8 + 2) cold damage plus 3 (1d6) posion damage.", [("1d8+2", "cold"), ("1d6", "")], "“posion”"),
        ("6 (1d8 + 2) brine damage, or 9 (2d6 + 2) cold damage if it is wet.", [("1d8+2", "")], "“brine”"),
        ("1 pierceing damage.", [("1", "")], "“pierceing”"),
        ("6 (1d8 + 2), and it burns for 3 (1d6) fire damage.", [("1d8+2", "")], "it burns"),
        ("11 (1d6 + 3 plus 1d8) piercing damage.", [("1d6+1d8+3", "piercing")], ""),
    ],
)
def test_an_attack_keeps_its_dice_whatever_their_type(load, hit, damages, reported):
    attack, unused = acting(load, f"{{@atk mw}} {{@hit 4}} to hit, reach 5 ft., one target. {{@h}}{hit}")
    assert attack.damages == damages and reported in unused


def test_a_save_keeps_its_dice_whatever_their_type(load):
    action, unused = acting(load, FAILED.replace("fire", "fier") + ", or half as much on a successful one.")
    assert (action.damages, action.half) == ([("4d6", "")], True) and "“fier”" in unused


def test_a_foundry_attack_keeps_its_dice_whatever_their_type(load):
    result = load(json.loads(json.dumps(OLD_LURKER).replace('@mod", "slashing"', '@mod", "slasing"')))
    assert only(result).attacks["claw"].damages == [("2d6+4", ""), ("1d4", "acid")]
    assert "“slasing” is not a damage type" in " ".join(result.unused)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Goblin", "Goblin Warrior"),
        ("Sahuagin", "Sahuagin Warrior"),
        ("Thug", "Tough"),
        ("Veteran", "Warrior Veteran"),
        ("Swarm of Quippers", "Swarm of Piranhas"),
        ("Giant Sea Horse", "Giant Seahorse"),
    ],
)
def test_a_copy_of_a_creature_that_has_been_renamed(load, old, new):
    result = load({"monster": [{"name": "Docker", "source": "X", "_copy": {"name": old, "source": "MM"}}]})
    docker, original = only(result), bestiary.creature(new)
    assert (docker.name, docker.hp, docker.attacks) == ("Docker", original.hp, original.attacks)
    assert f"the {new} of SRD 5.2.1 stands in" in result.derived[0]


def test_every_former_name_leads_to_a_creature():
    former = json.loads((files("engine.data") / "creatures/former-names.json").read_bytes())
    assert all(bestiary.successor(key) and not bestiary.built_in(key) for key in former)


def old_npc(traits=None, **attributes):
    figures = {"attributes": {"ac": {"value": 12}, "hp": {"max": 20}} | attributes, "details": {"type": "beast"}}
    return {"name": "Crawler", "type": "npc", "data": figures | {"traits": traits}}


@pytest.mark.parametrize(
    ("speed", "speeds"),
    [
        ({"value": "10 ft", "special": "Swim 50 ft"}, {"walk": 10, "swim": 50}),
        ({"value": "Fly 60 ft. (hover)", "special": "Walk 5 ft."}, {"fly": 60, "walk": 5}),
        ({"value": "Walk 40 ft. Burrow 20 ft. Fly 80 ft."}, {"walk": 40, "burrow": 20, "fly": 80}),
        ({"value": "20 ft.", "special": "40 ft. fly, 30 ft. swim"}, {"walk": 20, "fly": 40, "swim": 30}),
        ({"value": "40 ft. swim"}, {"swim": 40}),
        ({"value": "25", "special": "Walk 40 as wolf"}, {"walk": 25}),
        ({"value": 25}, {"walk": 25}),
        ("0 ft., swim 40 ft.", {"swim": 40}),
        ("20 ft. swim 40 ft.", {"walk": 20, "swim": 40}),
    ],
)
def test_speeds_in_the_words_of_older_versions(load, speed, speeds):
    assert only(load(old_npc(speed=speed))).speeds == speeds


def test_a_5etools_speed_in_words(load):
    assert only(load(WRECKER | {"speed": "10 ft., swim 40 ft."})).speeds == {"walk": 10, "swim": 40}


def test_a_speed_in_metres(load):
    assert only(load(old_npc(movement={"walk": 9, "swim": 4.5, "units": "m"}))).speeds == {"walk": 30, "swim": 15}


@pytest.mark.parametrize(
    "senses", ["Blindsight 10 ft., Darkvision 60 ft.", {"type": "String", "value": "darkvision 60"}]
)
def test_senses_in_the_words_of_older_versions(load, senses):
    assert only(load(old_npc({"senses": senses}))).darkvision
