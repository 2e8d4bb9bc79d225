"""A creature, put together from whatever figures another program's file gives. What will not fit is reported."""

import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction

from attrs import evolve

from engine.data.ability_toml import read_ability
from engine.data.creature_toml import read_spells, usual_figures
from engine.data.parts import part_name
from engine.data.tables import LONGEST_LIST
from engine.errors import NotUnderstood
from engine.importers import creature_text, summary
from engine.importers.ability_phrases import CHARGE
from engine.importers.ability_text import AbilityReader, limits_in
from engine.importers.json_values import JsonObject, tidy
from engine.importers.result import Imported, ImportedCreature
from engine.importers.spell_lists import spellcasting
from engine.importers.stat_text import StatText
from engine.importers.unread import LONGEST_QUOTE, MOST_NAMED, shortened, some
from engine.model.ability import CONDITIONS, DAMAGE_TYPES, NONMAGICAL, Needs
from engine.model.creature import Creature
from engine.model.crew import ABILITIES, DEFENCES, LEAST_MODIFIER, MOST_ATTACKS, MOST_MODIFIER, SCORES, modifier_of
from engine.words import capital, counted, first_free, listed

FASTEST = 2000
MOST_ABILITIES = 60
LONGEST_NOTE, LONGEST_NOTES = 1900, 30_000  # so that its file can be read back
USUAL_LEGENDARY = 3
# What the entries of each section take.
SECTIONS = {
    "trait": "nothing",
    "action": "action",
    "bonus": "bonus",
    "reaction": "reaction",
    "legendary": "legendary",
    "mythic": "legendary",
}
TAKEN_AS = r"(?i)^(?:as|[\w ]{1,40} can (?:use|take)) (?:an?|its) (bonus|reaction|action)\b"
METALS = "silver|adamantine"
# As in `from nonmagical attacks that aren't silvered`. Any other proviso, such as `while in dim light`, is not played.
NOT_MAGIC = (
    r"(?i)(?:damage )?\(?(?:from|by|against) (?:non-? ?magic(?:al)?|weapons that are not (?=.*magical))"
    rf"(?:[ ,/-]|attacks?|weapons?|that|are(?:n['’]t)?|no[tn]|made|with|or|and|magical|silvered|{METALS})*+\)?"
)


