"""A Foundry character. Newer exports store no totals, so they are worked out here as Foundry works them out."""

import re
from math import ceil

from engine.importers.foundry_effects import AffectedFields, active_effects, is_in_use
from engine.importers.json_node import JsonNode
from engine.importers.json_values import amount
from engine.importers.proficiencies import proficiency_named
from engine.importers.prowess import Weapon
from engine.importers.result import Imported
from engine.importers.sheet_reader import SheetReader, fixed_gain
from engine.model.ability import DAMAGE_TYPES, NONMAGICAL
from engine.model.crew import ABILITIES, PROFICIENCIES, proficiency_at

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
AC_FORMULAS = {
    "default": "@attributes.ac.armor + @attributes.ac.dex",
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredmonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredbarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredbard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}
DEFENCES = {"dr": "resistant", "di": "immune", "dv": "vulnerable"}
PHYSICAL = ("bludgeoning", "piercing", "slashing")
SENSES_IN_WORDS = ("traits.senses", "traits.senses.value", "attributes.senses.special")
MOST_ITEMS = 2000
ALERT = 5  # to initiative, before the 2024 rules
OBSERVANT = ADVANTAGE = 5  # to passive Perception


def read(actor: JsonNode) -> Imported:
    return CharacterReader(actor).read()


class CharacterReader(SheetReader):
    def __init__(self, actor: JsonNode) -> None:
        super().__init__(actor.text("name"), pc=actor.word("type") == "character")
        self.actor, self.system = actor, actor.at("system", "data")
        self.items = actor.each("items")[:MOST_ITEMS]
        self.variables: dict[str, float] = {}  # what a formula may refer to
        self.fields = AffectedFields(self.system, active_effects(actor, self.items), self.variables, self.result.unused)
        self.classes = [self._use(item) for item in self._items("class")]
        self.rules_2024 = any(each.peek("source.rules") == "2024" for each in self.classes or [self.system])

    def read(self) -> Imported:
        level = self._levels()
        self._proficiency_bonus(level)
        self._abilities()
        self._proficiencies()
        self._keep_totals()
        self._hit_points(level)
        self._armor_class()
        self._senses()
        self._defences()
        self._attacks()
        self._put("exhaustion", self.system.integer("attributes.exhaustion"))
        return self._finished()

    def _items(self, kind: str) -> list[JsonNode]:
        return [item for item in self.items if item.peek("type") == kind]

    def _use(self, item: JsonNode) -> JsonNode:
        """An item's figures, for a reader that is about to use them."""
        item.use("name", "type")
        return item.at("system", "data")

    def _flag(self, name: str) -> bool:
        path = f"flags.dnd5e.{name}"
        return self.fields.source(path, self.actor.at(path)).is_on()

    def _levels(self) -> int:
        level = 0
        for item, data in zip(self._items("class"), self.classes, strict=True):
            level += (levels := data.integer("levels") or 0)
            self.variables[f"classes.{data.word('identifier') or item.peek('name').replace(' ', '-')}.levels"] = levels
        self.variables["details.level"] = level = (
            level or self.system.integer("details.level", "details.level.value") or 0
        )
        return level

    def _proficiency_bonus(self, level: int) -> None:
        rating = self.system.number("details.cr")
        if level:
            self._put_level(level)
        elif stored := self.system.integer("attributes.prof"):
            self._put("proficiency", stored)
        elif rating is not None:
            self._put(
                "proficiency", proficiency_at(ceil(rating)), f"Proficiency bonus +{{}}, from challenge {rating:g}."
            )
        else:
            self._put(
                "proficiency", self.sheet.proficiency, "No level is given, so a proficiency bonus of +{} is assumed."
            )
        self._put("proficiency", self.fields.number("attributes.prof", self.sheet.proficiency))
        self.variables["prof"] = self.variables["attributes.prof"] = self.sheet.proficiency

    def _abilities(self) -> None:
        for ability in ABILITIES:
            self._put_score(ability, int(self.fields.number(f"abilities.{ability}.value")))
            if ability in self.sheet.scores:
                self.variables[f"abilities.{ability}.value"] = self.sheet.scores[ability]
            self.variables[f"abilities.{ability}.mod"] = self._ability(ability)

    def _proficiencies(self) -> None:
        times = {name: self.fields.number(f"{place}.value") for name, place in PLACES.items()}
        for save in (name for name in PROFICIENCIES if name.endswith("-save")):
            times[save] = max(self.fields.number(f"abilities.{save[:3]}.proficient"), self._flag("diamondSoul"))
        for name, multiple in self._other_tools():
            times[name] = max(times[name], multiple)
        if self._flag("toolExpertise"):
            times |= {name: 2 for name in TOOLS if times[name] == 1}
        if self._flag("jackOfAllTrades"):
            times |= {name: max(times[name], 0.5) for name in (SKILLS if self.rules_2024 else PLACES)}
        self.sheet.proficient = {name: times[name] for name in PROFICIENCIES if times[name] in (0.5, 1, 2)}
        for name in (name for name in PROFICIENCIES if times[name] not in (0, 0.5, 1, 2)):
            self.result.unused.append(f"{name}: a proficiency counts ½, 1 or 2 times, not {times[name]:g}.")

    def _other_tools(self) -> list[tuple[str, float]]:
        """The tool proficiencies that are kept as traits or as items."""
        found: list[tuple[str, float]] = []
        listed = self.system.each("traits.toolProf.value")
        if self.fields.number("tools.vehicle.value") or [each.word() for each in listed if each.peek() == "vehicle"]:
            found += [("water-vehicles", 1), ("air-vehicles", 1)]
        found += [(name, 1) for each in listed if (name := _tool(each.peek())) and each.word()]
        for written in filter(str.strip, self.system.text("traits.toolProf.custom").split(";")):
            if name := _tool(written):
                found.append((name, 1))
            else:
                self.result.unused.append(f"Proficiency in {written.strip()}.")
        for item in self._items("tool"):
            if name := _tool(item.peek("name")):
                data = self._use(item)
                found.append((name, data.number("proficient") or data.is_on("proficient")))
        return found

    def _ability_at(self, path: str, usual: str) -> str:
        source = self.fields.source(path)
        return source.word() if source.peek() in ABILITIES else usual

    def _roll(self, ability: str, test: str, times: float) -> float:
        """An ability's modifier, its bonuses and so many times the proficiency bonus."""
        athletic = test == "check" and times < 1 and ability in ("str", "dex", "con")
        athlete = athletic and not self.rules_2024 and self._flag("remarkableAthlete")
        bonuses = map(self.fields.number, (f"bonuses.abilities.{test}", f"abilities.{ability}.bonuses.{test}"))
        return self._trained(ability, times, half_rounded_up=athlete) + sum(bonuses)

    def _check(self, name: str, ability: str) -> int:
        """A skill, a tool or a save. Our rules say which ability goes with a tool."""
        added = self.fields.number(f"{PLACES[name]}.bonuses.check") if name in PLACES else 0
        if name in SKILLS:
            added += self.fields.number("bonuses.abilities.skill")
            ability = self._ability_at(f"{PLACES[name]}.ability", ability)
        return int(
            added + self._roll(ability, "check" if name in PLACES else "save", self.sheet.proficient.get(name, 0))
        )

    def _initiative(self) -> int:
        bonus = self.fields.number("attributes.init.bonus") + self.fields.number("attributes.init.value")
        alert = self._flag("initiativeAlert")
        if self.rules_2024:
            times = 1.0 if alert else 0
        else:
            times = 0.5 if self._flag("jackOfAllTrades") or self._flag("initiativeHalfProf") else 0
            bonus += ALERT if alert else 0
        return int(bonus + self._roll(self._ability_at("attributes.init.ability", "dex"), "check", times))

    def _hit_points(self, level: int) -> None:
        sheet = self.sheet
        if self.system.integer("attributes.hp.max"):
            self._put("max", self.fields.number("attributes.hp.max"))
            for overridden in ("level", "overall"):  # Foundry takes a stored maximum as the whole of it
                self.fields.number(f"attributes.hp.bonuses.{overridden}")
        elif rolls := [roll for each in self.classes for roll in _hit_dice(each)]:
            most = sum(max(roll + self._ability("con"), 1) for roll in rolls)
            added = level * self.fields.number("attributes.hp.bonuses.level") + self.fields.number(
                "attributes.hp.bonuses.overall"
            )
            self._put_maximum(most + added)
        left = self.system.integer("attributes.hp.value")
        if sheet.max is None and left:
            self._put("max", left, "No hit point maximum is given, so the current {} is taken for it.")
        if sheet.max is not None:
            if left is not None and left > sheet.max:
                self.result.unused.append(f"The current {left} hit points are more than the maximum of {sheet.max}.")
            self._put_hit_points(sheet.max if left is None else left)
        self._put("temp_hp", self.fields.number("attributes.hp.temp"))

    def _worn(self, *sorts: str) -> tuple[str, JsonNode, float | None]:
        """The sort, the figures and the Armor Class of the first such armour that is worn."""
        for item in self._items("equipment"):
            data = item.at("system", "data")
            if data.peek("equipped") == "true" and data.peek("type.value", "armor.type") in sorts:
                # An enchantment with no origin is one that the item can give, not one that it has.
                enchantments = [each for each in item.each("effects") if each.peek("type") == "enchantment"]
                applied = [each for each in enchantments if each.peek("origin") and not each.is_on("disabled")]
                fields = AffectedFields(self._use(item), applied, self.variables, self.result.unused)
                magic = fields.number("armor.magicalBonus") if is_in_use(item) else 0
                return data.word("type.value", "armor.type"), data, fields.number("armor.value") + magic
        return "", JsonNode(None), None

    def _armor_class(self) -> None:
        source = self.fields.source("attributes.ac.calc")
        if (calc := source.peek()) in ("", "flat", "natural", "custom", *AC_FORMULAS):
            source.use()
        if calc in ("", "flat"):
            self.system.use("attributes.ac.formula")
            stored = self.system.integer("attributes.ac.flat", "attributes.ac.value", "attributes.ac")
            self._put("ac", None if stored is None else self.fields.number("attributes.ac.flat", stored))
            return
        sort, data, armor = self._worn("heavy", "medium", "light", "natural")
        dex, cap = self._ability("dex"), data.number("armor.dex")
        self.variables["attributes.ac.armor"] = armor or 10
        self.variables["attributes.ac.dex"] = 0 if sort == "heavy" else dex if cap is None else min(dex, cap)
        if calc == "natural":
            base = self.fields.number("attributes.ac.flat")
        else:
            custom = self.fields.source("attributes.ac.formula").text() if calc == "custom" else ""
            base = self.fields.total(custom or AC_FORMULAS.get(calc, AC_FORMULAS["default"]), "Armor Class")
        self.system.use("attributes.ac.flat", "attributes.ac.formula", "attributes.ac.value")  # left from another way
        ac = base + (self._worn("shield")[2] or 0) + self.fields.number("attributes.ac.bonus")
        how = "Armor Class {}, from what is worn, Dexterity and effects: check it."
        self._put("ac", max(ac, self.fields.number("attributes.ac.min")), how)

    def _defences(self) -> None:
        """One that anything but magic bypasses, or that an effect gives, is left to be reported."""
        for key, field in DEFENCES.items():
            trait = self.system.at(f"traits.{key}")
            always = [kind for kind in DAMAGE_TYPES if not (kind in PHYSICAL and trait.at("bypasses"))]
            known = {kind: kind for kind in always}
            if [each.peek() for each in trait.each("bypasses")] == ["mgc"]:
                known |= NONMAGICAL
                trait.use("bypasses")
            setattr(self.sheet, field, [known[each.word()] for each in trait.each("value") if each.peek() in known])

    def _attacks(self) -> None:
        """A sheet names an ability for spells even where no class casts any."""
        casters = [
            each for each in self.classes if each.peek("spellcasting.progression", "spellcasting") not in ("", "none")
        ]
        if casters or self._items("spell"):
            ability = self.system.word("attributes.spellcasting") or "".join(
                each.peek("spellcasting.ability") for each in casters[:1]
            )
            self._put_spellcasting(ability, *map(self.fields.number, ("bonuses.spell.dc", "bonuses.rsak.attack")))
        levels = (each.integer("levels") or 0 for each in self.classes)
        classes = dict(zip((item.peek("name") for item in self._items("class")), levels, strict=True))
        self._put_best_attack(classes, [_weapon(item.at("system", "data")) for item in self._items("weapon")])

    def _senses(self) -> None:
        paths = ("senses.darkvision", "senses.ranges.darkvision")
        ranges = [self.fields.number(f"attributes.{path}") for path in paths]
        ranges += [race.at("system", "data").number(*paths) or 0 for race in self._items("race")]
        told = self.system.stat_text(*SENSES_IN_WORDS).take(r"\bdark ?vision(\W+\d+ ?(ft)?)?")
        self.sheet.darkvision = any(ranges) or bool(told)
        extra = self.fields.number("skills.prc.bonuses.passive") + OBSERVANT * self._flag("observantFeat")
        # Advantage changes the passive score. It is still reported, since the roll does not get it.
        modes = [self.fields.source(f"{path}.roll.mode").peek() for path in ("skills.prc", "abilities.wis.check")]
        extra += ADVANTAGE * (("1" in modes) - ("-1" in modes))
        self._add_to_passive(extra)


