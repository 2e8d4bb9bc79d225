"""The table's own rules written down again, as `rules_toml` would read them."""

from collections.abc import Iterable

from attrs import evolve

from engine.data.spellbook import spell_table
from engine.data.tables import TomlTable, write
from engine.importers.rules_toml import READERS
from engine.model.own_rules import Meal, Mishap, OwnRule, RoleAction, ShotKind
from engine.model.spell import Spell


def _role_action(action: RoleAction) -> TomlTable:
    """A summary that was made from its figures is left out, so that it follows them when they change."""
    usual = RoleAction("", "", (), "", "", cost="reaction" if action.effect == "warning-cry" else "action")
    table = write(action, usual)
    bare = {key: value for key, value in table.items() if key != "summary"}
    return bare if READERS["role_action"](bare) == evolve(action, source="") else table


def _mishap(mishap: Mishap) -> TomlTable:
    table = write(mishap, Mishap(None, ""))
    if mishap.sky is not None:
        table["ships"] = "sky" if mishap.sky else "water"
    if "mending" in table:
        table["mending"] = True
    return table | ({"check": fix.roll, "dc": fix.dc, "role": fix.role} if (fix := mishap.fix) else {})


def rule_table(rule: OwnRule) -> tuple[str, TomlTable]:
    """The heading that it stands under, and its table."""
    match rule:
        case ShotKind():
            return "shot", write(rule, ShotKind(""))
        case RoleAction():
            return "role_action", _role_action(rule)
        case Mishap():
            return "mishap", _mishap(rule)
        case Spell():
            return "spell", spell_table(rule)
    return "meal", write(rule, Meal(0, "")) | {"fails_by" if rule.margin < 0 else "passes_by": abs(rule.margin)}


def rules_document(rules: Iterable[OwnRule]) -> TomlTable:
    document: TomlTable = {}
    for heading, table in map(rule_table, rules):
        document.setdefault(heading, []).append(table)
    return document
