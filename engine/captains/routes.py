"""The routes open to a ship this turn, and which of them keep her off rocks and other hulls."""

from collections.abc import Iterator
from itertools import pairwise
from math import floor, hypot
from typing import NamedTuple

from attrs import Factory, define, evolve

from engine.captains.gunnery import Armament
from engine.model.campaign import Campaign
from engine.model.chart import Mark, Position
from engine.model.ship import Mast, Ship
from engine.rules.chart.geometry import shifted, turned
from engine.rules.chart.moving import feet_left, first_in_the_way, on_heading, run_ahead, share_used
from engine.rules.chart.places import Obstacle, fouled, obstacles, size
from engine.rules.chart.wind import wind_on
from engine.rules.combat.helm import cannot_turn, why_not_turn
from engine.rules.core.roster import ship_actions
from engine.rules.crew.actions import spent
from engine.rules.ship.speed import masts, speed

TURNS = (1, -1, 2, -2)  # in eighths, to starboard
LOOKS_AHEAD = 3  # moves


def facing(at: Position, eighths: int) -> Position:
    return Position(at.x, at.y, at.altitude, turned(at.heading, eighths))


class Route(NamedTuple):
    """Where she is now, and then after each of her turn and her move, in the order in which she makes them."""

    places: tuple[Position, ...]
    eighths: int = 0
    feet: int = 0

    @property
    def end(self) -> Position:
        return self.places[-1]


@define
class Helm:
    """What the rules say of her moves, asked for once in a turn."""

    campaign: Campaign
    ship: Ship
    at: Position
    guns: Armament = Factory(lambda self: Armament.of(self.campaign, self.ship), takes_self=True)
    speed: int = Factory(lambda self: speed(self.campaign, self.ship).total, takes_self=True)
    _speeds: dict[str, int] = Factory(dict)  # by the wind that she would have

    @property
    def under_way(self) -> bool:
        """Whether she has some of her move still to make."""
        return share_used(self.campaign, self.ship) < 1 and self.speed > 0

    @property
    def cost(self) -> int:
        """The actions that it would take to move or turn now."""
        campaign, ship = self.campaign, self.ship
        return 0 if campaign.rules.free_move or share_used(campaign, ship) or spent(campaign, ship, "turn") else 1

    def can_move(self, actions: int) -> bool:
        return actions >= self.cost

    def speed_on(self, heading: str) -> int:
        """A turn costs her nothing unless it changes her wind, or undoes a readjusted sail."""
        campaign, ship = self.campaign, self.ship
        wind = "" if heading == self.at.heading else wind_on(campaign.chart, ship, heading)
        if wind not in self._speeds:
            same = not wind or (wind == ship.wind and not any(mast.readjusted for mast in ship.every(Mast)))
            self._speeds[wind] = self.speed if same else speed(campaign, on_heading(campaign, ship, heading)).total
        return self._speeds[wind]

    def best_speed_on(self, heading: str) -> int:
        """Once her hands have readjusted her sails to it, if they can."""
        campaign, ship = self.campaign, self.ship
        can_readjust = masts(campaign, ship) and ship_actions(campaign, ship).total
        if wind_on(campaign.chart, ship, heading) != "unfavourable" or not can_readjust:
            return self.speed_on(heading)
        if "readjusted" not in self._speeds:
            self._speeds["readjusted"] = speed(campaign, evolve(ship, wind="favourable")).total
        return self._speeds["readjusted"]

    def routes(self, actions: int) -> Iterator[Route]:
        """Straight on, or with her turn before or after her move; and staying put, where she may."""
        campaign, ship, at = self.campaign, self.ship, self.at
        free, left = campaign.rules.free_move, 1 - share_used(campaign, ship)
        if not self.can_move(actions):
            yield Route((at,))
            return
        feet = self.speed if left == 1 else feet_left(campaign, ship)
        may_stay = not (feet and free) or ship.status == "airborne"
        ahead = shifted(at, at.heading, feet)
        if feet:
            yield Route((at, ahead), 0, feet)
        if may_stay:
            yield Route((at,))
        for eighths in () if why_not_turn(campaign, ship, "") else TURNS:
            round = facing(at, eighths)
            onward = floor(self.speed_on(round.heading) * left + 0.5)
            if onward:
                yield Route((at, round, shifted(round, round.heading, onward)), eighths, onward)
            if not (onward and free) or ship.status == "airborne":
                yield Route((at, round), eighths)
            if feet:
                yield Route((at, ahead, facing(ahead, eighths)), eighths, feet)

    def dangers(self, feet: int) -> list[Obstacle]:
        """What lies within about so many feet of her hull."""
        at, feet = self.at, feet + size(self.ship)[0]
        near = obstacles(self.campaign, self.ship, at, feet)
        return [
            each
            for each in near
            if not isinstance(mark := each.shape, Mark) or hypot(mark.x - at.x, mark.y - at.y) <= mark.radius + feet
        ]

    def may_turn(self, route: Route) -> bool:
        swings = (end for start, end in pairwise(route.places) if start.heading != end.heading)
        return not any(fouled(self.campaign, self.ship, end) for end in swings)

    def stopped_by(self, route: Route) -> Obstacle | None:
        for start, end in pairwise(route.places):
            if start.heading == end.heading:
                return run_ahead(self.campaign, self.ship, start, route.feet).stopped_by
        return None

    def clear_moves(self, at: Position, most: int = LOOKS_AHEAD) -> int:
        """How many more moves she could make from there, up to `most`, if nothing else moved."""
        best = 0
        for eighths in (0,) if cannot_turn(self.campaign, self.ship) else (0, *TURNS):
            start = facing(at, eighths)
            if best == most or (eighths and fouled(self.campaign, self.ship, start)):
                continue
            feet = self.speed_on(start.heading)
            room = first_in_the_way(self.campaign, self.ship, start, most * feet + 1)[0]
            if not feet or room > most * feet + 1:
                return most
            if room > feet + 1:
                best = max(best, 1 + self.clear_moves(shifted(start, start.heading, feet), most - 1))
        return best
