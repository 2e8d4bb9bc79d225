"""Rules that are data: role actions, kinds of shot, mishaps and meals. Ours and the table's own are of one sort."""

from attrs import Factory, define, evolve, frozen

from engine.folders import file_stem
from engine.model.fight import Cost
from engine.model.ship import Weapon
from engine.words import with_commas

MOST_RULES = 60
PLAIN = "plain"  # what a weapon shoots unless it is loaded with one of the table's kinds


@frozen
class ShotKind:
    """A figure that is None is the weapon's own."""

    name: str
    weapons: tuple[str, ...] = ("cannon",)  # a word of the name of each that can shoot it
    strikes: str = "hull"  # when it is fired at a hull: a kind of part, or her hands
    spread: int = 1  # how many hands one hit strikes
    attack: int = 0  # added to the roll
    damage: str | None = None
    damage_type: str | None = None
    range: int | None = None
    long_range: int | None = None
    holes: bool | None = None
    blast: bool | None = None
    fells_masts: bool | None = None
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
        loaded.range = min(loaded.range, loaded.long_range)
        return loaded


@frozen
class RoleAction:
    id: str  # its command
    name: str
    roles: tuple[str, ...]
    effect: str  # what success does
    summary: str
    check: str = ""  # one of ROLLS
    dc: int = 0
    dice: str = ""
    plus: str = ""  # the ability whose modifier is added to the dice
    condition: str = ""  # for the effect of that name
    once: bool = False  # in a fight
    cost: Cost = "action"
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
    face: int | None  # on the die. With none, one of ours is not on the table, and one of the table's takes the next
    name: str
    fix: Fix | None = None
    sky: bool | None = None  # only a skyship, or only a water ship
    slows: int = 0
    hinders_pilot: bool = False
    hull_loss: int = 0
    mending: str = "never"  # or always, long-tears, with-shoring
    port_cost: int = 0
    spoils: bool = False  # it takes a share of her stores
    summary: str = ""  # what else it does, for the DM to play
    source: str = ""

    @property
    def id(self) -> str:
        return file_stem(self.name)

    @property
    def on_the_table(self) -> bool:
        """Ice and fouled lines are not, and do not hinder navigation."""
        return bool(self.face or self.source)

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
    name: str
    bonus: int = 0
    temp_hp: str = ""
    sickens: bool = False
    source: str = ""

    @property
    def id(self) -> str:
        return file_stem(self.name)


OwnRule = ShotKind | RoleAction | Mishap | Meal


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

    @property
    def every(self) -> list[OwnRule]:
        return [*self.shots.values(), *self.actions.values(), *self.mishaps.values(), *self.meals.values()]

    @classmethod
    def of(cls, rules: list[OwnRule]) -> "OwnRules":
        return cls(
            {rule.id: rule for rule in rules if isinstance(rule, ShotKind)},
            {rule.id: rule for rule in rules if isinstance(rule, RoleAction)},
            {rule.id: rule for rule in rules if isinstance(rule, Mishap)},
            {rule.id: rule for rule in rules if isinstance(rule, Meal)},
        )