def _weapon(data: JsonNode) -> Weapon:
    """It is only looked at, so the report still names it among what is not played."""
    formula = re.match(r"(\d{1,2})d(\d{1,3})", data.peek("damage.parts.0.0"))
    dice = formula.groups() if formula else (data.peek("damage.base.number"), data.peek("damage.base.denomination"))
    return Weapon(
        dice=amount(dice[0]) or 0,
        faces=amount(dice[1]) or 0,
        range=amount(data.peek("range.value")),
        ranged=data.peek("type.value", "weaponType") in ("simpler", "martialr"),
        finesse=data.peek("properties.fin") == "true" or any(each.peek() == "fin" for each in data.each("properties")),
        magic=amount(data.peek("magicalBonus", "attackBonus")) or 0,
    )


def _tool(written: str) -> str:
    name = next((name for name, key in TOOLS.items() if key == written), proficiency_named(written))
    return name if name in TOOLS else ""


def _hit_dice(data: JsonNode) -> list[float]:
    """What a class's hit die gave at each of its levels."""
    die = amount(data.word("hd.denomination", "hitDice").removeprefix("d")) or 0
    gains = next(
        (each for each in data.at("advancement").members() if each.peek("type") == "hitpoints"), JsonNode(None)
    )
    taken = [gains.peek(f"value.{level}") for level in range(1, min(data.integer("levels") or 0, 30) + 1)]
    return [{"max": die, "avg": fixed_gain(die)}.get(each) or amount(each) or 0 for each in taken if each]
