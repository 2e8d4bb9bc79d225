"""Every field of the model is changed in turn. Unless it is listed as shown, the players must not be able to tell."""

import pytest
from attrs import fields, has

from engine.model.campaign import Campaign
from engine.model.crew import Person
from engine.model.fields import settings
from engine.model.fight import Fight
from engine.model.group import Group
from engine.model.plain import from_plain, to_plain
from engine.model.ship import Part, Ship
from engine.model.voyage import Stretch, Voyage
from engine.views.known import SHOWN, as_known
from engine.views.table import view_of

SCENE = """
ship add Petrel brig; crew add Kit pc hp=20 ac=12; role Kit captain; voyage 9 region=coast; leg start
ship add Widow brig enemy; crew add Rusk ship=Widow hp=30 ac=13 wis=14 perception=+3; role Rusk pilot
foe pirate 2 aboard=Widow; stock silk 3 Widow; set Widow.holes 3; set Widow.flooding 4; damage Widow 100
damage Widow.mast1 20; damage Widow.sails 20; damage Widow.cannon1 20; mishap ice Widow
engage 300 e wind=n Rusk=21 Widow=20 Pirate=15 Kit=9 Petrel=8; next; turn port; move 20; volley; roll
board 3 Petrel from=Widow !
"""
PLACES = {
    "the campaign": lambda campaign: campaign,
    "her": lambda campaign: named(campaign, "Widow"),
    "her hull": lambda campaign: named(campaign, "Widow").hull,
    "her sails": lambda campaign: named(campaign, "Widow").parts["sails"],
    "her mast": lambda campaign: named(campaign, "Widow").parts["mast1"],
    "her gun": lambda campaign: named(campaign, "Widow").parts["cannon1"],
    "her officer": lambda campaign: named(campaign, "Rusk"),
    "a foe": lambda campaign: named(campaign, "Pirate1"),
    "its group": lambda campaign: campaign.groups[named(campaign, "Pirate1").group],
    "its stat block": lambda campaign: campaign.creature(named(campaign, "Pirate1")),
    "the melee": lambda campaign: campaign.melees[named(campaign, "Petrel").id],
    "the voyage": lambda campaign: campaign.voyage,
    "its region": lambda campaign: campaign.voyage.region,
    "the leg": lambda campaign: campaign.voyage.leg,
    "the fight": lambda campaign: campaign.fight,
}
# These are known in part, by what can be seen of them; tests/test_secrets.py plays twin games that differ in them.
GLIMPSED = {
    Campaign: ("ships", "people", "groups", "melees", "voyage", "chase", "fight", "effects", "chart", "steps"),
    Ship: ("parts", "length", "beam", "offstage", "unseen"),
    Person: ("offstage", "unseen"),
    Group: ("creature",),
    Voyage: ("legs", "legs_done", "leg"),
    Fight: ("order", "rolls", "turn", "acted"),
}


def named(campaign, name):
    return next(who for who in campaign.actors if who.name == name)


def other_than(name, value, setting):
    """Near enough that she is as damaged, holed and manned as she was."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int | float) or value is None:
        return (value or 0) + 1
    if setting and setting.options:
        return next(each for each in setting.options if each != value)
    if isinstance(value, list) and value and has(type(value[0])):
        return value[:-1]
    if isinstance(value, str):
        return "2d4"
    if has(type(value)):
        return type(value)()
    if value:
        return type(value)()
    return {"s0": ["s0"]} if isinstance(value, dict) else [Stretch("drift", 60) if name == "delays" else "s0"]


@pytest.fixture
def state(table):
    table(SCENE)
    return to_plain(table.game.campaign)


def leaks(state, place):
    before = from_plain(state, Campaign)
    known, view, sort = as_known(before), view_of(before, 0, players=True), type(PLACES[place](before))
    listed = (*SHOWN.get(Part if issubclass(sort, Part) else sort, ()), *GLIMPSED.get(sort, ()))
    for name in (each.name for each in fields(sort) if each.name not in listed):
        thing = PLACES[place](campaign := from_plain(state, Campaign))
        setattr(thing, name, other_than(name, getattr(thing, name), settings(thing).get(name)))
        if as_known(campaign) != known or view_of(campaign, 0, players=True) != view:
            yield name


@pytest.mark.parametrize("place", PLACES)
def test_no_field_is_shown_unless_it_is_listed(state, place):
    assert list(leaks(state, place)) == []


def test_a_field_that_is_copied_without_being_listed_is_caught(state, monkeypatch):
    monkeypatch.setattr("engine.views.known.SHOWN", SHOWN | {Ship: (*SHOWN[Ship], "quality")})
    assert list(leaks(state, "her")) == ["quality"]
