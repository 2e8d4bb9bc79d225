"""The whole state: ships, people, the voyage, the fight, and the questions still to be asked."""

from typing import Any

from attrs import Factory, define

from engine.errors import NotUnderstood
from engine.model.crew import Person
from engine.model.fields import days
from engine.model.fight import Blast, Effect, Fight
from engine.model.house_rules import HouseRules
from engine.model.region import Weather
from engine.model.ship import PartOf, Ship
from engine.model.voyage import Leg, Voyage

MOST_SHIPS = 50
MOST_PEOPLE = 500

Actor = Person | Ship  # a ship stands for her unnamed hands
Target = Person | Ship | PartOf


def owner_of(id: str) -> str:
    """The ship in `SHIP.PART`; any other id is its own owner."""
    return id.partition(".")[0]


@define(kw_only=True)
class Step:
    """A question to be asked. Its DC, and whether it applies at all, are worked out when its turn comes."""

    key: str  # survives corrections, so that an answer can never land on another question
    kind: str
    rank: list[int]  # its place in the queue; a follow-up extends its parent's
    ship: str = ""
    who: str = ""
    facts: dict[str, Any] = Factory(dict)
    in_fight: bool = False  # a fight suspends every step raised outside it
    listed: bool = False  # on the leg's checklist, where it stays once settled
    batch: str = ""  # the program rolls all the steps of a batch at once
    done: int = 0  # rolls made so far, in a step that takes several
    status: str = "waiting"  # or done, or skipped
    result: str = ""
    dc: int | None = None  # the DM's changes to this one roll
    mode: str = ""
    without: list[str] = Factory(list)


@define
class Offer:
    """A command that the DM may want next. A line that ends in a space needs finishing."""

    label: str
    line: str


@define(kw_only=True)
class Campaign:
    minutes: int = days(0, "campaign clock")
    rules: HouseRules = Factory(HouseRules)
    weather: Weather = Factory(Weather)
    ships: dict[str, Ship] = Factory(dict)
    people: dict[str, Person] = Factory(dict)
    voyage: Voyage | None = None
    fight: Fight | None = None
    effects: list[Effect] = Factory(list)
    steps: dict[str, Step] = Factory(dict)
    offers: list[Offer] = Factory(list)
    blast: Blast | None = None

    @property
    def actors(self) -> list[Actor]:
        return [*self.ships.values(), *self.people.values()]

    @property
    def still_fighting(self) -> bool:
        """Whether there is a fight, and more of it than the sinking clock."""
        return self.fight is not None and not self.fight.over

    def actor(self, id: str) -> Actor:
        if found := self.ships.get(id) or self.people.get(id):
            return found
        raise NotUnderstood("That ship or person is no longer in the campaign.")

    def find(self, id: str) -> Target:
        """A ship, a person, or `SHIP.PART`."""
        owner, _, name = id.partition(".")
        found = self.actor(owner)
        if not name:
            return found
        if isinstance(found, Ship) and name in found.parts:
            return PartOf(found, found.parts[name])
        raise NotUnderstood(f"{found.name} has no {name}.")

    def has(self, id: str) -> bool:
        owner, _, name = id.partition(".")
        return id in self.people or (owner in self.ships and (not name or name in self.ships[owner].parts))

    def ship_of(self, target: Target) -> Ship | None:
        if isinstance(target, Person):
            return self.ships.get(target.aboard)
        return target.ship if isinstance(target, PartOf) else target

    def crew_of(self, ship: Ship) -> list[Person]:
        return [person for person in self.people.values() if person.ship == ship.id]

    def leg_of(self, ship: Ship) -> Leg | None:
        return self.voyage.leg if self.voyage and self.voyage.ship == ship.id else None

    def effect(self, kind: str, on: str) -> Effect | None:
        return next((effect for effect in self.effects if effect.kind == kind and effect.on == on), None)
