"""The shape of a log: where its legs, fights and turns begin, and how each ship's figures ran."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import Factory, define, frozen

from engine.events.reports import MILESTONES
from engine.log.history import History
from engine.model.plain import Plain
from engine.work import Work, finish


class Milestone(NamedTuple):
    position: int
    kind: str
    text: str


class Point(NamedTuple):
    """A figure holds from this entry until the next point."""

    position: int
    value: int
    maximum: int


@define
class Track:
    """A series is empty where the rules, or the ship, have no such figure."""

    name: str
    enemy: bool
    hull: list[Point] = Factory(list)
    flooding: list[Point] = Factory(list)
    flight: list[Point] = Factory(list)  # in minutes


@frozen
class Timeline:
    marks: list[Milestone]
    ships: dict[str, Track]  # by id


def _readings(track: Track, ship: Plain, rules: Plain) -> Iterator[tuple[list[Point], int, int]]:
    hull = ship["parts"]["hull"]
    if rules["hit_points"] and hull["max"]:
        yield track.hull, hull["hp"], hull["max"]
    if rules["flooding"] and ship["flood_max"]:
        yield track.flooding, ship["flooding"], ship["flood_max"]
    if rules["flight"] and ship["sky"] and ship["flight_max"]:
        yield track.flight, int(ship["flight"]), ship["flight_max"]


def _follow(tracks: dict[str, Track], state: Plain, position: int, players: bool) -> None:
    for id, ship in state["ships"].items():
        if players and (ship["enemy"] or ship["unseen"]):
            tracks.pop(id, None)
            continue
        track = tracks[id] = tracks.get(id) or Track(ship["name"], ship["enemy"])
        track.name, track.enemy = ship["name"], ship["enemy"]
        for series, value, maximum in _readings(track, ship, state["rules"]):
            if not series or series[-1][1:] != (value, maximum):
                series.append(Point(position, value, maximum))


def timeline(history: History, *, players: bool) -> Timeline:
    return finish(tracing(history, players=players))


def tracing(history: History, *, players: bool) -> Work[Timeline]:
    found = Timeline([], {})
    for position in range(1, len(history) + 1):
        yield position / len(history)
        entry = history.entry(position)
        for kind, text, public, _ in entry.reports:
            if kind in MILESTONES and (said := public if players else text):
                found.marks.append(Milestone(position, kind, said))
        if any(change[0][0] in ("ships", "rules") for change in entry.changes):
            _follow(found.ships, history.state(position), position, players)
    return found
