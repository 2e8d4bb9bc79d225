"""Looking up the classes and creatures that an encounter names."""

from attrs import define

from engine.data import bestiary, catalogue
from engine.data.tables import within
from engine.model.creature import Creature
from engine.model.encounter import Encounter
from engine.model.region import Region
from engine.model.ship import StatBlock


@define
class StockedEncounter:
    """With the figures for each of its entries, so that a save never needs the files again."""

    encounter: Encounter
    blocks: list[StatBlock]
    creatures: list[Creature]


def stocked(encounter: Encounter) -> StockedEncounter:
    found = StockedEncounter(encounter, [], [])
    for number, ship in enumerate(encounter.ships, 1):
        with within(f"ships, entry {number}"):
            found.blocks.append(catalogue.ship_class(catalogue.class_name(ship.kind)))
    for number, foes in enumerate(encounter.foes, 1):
        with within(f"foes, entry {number}"):
            found.creatures.append(bestiary.creature(foes.kind))
    return found


def check_encounters(region: Region) -> None:
    """So that a misspelt name is found now, and not when its row is rolled."""
    for number, row in enumerate(region.encounters, 1):
        if row.encounter:
            with within(f"encounters, row {number}"):
                stocked(row.encounter)
