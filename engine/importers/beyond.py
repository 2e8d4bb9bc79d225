"""A D&D Beyond character. Its JSON stores no totals, so they are worked out from its scores, gear and modifiers."""

import re
from functools import partial
from math import ceil

from engine.importers import summary
from engine.importers.candidates import CHARACTERS, Candidate, Contents
from engine.importers.json_formats import BEYOND
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy
from engine.importers.proficiencies import keep_totals, proficiency_at, proficiency_named
from engine.importers.result import Imported, ImportedPerson
from engine.importers.unread import MOST_NAMED, JsonDocument, shortened, some
from engine.model.crew import ABILITIES, PROFICIENCIES, SCORES, Sheet
from engine.model.ship import DAMAGE_TYPES

# The numbers by which D&D Beyond knows things.
ABILITY_IDS = dict(enumerate(ABILITIES, 1))
SKILL_IDS = {
    "athletics": 2,
    "acrobatics": 3,
    "arcana": 6,
    "medicine": 13,
    "perception": 14,
    "survival": 15,
    "intimidation": 17,
    "performance": 18,
    "persuasion": 19,
}
LIGHT, MEDIUM, HEAVY, SHIELD = 1, 2, 3, 4
EXHAUSTION = 4
DARKVISION = 2
PROFICIENCY_LEVELS = {1: 0, 2: 0.5, 3: 1, 4: 2}
# What a player has typed over the sheet: the kinds of `characterValues` that replace a total, that add to it,
# and that set a proficiency.
TYPED_AC = (1, (2, 3))
TYPED = {"skill": (23, (24, 25), 26), "save": (38, (39, 40), 41)}

TIMES = {"half-proficiency": 0.5, "proficiency": 1, "expertise": 2, "twice-proficiency": 2}
DEFENCES = {"resistance": "resistant", "immunity": "immune", "vulnerability": "vulnerable"}
NO_BEARING = (
    r"(language|size|weapon-mastery|damage|set:subclass|bonus:magic)(:.*)?|.*(spell|attacks?\b|weapon).*"
    r"|proficiency:(.*armor|shields)|.*(speed|movement)(-walking)?"
)
MOST_ITEMS = 2000


def character_in(document: JsonObject) -> JsonObject | None:
    """The character, whichever wrapper the site put round it."""
    layers = (document.get("data"), document.get("character"), document)
    return next((each for each in layers if isinstance(each, dict) and "basehitpoints" in each), None)


def contents(documents: list[JsonObject]) -> Contents:
    found = Contents()
    for number, character in enumerate(map(character_in, documents), 1):
        if character:
            opened = partial(JsonDocument, character, BEYOND)
            found.append(Candidate(tidy(character.get("name")), "people", opened, read, group=CHARACTERS))
        else:
            found.problems.append(f"Entry {number} in the file is not a character.")
    return found


def read(character: JsonNode) -> Imported:
    return BeyondReader(character).read()


