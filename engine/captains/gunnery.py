"""What a ship's weapons are worth from a place, and what to aim them at."""

from collections import Counter
from functools import lru_cache
from math import inf
from typing import NamedTuple

from engine.dice import Dice
from engine.model.campaign import Actor, Campaign, Target, owner_of
from engine.model.chart import Position
from engine.model.ship import PartOf, Ship, Weapon
from engine.rules.books.stores import lacks_shot
from engine.rules.chart.geometry import in_arc, relative_bearing
from engine.rules.chart.gunnery import FieldOfFire, field_of_fire, shot_range
from engine.rules.chart.places import where
from engine.rules.combat.weapons import has_fired
from engine.rules.ship.speed import masts, speed
from engine.words import counted

# A captain's rules of thumb. They only weigh one choice against another.
LONG_SHOT = 0.55  # what a shot past normal range is worth
SAME_TARGET = 0.7  # another must be this much nearer before she shifts her fire


@lru_cache(maxsize=256)
def average(damage: str) -> int:
    return max(Dice.read(damage).average, 1)


def working(ship: Ship) -> list[Weapon]:
    """The heaviest first."""
    whole = (weapon for weapon in ship.every(Weapon) if weapon.long_range and not weapon.destroyed)
    supplied = (weapon for weapon in whole if weapon.loaded or not lacks_shot(ship, weapon))
    return sorted(supplied, key=lambda weapon: -average(weapon.all_dice))


def boarded(other: Actor) -> bool:
    """Then her own people are aboard, and she holds her fire."""
    return isinstance(other, Ship) and other.boarders > 0


def called(weapons: list[Weapon]) -> str:
    """`3 cannons`, or `2 weapons` if they are of different sorts."""
    sorts = {weapon.name.rstrip("0123456789-") for weapon in weapons}
    return counted(len(weapons), sorts.pop() if len(sorts) == 1 else "weapon")


class Armament(NamedTuple):
    """Her weapons by their field of fire, each field with its share of her damage."""

    shares: list[tuple[FieldOfFire, float]]

    @classmethod
    def of(cls, campaign: Campaign, who: Actor) -> "Armament":
        damage: Counter[FieldOfFire] = Counter()
        for weapon in working(who) if isinstance(who, Ship) else ():
            damage[field_of_fire(campaign, weapon)] += average(weapon.all_dice)
        return cls([(field, each / damage.total()) for field, each in damage.most_common()])

    @property
    def range(self) -> int:
        """The normal range of her heaviest weapons."""
        return self.shares[0][0].range if self.shares else 0

    @property
    def reach(self) -> int:
        return max((field.long_range for field, _ in self.shares), default=0)

    def worth(self, feet: int, line: tuple[Position, Position] | None = None) -> float:
        """From 0 to 1. With no line of fire, she is taken to turn as she needs."""
        worth = 0.0
        for field, share in self.shares:
            if field.reaches(feet) and (not line or in_arc(field.arc, *line)):
                worth += share if feet <= field.range else share * LONG_SHOT
        return worth


def choose_target(campaign: Campaign, ship: Ship, among: list[Actor]) -> Actor | None:
    """The nearest, but the last one unless another is much nearer. With no chart, the last, or else a ship."""

    def distance(other: Actor) -> tuple[float, bool, bool]:
        feet, last = shot_range(campaign, ship, other), other.id == owner_of(ship.target)
        return inf if feet is None else feet * (SAME_TARGET if last else 1), not last, not isinstance(other, Ship)

    return min(among, key=distance) if among[1:] else next(iter(among), None)


def _runs_from(campaign: Campaign, other: Ship, ship: Ship) -> bool:
    if other.tactic == "runner":
        return True
    own, there = where(campaign, ship), where(campaign, other)
    if not (own and there and relative_bearing(there, own).endswith("astern")):
        return False
    under_way = campaign.fight is not None and campaign.fight.round > 1  # she may only have been caught that way round
    return under_way and speed(campaign, other).total >= speed(campaign, ship).total


def choose_mark(campaign: Campaign, ship: Ship, other: Actor) -> tuple[Target, str]:
    """The hull; but what drives her, if she must be caught or shaken off. And why, if it is not the hull."""
    if not isinstance(other, Ship):
        return other, ""
    if (ship.tactic in ("raider", "runner") or _runs_from(campaign, other, ship)) and speed(campaign, other).total:
        sails = other.of_kind("sails") if campaign.rules.hit_points else []
        if rig := [part for part in masts(campaign, other) or sails if part.max and not part.destroyed]:
            return PartOf(other, min(rig, key=lambda part: part.hp)), "to slow her"
    return PartOf(other, other.hull), ""


def covering(campaign: Campaign, ship: Ship, other: Actor, at: Position | None) -> list[Weapon]:
    """The weapons, loaded or not, that could still fire at it this round if she were there."""
    fresh = [weapon for weapon in working(ship) if not has_fired(campaign, ship, weapon)]
    if at and (there := where(campaign, other)):
        return [weapon for weapon in fresh if field_of_fire(campaign, weapon).covers(at, there)]
    feet = shot_range(campaign, ship, other)
    return [weapon for weapon in fresh if feet is None or field_of_fire(campaign, weapon).reaches(feet)]
