"""What happened, as data. Each fact goes with the report that tells it, and holds names as they were at the time."""

from typing import NamedTuple

from engine.model.tagged import Tagged


class Rolled(NamedTuple):
    """A question was answered: by a check, by other dice, or by a word, which has no total."""

    key: str  # of this one roll, for a correction
    step: str
    title: str
    who: str = ""
    total: int | None = None
    dice: str = ""  # if it was no check
    against: str = ""  # DC or AC
    dc: int | None = None
    natural: int | None = None
    passed: bool | None = None
    outcome: str = ""
    resisted: bool = False  # it passed by a Legendary Resistance
    enemy: bool = False
    veiled: bool = False  # the players saw it rolled, and no more


class Attempted(NamedTuple):
    """A roll of this title is about to be made."""

    title: str


class Fired(NamedTuple):
    who: str
    weapons: tuple[str, ...]
    target: str
    enemy: bool = False  # of whoever fired


class Cast(NamedTuple):
    who: str
    spell: str
    enemy: bool = False


class CaughtFire(NamedTuple):
    ship: str


class Damaged(NamedTuple):
    """A person, or a ship's `part`. A figure is None where it is not known."""

    name: str
    part: str = ""
    amount: int | None = None
    before: int | None = None
    after: int | None = None
    down: bool = False  # or destroyed
    enemy: bool = False


class Healed(NamedTuple):
    name: str
    part: str = ""
    before: int | None = None
    after: int | None = None
    enemy: bool = False


class Tallied(NamedTuple):
    """A volley, or a Multiattack, is summed up."""

    hits: int
    shots: int


class Fought(NamedTuple):
    """Foes with a stat block have made their attacks in a melee."""

    who: str
    hits: int
    attacks: int
    enemy: bool


class Befell(NamedTuple):
    """Something that lasts has begun."""

    name: str
    news: str  # such as `is grappled and restrained`


class Died(NamedTuple):
    """One of the party's own."""

    name: str


class HandsLost(NamedTuple):
    ship: str
    hands: int | None = None
    enemy: bool = False


class Holed(NamedTuple):
    ship: str
    holes: int | None = None
    enemy: bool = False


class Flooded(NamedTuple):
    ship: str
    before: int | None = None
    after: int | None = None
    maximum: int | None = None
    enemy: bool = False


class Collided(NamedTuple):
    ship: str
    hard: bool


class FlightChanged(NamedTuple):
    """Her flight time, in minutes."""

    ship: str
    before: int
    after: int


class Sighted(NamedTuple):
    name: str
    kind: str = ""  # of a ship


class Boarded(NamedTuple):
    """By the other side."""

    ship: str
    who: str = ""  # or else hands
    enemy: bool = False  # of the ship boarded


class Captured(NamedTuple):
    ship: str
    prisoners: int


class ShipLost(NamedTuple):
    ship: str
    status: str  # sunk or fallen
    enemy: bool = False


class FightBegan(NamedTuple):
    """The party's ships, and the enemy's ships and monsters."""

    party: tuple[str, ...]
    enemies: tuple[str, ...]


class RoundBegan(NamedTuple):
    number: int


class FightEnded(NamedTuple):
    rounds: int


class ChaseBegan(NamedTuple):
    pursuer: str
    quarry: str
    gap: int


class ChaseEnded(NamedTuple):
    how: str  # escaped, broken off, or fight


class VoyageBegan(NamedTuple):
    ship: str
    days: int
    origin: str = ""
    destination: str = ""


class LegBegan(NamedTuple):
    ship: str
    number: int | None = None
    legs: int | None = None
    minutes: int | None = None


class LegEnded(NamedTuple):
    ship: str
    minutes_out: int


class GotLost(NamedTuple):
    ship: str
    tier: str


class Arrived(NamedTuple):
    ship: str
    minutes_out: int
    place: str = ""


class Waited(NamedTuple):
    minutes: int


class Booked(NamedTuple):
    """A line of the ledger."""

    copper: int  # below 0 if it went out
    why: str
    purse: int  # afterwards
    minutes: int
    counted: bool = False  # the DM said what the purse holds: nothing was paid or earned


class RanOut(NamedTuple):
    ship: str
    item: str


Fact = (
    Rolled | Attempted | Fired | Damaged | Healed | HandsLost | Holed | Flooded | Collided | FlightChanged | Sighted
    | Boarded | Captured | ShipLost | FightBegan | RoundBegan | FightEnded | VoyageBegan | LegBegan | LegEnded
    | GotLost | Arrived | Waited | ChaseBegan | ChaseEnded | Died | Booked | RanOut
    | Befell | Tallied | Fought | Cast | CaughtFire
)  # fmt: skip
FACTS = Tagged[Fact](
    {
        "rolled": Rolled,
        "attempted": Attempted,
        "fired": Fired,
        "damaged": Damaged,
        "befell": Befell,
        "tallied": Tallied,
        "fought": Fought,
        "cast": Cast,
        "caught-fire": CaughtFire,
        "healed": Healed,
        "died": Died,
        "hands-lost": HandsLost,
        "holed": Holed,
        "flooded": Flooded,
        "collided": Collided,
        "flight-changed": FlightChanged,
        "sighted": Sighted,
        "boarded": Boarded,
        "captured": Captured,
        "ship-lost": ShipLost,
        "fight-began": FightBegan,
        "round-began": RoundBegan,
        "fight-ended": FightEnded,
        "chase-began": ChaseBegan,
        "chase-ended": ChaseEnded,
        "voyage-began": VoyageBegan,
        "leg-began": LegBegan,
        "leg-ended": LegEnded,
        "got-lost": GotLost,
        "arrived": Arrived,
        "waited": Waited,
        "booked": Booked,
        "ran-out": RanOut,
    }
)


def veiled(fact: Fact) -> Fact | None:
    """What the players have of a fact whose sentence they hear only in part. Only what is named here gets through."""
    match fact:
        case Rolled():
            seen = Rolled("", fact.step, fact.title, fact.who, enemy=fact.enemy, veiled=fact.veiled)
            if fact.veiled:
                return seen
            seen = seen._replace(passed=fact.passed, outcome=fact.outcome)
            return seen if fact.enemy else seen._replace(total=fact.total, dice=fact.dice)
        case Damaged():
            return Damaged(fact.name, fact.part, down=fact.down, enemy=fact.enemy)
        case Healed():
            return Healed(fact.name, fact.part, enemy=fact.enemy)
        case HandsLost() | Holed() | Flooded():
            return type(fact)(fact.ship, enemy=fact.enemy)
        case LegBegan():
            return LegBegan(fact.ship)
        case Befell() | Tallied() | Fired() | Boarded() | FlightChanged() | LegEnded():
            return fact
    return None