class BeyondReader:
    def __init__(self, character: JsonNode) -> None:
        self.result, self.character = Imported(), character
        self.sheet = Sheet(name=self.result.name(character.text("name")), pc=True)
        self.classes = character.each("classes")[:20]
        self.level = sum(each.integer("level") or 0 for each in self.classes)
        self.worn = [item for item in character.each("inventory")[:MOST_ITEMS] if item.peek("equipped") == "true"]
        # The class that each feature belongs to.
        self.class_of = {
            feature.peek("definition.id"): each for each in self.classes for feature in each.each("classFeatures")
        }
        self.modifiers = [
            (source, modifier)
            for source, listing in character.at("modifiers").children.items()
            for modifier in listing.each()[:MOST_ITEMS]
            if self._is_active(source, modifier)
        ]

    def read(self) -> Imported:
        self._put("proficiency", proficiency_at(self.level), f"Proficiency bonus +{{}}, from level {self.level}.")
        self._abilities()
        self._proficiencies()
        keep_totals(self.sheet, self._check, self._initiative(), self.result.unused)
        self._hit_points()
        self._armor_class()
        self._senses()
        for kind, field in DEFENCES.items():
            setattr(self.sheet, field, [each for each in DAMAGE_TYPES if self._take(kind, each)])
        for condition in self.character.each("conditions"):
            if condition.peek("id") == str(EXHAUSTION):
                self._put("exhaustion", condition.integer("level"))
                condition.use()
        self._name_the_rest()
        self.result.people.append(person := ImportedPerson(self.sheet, whole=True))
        self.result.read.append(summary.of_person(person))
        return self.result

    def _put(self, field: str, value: int | None, how: str = "") -> None:
        self.result.put(self.sheet, field, value, self.sheet.name, how)

    def _is_active(self, source: str, modifier: JsonNode) -> bool:
        """The file also lists what stowed gear would give, and what a second class or a 2014 race does not."""
        giver = modifier.peek("componentId")
        if source == "item":
            attuned = modifier.peek("requiresAttunement") != "true"
            return any(
                item.peek("definition.id") == giver
                and item.peek("definition.isConsumable") != "true"
                and (attuned or item.peek("isAttuned") == "true")
                for item in self.worn
            )
        if source == "race" and modifier.peek("subType").endswith("-score"):
            granted = self.character.each("background.definition.grantedFeats")
            return not any("ability score" in each.peek("name") for each in granted)
        if source == "class" and giver in self.class_of and modifier.peek("type") == "proficiency":
            second = self.class_of[giver].peek("isStartingClass") == "false"
            return not (second and modifier.peek("availableToMulticlass") == "false")
        return True

    def _take(self, kind: str, *subjects: str) -> list[JsonNode]:
        """The modifiers of this kind that always hold. One that holds only at times is left, to be named."""
        found = [
            modifier
            for _, modifier in self.modifiers
            if modifier.peek("type") == kind and modifier.peek("subType") in subjects and not modifier.at("dice")
            if not modifier.peek("restriction") or re.search("-score|darkvision", modifier.peek("subType"))
        ]
        for modifier in found:
            modifier.use()
        return found

    def _worth(self, modifier: JsonNode) -> int:
        """A number, an ability's modifier, the proficiency bonus, or several of them."""
        ability = self.sheet.ability(ABILITY_IDS.get(modifier.integer("statId") or 0, "")) or 0
        proficiency = self.sheet.proficiency if modifier.peek("bonusTypes.0") == "1" else 0
        return (modifier.integer("value") or 0) + ability + proficiency

    def _bonus(self, *subjects: str) -> int:
        return sum(map(self._worth, self._take("bonus", *subjects)))

    def _typed(self, kinds: tuple[int, ...], subject: int | None = None) -> list[int]:
        found = []
        for each in self.character.each("characterValues")[:MOST_ITEMS]:
            if each.peek("typeId") in map(str, kinds) and (subject is None or each.peek("valueId") == str(subject)):
                found += [value] if (value := each.integer("value")) is not None else []
                each.use()
        return found

    def _abilities(self) -> None:
        for id, ability in ABILITY_IDS.items():
            base, added, typed = (self._stat(listing, id) for listing in ("stats", "bonusStats", "overrideStats"))
            subject = f"{ABILITIES[ability].lower()}-score"
            increases = self._take("bonus", subject)
            raised = [each for each in self._take("bonus", "ability-score-maximum") if each.integer("statId") == id]
            most = 20 + sum(each.integer("value") or 0 for each in raised)
            if any("maximum" in each.peek("restriction") for each in increases):  # as in a tome's "+2 to maximum"
                most = SCORES[-1]
            score = max(base, min(most, base + sum(each.integer("value") or 0 for each in increases))) + added
            score = typed or max([score, *(each.integer("value") or 0 for each in self._take("set", subject))])
            if score in SCORES:
                self.sheet.scores[ability] = score
            else:
                self.result.unused.append(f"{ABILITIES[ability]}: there is no score from 1 to 30.")

    def _stat(self, listing: str, id: int) -> int:
        stats = (each for each in self.character.each(listing) if each.integer("id") == id)
        return next((each.integer("value") or 0 for each in stats), 0)

    def _proficiencies(self) -> None:
        times = dict.fromkeys(PROFICIENCIES, 0.0)
        for _, modifier in self.modifiers:
            kind, subject = modifier.peek("type"), modifier.peek("subType")
            for name in _covered_by(subject) if kind in TIMES else []:
                if self._take(kind, subject):
                    times[name] = max(times[name], TIMES[kind])
        for each in self.character.each("customProficiencies"):
            if name := proficiency_named(each.peek("name")):
                times[name] = max(times[name], PROFICIENCY_LEVELS.get(each.integer("proficiencyLevel") or 0, 0))
                each.use("name", "id", "type", "statId")
        for name in PROFICIENCIES:
            sort, id = _place(name)
            for level in self._typed((TYPED[sort][2],), id):
                times[name] = PROFICIENCY_LEVELS.get(level, times[name])
        self.sheet.proficient = {name: multiple for name, multiple in times.items() if multiple}

    def _roll(self, ability: str, test: str, times: float) -> int:
        subjects = (test, f"{ABILITIES[ability].lower()}-{test}")
        proficiency = int(times * self.sheet.proficiency)
        if times < 1 and self._take("half-proficiency-round-up", *subjects):
            proficiency = ceil(self.sheet.proficiency / 2)
        return (self.sheet.ability(ability) or 0) + proficiency + self._bonus(*subjects)

    def _check(self, name: str, ability: str) -> int:
        sort, id = _place(name)
        replaces, adds, _ = TYPED[sort]
        test = "saving-throws" if sort == "save" else "ability-checks"
        total = self._roll(ability, test, self.sheet.proficient.get(name, 0)) + self._bonus(name)
        return next(iter(self._typed((replaces,), id)), total + sum(self._typed(adds, id)))

    def _initiative(self) -> int:
        times = max((multiple for kind, multiple in TIMES.items() if self._take(kind, "initiative")), default=0)
        self._take("half-proficiency-round-up", "initiative")  # it comes with that for all Dexterity checks
        return self._roll("dex", "ability-checks", times) + self._bonus("initiative")

    def _hit_points(self) -> None:
        character, sheet = self.character, self.sheet
        rolled, typed = character.integer("baseHitPoints"), character.integer("overrideHitPoints")
        most = (rolled or 0) + self.level * (sheet.ability("con") or 0)
        for each in self._take("bonus", "hit-points-per-level"):
            own_class = self.class_of.get(each.peek("componentId"))
            most += (each.integer("value") or 0) * ((own_class and own_class.integer("level")) or self.level)
        most = (typed or most) + (character.integer("bonusHitPoints") or 0)
        if not (rolled or typed):
            self.result.unused.append("Hit points: there is no number for what the hit dice gave.")
            return
        self._put("max", most, "Hit point maximum {}, from hit dice, Constitution and bonuses: check it.")
        if sheet.max is not None:
            sheet.hp = max(0, sheet.max - max(0, character.integer("removedHitPoints") or 0))
        self._put("temp_hp", character.integer("temporaryHitPoints"))

    def _armor_class(self) -> None:
        dex = self.sheet.ability("dex") or 0
        armor = [
            (item.integer("definition.armorTypeId"), item) for item in self.worn if item.at("definition.armorClass")
        ]
        shields = [item.integer("definition.armorClass") or 0 for sort, item in armor if sort == SHIELD]
        medium = max([2, *map(self._worth, self._take("set", "ac-max-dex-armored-modifier"))])
        dex_in = {LIGHT: dex, MEDIUM: min(dex, medium), HEAVY: 0}
        suits = [(item.integer("definition.armorClass") or 0) + dex_in[sort] for sort, item in armor if sort in dex_in]
        armored, unarmored = self._bonus("armored-armor-class"), self._bonus("unarmored-armor-class")
        natural = [
            self._worth(each)
            for each in self._take("set", "unarmored-armor-class")
            if not (shields and self.class_of.get(each.peek("componentId"), each).peek("definition.name") == "monk")
        ]
        caps = [each.integer("value") or 0 for each in self._take("set", "ac-max-dex-modifier")]
        bare_dex = 0 if self._take("ignore", "unarmored-dex-ac-bonus") else min([dex, *caps])
        base = max(suits) + armored if suits else 10 + bare_dex + max([0, *natural]) + unarmored
        replaces, adds = TYPED_AC
        ac = base + max([0, *shields]) + self._bonus("armor-class") + sum(self._typed(adds))
        how = "Armor Class {}, from what is worn, Dexterity and bonuses: check it."
        self._put("ac", next(iter(self._typed((replaces,))), ac), how)

    def _senses(self) -> None:
        typed = [each for each in self.character.each("customSenses") if each.peek("senseId") == str(DARKVISION)]
        given = self._take("set-base", "darkvision") + self._take("sense", "darkvision")
        self.sheet.darkvision = any([each.integer("distance", "value") for each in given + typed])  # noqa: C419
        for each in typed:
            each.use()
        if extra := self._bonus("passive-perception"):
            self._put("passive", 10 + (self.sheet.modifier("perception") or 0) + extra)

    def _name_the_rest(self) -> None:
        """These parts of the file are mostly the text of the rules, so they are named here and not field by field."""
        character = self.character
        left = [
            each
            for _, each in self.modifiers
            if not each.used and not re.fullmatch(NO_BEARING, f"{each.peek('type')}:{each.peek('subType')}")
        ]
        spells = [each for own in character.each("classSpells") for each in own.each("spells")]
        spells += [each for listing in character.at("spells").members() for each in listing.each()]
        gear = [item for item in self.worn if not item.at("definition.armorClass").used]
        for heading, names in {
            "Other proficiencies": [_subject(each) for each in left if each.peek("type") in TIMES],
            "Modifiers": [_described(each) for each in left if each.peek("type") not in TIMES],
            "Feats, beyond their effects on the figures": [
                each.text("definition.name") for each in character.each("feats")
            ],
            "Spells": [each.text("definition.name") for each in spells],
            "Gear": [item.text("definition.name") for item in gear],
        }.items():
            if names := list(dict.fromkeys(filter(None, names))):
                self.result.unused.append(f"{heading}: {some(names, MOST_NAMED)}.")
        character.use("modifiers", "classes", "feats", "spells", "classSpells", "inventory")


def _place(name: str) -> tuple[str, int]:
    """Whether a proficiency is typed over as a skill or as a save, and its number. A tool has none."""
    if name.endswith("-save"):
        return "save", list(ABILITIES).index(name[:3]) + 1
    return "skill", SKILL_IDS.get(name, 0)


def _covered_by(subject: str) -> list[str]:
    if subject in ("saving-throws", "ability-checks"):
        return [name for name in PROFICIENCIES if name.endswith("-save") == (subject == "saving-throws")]
    return [name] if (name := proficiency_named(subject.replace("-", " "))) else []


def _subject(modifier: JsonNode) -> str:
    only = modifier.text("restriction")
    return modifier.text("friendlySubtypeName", "subType") + (f" ({shortened(only, 60)})" if only else "")


def _described(modifier: JsonNode) -> str:
    said = [modifier.text("friendlyTypeName", "type").lower(), modifier.text("dice.diceString", "value")]
    return f"{' '.join(filter(None, said))}: {_subject(modifier)}"
