"""A Foundry character. Newer exports store no totals, so they are worked out here as Foundry works them out."""

import re
from collections import defaultdict
from math import ceil

from engine.importers import summary
from engine.importers.json_values import JsonObject, amount, at, entries, integer, many, members, tidy, token
from engine.importers.people import proficiency_at, proficiency_named
from engine.importers.result import Imported, ImportedPerson
from engine.model.crew import ABILITIES, LEAST_MODIFIER, MOST_MODIFIER, PROFICIENCIES, ROLLS, SCORES, Sheet

# Where Foundry keeps each of our proficiencies.
SKILLS = {
    "persuasion": "per",
    "intimidation": "itm",
    "performance": "prf",
    "medicine": "med",
    "athletics": "ath",
    "acrobatics": "acr",
    "perception": "prc",
    "arcana": "arc",
    "survival": "sur",
}
TOOLS = {
    "cook": "cook",
    "carpenter": "carpenter",
    "navigator": "navg",
    "water-vehicles": "water",
    "air-vehicles": "air",
}
PLACES = {name: f"skills.{key}" for name, key in SKILLS.items()} | {name: f"tools.{key}" for name, key in TOOLS.items()}
UNARMOURED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredmonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredbarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredbard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}
MOST_ITEMS = 2000
ALERT = 5  # to initiative, before the 2024 rules
OBSERVANT = 5  # to passive Perception


def read(actor: JsonObject, system: JsonObject) -> Imported:
    return CharacterReader(actor, system).read()


