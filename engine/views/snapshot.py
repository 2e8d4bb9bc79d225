"""The few figures that a log follows. They are read from the stored state, since a view of every entry is too slow."""

from typing import NamedTuple

from engine.model.plain import Plain
from engine.rules.core.mishaps import MISHAPS


class Level(NamedTuple):
    value: int
    maximum: int


class ShipFigures(NamedTuple):
    """A level is None where the rules, or the ship, have no such figure."""

    name: str
    enemy: bool
    hull: Level | None
    flooding: Level | None
    flight: Level | None  # in minutes
    hands: int
    bill: int
    sick: bool
    mishaps: tuple[str, ...]  # by name


class Snapshot(NamedTuple):
    minutes: int
    round: int  # 0 outside a fight
    on_a_leg: bool
    visibility: str
    blow: str
    ships: dict[str, ShipFigures]  # those on stage, by id


def _mishap_name(state: Plain, id: str) -> str:
    return MISHAPS[id].name if id in MISHAPS else str(state["own_rules"]["mishaps"][id]["name"])


def ship_figures(state: Plain, *, players: bool) -> dict[str, ShipFigures]:
    rules, figures = state["rules"], {}
    for id, ship in state["ships"].items():
        if players and (ship["enemy"] or ship["unseen"]):
            continue
        hull, flies = ship["parts"]["hull"], rules["flight"] and ship["sky"] and ship["flight_max"]
        figures[id] = ShipFigures(
            ship["name"],
            ship["enemy"],
            hull=Level(hull["hp"], hull["max"]) if rules["hit_points"] and hull["max"] else None,
            flooding=Level(ship["flooding"], ship["flood_max"]) if rules["flooding"] and ship["flood_max"] else None,
            flight=Level(int(ship["flight"]), ship["flight_max"]) if flies else None,
            hands=ship["hands"],
            bill=ship["bill"],
            sick=ship["sick"],
            mishaps=tuple(_mishap_name(state, each) for each in ship["mishaps"]),
        )
    return figures


def snapshot(state: Plain, *, players: bool) -> Snapshot:
    ships = ship_figures(state, players=players)
    return Snapshot(
        minutes=state["minutes"],
        round=state["fight"]["round"] if state["fight"] else 0,
        on_a_leg=bool(state["voyage"] and state["voyage"]["leg"]),
        visibility=state["weather"]["visibility"],
        blow=state["weather"]["blow"],
        ships={id: ship for id, ship in ships.items() if not state["ships"][id]["offstage"]},
    )
