"""The YAML of Obsidian's Fantasy Statblocks: in a `statblock` fence, in a note's properties, or bare."""

import re
from functools import partial
from textwrap import dedent

from engine.errors import NotUnderstood
from engine.importers import written_block
from engine.importers.candidates import CREATURES, Candidate, Contents
from engine.importers.json_node import JsonNode
from engine.importers.markup import inline
from engine.importers.written_block import Entry, WrittenBlock
from engine.model.crew import ABILITIES

LONGEST_BLOCK = 30_000
FENCE = re.compile(r"(?m)^[> ]{0,20}```statblock *\n((?:(?![> ]{0,20}```).*+\n?)*+)")
PROPERTIES = re.compile(r"(?:---\n)?((?:(?!---$).*+\n?)*+)", re.M)
LABELS = {
    "ac": "ac",
    "hp": "hp",
    "speed": "speed",
    "senses": "senses",
    "challenge": "cr",
    "vulnerable": "damage_vulnerabilities",
    "resistant": "damage_resistances",
    "immune": "damage_immunities",
    "immune_conditions": "condition_immunities",
    "legendary": "legendary_description",
}
SECTIONS = {
    "trait": "traits",
    "action": "actions",
    "bonus": "bonus_actions",
    "reaction": "reactions",
    "legendary": "legendary_actions",
    "mythic": "mythic_actions",
}
LEFT_OUT = {
    "monster": "It draws on {}, which is not in this note, so only its own figures are read.",
    "extends": "It extends {}, which is not in this note, so only its own figures are read.",
    "lair_actions": "Its lair actions.",
    "regional_effects": "Its regional effects.",
}


def taken_from(text: str, title: str) -> tuple[Contents, str]:
    """Its creatures, and the rest of the text. One with no name has the note's title."""
    sources = [dedent(re.sub(r"(?m)^(?: ?>)+", "", source)) for source in FENCE.findall(text)]
    top = PROPERTIES.match(text)
    if not sources and top and all(re.search(rf"(?m)^\"?{key}\"?:", top[1]) for key in ("ac", "hp", "stats")):
        sources, text = [top[1]], text[top.end() :]
    found = Contents()
    for source in sources:
        named = re.search(r"(?m)^\"?(?:name|monster|creature)\"?: *(.{1,200})", source)
        name = inline(named[1]).strip("\"'") if named else title
        found.append(Candidate(name, "creature", partial(_block, name, source), written_block.read, group=CREATURES))
    return found, FENCE.sub("", text)


def _parsed(source: str) -> JsonNode:
    import yaml

    if len(source) > LONGEST_BLOCK:
        raise NotUnderstood(f"It is longer than the limit for one stat block, {LONGEST_BLOCK:,} characters.")
    try:  # this loader makes only text, lists and tables: `no` and `1:30` stay as they are written
        return JsonNode(yaml.load(source, yaml.BaseLoader))
    except yaml.YAMLError as error:
        place = getattr(error, "problem_mark", None)
        where = f", at line {place.line + 1} of the block" if place else ""
        raise NotUnderstood(f"It is not valid YAML{where}. Text with a colon in it needs quotation marks.") from None


def _words(node: JsonNode) -> str:
    """Text, a list of it, or a list of such as `dexterity: 5`."""
    pairs = ((key, each) for item in node.each()[:100] for key, each in (item.children or {"": item}).items())
    said = (f"{key} {each.value}" for key, each in pairs if isinstance(each.value, str))
    return ", ".join(" ".join(map(inline, each.splitlines())).strip() for each in said)


def _block(name: str, source: str) -> WrittenBlock:
    note = _parsed(source)
    figures = {label: _words(note.at(key)) for label, key in LABELS.items()}
    figures["kind"] = f"{note.text('size')} {note.text('type')}"
    figures["hp"] += f" ({dice})" if (dice := note.text("hit_dice")) else ""
    figures["initiative"] = note.text("initiative")
    figures["scores"] = " ".join(f"{it} {each.text()}" for it, each in zip(ABILITIES, note.each("stats"), strict=False))
    figures["saves"], figures["skills"] = _words(note.at("saves")), _words(note.at("skillsaves"))
    block = WrittenBlock(name, figures)
    for section, key in SECTIONS.items():
        for each in note.each(key)[: written_block.MOST_ENTRIES]:
            title, text = inline(each.text("name", "0")), _words(each.at("desc", "1"))
            if section == "legendary" and title.lower() in ("", "legendary actions"):
                figures["legendary"] += text
            elif title or text:
                block.entries.append(Entry(section, title.rstrip(".") or f"Other {section}", text))
    if spells := _words(note.at("spells")):
        block.entries.append(Entry("trait", "Spellcasting", spells))
    block.left_out = [said.format(note.text(key)) for key, said in LEFT_OUT.items() if note.at(key)]
    return block
