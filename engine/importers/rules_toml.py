"""The table's own rules as TOML. Every value is a number, dice, a word from a list, or text that is only shown."""

from collections.abc import Callable, Iterable
from typing import Any
from unicodedata import normalize

from engine.commands.registry import VERBS
from engine.data.parts import STOCK, part_name, stem
from engine.data.tables import TomlTable, as_list, keyed, short_list, within, word
from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.campaign import Campaign
from engine.model.crew import ABILITIES, ROLES, ROLLS
from engine.model.fields import SWITCH
from engine.model.own_rules import MOST_RULES, PLAIN, Fix, Meal, Mishap, OwnRule, RoleAction, ShotKind, clash
from engine.model.ship import DAMAGE_TYPES, Weapon
from engine.rules.combat.taking_actions import EFFECTS
from engine.rules.core.answers import WORDS
from engine.rules.core.conditions import CONDITIONS
from engine.rules.core.steps import STEPS
from engine.rules.crew.modifiers import MODIFIER_NAMES
from engine.rules.ship.mishaps import MISHAPS
from engine.words import nearest, pick, whole, with_commas

Reader = Callable[[Any], Any]

LONGEST_NAME, LONGEST_SUMMARY = 30, 120
LARGEST_ROLL = 1000
COSTS = ("action", "bonus action", "reaction")
CHECKS = {
    name: roll for name, roll in MODIFIER_NAMES.items() if roll in ROLLS and ROLLS[roll].test in ("check", "save")
}
SCORES = {name: ability for name, ability in MODIFIER_NAMES.items() if ability in ABILITIES}
STRUCK = {part: part for part in ("hull", "sails", "mast", "oars", "helm", "crystal", "engine", "weapon", "hands")}


def _number(low: int, high: int) -> Reader:
    return lambda value: whole(word(value), low, high, "It")


def _choice(what: str, among: Iterable[str] | dict[str, Any]) -> Reader:
    """Spaces, hyphens and underscores are all alike."""
    meanings = among if isinstance(among, dict) else {name: name for name in among}
    by_stem = {file_stem(name): meaning for name, meaning in meanings.items()}
    return lambda value: pick(file_stem(word(value)) or word(value), by_stem, what)


def _several(read: Reader) -> Reader:
    def read_all(value: object) -> tuple[Any, ...]:
        if not (found := tuple(dict.fromkeys(map(read, short_list(value))))):
            raise NotUnderstood("The list is empty.")
        return found

    return read_all


def _text(longest: int) -> Reader:
    def read(value: object) -> str:
        text = normalize("NFC", word(" ".join(value.split()) if isinstance(value, str) else value))
        if len(text) > longest:
            raise NotUnderstood(f"It is longer than {longest} characters.")
        return text

    return read


def _name(value: object) -> str:
    name: str = _text(LONGEST_NAME)(value)
    if not file_stem(name)[:1].isalpha():
        raise NotUnderstood("A name must begin with a letter, so that it can be typed.")
    return name


def _summary(value: object) -> str:
    return str(_text(LONGEST_SUMMARY)(value)).rstrip(".")


def _dice(value: object) -> str:
    dice = Dice.read(word(value))
    if dice.total(dice.most) > LARGEST_ROLL:
        raise NotUnderstood(f"“{dice}” can come to more than the limit of {LARGEST_ROLL:,}.")
    return str(dice)


def _weapon(value: object) -> str:
    if not (sort := stem(part_name(word(value)))):
        raise NotUnderstood(f"“{word(value)}” names no weapon.")
    return sort


YES_OR_NO = _choice("answer", SWITCH)
ROLE = _choice("role", ROLES)
CHECK = {"check": _choice("check", CHECKS), "dc": _number(1, 40)}


def _values(written: object, readers: dict[str, Reader], *needed: str) -> TomlTable:
    values = {}
    for name, value in keyed(written, ("name", *readers)).items():
        with within(name):
            values[name] = readers.get(name, _name)(value)
    for name in ("name", *needed):
        if name not in values:
            raise NotUnderstood(f'It needs {name} = "…".')
    for one, other in (("check", "dc"), ("dc", "check"), ("plus", "dice")):
        if one in values and other not in values:
            raise NotUnderstood(f"It has {one}, so it needs {other} too.")
    return values


