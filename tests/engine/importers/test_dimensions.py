import copy

import pytest

from tests.engine.importers.made_up import HERON, NEW_VEHICLE


def size(result):
    ((_, block),) = result.ships
    return block.length, block.beam


def test_a_stat_blocks_dimensions_are_her_size(load):
    result = load(HERON | {"dimensions": ["85 ft.", "25 ft."]})
    assert size(result) == (85, 25)
    assert "85 ft long, 25 ft in the beam" in result.read[0]


@pytest.mark.parametrize(
    ("traits", "feet"),
    [
        ({"dimensions": "(130 ft. by 20 ft.)"}, (130, 20)),
        ({"keel": {"value": 30, "units": "m"}, "beam": {"value": 15, "units": "ft"}}, (100, 15)),
        ({"dimensions": ""}, (None, None)),
    ],
)
def test_a_foundry_vehicles_dimensions_are_her_size(load, traits, feet):
    vehicle = copy.deepcopy(NEW_VEHICLE)
    vehicle["system"]["traits"] = traits
    result = load(vehicle)
    assert size(result) == feet
    assert "dimensions" not in " ".join(result.unused).lower()


def test_dimensions_that_cannot_be_used_are_named(load):
    result = load(HERON | {"dimensions": ["9000 ft.", "wide"]})
    assert size(result) == (None, None)
    assert all(word in " ".join(result.unused) for word in ("9,000", "wide"))
