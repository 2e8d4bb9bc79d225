"""Every spell that can be named: the System Reference Document's, and the table's own. Both are written alike."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from engine.data.ability_toml import ABILITY_FIELDS, read_ability
from engine.data.tables import TomlTable, as_list, keyed, values_of, within, word
from engine.folders import file_stem
from engine.model.ability import ARMS_LENGTH
from engine.model.fields import declared
from engine.model.spell import Spell
from engine.words import one_of

ANY_DC = 10  # stands for the caster's until it is cast


def _with_a_dc(table: object) -> object:
    if not isinstance(table, dict):
        return table
    return table | ({"dc": ANY_DC} if "ability" in table else {}) | ({"escape": ANY_DC} if table.get("escape") else {})


def read_spell(table: object) -> Spell:
    """Its own fields stand among those of its ability, which gives no DC, and `melee` or `ranged` for an attack."""
    own = declared(Spell)
    given = keyed(table, [*own, *(field.key for field in ABILITY_FIELDS.values() if field.key != "dc")])
    figures = values_of(own, {key: given.pop(key) for key in own if key in given})
    if "attack" in given:
        with within("attack"):
            melee = one_of(word(given["attack"]), ("melee", "ranged"), "kind of attack") == "melee"
        given |= {"attack": 0, "reach": given.get("range", ARMS_LENGTH) if melee else 0}
    given["then"] = list(map(_with_a_dc, as_list(given.get("then", []))))
    return Spell(**figures, ability=read_ability(_with_a_dc(given)))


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
