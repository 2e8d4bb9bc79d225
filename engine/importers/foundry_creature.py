"""A Foundry NPC as a creature. Before dnd5e 4 an item holds its own attack or save; since then its activities do."""

import re

from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.importers.ability_phrases import HALF
from engine.importers.creature_builder import SECTIONS, CreatureBuilder
from engine.importers.creature_text import speeds
from engine.importers.foundry_character import DEFENCES, PHYSICAL, CharacterReader
from engine.importers.foundry_vehicle import FEET
from engine.importers.json_node import JsonNode
from engine.importers.json_values import JsonObject, tidy
from engine.importers.result import Imported
from engine.importers.stat_text import StatText, given
from engine.model.creature import MOVEMENTS
from engine.model.crew import ABILITIES

SIZES = {"tiny": "tiny", "sm": "small", "med": "medium", "lg": "large", "huge": "huge", "grg": "gargantuan"}
BYPASSES = {"mgc": "magical", "sil": "silvered", "ada": "adamantine"}
SHAPES = {"radius": "emanation"}
HEALING = ("healing", "temphp", "maximum", "none", "midi-none")
ROLLED = r"\d{1,4}d\d{1,4}"


def is_humanoid(system: JsonNode) -> bool:
    kind = system.peek("details.type.value", "details.type")
    return not kind or "humanoid" in kind


def read(actor: JsonNode) -> Imported:
    return NpcReader(actor).read()


