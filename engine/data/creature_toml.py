"""A creature as TOML: its own fields, then a table for each ability."""

from attrs import evolve

from engine.data.ability_toml import ability_table, read_ability
from engine.data.parts import part_name
from engine.data.spellbook import spell_named
from engine.data.tables import TomlTable, require, short_list, values_of, within, word, write
from engine.errors import NotUnderstood
from engine.model.ability import Ability, Outcome
from engine.model.creature import Creature, proficiency_for
from engine.model.crew import ABILITIES, MOST_ATTACKS, modifier_of
from engine.model.fields import Declared, bounded, declared
from engine.model.modifier import Modifier
from engine.model.spell import HIGHEST_LEVEL, spellcasting_modifier
from engine.words import one_of, whole

# Abilities may stand under any of three headings, of which two ask for more.
FIELDS = declared(Creature)
HEADINGS = {name: FIELDS["abilities"]._replace(key=name) for name in ("attacks", "save_actions", "abilities")}
CASTING = {name: declared(Ability)[name] for name in ("takes", "recharge", "per_day", "per_round", "shares", "note")}
CASTING["level"] = Declared(bounded(0, HIGHEST_LEVEL), "level")
SIEGE_MONSTER = Ability(takes="nothing", when="always", then=[Outcome(modifiers=[Modifier("double", ("siege",))])])


def read_creature(document: TomlTable, name: str) -> Creature:
    """The creature, called `name` unless it names itself."""
    values = values_of(
        FIELDS | HEADINGS,
        document,
        "multiattack",
        "spells",
        attacks=lambda table: read_ability(table, "attack", "damage"),
        save_actions=lambda table: read_ability(table, "ability", "dc"),
        abilities=read_ability,
    )
    with within("spells"):
        spells = read_spells(values.pop("spells", {}), values)
    blows = values.pop("multiattack", {})
    abilities = _gathered([*(values.pop(heading, {}) for heading in HEADINGS), spells])
    values.setdefault("speeds", {"walk": 30})
    creature = Creature(**values, abilities=abilities)
    creature.name = creature.name or name
    creature.scores = dict.fromkeys(ABILITIES, 10) | creature.scores
    for field, usual in usual_figures(creature).items():
        setattr(creature, field, values.get(field, usual))
    if "Siege Monster" in creature.traits:  # its name is enough
        creature.traits.remove("Siege Monster")
        abilities.setdefault("siege-monster", SIEGE_MONSTER)
    with within("multiattack"):
        creature.multiattack = _multiattack(blows, creature)
    return creature


def read_spells(written: object, figures: TomlTable) -> dict[str, Ability]:
    """As it casts them, each is one more ability."""
    if not isinstance(written, dict):
        raise NotUnderstood("It must be a table, such as { fireball = { per_day = 1 }, light = {} }.")
    dc, spells = figures.get("spell_dc"), {}
    for name in short_list(list(written)):
        spell, how = spell_named(name, {}), values_of(CASTING, written[name])
        require(figures, *["spell_dc"] * spell.needs_a_dc, *["spell_attack"] * (spell.ability.attack is not None))
        modifier = spellcasting_modifier(dc, proficiency_for(figures.get("challenge", "0")))
        cast = spell.as_cast(how.pop("level", spell.level), dc or 0, figures.get("spell_attack") or 0, modifier)
        spells[spell.id] = evolve(cast, **how)
    return spells


def _gathered(tables: list[dict[str, Ability]]) -> dict[str, Ability]:
    abilities: dict[str, Ability] = {}
    for table in tables:
        if both := sorted(abilities.keys() & table.keys()):
            raise NotUnderstood(f"“{both[0]}” stands under two headings. Give one of them another name.")
        abilities |= table
    for name, ability in abilities.items():
        if ability.shares and ability.shares not in abilities:
            raise NotUnderstood(f"“{name}” shares the uses of “{ability.shares}”, which is not among its abilities.")
        if unknown := [each for each in ability.uses if each not in abilities or abilities[each].uses]:
            raise NotUnderstood(f"“{name}” uses “{unknown[0]}”, which must be an ability that uses no other.")
    return abilities


def creature_document(creature: Creature) -> TomlTable:
    document = write(creature, Creature(**usual_figures(creature)), "name", "ac", "hp", "speeds", row=ability_table)
    return document | ({"multiattack": creature.blows} if creature.multiattack else {})


def usual_figures(creature: Creature) -> TomlTable:
    """The figures that follow from the scores, unless they are given."""
    return {"initiative": modifier_of(creature.scores["dex"]), "passive": 10 + modifier_of(creature.scores["wis"])}


def _multiattack(written: object, creature: Creature) -> list[list[str]]:
    if not isinstance(written, dict):
        raise NotUnderstood("It must say how many of which attack, such as { claw = 2, bite = 1 }.")
    names, blows = list(creature.actions), []
    for key, count in written.items():
        choices = [one_of(part_name(each), names, "attack") for each in key.split(" or ")]
        blows += [list(choices) for _ in range(whole(word(count), 1, MOST_ATTACKS, "The number of attacks"))]
        if len(blows) > MOST_ATTACKS:
            raise NotUnderstood(f"It can have at most {MOST_ATTACKS} attacks.")
    return blows
