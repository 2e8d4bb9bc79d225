"""Made-up creatures and characters, in the shapes that other programs write."""

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


def entry(name, *entries):
    return {"name": name, "entries": list(entries)}


# 5etools, in the wording of 2024.
EEL = {
    "name": "Storm Eel",
    "source": "Fen",
    "size": ["L"],
    "type": {"type": "monstrosity", "tags": ["eel"]},
    "ac": [{"ac": 14, "from": ["natural armor"]}],
    "hp": {"average": 60, "formula": "8d10 + 16"},
    "speed": {"walk": 5, "swim": 50, "fly": {"number": 20, "condition": "(hover)"}},
    "initiative": {"proficiency": 1},
    **dict(zip(ABILITIES, (18, 14, 15, 3, 12, 6), strict=True)),
    "save": {"con": "+5"},
    "senses": ["darkvision 60 ft.", "blindsight 10 ft."],
    "passive": 14,
    "immune": ["lightning"],
    "vulnerable": ["cold"],
    "conditionImmune": ["prone"],
    "cr": "5",
    "trait": [entry("Slippery", "Nothing holds it.")],
    "action": [
        entry("Multiattack", "The eel makes two Bite attacks and uses Jolt."),
        entry(
            "Bite",
            "{@atkr m} {@hit 7}, reach 10 ft. {@h}13 ({@damage 2d8 + 4}) Piercing damage plus 3 ({@damage 1d6}) "
            "Lightning damage. The target is dragged 10 feet.",
        ),
        entry(
            "Jolt {@recharge 5}",
            "{@actSave con} {@dc 13}, each creature in a 20-foot Cone. {@actSaveFail} 14 ({@damage 4d6}) Lightning "
            "damage, and the target has the {@condition Stunned|XPHB} condition. {@actSaveSuccess} Half damage only.",
        ),
    ],
}

# 5etools, in the wording of 2014.
WRECKER = {
    "name": "Wrecker",
    "source": "Fen",
    "size": "M",
    "type": "humanoid",
    "ac": [13, {"ac": 15, "condition": "with a shield"}],
    "hp": {"average": 27, "formula": "5d8 + 5"},
    "speed": {"walk": 30},
    **dict(zip(ABILITIES, (14, 12, 12, 10, 10, 10), strict=True)),
    "resist": ["cold", {"resist": ["piercing", "slashing"], "note": "from nonmagical attacks", "cond": True}],
    "cr": "1/2",
    "action": [
        entry("Multiattack", "The wrecker makes three attacks: two with her hooks and one with her gaff."),
        entry("Hook", "{@atk mw} {@hit 4} to hit, reach 5 ft., one target. {@h}4 ({@damage 1d4 + 2}) slashing damage."),
        entry(
            "Gaff",
            "{@atk mw,rw} {@hit 4} to hit, reach 10 ft. or range 20/60 ft., one target. {@h}5 ({@damage 1d6 + 2}) "
            "piercing damage plus 7 ({@damage 2d6}) poison damage if the target is asleep.",
        ),
        entry(
            "Lamp Oil (2/Day)",
            "Each creature in a 15-foot line must make a {@dc 11} Dexterity saving throw, taking 7 ({@damage 2d6}) "
            "fire damage on a failed save, or half as much damage on a successful one.",
        ),
    ],
}


def npc(wrapper, items):
    """Challenge 5, so proficiency +3; Strength +4, Dexterity +2 and Constitution +3."""
    abilities = {name: {"value": score} for name, score in zip(ABILITIES, (18, 14, 16, 6, 10, 8), strict=True)}
    figures = {
        "abilities": abilities | {"wis": {"value": 10, "proficient": 1}},
        "attributes": {
            "hp": {"value": 12, "max": 68, "formula": "8d10 + 24"},
            "ac": {"calc": "natural", "flat": 15},
            "movement": {"walk": 10, "swim": 40},
        },
        "details": {"type": {"value": "monstrosity"}, "cr": 5},
        "traits": {
            "size": "lg",
            "dr": {"value": ["cold", "slashing"], "bypasses": ["mgc"]},
            "ci": {"value": ["prone"]},
        },
    }
    items = [{"_id": name.lower(), "name": name, "type": kind, wrapper: data} for name, kind, data in items]
    return {"name": "Reef Lurker", "type": "npc", wrapper: figures, "items": items}


ACTION = {"activation": {"type": "action"}}
CLAW = {
    "range": {"reach": 10},
    "damage": {"base": {"number": 2, "denomination": 6, "types": ["slashing"]}},
    "activities": {
        "a": ACTION | {"type": "attack", "damage": {"parts": [{"number": 1, "denomination": 4, "types": ["acid"]}]}}
    },
}
SPRAY = {
    "uses": {"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
    "activities": {
        "a": ACTION
        | {
            "type": "save",
            "target": {"template": {"type": "cone", "size": "30"}},
            "damage": {"onSave": "half", "parts": [{"number": 6, "denomination": 6, "types": ["acid"]}]},
            "save": {"ability": ["dex"], "dc": {"calculation": "con"}},
        }
    },
}
TWO_CLAWS = "<p>The [[lookup @name lowercase]]{monster} makes two [[/item .claw]] attacks.</p>"
LURKER = npc(
    "system",
    [
        ("Claw", "weapon", CLAW),
        ("Spray", "feat", SPRAY),
        ("Multiattack", "feat", {"description": {"value": TWO_CLAWS}}),
        ("Amphibious", "feat", {}),
    ],
)

OLD_CLAW = {
    "actionType": "mwak",
    "range": {"value": 10},
    "damage": {"parts": [["2d6 + @mod", "slashing"], ["1d4", "acid"]]},
}
OLD_SPRAY = {
    "description": {"value": "<p>Those who save take half as much damage.</p>"},
    "actionType": "save",
    "target": {"value": 30, "type": "cone"},
    "damage": {"parts": [["6d6", "acid"]]},
    "save": {"ability": "dex", "scaling": "con"},
    "recharge": {"value": 5},
}
OLD_LURKER = npc(
    "data",
    [
        ("Claw", "weapon", ACTION | OLD_CLAW),
        ("Spray", "feat", ACTION | OLD_SPRAY),
        ("Multiattack", "feat", ACTION | {"description": {"value": "The lurker makes two attacks with its claws."}}),
        ("Amphibious", "feat", {}),
    ],
)


def modifier(kind, subject, value=None, **more):
    return {"type": kind, "subType": subject, "value": value} | more


def gear(id, name, equipped=True, **definition):
    return {"equipped": equipped, "definition": {"id": id, "name": name} | definition}


# D&D Beyond: a rogue of level 4.
WREN = {
    "name": "Wren Hale",
    "baseHitPoints": 23,
    "removedHitPoints": 5,
    "stats": [{"id": id, "value": score} for id, score in enumerate((10, 15, 12, 10, 14, 8), 1)],
    "classes": [{"level": 4, "isStartingClass": True, "definition": {"name": "Rogue"}}],
    "inventory": [gear(1, "Studded Leather", armorClass=12, armorTypeId=1)],
    "modifiers": {
        "race": [modifier("bonus", "dexterity-score", 2), modifier("set-base", "darkvision", 60)],
        "class": [
            modifier("proficiency", "dexterity-saving-throws"),
            modifier("proficiency", "perception"),
            modifier("expertise", "perception"),
            modifier("proficiency", "stealth", friendlySubtypeName="Stealth"),
        ],
        "background": [modifier("proficiency", "navigators-tools"), modifier("proficiency", "vehicles-water")],
    },
}