def _shot(written: object, source: str) -> ShotKind:
    readers = {
        "weapon": _several(_weapon),
        "strikes": _choice("thing to strike", STRUCK | {"masts": "mast", "crew": "hands"}),
        "spread": _number(1, 20),
        "attack": _number(-10, 10),
        "damage": _dice,
        "damage_type": _choice("damage type", DAMAGE_TYPES),
        **dict.fromkeys(("range", "long_range"), _number(5, 100_000)),
        **dict.fromkeys(("holes", "blast", "fells_masts"), YES_OR_NO),
    }
    values = _values(written, readers)
    kind = ShotKind(weapons=values.pop("weapon", ("cannon",)), source=source, **values)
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


def _role_action(written: object, source: str) -> RoleAction:
    readers = {
        "role": _several(ROLE),
        "effect": _choice("effect", list(EFFECTS)),
        **CHECK,
        "dice": _dice,
        "plus": _choice("ability", SCORES),
        "condition": _choice("condition", list(CONDITIONS)),
        "once": YES_OR_NO,
        "cost": _choice("cost", COSTS),
        "summary": _summary,
    }
    values = _values(written, readers, "role", "effect")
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
    return RoleAction(id, roles=values.pop("role"), source=source, **values)


def _mishap(written: object, source: str) -> Mishap:
    readers = {
        "face": _number(1, 6),
        "ships": _choice("sort of ship", {"any": None, "sky": True, "water": False}),
        "slows": _number(0, 2000),
        "hinders_pilot": YES_OR_NO,
        "spoils": YES_OR_NO,
        "hull_loss": _number(0, LARGEST_ROLL),
        **CHECK,
        "role": ROLE,
        "mending": YES_OR_NO,
        "port_cost": _number(0, 100_000),
        "summary": _summary,
    }
    values = _values(written, readers)
    if "role" in values and "check" not in values:
        raise NotUnderstood("It has a role to fix it, so it needs check and dc too.")
    fix = Fix(values.pop("check"), values.pop("dc"), values.pop("role", "bosun")) if "check" in values else None
    face, sky, mending = values.pop("face", None), values.pop("ships", None), values.pop("mending", False)
    mishap = Mishap(face, fix=fix, sky=sky, mending="always" if mending else "never", source=source, **values)
    if mishap.id in MISHAPS:
        raise NotUnderstood("name: One of ours has it. To take its place, choose another name and give its face.")
    return mishap


def _meal(written: object, source: str) -> Meal:
    readers = {
        "passes_by": _number(0, 40),
        "fails_by": _number(1, 40),
        "bonus": _number(-10, 10),
        "temp_hp": _dice,
        "sickens": YES_OR_NO,
    }
    values = _values(written, readers)
    if ("passes_by" in values) == ("fails_by" in values):
        raise NotUnderstood("It needs either passes_by or fails_by: how far the cook's check is from its DC.")
    return Meal(values.pop("passes_by", 0) - values.pop("fails_by", 0), source=source, **values)


READERS: dict[str, Callable[[object, str], OwnRule]] = {
    "shot": _shot,
    "role_action": _role_action,
    "mishap": _mishap,
    "meal": _meal,
}


def _place(table: str, number: int, written: object) -> str:
    name = written.get("name") if isinstance(written, dict) else None
    return f"{table} {number}" + (f" ({name[:LONGEST_NAME]})" if isinstance(name, str) else "")


def read_rules(document: TomlTable, source: str) -> list[OwnRule]:
    top, rules = keyed(document, ("name", *READERS)), list[OwnRule]()
    for table, read in READERS.items():
        for number, written in enumerate(as_list(top.get(table, [])), 1):
            with within(_place(table, number, written)):
                if len(rules) == MOST_RULES:
                    raise NotUnderstood(f"A campaign can have at most {MOST_RULES} rules of its own.")
                rule = read(written, source)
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
