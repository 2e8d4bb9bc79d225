"""Rules that are data: role actions, kinds of shot, mishaps, meals and spells. Ours and the table's are alike."""

from collections.abc import Iterable
from typing import Any
from unicodedata import normalize

from attrs import Factory, define, evolve, frozen

from engine.dice import Dice
from engine.errors import NotUnderstood
from engine.folders import file_stem
from engine.model.ability import DAMAGE_TYPES
from engine.model.crew import ROLES
from engine.model.fields import SWITCH, Setting, bounded, in_file, prose
from engine.model.fight import Cost
from engine.model.modifier import Modifier
from engine.model.ship import Weapon
from engine.model.spell import Spell
from engine.words import pick, with_commas

MOST_RULES = 60
PLAIN = "plain"  # what a weapon shoots unless it is loaded with one of the table's kinds
LONGEST_NAME, LONGEST_SUMMARY = 30, 120
LARGEST_ROLL = 1000
STRUCK = {part: part for part in ("hull", "sails", "mast", "oars", "helm", "crystal", "engine", "weapon", "hands")}


def term(what: str, among: Iterable[str] | dict[str, Any]) -> Setting:
    """Spaces, hyphens and underscores are all alike."""
    meanings = among if isinstance(among, dict) else {name: name for name in among}
    by_stem = {file_stem(name): meaning for name, meaning in meanings.items()}
    return Setting(what, lambda word: pick(file_stem(word) or word, by_stem, what), options=tuple(meanings))


def _name(words: str) -> str:
    name: str = prose(LONGEST_NAME).read(normalize("NFC", words))
    if not file_stem(name)[:1].isalpha():
        raise NotUnderstood("A name must begin with a letter, so that it can be typed.")
    return name


def _dice(words: str) -> str:
    dice = Dice.read(words)
    if dice.total(dice.most) > LARGEST_ROLL:
        raise NotUnderstood(f"“{dice}” can come to more than the limit of {LARGEST_ROLL:,}.")
    return str(dice)


NAME = Setting("name", _name, wraps=True)
SUMMARY = Setting("summary", lambda words: prose(LONGEST_SUMMARY).read(normalize("NFC", words)).rstrip("."), wraps=True)
DICE = Setting("dice", _dice)
DC = bounded(1, 40)
ROLE = term("role", ROLES)
YES_OR_NO = term("answer", SWITCH)
MENDS = term("answer", {word: "always" if yes else "never" for word, yes in SWITCH.items()})
SHIPS = term("sort of ship", {"any": None, "sky": True, "water": False})


@frozen
class ShotKind:
    """A figure that is None is the weapon's own."""

    name: str = in_file(setting=NAME, required=True)
    weapons: tuple[str, ...] = in_file(("cannon",), key="weapon", distinct=True)  # a word of each one's name
    # When it is fired at a hull: a kind of part, or her hands.
    strikes: str = in_file("hull", term("thing to strike", STRUCK | {"masts": "mast", "crew": "hands"}))
    spread: int = in_file(1, bounded(1, 20))  # how many hands one hit strikes
    attack: int = in_file(0, bounded(-10, 10))  # added to the roll
    damage: str | None = in_file(None, DICE)
    damage_type: str | None = in_file(None, term("damage type", DAMAGE_TYPES))
    range: int | None = in_file(None, bounded(5, 100_000))
    long_range: int | None = in_file(None, bounded(5, 100_000))
    holes: bool | None = in_file(None, YES_OR_NO)
    blast: bool | None = in_file(None, YES_OR_NO)
    fells_masts: bool | None = in_file(None, YES_OR_NO)
    source: str = ""

    @property
    def id(self) -> str:
        return file_stem(self.name).removesuffix("-shot")

    def suits(self, weapon: Weapon) -> bool:
        return any(sort in weapon.name for sort in self.weapons)

    def in_weapon(self, weapon: Weapon) -> Weapon:
        """A copy of the weapon, with the figures that it has when it shoots this."""
        figures = ("damage", "damage_type", "range", "long_range", "holes", "blast", "fells_masts")
        loaded = evolve(weapon, **{name: value for name in figures if (value := getattr(self, name)) is not None})
        if self.damage:
            loaded.extra_damage = ""
        loaded.range = min(loaded.range, loaded.long_range)
        return loaded


@frozen
class RoleAction:
    id: str  # its command
    name: str = in_file(setting=NAME, required=True)
    roles: tuple[str, ...] = in_file(setting=ROLE, key="role", required=True, distinct=True)
    effect: str = in_file(required=True)  # what success does
    summary: str = in_file(setting=SUMMARY)
    check: str = in_file("")  # one of ROLLS
    dc: int = in_file(0, DC)
    dice: str = in_file("", DICE)
    plus: str = in_file("")  # the ability whose modifier is added to the dice
    condition: str = in_file("")  # for the effect of that name
    once: bool = in_file(False, YES_OR_NO)  # in a fight
    cost: Cost = in_file("action", term("cost", ("action", "bonus action", "reaction")))
    anyone_may_cover: bool = False  # while nobody has the role
    source: str = ""

    @property
    def from_the_helm(self) -> bool:
        return self.roles == ("pilot",)


