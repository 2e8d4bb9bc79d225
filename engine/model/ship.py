"""Ships and their components."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from attrs import Factory, define

from engine.model.ability import Ability, Needs, Outcome
from engine.model.fields import Setting, bounded, choice, days, dice, hours, in_file, number, switch, text
from engine.model.stores import Store

WINDS = ("favourable", "unfavourable", "ahead", "calm")
TACTICS = {
    "gunner": "Hold a good range, with her guns bearing",
    "raider": "Close and board",
    "runner": "Get away",
    "hold": "Stay where she is, and fire at what comes",
}
ShipStatus = Literal["afloat", "airborne", "landed", "sunk", "fallen"]
FEET_PER_MPH = 10  # of speed in a round
MOST_PARTS = 100
MOST_HANDS = 10_000
SPLINTED_AC = -5
HOLES_A_HULL = Outcome(holes=1, needs=Needs(type=["hull"]))
WORST_QUALITY, BEST_QUALITY = -10, 10


@define(kw_only=True)
class Part:
    """A component. A `max` of 0 means that its hit points are not known, so damage cannot destroy it."""

    name: str
    kind: str
    ac: int = number(15, "Armor Class", high=40)
    max: int = number(0, "hit point maximum")
    hp: int = number(0, "hit points")
    threshold: int = number(0, "damage threshold", high=1000)

    @property
    def armor_class(self) -> int:
        return self.ac

    @property
    def shaken(self) -> bool:
        """Whether its damage hinders the pilot."""
        return self.kind == "helm" and self.under_half

    @property
    def destroyed(self) -> bool:
        return self.max > 0 and self.hp == 0

    @property
    def damaged(self) -> bool:
        return self.hp < self.max

    @property
    def under_half(self) -> bool:
        return 2 * self.hp < self.max


@define(kw_only=True)
class Drive(Part):
    """Sails, oars, a crystal or an engine. Under masts, the best speed of the sails is the ship's maximum."""

    speed: int = number(0, "speed in feet", high=2000)
    with_wind: int | None = number(None, "speed with the wind", high=2000)
    into_wind: int | None = number(None, "speed into the wind", high=2000)
    loss: int = number(5, "feet of speed lost at each step of damage", high=2000)
    loss_per: int = number(25, "damage in each step", low=1)
    crew: int = number(0, "hands needed to work it")
    steadied: bool = switch(False, "rebalanced since it was last damaged")

    @property
    def shaken(self) -> bool:
        return self.kind == "crystal" and self.damaged and not self.steadied


@define(kw_only=True)
class Mast(Part):
    canvas: float = 1.0  # the share of its sail that is unfurled
    readjusted: bool = switch(False, "sail readjusted to the wind")
    splinted: bool = switch(False, "splinted")

    @property
    def armor_class(self) -> int:
        return self.ac + SPLINTED_AC if self.splinted else self.ac


@define(kw_only=True)
class Weapon(Part):
    attack: int = number(5, "attack bonus", -20, 40)
    damage: str = dice("3d10", "damage dice")
    damage_type: str = text("piercing", "damage type")
    extra_damage: str = dice("", "dice of a second type of damage")
    extra_type: str = text("", "second type of damage")
    range: int = number(120, "normal range in feet")
    long_range: int = number(480, "long range in feet")
    min_range: int = number(0, "range at or within which it cannot hit")
    holes: bool = switch(False, "holes a hull")
    blast: bool = switch(False, "hurts all within 5 ft")
    fells_masts: bool = switch(False, "can destroy a mast outright")
    arc: str = choice("arc of fire", "all", "broadside", "port", "starboard", "bow", "stern")
    tethers: bool = switch(False, "can shoot tethered bolts")
    loaded: bool = switch(True, "loaded")
    aimed: bool = switch(False, "aimed")
    tethered: bool = switch(False, "loaded with a tethered bolt")
    shot: str = ""  # the table's own kind that it is loaded with

    @property
    def all_dice(self) -> str:
        return f"{self.damage}+{self.extra_damage}" if self.extra_damage else self.damage

    @property
    def ability(self) -> Ability:
        """What a shot from it does."""
        return _shot(
            (self.damage, self.damage_type),
            (self.extra_damage, self.extra_type),
            self.holes,
            attack=self.attack,
            range=self.range,
            long_range=self.long_range,
            min_range=self.min_range,
            blast=self.blast,
            fells_masts=self.fells_masts,
        )


@lru_cache(maxsize=256)  # each shot asks several times
def _shot(first: tuple[str, str], extra: tuple[str, str], holes: bool, **figures: Any) -> Ability:
    blow = [Outcome(damage=damage, damage_type=kind) for damage, kind in (first, extra) if damage]
    return Ability(then=[*blow, HOLES_A_HULL] if holes else blow, **figures)


PART_KINDS: dict[str, type[Part]] = {
    "hull": Part,
    "helm": Part,
    "sails": Drive,
    "oars": Drive,
    "crystal": Drive,
    "engine": Drive,
    "mast": Mast,
    "weapon": Weapon,
    "other": Part,
}

P = TypeVar("P", bound=Part)


