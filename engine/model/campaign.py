"""The whole state: ships, people, the voyage, the fight, and the questions still to be asked."""

from attrs import Factory, define

from engine.durations import day_of
from engine.errors import NotUnderstood
from engine.model.ability import Ability
from engine.model.calendar import Calendar
from engine.model.chart import Chart, Chase
from engine.model.creature import Creature
from engine.model.crew import Person
from engine.model.effect import Effect
from engine.model.encounter import Briefing
from engine.model.fields import days
from engine.model.fight import Blast, Fight, Volley
from engine.model.group import Group, Melee
from engine.model.house_rules import HouseRules
from engine.model.own_rules import OwnRules, ShotKind
from engine.model.region import Weather
from engine.model.ship import PartOf, Ship, Weapon
from engine.model.steps import Procedure, Step
from engine.model.voyage import Leg, Voyage

MOST_SHIPS = 50
MOST_PEOPLE = 500
LONGEST_TITLE = 80

Actor = Person | Ship  # a ship stands for her unnamed hands
Target = Person | Ship | PartOf


def owner_of(id: str) -> str:
    """The ship in `SHIP.PART`; any other id is its own owner."""
    return id.partition(".")[0]


@define
class Offer:
    """A command that the DM may want next. A line that ends in a space needs finishing."""

    label: str
    line: str
    pressing: bool = False  # it is shown first, and even while a question waits
    choice: str = ""  # the id of whoever it is a choice for. To take one such offer is to refuse the others

    @property
    def verb(self) -> str:
        return self.line.partition(" ")[0]

    @property
    def unfinished(self) -> bool:
        return self.line.endswith(" ")