class CharacterReader:
    def __init__(self, actor: JsonObject, system: JsonObject) -> None:
        self.result = Imported()
        self.actor, self.system = actor, system
        self.sheet = Sheet(name=self.result.name(tidy(actor.get("name"))), pc=token(actor, "type") == "character")
        self.items = entries(actor.get("items"))[:MOST_ITEMS]
        self.changes = self._changes()

    def read(self) -> Imported:
        sheet = self.sheet
        for ability in ABILITIES:
            if (score := int(self._figure(f"abilities.{ability}.value"))) in SCORES:
                sheet.scores[ability] = score
            else:
                self.result.unused.append(f"{ABILITIES[ability]}: there is no score from 1 to 30.")
        level = sum(integer(each, "levels") or 0 for each in self._all("class"))
        self._proficiency_bonus(level)
        self._proficiencies()
        self._bonuses()
        self._hit_points(level)
        self._armor_class()
        self._senses()
        self._put("exhaustion", integer(self.system, "attributes.exhaustion"))
        person = ImportedPerson(sheet)
        self.result.people.append(person)
        self.result.read.append(summary.of_person(person))
        return self.result

    def _all(self, kind: str) -> list[JsonObject]:
        return [
            data for item in self.items if token(item, "type") == kind for data in entries(at(item, "system", "data"))
        ]

    def _put(self, field: str, value: float | None, how: str = "") -> None:
        if self.result.put(self.sheet, field, None if value is None else int(value), self.sheet.name) and how:
            self.result.derived.append(how.format(getattr(self.sheet, field)))

    def _changes(self) -> dict[str, list[tuple[str, str]]]:
        """What the active effects do, by the path of the field that each changes."""
        effects = entries(self.actor.get("effects"))
        # Older versions copy an item's effects to the actor, where they may since have been switched off.
        copied = {token(effect, "name", "label") for effect in effects}
        for item in self.items:
            data = at(item, "system", "data")
            unattuned = token(data, "attunement") in ("1", "required") and not at(data, "attuned")
            if at(data, "equipped") is not False and not unattuned:
                passed = [effect for effect in entries(item.get("effects")) if effect.get("transfer")]
                effects += [effect for effect in passed if token(effect, "name", "label") not in copied]
        changes = defaultdict(list)
        for effect in (each for each in effects if not each.get("disabled")):
            for change in entries(at(effect, "changes", "system.changes")):
                path, mode = re.sub(r"^(system|data)\.", "", token(change, "key")), token(change, "type", "mode")
                changes[path].append((MODES.get(mode, mode), tidy(change.get("value"))))
        return changes

    def _sum(self, formula: str, path: str) -> float:
        """A formula of numbers, ability modifiers and the proficiency bonus. Dice and the rest are reported."""
        total = 0.0
        for sign, term in re.findall(r"([+-]?)([^+-]+)", formula.lower().replace(" ", "")):
            if ability := re.fullmatch(r"@abilities\.(\w+)\.mod", term):
                value: float = self.sheet.ability(ability[1]) or 0
            elif term in ("@prof", "@attributes.prof"):
                value = self.sheet.proficiency
            elif re.fullmatch(r"\d{1,6}(\.\d{1,6})?", term):
                value = float(term)
            else:
                self.result.unused.append(f"“{term}” in {path} is not a fixed number, so it is left for you to add.")
                continue
            total += -value if sign == "-" else value
        return total

    def _figure(self, path: str) -> float:
        """A field, or 0, after the effects upon it."""
        total = self._sum(tidy(at(self.system, path)), path)
        for mode, formula in self.changes.get(path, [])[:50]:
            value = self._sum(formula, path)
            results = {"add": total + value, "multiply": total * value, "override": value}
            total = (results | {"upgrade": max(total, value), "downgrade": min(total, value)}).get(mode, total)
            total = max(-1e9, min(total, 1e9))
        return total

    def _flag(self, name: str) -> bool:
        return bool(at(self.actor, f"flags.dnd5e.{name}") or self.changes.get(f"flags.dnd5e.{name}"))

    def _proficiency_bonus(self, level: int) -> None:
        rating = amount(at(self.system, "details.cr"))
        if level:
            self._put("proficiency", proficiency_at(level), f"Proficiency bonus +{{}}, from level {level}.")
        elif stored := integer(self.system, "attributes.prof"):
            self._put("proficiency", stored)
        elif rating is not None:
            self._put(
                "proficiency", proficiency_at(ceil(rating)), f"Proficiency bonus +{{}}, from challenge {rating:g}."
            )
        else:
            self.result.derived.append(
                f"No level is given, so a proficiency bonus of +{self.sheet.proficiency} is assumed."
            )

    def _proficiencies(self) -> None:
        times = {name: self._figure(f"{place}.value") for name, place in PLACES.items()}
        times |= {f"{ability}-save": self._figure(f"abilities.{ability}.proficient") for ability in ABILITIES}
        listed = [
            *many(at(self.system, "traits.toolProf.value")),
            *tidy(at(self.system, "traits.toolProf.custom")).split(";"),
        ]
        known = [(token(each), 1.0) for each in listed[:100]]
        if "vehicle" in dict(known) or self._figure("tools.vehicle.value"):
            known += [("water", 1.0), ("air", 1.0)]
        for tool in (item for item in self.items if token(item, "type") == "tool"):
            known.append((token(tool, "name"), amount(at(tool, "system.proficient", "data.proficient")) or 0))
        for written, multiple in known:
            if name := next((name for name, key in TOOLS.items() if key == written), proficiency_named(written)):
                times[name] = max(times[name], multiple)
        if self._flag("jackofalltrades"):
            times |= {name: max(times[name], 0.5) for name in PLACES}
        self.sheet.proficient = {name: times[name] for name in PROFICIENCIES if times[name] in (0.5, 1, 2)}

    def _bonuses(self) -> None:
        """Where anything is added to a roll, the sheet keeps the total."""
        sheet = self.sheet
        for name, roll in ROLLS.items():
            if roll.test == "attack":
                continue
            test = "save" if roll.test == "save" else "check"
            general = self._figure(f"bonuses.abilities.{test}")
            general += self._figure(f"abilities.{roll.ability}.bonuses.{test}")
            ways = [way for way in roll.proficiencies if way != "vehicles"]
            if ways:
                added = max(self._skill(way) for way in ways)
            else:
                added = self._initiative() if name == "initiative" else int(self._vehicles() * sheet.proficiency)
            total = (sheet.ability(roll.ability) or 0) + int(added + general)
            usual = max(sheet.modifier(name) or 0, sheet.modifier(name, sky=True) or 0)
            if total != usual and LEAST_MODIFIER <= total <= MOST_MODIFIER:
                sheet.modifiers[name] = total

    def _skill(self, name: str) -> float:
        added: float = int(self.sheet.proficient.get(name, 0) * self.sheet.proficiency)
        if name in PLACES:
            added += self._figure(f"{PLACES[name]}.bonuses.check")
        return added + (self._figure("bonuses.abilities.skill") if name in SKILLS else 0)

    def _vehicles(self) -> float:
        return max(self.sheet.proficient.get(name, 0) for name in ("water-vehicles", "air-vehicles"))

    def _initiative(self) -> float:
        modern = any(token(each, "source.rules") == "2024" for each in self._all("class"))
        bonus = self._figure("attributes.init.bonus")
        if self._flag("initiativealert"):
            bonus += self.sheet.proficiency if modern else ALERT
        if self._flag("jackofalltrades") and not modern:
            bonus += self.sheet.proficiency // 2
        return bonus

    def _hit_points(self, level: int) -> None:
        sheet = self.sheet
        if integer(self.system, "attributes.hp.max"):
            self._put("max", self._figure("attributes.hp.max"))
        elif rolled := sum(map(_class_hit_points, self._all("class"))):
            each_level = (sheet.ability("con") or 0) + self._figure("attributes.hp.bonuses.level")
            most = rolled + level * each_level + self._figure("attributes.hp.bonuses.overall")
            self._put("max", most, "Hit point maximum {}, from hit dice, Constitution and bonuses: check it.")
        left = integer(self.system, "attributes.hp.value")
        if sheet.max is None and left:
            self._put("max", left, "No hit point maximum is given, so the current {} is taken for it.")
        if sheet.max is not None:
            if left is not None and left > sheet.max:
                self.result.unused.append(f"The current {left} hit points are more than the maximum of {sheet.max}.")
            sheet.hp = sheet.max if left is None else max(0, min(left, sheet.max))

    def _armor_class(self) -> None:
        overrides = self.changes.get("attributes.ac.calc")
        calc = overrides[-1][1].casefold() if overrides else token(self.system, "attributes.ac.calc")
        if calc in ("", "flat"):
            self._put("ac", integer(self.system, "attributes.ac.flat", "attributes.ac.value"))
            return
        worn = {
            token(each, "type.value", "armor.type"): at(each, "armor")
            | {"value": (integer(each, "armor.value") or 0) + (integer(each, "armor.magicalBonus") or 0)}
            for each in self._all("equipment")
            if each.get("equipped") and isinstance(at(each, "armor"), dict)
        }
        weight = next((each for each in ("heavy", "medium", "light", "natural") if each in worn), "")
        dex, cap = self.sheet.ability("dex") or 0, integer(worn.get(weight), "dex")
        if weight == "heavy":
            dex = 0
        elif cap is not None:
            dex = min(dex, cap)
        armor = integer(worn.get(weight), "value") or 10
        formulas = {
            "natural": tidy(at(self.system, "attributes.ac.flat")),
            "custom": tidy(at(self.system, "attributes.ac.formula")),
        }
        formula = (UNARMOURED | formulas).get(calc) or "@attributes.ac.armor + @attributes.ac.dex"
        formula = formula.replace("@attributes.ac.armor", str(armor)).replace("@attributes.ac.dex", str(dex))
        ac = self._sum(formula, "Armor Class") + (integer(worn.get("shield"), "value") or 0)
        how = "Armor Class {}, from what is worn, Dexterity and effects: check it."
        self._put("ac", ac + self._figure("attributes.ac.bonus"), how)

    def _senses(self) -> None:
        paths = ("senses.darkvision", "senses.ranges.darkvision")
        self.sheet.darkvision = (
            any(self._figure(f"attributes.{path}") for path in paths)
            or any(integer(race, *paths) for race in self._all("race"))
            or "darkvision" in token(self.system, "traits.senses")
        )
        extra = self._figure("skills.prc.bonuses.passive")
        if self._flag("observantfeat"):
            extra += OBSERVANT
        if extra:
            self._put("passive", 10 + (self.sheet.modifier("perception") or 0) + extra)


def _class_hit_points(data: JsonObject) -> int:
    """What a class's hit dice gave over its levels, before Constitution."""
    die = integer(token(data, "hd.denomination", "hitDice").removeprefix("d")) or 0
    gains: object = next(
        (at(each, "value") for each in members(data.get("advancement")) if token(each, "type") == "hitpoints"), {}
    )
    levels = range(1, min(integer(data, "levels") or 0, 30) + 1)
    fixed = {"max": die, "avg": die // 2 + 1}
    return sum(fixed.get(token(gains, str(level))) or integer(gains, str(level)) or 0 for level in levels)
