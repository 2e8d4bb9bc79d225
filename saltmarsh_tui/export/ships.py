"""What opens and closes the log: the ship's company, and how things stand."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.durations import clock, in_days, in_hours
from engine.money import gold, money
from engine.views.people import PersonView
from engine.views.ships import ShipView
from engine.views.table import View
from engine.words import between, capital, counted, listed
from saltmarsh_tui.export.prose import unnumbered
from saltmarsh_tui.phrases.books import store_in_full


class Company(NamedTuple):
    ship: str
    about: str
    people: list[tuple[str, str]]  # name and duties


class Gauge(NamedTuple):
    label: str
    share: float
    reading: str


class ShipCondition(NamedTuple):
    name: str
    about: str
    gauges: list[Gauge]
    remarks: list[str]


def _duties(person: PersonView) -> str:
    shift = {"night": " by night", "day+night": ", day and night"}.get(person.shift, "")
    return listed(role.replace("-", " ") for role in person.roles) + shift


def _kind(ship: ShipView) -> str:
    kind = ship.kind.replace("-", " ")
    return f"Enemy {kind}" if ship.enemy else capital(kind)


def companies(view: View) -> list[Company]:
    return [
        Company(
            ship.name,
            f"{_kind(ship)}, {counted(ship.hands, 'hand')}",
            [(person.name, _duties(person)) for person in ship.crew],
        )
        for ship in view.ships
    ]


def _gauges(ship: ShipView) -> list[Gauge]:
    gauges = []
    hull = ship.hull
    if ship.hit_points and hull.max:
        gauges.append(Gauge("Hull", hull.hp / hull.max, f"{hull.hp} of {hull.max}"))
    if (flood := ship.flood) and flood.max:
        gauges.append(Gauge("Flooding", flood.points / flood.max, f"{flood.points} of {flood.max}"))
    if flight := ship.flight:
        gauges.append(
            Gauge("Flight time", flight.left / flight.max, f"{in_hours(flight.left)} of {in_hours(flight.max)}")
        )
    return gauges


def _ailments(person: PersonView) -> Iterator[str]:
    if person.dead:
        yield "died"
    elif person.hp is not None and person.max is not None and person.hp < person.max:
        yield f"{person.hp} of {person.max} hit points"
    if person.exhaustion:
        yield f"exhaustion {person.exhaustion}"


def _remarks(ship: ShipView) -> Iterator[str]:
    if ship.flood and ship.flood.holes:
        yield f"She has {counted(ship.flood.holes, 'hole')}."
    if ship.fires:
        yield "She is on fire."
    if harmed := [part for part in ship.parts if part.hp < part.max and part.name != "hull"]:
        parts = (
            f"{unnumbered(part.name)} ({f'{part.hp} of {part.max}' if part.hp else 'destroyed'})" for part in harmed
        )
        yield f"Damaged: {listed(parts)}."
    if ship.mishaps:
        yield f"Still to put right: {listed(mishap.name for mishap in ship.mishaps)}."
    if ship.sick:
        yield "The crew is sick."
    if ship.bill:
        yield f"The repair bill stands at {ship.bill:,} gp."
    if ship.stores:
        yield f"She carries {listed(map(store_in_full, ship.stores))}."
    if ship.wages:
        yield f"Her hands are owed {gold(ship.wages)}."
    for person in ship.crew:
        if ailments := listed(_ailments(person)):
            yield f"{person.name} has {ailments}."


def conditions(view: View) -> list[ShipCondition]:
    known = [
        ShipCondition(ship.name, f"{_kind(ship)}, {ship.status}", _gauges(ship), list(_remarks(ship)))
        for ship in view.ships
    ]
    return known + [
        ShipCondition(seen.name, f"Enemy {seen.kind}, {seen.status}", [], [f"{capital(unnumbered(seen.looks))}."])
        for seen in view.sightings
    ]


def situation(view: View) -> str:
    said = [f"The log closes on {clock(view.minutes)}{f' ({view.date})' if view.date else ''}."]
    if (voyage := view.voyage) and (ship := view.ship(voyage.ship)):
        progress = f"{ship.name} is {in_days(voyage.elapsed)} into a voyage of {counted(voyage.days, 'day')}"
        progress += between(voyage.origin, voyage.destination)
        if voyage.lost:
            progress += ", and lost"
        elif voyage.overdue:
            progress += ", and overdue"
        said.append(f"{progress}.")
    if view.fight:
        said.append(f"The fight is in round {view.fight.round}.")
    if view.purse is not None:
        said.append(f"The purse stands at {money(view.purse)}.")
    return " ".join(said)
