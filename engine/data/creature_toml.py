"""A creature as TOML: its own fields, then a table for each attack and each action that calls for a save."""

from engine.data.parts import part_name
from engine.data.tables import TomlTable, require, values_of, within, word, write
from engine.errors import NotUnderstood
from engine.model.attack import Attack
from engine.model.creature import DAMAGE_TYPE, MOST_ATTACKS, Creature, SaveAction
from engine.model.crew import ABILITIES, modifier_of
from engine.model.fields import Declared, bounded, declared
from engine.words import one_of, whole

# A gun is an Attack too, but has none of these.
ATTACK_FIELDS = (
    declared(Attack)
    | {name: declared(SaveAction)[name] for name in ("extra_damage", "extra_type", "recharge")}
    | {"reach": Declared(bounded(0, 1000), "reach")}
)
TYPES = {"damage_type": DAMAGE_TYPE, "extra_type": DAMAGE_TYPE}  # `set` takes any words, but a file must name one


def read_creature(document: TomlTable, name: str) -> Creature:
    """The creature, called `name` unless it names itself."""
    values = values_of(declared(Creature), document, "multiattack", attacks=read_attack, save_actions=read_save_action)
    blows = values.pop("multiattack", {})
    values.setdefault("speeds", {"walk": 30})
    creature = Creature(**values)
    creature.name = creature.name or name
    creature.scores = dict.fromkeys(ABILITIES, 10) | creature.scores
    for field, usual in usual_figures(creature).items():
        setattr(creature, field, values.get(field, usual))
    if both := sorted(creature.attacks.keys() & creature.save_actions.keys()):
        raise NotUnderstood(f"“{both[0]}” is both an attack and a save action. Give one of them another name.")
    with within("multiattack"):
        creature.multiattack = _multiattack(blows, creature)
    return creature


def creature_document(creature: Creature) -> TomlTable:
    document = write(creature, Creature(**usual_figures(creature)), "name", "ac", "hp", "speeds", row=_action_table)
    return document | ({"multiattack": creature.blows} if creature.multiattack else {})


def usual_figures(creature: Creature) -> TomlTable:
    """The figures that follow from the scores, unless they are given."""
    return {"initiative": modifier_of(creature.scores["dex"]), "passive": 10 + modifier_of(creature.scores["wis"])}


def read_attack(table: object) -> Attack:
    figures = values_of(ATTACK_FIELDS, table, **TYPES)
    require(figures, "attack", "damage", *_dice_for_types(figures))
    figures.setdefault("damage_type", "")
    figures["reach"] = figures.get("reach") or (0 if figures.get("range") else 5)
    figures["range"] = figures.get("range") or figures["reach"]
    if figures.setdefault("long_range", figures["range"]) < figures["range"]:
        raise NotUnderstood("The long range cannot be shorter than the range.")
    return Attack(**figures)


def read_save_action(table: object) -> SaveAction:
    figures = values_of(declared(SaveAction), table, **TYPES)
    require(figures, *_dice_for_types(figures))
    return SaveAction(**figures)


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


def _action_table(action: Attack | SaveAction) -> TomlTable:
    if isinstance(action, SaveAction):
        return write(action, SaveAction())
    usual = Attack(damage_type="", range=action.reach, long_range=action.range)
    return write(action, usual, "attack", "damage", fields=ATTACK_FIELDS)
