"""One made-up creature in each form of stat block: AC 13, 22 HP, swim 40, and a bite of +4 for 1d8+2."""

BOOK_2014 = """BRINE HOUND
Medium beast, unaligned
Armor Class 13 (natural armor)
Hit Points 22 (4d8 + 4)
Speed 30 ft., swim 40 ft.
STR DEX CON INT WIS CHA
14 (+2) 12 (+1) 12 (+1) 3 (−4) 12 (+1) 6 (−2)
Saving Throws Con +3
Damage Resistances cold; bludgeoning, piercing, and
slashing from nonmagical attacks
Condition Immunities prone
Senses darkvision 60 ft.,
passive Perception 11
Challenge 1 (200 XP)
Salt Sense. The hound knows the way to the
Sunken Court. It is never lost.
ACTIONS
Bite. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
Hit: 6 (1d8
+ 2) pierc-
ing damage.
"""

BOOK_2024 = """Brine Hound
Medium Beast, Unaligned
AC 13 Initiative +1 (11)
HP 22 (4d8 + 4)
Speed 30 ft., Swim 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 14 +2 +2 Dex 12 +1 +1 Con 12 +1 +3
Int 3 −4 −4 Wis 12 +1 +1 Cha 6 −2 −2
Resistances Cold
Immunities Prone
Senses Darkvision 60 ft.; Passive Perception 11
CR 1 (XP 200; PB +2)
Traits
Salt Sense. The hound knows the way to the Sunken Court. It is never lost.
Actions
Bite. Melee Attack Roll: +4, reach 5 ft. Hit: 6 (1d8 + 2)
Piercing damage.
"""

WEB_PAGE = (
    "Brine Hound\nMedium beast, unaligned\n\nArmor Class\n13\nHit Points\n22 (4d8 + 4)\nSpeed\n30 ft., swim 40 ft.\n"
    "STR\n14 (+2)\nDEX\n12 (+1)\nCON\n12 (+1)\nINT\n3 (-4)\nWIS\n12 (+1)\nCHA\n6 (-2)\nSaving Throws CON +3\n"
    + BOOK_2024[BOOK_2024.index("Resistances") :]
    + "\nDescription\nLoyal. It follows ships.\n"
)

OLD_BREW = """# The Salt Marsh
Hounds. They hunt here.
___
> ## Brine Hound
>*Medium beast, unaligned*
> ___
> - **Armor Class** 13 (natural armor)
> - **Hit Points** 22 (4d8 + 4)
> - **Speed** 30 ft., swim 40 ft.
>___
>|STR|DEX|CON|INT|WIS|CHA|
>|:---:|:---:|:---:|:---:|:---:|:---:|
>|14 (+2)|12 (+1)|12 (+1)|3 (-4)|12 (+1)|6 (-2)|
>___
> - **Saving Throws** Con +3
> - **Damage Resistances** cold
> - **Condition Immunities** prone
> - **Senses** darkvision 60 ft., passive Perception 11
> - **Challenge** 1 (200 XP)
> ___
> ***Salt sense.*** The hound knows the way to the Sunken Court. It is never lost.
> ### Actions
> ***Bite.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 6 (1d8 + 2) piercing damage.

***Treasure.*** A collar of pearls.
"""

NEW_BREW = """{{monster,frame
## Brine Hound
*Medium Beast, Unaligned*
{{stats
{{vitals
**AC** :: 13
**HP** :: 22 (4d8 + 4)
**Speed** :: 30 ft., Swim 40 ft.
\\column
**Initiative** :: +1 (11)
}}
{{tables
|   |   | MOD | SAVE |
|:--|:-:|:---:|:----:|
|Str| 14| +2  | +2   |
|Int| 3 | -4  | -4   |

|   |   | MOD | SAVE |
|:--|:-:|:---:|:----:|
|Dex| 12| +1  | +1   |
|Wis| 12| +1  | +1   |

|   |   | MOD | SAVE |
|:--|:-:|:---:|:----:|
|Con| 12| +1  | +3   |
|Cha| 6 | -2  | -2   |
}}
**Resistances** :: Cold
**Immunities** :: Prone
**Senses** :: Darkvision 60 ft., Passive Perception 11
**CR** :: 1 (XP 200)
}}
### Traits
***Salt Sense.*** The hound knows the way to the Sunken Court. It is never lost.
:
### Actions
***Bite.*** *Melee Attack Roll:* +4, reach 5 ft. *Hit:* 6 (1d8 + 2) Piercing damage.
}}
***Treasure.*** A collar of pearls.
"""

YAML = """name: Brine Hound
size: Medium
type: beast
ac: 13
hp: 22
hit_dice: 4d8 + 4
speed: 30 ft., swim 40 ft.
stats: [14, 12, 12, 3, 12, 6]
saves:
  - constitution: 3
damage_resistances: cold
condition_immunities: prone
senses: darkvision 60 ft., passive Perception 11
cr: 1
traits:
  - [Salt Sense, "The hound knows the way to the [[Places/Court|Sunken Court]]. It is never lost."]
actions:
  - name: Bite
    desc: "*Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage."
"""

TETRA_CUBE = {
    "name": "Brine Hound",
    "shortName": "hound",
    "size": "medium",
    "type": "beast",
    "cr": "1",
    "hitDice": 4,
    "armorName": "natural armor",
    "natArmorBonus": 2,
    "speed": 30,
    "swimSpeed": "40",
    "darkvision": 60,
    "strPoints": 14,
    "dexPoints": 12,
    "conPoints": "12",
    "intPoints": 3,
    "wisPoints": 12,
    "chaPoints": 6,
    "sthrows": [{"name": "con"}],
    "damagetypes": [{"name": "cold", "type": "r"}],
    "conditions": [{"name": "prone"}],
    "abilities": [{"name": "Salt Sense", "desc": "The [MON] knows the way to the Sunken Court. It is never lost."}],
    "actions": [
        {
            "name": "Bite",
            "desc": "_Melee Weapon Attack:_ [STR ATK] to hit, reach 5 ft. _Hit:_ [STR D8] piercing damage.",
        }
    ],
    "isLegendary": False,
    "legendaries": [{"name": "Snap", "desc": "The [MON] makes a bite attack."}],
}