class CreatureBuilder:
    def __init__(self, name: str, result: Imported) -> None:
        self.result = result
        self.creature = Creature(name=name, scores=dict.fromkeys(ABILITIES, 10))
        self._given: set[str] = set()
        self._routine: StatText | None = None
        self._charges: dict[str, StatText] = {}
        self._spells: dict[str, JsonObject] = {}
        self._only_told: list[str] = []
        self._shared: tuple[str, JsonObject] = "", {}  # the limit of an action that is a choice of those after it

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
        """One that holds `only` in some cases is shown as a trait, unless that is against nonmagical weapons."""
        known = DAMAGE_TYPES if field in DEFENCES else CONDITIONS
        words, own = list(dict.fromkeys(filter(None, words))), getattr(self.creature, field)
        own += [word for word in words if word in known and not only and word not in own]
        found = re.fullmatch(NOT_MAGIC, only.strip(" ."))
        played = [word for word in words if found and field in DEFENCES and word in NONMAGICAL]
        own += [NONMAGICAL[word] for word in played if NONMAGICAL[word] not in own]
        if found and played and (metals := re.findall(METALS, only.lower())):
            self._list(f"{capital(listed(metals))} weapons count as magic against it")
        if rest := [word for word in words if (word not in known or only) and word not in played]:
            said = f"{capital(field.partition('_')[0])} to {listed(rest)} {only}".strip()
            self._list(said)
            self.result.unused.append(f"{said}: it is listed among the traits, for you to apply.")

    def _list(self, name: str) -> None:
        if (name := tidy(name, 120)) and name not in self.creature.traits:
            if len(self.creature.traits) < LONGEST_LIST:
                self.creature.traits.append(name)
            else:
                self.result.unused.append(f"Its traits past the first {LONGEST_LIST}.")

    def entry(self, section: str, name: str, text: StatText, known: JsonObject | None = None) -> None:
        """A trait or an action, by its sentences. Where the file has fields for its figures, those are `known`."""
        key, (limits, aside) = action_key(name), limits_in(name)
        if key == "multiattack" and self._routine is None:
            self._routine = text
            return
        if section == "trait" and not limits and re.match(CHARGE, text.left):
            self._charges[name] = text
            return
        if "spellcasting" in key:
            dc, attack, spells = spellcasting(text.written)
            self.put(spell_dc=self.creature.spell_dc or dc, spell_attack=attack)
            self._spells = spells | self._spells
        if key.startswith("legendary-resistance") and "per_day" in limits:
            self.put(resistances=limits.pop("per_day"))
        stated = re.match(TAKEN_AS, text.written) if section == "trait" else None
        takes = limits.pop("takes", stated[1].lower() if stated else SECTIONS[section])
        reader = AbilityReader(text, takes, self.creature.name, known or {})
        table = reader.read()
        if "uses" in table:
            table = self._using(table) or reader.unplayed()
        if takes == "nothing" and limits and not {"attack", "ability"} & table.keys():  # it would be spent unasked
            table, limits, aside = reader.unplayed(), {}, "".join(re.findall(r"\((.*)\)", name))
        if section == "mythic":
            table["if"] = table.get("if", {}) | {"given": "mythic"}
        limits = self._choice_of(name, text, limits, rolled="dc" in table)
        try:
            self._keep(name, limits | table, aside, text)
        except NotUnderstood as error:
            self.result.unused.append(f"{name}: {error}")
            self._keep(name, {"takes": takes, "note": text.written}, aside, text)

    def _using(self, table: JsonObject) -> JsonObject | None:
        """With the keys of the abilities that it names, if it names nothing else."""
        own = {key.removesuffix("s"): key for key, each in self.creature.actions.items() if not each.uses}
        named = [
            part_name(each).removesuffix("s") for each in re.split(r"(?: attack)? or (?:its |one )?", table["uses"])
        ]
        return table | {"uses": [own[each] for each in named]} if own.keys() >= set(named) else None

    def _choice_of(self, name: str, text: StatText, limits: JsonObject, *, rolled: bool) -> JsonObject:
        """A metallic dragon's breaths follow the action that limits them."""
        whose, shared = self._shared
        if rolled and shared and not limits:
            self.result.derived.append(f"{name} has the limit of {whose}, which is yours to share between them.")
            return shared
        self._shared = name, limits if not rolled and "following" in text.written else {}
        return limits

    def _keep(self, name: str, table: JsonObject, aside: str, text: StatText) -> None:
        abilities, told = self.creature.abilities, table["note"]
        room = min(LONGEST_NOTE, LONGEST_NOTES - sum(len(each.note) for each in abilities.values()))
        note = f"({aside}) {told}".strip() if aside else told
        for outcome in table.get("then", []):
            if not self.result.damage_type(outcome.get("damage_type", ""), name):
                outcome.pop("damage_type", None)
        when = {"when": "always"} if table["takes"] == "nothing" else {}
        # A line of our TOML may have only so many full stops.
        ability = read_ability(when | table | {"note": shortened(".".join(note.split(".")[:90]), max(room, 0))})
        if not (ability.targeted or ability.played or ability.note):
            self._list("" if self.creature.resistances and name.lower().startswith("legendary res") else name)
        elif len(abilities) >= MOST_ABILITIES:
            self.result.unused.append(f"Its abilities past the first {MOST_ABILITIES}.")
        else:
            key = action_key(name) or "ability"
            abilities[first_free(key, f"{key}-", abilities)] = ability
            if len(ability.note) < len(tidy(note, 2 * LONGEST_NOTE)):
                self.result.unused.append(f"{name}: the end of its text, which is too long for a note.")
            if told == text.written and told:
                self._only_told.append(name)
            elif note:
                self.result.unused.append(f"{name}: “{shortened(note, LONGEST_QUOTE)}” It is kept as a note.")

    def _charge(self, name: str, text: StatText) -> None:
        """In 2014 it is a trait. We add its outcomes to the attack that it names."""
        _, weapon, rest = re.split(CHARGE, text.left, maxsplit=1)
        [key, *_] = (self._using({"uses": weapon.lower()}) or {"uses": [""]})["uses"]
        told = text.written
        if attack := self.creature.attacks.get(key):
            table = AbilityReader(StatText([rest]), "action", self.creature.name, {"attack": 0}).read()
            with suppress(NotUnderstood):
                outcomes = read_ability(table).then
                riders = [evolve(each, needs=evolve(each.needs or Needs(), given="charge")) for each in outcomes]
                self.creature.abilities[key] = evolve(attack, then=attack.then + riders)
                told = table["note"] if riders else told
        if told:
            self._keep(name, {"takes": "nothing", "note": told}, "", text)

    def _multiattack(self, text: StatText) -> None:
        creature = self.creature
        attacks = {
            "melee": [name for name, attack in creature.attacks.items() if attack.melee],
            "ranged": [name for name, attack in creature.attacks.items() if attack.ranged],
        }
        saves = [name for name, action in creature.actions.items() if action.save and action.takes == "action"]
        blows = creature_text.multiattack(text, attacks, saves)
        if read := 0 < len(blows) <= MOST_ATTACKS:
            creature.multiattack = [list(blow) for blow in sorted(blows, key=blows.index)]
        else:
            self.result.derived.append("Its Multiattack could not be read, so it makes one attack a turn.")
        if note := " ".join(text.unused()) if read else text.written:
            self._keep("Multiattack", {"takes": "nothing", "note": note}, "", text)

    def _cast(self) -> None:
        """Its own text stays as a note, for the spells that are not ours to know."""
        creature, cast = self.creature, list[str]()
        dc, attack = creature.spell_dc, creature.spell_attack
        attack = dc - 8 if dc and attack is None else attack
        given = {"challenge": creature.challenge, "spell_dc": dc, "spell_attack": attack}
        figures = {name: value for name, value in given.items() if value is not None}
        for key, how in self._spells.items():
            if key not in creature.abilities and len(creature.abilities) < MOST_ABILITIES:
                with suppress(NotUnderstood):  # it needs a DC that is not given
                    how = {name: value for name, value in how.items() if name != "shares" or value in cast}
                    creature.abilities |= read_spells({key: how}, figures)
                    cast.append(key)
        if cast:
            self.result.derived.append(f"It casts {counted(len(cast), 'spell')}, with the figures of the SRD 5.2.1.")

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
        for name, text in self._charges.items():
            self._charge(name, text)
        if self._routine is not None:
            self._multiattack(self._routine)
        self._cast()
        if any(each.takes == "legendary" for each in creature.abilities.values()) and not creature.legendary:
            creature.legendary = USUAL_LEGENDARY
            result.derived.append(f"It does not say how many legendary actions, so it has the usual {USUAL_LEGENDARY}.")
        if self._only_told:
            names = some(dict.fromkeys(self._only_told), MOST_NAMED)
            result.unused.append(f"Kept as notes, which are shown for you to apply: {names}.")
        result.creatures.append(ImportedCreature(creature))
        result.read += summary.of_creature(creature)
        return result


def action_key(name: str) -> str:
    """`Fire Breath (Recharge 5–6)` is `fire-breath`."""
    return part_name(re.sub(r"\(.*", "", name)[:36])
