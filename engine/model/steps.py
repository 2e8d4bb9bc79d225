"""A step is a question still to be asked. Its details are what its rule must remember until then."""

from typing import Literal, NamedTuple, TypeVar

from attrs import Factory, define

from engine.model.tagged import Tagged

Procedure = Literal["table", "leg", "chase", "fight"]
RollMode = Literal["flat", "advantage", "disadvantage"]
StepStatus = Literal["waiting", "done", "skipped"]


class Shot(NamedTuple):
    attack: str  # `OWNER.NAME`: a ship's weapon, or a creature's own attack
    target: str
    steady: bool = True
    long: bool = False
    tethered: bool = False
    fog: bool = False
    kind: str = ""  # of shot, if it is one of the table's own


class Hit(NamedTuple):
    attack: str
    target: str
    dice: str
    margin: int | None = None  # over the AC, unless no late Parry or Warning Cry could turn it aside
    critical: bool = False
    type: str = ""  # of damage, if it is not the attack's first
    kind: str = ""  # of shot
    earlier: int | None = None  # what the first of two throws came to, which lands with this as one blow
    earlier_type: str = ""
    advantage: bool = False
    given: tuple[str, ...] = ()  # what only the DM knew, such as a charge

    def turned_by(self, ac: int) -> bool:
        return self.margin is not None and self.margin < ac


class BlastDamage(NamedTuple):
    caught: tuple[str, ...]
    dice: str


class SavingThrow(NamedTuple):
    ability: str
    dc: int
    damage: str = ""  # dice, and once they are rolled, their total
    type: str = ""
    half: bool = False  # on a success; otherwise none
    conditions: tuple[str, ...] = ()  # on a failure
    cause: str = ""  # such as Fire Breath
    caught: tuple[str, ...] = ()  # while the damage is still to be rolled
    hands: int | None = None  # of a ship that is caught, if not all
    extra: str = ""  # as `damage`, for a second type that someone caught takes otherwise than the first
    extra_type: str = ""
    of: str = ""  # `OWNER.NAME`: the ability whose outcomes follow
    outcome: int | None = None  # the one of them whose own save this is
    magic: bool = False


class Working(NamedTuple):
    """A spell that has dice, and no attack roll or save."""

    of: str
    targets: tuple[str, ...]


class ShakingOff(NamedTuple):
    """An effect, by who caused it and with what."""

    by: str
    cause: str


class Concentration(NamedTuple):
    damage: int


class LastBlow(NamedTuple):
    damage: int


class Granted(NamedTuple):
    ability: str


class Ambush(NamedTuple):
    dc: int


class FirstAid(NamedTuple):
    target: str


class Recharging(NamedTuple):
    action: str


class PartDamage(NamedTuple):
    part: str
    why: str
    dice: str
    type: str = ""


class HeldUp(NamedTuple):
    why: str
    dice: str


class Closing(NamedTuple):
    """To ram, or to come alongside."""

    target: str
    feet: int = 0  # a ram's speed; or, on the chart, how far she goes if she does not come alongside


class Turning(NamedTuple):
    degrees: int


class InTheWay(NamedTuple):
    name: str
    target: str = ""  # if it is a ship


class Escape(NamedTuple):
    dc: int


class ActionTargets(NamedTuple):
    targets: tuple[str, ...]
    action: str = ""  # if it is one of the table's own, which share two kinds of step


class Trim(NamedTuple):
    part: str
    canvas: float


class RanDry(NamedTuple):
    reason: str


class OnWatch(NamedTuple):
    night: bool
    shallows: bool = False


class Piloting(NamedTuple):
    situation: str
    night: bool
    dc: int | None = None
    what: str = ""


class Repair(NamedTuple):
    part: str
    night: bool = False
    long: bool = False
    dice: str = ""
    past_the_cap: bool = False  # the DM overruled the limit on work at sea


class DoubleShift(NamedTuple):
    days: int
    streak: int
    exhaustion: int


class BeforeLost(NamedTuple):
    """To go back to, if she is not lost after all."""

    tier: str
    lost: bool
    hazardous: bool


class Rally(NamedTuple):
    role: str


class Rallied(NamedTuple):
    rally: str  # the key of the step


class Feast(NamedTuple):
    dice: str
    meal: str = "Feast"


class Fixing(NamedTuple):
    mishap: str


class OffCourse(NamedTuple):
    cause: str


class Reefing(NamedTuple):
    passed: int


class Climbing(NamedTuple):
    climbers: int


class InTheWater(NamedTuple):
    """Those who fall, or for whom a line is thrown."""

    people: tuple[str, ...]
    hands: dict[str, int]  # by their ship
    dice: str = ""  # of a fall, and once they are rolled, their total


Details = (
    Shot | Hit | BlastDamage | PartDamage | HeldUp | Closing | Escape | ActionTargets | Trim | RanDry | OnWatch
    | Piloting | Repair | DoubleShift | BeforeLost | Rally | Rallied | Feast | Fixing | OffCourse | Reefing | Climbing
    | Turning | InTheWay | SavingThrow | Concentration | FirstAid | Recharging | ShakingOff | Working
    | LastBlow | Granted | Ambush | InTheWater
)  # fmt: skip
DETAILS = Tagged[Details](
    {
        "shot": Shot,
        "hit": Hit,
        "blast-damage": BlastDamage,
        "saving-throw": SavingThrow,
        "working": Working,
        "shaking-off": ShakingOff,
        "concentration": Concentration,
        "last-blow": LastBlow,
        "granted": Granted,
        "ambush": Ambush,
        "first-aid": FirstAid,
        "part-damage": PartDamage,
        "held-up": HeldUp,
        "closing": Closing,
        "turning": Turning,
        "recharging": Recharging,
        "in-the-way": InTheWay,
        "escape": Escape,
        "action-targets": ActionTargets,
        "trim": Trim,
        "ran-dry": RanDry,
        "on-watch": OnWatch,
        "piloting": Piloting,
        "repair": Repair,
        "double-shift": DoubleShift,
        "before-lost": BeforeLost,
        "rally": Rally,
        "rallied": Rallied,
        "feast": Feast,
        "fixing": Fixing,
        "off-course": OffCourse,
        "reefing": Reefing,
        "climbing": Climbing,
        "in-the-water": InTheWater,
    }
)
D = TypeVar("D", bound=Details)


@define(kw_only=True)
class Step:
    """Its DC, and whether it applies at all, are worked out when its turn comes."""

    key: str  # survives corrections, so that an answer can never land on another question
    kind: str
    rank: list[int]  # its place in the queue; a follow-up extends its parent's
    ship: str = ""
    who: str = ""
    details: Details | None = None
    procedure: Procedure = "table"  # the one that raised it
    urgent: bool = False  # asked even while its procedure is suspended
    listed: bool = False  # on the leg's checklist, where it stays once settled
    batch: str = ""  # the program rolls all the steps of a batch at once
    done: int = 0  # rolls made so far, in a step that takes several
    status: StepStatus = "waiting"
    result: str = ""
    dc: int | None = None  # the DM's changes to this one roll
    mode: RollMode | None = None
    without: list[str] = Factory(list)

    def about(self, sort: type[D]) -> D:
        assert isinstance(self.details, sort), f"The step {self.kind} was asked without its {sort.__name__}."
        return self.details