class NpcReader(CharacterReader):
    def read(self) -> Imported:
        """A humanoid is also a person, who can join a crew."""
        result, sheet, system = super().read(), self.sheet, self.system
        if not is_humanoid(system):
            result.people, result.read = [], []
        elif not (self._items("weapon") and sheet.ac is not None and sheet.max):
            return result
        builder = self.builder = CreatureBuilder(sheet.name, result)
        builder.put(
            size=SIZES.get(system.word("traits.size")),
            type=system.word("details.type.value", "details.type"),
            ac=sheet.ac,
            hp=sheet.max,
            hit_dice=system.text("attributes.hp.formula"),
            initiative=sheet.modifier("initiative"),
            passive=sheet.passive or 10 + (sheet.modifier("perception") or 0),
            darkvision=sheet.darkvision,
            legendary=system.integer("resources.legact.max"),
            resistances=system.integer("resources.legres.max"),
        )
        builder.challenge(system.number("details.cr"))
        for ability in ABILITIES:
            builder.score(ability, sheet.scores.get(ability))
            times = self.fields.number(f"abilities.{ability}.proficient")
            builder.save(ability, int(self._roll(ability, "save", times)))
        for movement, feet in self._speeds().items():
            builder.speed(movement, feet)
        for key, field in (DEFENCES | {"ci": "immune_conditions"}).items():
            self._defence(system.at(f"traits.{key}"), field)
        self.names = {tidy(item.at("_id").value): tidy(item.at("name").value) for item in self.items}
        for item in self.items:
            if item.peek("type") in ("weapon", "feat"):
                self._item(item)
        return builder.finish()

    def _speeds(self) -> dict[str, int]:
        """Older versions have them in words."""
        units = self.system.peek("attributes.movement.units")
        stored = {way: _feet(self.fields.number(f"attributes.movement.{way}"), units) or 0 for way in MOVEMENTS}
        if any(stored.values()):
            return stored
        return speeds(self.system.stat_text("attributes.speed", "attributes.speed.value", "attributes.speed.special"))

    def _defence(self, trait: JsonNode, field: str) -> None:
        words = [each.word() for each in trait.each("value")]
        bypasses = [BYPASSES.get(word := each.word(), word) for each in trait.each("bypasses")]
        if "physical" in words:  # before dnd5e 2.1
            words, bypasses = [*(word for word in words if word != "physical"), *PHYSICAL], ["magical"]
        limited = [word for word in words if bypasses and word in PHYSICAL]
        custom = [each.strip().lower() for each in trait.text("custom").split(";")]
        self.builder.defence(field, [word for word in words + custom if word not in limited])
        self.builder.defence(field, limited, f"from weapons that are not {' or '.join(bypasses)}")

    def _item(self, item: JsonNode) -> None:
        data, name = item.at("system", "data"), item.text("name")
        item.use()
        ways = data.at("activities").members() or [data]
        active = [way for way in ways if way.peek("activation.type") in SECTIONS]
        attacks, saves = list(filter(_is_attack, active)), list(filter(_save_ability, active))
        section = [*attacks, *saves, *active][0].peek("activation.type") if active else "trait"
        if attacks:
            often = {key: value for key, value in _uses(data, attacks[0]).items() if key == "recharge"}
            self.builder.entry(section, name, self._text(data), self._attack(item, attacks[0]) | often)
        elif saves[1:] and all(way.at("name") for way in saves):  # such as a metallic dragon's two breaths
            self.builder.entry(section, name, StatText([]))
            for way in saves:
                self.builder.entry(section, way.text("name"), StatText([]), self._save(data, way))
        else:
            self.builder.entry(section, name, self._text(data), self._save(data, saves[0]) if saves else {})

    def _text(self, data: JsonNode) -> StatText:
        """Its description. A link that Foundry fills in from its fields, and we do not, becomes …."""
        written = data.at("description.value").value
        text = written[:20_000] if isinstance(written, str) else ""
        text = re.sub(r"(?s)^<section class=\"secret\">(.*?)</section>.*", r"\1", text)  # the rest retells it
        for link, words in self._links(data).items():
            text = re.sub(rf"\[\[{link}\]\](?!\{{)(?: saving throw)?", words.replace("\\", ""), text)
        text = re.sub(r"\[\[/item \.(\w+)[^\[\]]*\]\](?!\{)", lambda link: self.names.get(link[1], ""), text)
        text = re.sub(r"(?:\[\[[^\[\]]*\]\]|[@&][\w;]{1,20}\[[^\[\]]*\])\{([^{}]*)\}", r"\1", text)
        text = re.sub(r"\[\[/item ([^\[\]]*)\]\]|&(?:amp;)?Reference\[(\w+)[^\[\]]*\]", r"\1\2", text)
        text = re.sub(r"\[\[/(?:r|roll|damage) (\d[\dd +-]{0,20}?)(?: type=(\w+))?\]\]", r"\1 \2", text)
        return StatText([re.sub(r"\[\[[^\[\]]*\]\]", "…", text)])

    def _links(self, data: JsonNode) -> dict[str, str]:
        """What Foundry shows for those that a rider or a note needs."""
        athletics = self._check("athletics", "str")
        links = {r"lookup @name[\w ]*": self.sheet.name, r"lookup @skills\.ath\.passive": str(10 + athletics)}
        saves = {id: way for id, way in data.at("activities").children.items() if _save_ability(way)}
        if len(saves) == 1:
            [(id, way)] = saves.items()
            save = self._save(data, way)
            links["/save(?: format=long)?"] = f"DC {save.get('dc')} {ABILITIES.get(save['ability'])} saving throw"
            dice = " plus ".join(f"{each['damage']} {each['damage_type']}" for each in save.get("then", []))
            links[f"/damage(?: average)? activity=(?i:{re.escape(id[:40])})"] = dice or "…"
        return links

    def _modifier(self, ability: str) -> int:
        ability = self.system.word("attributes.spellcasting") if ability in ("spell", "spellcasting") else ability
        return self._ability(ability)

    def _attack(self, item: JsonNode, way: JsonNode) -> JsonObject:
        data = item.at("system", "data")
        properties = data.at("properties")  # a list of codes, or in older versions a switch for each
        has = {each.peek() for each in properties.members()} | set(filter(properties.is_on, properties.children))
        sort = way.peek("attack.type.value", "actionType") or data.peek("type.value")
        ranged = sort in ("ranged", "rwak", "rsak", "simpler", "martialr")
        spell = way.peek("attack.type.classification") == "spell" or sort.endswith("sak")
        usual = ["spell"] if spell else ["str", "dex"] if "fin" in has else ["dex" if ranged else "str"]
        modifier = max(map(self._modifier, [named] if (named := way.peek("attack.ability", "ability")) else usual))
        self.variables["mod"] = modifier
        bonus = self.fields.total(way.text("attack.bonus", "attackBonus"), item.text("name"))
        magic = data.integer("magicalBonus") or 0
        if not way.is_on("attack.flat"):
            trained = data.peek("proficient") not in ("0", "false")
            kind = ("r" if ranged else "m") + ("sak" if spell else "wak")
            bonus += modifier + trained * self.sheet.proficiency + magic + self.fields.number(f"bonuses.{kind}.attack")
        blows = self._blows(way)
        if way is not data and way.peek("damage.includeBase") != "false" and (base := _formula(data.at("damage.base"))):
            # Foundry adds the modifier to a weapon's own dice, but not to a flat figure.
            added = "+@mod" if re.search(ROLLED, base) and "@mod" not in base else ""
            blows.insert(0, (f"{base}{added}+{magic}", data.peek("damage.base.types.0")))
        distances = way if way.is_on("range.override") or not data.at("range.value", "range.reach") else data
        near, far = _range(distances, "value"), _range(distances, "long")
        if ranged or far:
            reach = (_range(data, "reach") or 5) if "thr" in has or not ranged else None
            extent = {"reach": reach, "range": near, "long_range": (far and max(far, near or 0)) or None}
        else:
            extent = {"reach": _range(distances, "reach") or near or (10 if "rch" in has else None)}
        return {"attack": int(bonus)} | given(extent) | self._damage(blows, item.text("name"))

    def _save(self, data: JsonNode, way: JsonNode) -> JsonObject:
        by = way.peek("save.dc.calculation", "save.scaling")
        self.variables["mod"] = modifier = self._modifier(way.peek("ability") or by or _save_ability(way))
        if by in (*ABILITIES, "spell", "spellcasting"):
            dc = 8 + self.sheet.proficiency + (self._modifier(by) if way is data else modifier)
        else:
            dc = int(self.fields.total(way.text("save.dc.formula", "save.dc"), "a DC"))
        shape = way.peek("target.template.type", "target.type")
        units = way.peek("target.template.units", "target.units")
        size = _feet(way.number("target.template.size", "target.value"), units)
        several = size and shape not in ("", "creature", "enemy", "ally")
        area = f"{size}-ft {SHAPES.get(shape, shape)}" if several else None
        damage = self._damage(self._blows(way), "a save")
        half = self._text(data).take(HALF) if way is data else way.peek("damage.onSave") == "half"
        figures = {
            "ability": _save_ability(way),
            "dc": dc or None,
            "area": area,
            "range": _range(way, "value") or _range(data, "value") or (size if area else None),
            "half": bool(damage and half),
        }
        return given(figures) | damage | _uses(data, way)

    def _blows(self, way: JsonNode) -> list[tuple[str, str]]:
        """Each formula of damage, and its type."""
        parts = way.at("damage.parts").members()
        return [(part.text("0") or _formula(part), part.peek("1", "types.0")) for part in parts]

    def _damage(self, blows: list[tuple[str, str]], where: str) -> JsonObject:
        """An outcome for each type of damage."""
        by_type: dict[str, Dice] = {}
        for formula, kind in blows:
            if formula and kind not in HEALING:
                fixed = int(self.fields.total(re.sub(ROLLED, "0", formula), where))
                rolled = "+".join(re.findall(ROLLED, formula))
                try:
                    dice = Dice.read(f"{rolled}{fixed:+}" if rolled else str(max(fixed, 0)))
                    by_type[kind] = by_type.get(kind, Dice()) + dice
                except NotUnderstood as error:
                    self.result.unused.append(f"{where}: {error}")
        return given({"then": [{"damage": str(dice), "damage_type": kind} for kind, dice in by_type.items()] or None})


