import re

import pytest
from attrs import Factory, define

from engine.data.tables import as_toml, parsed, read, write
from engine.errors import NotUnderstood
from engine.model.ability import Ability
from engine.model.creature import Creature
from engine.model.fields import among, bounded, hours, in_file, number, prose, settings, text
from engine.model.own_rules import Meal, Mishap, RoleAction, ShotKind


@define(kw_only=True)
class Berth:
    feet: int = number(0, "length", key="length", required=True)


@define(kw_only=True)
class Port:
    name: str = text("", "name")
    wait: int = hours(0, "wait")
    note: str = in_file("", prose(20))
    goods: list[str] = in_file(Factory(list), among("cargo", ("salt", "rope")), distinct=True)
    dues: dict[str, int] = in_file(Factory(dict), bounded(0, 9), keys=("day", "night"))
    berths: list[Berth] = in_file(Factory(list))
    docks: dict[str, Berth] = in_file(Factory(dict))
    visited: bool = False


def test_declaring_its_fields_is_enough_to_read_and_write_a_class():
    port = read(
        Port,
        parsed(
            'Wait = "3h"\nnote = "Low\\n tide"\ngoods = ["Salt", "sa"]\ndues = { Day = 2 }\n'
            '[[berths]]\nlength = 0\n[docks."Dry Dock"]\nlength = 90'
        ),
    )
    berths = {"berths": [Berth()], "docks": {"dry-dock": Berth(feet=90)}}
    assert port == Port(wait=180, note="Low tide", goods=["salt"], dues={"day": 2}, **berths)
    assert read(Port, parsed(as_toml(write(port, Port(), row=lambda berth: write(berth, Berth()))))) == port


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("visited = true", "There is no field “visited”"),
        ('goods = ["slat"]', "goods: There is no cargo “slat”. Did you mean salt?"),
        ("dues = { day = 10 }", "dues: day: It must be from 0 to 9"),
        ("berths = [{ length = 1 }, {}]", "berths, row 2: It needs “length”."),
        ("[docks.dry]\nlenght = 1", "[docks.dry]: There is no field “lenght”. Did you mean length?"),
    ],
)
def test_a_mistake_is_refused_with_its_place(written, message):
    with pytest.raises(NotUnderstood, match=re.escape(message)):
        read(Port, parsed(written))


def test_what_only_a_file_gives_is_not_offered_to_set():
    assert list(settings(Port)) == ["name", "wait"]
    assert not any(map(settings, (ShotKind, RoleAction, Mishap, Meal)))
    assert not {"speeds", "immune", "abilities", "then"} & {*settings(Creature), *settings(Ability)}
    assert "recharge" in settings(Ability)
