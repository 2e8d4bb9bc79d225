"""The arithmetic of a character sheet, for files that store no totals. Each format's reader finds the terms."""

from abc import ABC, abstractmethod
from math import ceil

from engine.importers import summary
from engine.importers.prowess import Weapon, best_attack
from engine.importers.result import Imported, ImportedPerson
from engine.model.crew import ABILITIES, LEAST_MODIFIER, MOST_MODIFIER, ROLLS, SCORES, Sheet, proficiency_at

SPELL_DC = 8  # before any modifier


def fixed_gain(die: float) -> float:
    """The hit points that a level gives in place of a roll of its hit die."""
    return die // 2 + 1


class SheetReader(ABC):
    def __init__(self, name: str, *, pc: bool) -> None:
        self.result = Imported()
        self.sheet = Sheet(name=self.result.name(name), pc=pc)

    @abstractmethod
    def _check(self, name: str, ability: str) -> int:
        """The modifier for one of our proficiencies, with the ability that our rules give it."""

    @abstractmethod
    def _initiative(self) -> int: ...

    def _put(self, field: str, value: float | None, how: str = "") -> None:
        self.result.put(self.sheet, field, None if value is None else int(value), self.sheet.name, how)

    def _put_level(self, level: int) -> None:
        self._put("proficiency", proficiency_at(level), f"Proficiency bonus +{{}}, from level {level}.")
        self._put("level", level or None)

    def _put_spellcasting(self, ability: str, more_dc: float, more_attack: float) -> None:
        if ability in ABILITIES:
            bonus = self.sheet.proficiency + self._ability(ability)
            self._put("spell_dc", SPELL_DC + bonus + more_dc, f"Spell save DC {{}}, from {ABILITIES[ability]}.")
            self._put("spell_attack", bonus + more_attack, "Spell attack {:+}.")

    def _put_best_attack(self, classes: dict[str, int], weapons: list[Weapon]) -> None:
        if best := best_attack(self.sheet, classes, weapons):
            for name, figure in best._asdict().items():
                self._put(f"rough_{name}", figure)
            said = f"{best.hit:+.0f} to hit, for {int(best.damage)} a round, at {best.range:.0f} ft"
            self.result.derived.append(f"For forecasts: {said}, from the best weapon or a cantrip.")

    def _put_score(self, ability: str, score: int) -> None:
        if score in SCORES:
            self.sheet.scores[ability] = score
        else:
            self.result.unused.append(f"{ABILITIES[ability]}: there is no score from 1 to 30.")

    def _put_maximum(self, most: float) -> None:
        self._put("max", most, "Hit point maximum {}, from hit dice, Constitution and bonuses: check it.")

    def _put_hit_points(self, left: int) -> None:
        self.sheet.hp = None if self.sheet.max is None else max(0, min(left, self.sheet.max))

    def _add_to_passive(self, extra: float) -> None:
        if extra:
            self._put("passive", 10 + (self.sheet.modifier("perception") or 0) + extra)

    def _ability(self, ability: str) -> int:
        return self.sheet.ability(ability) or 0

    def _trained(self, ability: str, times: float, *, half_rounded_up: bool) -> int:
        """An ability's modifier and so many times the proficiency bonus, or the half that an athlete has instead."""
        proficiency = self.sheet.proficiency
        return self._ability(ability) + (ceil(proficiency / 2) if half_rounded_up else int(times * proficiency))

    def _keep_totals(self) -> None:
        """Where anything is added to a roll, the sheet keeps the total."""
        initiative = self._initiative()
        for name, roll in ROLLS.items():
            if roll.test == "attack":
                continue
            ways = ("water-vehicles", "air-vehicles") if "vehicles" in roll.proficiencies else roll.proficiencies
            total = max((self._check(way, roll.ability) for way in ways), default=initiative)
            usual = max(self.sheet.modifier(name, sky=sky) or 0 for sky in (False, True))
            if total != usual and LEAST_MODIFIER <= total <= MOST_MODIFIER:
                self.sheet.modifiers[name] = total
            elif total != usual:
                self.result.unused.append(f"{name}: {total:+} is past the limits of a modifier.")

    def _finished(self) -> Imported:
        self.result.people.append(person := ImportedPerson(self.sheet, whole=True))
        self.result.read.append(summary.of_person(person))
        return self.result
