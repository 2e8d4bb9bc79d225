"""A creature, put together from whatever figures another program's file gives. What will not fit is reported."""

import re
from collections.abc import Iterable
from fractions import Fraction

from engine.data.ability_toml import read_ability
from engine.data.creature_toml import usual_figures
from engine.data.parts import part_name
from engine.data.tables import LONGEST_LIST
from engine.errors import NotUnderstood
from engine.importers import creature_text, summary
from engine.importers.json_values import JsonObject, tidy
from engine.importers.result import Imported, ImportedCreature
from engine.importers.stat_text import StatText
from engine.importers.unread import MOST_NAMED, quotations, some
from engine.model.ability import CONDITIONS, DAMAGE_TYPES
from engine.model.creature import MOST_ATTACKS, Creature
from engine.model.crew import ABILITIES, DEFENCES, LEAST_MODIFIER, MOST_MODIFIER, SCORES, modifier_of
from engine.words import capital, first_free, listed

FASTEST = 2000
MOST_ACTIONS = 60


class CreatureBuilder:
    def __init__(self, name: str, result: Imported) -> None:
        self.result = result
        self.creature = Creature(name=name, scores=dict.fromkeys(ABILITIES, 10))
        self._given: set[str] = set()
        self._routine: StatText | None = None
        self._only_named: list[str] = []

    def put(self, **figures: object) -> None:
        for field, value in figures.items():
            if self.result.put(self.creature, field, None if value == "" else value, self.creature.name):
                self._given.add(field)

    def challenge(self, rating: float | None) -> None:
        self.put(challenge=None if rating is None else str(Fraction(rating).limit_denominator(8)))

    def score(self, ability: str, score: int | None) -> None:
        if score is not None and score in SCORES:
            self.creature.scores[ability] = score
        else:
            self.result.derived.append(f"{ABILITIES[ability]} 10, since there is no score from 1 to 30.")

    def save(self, ability: str, bonus: int | None) -> None:
        """Call it once the scores are known."""
        if bonus is not None and not LEAST_MODIFIER <= bonus <= MOST_MODIFIER:
            self.result.unused.append(f"{ABILITIES[ability]} save: {bonus:+} is past the limits of a modifier.")
        elif bonus is not None and bonus != modifier_of(self.creature.scores[ability]):
            self.creature.saves[ability] = bonus

    def speed(self, movement: str, feet: int | None) -> None:
        if feet and 0 < feet <= FASTEST:
            self.creature.speeds[movement] = feet
        elif feet:
            self.result.unused.append(f"A {movement} speed of {feet:,} ft is past the limit.")

    def defence(self, field: str, words: Iterable[str], only: str = "") -> None:
        """One that holds `only` in some cases, such as against nonmagical weapons, is shown as a trait."""
        known = DAMAGE_TYPES if field in DEFENCES else CONDITIONS
        words, own = list(dict.fromkeys(filter(None, words))), getattr(self.creature, field)
        own += [word for word in words if word in known and not only and word not in own]
        if rest := [word for word in words if word not in known or only]:
            said = f"{capital(field.partition('_')[0])} to {listed(rest)} {only}".strip()
            self._list(said)
            self.result.unused.append(f"{said}: it is listed among the traits, for you to apply.")

    def trait(self, name: str) -> None:
        if name := self._list(name):
            self._only_named.append(name)

    def _list(self, name: str) -> str:
        if (name := tidy(name, 120)) and name not in self.creature.traits:
            if len(self.creature.traits) < LONGEST_LIST:
                self.creature.traits.append(name)
            else:
                self.result.unused.append(f"Its traits past the first {LONGEST_LIST}.")
        return name

    def action(
        self, name: str, text: StatText, takes: str, attack: JsonObject | None = None, save: JsonObject | None = None
    ) -> None:
        """An action, by its sentences. Where the file has fields for an `attack` or a `save`, those come first."""
        key, often = action_key(name), creature_text.uses(name)
        try:
            if key == "multiattack" and self._routine is None:
                self._routine = text
                return
            if "damage" in (blow := {} if save else creature_text.attack(text) | (attack or {})):
                table = often | blow | {"takes": takes}
                self.creature.abilities[self._free(key)] = read_ability(self._typed(name, table), "attack")
            elif not blow and ((told := creature_text.save_action(text)) or save):
                table = often | (told or creature_text.conditions(text)) | (save or {}) | {"takes": takes}
                self.creature.abilities[self._free(key)] = read_ability(self._typed(name, table), "ability", "dc")
            else:
                self.trait(name)
                return
            self._quote(name, text)
        except NotUnderstood as error:
            self.result.unused.append(f"{name}: {error}")
            self._list(name)

    def _typed(self, name: str, table: JsonObject) -> JsonObject:
        kinds = {field: self.result.damage_type(table.get(field, ""), name) for field in ("damage_type", "extra_type")}
        return {field: value for field, value in table.items() if kinds.get(field) != ""}

    def _free(self, key: str) -> str:
        taken = self.creature.abilities
        if len(taken) >= MOST_ACTIONS:
            raise NotUnderstood(f"A creature can have {MOST_ACTIONS} actions.")
        return first_free(key or "action", f"{key or 'action'}-", taken)

    def _quote(self, name: str, text: StatText) -> None:
        if left := quotations(text.unused()):
            self.result.unused.append(f"{name}: {listed(left)}{'' if left[-1].endswith('”') else '.'}")

    def _multiattack(self, text: StatText) -> None:
        creature = self.creature
        attacks = {
            "melee": [name for name, attack in creature.attacks.items() if attack.melee],
            "ranged": [name for name, attack in creature.attacks.items() if attack.ranged],
        }
        saves = [name for name, action in creature.actions.items() if action.save]
        blows = creature_text.multiattack(text, attacks, saves)
        if 0 < len(blows) <= MOST_ATTACKS:
            creature.multiattack = [list(blow) for blow in sorted(blows, key=blows.index)]
        else:
            self._list("Multiattack")
            self.result.derived.append("Its Multiattack could not be read, so it makes one attack a turn.")
        self._quote("Multiattack", text)

    def finish(self, problems: Iterable[str] = ()) -> Imported:
        """The `problems` with its file may explain why it lacks what it must have."""
        creature, result = self.creature, self.result
        if missing := [
            said for field, said in (("ac", "Armor Class"), ("hp", "hit points")) if field not in self._given
        ]:
            raise NotUnderstood(" ".join([f"It gives no usable number for its {listed(missing, 'or')}.", *problems]))
        for field, usual in usual_figures(creature).items():
            if field not in self._given:
                setattr(creature, field, usual)
        if not creature.speeds:
            creature.speeds["walk"] = 30
            result.derived.append("No speed is given, so it walks 30 ft.")
        if self._routine is not None:
            self._multiattack(self._routine)
        if self._only_named:
            result.unused.append(f"Only the names are kept of {some(dict.fromkeys(self._only_named), MOST_NAMED)}.")
        result.creatures.append(ImportedCreature(creature))
        result.read += summary.of_creature(creature)
        return result


def action_key(name: str) -> str:
    """`Fire Breath (Recharge 5–6)` is `fire-breath`."""
    return part_name(re.sub(r"\(.*", "", name)[:36])
