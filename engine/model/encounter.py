"""An encounter as it is written down, and what is kept of it while its ships and foes wait off stage."""

from attrs import Factory, define

from engine.model.fields import Setting, dice, in_file, number, prose, text
from engine.words import listed

PARTY = "party"  # stands for the party's ship
LONGEST_NOTE = 2000


@define
class RelativePlace:
    """From the party's ship, wherever she is when the encounter is sprung."""

    feet: int
    point: str
    heading: str | None = None
    altitude: int | None = None


@define(kw_only=True)
class EncounterShip:
    kind: str = in_file(setting=Setting("class", str), key="class", required=True)
    name: str = text("", "name")
    hands: int | None = number(None, "number of hands", high=10_000)
    place: RelativePlace | None = None


@define(kw_only=True)
class EncounterFoes:
    kind: str = in_file(setting=Setting("creature", str), required=True)
    count: str = dice("1", "number of them")
    name: str = text("", "name")
    aboard: str = text("", "ship that they are aboard")  # one of the encounter's, or PARTY
    place: RelativePlace | None = None


@define(kw_only=True)
class Encounter:
    name: str = ""
    note: str = in_file("", prose(LONGEST_NOTE))
    ships: list[EncounterShip] = in_file(Factory(list), row="ships, entry")
    foes: list[EncounterFoes] = in_file(Factory(list), row="foes, entry")

    @property
    def roll_call(self) -> str:
        """`longship and 4 × pirate`."""
        foes = (each.kind if each.count == "1" else f"{each.count} × {each.kind}" for each in self.foes)
        return listed([*(ship.name or ship.kind for ship in self.ships), *foes])


@define
class Briefing:
    note: str = ""
    places: dict[str, RelativePlace] = Factory(dict)  # by the id of a ship or a foe
