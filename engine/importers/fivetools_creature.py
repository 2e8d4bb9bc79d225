"""A creature from a 5etools bestiary. What it copies may be in the same file, in one beside it, or in the SRD."""

import re
from pathlib import Path

from engine.data import bestiary
from engine.data.files import contents, decoded
from engine.data.tables import within
from engine.folders import file_stem
from engine.importers.creature_builder import SECTIONS, CreatureBuilder, action_key
from engine.importers.creature_text import speeds
from engine.importers.fivetools_copies import LONGEST_LINEAGE, Originals, identity, lineage, resolved
from engine.importers.json_formats import FIVETOOLS_CREATURE
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, amount, as_objects, json_documents, token
from engine.importers.result import Imported
from engine.importers.stat_text import StatText
from engine.importers.unread import JsonDocument
from engine.model.ability import SIZES
from engine.model.creature import MOVEMENTS, Creature
from engine.model.crew import ABILITIES, modifier_of, proficiency_at

DEFENCES = {
    "resist": "resistant",
    "immune": "immune",
    "vulnerable": "vulnerable",
    "conditionimmune": "immune_conditions",
}
STAND_IN = "_standin"  # our own key, on an entry that is made from a creature of the SRD
MOST_ACTIONS = 200


class CopySources:
    """The creatures that a file's own may copy. Other files are opened only when one is wanted."""

    def __init__(self, entries: list[JsonObject], folder: Path) -> None:
        self.originals: Originals = {identity(each): each for each in entries}
        self.folder, self.opened = folder, {source for _, source in self.originals}

    def open(self, entry: JsonObject) -> JsonDocument:
        for _ in range(LONGEST_LINEAGE):
            *_, last = lineage(entry, self.originals)
            if (
                not last.get("_copy")
                or (wanted := identity(last["_copy"])) in self.originals
                or not self._find(*wanted)
            ):
                break
        return resolved(entry, self.originals, FIVETOOLS_CREATURE)

    def _find(self, name: str, source: str) -> bool:
        path = self.folder / f"bestiary-{file_stem(source)}.json"
        if source not in self.opened and path.is_file():
            with within(path.name):
                for document in json_documents(decoded(contents(path)).text):
                    self.originals |= {identity(each): each for each in as_objects(document.get("monster"))}
            self.opened.add(source)
        if (name, source) not in self.originals and (stand_in := bestiary.successor(file_stem(name))):
            self.originals[name, source] = _as_entry(stand_in)
        return (name, source) in self.originals


def _as_entry(creature: Creature) -> JsonObject:
    """Its actions are names only, which is enough for a copy to replace or remove them."""
    sections = {"trait": list(creature.traits), "action": ["multiattack"] if creature.multiattack else []}
    for key, ability in creature.abilities.items():
        sections.setdefault(ability.takes.replace("nothing", "trait"), []).append(key.replace("-", " "))
    return {
        STAND_IN: creature.name,
        "size": creature.size,
        "type": creature.type,
        "cr": creature.challenge,
        "ac": creature.ac,
        "hp": {"average": creature.hp, "formula": creature.hit_dice},
        "speed": creature.speeds,
        "save": creature.saves,
        "passive": creature.passive,
        "skill": {"stealth": creature.stealth},
        "senses": ["darkvision"] if creature.darkvision else [],
        "legendaryactions": creature.legendary,
        **{section: [{"name": name} for name in names] for section, names in sections.items()},
        **creature.scores,
        **{key: getattr(creature, field) for key, field in DEFENCES.items()},
    }


def read(entry: JsonDocument) -> Imported:
    result = Imported()
    builder = CreatureBuilder(result.name(entry.text("name")), result)
    if stand_in := bestiary.built_in(file_stem(entry.text(STAND_IN))):
        result.derived.append(
            f"What it copies is not in this file or beside it, so the {stand_in.name} of SRD 5.2.1 stands in: check it."
        )
        builder.put(resistances=stand_in.resistances)
    _figures(builder, entry)
    _initiative(builder, entry)
    for key, field in DEFENCES.items():
        _defences(builder, field, key, entry)
    builder.put(legendary=entry.integer("legendaryActions"))
    for section in SECTIONS:
        for each in entry.each(section, *(["spellcasting"] if section == "trait" else []))[:MOST_ACTIONS]:
            if not (stand_in and not each.at("entries") and _inherit(builder.creature, stand_in, _name(each))):
                _entry(builder, each, section)
            each.use()
    creature = builder.creature  # a copy may have taken away what the stand-in's routine needs
    blows = ([name for name in blow if name in creature.actions] for blow in creature.multiattack)
    creature.multiattack = [blow for blow in blows if blow]
    creature.abilities = {key: it for key, it in creature.abilities.items() if creature.abilities.keys() >= {*it.uses}}
    return builder.finish(entry.problems)


