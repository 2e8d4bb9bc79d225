"""The table's own rules as TOML. Every value is a number, dice, a word from a list, or text that is only shown."""

from collections.abc import Callable

from attrs import evolve

from engine.commands.registry import VERBS
from engine.data.parts import STOCK, part_name, stem
from engine.data.spellbook import SPELL_FIELDS, read_spell
from engine.data.tables import Fields, TomlTable, as_list, keyed, read, read_by, values_of, within, word
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.campaign import Campaign
from engine.model.crew import ABILITIES, ROLLS
from engine.model.fields import bounded, declared
from engine.model.modifier import CONDITIONS
from engine.model.own_rules import (
    DC,
    LONGEST_NAME,
    MOST_RULES,
    NAME,
    PLAIN,
    ROLE,
    Fix,
    Meal,
    Mishap,
    OwnRule,
    RoleAction,
    ShotKind,
    clash,
    term,
)
from engine.model.ship import Weapon
from engine.model.spell import Spell
from engine.rules.combat.taking_actions import EFFECTS
from engine.rules.core.answers import WORDS
from engine.rules.core.mishaps import MISHAPS
from engine.rules.core.steps import STEPS
from engine.rules.crew.modifiers import MODIFIER_NAMES
from engine.words import nearest, with_commas

CHECKS = {
    name: roll for name, roll in MODIFIER_NAMES.items() if roll in ROLLS and ROLLS[roll].test in ("check", "save")
}
SCORES = {name: ability for name, ability in MODIFIER_NAMES.items() if ability in ABILITIES}
CHECK = evolve(term("check", CHECKS), options=tuple(dict.fromkeys(CHECKS.values())))
FIELDS: dict[str, Fields] = {
    "shot": declared(ShotKind),
    "role_action": read_by(
        declared(RoleAction),
        effect=term("effect", list(EFFECTS)),
        check=CHECK,
        plus=evolve(term("ability", SCORES), options=tuple(ABILITIES)),
        condition=term("condition", list(CONDITIONS)),
    ),
    "mishap": read_by(declared(Mishap), check=CHECK, dc=DC, role=ROLE),
    "meal": read_by(declared(Meal), passes_by=bounded(0, 40), fails_by=bounded(1, 40)),
    "spell": SPELL_FIELDS,
}


def _weapon(value: object) -> str:
    if not (sort := stem(part_name(word(value)))):
        raise NotUnderstood(f"“{word(value)}” names no weapon.")
    return sort


def _check_pairs(values: TomlTable) -> None:
    for one, other in (("check", "dc"), ("dc", "check"), ("plus", "dice")):
        if one in values and other not in values:
            raise NotUnderstood(f"It has {one}, so it needs {other} too.")


def _shot(table: object) -> ShotKind:
    kind = read(ShotKind, table, weapons=_weapon)
    if kind.id in (PLAIN, "tethered"):
        raise NotUnderstood(f"name: “{kind.id}” already means something to load. Choose another name.")
    if kind.range and kind.long_range and kind.range > kind.long_range:
        raise NotUnderstood(f"range: {kind.range} is more than its long_range, {kind.long_range}.")
    if kind.spread > 1 and kind.strikes != "hands":
        raise NotUnderstood('spread: It counts hands, so it needs strikes = "hands".')
    return kind


def _taken_words() -> set[str]:
    """What a line, or a question, can already begin with."""
    return {*(verb.split()[0] for verb in VERBS), *STEPS, *(rule.name for rule in STEPS.values()), *WORDS, "y", "n"}


def _role_action(table: object) -> RoleAction:
    values = values_of(FIELDS["role_action"], table)
    _check_pairs(values)
    id, effect = file_stem(values["name"]), values["effect"]
    if id in _taken_words() or id.startswith(("nat1", "nat2")):
        raise NotUnderstood(f"name: “{id}” already means something when it is typed. Choose another name.")
    template = EFFECTS[effect].summary
    for field in ("dice", "condition"):
        needed = f"{{{field}}}" in template
        if needed and field not in values:
            raise NotUnderstood(f'The effect {effect} needs {field} = "…".')
        if field in values and not needed and (effect, field) != ("none", "dice"):
            raise NotUnderstood(f"{field}: The effect {effect} has no use for it.")
    values.setdefault("cost", "reaction" if effect == "warning-cry" else "action")
    if not values.get("summary"):
        dice = values.get("dice", "") + (f" + {ABILITIES[values['plus']]}" if "plus" in values else "")
        does = template.format(dice=dice, condition=values.get("condition"))
        cost = f"as a {values['cost']}" if values["cost"] != "action" else ""
        values["summary"] = with_commas(does, cost, "once a fight" if values.get("once") else "")
    return RoleAction(id, **values)


def _mishap(table: object) -> Mishap:
    values = values_of(FIELDS["mishap"], table)
    _check_pairs(values)
    if "role" in values and "check" not in values:
        raise NotUnderstood("It has a role to fix it, so it needs check and dc too.")
    fix = Fix(values.pop("check"), values.pop("dc"), values.pop("role", "bosun")) if "check" in values else None
    mishap = Mishap(values.pop("face", None), fix=fix, **values)
    if mishap.id in MISHAPS:
        raise NotUnderstood("name: One of ours has it. To take its place, choose another name and give its face.")
    return mishap


def _meal(table: object) -> Meal:
    values = values_of(FIELDS["meal"], table)
    if ("passes_by" in values) == ("fails_by" in values):
        raise NotUnderstood("It needs either passes_by or fails_by: how far the cook's check is from its DC.")
    return Meal(values.pop("passes_by", 0) - values.pop("fails_by", 0), **values)


def _spell(table: object) -> Spell:
    spell = read_spell(table)
    return evolve(spell, name=NAME.read(spell.name))


READERS: dict[str, Callable[[object], OwnRule]] = {
    "shot": _shot,
    "role_action": _role_action,
    "mishap": _mishap,
    "meal": _meal,
    "spell": _spell,
}


def _place(table: str, number: int, written: object) -> str:
    name = written.get("name") if isinstance(written, dict) else None
    return f"{table} {number}" + (f" ({name[:LONGEST_NAME]})" if isinstance(name, str) else "")


def read_rules(document: TomlTable, source: str) -> list[OwnRule]:
    top, rules = keyed(document, ("name", *READERS)), list[OwnRule]()
    for table, read_rule in READERS.items():
        for number, written in enumerate(as_list(top.get(table, [])), 1):
            with within(_place(table, number, written)):
                if len(rules) == MOST_RULES:
                    raise NotUnderstood(f"A campaign can have at most {MOST_RULES} rules of its own.")
                rule = evolve(read_rule(written), source=source)
                for earlier in rules:
                    if what := clash(rule, earlier):
                        raise NotUnderstood(f"{earlier.name} has the same {what}.")
                rules.append(rule)
    if not rules:
        raise NotUnderstood("It holds no rules.")
    return rules


def check_weapons(rules: list[OwnRule], campaign: Campaign) -> None:
    """A weapon may be of the DM's own making, so only the campaign can tell that one is misspelt."""
    parts = [*STOCK.values(), *(part for ship in campaign.ships.values() for part in ship.parts.values())]
    known = dict.fromkeys(stem(part.name) for part in parts if isinstance(part, Weapon))
    for number, kind in enumerate((rule for rule in rules if isinstance(rule, ShotKind)), 1):
        for sort in kind.weapons:
            if not any(sort in name for name in known):
                with within(f"shot {number} ({kind.name}): weapon"):
                    raise NotUnderstood(f"No ship has a weapon “{sort}”.{nearest(sort, known)}")
