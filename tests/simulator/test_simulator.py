from unittest.mock import patch

import pytest

from engine.rules import rulebook
from engine.rules.ship.hands import lose_hands
from tests.simulator import reach
from tests.simulator.runs import play, shrink


@pytest.mark.parametrize("seed", [*range(32), 1970])  # in the last, a captain is stopped short of her firing place
def test_an_evening_breaks_nothing(seed):
    run = play(seed)
    assert not run.what, "\n".join([run.detail, *shrink(run).moves])
    assert len(run.reached) > 15


def test_a_seed_is_one_whole_evening():
    with patch("tests.simulator.runs.MOVES", 40):
        assert play(7).moves == play(7).moves != play(8).moves


def test_a_failure_is_shrunk_to_the_moves_that_matter():
    def too_many(scene, ship, count):
        lose_hands(scene, ship, count)
        ship.bill -= 1

    script = ["ship add Petrel brig", "crew add Kit", "wait 1h", "damage hands 2", "say Land ho"]
    with patch("engine.rules.ship.harming.lose_hands", too_many):
        run = shrink(play(1, script))
    assert (run.what, run.moves) == ("A ship's count is below N", ["ship add Petrel brig", "damage hands 2"])


def test_a_leak_is_a_failure():
    def blurt(scene):
        scene.tell_all(" ".join(ship.name for ship in scene.campaign.ships.values()))

    with patch("engine.rules.deciding.AFTER_EVERY_COMMAND", (*rulebook.AFTER_EVERY_COMMAND, blurt)):
        run = play(1, ["ship add Petrel brig", "ship add Widow brig enemy hidden"])
    assert run.what == "An unseen name is in what the players hear"


def test_it_says_what_it_never_reached():
    missed = reach.never_reached(play(1, ["ship add Petrel brig", "pilot docking", "2"]).reached)
    assert {"command ram", "step ram"} <= set(missed)
    assert not {"command pilot", "step piloting"} & set(missed)
    assert any("combat/melee.py" in each for each in missed) and not any("ship/piloting.py" in each for each in missed)
