"""A Foundry actor's fields as its active effects leave them, and the formulas that both may hold."""

import ast
import math
import operator
import re
from collections import defaultdict
from collections.abc import Callable
from typing import Any

from engine.importers.json_node import JsonNode
from engine.importers.json_values import amount

MOST_CHANGES = 50
VARIABLE = r"@[\w.]+(?:-[a-z][\w.]*)*"
MODES: dict[str, Callable[[float, float], float]] = {
    "multiply": operator.mul,
    "add": operator.add,
    "downgrade": min,
    "upgrade": max,
    "override": lambda _, value: value,
}
# Up to Foundry 13 a mode is a number. Ten times that number is its usual priority.
MODE_NUMBERS = {name: number for number, name in enumerate(MODES, 1)}
OPERATORS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
FUNCTIONS: dict[str, Callable[..., Any]] = {"floor": math.floor, "ceil": math.ceil, "min": min, "max": max, "abs": abs}


def active_effects(actor: JsonNode, items: list[JsonNode]) -> list[JsonNode]:
    effects = actor.each("effects")
    # Older versions copy an item's effects to the actor, where they may since have been switched off.
    copied = {effect.peek("name", "label") for effect in effects} - {""}
    for item in items:
        for effect in item.each("effects"):
            if effect.peek("name", "label") in copied:
                effect.use()
            elif is_in_use(item) and effect.peek("transfer") == "true" and effect.peek("type") != "enchantment":
                effects.append(effect)
                if not item.at("system", "data"):  # its effects are all there is to it
                    item.use("name", "type")
    return [effect for effect in effects if effect.peek("disabled") != "true"]


def is_in_use(item: JsonNode) -> bool:
    data = item.at("system", "data")
    unattuned = data.peek("attunement") in ("1", "required") and data.peek("attuned") != "true"
    carried = item.peek("type") == "consumable" and data.peek("type.value") not in ("rod", "trinket", "wand")
    return (carried or data.peek("equipped") != "false") and not unattuned


class AffectedFields:
    """An effect's change counts as used only once a reader asks for the field that it changes."""

    def __init__(
        self, system: JsonNode, effects: list[JsonNode], variables: dict[str, float], unused: list[str]
    ) -> None:
        self.system, self.variables, self.unused = system, variables, unused
        self.changes: dict[str, list[tuple[float, str, JsonNode]]] = defaultdict(list)
        for effect in effects:
            changes = effect.each("changes", "system.changes")
            if changes:
                effect.use("name", "label")
            for change in changes:
                mode = change.word("type", "mode")
                mode = next((name for name, number in MODE_NUMBERS.items() if str(number) == mode), mode)
                value = change.at("value")
                path = re.sub(r"(?i)^(system|data)\.", "", change.text("key"))
                value.path = f"{system.path}.{path}".lstrip(".")  # to be reported as that field would be
                priority = change.number("priority") or 10 * MODE_NUMBERS.get(mode, 0)
                change.use("phase")
                self.changes[path.lower()].append((priority, mode, value))

    def _changes(self, path: str) -> list[tuple[str, JsonNode]]:
        ordered = sorted(self.changes.get(path.lower(), [])[:MOST_CHANGES], key=operator.itemgetter(0))
        return [(mode, value) for _, mode, value in ordered]

    def number(self, path: str, start: float | None = None) -> float:
        """A field, or 0, after the effects upon it."""
        total = self.total(self.system.text(path), path) if start is None else start
        for mode, value in self._changes(path):
            if mode in MODES:
                total = max(-1e9, min(MODES[mode](total, self.total(value.text(), path)), 1e9))
        return total

    def source(self, path: str, own: JsonNode | None = None) -> JsonNode:
        """What has the last word on a field that is not a number."""
        said = [own or self.system.at(path), *(value for _, value in self._changes(path))]
        for overruled in said[:-1]:
            overruled.use()
        return said[-1]

    def total(self, formula: str, path: str) -> float:
        """The fixed part of a formula. Dice and the rest are reported."""
        total, depth, terms = 0.0, 0, [""]
        for piece in re.findall(rf"{VARIABLE}|[*/] *-|.", re.sub(r"\[[^]]*\]", "", formula.lower())):  # as in 2[ring]
            if piece in ("+", "-") and not depth:
                terms.append("")
            depth += (piece == "(") - (piece == ")")
            terms[-1] += piece
        for term in (each.strip() for each in terms if each.strip(" +")):
            known = re.sub(VARIABLE, lambda name: str(self.variables.get(name[0][1:], "?")), term)
            try:
                total += _evaluate(ast.parse(known, mode="eval").body)
            except (SyntaxError, ValueError, TypeError, ArithmeticError):
                self.unused.append(
                    f"“{term.lstrip('+ ')}” in {path} is not a fixed number, so it is left for you to add."
                )
        return max(-1e9, min(total, 1e9))


def _evaluate(node: ast.expr) -> float:
    match node:
        case ast.Constant(value) if (number := amount(value)) is not None:
            return number
        case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
            return -_evaluate(operand) if isinstance(sign, ast.USub) else _evaluate(operand)
        case ast.BinOp(left, operation, right) if type(operation) in OPERATORS:
            return float(OPERATORS[type(operation)](_evaluate(left), _evaluate(right)))
        case ast.Call(ast.Name(name), arguments) if name in FUNCTIONS:
            return float(FUNCTIONS[name](*map(_evaluate, arguments)))
    raise ValueError(node)