def _feet(distance: float | None, units: str) -> int | None:
    return None if distance is None else round(distance * FEET.get(units, 1))


def _range(holder: JsonNode, which: str) -> int | None:
    return _feet(holder.number(f"range.{which}"), holder.peek("range.units"))


def _is_attack(way: JsonNode) -> bool:
    return way.peek("actionType") in ("mwak", "rwak", "msak", "rsak") or way.peek("type") == "attack"


def _save_ability(way: JsonNode) -> str:
    return way.peek("save.ability.0", "save.ability")


def _formula(damage: JsonNode) -> str:
    if damage.is_on("custom.enabled"):
        return damage.text("custom.formula")
    number, die = damage.integer("number"), damage.integer("denomination")
    return "+".join(filter(None, [f"{number}d{die}" if number and die else "", damage.text("bonus")]))


def _uses(data: JsonNode, way: JsonNode) -> JsonObject:
    uses = way.at("uses") if way.at("uses.recovery") else data.at("uses")
    period = uses.peek("recovery.0.period", "per")
    recharge = (uses.integer("recovery.0.formula") or 6) if period == "recharge" else data.integer("recharge.value")
    return given(
        {"recharge": recharge or None, "per_day": uses.integer("max") if period in ("day", "lr", "sr") else None}
    )
