"""A sentence as clauses, and clauses as outcomes. One that could be taken in two ways is not taken at all."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from engine.importers.ability_phrases import KINDS, SELF, THEY, Rows
from engine.importers.json_values import JsonObject
from engine.importers.stat_text import number_in
from engine.model.ability import CONDITIONS, DAMAGE_TYPES

JOINT = re.compile(r"[,;.—]? ?(?:(?:and|plus|\+) )?", re.I)
LISTS = {"conditions": CONDITIONS, "has": CONDITIONS, "worsens": CONDITIONS, "stopped_by": DAMAGE_TYPES}
LISTS |= dict.fromkeys(("type", "not_type"), tuple(KINDS.split("|")))
REQUIREMENTS = ("size", "type", "not_type", "has", "held", "hurt", "bloodied", "ally", "advantage", "fails_by", "given")
OF_THE_ABILITY = ("when", "reach", "range", "long_range", "area", "immunity", "holds", "stopped_by", "uses", "magic")
AT_ONCE = ("damage", "damage_type", "instead", "drop", "push", "heal", "temp_hp", "on")
LASTING = ("conditions", "modifiers", "each_turn")
SPANS = ("until", "time")
WAYS_OUT = ("escape", "repeat", "worsens", "wakes")


class Unclear(Exception):
    """The sentence is for the note."""


class Clause(NamedTuple):
    terms: JsonObject
    joint: str  # what stands before it, without spaces
    end: int


def only(terms: JsonObject, keys: Iterable[str]) -> JsonObject:
    return {key: terms[key] for key in keys if key in terms}


def terms_of(found: re.Match[str], constants: dict[str, str]) -> JsonObject:
    groups = {name: said.lower() for name, said in found.groupdict().items() if said and said != "…"}
    terms: JsonObject = groups | {name: said.format(**groups) for name, said in constants.items()}
    for name in terms.keys() & LISTS:
        terms[name] = re.findall("|".join(LISTS[name]), terms[name])
    if "modifier" in terms:
        does, *to = terms.pop("modifier").split()
        terms["modifiers"] = [{"does": does, "to": to} | only(terms, ("amount", "once"))]
    tidied = {"damage": lambda dice: dice.replace("plus", "+"), "holds": number_in, "magic": bool}
    return terms | {name: tidied[name](terms[name]) for name in terms.keys() & tidied}


@cache
def _with_subject(pattern: str, rolled: bool) -> re.Pattern[str]:
    return re.compile(rf"(?:{THEY if rolled else SELF} )??(?:also )?(?:{pattern})(?![\w'])", re.I)


def clauses_of(sentence: str, rows: Rows, *, rolled: bool) -> list[Clause]:
    """From its beginning, for as far as the rows go. What is `rolled` for befalls the target."""
    clauses: list[Clause] = []
    place = 0
    while joint := JOINT.match(sentence, place):
        matches = (
            (_with_subject(pattern, rolled).match(sentence, joint.end()), terms) for pattern, terms in rows.items()
        )
        found, constants = next((each for each in matches if each[0]), (None, {}))
        if not found:
            break
        clauses.append(Clause(terms_of(found, constants), joint[0].strip(), place := found.end()))
    return clauses


class Sentence:
    """Adds one sentence's clauses to an ability's table, or raises Unclear and leaves it half done."""

    def __init__(self, table: JsonObject, clauses: list[Clause]) -> None:
        self.table, self.then = table, table["then"]
        self.first = len(self.then)  # of its own outcomes
        self.needs: JsonObject = {}
        self.during = next((each.terms["during"] for each in clauses if "during" in each.terms), "")
        self.clauses = clauses

    def add(self) -> None:
        for terms, joint, _ in self.clauses:
            self.table |= only(terms, OF_THE_ABILITY)
            needs, effect = only(terms, REQUIREMENTS), only(terms, (*AT_ONCE, *LASTING))
            if "ability" in terms:
                self._save(only(terms, ("ability", "dc")))
            elif effect:
                self._effect(effect, needs)
            elif needs:
                self._needs(needs, trailing=not joint and len(self.then) > self.first)
            elif "half" in terms and "attack" in self.table:
                self._set(self._last("dc"), {"half": True})
            elif ending := only(terms, (*SPANS, *WAYS_OUT)):
                self._end(ending)
        self._check()

    def _last(self, *keys: str) -> JsonObject:
        """The latest outcome that has one of these."""
        outcomes: list[JsonObject] = [each for each in self.then if only(each, keys)]
        _sure(outcomes)
        return outcomes[-1]

    def _set(self, outcome: JsonObject, terms: JsonObject) -> None:
        for key, value in terms.items():
            _sure(key not in outcome or isinstance(value, list))
            outcome[key] = outcome[key] + value if key in outcome else value

    def _begin(self, terms: JsonObject, needs: JsonObject) -> None:
        self.then.append(terms | ({"if": needs} if needs else {}))

    def _save(self, save: JsonObject) -> None:
        _sure("attack" in self.table and "dc" in save and not self.during)
        self._begin(save, self.needs)

    def _needs(self, needs: JsonObject, *, trailing: bool) -> None:
        _sure("fails_by" not in needs or "ability" in self.table)
        if trailing:
            _sure("dc" not in self.then[-1])
            self._set(self.then[-1], {"if": needs})
        else:
            self.needs = self.needs | needs

    def _effect(self, effect: JsonObject, needs: JsonObject) -> None:
        last, lasts = self.then[-1] if self.then else {}, only(effect, LASTING)
        fresh = len(self.then) > self.first
        hosts = [each for each in self.then if self.during in each.get("conditions", ())]
        if hosts and lasts:
            _sure(hosts[-1].get("if", {}) == self.needs or not self.needs)
            self._set(hosts[-1], effect)
        elif "dc" in last:  # all that follows a save hangs on it
            _sure(fresh and last.get("if", {}) == self.needs and not (lasts and only(last, SPANS)))
            self._set(last, effect)
        elif lasts and fresh and self._goes_with(last):
            self._set(last, effect)
        else:
            _sure(not hosts and (fresh or self.needs or "if" not in last))
            self._begin(effect, self.needs | needs)

    def _goes_with(self, last: JsonObject) -> bool:
        """As in “blinded and can't take reactions until…”."""
        unended = only(last, LASTING) and not only(last, SPANS) and last.get("conditions") != ["prone"]
        return bool(unended) and last.get("if", {}) == self.needs

    def _end(self, ending: JsonObject) -> None:
        outcome = self._last(*LASTING)
        if only(ending, SPANS):
            own = any(each is outcome for each in self.then[self.first :]) or "repeat" in outcome
            _sure(own and "escape" not in outcome)
        _sure(not only(ending, ("repeat", "worsens")) or "dc" in outcome or "ability" in self.table)
        self._set(outcome, ending)

    def _check(self) -> None:
        own = self.then[self.first :]
        _sure(not self.during or any(self.during in each.get("conditions", ()) for each in self.then))
        _sure(own or not self.needs)
        rolled = only(self.table, ("attack", "ability"))
        _sure(all("damage" in each for each in self.then if only(each, ("each_turn", "instead"))))
        for outcome in own:
            _sure(only(outcome, (*AT_ONCE, *LASTING)) and ("if" in outcome or "instead" not in outcome))
            if rolled and only(outcome, ("modifiers", "each_turn")):
                _sure(only(outcome, ("conditions", *SPANS, *WAYS_OUT)))


def _sure(so: object) -> None:
    if not so:
        raise Unclear