@define(kw_only=True)
class StatBlock:
    """A class of ship. Its parts are keyed by name, and one of them is `hull`."""

    kind: str = text("ship", "class", key="name")
    sky: bool = switch(False, "flies")
    crew: int = number(1, "full crew", high=10_000)
    actions: int = number(1, "actions with a full crew", high=100)
    crew_per_action: list[int] = in_file(Factory(list), bounded(0, MOST_HANDS))  # the fewest for one action, for two…
    dex: int = number(0, "Dexterity modifier", -10, 20)
    length: int | None = number(None, "length in feet (none to go by her hull)", 1, 2000)
    beam: int | None = number(None, "beam in feet (none to go by her hull)", 1, 2000)
    passengers: int = number(0, "passengers")
    cargo: str = text("", "cargo")
    flood_max: int = number(0, "Flooding Point maximum")
    anchor_length: int = number(0, "Anchor Length (0 for no anchor)", high=100)
    flight_max: int = hours(0, "flight time when full (0 for no limit)")
    glide: int = days(0, "time that a full charge lasts gliding")
    recharge: int = hours(0, "flight time regained in each hour down")
    lantern: bool = switch(False, "has a spot lantern")
    spyglass: bool = switch(False, "has a spyglass")
    sounding_line: bool = switch(False, "has a sounding line")
    immune: list[str] = in_file(Factory(lambda: ["poison", "psychic"]), Setting("type", lambda it: it.casefold()[:40]))
    parts: dict[str, Part] = Factory(dict)

    @property
    def hull(self) -> Part:
        return self.parts["hull"]

    def every(self, sort: type[P]) -> list[P]:
        return [part for part in self.parts.values() if isinstance(part, sort)]

    def of_kind(self, kind: str) -> list[Part]:
        return [part for part in self.parts.values() if part.kind == kind]

    @property
    def crystals(self) -> list[Drive]:
        return [drive for drive in self.every(Drive) if drive.kind == "crystal"]

    @property
    def crystals_destroyed(self) -> bool:
        return {part.destroyed for part in self.parts.values() if part.kind == "crystal"} == {True}


@define(kw_only=True)
class Ship(StatBlock):
    id: str
    name: str
    enemy: bool = switch(False, "an enemy")
    dm_runs: bool = switch(False, "an ally whom the DM runs")
    tactic: str = choice("tactic", *TACTICS)
    offstage: bool = False  # takes no part in fights or voyages
    unseen: bool = False  # unknown to the players
    encounter: str = ""  # the name by which all who were prepared together are sprung
    left_behind: bool = False  # met, and since gone off stage, so she lies in wait for nobody
    status: ShipStatus = choice("status", *get_args(ShipStatus))
    hands: int = number(0, "hands aboard", high=MOST_HANDS)
    quality: int = number(4, "crew quality", WORST_QUALITY, BEST_QUALITY)
    sick: bool = switch(False, "crew is sick")
    holes: int = number(0, "holes", high=1000)
    flooding: int = number(0, "Flooding Points")
    flight: float = hours(0, "flight time left")
    wind: str = choice("wind", *WINDS)
    anchor: int = number(0, "actions still needed to raise the anchor", high=100)
    bill: int = number(0, "repair bill in gp", high=1_000_000)
    pace: int | None = number(None, "miles a day (none to go by her speed)", 1, 10_000)
    stores: dict[str, Store] = Factory(dict)  # only what has been stocked is counted
    wages: int = 0  # owed to her hands: gp times DAY, so that a minute earns a whole number
    hungry: int = 0  # minutes without food or water that have not yet cost any crew quality
    boarders: int = number(0, "boarders from the other side", high=10_000)
    prisoners: int = number(0, "prisoners with no name", high=1_000_000)
    overboard: int = number(0, "hands in the water", high=MOST_HANDS)
    casualties: int = number(0, "hands lost in this fight", high=10_000)
    day: dict[str, str] = Factory(dict)  # role: a person's id, or HANDS
    night: dict[str, str] = Factory(dict)
    mishaps: list[str] = Factory(list)
    strain: list[str] = Factory(list)  # storms, battles and collisions since the last maintenance check
    helm: str | None = None  # who took the helm, "" if it was left, None to go by the roster
    drive: str = ""  # the component that the DM chose to move by, else the fastest
    locked: list[str] = Factory(list)  # ships held alongside
    target: str = ""  # what her weapons last fired at
    spared: bool = False  # the DM ruled that she does not go down, until she is next harmed
    flies_dry: bool = False  # the DM let her fly on dry crystals, until they are charged or the leg ends
    flooded_early: bool = False  # a fight ended on the turn that flooded her, so the next one's first round is paid

    @property
    def doer(self) -> str:
        """Who is said to act, when she does."""
        return f"{self.name}'s crew"

    @property
    def down(self) -> bool:
        return self.lost

    @property
    def lost(self) -> bool:
        return self.status in ("sunk", "fallen")

    @property
    def posts(self) -> list[tuple[str, str, str]]:
        """Every (shift, role, holder)."""
        return [("day", *post) for post in self.day.items()] + [("night", *post) for post in self.night.items()]


PLURALS = {"is": "are", "has": "have", "takes": "take"}


class PartOf(NamedTuple):
    ship: Ship
    part: Part

    @property
    def id(self) -> str:
        return f"{self.ship.id}.{self.part.name}"

    @property
    def name(self) -> str:
        return f"{self.ship.name}'s {self.part.name}"

    def that(self, verb: str) -> str:
        """`Petrel's hull is`, but `Petrel's sails are`."""
        plural = self.part.name.endswith("s") and not self.part.name.endswith("ss")
        return f"{self.name} {PLURALS[verb] if plural else verb}"

    @property
    def enemy(self) -> bool:
        return self.ship.enemy

    @property
    def down(self) -> bool:
        return self.ship.lost or self.part.destroyed
