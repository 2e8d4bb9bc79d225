"""A D&D Beyond character. Its JSON stores no totals, so they are worked out from its scores, gear and modifiers."""

import re
from collections import defaultdict
from functools import partial

from engine.importers import beyond_ids as ids
from engine.importers.candidates import CHARACTERS, Candidate, Contents
from engine.importers.json_formats import BEYOND
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy
from engine.importers.proficiencies import proficiency_named
from engine.importers.prowess import Weapon
from engine.importers.result import Imported
from engine.importers.sheet_reader import SheetReader, fixed_gain
from engine.importers.unread import MOST_NAMED, JsonDocument, shortened, some
from engine.model.ability import DAMAGE_TYPES
from engine.model.crew import ABILITIES, PROFICIENCIES, SCORES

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


class BeyondReader(SheetReader):
    def __init__(self, character: JsonNode) -> None:
        super().__init__(character.text("name"), pc=True)
        self.character = character
        self.classes = character.each("classes")[:20]
        self.level = sum(each.integer("level") or 0 for each in self.classes)
        self.gear = character.each("inventory")[:MOST_ITEMS]
        self.worn = [item for item in self.gear if item.peek("equipped") == "true"]
        # The class that each feature belongs to.
        self.class_of = {
            feature.peek("definition.id"): each for each in self.classes for feature in each.each("classFeatures")
        }
        self.modifiers = [
            modifier
            for source, listing in character.at("modifiers").children.items()
            for modifier in listing.each()[:MOST_ITEMS]
            if source != "item" and self._is_active(source, modifier)
        ] + self._given_by_gear()
        self.custom = {
            name: each
            for each in character.each("customProficiencies")
            if (name := proficiency_named(each.peek("name")))
        }

    def read(self) -> Imported:
        self._put_level(self.level)
        self._abilities()
        self._proficiencies()
        self._keep_totals()
        self._hit_points()
        self._armor_class()
        self._senses()
        self._defences()
        self._attacks()
        for condition in self.character.each("conditions"):
            if condition.peek("id") == str(ids.EXHAUSTION):
                self._put("exhaustion", condition.integer("level"))
                condition.use()
        self._name_the_rest()
        return self._finished()

    def _given_by_gear(self) -> list[JsonNode]:
        """An item's modifiers are listed with the character's, or else only with the item. Two alike count once."""
        listed: dict[str, list[JsonNode]] = defaultdict(list)
        for modifier in self.character.each("modifiers.item")[:MOST_ITEMS]:
            listed[modifier.peek("componentId")].append(modifier)
        given = {
            (id, place): modifier
            for item in self.gear
            for id in [item.peek("definition.id")]
            for place, modifier in enumerate(listed[id] or item.each("definition.grantedModifiers"))
            if _gives(item, modifier)
        }
        return list(given.values())[:MOST_ITEMS]

    def _is_active(self, source: str, modifier: JsonNode) -> bool:
        """The file also lists what a second class, or a race of 2014 with a background of 2024, does not give."""
        giver = modifier.peek("componentId")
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
            for modifier in self.modifiers
            if modifier.peek("type") == kind and modifier.peek("subType") in subjects and not modifier.at("dice")
            if not modifier.peek("restriction") or re.search("-score|darkvision", modifier.peek("subType"))
        ]
        for modifier in found:
            modifier.use()
        return found

    def _worth(self, modifier: JsonNode) -> int:
        """A number, an ability's modifier, the proficiency bonus, or several of them."""
        ability = self._ability(ids.ABILITY_IDS.get(modifier.integer("statId") or 0, ""))
        proficiency = self.sheet.proficiency if modifier.peek("bonusTypes.0") == "1" else 0
        return (modifier.integer("value") or 0) + ability + proficiency

    def _bonus(self, *subjects: str) -> int:
        return sum(map(self._worth, self._take("bonus", *subjects)))

    def _typed(self, *kinds: int, of: tuple[int, ...] | None = None) -> list[int]:
        """What the player has typed over the sheet."""
        found = []
        for each in self.character.each("characterValues")[:MOST_ITEMS]:
            meant = of is None or (
                each.peek("valueId") in map(str, of) and each.peek("valueTypeId") != str(ids.TOOL_GROUP)
            )
            if meant and each.peek("typeId") in map(str, kinds) and (value := each.integer("value")) is not None:
                found.append(value)
                each.use()
        return found

    def _typed_over(self, total: int, typed: ids.Typed, of: tuple[int, ...] | None = None) -> int:
        return next(iter(self._typed(typed.total, of=of)), total + sum(self._typed(*typed.bonuses, of=of)))

    def _abilities(self) -> None:
        for id, ability in ids.ABILITY_IDS.items():
            base, added, typed = (self._stat(listing, id) for listing in ("stats", "bonusStats", "overrideStats"))
            subject = f"{ABILITIES[ability].lower()}-score"
            increases = self._take("bonus", subject)
            raised = [each for each in self._take("bonus", "ability-score-maximum") if each.integer("statId") == id]
            most = 20 + sum(each.integer("value") or 0 for each in raised)
            if any("maximum" in each.peek("restriction") for each in increases):  # as in a tome's "+2 to maximum"
                most = SCORES[-1]
            score = max(base, min(most, base + sum(each.integer("value") or 0 for each in increases))) + added
            score = typed or max([score, *(each.integer("value") or 0 for each in self._take("set", subject))])
            self._put_score(ability, score)

    def _stat(self, listing: str, id: int) -> int:
        stats = (each for each in self.character.each(listing) if each.integer("id") == id)
        return next((each.integer("value") or 0 for each in stats), 0)

    def _proficiencies(self) -> None:
        times = dict.fromkeys(PROFICIENCIES, 0.0)
        for modifier in self.modifiers:
            kind, subject = modifier.peek("type"), modifier.peek("subType")
            for name in _covered_by(subject) if kind in TIMES else []:
                if self._take(kind, subject):
                    times[name] = max(times[name], TIMES[kind])
        for name, each in self.custom.items():
            times[name] = max(times[name], ids.PROFICIENCY_LEVELS.get(each.integer("proficiencyLevel") or 0, 0))
            each.use("name", "id", "type", "statId")
        for name in PROFICIENCIES:
            typed, numbers = ids.typed_as(name)
            for level in self._typed(typed.proficiency, of=numbers):
                times[name] = ids.PROFICIENCY_LEVELS.get(level, times[name])
        self.sheet.proficient = {name: multiple for name, multiple in times.items() if multiple}

    def _roll(self, ability: str, test: str, times: float) -> int:
        subjects = (test, f"{ABILITIES[ability].lower()}-{test}")
        athlete = times < 1 and bool(self._take("half-proficiency-round-up", *subjects))
        return self._trained(ability, times, half_rounded_up=athlete) + self._bonus(*subjects)

    def _check(self, name: str, ability: str) -> int:
        typed, numbers = ids.typed_as(name)
        for id in self._typed(typed.ability, of=numbers):
            ability = ids.ABILITY_IDS.get(id, ability)
        test = "saving-throws" if name in ids.SAVE_IDS else "ability-checks"
        total = self._roll(ability, test, self.sheet.proficient.get(name, 0)) + self._bonus(name)
        if custom := self.custom.get(name):
            total += (custom.integer("magicBonus") or 0) + (custom.integer("miscBonus") or 0)
            total = total if (override := custom.integer("override")) is None else override
        return self._typed_over(total, typed, numbers)

    def _initiative(self) -> int:
        times = max((multiple for kind, multiple in TIMES.items() if self._take(kind, "initiative")), default=0)
        self._take("half-proficiency-round-up", "initiative")  # it comes with that for all Dexterity checks
        return self._roll("dex", "ability-checks", times) + self._bonus("initiative")

    def _hit_dice(self) -> float | None:
        """With fixed hit points the stored figure may be stale, and the site works it out from the classes."""
        stored = self.character.integer("baseHitPoints")
        dice = [each.integer("definition.hitDice") or 0 for each in self.classes]
        if self.character.peek("preferences.hitPointType") != str(ids.FIXED_HIT_POINTS) or not dice or not all(dice):
            return stored
        classes = list(zip(self.classes, dice, strict=True))
        first = next((die for each, die in classes if each.peek("isStartingClass") == "true"), dice[0])
        gains = sum((each.integer("level") or 0) * fixed_gain(die) for each, die in classes)
        return gains + first - fixed_gain(first)  # the first level gives the whole die

    def _hit_points(self) -> None:
        character, sheet = self.character, self.sheet
        rolled, typed = self._hit_dice(), character.integer("overrideHitPoints")
        most = (rolled or 0) + self.level * self._ability("con")
        most += self._bonus("hit-points") + (character.integer("bonusHitPoints") or 0)
        for each in self._take("bonus", "hit-points-per-level"):
            own_class = self.class_of.get(each.peek("componentId"))
            most += (each.integer("value") or 0) * ((own_class and own_class.integer("level")) or self.level)
        if typed:
            self._put("max", typed, "Hit point maximum {}, as typed over the sheet.")
        elif rolled:
            self._put_maximum(most)
        else:
            self.result.unused.append("Hit points: there is no number for what the hit dice gave.")
            return
        if sheet.max is not None:
            self._put_hit_points(sheet.max - (character.integer("removedHitPoints") or 0))
        self._put("temp_hp", character.integer("temporaryHitPoints"))

    def _armor_class(self) -> None:
        dex = self._ability("dex")
        armor = [
            (item.integer("definition.armorTypeId"), item) for item in self.worn if item.at("definition.armorClass")
        ]
        shields = [item.integer("definition.armorClass") or 0 for sort, item in armor if sort == ids.SHIELD]
        medium = max([2, *map(self._worth, self._take("set", "ac-max-dex-armored-modifier"))])
        dex_in = {ids.LIGHT: dex, ids.MEDIUM: min(dex, medium), ids.HEAVY: 0}
        suits = [(item.integer("definition.armorClass") or 0) + dex_in[sort] for sort, item in armor if sort in dex_in]
        armored, unarmored = self._bonus("armored-armor-class"), self._bonus("unarmored-armor-class")
        natural = [
            self._worth(each)
            for each in self._take("set", "unarmored-armor-class")
            if not (shields and self.class_of.get(each.peek("componentId"), each).peek("definition.name") == "monk")
        ]
        caps = [each.integer("value") or 0 for each in self._take("set", "ac-max-dex-modifier")]
        bare_dex = 0 if self._take("ignore", "unarmored-dex-ac-bonus") else min([dex, *caps])
        base = next(iter(self._typed(ids.TYPED_BASE_AC)), max(suits, default=10 + bare_dex))
        base += armored if suits else max([0, *natural]) + unarmored
        base = max([base, *map(self._worth, self._take("set", "minimum-base-armor"))])
        ac = self._typed_over(base + max([0, *shields]) + self._bonus("armor-class"), ids.TYPED_AC)
        self._put("ac", ac, "Armor Class {}, from what is worn, Dexterity and bonuses: check it.")

    def _defences(self) -> None:
        custom = self.character.each("customDefenseAdjustments")
        for kind, field in DEFENCES.items():
            known, typed = {str(id): kinds for id, kinds in ids.DEFENCE_IDS[field].items()}, set[str]()
            for each in custom:
                if each.peek("type") == str(ids.DAMAGE_DEFENCE) and each.peek("adjustmentId") in known:
                    typed.update(known[each.peek("adjustmentId")])
                    each.use()
            setattr(self.sheet, field, [each for each in DAMAGE_TYPES if self._take(kind, each) or each in typed])

    def _attacks(self) -> None:
        paths = ("definition.spellCastingAbilityId", "subclassDefinition.spellCastingAbilityId")
        abilities = (ids.ABILITY_IDS.get(each.integer(*paths) or 0) for each in self.classes)
        best = max(filter(None, abilities), key=self._ability, default="")
        self._put_spellcasting(best, self._bonus("spell-save-dc"), self._bonus("spell-attacks"))
        classes = {each.peek("definition.name"): each.integer("level") or 0 for each in self.classes}
        self._put_best_attack(classes, [_weapon(item.at("definition")) for item in self.gear])

    def _senses(self) -> None:
        typed = [each for each in self.character.each("customSenses") if each.peek("senseId") == str(ids.DARKVISION)]
        given = self._take("set-base", "darkvision") + self._take("sense", "darkvision")
        self.sheet.darkvision = any([each.integer("distance", "value") for each in given + typed])  # noqa: C419
        for each in typed:
            each.use()
        self._add_to_passive(self._bonus("passive-perception"))
        for passive in self._typed(ids.TYPED_PASSIVE):
            self._put("passive", passive)

    def _name_the_rest(self) -> None:
        """These parts of the file are mostly the text of the rules, so they are named here and not field by field."""
        character = self.character
        left = [
            each
            for each in self.modifiers
            if not each.used and not re.fullmatch(NO_BEARING, f"{each.peek('type')}:{each.peek('subType')}")
        ]
        spells = [each for own in character.each("classSpells") for each in own.each("spells")]
        spells += [each for listing in character.at("spells").members() for each in listing.each()]
        in_use = (item for item in self.gear if "true" in (item.peek("equipped"), item.peek("isAttuned")))
        gear = [item for item in in_use if not item.at("definition.armorClass").used]
        for heading, names in {
            "Other proficiencies": [_subject(each) for each in left if each.peek("type") in TIMES],
            "Modifiers": [_described(each) for each in left if each.peek("type") not in TIMES],
            "Feats, beyond their effects on the figures": [
                each.text("definition.name") for each in character.each("feats")
            ],
            "Spells": [each.text("definition.name") for each in spells],
            "Gear, beyond its effects on the figures": [item.text("definition.name") for item in gear],
        }.items():
            if names := list(dict.fromkeys(filter(None, names))):
                self.result.unused.append(f"{heading}: {some(names, MOST_NAMED)}.")
        character.use("modifiers", "classes", "feats", "spells", "classSpells", "inventory")


def _gives(item: JsonNode, modifier: JsonNode) -> bool:
    """It must be equipped if it can be, and attuned if the modifier needs that. A potion does nothing in the hand."""
    attuned, can_attune = item.peek("isAttuned") == "true", item.peek("definition.canAttune")
    if item.peek("definition.isConsumable") == "true" and not attuned:
        return False
    if item.peek("definition.canEquip") == "false":
        return attuned or "true" not in (can_attune, modifier.peek("requiresAttunement"))
    return item.peek("equipped") == "true" and (
        attuned or (modifier.peek("requiresAttunement") or can_attune) != "true"
    )


def _weapon(item: JsonNode) -> Weapon:
    """Anything else has no dice."""
    magic = (each.integer("value") or 0 for each in item.each("grantedModifiers") if each.peek("subType") == "magic")
    return Weapon(
        dice=item.integer("damage.diceCount") or 0,
        faces=item.integer("damage.diceValue") or 0,
        range=item.integer("range"),
        ranged=item.peek("attackType") == str(ids.RANGED),
        finesse=any(each.peek("name") == "finesse" for each in item.each("properties")),
        magic=max(magic, default=0),
    )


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
