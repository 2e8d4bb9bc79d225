"""Ships and people of our own, with the oddities that real files have."""

HERON = {
    "name": "Marsh Heron",
    "source": "Fen",
    "terrain": ["sea"],
    "capCrew": "24",
    "capCargo": 0.5,
    "dex": 7,
    "immune": ["poison", "cold", {"immune": ["fire"], "note": "while wet"}],
    "hull": {"ac": 14, "hp": "330", "dt": 12},
    "control": [{"name": "Tiller", "ac": 17, "hp": 35}, {"name": "Gasbag", "ac": 11, "hp": 60}],
    "movement": [
        {"name": "Oars", "ac": 12, "hp": 80, "speed": [{"entries": ["25 ft. (requires at least twelve crew)"]}]},
        {
            "name": "Sails",
            "ac": 11,
            "hp": 90,
            "hpNote": "-10 ft. speed per 20 damage taken",
            "locomotion": [
                {
                    "entries": [
                        "sails, speed 40 ft.; 10 ft. while sailing into the wind; 55 ft. while sailing with the wind."
                    ]
                }
            ],
        },
    ],
    "weapon": [
        {
            "name": "Cannons",
            "count": 2,
            "ac": 19,
            "hp": 70,
            "entries": ["{@atk rw} {@hit 7} to hit, range 500/2,000 ft. {@h}33 ({@damage 6d10}) bludgeoning damage."],
        },
        {"name": "Iron Beak", "ac": 20, "hp": 45, "dt": 5, "entries": ["It looks fierce."]},
    ],
    "actionThresholds": {"0": 0, "1": 2, "2": 12},
}

MIDGE = {
    "name": "Midge",
    "source": "Fen",
    "vehicleType": "ELEMENTAL_AIRSHIP",
    "terrain": ["air"],
    "capCrew": 3,
    "pace": {"fly": "6½"},
    "speed": {"fly": {"number": 65, "condition": "[hover]"}, "canHover": True},
    "hull": {"ac": 13, "hp": 120},
    "station": [{"name": "Helm", "ac": 14, "hp": 15}],
    "weapon": [
        {
            "name": "Sting",
            "action": [
                {"name": "Jab", "entries": ["{@atkr mw} {@hit 4}, reach 15 ft. {@h}9 ({@damage 2d8}) Force damage."]}
            ],
        }
    ],
}

OLD_VEHICLE = {
    "name": "Old Gannet",
    "type": "vehicle",
    "data": {
        "abilities": {"dex": {"value": 6}},
        "attributes": {
            "ac": {"value": 14},
            "hp": {"value": 210, "max": 240, "dt": 10},
            "capacity": {"creature": "16 crew, 8 passengers", "cargo": 30},
            "actions": {"value": 0, "thresholds": {"0": 12, "1": 6, "2": 2}},
        },
    },
    "items": [
        {"name": "Hull", "type": "equipment", "data": {"armor": {"type": "vehicle", "value": 14}, "hp": {"max": 240}}},
        {
            "name": "Control: Helm",
            "type": "equipment",
            "data": {"armor": {"type": "vehicle", "value": 17}, "hp": {"value": 0, "max": 30}},
        },
        {
            "name": "Sails",
            "type": "equipment",
            "data": {
                "armor": {"type": "vehicle", "value": 12},
                "hp": {"value": 55, "max": 80, "conditions": "-10 ft. speed per 20 damage taken"},
                "speed": {"value": 35},
                "description": {"value": "<p>10&nbsp;ft. while sailing into the wind; 45 ft. with the wind</p>"},
            },
        },
        {
            "name": "Ballista",
            "type": "weapon",
            "data": {
                "weaponType": "siege",
                "quantity": 2,
                "attackBonus": "7",
                "damage": {"parts": [["3d8", "piercing"]]},
                "range": {"value": 100, "long": 400},
            },
        },
        {"name": "Salt Pork", "type": "loot", "data": {}},
    ],
}

NEW_VEHICLE = {
    "name": "New Swift",
    "type": "vehicle",
    "system": {
        "details": {"type": "air", "biography": {"value": "<p><b>Speed:</b> 7 mph</p><p><b>Crew:</b> 9</p>"}},
        "attributes": {
            "ac": {"calc": "custom", "formula": "16", "flat": 0},
            "hp": {"value": None, "max": 150},
            "capacity": {"creature": "29", "cargo": {"value": 2, "units": "tn"}},
            "travel": {"speeds": {}},
        },
    },
    "items": [
        {
            "name": "Spark Thrower",
            "type": "weapon",
            "system": {
                "type": {"value": "siege"},
                "damage": {"base": {"number": 4, "denomination": 6, "bonus": "", "types": ["lightning"]}},
                "range": {"value": 30, "long": 90, "units": "m"},
                "activities": {"a1": {"type": "attack", "attack": {"bonus": "8", "flat": True}}},
            },
        }
    ],
}

RING = {"name": "Ward", "transfer": True, "changes": [{"key": "system.attributes.ac.bonus", "mode": 2, "value": "+1"}]}
CHARACTER = {
    "name": "Isolde Reed",
    "type": "character",
    "system": {
        "abilities": {
            "str": {"value": 8},
            "dex": {"value": 16, "proficient": 1},
            "con": {"value": 14},
            "int": {"value": 12},
            "wis": {"value": 15},
            "cha": {"value": 10},
        },
        "skills": {"prc": {"value": 2}, "per": {"value": 1}, "prf": {"value": 0, "bonuses": {"check": "1 + 1d4"}}},
        "tools": {"navg": {"value": 1}, "water": {"value": 1}},
        "attributes": {"hp": {"value": 20, "max": None}, "ac": {"calc": "default"}, "init": {"bonus": "2"}},
    },
    "effects": [RING],
    "items": [
        {
            "type": "class",
            "system": {
                "levels": 5,
                "hd": {"denomination": "d8"},
                "advancement": {
                    "x": {"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 7, "4": 2, "5": "avg"}}
                },
            },
        },
        {
            "type": "equipment",
            "system": {"equipped": True, "type": {"value": "medium"}, "armor": {"value": 14, "dex": 2}},
        },
        {"type": "equipment", "system": {"equipped": False, "type": {"value": "shield"}, "armor": {"value": 2}}},
        {"type": "equipment", "system": {"equipped": True}, "effects": [RING]},
        {"type": "race", "system": {"senses": {"ranges": {"darkvision": 60}}}},
    ],
}