def _figures(builder: CreatureBuilder, entry: JsonNode) -> None:
    sizes = [each.word()[:1] for each in entry.each("size")]
    armor = next(iter(entry.each("ac")), entry.at("ac"))
    senses = entry.each("senses")
    builder.put(
        size=next((size for size in SIZES if size[0] in sizes), None),
        type=entry.word("type.type.choose.0", "type.type", "type"),
        ac=armor.integer("ac", "", "special"),
        hp=entry.integer("hp.average", "hp", "hp.special"),
        hit_dice=entry.text("hp.formula"),
        stealth=entry.integer("skill.stealth"),
        passive=entry.integer("passive"),
        darkvision=any([each.text() for each in senses if "darkvision" in each.peek()]),  # noqa: C419  (each is used)
    )
    builder.challenge(entry.number("cr.cr", "cr"))
    for ability in ABILITIES:
        builder.score(ability, entry.integer(ability))
        builder.save(ability, entry.integer(f"save.{ability}"))
    told = speeds(entry.stat_text("speed")) if isinstance(entry.at("speed").value, str) else {}
    for movement in MOVEMENTS:
        paths = (f"speed.{movement}.number", f"speed.{movement}", *(["speed"] if movement == "walk" else []))
        builder.speed(movement, told.get(movement) if told else entry.integer(*paths))


def _initiative(builder: CreatureBuilder, entry: JsonNode) -> None:
    creature = builder.creature
    if (times := entry.integer("initiative.proficiency")) is not None:
        proficiency = proficiency_at(int(amount(creature.challenge) or 0))
        builder.put(initiative=modifier_of(creature.scores["dex"]) + times * proficiency)
    builder.put(initiative=entry.integer("initiative.initiative", "initiative"))


def _defences(builder: CreatureBuilder, field: str, key: str, holder: JsonNode, only: str = "") -> None:
    """A list of words, in which a group that holds only in some cases is an object with a list of its own."""
    listing = holder.each(key)
    builder.defence(field, [_plain(each.text("", "special")).lower() for each in listing], only)
    for group in (each for each in listing if each.at(key)):
        note = _plain(f"{group.text('preNote')} {group.text('note')}")
        _defences(builder, field, key, group, note or only or ("at times" if group.is_on("cond") else ""))
        group.use("cond")


def _entry(builder: CreatureBuilder, entry: JsonNode, section: str) -> None:
    """One with a list of named ways to take it, such as a metallic dragon's breaths, is an action for each."""
    name = _name(entry)
    ways = [way for each in entry.each("entries") for way in each.each("items") if way.at("name")]
    opening = [str(each.value) for each in entry.each("entries") if not each.children]
    if (
        ways
        and section != "trait"
        and not re.search(r"\{@(hit|dc) ", str(opening))
        and action_key(name) != "multiattack"
    ):
        builder.entry(section, name, StatText(opening))
        for way in ways[:MOST_ACTIONS]:
            builder.entry(section, f"{_name(way)} {''.join(re.findall(r'[(].*', name))}".strip(), _text(way))
    else:
        builder.entry(section, name, _text(entry))


def _inherit(creature: Creature, stand_in: Creature, name: str) -> bool:
    if (key := action_key(name)) in stand_in.abilities:
        creature.abilities[key] = stand_in.abilities[key]
    elif token(name) == "multiattack":
        creature.multiattack = stand_in.multiattack
    else:
        return False
    return True


def _text(action: JsonNode) -> StatText:
    """With a caster's spells."""
    lists = [("At will", action.each("will"))]
    lists += [(f"{uses}/day", action.each(f"daily.{uses}", f"daily.{uses}e")) for uses in range(1, 10)]
    for level in action.at("spells").members():
        lists.append((f"({slots} slots)" if (slots := level.integer("slots")) else "At will", level.each("spells")))
    names = [
        f"{often}: {', '.join(it.text('', 'entry') for it in spells[:MOST_ACTIONS])}"
        for often, spells in lists
        if spells
    ]
    return StatText([action.stat_text("headerEntries", "entries", "entry").written, *names])


def _name(node: JsonNode) -> str:
    return _plain(node.text("name"))


def _plain(tagged: str) -> str:
    return StatText([tagged]).written
