import re

import pytest

from engine.data.class_toml import read_class
from engine.data.region_toml import read_region
from engine.data.tables import parsed
from engine.errors import NotUnderstood


def ship(text):
    return read_class(parsed(text), "test")


def test_keys_take_any_case_and_values_may_be_written_as_typed():
    loose = ship(
        'CREW = "12"\nDex = "+1"\nAnchor-Length = 2.0\nSky = "Yes"\n[Hull]\nHP = "1,200"\n[Cannons]\nCount = 2'
    )
    assert loose == ship("crew = 12\ndex = 1\nanchor_length = 2\nsky = true\n[hull]\nhp = 1200\n[cannon]\ncount = 2")


def test_a_component_of_ones_own_starts_from_its_type():
    block, assumed = ship(
        '[hull]\nhp = 150\n["Bow Chaser"]\ntype = "cannon"\ndamage = "6d10"\n[[mast]]\n[[mast]]\nhp = 9'
    )
    assert list(block.parts) == ["hull", "bow-chaser1", "mast1", "mast2"]
    gun = block.parts["bow-chaser1"]
    assert (gun.damage, gun.range, gun.holes, block.parts["mast2"].max, block.flood_max) == ("6d10", 600, True, 9, 10)
    assert any("bow-chaser" in each and "range 600" in each for each in assumed)


def test_a_missing_hull_is_named():
    block, assumed = ship("crew = 3")
    assert (block.hull.max, block.flood_max) == (0, 0)
    assert any("No hit points are given for hull" in each for each in assumed)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crwe = 4", "no field “crwe”. Did you mean crew?"),
        ("[hull]\ntreshold = 4", "[hull]: There is no field “treshold”. Did you mean threshold?"),
        ("[canon]", "Did you mean cannon?"),
        ("[hull]\nac = 99", "from 0 to 40"),
        ("flight_max = 72", "flight_max: “72” is not a length of time"),
        ("crew = 1\nCrew = 2", "given twice"),
        ("crew = [1, 2]", "one value"),
        ("crew = 0x" + "f" * 5000, "too large"),
        ("[hull]\ncount = 2", "one hull"),
        ("[mast]\ncount = 60\n[cannon]\ncount = 60", "at most 100"),
        ("[mast]\ncount = 100", "at most 100"),
        ("a = " + "[" * 5000, "nested too deeply"),
        ("a." * 5000 + "b = 1", "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_class_is_refused_with_the_cause(text, message):
    with pytest.raises(NotUnderstood, match=re.escape(message)):
        ship(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[[wether]]", "Did you mean weather?"),
        ("[[weather]]\nupto = 19", "must have upto = 20"),
        ('hazards = [{upto = 5, what = "a"}, {upto = 5, what = "b"}]', "hazards, row 2: Rows must rise"),
        ("[[obstacles]]\nupto = 2", "obstacles, row 1: It needs “what”"),
        ('encounters = ["pirates"]', "must be a table"),
    ],
)
def test_a_faulty_region_is_refused_with_the_cause(text, message):
    with pytest.raises(NotUnderstood, match=re.escape(message)):
        read_region(parsed(text), "test")


def test_text_loses_its_control_characters():
    region = read_region(parsed('[[hazards]]\nwhat = "a\\u001b[2Jb"'), "test")
    assert "\x1b" not in region.hazards[0].what