@define(kw_only=True)
class Campaign:
    name: str = ""  # with none, it goes by the party's ship
    minutes: int = days(0, "campaign clock")
    rules: HouseRules = Factory(HouseRules)
    own_rules: OwnRules = Factory(OwnRules)
    weather: Weather = Factory(Weather)
    purse: int | None = None  # in copper. With none, no money is counted
    calendar: Calendar | None = None
    berth: str = ""  # where the last voyage ended
    ships: dict[str, Ship] = Factory(dict)
    people: dict[str, Person] = Factory(dict)
    groups: dict[str, Group] = Factory(dict)
    used: dict[str, Ability] = Factory(dict)  # by `PERSON.NAME`: a spell or an attack of no stat block, as last used
    melees: dict[str, Melee] = Factory(dict)  # by the ship on whose deck it is
    briefings: dict[str, Briefing] = Factory(dict)  # by the name of a prepared encounter
    voyage: Voyage | None = None
    chase: Chase | None = None
    fight: Fight | None = None
    chart: Chart = Factory(Chart)
    effects: list[Effect] = Factory(list)
    steps: dict[str, Step] = Factory(dict)
    offers: list[Offer] = Factory(list)
    blast: Blast | None = None
    volleys: dict[str, Volley] = Factory(dict)  # by the batch of steps that is still being rolled

    @property
    def actors(self) -> list[Actor]:
        return [*self.ships.values(), *self.people.values()]

    @property
    def procedures(self) -> list[Procedure]:
        """What is going on, as a stack: each after the first began in the middle of the one before."""
        stack: list[Procedure] = ["table"]
        if self.voyage and self.voyage.leg:
            stack.append("leg")
        if self.chase:
            stack.append("chase")
        if self.fight:
            stack.append("fight")
        return stack

    @property
    def still_fighting(self) -> bool:
        """Whether there is a fight, and more of it than the sinking clock."""
        return self.fight is not None and not self.fight.over

    def date(self, minutes: int) -> str:
        return self.calendar.date(minutes) if self.calendar else f"Day {day_of(minutes)}"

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
        if id in self.ships or id in self.people:
            return True
        owner, _, name = id.partition(".")
        return owner in self.ships and name in self.ships[owner].parts

    def has_subjects(self, step: Step) -> bool:
        """Whether the ships, people and parts are here, without which it cannot be asked."""
        for id in (step.ship, step.who, getattr(step.details, "part", ""), getattr(step.details, "target", "")):
            if id and not self.has(id):
                return False
        return True

    def ship_of(self, target: Target) -> Ship | None:
        if isinstance(target, Person):
            return self.ships.get(target.aboard)
        return target.ship if isinstance(target, PartOf) else target

    def shot_in(self, weapon: Weapon) -> ShotKind | None:
        """What it is loaded with, if that is one of the table's own kinds."""
        return self.own_rules.shots.get(weapon.shot) if weapon.loaded else None

    def as_loaded(self, weapon: Weapon) -> Weapon:
        """To read its figures from."""
        return kind.in_weapon(weapon) if weapon.shot and (kind := self.shot_in(weapon)) else weapon

    def raised(self, person: Person) -> int:
        """What effects add to their hit point maximum. The same from two casters counts once."""
        outcomes = (each.outcome for each in self.effects if each.on == person.id and each.outcome)
        return max((it.amount or 0 for each in outcomes for it in each.modifiers if "max-hp" in it.to), default=0)

    def ability(self, id: str, shot: str = "") -> Ability | None:
        """`OWNER.NAME`: a ship's weapon, shooting that kind of shot, or a creature's own."""
        owner, _, name = id.partition(".")
        if id in self.used:
            return self.used[id]
        if owner in self.people:
            creature = self.creature(self.people[owner])
            return creature.abilities.get(name) if creature else None
        part = self.ships[owner].parts.get(name) if owner in self.ships else None
        if not isinstance(part, Weapon):
            return None
        return (kind.in_weapon(part) if (kind := self.own_rules.shots.get(shot)) else part).ability

    def creature(self, who: Target) -> Creature | None:
        """A foe's stat block."""
        return self.groups[who.group].creature if isinstance(who, Person) and who.group else None

    def fellows(self, who: Actor) -> list[Actor]:
        """Their whole group, living and dead, or else themselves alone."""
        if isinstance(who, Person) and who.group:
            return [person for person in self.people.values() if person.group == who.group]
        return [who]

    def on_stage(self, target: Target) -> bool:
        actor, ship = self._and_their_ship(target)
        return not (actor.offstage or ship.offstage)

    def seen(self, target: Target) -> bool:
        """Whether the players know of it."""
        actor, ship = self._and_their_ship(target)
        return not (actor.unseen or ship.unseen)

    def in_sight(self, target: Target) -> bool:
        actor, ship = self._and_their_ship(target)
        return not (actor.offstage or ship.offstage or actor.unseen or ship.unseen)

    def in_plain_view(self, target: Target) -> bool:
        """Whether the players can see what happens to it."""
        return self.seen(target) and not self.in_fog(target)

    def ships_in_sight(self) -> list[Ship]:
        """Wrecks aside."""
        return [ship for ship in self.ships.values() if self.in_sight(ship) and not ship.lost]

    def lurks(self, who: Actor) -> bool:
        return isinstance(who, Person) and bool(who.group) and who.unseen and self.groups[who.group].lurks

    def may_fight(self, who: Actor) -> bool:
        """Whether they can have a place in the order."""
        return self.in_sight(who) or (self.lurks(who) and self.on_stage(who))

    def in_fog(self, target: Target) -> bool:
        """Whether fog hides an enemy. It hides no ship that the party has hold of or stands on."""
        if not (self.chart.marks and target.enemy):
            return False
        who = self.ship_of(target) or self.actor(target.id)
        if not who.enemy or not (at := self.chart.at.get(who.id)) or not self.chart.in_fog(at):
            return False
        return not (isinstance(who, Ship) and self.within_reach(who))

    def heard_of(self, who: Actor) -> bool:
        """Whether the players can name them. Of a ship in fog, they cannot tell who is aboard."""
        return self.seen(who) and not (isinstance(who, Person) and (who.aboard or who.overboard) and self.in_fog(who))

    def within_reach(self, enemy: Ship) -> bool:
        """Whether the party has her locked alongside, or has anyone aboard her."""
        held = any(not self.ships[id].enemy for id in enemy.locked)
        return held or bool(enemy.boarders) or any(not each.unseen for each in self.aboard(enemy, enemy=False))

    def carried_by(self, person: Person) -> Ship | None:
        """The ship with which they come and go. One whom the players know is not lost to sight with an enemy's."""
        ship = self.ships.get(person.aboard)
        return ship if ship and (person.enemy or not ship.enemy or (ship.unseen and person.unseen)) else None

    def _and_their_ship(self, target: Target) -> tuple[Actor, Actor]:
        if isinstance(target, Person):
            return target, self.carried_by(target) or target
        ship = self.ships[owner_of(target.id)]
        return ship, ship

    def aboard(self, ship: Ship, *, enemy: bool | None = None) -> list[Person]:
        """Whoever is on her deck now, of any crew or none: of one side, or else of both."""
        people = self.people.values()
        return [each for each in people if each.aboard == ship.id and not each.offstage and enemy in (None, each.enemy)]

    def crew_of(self, ship: Ship) -> list[Person]:
        return [person for person in self.people.values() if person.ship == ship.id]

    def leg_of(self, ship: Ship) -> Leg | None:
        return self.voyage.leg if self.voyage and self.voyage.ship == ship.id else None

    def fires(self, ship: Ship) -> list[PartOf]:
        """For each fire aboard her, the part that it burns."""
        places = (self.find(each.on) for each in self.effects if each.kind == "fire" and self.has(each.on))
        return [each for each in places if isinstance(each, PartOf) and each.ship is ship]

    def put_out(self, ship: Ship) -> None:
        self.effects = [each for each in self.effects if (each.kind, owner_of(each.on)) != ("fire", ship.id)]

    def effect(self, kind: str, on: str) -> Effect | None:
        for effect in self.effects:
            if effect.on == on and kind in effect.kinds:
                return effect
        return None
