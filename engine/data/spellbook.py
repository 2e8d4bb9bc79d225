"""Every spell that can be named: the System Reference Document's, and the table's own. Both are written alike."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from engine.data.ability_toml import ABILITY_FIELDS, ability_table, read_ability
from engine.data.tables import TomlTable, as_list, keyed, read_by, values_of, within, word, write
from engine.folders import file_stem
from engine.model.ability import ARMS_LENGTH
from engine.model.fields import among, declared
from engine.model.spell import Spell
from engine.words import one_of

ANY_DC = 10  # stands for the caster's until it is cast
ATTACK = among("kind of attack", ("melee", "ranged"))
SPELL_FIELDS = read_by(
    declared(Spell) | {name: each for name, each in ABILITY_FIELDS.items() if name != "dc"}, attack=ATTACK
)


def _with_a_dc(table: object) -> object:
    if not isinstance(table, dict):
        return table
    return table | ({"dc": ANY_DC} if "ability" in table else {}) | ({"escape": ANY_DC} if table.get("escape") else {})


def read_spell(table: object) -> Spell:
    """Its own fields stand among those of its ability, which gives no DC, and `melee` or `ranged` for an attack."""
    own = declared(Spell)
    given = keyed(table, [field.key for field in SPELL_FIELDS.values()])
    figures = values_of(own, {key: given.pop(key) for key in own if key in given})
    if "attack" in given:
        with within("attack"):
            melee = ATTACK.read(word(given["attack"])) == "melee"
        given |= {"attack": 0, "reach": given.get("range", ARMS_LENGTH) if melee else 0}
    given["then"] = list(map(_with_a_dc, as_list(given.get("then", []))))
    return Spell(**figures, ability=read_ability(_with_a_dc(given)))


def spell_table(spell: Spell) -> TomlTable:
    table = write(spell, Spell(name="")) | _without_a_dc(ability_table(spell.ability))
    if "attack" in table:
        table |= {"attack": "melee" if table.pop("reach", 0) else "ranged", "range": spell.ability.range}
    return table | ({"then": list(map(_without_a_dc, table["then"]))} if "then" in table else {})


def _without_a_dc(table: TomlTable) -> TomlTable:
    return {key: value for key, value in table.items() if key != "dc"}


@cache
def _srd() -> dict[str, TomlTable]:
    documents = json.loads(files("engine.data").joinpath("spells.json").read_bytes())
    return {file_stem(document["name"]): document for document in documents}


def spell_keys(own: Mapping[str, Spell]) -> list[str]:
    return sorted({*_srd(), *own})


def spell_named(said: str, own: Mapping[str, Spell]) -> Spell:
    """By its name, or by how only its name begins. The table's own is taken before a built-in one."""
    key = said if said in own or said in _srd() else one_of(file_stem(said) or said, spell_keys(own), "spell")
    return own.get(key) or _built_in(key)


@cache
def _built_in(key: str) -> Spell:
    return read_spell(_srd()[key])
