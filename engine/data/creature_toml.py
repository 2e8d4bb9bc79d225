"""A creature as TOML: its own fields, then a table for each attack and each action that calls for a save."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.data.parts import part_name
from engine.data.tables import TomlTable, differences, keyed, short_list, values_of, within, word
from engine.errors import NotUnderstood
from engine.model.attack import Attack
from engine.model.creature import MOST_ATTACKS, MOVEMENTS, Creature, SaveAction
from engine.model.crew import ABILITIES, DEFENCES, LEAST_MODIFIER, MOST_MODIFIER, SCORES, modifier_of
from engine.model.fields import Setting, settings
from engine.model.ship import DAMAGE_TYPES
from engine.words import listed, one_of, whole

T = TypeVar("T")

LISTS = (*DEFENCES, "immune_conditions", "traits")
TABLES = ("speeds", "scores", "saves", "multiattack", "attacks", "save_actions")
CREATURE_FIELDS = (*settings(Creature), *LISTS, *TABLES)
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated", "invisible"),
    *("paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"),
)

DAMAGE_TYPE = Setting("damage type", lambda said: one_of(said[:60], DAMAGE_TYPES, "damage type"))
SAVE_FIELDS = settings(SaveAction) | {"damage_type": DAMAGE_TYPE, "extra_type": DAMAGE_TYPE}
ATTACK_FIELDS = (
    settings(Attack)
    | {name: SAVE_FIELDS[name] for name in ("damage_type", "extra_damage", "extra_type", "recharge")}
    | {"reach": Setting("reach in feet", lambda said: whole(said, 0, 1000, "The reach"))}
)


def read_creature(document: TomlTable, name: str) -> Creature:
    """The creature, called `name` unless it names itself."""
    top = keyed(document, CREATURE_FIELDS)
    _require(top, "ac", "hp")
    creature = Creature(**values_of(top, settings(Creature)))
    creature.name = creature.name or name
    creature.speeds = _numbers(top, "speeds", MOVEMENTS, 0, 2000) if "speeds" in top else {"walk": 30}
    creature.scores = dict.fromkeys(ABILITIES, 10) | _numbers(top, "scores", ABILITIES, SCORES[0], SCORES[-1])
    creature.saves = _numbers(top, "saves", ABILITIES, LEAST_MODIFIER, MOST_MODIFIER)
    for field, usual in usual_figures(creature).items():
        if field not in top:
            setattr(creature, field, usual)
    for defence in DEFENCES:
        setattr(creature, defence, _words(top, defence, DAMAGE_TYPE.read))
    creature.immune_conditions = _words(top, "immune_conditions", _condition)
    creature.traits = _words(top, "traits", settings(Creature)["name"].read)
    creature.attacks = _named(top, "attacks", read_attack)
    creature.save_actions = _named(top, "save_actions", read_save_action)
    if both := sorted(creature.attacks.keys() & creature.save_actions.keys()):
        raise NotUnderstood(f"“{both[0]}” is both an attack and a save action. Give one of them another name.")
    with within("multiattack"):
        creature.multiattack = _multiattack(top.get("multiattack", {}), creature)
    return creature


def creature_document(creature: Creature) -> TomlTable:
    document = {"name": creature.name, "ac": creature.ac, "hp": creature.hp}
    document |= differences(creature, Creature(**usual_figures(creature)), settings(Creature))
    document |= {name: getattr(creature, name) for name in (*LISTS, "scores", "saves") if getattr(creature, name)}
    tables = {
        "multiattack": creature.blows,
        "attacks": {name: _attack_table(attack) for name, attack in creature.attacks.items()},
        "save_actions": {name: _save_table(action) for name, action in creature.save_actions.items()},
    }
    return document | {"speeds": creature.speeds} | {name: table for name, table in tables.items() if table}


def usual_figures(creature: Creature) -> TomlTable:
    """The figures that follow from the scores, unless they are given."""
    return {"initiative": modifier_of(creature.scores["dex"]), "passive": 10 + modifier_of(creature.scores["wis"])}


def _require(table: TomlTable, *fields: str) -> None:
    if missing := [field for field in dict.fromkeys(fields) if field not in table]:
        raise NotUnderstood(f"It needs {listed(missing)}.")


def _numbers(top: TomlTable, field: str, known: Iterable[str], low: int, high: int) -> dict[str, int]:
    with within(field):
        table = keyed(top.get(field, {}), known)
        return {name: whole(word(value), low, high, f"“{name}”") for name, value in table.items()}


def _words(table: TomlTable, field: str, read: Callable[[str], str]) -> list[str]:
    with within(field):
        return list(dict.fromkeys(read(word(each)) for each in short_list(table.get(field, []))))


def _condition(said: str) -> str:
    return one_of(said[:60], CONDITIONS, "condition")


def _named(top: TomlTable, field: str, read: Callable[[object], T]) -> dict[str, T]:
    tables, found = top.get(field, {}), {}
    if not isinstance(tables, dict) or not all(isinstance(table, dict) for table in tables.values()):
        raise NotUnderstood(f"{field}: Each needs a table under its own name, such as [{field}.bite].")
    for key in short_list(list(tables)):
        with within(f"[{field}.{key[:60]}]"):
            if not (name := part_name(key)) or name in found:
                raise NotUnderstood("It needs a name of its own, with a letter from a to z in it.")
            found[name] = read(tables[key])
    return found


def read_attack(written: object) -> Attack:
    table = keyed(written, ATTACK_FIELDS)
    _require(table, "attack", "damage", *_dice_for_types(table))
    figures: TomlTable = {"damage_type": ""} | values_of(table, ATTACK_FIELDS)
    figures["reach"] = figures.get("reach") or (0 if figures.get("range") else 5)
    figures["range"] = figures.get("range") or figures["reach"]
    if figures.setdefault("long_range", figures["range"]) < figures["range"]:
        raise NotUnderstood("The long range cannot be shorter than the range.")
    return Attack(**figures)


def read_save_action(written: object) -> SaveAction:
    table = keyed(written, [*SAVE_FIELDS, "conditions"])
    _require(table, "ability", "dc", *_dice_for_types(table))
    return SaveAction(**values_of(table, SAVE_FIELDS), conditions=_words(table, "conditions", _condition))


def _dice_for_types(table: TomlTable) -> list[str]:
    return [dice for kind, dice in (("damage_type", "damage"), ("extra_type", "extra_damage")) if kind in table]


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


def _attack_table(attack: Attack) -> TomlTable:
    usual = Attack(damage_type="", range=attack.reach, long_range=attack.range)
    return {"attack": attack.attack, "damage": attack.damage} | differences(attack, usual, ATTACK_FIELDS)


def _save_table(action: SaveAction) -> TomlTable:
    table = {"ability": action.ability, "dc": action.dc} | differences(action, SaveAction(), SAVE_FIELDS)
    return table | ({"conditions": action.conditions} if action.conditions else {})
