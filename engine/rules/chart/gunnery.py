"""Which weapons bear and reach, and what would put it right."""

from typing import NamedTuple

from attrs import evolve

from engine.model.campaign import Campaign, Target
from engine.model.chart import Position
from engine.model.ship import Ship, Weapon
from engine.rules.chart.geometry import in_arc, range_between, relative_bearing, turned
from engine.rules.chart.places import carrier, through_fog, where
from engine.words import listed

ARC_WORDS = {
    "broadside": "to either side",
    "port": "to port",
    "starboard": "to starboard",
    "bow": "ahead",
    "stern": "astern",
}


class FieldOfFire(NamedTuple):
    arc: str
    range: int
    long_range: int
    min_range: int

    def reaches(self, feet: int) -> bool:
        return 0 < self.long_range >= feet and not 0 < self.min_range >= feet

    def covers(self, own: Position, other: Position) -> bool:
        return self.reaches(range_between(own, other)) and in_arc(self.arc, own, other)


def field_of_fire(campaign: Campaign, weapon: Weapon) -> FieldOfFire:
    weapon = campaign.as_loaded(weapon)
    return FieldOfFire(weapon.arc if campaign.rules.arcs else "all", weapon.range, weapon.long_range, weapon.min_range)


def _line_of_fire(campaign: Campaign, shooter: Target, target: Target) -> tuple[Position, Position] | None:
    """None on one deck, or if either is exempt from the chart."""
    own, other = where(campaign, shooter), where(campaign, target)
    return (own, other) if own and other and carrier(campaign, shooter) is not carrier(campaign, target) else None


def shot_range(campaign: Campaign, shooter: Target, target: Target) -> int | None:
    """By the chart, or between the two ships of a chase."""
    if line := _line_of_fire(campaign, shooter, target):
        return range_between(*line)
    chase, ships = campaign.chase, {carrier(campaign, each).id for each in (shooter, target)}
    return chase.gap if chase and ships == {chase.pursuer, chase.quarry} else None


def fog_between(campaign: Campaign, shooter: Target, target: Target) -> bool:
    if not (line := _line_of_fire(campaign, shooter, target)):
        return False
    own, other = line
    return through_fog(campaign.chart.marks.values(), (own.x, own.y), (other.x, other.y))


def bears(campaign: Campaign, ship: Ship, weapon: Weapon, target: Target) -> bool:
    line = _line_of_fire(campaign, ship, target)
    return not line or in_arc(field_of_fire(campaign, weapon).arc, *line)


def out_of_arc(campaign: Campaign, ship: Ship, weapon: Weapon, target: Target) -> str:
    """Why it does not bear, if it does not, and the turn that would bring it to."""
    line = _line_of_fire(campaign, ship, target)
    if not line or bears(campaign, ship, weapon, target):
        return ""
    own, other = line

    def sides(eighths: int) -> list[str]:
        after = {"port": turned(own.heading, -eighths), "starboard": turned(own.heading, eighths)}
        return [side for side, heading in after.items() if in_arc(weapon.arc, evolve(own, heading=heading), other)]

    if sides(2):
        remedy = f"turn to {listed(sides(2), 'or')}"
    elif sides(1):
        remedy = f"turn 45° to {listed(sides(1), 'or')}"
    else:
        remedy = "turn twice, or come about"
    bearing = relative_bearing(own, other)
    there = f"on the {bearing}" if bearing.startswith(("port", "star")) else bearing
    return (
        f"{ship.name}'s {weapon.name} does not bear: it fires {ARC_WORDS[weapon.arc]}, "
        f"and {carrier(campaign, target).name} is {there}. To bring it to bear, {remedy}."
    )
