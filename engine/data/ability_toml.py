"""An ability as TOML. Damage and conditions that stand among its own fields are its first outcomes."""

from attrs import evolve

from engine.data.tables import TomlTable, keyed, read, require, values_of, within, write
from engine.errors import NotUnderstood
from engine.model.ability import ARMS_LENGTH, Ability, Needs, Outcome
from engine.model.fields import declared, switch
from engine.model.modifier import Modifier
from engine.model.ship import HOLES_A_HULL

OUTCOME = declared(Outcome)
DAMAGES = (("damage", "damage_type"), ("extra_damage", "extra_type"))
SHORTHAND = {
    **{dice: OUTCOME["damage"]._replace(key=dice) for dice, _ in DAMAGES},
    **{kind: OUTCOME["damage_type"]._replace(key=kind) for _, kind in DAMAGES},
    "conditions": OUTCOME["conditions"],
    "holes": switch(False, "holes a hull").metadata["declared"]._replace(key="holes"),
}
ABILITY_FIELDS = declared(Ability) | SHORTHAND


def read_ability(table: object, *required: str) -> Ability:
    figures = values_of(ABILITY_FIELDS, table, then=_read_outcome)
    require(keyed(table, (field.key for field in ABILITY_FIELDS.values())), *required)
    require(figures, *(dice for dice, kind in DAMAGES if kind in figures))
    _check_save(figures)
    if "attack" in figures:
        _fill_in_ranges(figures)
    if figures.get("when"):
        figures.setdefault("takes", "nothing")
    short = {name: figures.pop(name) for name in SHORTHAND if name in figures}
    first = [Outcome(damage=short[dice], damage_type=short.get(kind, "")) for dice, kind in DAMAGES if dice in short]
    first += [Outcome(conditions=short["conditions"])] if short.get("conditions") else []
    first += [HOLES_A_HULL] if short.get("holes") else []
    ability = Ability(**figures | {"then": first + figures.get("then", [])})
    for outcome in ability.then:
        if (outcome.repeat or outcome.worsens) and not (outcome.save or ability.save):
            raise NotUnderstood("There is no save to repeat. Give it an “ability” and a “dc”.")
    return ability


def _read_outcome(table: object) -> Outcome:
    outcome = read(Outcome, table)
    _check_save({"save": outcome.save, "dc": outcome.dc})
    with within("each_turn"):
        require({"damage": outcome.damage}, *(["damage"] if outcome.each_turn else []))
    return outcome


def _check_save(figures: TomlTable) -> None:
    if bool(figures.get("save")) != bool(figures.get("dc")):
        raise NotUnderstood("A save needs both “ability” and “dc”.")
    if figures.get("save") and "attack" in figures:
        raise NotUnderstood("It has both an attack and a save. A save that follows a hit goes under “then”.")


def _fill_in_ranges(figures: TomlTable) -> None:
    figures["reach"] = figures.get("reach") or (0 if figures.get("range") else ARMS_LENGTH)
    figures["range"] = figures.get("range") or figures["reach"]
    if figures.setdefault("long_range", figures["range"]) < figures["range"]:
        raise NotUnderstood("The long range cannot be shorter than the range.")


def ability_table(ability: Ability) -> TomlTable:
    short: TomlTable = {}
    rest = ability.then.copy()
    for dice, kind in DAMAGES:
        if rest and rest[0].damage and rest[0] == Outcome(damage=rest[0].damage, damage_type=rest[0].damage_type):
            blow = rest.pop(0)
            short |= {dice: blow.damage} | ({kind: blow.damage_type} if blow.damage_type else {})
    if rest[:1] == [HOLES_A_HULL]:
        short["holes"] = bool(rest.pop(0))
    usual = Ability(takes="nothing" if ability.when else "action")
    if ability.attack is not None:
        usual = evolve(usual, range=ability.reach, long_range=ability.range)
    table = write(evolve(ability, then=rest), usual, row=_row)
    return {key: table.pop(key) for key in ("attack", "ability", "dc") if key in table} | short | table


def _row(part: Outcome | Needs | Modifier) -> TomlTable:
    return write(part, type(part)(), row=_row)
