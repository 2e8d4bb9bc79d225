"""Every ability of every built-in creature is used once, and every creature is played by the captains."""

import pytest

from engine.data.bestiary import creature, creature_keys
from engine.errors import Refusal
from engine.views.table import view_of
from tests.duels import Sea, captain

SHARDS = 4
CREW = "ship add Petrel brig; crew add Wren pc hp=400 ac=12; crew add Kit pc hp=400 ac=12"
PLACES = {"deck": "aboard=Petrel; fight start", "chart": "; engage 40 n"}


def facing(key, place="deck"):
    sea = Sea(key, f"{CREW}; foe {key} name=Foe {PLACES[place]} Foe=20 Wren=15 Kit=14 Petrel=10")
    sea.settle()
    return sea


def check_what_is_shown(sea, key):
    view_of(sea.campaign, 0)
    heard = repr(view_of(sea.campaign, 0, players=True)) + " ".join(each.public for each in sea.reports)
    for name, ability in creature(key).abilities.items():
        assert not (ability.note and ability.note.rstrip(".") in heard), (key, name)
    assert not any("DC" in each.public for each in sea.reports), key


@pytest.mark.parametrize("shard", range(SHARDS))
def test_each_ability_does_something(shard):
    for key in creature_keys()[shard::SHARDS]:
        sea = facing(key)
        for name, ability in creature(key).abilities.items():
            if ability.when == "always" or ability.parries:
                continue
            sea("set Wren.hp 400")
            told = len(sea.reports)
            sea.play(f"attack Wren with={name} by=Foe !")
            assert len([each for each in sea.reports[told:] if each.kind != "ruling"]) > 1, (key, name)
        check_what_is_shown(sea, key)


@pytest.mark.parametrize("place", PLACES)
@pytest.mark.parametrize("shard", range(SHARDS))
def test_captains_play_each_creature_with_no_objection(shard, place):
    for key in creature_keys()[shard::SHARDS]:
        sea = facing(key, place)
        for _ in range(12):  # three rounds
            try:
                captain(sea)
            except Refusal as objection:
                pytest.fail(f"{key}: {objection}")
            sea.settle()
        assert sea.campaign.fight.round > 1, key
        check_what_is_shown(sea, key)
