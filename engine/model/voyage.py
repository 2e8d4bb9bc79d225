"""A voyage and its legs."""

from typing import Literal

from attrs import Factory, define

from engine.durations import DAY
from engine.model.fields import choice, days, number, switch, text
from engine.model.region import SURROUNDINGS, Region
from engine.model.stores import Company

ROUTES = ("charted", "landmarks", "uncharted")
TIERS = ("short", "medium", "long", "far", "remote", "off-the-map")
LONGEST_VOYAGE = 365
Pace = Literal["travel", "hover", "moored"]


@define(kw_only=True)
class PlannedLeg:
    """One leg of the plan."""

    length: int = days(0, "length of the leg")
    hazardous: bool = switch(False, "through a hazardous region")


@define
class Stretch:
    """Time that the voyage still has to be charged."""

    why: str
    minutes: int
    pace: Pace = "travel"


@define(kw_only=True)
class Leg:
    """The leg under way, and all that ends with it."""

    shanty: int = number(0, "Shanty bonus", high=20)
    meal: int = number(0, "meal bonus", -20, 20)
    rallied: list[str] = Factory(list)
    stormed: bool = False
    hard_strike: bool = switch(False, "suffered a hard strike")
    held: Literal["no", "hover", "moored"] = choice("way of holding at night", "no", "hover", "moored")
    held_for: int = 0  # minutes of the hold already charged
    sails_at_night: bool = switch(False, "sails at night without the required roles")
    climb: int = number(0, "tiers to climb before surroundings", high=3)
    sailed: int = days(0, "part of the leg already sailed")
    company: dict[str, Company] = Factory(dict)  # by ship, as the leg began or when part of it was last sailed


@define(kw_only=True)
class Voyage:
    ship: str
    origin: str = text("", "port of departure")
    destination: str = text("", "destination")
    route: str = choice("route", *ROUTES)
    surroundings: str = choice("surroundings", *SURROUNDINGS)
    hazard_dc: int = number(18, "navigation DC of hazardous days", 1, 40)
    charts: bool = switch(False, "good charts of the route")
    familiar: bool = switch(False, "the crew has sailed this route before")
    powered: bool = switch(False, "flown on crystals alone")
    tier: str = choice("tier", *TIERS)
    lost: bool = switch(False, "lost")
    legs_done: int = number(0, "legs done", high=LONGEST_VOYAGE)
    shanties: int = number(0, "legs with a successful Shanty", high=LONGEST_VOYAGE)
    strayed: str = ""
    started: int = 0
    planned: list[int] = Factory(list)  # the legs' lengths as the crew believes them
    legs: list[PlannedLeg] = Factory(list)
    delays: list[Stretch] = Factory(list)
    leg: Leg | None = None
    last_rallied: list[str] = Factory(list)
    region: Region = Factory(Region)

    @property
    def days(self) -> int:
        return round(sum(leg.length for leg in self.legs) / DAY)

    @property
    def legs_begun(self) -> int:
        return self.legs_done + 1 if self.leg else self.legs_done

    def elapsed(self, now: int) -> int:
        return max(now - self.started, 0)

    @property
    def ahead(self) -> list[PlannedLeg]:
        """The legs not yet closed, the one under way first."""
        return self.legs[self.legs_done :]
