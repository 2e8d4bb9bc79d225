"""The shape of a log: where its legs, fights and turns begin, and how each ship's figures ran."""

from typing import NamedTuple

from attrs import Factory, define

from engine.events.reports import MILESTONES
from engine.log.history import History
from engine.model.plain import Plain
from engine.views.snapshot import ship_figures
from engine.work import Work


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
class ShipSeries:
    """A series is empty where the rules, or the ship, have no such figure."""

    name: str
    enemy: bool
    hull: list[Point] = Factory(list)
    flooding: list[Point] = Factory(list)
    flight: list[Point] = Factory(list)  # in minutes


class Timeline(NamedTuple):
    marks: list[Milestone]
    ships: dict[str, ShipSeries]  # by id


def _follow(tracks: dict[str, ShipSeries], state: Plain, position: int, players: bool) -> None:
    ships = ship_figures(state, players=players)
    for id in state["ships"].keys() - ships.keys():
        tracks.pop(id, None)
    for id, ship in ships.items():
        track = tracks[id] = tracks.get(id) or ShipSeries(ship.name, ship.enemy)
        track.name, track.enemy = ship.name, ship.enemy
        for series, level in ((track.hull, ship.hull), (track.flooding, ship.flooding), (track.flight, ship.flight)):
            if level and (not series or series[-1][1:] != level):
                series.append(Point(position, *level))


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
