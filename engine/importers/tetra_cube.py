"""A .monster file from Tetra-cube's generator. It stores no totals, so they are worked out as that page does."""

import re
from functools import partial

from engine.importers import written_block
from engine.importers.candidates import CREATURES, Candidate, Contents
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy
from engine.importers.markup import inline
from engine.importers.written_block import Entry, WrittenBlock
from engine.model.ability import SIZES
from engine.model.creature import MOVEMENTS
from engine.model.crew import ABILITIES, modifier_of, proficiency_at

HIT_DIE = dict(zip(SIZES, (4, 6, 8, 10, 12, 20), strict=True))
LIGHT = {"padded armor": 11, "leather armor": 11, "studded leather": 12}
MEDIUM = {"hide armor": 12, "chain shirt": 13, "scale mail": 14, "breastplate": 14, "half plate": 15}
HEAVY = {"ring mail": 14, "chain mail": 16, "splint": 17, "plate": 18}
SECTIONS = {
    "trait": "abilities",
    "action": "actions",
    "bonus": "bonusActions",
    "reaction": "reactions",
    "legendary": "legendaries",
    "mythic": "mythics",
}
SWITCHES = {"legendary": "isLegendary", "mythic": "isMythic"}  # the page keeps what is switched off
DEFENCES = {"v": "vulnerable", "r": "resistant", "i": "immune"}
SENSES = ("blindsight", "darkvision", "tremorsense", "truesight")
# [STR ATK], [WIS SAVE + 1], [DEX 2D8], [3D6]
FORMULA = rf"(?i)\[(?=\w)({'|'.join(ABILITIES)})? ?(?:(atk|save)|(\d{{0,3}})d(\d{{1,3}}))? ?(?:([+-]) ?(\d{{1,3}}))?\]"


def recognises(document: JsonObject) -> bool:
    return "strpoints" in document and "hitdice" in document


def contents(documents: list[JsonObject]) -> Contents:
    return Contents(
        Candidate(tidy(each.get("name")), "creature", partial(_block, each), written_block.read, group=CREATURES)
        for each in filter(recognises, documents)
    )


def _block(document: JsonObject) -> WrittenBlock:
    monster = JsonNode(document)
    block = WrittenBlock(monster.text("name"), _figures(monster))
    for section, key in SECTIONS.items():
        if section not in SWITCHES or monster.is_on(SWITCHES[section]):
            for each in monster.each(key)[: written_block.MOST_ENTRIES]:
                block.entries.append(Entry(section, inline(each.text("name")), _filled(monster, each.at("desc"))))
    switches = {"isLair": "Its lair actions.", "isRegional": "Its regional effects."}
    block.left_out = [said for switch, said in switches.items() if monster.is_on(switch)]
    return block


def _modifier(monster: JsonNode, ability: str) -> int:
    return modifier_of(monster.integer(f"{ability}Points") or 10)


def _proficiency(monster: JsonNode) -> int:
    rating = monster.integer("cr")
    return (monster.integer("customProf") or 0) if rating is None else proficiency_at(rating)


def _figures(monster: JsonNode) -> dict[str, str]:
    proficiency = _proficiency(monster)
    skills = {each.word("name"): 2 if each.at("note") else 1 for each in monster.each("skills")}
    passive = 10 + _modifier(monster, "wis") + proficiency * skills.pop("perception", 0)
    senses = [f"{sense} {feet} ft" for sense in SENSES if (feet := monster.integer(sense))]
    speeds = [f"{way} {monster.integer(f'{way}Speed'.removeprefix('walk')) or 0}" for way in MOVEMENTS]
    saves = [each.word("name") for each in monster.each("sthrows")]
    defences = monster.each("damagetypes", "specialdamage")
    return {
        "kind": f"{monster.text('size')} {monster.text('type')}",
        "ac": _armor_class(monster),
        "hp": monster.text("hpText") if monster.is_on("customHP") else _hit_points(monster),
        "speed": monster.text("speedDesc") if monster.is_on("customSpeed") else ", ".join(speeds),
        "scores": " ".join(f"{ability} {monster.text(f'{ability}Points') or 0}" for ability in ABILITIES),
        "saves": ", ".join(f"{ability} {_modifier(monster, ability) + proficiency:+}" for ability in saves),
        "skills": ", ".join(skills),
        "senses": ", ".join([*senses, f"passive Perception {passive}"]),
        "challenge": monster.text("customCr" if monster.peek("cr") == "*" else "cr"),
        "immune_conditions": ", ".join(each.text("name") for each in monster.each("conditions")),
        "legendary": _filled(monster, monster.at("legendariesDescription")) * monster.is_on("isLegendary"),
        **{
            field: "; ".join(each.text("name") for each in defences if each.peek("type") == code)
            for code, field in DEFENCES.items()
        },
    }


def _armor_class(monster: JsonNode) -> str:
    armor, dexterity = monster.word("armorName"), _modifier(monster, "dex")
    if armor == "other":
        return inline(monster.text("otherArmorDesc"))
    natural = (monster.integer("natArmorBonus") or 0) if armor == "natural armor" else 0
    worn = MEDIUM[armor] + min(dexterity, 2) if armor in MEDIUM else HEAVY.get(armor, LIGHT.get(armor, 10) + dexterity)
    total = worn + natural + (monster.integer("shieldBonus") or 0)
    return f"{total} ({total + 3} with mage armor)" if armor == "mage armor" else str(total)


def _hit_points(monster: JsonNode) -> str:
    count, die = monster.integer("hitDice"), HIT_DIE.get(monster.word("size"))
    return _rolled(count, die, count * _modifier(monster, "con")) if count and die else ""


def _rolled(count: int, die: int, bonus: int) -> str:
    return f"{max(count * (die + 1) // 2 + bonus, 1)} ({count}d{die}{f'{bonus:+}' if bonus else ''})"


def _filled(monster: JsonNode, node: JsonNode) -> str:
    """The text, with the page's formulas worked out."""

    def worked_out(formula: re.Match[str]) -> str:
        ability, use, count, die, sign, more = (each.lower() for each in formula.groups(""))
        bonus = (_modifier(monster, ability) if ability else 0) + int(sign + more or 0)
        if die:
            return _rolled(int(count or 1), int(die), bonus)
        bonus += _proficiency(monster) if use else 0
        return str(8 + bonus) if use == "save" else f"{bonus:+}"

    name = monster.text("shortName") or monster.text("name")
    text = re.sub(r"(?i)\[mons?\]", lambda _: name, node.value[:10_000] if isinstance(node.value, str) else "")
    return "\n".join(map(inline, re.sub(FORMULA, worked_out, text).splitlines()))