@frozen
class Fix:
    roll: str
    dc: int
    role: str = "bosun"


@frozen
class Mishap:
    # On the die. With none, one of ours is not on the table, and one of the table's takes the next.
    face: int | None = in_file(setting=bounded(1, 6))
    name: str = in_file(setting=NAME, required=True)
    fix: Fix | None = None
    sky: bool | None = in_file(None, SHIPS, key="ships")  # only a skyship, or only a water ship
    slows: int = in_file(0, bounded(0, 2000))
    hinders_pilot: bool = in_file(False, YES_OR_NO)
    hull_loss: int = in_file(0, bounded(0, LARGEST_ROLL))
    mending: str = in_file("never", MENDS)  # or always, long-tears, with-shoring
    port_cost: int = in_file(0, bounded(0, 100_000))
    spoils: bool = in_file(False, YES_OR_NO)  # it takes a share of her stores
    summary: str = in_file("", SUMMARY)  # what else it does, for the DM to play
    source: str = ""

    @property
    def id(self) -> str:
        return file_stem(self.name)

    @property
    def on_the_table(self) -> bool:
        """Ice and fouled lines are not, and do not hinder navigation."""
        return bool(self.face or self.source)

    @property
    def modifiers(self) -> list[Modifier]:
        slowing = [Modifier("add", ("speed",), -self.slows)] if self.slows else []
        return [*slowing, Modifier("disadvantage", ("steering",))] if self.hinders_pilot else slowing

    @property
    def effect(self) -> str:
        effects = with_commas(
            f"−{self.slows} ft" if self.slows else "",
            "pilot has disadvantage" if self.hinders_pilot else "",
            f"hull loses {self.hull_loss}" if self.hull_loss else "",
            self.summary,
        )
        return effects or "navigation is harder"

    @property
    def remedy(self) -> str:
        ways = [f"DC {self.fix.dc} {self.fix.roll}"] if self.fix else []
        if self.mending == "always":
            ways.append("mending")
        elif self.mending == "with-shoring":
            ways.append("mending and shoring")
        if not self.fix:
            ways.append(f"{self.port_cost} gp in port" if self.port_cost else "port")
        return " or ".join(ways)

    def can_befall(self, *, sky: bool) -> bool:
        return self.sky in (None, sky)


@frozen
class Meal:
    margin: int  # the cook's check passes by this much or more; or, below 0, fails by this much or more
    name: str = in_file(setting=NAME, required=True)
    bonus: int = in_file(0, bounded(-10, 10))
    temp_hp: str = in_file("", DICE)
    sickens: bool = in_file(False, YES_OR_NO)
    source: str = ""

    @property
    def id(self) -> str:
        return file_stem(self.name)


OwnRule = ShotKind | RoleAction | Mishap | Meal | Spell


def clash(one: OwnRule, other: OwnRule) -> str:
    """What the two have in common and cannot share, if anything."""
    if one.id == other.id:
        return "name"
    if isinstance(one, Mishap) and isinstance(other, Mishap):
        return "face" if one.face and one.face == other.face and {one.sky, other.sky} != {True, False} else ""
    return "row" if isinstance(one, Meal) and isinstance(other, Meal) and one.margin == other.margin else ""


@define
class OwnRules:
    """What the table has added, by id. The `source` of each is the name of the file that it came from."""

    shots: dict[str, ShotKind] = Factory(dict)
    actions: dict[str, RoleAction] = Factory(dict)
    mishaps: dict[str, Mishap] = Factory(dict)
    meals: dict[str, Meal] = Factory(dict)
    spells: dict[str, Spell] = Factory(dict)

    @property
    def every(self) -> list[OwnRule]:
        sorts = self.shots, self.actions, self.mishaps, self.meals, self.spells
        return [rule for sort in sorts for rule in sort.values()]

    @classmethod
    def of(cls, rules: list[OwnRule]) -> "OwnRules":
        return cls(
            {rule.id: rule for rule in rules if isinstance(rule, ShotKind)},
            {rule.id: rule for rule in rules if isinstance(rule, RoleAction)},
            {rule.id: rule for rule in rules if isinstance(rule, Mishap)},
            {rule.id: rule for rule in rules if isinstance(rule, Meal)},
            {rule.id: rule for rule in rules if isinstance(rule, Spell)},
        )
